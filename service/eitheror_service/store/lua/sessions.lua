-- Opening, changing and deleting sessions. Fields of the session's hash come as a JSON object of texts.

PARTS.frozen = 'kept' -- hash: the frozen points
PARTS.final = 'kept' -- hash: the replies that finalising stored
PARTS.pictures = 'kept' -- hash: picture -> WebP in Base64

local IDEMPOTENCY_SECONDS = 24 * 3600

local function set_fields(key, fields)
  for name, value in pairs(cjson.decode(fields)) do
    call('HSET', key, name, value)
  end
end

local function draft_key(picture)
  return PREFIX .. 'picture:' .. picture
end

-- Pictures come from the uploads, or from the session that is being copied.
local function store_problem(session, spec, derived, pictures, source)
  call('HSET', session_key(session, 'problem'), 'spec', spec, 'derived', derived)
  for _, picture in ipairs(cjson.decode(pictures)) do
    local content = call('HGET', session_key(source, 'pictures'), picture) or call('GET', draft_key(picture))
    if content then call('HSETNX', session_key(session, 'pictures'), picture, content) end
  end
end

-- Returns the session's fields. It is an earlier one if the idempotency key is known.
function api.open(session, code, fields, spec, derived, pictures, source, idempotency)
  local earlier = idempotency ~= '' and call('GET', PREFIX .. 'idempotency:' .. idempotency)
  if earlier and call('EXISTS', session_key(earlier)) == 1 then return call('HGETALL', session_key(earlier)) end
  if not call('SET', PREFIX .. 'code:' .. code, session, 'NX') then return refuse('conflict') end
  if idempotency ~= '' then call('SET', PREFIX .. 'idempotency:' .. idempotency, session, 'EX', IDEMPOTENCY_SECONDS) end
  call('ZADD', PREFIX .. 'sessions', milliseconds(), session)
  set_fields(session_key(session), fields)
  store_problem(session, spec, derived, pictures, source)
  schedule_closing(session)
  invalidate_result(session)
  return call('HGETALL', session_key(session))
end

-- Returns 0, and changes nothing, if the session is no longer at the edition on which the change was worked out.
function api.change(session, edition, fields, changes, spec, derived, pictures)
  close_if_due(session)  -- or the change could take the closing time away before it is on the record
  local key = session_key(session)
  local current, setup, status = unpack(call('HMGET', key, 'edition', 'setup', 'status'))
  if not current then return refuse('not_found') end
  if current ~= edition then return 0 end
  if changes ~= '[]' and why_locked(session) then return why_locked(session) end
  set_fields(key, fields)
  record_changes(session, changes)
  if spec ~= '' then store_problem(session, spec, derived, pictures, session) end
  after_change(session, {
    problem = spec ~= '',
    settings = call('HGET', key, 'setup') ~= setup,
    status = call('HGET', key, 'status') ~= status,
  })
  return 1
end

-- Points that are '' unfreeze.
function api.freeze(session, points, changes)
  if why_locked(session) then return why_locked(session) end
  call('HSET', session_key(session, 'frozen'), 'points', points)
  call('HSET', session_key(session), 'frozen', points ~= '' and 1 or 0)
  record_changes(session, changes)
  after_change(session, {})
end

-- Returns 0, and changes nothing, unless the replies and the stored result count all that the closed session holds.
function api.finalise(session, revision, replies, changes)
  if session_has(session, 'finalised') then return 1 end  -- by a call that came at the same time
  if why_locked(session) then return why_locked(session) end
  local counted = call('HGET', session_key(session, 'outcome'), 'revision')
  local current = call('HGET', session_key(session), 'revision')
  if not is_closed(session) or current ~= revision or counted ~= revision then return 0 end
  set_fields(session_key(session, 'final'), replies)
  call('HSET', session_key(session), 'finalised', 1)
  record_changes(session, changes)
  after_change(session, {})
  return 1
end

function api.revoke(session, role)
  if call('EXISTS', session_key(session)) == 0 then return refuse('not_found') end
  write_even_if_full()
  call('HINCRBY', session_key(session), role .. '_generation', 1)
  after_change(session, {})
end

function api.replace_code(session, code)
  local earlier = call('HGET', session_key(session), 'join_code')
  if not earlier then return refuse('not_found') end
  if not call('SET', PREFIX .. 'code:' .. code, session, 'NX') then return refuse('conflict') end
  call('DEL', PREFIX .. 'code:' .. earlier, session_key(session, 'arrivals'))
  call('HSET', session_key(session), 'join_code', code, 'burst', 0)
  after_change(session, {})
end

function api.retry(session)
  if why_locked(session) then return why_locked(session) end
  invalidate_result(session)
  call('HDEL', session_key(session, 'outcome'), 'error')
  for _, participant in ipairs(participants_of(session)) do
    local status = call('HGET', participant_key(session, participant), 'status')
    if status == 'failed' then queue_question(session, participant) end
  end
end

function api.delete(session)
  local code = call('HGET', session_key(session), 'join_code')
  if not code then return refuse('not_found') end
  call('DEL', session_key(session), PREFIX .. 'code:' .. code)
  for _, participant in ipairs(participants_of(session)) do
    erase_participant(session, participant)
  end
  for _, picture in ipairs(call('HKEYS', session_key(session, 'pictures'))) do
    call('DEL', draft_key(picture))
  end
  for part in pairs(PARTS) do
    call('DEL', session_key(session, part))
  end
  call('ZREM', PREFIX .. 'sessions', session)
  schedule_closing(session)
  forget()
  wake_watchers(session)
end

-- The secret that signs the session's tokens, and whether the token's subject 'stands', was 'removed' or has 'lapsed'.
function api.credentials(session, role, subject)
  local secret, generation = unpack(call('HMGET', session_key(session), 'secret', role .. '_generation'))
  if role ~= 'participant' then return { secret, generation == subject and 'stands' or 'lapsed' } end
  if status_of(session, subject) then return { secret, 'stands' } end
  return { secret, call('HEXISTS', session_key(session, 'aliases'), subject) == 1 and 'lapsed' or 'removed' }
end

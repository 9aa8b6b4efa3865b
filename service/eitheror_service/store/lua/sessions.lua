-- Sessions. "setup" is a random name for one state of the problem and the settings, by which workers cache them.

local function store_problem(session, spec, derived)
  call('HSET', session_key(session, 'problem'), 'spec', spec, 'derived', derived)
end

local function wake_watchers(session, event)
  publish('watchers:' .. session, event or 'session')
end

-- Returns the session's id, which is an earlier one if the idempotency key is known.
function api.open(session, code, idempotency, spec, derived, ...)
  local earlier = idempotency ~= '' and call('GET', PREFIX .. 'idempotency:' .. idempotency)
  if earlier and call('EXISTS', session_key(earlier)) == 1 then return earlier end
  if not call('SET', PREFIX .. 'code:' .. code, session, 'NX') then return refuse('conflict') end
  if idempotency ~= '' then call('SET', PREFIX .. 'idempotency:' .. idempotency, session, 'EX', 24 * 3600) end
  call('ZADD', PREFIX .. 'sessions', milliseconds(), session)
  call('HSET', session_key(session), ...)
  store_problem(session, spec, derived)
  revise(session)
  return session
end

function api.change(session, setup, spec, derived, ...)
  local key = session_key(session)
  local current, before = unpack(call('HMGET', key, 'setup', 'status'))
  if current ~= setup then return refuse(current and 'conflict' or 'not_found') end
  call('HINCRBY', key, 'edition', 1)
  call('HSET', key, ...)
  if spec ~= '' then store_problem(session, spec, derived) end
  if call('HGET', key, 'setup') == setup then touch(session) else revise(session) end
  -- Simulated participants stop while the session is closed.
  if before == 'closed' and not is_closed(session) then reconsider(session, 'asking') end
  for _, participant in ipairs(participants_of(session)) do push_state(session, participant) end
  wake_watchers(session)
end

function api.revoke(session, role)
  if call('EXISTS', session_key(session)) == 0 then return refuse('not_found') end
  call('HINCRBY', session_key(session), role .. '_generation', 1)
  wake_watchers(session)
end

function api.retry(session)
  if call('EXISTS', session_key(session)) == 0 then return refuse('not_found') end
  revise(session)
  call('HDEL', session_key(session, 'outcome'), 'error')
  for _, participant in ipairs(participants_of(session)) do
    if call('HGET', participant_key(session, participant), 'status') == 'failed' then think(session, participant) end
  end
end

-- Rebuilds what a backup leaves out.
function api.resume(session)
  for _, participant in ipairs(participants_of(session)) do revise(session, participant) end
  revise(session)
  reconsider(session, 'thinking')
  reconsider(session, 'asking')
end

function api.delete(session)
  local code = call('HGET', session_key(session), 'join_code')
  if not code then return refuse('not_found') end
  call('DEL', session_key(session), PREFIX .. 'code:' .. code)
  for _, participant in ipairs(participants_of(session)) do erase_participant(session, participant) end
  for _, part in ipairs({ 'problem', 'profiles', 'aliases', 'changes', 'outcome', 'counted' }) do
    call('DEL', session_key(session, part))
  end
  call('ZREM', PREFIX .. 'sessions', session)
  call('SET', PREFIX .. 'rewrite_wanted', 1)
  wake_watchers(session)
end

-- All of a session that is not derived, at one instant: pairs of a key's last part and its content.
function api.dump(session)
  if call('EXISTS', session_key(session)) == 0 then return nil end
  local keys = { { '', call('HGETALL', session_key(session)) } }
  for _, part in ipairs({ 'problem', 'profiles', 'aliases' }) do
    keys[#keys + 1] = { part, call('HGETALL', session_key(session, part)) }
  end
  for _, participant in ipairs(participants_of(session)) do
    keys[#keys + 1] = { 'participant:' .. participant, call('HGETALL', participant_key(session, participant)) }
    keys[#keys + 1] = { 'log:' .. participant, call('LRANGE', log_key(session, participant), 0, -1) }
  end
  return keys
end

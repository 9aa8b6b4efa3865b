-- Opening, changing and deleting sessions.

local function store_problem(session, spec, derived)
  call('HSET', session_key(session, 'problem'), 'spec', spec, 'derived', derived)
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
  schedule_closing(session)
  invalidate_result(session)
  return session
end

function api.change(session, setup, spec, derived, ...)
  local key = session_key(session)
  local current, before = unpack(call('HMGET', key, 'setup', 'status'))
  if current ~= setup then return refuse(current and 'conflict' or 'not_found') end
  local edited = spec ~= '' and spec ~= call('HGET', session_key(session, 'problem'), 'spec')
  call('HSET', key, ...)
  if spec ~= '' then store_problem(session, spec, derived) end
  after_change(session, { problem = edited, settings = spec ~= '', status = call('HGET', key, 'status') ~= before })
end

function api.revoke(session, role)
  if call('EXISTS', session_key(session)) == 0 then return refuse('not_found') end
  call('HINCRBY', session_key(session), role .. '_generation', 1)
  wake_watchers(session)
end

function api.retry(session)
  if call('EXISTS', session_key(session)) == 0 then return refuse('not_found') end
  invalidate_result(session)
  call('HDEL', session_key(session, 'outcome'), 'error')
  for _, participant in ipairs(participants_of(session)) do
    if status_of(session, participant) == 'failed' then queue_question(session, participant) end
  end
end

function api.delete(session)
  local code = call('HGET', session_key(session), 'join_code')
  if not code then return refuse('not_found') end
  call('DEL', session_key(session), PREFIX .. 'code:' .. code)
  for _, participant in ipairs(participants_of(session)) do erase_participant(session, participant) end
  for part in pairs(PARTS) do call('DEL', session_key(session, part)) end
  call('ZREM', PREFIX .. 'sessions', session)
  schedule_closing(session)
  forget()
  wake_watchers(session)
end

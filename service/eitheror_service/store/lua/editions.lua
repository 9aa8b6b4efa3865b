-- What follows from a facilitator's change, or from the closing time.

local CLOSING = PREFIX .. 'closing'

local function schedule_closing(session)
  local status, closes_at = unpack(call('HMGET', session_key(session), 'status', 'closes_at'))
  if status == 'open' and tonumber(closes_at) then
    call('ZADD', CLOSING, closes_at, session)
  else
    call('ZREM', CLOSING, session)
  end
end

-- `changed` says which of `problem`, `settings` and `status` have.
local function after_change(session, changed)
  local key = session_key(session)
  local reopened = changed.status and call('HGET', key, 'status') == 'open'
  call('HINCRBY', key, 'edition', 1)
  schedule_closing(session)
  if changed.problem or changed.settings or changed.status then invalidate_result(session) else notify_watchers(session) end
  for _, participant in ipairs(participants_of(session)) do
    if changed.problem then renew_question(session, participant) end
    if reopened and status_of(session, participant) == 'asking' then answer_if_simulated(session, participant) end
    push_state(session, participant)
  end
  wake_watchers(session)
end

-- The record gives the closing time, which has held since then, and not the moment at which this ran.
local function close_if_due(session)
  local status, closes_at = unpack(call('HMGET', session_key(session), 'status', 'closes_at'))
  if status ~= 'open' or not is_closed(session) then return end
  call('HSET', session_key(session), 'status', 'closed')
  call('RPUSH', session_key(session, 'record'), cjson.encode({
    kind = 'status', field = 'closes_at', old = 'open', new = 'closed',
    at = not session_has(session, 'anonymous') and tonumber(closes_at) or nil,
  }))
  after_change(session, { status = true })
end

function api.close_due()
  for _, session in ipairs(call('ZRANGEBYSCORE', CLOSING, 0, milliseconds())) do
    call('ZREM', CLOSING, session)
    close_if_due(session)
  end
end

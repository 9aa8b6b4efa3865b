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

function api.close_due()
  for _, session in ipairs(call('ZRANGEBYSCORE', CLOSING, 0, milliseconds())) do
    call('ZREM', CLOSING, session)
    if call('HGET', session_key(session), 'status') == 'open' then
      call('HSET', session_key(session), 'status', 'closed')
      after_change(session, { status = true })
    end
  end
end

-- The record of a facilitator's changes, and the lock that finalising puts on them.

PARTS.record = 'kept' -- list: the changes made after opening, as JSON

-- The refusal that a change to this session meets, if any.
local function why_locked(session)
  local status, finalised = unpack(call('HMGET', session_key(session), 'status', 'finalised'))
  if not status then return refuse('not_found') end
  if finalised == '1' then return refuse('conflict', 'finalised') end
end

-- `changes` is a JSON list of texts.
local function record_changes(session, changes)
  for _, change in ipairs(cjson.decode(changes)) do
    call('RPUSH', session_key(session, 'record'), change)
  end
end

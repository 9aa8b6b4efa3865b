-- Copying a session out, and carrying on with one that was copied in.

local function content_of(key)
  local kind = call('TYPE', key).ok
  return kind, kind == 'list' and call('LRANGE', key, 0, -1) or call('HGETALL', key)
end

-- All of a session that is not derived, at one instant: for each key, its last part, its type and its content.
function api.dump(session)
  if call('EXISTS', session_key(session)) == 0 then return nil end
  local keys = { { '', content_of(session_key(session)) } }
  local function add(part) keys[#keys + 1] = { part, content_of(session_key(session, part)) } end
  for part, kind in pairs(PARTS) do
    if kind == 'kept' then add(part) end
  end
  for _, participant in ipairs(participants_of(session)) do
    add('participant:' .. participant)
    add('log:' .. participant)
  end
  if session_has(session, 'finalised') then
    local outcome, entries = {}, call('HGETALL', session_key(session, 'outcome'))
    for i = 1, #entries, 2 do
      if entries[i] ~= 'summary' then  -- no text, and only questions need it
        outcome[#outcome + 1], outcome[#outcome + 2] = entries[i], entries[i + 1]
      end
    end
    keys[#keys + 1] = { 'outcome', 'hash', outcome }
  end
  return keys
end

function api.dump_shared()
  local keys = {}
  for name in pairs(SHARED) do keys[#keys + 1] = { name, content_of(PREFIX .. name) } end
  return keys
end

-- Rebuilds what a backup leaves out, and queues the jobs that were waiting.
local function resume(session)
  local announced, revision = unpack(call('HMGET', session_key(session), 'announced', 'revision'))
  for _, participant in ipairs(participants_of(session)) do
    call('ZADD', session_key(session, 'changes'), revision, participant)
    local status = status_of(session, participant)
    if status == 'thinking' then queue_for_participant('next_question', session, participant) end
    if status == 'asking' then answer_if_simulated(session, participant) end
  end
  invalidate_result(session)
  call('HSET', session_key(session), 'announced', announced or 0)
  schedule_closing(session)
end

function api.resume_restored(session)
  local code, created_at = unpack(call('HMGET', session_key(session), 'join_code', 'created_at'))
  call('SET', PREFIX .. 'code:' .. code, session)
  call('ZADD', PREFIX .. 'sessions', 1000 * created_at, session)
  resume(session)
  api.check_owner(session)
end

-- A migration is no activity, or it would put off the deletion of idle sessions.
function api.resume_migrated(session)
  for part, kind in pairs(PARTS) do
    local is_final = part == 'outcome' and session_has(session, 'finalised')
    if kind == 'derived' and not is_final then call('DEL', session_key(session, part)) end
  end
  local active_at = call('HGET', session_key(session), 'active_at')
  resume(session)
  note_activity(session, tonumber(active_at))
end

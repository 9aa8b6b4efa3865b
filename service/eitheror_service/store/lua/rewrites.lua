-- Redis's append-only file holds every write, in order, until it is rewritten from what Redis holds now.
--   rewrite:wanted     counts the writes that must not stay in the file
--   rewrite:sessions   set: the anonymous sessions among them
--   rewrite:resting    expires when the next rewrite may start

local WANTED, ANONYMOUS = PREFIX .. 'rewrite:wanted', PREFIX .. 'rewrite:sessions'

local function forget()
  call('INCR', WANTED)
end

-- The file would tell who came when.
local function forget_if_anonymous(session)
  if session_has(session, 'anonymous') then
    call('SADD', ANONYMOUS, session)
    forget()
  end
end

function api.forget()
  write_even_if_full()
  forget()
end

local function sort_hash(key)
  local fields, values, entries = {}, {}, call('HGETALL', key)
  for i = 1, #entries, 2 do
    fields[#fields + 1], values[entries[i]] = entries[i], entries[i + 1]
  end
  table.sort(fields)
  call('DEL', key)
  for _, field in ipairs(fields) do call('HSET', key, field, values[field]) end
end

-- Redis lists fields and keys partly in the order in which they were made. So make them again, in the order of the ids.
local function erase_order(session)
  local participants, revision = participants_of(session), call('HGET', session_key(session), 'revision')
  local keys = {}
  for _, participant in ipairs(participants) do
    keys[#keys + 1] = participant_key(session, participant)
    keys[#keys + 1] = call('EXISTS', log_key(session, participant)) == 1 and log_key(session, participant) or nil
  end
  table.sort(keys)
  for _, key in ipairs(keys) do call('RENAME', key, key .. ':moved') end
  for _, key in ipairs(keys) do call('RENAME', key .. ':moved', key) end
  for part in pairs(PARTS) do
    local key = session_key(session, part)
    if part ~= 'problem' and part ~= 'pictures' and part ~= 'outcome' and call('TYPE', key).ok == 'hash' then
      sort_hash(key)
    end
  end
  local changes = session_key(session, 'changes')
  for _, participant in ipairs(call('ZRANGE', changes, 0, -1)) do call('ZADD', changes, revision, participant) end
  return #participants
end

-- Returns what `rewrite_started` takes and how many people were put in order, or nothing if no rewrite is due.
function api.prepare_rewrite(at_once)
  local wanted = call('GET', WANTED)
  if not wanted or (at_once ~= '1' and call('EXISTS', PREFIX .. 'rewrite:resting') == 1) then return nil end
  write_even_if_full()
  local people = 0
  for _, session in ipairs(call('SMEMBERS', ANONYMOUS)) do
    if call('EXISTS', session_key(session)) == 1 then people = people + erase_order(session) end
  end
  call('DEL', ANONYMOUS)
  return { wanted, people }
end

function api.rewrite_started(wanted, rest_seconds)
  write_even_if_full()
  if call('GET', WANTED) == wanted then call('DEL', WANTED) end
  call('SET', PREFIX .. 'rewrite:resting', 1, 'EX', rest_seconds)
end

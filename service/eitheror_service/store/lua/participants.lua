-- Who takes part.

PARTS.comments = 'kept' -- hash: participant -> text
PARTS.tickets = 'kept' -- hash: the tickets that have not been used
PARTS.arrivals = 'derived' -- how many have joined by code lately; it expires

local BURST_SECONDS = 10 -- a script adds dozens in this time, where a room takes a minute to find its phones

-- Those who are invited have room of their own, which the join code cannot fill.
local function has_room(session, is_invited, most)
  local joined, invited = unpack(call('HMGET', session_key(session), 'joined', 'invited'))
  return (is_invited and tonumber(invited) or joined - invited) < tonumber(most)
end

local function count_arrival(session)
  local arrivals = call('INCR', session_key(session, 'arrivals'))
  call('EXPIRE', session_key(session, 'arrivals'), BURST_SECONDS, 'NX')
  local burst = tonumber(call('HGET', session_key(session), 'burst'))
  call('HSET', session_key(session), 'burst', math.max(burst, arrivals))
end

local function count_participant(session, profile, step)
  local flags = cjson.decode(profile)
  call('HINCRBY', session_key(session), 'joined', step)
  if flags.simulated then call('HINCRBY', session_key(session), 'simulated', step) end
  if flags.invited then call('HINCRBY', session_key(session), 'invited', step) end
end

-- An imported participant's hash is there already.
local function enrol(session, participant, profile, alias)
  local simulated = cjson.decode(profile).simulated and 1 or 0
  for name, value in pairs({ version = 0, answered = 0, progress = 0, standing = ' ', simulated = simulated, alias = alias }) do
    call('HSETNX', participant_key(session, participant), name, value)
  end
  call('HSET', session_key(session, 'profiles'), participant, profile)
  if alias ~= '' then call('HSET', session_key(session, 'aliases'), alias, participant) end
  count_participant(session, profile, 1)
end

-- `way` is 'code', 'ticket' or 'facilitator'. Whoever has joined is found again, whatever has changed since.
function api.join(session, participant, profile, alias, way, ticket, most)
  local status, stopped = unpack(call('HMGET', session_key(session), 'status', 'joining_stopped'))
  if not status then return refuse('not_found') end
  local known = alias ~= '' and call('HGET', session_key(session, 'aliases'), alias)
  if known then return known end
  if is_closed(session) then return refuse('session_closed') end
  if way == 'code' and stopped == '1' then return refuse('forbidden', 'joining-stopped') end
  if not has_room(session, cjson.decode(profile).invited, most) then return refuse('session_full') end
  if way == 'ticket' and call('HDEL', session_key(session, 'tickets'), ticket) == 0 then
    return refuse('forbidden', 'ticket-used')
  end

  enrol(session, participant, profile, alias)
  if way == 'code' then count_arrival(session) end
  invalidate_result(session, participant)
  start_participant(session, participant)
  return participant
end

local function erase_participant(session, participant)
  call('DEL', participant_key(session, participant), log_key(session, participant))
  publish('participant:' .. session .. ':' .. participant, 'state')
end

function api.add_tickets(session, most, ...)
  if why_locked(session) then return why_locked(session) end
  local key = session_key(session, 'tickets')
  if call('HLEN', key) + select('#', ...) > tonumber(most) then return refuse('session_full') end
  for _, ticket in ipairs({ ... }) do
    call('HSET', key, ticket, '')
  end
end

-- Returns 0, and changes nothing, if the profile is no longer the one on which the change was worked out.
function api.set_profile(session, participant, earlier, profile, changes)
  if why_locked(session) then return why_locked(session) end
  if call('HGET', session_key(session, 'profiles'), participant) ~= earlier then return 0 end
  call('HSET', session_key(session, 'profiles'), participant, profile)
  record_changes(session, changes)
  invalidate_result(session, participant)
  return 1
end

function api.set_comment(session, participant, text)
  if why_locked(session) then return why_locked(session) end
  if call('EXISTS', participant_key(session, participant)) == 0 then return refuse('unauthorized', 'removed') end
  if call('HDEL', session_key(session, 'comments'), participant) == 1 then forget() end
  if text ~= '' then call('HSET', session_key(session, 'comments'), participant, text) end
  forget_if_anonymous(session)
  notify_watchers(session)
end

-- `change` is the entry for the record, which gets the number of answers that go. Returns how many were removed.
function api.remove(session, participants, change)
  if why_locked(session) then return why_locked(session) end
  write_even_if_full()
  local removed, entry = 0, cjson.decode(change)
  local why = entry.field
  for _, participant in ipairs(cjson.decode(participants)) do
    local profile = call('HGET', session_key(session, 'profiles'), participant)
    if profile then
      local key = participant_key(session, participant)
      local status, answered, alias = unpack(call('HMGET', key, 'status', 'answered', 'alias'))
      erase_participant(session, participant)
      for _, part in ipairs({ 'profiles', 'comments', 'counted' }) do
        call('HDEL', session_key(session, part), participant)
      end
      call('HDEL', session_key(session, 'aliases'), alias)
      tally(session, status, -1)
      count_participant(session, profile, -1)
      call('HINCRBY', session_key(session), 'answers', 0 - answered)
      entry.old, entry.field = tonumber(answered), cjson.decode(profile).simulated and 'simulated' or why
      call('RPUSH', session_key(session, 'record'), cjson.encode(entry))
      invalidate_result(session, participant)
      removed = removed + 1
    end
  end
  forget()
  return removed
end

-- Appends a guest's log to a participant's. Each entry names its participant, and each answer knows its place.
local function take_over_log(session, participant, guest)
  local key, log = participant_key(session, participant), log_key(session, participant)
  local offset, fields = call('LLEN', log), call('HGETALL', participant_key(session, guest))
  local from = ('"participant_id":"' .. guest .. '"'):gsub('%p', '%%%0')
  for _, entry in ipairs(call('LRANGE', log_key(session, guest), 0, -1)) do
    call('RPUSH', log, (entry:gsub(from, '"participant_id":"' .. participant .. '"', 1)))
  end
  for i = 1, #fields, 2 do
    local name, value = fields[i], fields[i + 1]
    if name:find('^answer:') then value = value:gsub('%d+$', function(place) return place + offset end) end
    if name == 'standing' then value = call('HGET', key, 'standing') .. value:sub(2) end
    if name == 'answered' then value = value + call('HGET', key, 'answered') end
    if name:find(':') or name == 'standing' or name == 'answered' then call('HSET', key, name, value) end
  end
  call('HSET', participant_key(session, guest), 'answered', 0)
end

-- One person has joined by the code, as a guest, and is this participant too. A guest who is gone is passed over.
function api.merge(session, participant, guest, change, most_entries)
  local own, status = status_of(session, participant), status_of(session, guest)
  if not own then return refuse('unauthorized', 'removed') end
  if not status then return end
  local refusal = refusal_to_append(session, participant, most_entries - call('LLEN', log_key(session, guest)))
  if refusal then return refusal end
  for _, name in ipairs(call('HKEYS', participant_key(session, guest))) do  -- only an import can repeat a question's id
    if name:find(':') and call('HEXISTS', participant_key(session, participant), name) == 1 then return refuse('conflict') end
  end

  call('HSET', session_key(session, 'aliases'), guest, participant)
  take_over_log(session, participant, guest)
  local comment = call('HGET', session_key(session, 'comments'), guest)
  if comment then call('HSETNX', session_key(session, 'comments'), participant, comment) end
  api.remove(session, cjson.encode({ guest }), change)
  if own == 'rating' and status ~= 'rating' then queue_question(session, participant) end
  amend(session, participant)
  renew_question(session, participant)
end

-- Who takes part.

function api.join(session, participant, profile, alias, simulated, most, imported)
  local status, joined = unpack(call('HMGET', session_key(session), 'status', 'joined'))
  if not status then return refuse('not_found') end
  local known = alias ~= '' and call('HGET', session_key(session, 'aliases'), alias)
  if known then return known end
  if imported ~= '1' and is_closed(session) then return refuse('session_closed') end
  if tonumber(joined) >= tonumber(most) then return refuse('session_full') end

  call('HSET', participant_key(session, participant),
    'version', 0, 'answered', 0, 'progress', 0, 'standing', ' ', 'simulated', simulated, 'alias', alias)
  call('HSET', session_key(session, 'profiles'), participant, profile)
  if alias ~= '' then call('HSET', session_key(session, 'aliases'), alias, participant) end
  call('HINCRBY', session_key(session), 'joined', 1)
  call('HINCRBY', session_key(session), 'simulated', simulated)
  invalidate_result(session, participant)
  if imported ~= '1' then start_participant(session, participant) end
  return participant
end

function api.set_profile(session, participant, profile)
  if call('EXISTS', participant_key(session, participant)) == 0 then return refuse('not_found') end
  call('HSET', session_key(session, 'profiles'), participant, profile)
  invalidate_result(session, participant)
end

local function erase_participant(session, participant)
  call('DEL', participant_key(session, participant), log_key(session, participant))
  publish('participant:' .. session .. ':' .. participant, 'state')
end

function api.remove(session, participant)
  local status, answered, simulated, alias = unpack(call('HMGET', participant_key(session, participant),
    'status', 'answered', 'simulated', 'alias'))
  if not status then return refuse('not_found') end
  erase_participant(session, participant)
  call('HDEL', session_key(session, 'profiles'), participant)
  call('HDEL', session_key(session, 'aliases'), alias)
  tally(session, status, -1)
  call('HINCRBY', session_key(session), 'joined', -1)
  call('HINCRBY', session_key(session), 'simulated', 0 - simulated)
  call('HINCRBY', session_key(session), 'answers', 0 - answered)
  call('HDEL', session_key(session, 'counted'), participant)
  forget()
  invalidate_result(session, participant)
end

-- The secret that signs the session's tokens, and whether the token's subject is still good.
function api.credentials(session, role, subject)
  local secret, generation = unpack(call('HMGET', session_key(session), 'secret', role .. '_generation'))
  if role == 'participant' then return { secret, call('EXISTS', participant_key(session, subject)) } end
  return { secret, generation == subject and 1 or 0 }
end

-- What a worker reads to choose a question, and how it stores the choice.

local SIMULATED_PACE_MS = 300
local LOG_TAIL = 4  -- entries: all that a worker lacks, unless others served this participant for longer

function api.step_input(session, participant)
  local fields = call('HMGET', participant_key(session, participant), 'version', 'status', 'simulated', 'question', 'pair')
  if not fields[1] then return nil end
  local setup = call('HGET', session_key(session), 'setup')
  local summarised, summary, portfolios = unpack(call('HMGET', session_key(session, 'outcome'),
    'setup', 'summary', 'portfolios'))
  local fits = summarised == setup
  return {
    fields, setup, call('HGET', session_key(session, 'profiles'), participant),
    fits and summary, fits and portfolios, fits and call('HGET', session_key(session, 'counted'), participant),
    call('LLEN', log_key(session, participant)), call('LRANGE', log_key(session, participant), -LOG_TAIL, -1),
  }
end

local function announce_finish(session, participant)
  local who = { participant_id = cjson.null, external_id = cjson.null }
  if call('HGET', session_key(session), 'anonymous') == '0' then
    local profile = cjson.decode(call('HGET', session_key(session, 'profiles'), participant))
    who = { participant_id = participant, external_id = profile.external_id }
  end
  publish('facilitator:' .. session, 'participant_finished', cjson.encode(who))
end

-- The first writer wins: a step computed for a version that has passed is dropped.
function api.store_step(session, participant, task, version, status, progress, pair, bucket, seconds)
  local job, key = job_of('question', session, participant), participant_key(session, participant)
  api.release('questions', job, task)
  call('HINCRBY', PREFIX .. 'metrics:steps', bucket, 1)
  call('HINCRBYFLOAT', PREFIX .. 'metrics:steps', 'sum', seconds)
  local current, before, simulated = unpack(call('HMGET', key, 'version', 'status', 'simulated'))
  if current ~= version or before == status then return end

  call('HSET', key, 'progress', progress)
  if status == 'asking' then
    ask(session, participant, pair)
    if simulated == '1' then defer('questions', job, SIMULATED_PACE_MS) end
  else
    move(session, participant, status)
    if status == 'done' then announce_finish(session, participant) end
  end
  if TALLIES[status] or TALLIES[before] then touch(session) end
end

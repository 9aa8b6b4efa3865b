-- A participant's state, and the bookkeeping that every change shares.
-- JSON is joined as text because Redis's cjson rounds numbers to 14 digits.

local RESULT_DELAY_MS = 100
local FAILURE = '{"code":"computation_failed","message":"The server could not compute the next question. '
  .. 'Every answer is kept, and the facilitator can make it try again."}'
local TALLIES = { done = 'finished', failed = 'failed' }

local function quoted(id)
  return id and '"' .. id .. '"' or 'null'
end

function api.state(session, participant)
  local version, status, answered, progress, question, pair, standing = unpack(call('HMGET',
    participant_key(session, participant), 'version', 'status', 'answered', 'progress', 'question', 'pair', 'standing'))
  if not version then return nil end
  local edition, session_status, shown = unpack(call('HMGET', session_key(session), 'edition', 'status', 'results_shown'))
  if session_status == 'closed' then status = 'closed' end
  return '{"version":' .. version + edition
    .. ',"status":' .. quoted(status == 'failed' and 'done' or status)
    .. ',"answered":' .. answered
    .. ',"question":' .. (status == 'asking' and '{"id":"' .. question .. '",' .. pair:sub(2) or 'null')
    .. ',"progress":' .. progress
    .. ',"last_question_id":' .. quoted(standing:match('(%S+) $'))
    .. ',"results_shown":' .. tostring(shown == '1')
    .. ',"edition":' .. edition
    .. ',"error":' .. (status == 'failed' and FAILURE or 'null') .. '}'
end

local function push_state(session, participant)
  publish('participant:' .. session .. ':' .. participant, 'state', api.state(session, participant))
end

local function tally(session, status, step)
  if TALLIES[status] then call('HINCRBY', session_key(session), TALLIES[status], step) end
end

local function move(session, participant, status)
  local key = participant_key(session, participant)
  tally(session, call('HGET', key, 'status'), -1)
  tally(session, status, 1)
  call('HSET', key, 'status', status)
  call('HINCRBY', key, 'version', 1)
  push_state(session, participant)
end

local function think(session, participant)
  move(session, participant, 'thinking')
  return enqueue('questions', job_of('question', session, participant))
end

-- The version never repeats, so neither does the question's id.
local function ask(session, participant, pair)
  local key = participant_key(session, participant)
  call('HSET', key, 'question', participant .. '-' .. call('HGET', key, 'version'), 'pair', pair)
  move(session, participant, 'asking')
end

-- The session's watchers have news.
local function touch(session)
  call('HINCRBY', session_key(session), 'version', 1)
  local queue, rest_until = unpack(call('HMGET', session_key(session), 'result_queue', 'rest_until'))
  defer(queue, job_of('result', session), math.max(RESULT_DELAY_MS, (rest_until or 0) - milliseconds()))
end

-- The result has to change.
local function revise(session, participant)
  local revision = call('HINCRBY', session_key(session), 'revision', 1)
  if participant then call('ZADD', session_key(session, 'changes'), revision, participant) end
  call('HSET', session_key(session), 'active_at', milliseconds())
  touch(session)
end

local function participants_of(session)
  return call('HKEYS', session_key(session, 'profiles'))
end

-- Has a worker look again at the participants who have the status, without holding up those who are answering.
local function reconsider(session, status)
  for _, participant in ipairs(participants_of(session)) do
    if call('HGET', participant_key(session, participant), 'status') == status then
      enqueue('questions', job_of('question', session, participant), 'review-' .. session)
    end
  end
end

-- A participant's state, and the bookkeeping that every change shares.
-- Stored JSON passes through as text, because Redis's cjson rounds numbers to 14 digits.

local RESULT_DELAY_MS = 100  -- turns a burst of changes into one result
local SIMULATED_PACE_MS = 300  -- slow enough to watch
local HOUR_MS = 3600 * 1000
local TALLIES = { done = 'finished', failed = 'failed' }

-- A closing time holds even before a worker has seen to it.
local function is_closed(session)
  local status, closes_at = unpack(call('HMGET', session_key(session), 'status', 'closes_at'))
  closes_at = tonumber(closes_at)
  return status == 'closed' or (closes_at ~= nil and closes_at <= milliseconds())
end

-- What `states.py` makes a state from.
function api.state(session, participant)
  local version, status, answered, progress, question, pair, standing = unpack(call('HMGET',
    participant_key(session, participant), 'version', 'status', 'answered', 'progress', 'question', 'pair', 'standing'))
  if not version then return nil end
  local edition, shown = unpack(call('HMGET', session_key(session), 'edition', 'results_shown'))
  if is_closed(session) then status = 'closed' end
  return cjson.encode({
    version = version + edition, edition = tonumber(edition), status = status, answered = tonumber(answered),
    progress = tonumber(progress), last_question_id = standing:match('(%S+) $'), results_shown = shown == '1',
    question_id = status == 'asking' and question or nil, pair = status == 'asking' and pair or nil,
    result_version = shown == '1' and tonumber(call('HGET', session_key(session, 'outcome'), 'revision')) or nil,
  })
end

function api.states(session)
  local states = {}
  for i, participant in ipairs(participants_of(session)) do states[i] = { participant, api.state(session, participant) } end
  return states
end

local function push_state(session, participant)
  publish('participant:' .. session .. ':' .. participant, 'state', api.state(session, participant))
end

local function wake_watchers(session, event)
  publish('watchers:' .. session, event or 'session')
end

local function status_of(session, participant)
  return call('HGET', participant_key(session, participant), 'status')
end

local function tally(session, status, step)
  if TALLIES[status] then call('HINCRBY', session_key(session), TALLIES[status], step) end
end

local function move(session, participant, status)
  local key = participant_key(session, participant)
  tally(session, status_of(session, participant), -1)
  tally(session, status, 1)
  call('HSET', key, 'status', status)
  call('HINCRBY', key, 'version', 1)
  forget_if_anonymous(session)
  push_state(session, participant)
end

local function participant_mark(task, session, participant)
  return task .. ' ' .. session .. ' ' .. participant
end

local function queue_for_participant(task, session, participant, flow, delay_ms)
  local version = call('HGET', participant_key(session, participant), 'version')
  queue_job({
    mark = participant_mark(task, session, participant), queue = 'questions', task = task, flow = flow,
    args = { session, participant, version },
  }, delay_ms)
end

local function queue_question(session, participant)
  move(session, participant, 'thinking')
  queue_for_participant('next_question', session, participant)
end

local function review_flow(session)
  return session .. ':review'
end

-- Has a worker see whether someone should be asked again or released, without holding up those who are answering.
local function review(session, participant)
  queue_for_participant('next_question', session, participant, review_flow(session))
end

local function answer_if_simulated(session, participant)
  if call('HGET', participant_key(session, participant), 'simulated') == '1' then
    queue_for_participant('simulate_answer', session, participant, nil, SIMULATED_PACE_MS)
  end
end

-- The version never repeats, so neither does the question's id.
local function ask(session, participant, pair)
  local key = participant_key(session, participant)
  call('HSET', key, 'question', participant .. '-' .. call('HGET', key, 'version'), 'pair', pair)
  move(session, participant, 'asking')
  answer_if_simulated(session, participant)
end

-- A simulated participant rates when their first question is chosen.
local function start_participant(session, participant)
  if session_has(session, 'rated') and call('HGET', participant_key(session, participant), 'simulated') ~= '1' then
    move(session, participant, 'rating')
  else
    queue_question(session, participant)
  end
end

local function result_mark(session)
  return 'update_result ' .. session
end

local function queue_result(session, delay_ms)
  local queue, version = unpack(call('HMGET', session_key(session), 'result_queue', 'version'))
  queue_job({ mark = result_mark(session), queue = queue, task = 'update_result', args = { session, version } }, delay_ms)
end

-- The session's watchers have news, which they get with the next result.
local function notify_watchers(session)
  call('HINCRBY', session_key(session), 'version', 1)
  if call('HEXISTS', PENDING, result_mark(session)) == 0 then
    queue_result(session, math.max(RESULT_DELAY_MS, call('PTTL', session_key(session, 'resting'))))
  end
end

-- An anonymous session keeps only the hour of its last change, which is enough for retention.
local function note_activity(session, time)
  if session_has(session, 'anonymous') then time = math.ceil(time / HOUR_MS) * HOUR_MS end
  call('HSET', session_key(session), 'active_at', time)
end

local function invalidate_result(session, participant)
  if not session_has(session, 'finalised') then
    local revision = call('HINCRBY', session_key(session), 'revision', 1)
    if participant then call('ZADD', session_key(session, 'changes'), revision, participant) end
    call('HSET', session_key(session), 'announced', 0)
  end
  note_activity(session, milliseconds())
  forget_if_anonymous(session)
  notify_watchers(session)
end

-- The pairs that were shown so far are out of date: the open one is replaced, and an undo brings back none of them.
local function renew_question(session, participant)
  call('HSET', participant_key(session, participant), 'renewed', call('LLEN', log_key(session, participant)))
  local status = status_of(session, participant)
  if status == 'asking' or status == 'thinking' then queue_question(session, participant) end
end

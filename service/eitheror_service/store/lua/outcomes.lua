-- The latest result of a session.

-- Past these, a result can take seconds, which smaller sessions must not wait for. The second is answers × criteria.
local QUICK_PEOPLE, QUICK_ANSWER_CELLS = 500, 50000

local function is_finished(session)
  local status, joined, finished, failed, expected, revision = unpack(call('HMGET', session_key(session),
    'status', 'joined', 'finished', 'failed', 'expected', 'revision'))
  local everyone = tonumber(joined) >= (tonumber(expected) or 1) and finished + failed == tonumber(joined)
    and call('EXISTS', backlog_key('questions', review_flow(session))) == 0
  return (status == 'closed' or everyone) and call('HGET', session_key(session, 'outcome'), 'revision') == revision
end

function api.overview(session)
  if call('EXISTS', session_key(session)) == 0 then return nil end
  return {
    call('HGETALL', session_key(session)), is_finished(session) and 1 or 0,
    call('HMGET', session_key(session, 'outcome'), 'revision', 'error', 'verdict', 'masked_verdict'),
  }
end

-- The logs that changed after a revision, read at one instant with the session's own revision.
function api.changes(session, after)
  local setup, revision, status = unpack(call('HMGET', session_key(session), 'setup', 'revision', 'status'))
  if not setup then return refuse('not_found') end
  local changed = {}
  for i, participant in ipairs(call('ZRANGEBYSCORE', session_key(session, 'changes'), '(' .. after, '+inf')) do
    changed[i] = {
      participant, call('HGET', session_key(session, 'profiles'), participant),
      call('LLEN', log_key(session, participant)),
    }
  end
  return { setup, revision, status, changed }
end

-- Whether the stored result is behind. A finalised session's never is.
function api.result_is_due(session)
  local revision = call('HGET', session_key(session), 'revision')
  local stored = call('HGET', session_key(session, 'outcome'), 'revision')
  return revision and revision ~= stored and not (stored and session_has(session, 'finalised')) and 1 or 0
end

-- After an edit, anyone who was done may have something to add. Otherwise only those whom the result wants.
-- An imported or restored session's first result does not set its simulated participants going again.
local function ask_again(session, asking, edited, first)
  call('DEL', session_key(session, 'asking'))
  if is_closed(session) then return end
  for _, participant in ipairs(participants_of(session)) do
    if asking[participant] or edited then
      local status, simulated = unpack(call('HMGET', participant_key(session, participant), 'status', 'simulated'))
      if asking[participant] and (status == 'done' or status == 'thinking') then
        call('HSET', session_key(session, 'asking'), participant, asking[participant])
      end
      if status == 'done' and not (first and simulated == '1') then review(session, participant) end
    end
  end
end

-- Those with an open question may have left, and a result that has just ended must not wait for them.
local function release(session)
  for _, participant in ipairs(participants_of(session)) do
    if status_of(session, participant) == 'asking' then review(session, participant) end
  end
end

function api.store_outcome(session, revision, setup, counted, asking, ...)
  local key = session_key(session, 'outcome')
  local stored, summarised, was = unpack(call('HMGET', key, 'revision', 'setup', 'status'))
  if api.result_is_due(session) == 0 or tonumber(stored or -1) >= tonumber(revision) then return end
  write_even_if_full()
  call('HSET', key, 'revision', revision, 'setup', setup, ...)
  call('HDEL', key, 'error')
  for participant, answers in pairs(cjson.decode(counted)) do
    call('HSET', session_key(session, 'counted'), participant, answers)
  end
  if was == 'open' and call('HGET', key, 'status') ~= 'open' and not is_closed(session) then release(session) end
  ask_again(session, cjson.decode(asking), summarised and summarised ~= setup, not stored)
  forget_if_anonymous(session)
  call('HINCRBY', session_key(session), 'version', 1)
  wake_watchers(session)
  if session_has(session, 'results_shown') then
    for _, participant in ipairs(participants_of(session)) do push_state(session, participant) end
  end
end

local function has_grown_slow(session)
  local joined, answers, briefing = unpack(call('HMGET', session_key(session), 'joined', 'answers', 'briefing'))
  return tonumber(joined) > QUICK_PEOPLE or answers * math.max(#cjson.decode(briefing).criteria, 1) > QUICK_ANSWER_CELLS
end

-- Whether the worker should go on with this job. That of a session which has outgrown its queue is sent to `slow`.
function api.start_result(session, version)
  require_primary()
  local job = marked(result_mark(session))
  if not job or job.args[2] ~= version then return 0 end
  if job.queue == 'slow' or call('EXISTS', session_key(session)) == 0 or not has_grown_slow(session) then return 1 end
  call('HSET', session_key(session), 'result_queue', 'slow')
  call('HINCRBY', session_key(session), 'version', 1)
  queue_result(session, 0)
  return 0
end

-- Ends the job and tells the watchers. If the result is behind already, the next job comes after a rest.
function api.conclude(session, version, rest_ms, failure, with_webhook)
  local key = session_key(session)
  if not unmark(result_mark(session), version) or call('EXISTS', key) == 0 then return end
  if failure ~= '' then call('HSET', session_key(session, 'outcome'), 'error', failure) end
  call('SET', session_key(session, 'resting'), 1, 'PX', rest_ms)
  call('HINCRBY', key, 'version', 1)
  local finished = is_finished(session)
  local is_news = finished and not session_has(session, 'announced')
  call('HSET', key, 'announced', finished and 1 or 0)
  if failure == '' and api.result_is_due(session) == 1 then queue_result(session, tonumber(rest_ms)) end
  if is_news and with_webhook == '1' then queue_webhook('session_finished', session, '') end
  forget_if_anonymous(session)
  wake_watchers(session, is_news and 'session_finished' or nil)
end

-- Cuts the rest short. The job keeps its arguments, so whichever of its two tasks comes second finds nothing to do.
function api.hurry_result(session)
  local job = marked(result_mark(session))
  if job and tonumber(call('ZSCORE', lane_key(job.queue, job.priority), job.mark)) > milliseconds() then
    write_even_if_full()
    send(job, 0)
  end
end

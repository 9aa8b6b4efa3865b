-- The latest result of a session.

local function is_finished(session)
  local status, joined, finished, failed, revision = unpack(call('HMGET', session_key(session),
    'status', 'joined', 'finished', 'failed', 'revision'))
  local everyone = tonumber(joined) > 0 and finished + failed == tonumber(joined)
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
  local setup, revision = unpack(call('HMGET', session_key(session), 'setup', 'revision'))
  if not setup then return refuse('not_found') end
  local changed = {}
  for i, participant in ipairs(call('ZRANGEBYSCORE', session_key(session, 'changes'), '(' .. after, '+inf')) do
    changed[i] = {
      participant, call('HGET', session_key(session, 'profiles'), participant),
      call('LLEN', log_key(session, participant)),
    }
  end
  return { setup, revision, changed }
end

function api.store_outcome(session, revision, setup, counted, ...)
  local key = session_key(session, 'outcome')
  local stored, summarised = unpack(call('HMGET', key, 'revision', 'setup'))
  if call('EXISTS', session_key(session)) == 0 or tonumber(stored or -1) >= tonumber(revision) then return end
  call('HSET', key, 'revision', revision, 'setup', setup, ...)
  call('HDEL', key, 'error')
  for participant, answers in pairs(cjson.decode(counted)) do
    call('HSET', session_key(session, 'counted'), participant, answers)
  end
  -- After an edit, those who were done may have something to add. That depends on the new summary.
  if summarised and summarised ~= setup then reconsider(session, 'done') end
end

-- Tells the watchers, and comes back after a rest if more has happened since the given version.
function api.conclude(queue, session, task, version, rest_ms, failure)
  local job, key = job_of('result', session), session_key(session)
  api.release(queue, job, task)
  local current, announced, result_queue = unpack(call('HMGET', key, 'version', 'announced', 'result_queue'))
  if not current then return end
  if failure ~= '' then call('HSET', session_key(session, 'outcome'), 'error', failure) end
  if version ~= '' and current ~= version then defer(result_queue, job, rest_ms) end
  local finished = is_finished(session) and '1' or '0'
  call('HSET', key, 'announced', finished, 'version', current + 1, 'rest_until', milliseconds() + rest_ms)
  wake_watchers(session, finished == '1' and announced ~= '1' and 'session_finished' or nil)
end

function api.hurry_result(session)
  local job, queue = job_of('result', session), call('HGET', session_key(session), 'result_queue')
  if not queue or call('HEXISTS', jobs_key(queue, 'holders'), job) == 1 then return nil end
  hurry(queue, job)
  return queue
end

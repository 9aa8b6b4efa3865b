-- A job is "KIND-SESSION:SUBJECT": a participant's next question, a session's result, or a web process's errand.
-- It is stored by the script that makes it necessary, so no crash can lose it. A Celery task only wakes a worker,
-- which then claims jobs in turn and lingers for more. So no task is sent while a worker lingers, or while another task
-- has yet to be taken.
--   waiting   sorted set: jobs by turn        turns    hash: each session's last turn, and the turn being served
--   since     sorted set: the same, by time   timers   sorted set: jobs by the time at which they start waiting (again)
--   holders   hash: running job -> task       tries    hash: job -> how often it was claimed without finishing
--   idle      list: the tasks that linger     bell:TASK  list on which one of them is blocked

local LEASE_MS = 2500

local function jobs_key(queue, part)
  return PREFIX .. 'jobs:' .. queue .. ':' .. part
end

local function job_of(kind, session, subject)
  return kind .. '-' .. session .. ':' .. (subject or '')
end

-- Rouses the task that was last at work, since its process has the most in memory.
local function ring(queue)
  local task = call('RPOP', jobs_key(queue, 'idle'))
  if not task then return false end
  call('RPUSH', jobs_key(queue, 'bell:' .. task), 1)
  call('PEXPIRE', jobs_key(queue, 'bell:' .. task), LEASE_MS)
  return true
end

-- Start-time fair queuing: each session's kinds of job take turns, however many of them wait.
-- Returns whether a worker has been roused.
local function enqueue(queue, job, flow)
  if call('ZADD', jobs_key(queue, 'since'), 'NX', milliseconds(), job) == 0 then return false end
  flow = flow or job:match('^[^:]+')
  local turns = call('HMGET', jobs_key(queue, 'turns'), 'serving', flow)
  local turn = math.max(turns[1] or 0, turns[2] or 0) + 1
  call('HSET', jobs_key(queue, 'turns'), flow, turn)
  call('ZADD', jobs_key(queue, 'waiting'), turn, job)
  return ring(queue)
end

-- A job that waits, runs or has a timer is left alone, which turns a burst of calls into one run.
local function defer(queue, job, delay_ms)
  if not call('ZSCORE', jobs_key(queue, 'since'), job) then
    call('ZADD', jobs_key(queue, 'timers'), 'NX', milliseconds() + delay_ms, job)
  end
end

local function hurry(queue, job)
  call('ZREM', jobs_key(queue, 'timers'), job)
  call('HDEL', jobs_key(queue, 'holders'), job)
  enqueue(queue, job)
end

function api.release(queue, job, task)
  call('HDEL', jobs_key(queue, 'tries'), job)
  if call('HGET', jobs_key(queue, 'holders'), job) == task then
    call('HDEL', jobs_key(queue, 'holders'), job)
    call('ZREM', jobs_key(queue, 'timers'), job)
  end
end

function api.send_errand(queue, session, request, seconds, ...)
  call('HSET', PREFIX .. 'request:' .. request, ...)
  call('EXPIRE', PREFIX .. 'request:' .. request, seconds)
  enqueue(queue, job_of('errand', session, request))
end

function api.reply(queue, job, task, request, seconds, reply)
  api.release(queue, job, task)
  if call('DEL', PREFIX .. 'request:' .. request) == 0 then return end
  call('SET', PREFIX .. 'reply:' .. request, reply, 'EX', seconds)
  publish('reply:' .. request, 'reply')
end

-- A question's input comes with it, which spares a round trip.
function api.claim(queue, task, lingers)
  call('LREM', jobs_key(queue, 'idle'), 0, task)
  local job, turn = unpack(call('ZPOPMIN', jobs_key(queue, 'waiting')))
  if not job then
    if lingers == '1' then call('RPUSH', jobs_key(queue, 'idle'), task) end
    return nil
  end
  call('ZREM', jobs_key(queue, 'since'), job)
  if call('EXISTS', jobs_key(queue, 'waiting')) == 1 then
    call('HSET', jobs_key(queue, 'turns'), 'serving', turn)
  else
    call('DEL', jobs_key(queue, 'turns'))
  end
  call('HSET', jobs_key(queue, 'holders'), job, task)
  call('ZADD', jobs_key(queue, 'timers'), milliseconds() + LEASE_MS, job)
  local session, participant = job:match('^question%-([^:]+):(.+)')
  return { job, call('HINCRBY', jobs_key(queue, 'tries'), job, 1), session and api.step_input(session, participant) or false }
end

-- Renews the leases of the given live tasks and lets due jobs wait. Returns how many workers to wake.
function api.sweep(queue, celery_list, processes, ...)
  local now, alive = milliseconds(), {}
  for _, task in ipairs({ ... }) do alive[task] = true end
  local holders = call('HGETALL', jobs_key(queue, 'holders'))
  for i = 1, #holders, 2 do
    if alive[holders[i + 1]] then call('ZADD', jobs_key(queue, 'timers'), 'XX', now + LEASE_MS, holders[i]) end
  end
  for _, job in ipairs(call('ZRANGEBYSCORE', jobs_key(queue, 'timers'), 0, now)) do hurry(queue, job) end
  return math.min(call('ZCARD', jobs_key(queue, 'waiting')), processes) - call('LLEN', celery_list)
end

function api.backlog(queue)
  local oldest = call('ZRANGE', jobs_key(queue, 'since'), 0, 0, 'WITHSCORES')[2]
  return { call('ZCARD', jobs_key(queue, 'since')), oldest and milliseconds() - oldest or 0 }
end

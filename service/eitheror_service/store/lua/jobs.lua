-- Celery carries the jobs. What it lacks is here: a mark, written with the change that needs the job, and a sweep that
-- sends a job again when its task has been lost.
--   pending                  hash: a mark's name -> its job, as JSON
--   pending:QUEUE:PRIORITY   sorted set: marks by when they are due, or were last seen with a worker
--   backlog:QUEUE:FLOW       hash: how many marks a flow has, and its priority. A flow is usually a session
-- A job's last argument tells it from an earlier job with the same mark.

local PENDING = PREFIX .. 'pending'
-- Five sweeps: a worker that holds a task has had time to say so.
local STALE_MS = 2500
-- Celery's steps of priority on Redis, where 0 comes first, each with the largest backlog that gets it.
local PRIORITIES = { { 0, 4 }, { 3, 32 }, { 6, 256 }, { 9, math.huge } }

-- The jobs that the caller sends to Celery once the script has ended.
local outbox = {}

local function lane_key(queue, priority)
  return PENDING .. ':' .. queue .. ':' .. priority
end

local function backlog_key(queue, flow)
  return PREFIX .. 'backlog:' .. queue .. ':' .. flow
end

local function marked(mark)
  local stored = call('HGET', PENDING, mark)
  return stored and cjson.decode(stored)
end

-- Returns whether the mark was there, for this last argument if one is given.
local function unmark(mark, last)
  local job = marked(mark)
  if not job or (last and job.args[#job.args] ~= last) then return false end
  call('HDEL', PENDING, mark)
  call('ZREM', lane_key(job.queue, job.priority), mark)
  local backlog = backlog_key(job.queue, job.flow)
  if call('HINCRBY', backlog, 'jobs', -1) <= 0 then call('DEL', backlog) end
  return true
end

local function save_mark(job, delay_ms)
  call('ZADD', lane_key(job.queue, job.priority), milliseconds() + delay_ms, job.mark)
  call('HSET', PENDING, job.mark, cjson.encode(job))
end

local function send(job, delay_ms)
  save_mark(job, delay_ms)
  job.delay_ms, job.queued_at = delay_ms, milliseconds()
  outbox[#outbox + 1] = job
end

-- A flow's priority falls with its backlog. It rises only once that is gone, so that no job overtakes its own flow.
local function queue_job(job, delay_ms)
  unmark(job.mark)
  job.flow, job.tries = job.flow or job.args[1], 0
  local backlog = backlog_key(job.queue, job.flow)
  local jobs, step = call('HINCRBY', backlog, 'jobs', 1), 1
  while jobs > PRIORITIES[step][2] do step = step + 1 end
  job.priority = math.max(PRIORITIES[step][1], call('HGET', backlog, 'priority') or 0)
  if job.priority > 0 then call('HSET', backlog, 'priority', job.priority) end
  send(job, delay_ms or 0)
end

function api.finish_job(mark, last)
  require_primary()
  unmark(mark, last)
end

-- Celery is about to retry the job after this delay.
function api.postpone_job(mark, last, delay_ms)
  local job = marked(mark)
  if job and job.args[#job.args] == last then
    job.tries = job.tries + 1
    save_mark(job, tonumber(delay_ms))
  end
end

-- `held` lists the marks whose tasks this worker has. `oldest` gives, by priority, when the first task that waits in the
-- broker was sent. A mark that is older than that, and that no worker has held lately, has lost its task.
function api.sweep(queue, held, oldest)
  local now = milliseconds()
  for _, mark in ipairs(cjson.decode(held)) do
    local job = marked(mark)
    if job then call('ZADD', lane_key(job.queue, job.priority), 'GT', now, mark) end
  end
  oldest = cjson.decode(oldest)
  for _, step in ipairs(PRIORITIES) do
    local before = math.min(now, oldest[tostring(step[1])] or now) - STALE_MS
    for _, mark in ipairs(call('ZRANGEBYSCORE', lane_key(queue, step[1]), 0, before, 'LIMIT', 0, 500)) do
      local job = marked(mark)
      job.tries = job.tries + 1
      send(job, 0)
    end
  end
end

function api.beat(seconds, ...)
  write_even_if_full()
  for _, name in ipairs({ ... }) do call('SET', PREFIX .. 'alive:' .. name, 1, 'EX', seconds) end
end

-- The event's id stays the same on every try, and tells nothing of the participant.
-- The job holds a time and can wait for a day, so that of an anonymous session does not say whom it is about.
local function queue_webhook(event, session, participant)
  local key = session_key(session)
  local id = redis.sha1hex(call('HGET', key, 'secret') .. ' ' .. call('HINCRBY', key, 'version', 1))
  if session_has(session, 'anonymous') then participant = '' end
  queue_job({
    mark = 'webhook ' .. id, queue = 'webhooks', task = 'send_webhook',
    args = { session, participant, event, milliseconds(), id },
  })
end

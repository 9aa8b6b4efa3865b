-- What a worker reads to choose a question, and how it stores the choice.

local LOG_TAIL = 4  -- entries: all that a worker lacks, unless others served this participant for longer

local function is_wanted(session, participant)
  return tonumber(call('HGET', session_key(session, 'asking'), participant)) == call('LLEN', log_key(session, participant))
end

-- Nothing, if the participant is gone or past the version. The summary is left out if the worker knows it by its name.
function api.step_input(session, participant, version, known_summary)
  require_primary()
  local fields = call('HMGET', participant_key(session, participant), 'version', 'status', 'simulated', 'question', 'pair')
  if fields[1] ~= version then return nil end
  local setup, outcome = call('HGET', session_key(session), 'setup'), session_key(session, 'outcome')
  local summarised, revision = unpack(call('HMGET', outcome, 'setup', 'revision'))
  local summary = summarised == setup and setup .. ' ' .. revision
  return {
    fields, setup, call('HGET', session_key(session, 'profiles'), participant),
    summary, summary and summary ~= known_summary and call('HMGET', outcome, 'summary', 'portfolios'),
    summary and call('HGET', session_key(session, 'counted'), participant), summary and is_wanted(session, participant),
    call('LLEN', log_key(session, participant)), call('LRANGE', log_key(session, participant), -LOG_TAIL, -1),
  }
end

local function announce_finish(session, participant, with_webhook)
  local who = { participant_id = cjson.null, external_id = cjson.null }
  if not session_has(session, 'anonymous') then
    local profile = cjson.decode(call('HGET', session_key(session, 'profiles'), participant))
    who = { participant_id = participant, external_id = profile.external_id }
  end
  publish('facilitator:' .. session, 'participant_finished', cjson.encode(who))
  if with_webhook == '1' then queue_webhook('participant_finished', session, participant) end
end

-- A session is not finished while a review is pending, so the last one is news.
function api.drop_step(task, session, participant, version)
  local reviews = backlog_key('questions', review_flow(session))
  local reviewed = call('EXISTS', reviews) == 1
  if not unmark(participant_mark(task, session, participant), version) then return end
  forget_if_anonymous(session)
  if reviewed and call('EXISTS', reviews) == 0 and call('EXISTS', session_key(session)) == 1 then
    notify_watchers(session)
  end
end

-- The first writer wins: a step computed for a version that has passed is dropped.
function api.store_step(task, session, participant, version, status, progress, pair, bucket, seconds, with_webhook)
  write_even_if_full()
  api.drop_step(task, session, participant, version)
  call('HINCRBY', PREFIX .. 'metrics:steps', bucket, 1)
  call('HINCRBYFLOAT', PREFIX .. 'metrics:steps', 'sum', seconds)
  local key = participant_key(session, participant)
  local current, before = unpack(call('HMGET', key, 'version', 'status'))
  if current ~= version or before == status then return end

  call('HSET', key, 'progress', progress)
  if status == 'asking' then ask(session, participant, pair) else move(session, participant, status) end
  if status == 'done' then announce_finish(session, participant, with_webhook) end
  -- A result that came during the step may see it the other way.
  local wanted = is_wanted(session, participant)
  if (status == 'done' and wanted) or (before == 'done' and status == 'asking' and not wanted) then
    review(session, participant)
  end
  if TALLIES[status] or TALLIES[before] then notify_watchers(session) end
end

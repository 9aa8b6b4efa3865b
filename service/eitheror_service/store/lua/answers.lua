-- The log. In a participant's hash, "answer:ID" holds an answer's choice, its acknowledgement and its first place in
-- the log, "undo:ID" holds an undo's acknowledgement, and "standing" lists the ids of the answers that count.
-- The caller makes each entry, from a pair that it has read before. A question's pair never changes.

local function count_answers(session, participant, step)
  call('HINCRBY', session_key(session), 'answers', step)
  invalidate_result(session, participant)
  return call('HINCRBY', participant_key(session, participant), 'answered', step)
end

local function refusal_to_append(session, participant, most_entries)
  if is_closed(session) then return refuse('session_closed') end
  if call('LLEN', log_key(session, participant)) >= tonumber(most_entries) then return refuse('log_full') end
end

-- Whether the session is anonymous, and the question's pair or the entry that holds it.
function api.shown(session, participant, question)
  local open, pair, answer = unpack(call('HMGET', participant_key(session, participant),
    'question', 'pair', 'answer:' .. question))
  if open ~= question or answer then
    pair = answer and call('LINDEX', log_key(session, participant), answer:match('%d+$'))
  end
  return { session_has(session, 'anonymous') and 1 or 0, pair }
end

function api.answer(session, participant, question, choice, entry)
  local key = participant_key(session, participant)
  local status, open, standing, earlier = unpack(call('HMGET', key,
    'status', 'question', 'standing', 'answer:' .. question))
  if not status then return refuse('unauthorized') end
  if earlier then
    local given, answered = earlier:match('^(%S+) (%d+)')
    return given == choice and tonumber(answered) or refuse('stale_question')
  end
  if status ~= 'asking' or open ~= question or entry == '' then return refuse('stale_question') end
  if is_closed(session) then return refuse('stale_question', 'session-closed') end

  local place = call('RPUSH', log_key(session, participant), entry) - 1
  local answered = count_answers(session, participant, 1)
  call('HSET', key, 'answer:' .. question, table.concat({ choice, answered, place }, ' '),
    'standing', standing .. question .. ' ')
  queue_question(session, participant)
  return answered
end

-- The log has changed without an answer to the open question. A step that is under way has not seen that.
local function amend(session, participant)
  invalidate_result(session, participant)
  local status = status_of(session, participant)
  if status == 'thinking' then return queue_question(session, participant) end
  move(session, participant, status)
  if status == 'done' then review(session, participant) end
end

function api.replace_answer(session, participant, question, choice, entry, most_entries)
  local key = participant_key(session, participant)
  local answered, answer, undone = unpack(call('HMGET', key, 'answered', 'answer:' .. question, 'undo:' .. question))
  if not answered then return refuse('unauthorized') end
  if not answer or undone or entry == '' then return refuse('not_found', 'no-such-answer') end
  local given, rest = answer:match('^(%S+)( .*)')
  if given ~= choice then
    local refusal = refusal_to_append(session, participant, most_entries)
    if refusal then return refusal end
    call('RPUSH', log_key(session, participant), entry)
    call('HSET', key, 'answer:' .. question, choice .. rest)
    amend(session, participant)
  end
  return tonumber(answered)
end

function api.undo(session, participant, question, pair, most_entries)
  local key = participant_key(session, participant)
  local standing, progress, renewed, answer, earlier = unpack(call('HMGET', key,
    'standing', 'progress', 'renewed', 'answer:' .. question, 'undo:' .. question))
  if not standing then return refuse('unauthorized') end
  if earlier then return tonumber(earlier) end
  if not answer or pair == '' then return refuse('not_found', 'no-such-answer') end
  local refusal = refusal_to_append(session, participant, most_entries)
  if refusal then return refusal end

  call('RPUSH', log_key(session, participant), cjson.encode({ undo = question }))
  local answered = count_answers(session, participant, -1)
  local first, last = standing:find(' ' .. question .. ' ', 1, true)
  call('HSET', key, 'undo:' .. question, answered, 'standing', standing:sub(1, first) .. standing:sub(last + 1),
    'progress', string.format('%.3f', progress * answered / (answered + 1)))
  if tonumber(answer:match('%d+$')) < tonumber(renewed or 0) then
    queue_question(session, participant)
  else
    ask(session, participant, pair)
  end
  return answered
end

-- Cards show a participant's own ratings, so a rating renews their question.
function api.rate(session, participant, entry, done, most_entries)
  local log = log_key(session, participant)
  if not status_of(session, participant) then return refuse('unauthorized') end
  if entry ~= '' and entry ~= call('LINDEX', log, -1) then
    local refusal = refusal_to_append(session, participant, most_entries)
    if refusal then return refusal end
    call('RPUSH', log, entry)
    if status_of(session, participant) == 'done' then amend(session, participant) else invalidate_result(session, participant) end
    renew_question(session, participant)
  end
  if done == '1' and status_of(session, participant) == 'rating' then
    if is_closed(session) then return refuse('session_closed') end
    queue_question(session, participant)
    notify_watchers(session)
  end
end

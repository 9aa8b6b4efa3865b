-- The log. In a participant's hash, "answer:ID" holds an answer's choice, its acknowledgement and its place in the
-- log, "undo:ID" holds an undo's acknowledgement, and "standing" lists the ids of the answers that count.

local function is_closed(session)
  return call('HGET', session_key(session), 'status') == 'closed'
end

local function count_answers(session, participant, step)
  call('HINCRBY', session_key(session), 'answers', step)
  revise(session, participant)
  return call('HINCRBY', participant_key(session, participant), 'answered', step)
end

local function append_answer(session, participant, question, choice, strong, entry)
  local key = participant_key(session, participant)
  local place = call('RPUSH', log_key(session, participant), entry) - 1
  local answered = count_answers(session, participant, 1)
  call('HSET', key, 'answer:' .. question, table.concat({ choice .. strong, answered, place }, ' '),
    'standing', call('HGET', key, 'standing') .. question .. ' ')
  return answered
end

-- Returns the acknowledgement, and whether a worker has to be woken.
function api.answer(session, participant, question, choice, strong, time, celery_list)
  local status, open, pair, earlier = unpack(call('HMGET', participant_key(session, participant),
    'status', 'question', 'pair', 'answer:' .. question))
  if not status then return refuse('unauthorized') end
  if earlier then
    local given, answered = earlier:match('^(%S+) (%d+)')
    return given == choice .. strong and { tonumber(answered), 0 } or refuse('stale_question')
  end
  if status ~= 'asking' or open ~= question then return refuse('stale_question') end
  if is_closed(session) then return refuse('stale_question', 'The session is closed.') end

  if call('HGET', session_key(session), 'anonymous') == '1' then time = nil end
  local answered = append_answer(session, participant, question, choice, strong,
    '{"participant_id":"' .. participant .. '","question_id":"' .. question .. '","choice":"' .. choice
    .. '","strong":' .. strong .. ',"answered_at":' .. quoted(time) .. ',' .. pair:sub(2))
  local roused = think(session, participant)
  return { answered, roused and 0 or 1 - call('EXISTS', celery_list) }
end

function api.undo(session, participant, question, most_entries)
  local key, log = participant_key(session, participant), log_key(session, participant)
  local standing, answer, earlier = unpack(call('HMGET', key, 'standing', 'answer:' .. question, 'undo:' .. question))
  if not standing then return refuse('unauthorized') end
  if earlier then return tonumber(earlier) end
  if not answer then return refuse('not_found', 'You have given no answer to a question with this id.') end
  if is_closed(session) then return refuse('session_closed') end
  if call('LLEN', log) >= tonumber(most_entries) then return refuse('log_full') end

  call('RPUSH', log, '{"undo":"' .. question .. '"}')
  local answered = count_answers(session, participant, -1)
  local first, last = standing:find(' ' .. question .. ' ', 1, true)
  call('HSET', key, 'undo:' .. question, answered, 'standing', standing:sub(1, first) .. standing:sub(last + 1))
  ask(session, participant, '{' .. call('LINDEX', log, answer:match('%d+$')):match('"left":{.*'))
  return answered
end

-- Adds an answer from an export, and keeps later question ids clear of its id.
function api.import_answer(session, participant, question, choice, strong, entry)
  local key = participant_key(session, participant)
  append_answer(session, participant, question, choice, strong, entry)
  call('HSET', key, 'version', math.max(call('HGET', key, 'version'), (question:match('%-(%d%d?%d?%d?%d?%d?)$') or 0) + 1))
end

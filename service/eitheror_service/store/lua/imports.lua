-- The last step of an import. The participants' hashes and logs are written before it, in pieces that stall nobody.
--   import:SESSION:participant:ID, import:SESSION:log:ID   they expire, unless this step makes them the session's

local function staged_key(session, part)
  return PREFIX .. 'import:' .. session .. ':' .. part
end

local function add_imported(session, person)
  enrol(session, person.id, person.profile, person.alias)
  if person.comment ~= '' then call('HSET', session_key(session, 'comments'), person.id, person.comment) end
  call('HINCRBY', session_key(session), 'answers', call('HGET', participant_key(session, person.id), 'answered'))
  if person.finished then
    move(session, person.id, 'done')
  elseif call('EXISTS', log_key(session, person.id)) == 1 then
    queue_question(session, person.id)
  else
    start_participant(session, person.id)
  end
end

-- Returns whether it made the session. It answers the request too, so a second run can never bring a deleted one back.
function api.import(request, reply, plan, session, code, fields, spec, derived, pictures)
  if call('EXISTS', PREFIX .. 'request:' .. request) == 0 or call('EXISTS', session_key(session)) == 1 then return 0 end
  plan = cjson.decode(plan)
  for _, part in ipairs(plan.staged) do
    if call('EXISTS', staged_key(session, part)) == 0 then return refuse('unavailable') end
  end
  local opened = api.open(session, code, fields, spec, derived, pictures, session, '')
  if opened.err then return opened end

  for _, part in ipairs(plan.staged) do
    call('RENAME', staged_key(session, part), session_key(session, part))
    call('PERSIST', session_key(session, part))
  end
  for part, content in pairs(plan.hashes) do set_fields(session_key(session, part), content) end
  record_changes(session, plan.changes)
  call('HSET', session_key(session), 'revision', plan.revision)
  for _, person in ipairs(plan.people) do
    add_imported(session, person)
    call('ZADD', session_key(session, 'changes'), plan.revision, person.id)
  end
  api.reply(request, reply)
  return 1
end

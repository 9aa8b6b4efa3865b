-- The files of this folder are joined into one script. ARGV names a function of `api` and gives its arguments.
-- A function refuses before its first write, so that a refusal or a full Redis changes nothing.
--
-- Keys start with "eitheror:" and hold only ids that the server made.
--   format                        the version of this layout
--   sessions                      sorted set: session ids by the time of opening
--   code:CODE, idempotency:HASH   a session's id
--   session:ID                    hash: title, settings, secret, status, counters
--     :problem                    hash: the problem and its scales, as JSON
--     :profiles                   hash: participant -> profile, as JSON
--     :aliases                    hash: digest of an external id or idempotency key -> participant
--     :participant:ID             hash: version, status, open question, and where each answer stands in the log
--     :log:ID                     list of answers and undos, as JSON; only ever appended to
--     :changes                    sorted set: participants by the revision of their last change (derived)
--     :outcome, :counted          hashes: the latest result, and each participant's answers in it (derived)
--   jobs:QUEUE:*                  see jobs.lua (derived)
--   request:ID, reply:ID          work that a web process waits for; they expire

local call = redis.call
local api = {}
local PREFIX = 'eitheror:'
local CHANNEL = ARGV[1]

local function session_key(session, part)
  return PREFIX .. 'session:' .. session .. (part and ':' .. part or '')
end

local function participant_key(session, participant)
  return session_key(session, 'participant:' .. participant)
end

local function log_key(session, participant)
  return session_key(session, 'log:' .. participant)
end

local function milliseconds()
  local time = call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function refuse(code, message)
  return redis.error_reply('REFUSED ' .. code .. ' ' .. (message or ''))
end

-- Redis delivers this only after the script's writes are in the append-only file.
local function publish(room, event, json)
  call('PUBLISH', CHANNEL, room .. ' ' .. event .. ' ' .. (json or 'null'))
end

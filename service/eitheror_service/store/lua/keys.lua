-- The files of this folder are joined into one script. ARGV names a function of `api` and gives its arguments.
-- A function refuses before its first write, so that a refusal or a full Redis changes nothing.
--
-- Keys start with "eitheror:" and hold only ids that the server made.
--   format                        the version of this layout
--   sessions                      sorted set: session ids by the time of opening
--   code:CODE, idempotency:HASH   a session's id
--   session:ID                    hash: title, settings, secret, status, counters, and the change markers below
--     :participant:ID             hash: version, status, open question, and where each answer stands in the log
--     :log:ID                     list of answers, undos and ratings, as JSON; only ever appended to
--     :PART                       see PARTS
--   closing                       sorted set: sessions by their closing time (derived)
--   pending*, backlog:*           see jobs.lua (derived)
--   request*, reply:*             see requests.lua
--   rewrite:*                     see rewrites.lua
--
-- The change markers. Each counter only grows.
--   version    of a session: its watchers have news, of any kind. Of a participant: their state has changed
--   edition    the facilitator has changed something, so pages fetch the briefing and the links again
--   revision   something that the result depends on has changed. A result's `version` is the revision that it counts
--   setup      a random name for one state of the problem and the settings, by which workers cache them
-- A role's `generation` marks no change of the session: it is the subject of that role's token, and revoking raises it.

local call = redis.call
local api = {}
local PREFIX = 'eitheror:'
local CHANNEL = ARGV[1]

-- A session's other hashes and lists, to which any file may add. A backup copies the kept ones, which must hold text.
local PARTS = {
  problem = 'kept',     -- the problem, as JSON
  profiles = 'kept',    -- participant -> profile, as JSON
  aliases = 'kept',     -- digest of an external id or idempotency key, or a merged guest -> participant
  changes = 'derived',  -- sorted set: participants by the revision of their last change
  outcome = 'derived',  -- the latest result
  counted = 'derived',  -- participant -> how many of their answers the latest result counts
  asking = 'derived',   -- participant -> the length of their log when the result wanted another answer of them
  resting = 'derived',  -- expires when the next result may be computed
}
-- Hashes that belong to no session, and that a backup copies.
local SHARED = {}

local function session_key(session, part)
  return PREFIX .. 'session:' .. session .. (part and ':' .. part or '')
end

local function participant_key(session, participant)
  return session_key(session, 'participant:' .. participant)
end

local function log_key(session, participant)
  return session_key(session, 'log:' .. participant)
end

local function participants_of(session)
  return call('HKEYS', session_key(session, 'profiles'))
end

local function session_has(session, flag)
  return call('HGET', session_key(session), flag) == '1'
end

local function milliseconds()
  local time = call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function refuse(code, reason)
  return redis.error_reply('REFUSED ' .. code .. ' ' .. (reason or ''))
end

-- A full Redis stops a script only at its first write, and never at a deletion.
local function write_even_if_full()
  call('DEL', PREFIX .. 'nothing')
end

-- The same write fails on a replica, which would tell a worker that a new job does not exist.
local require_primary = write_even_if_full

-- Redis delivers this only after the script's writes are in the append-only file.
local function publish(room, event, json)
  call('PUBLISH', CHANNEL, room .. ' ' .. event .. ' ' .. (json or 'null'))
end

-- Also fails for a user who may not publish.
function api.echo()
  require_primary()
  publish('everyone', 'echo')
end

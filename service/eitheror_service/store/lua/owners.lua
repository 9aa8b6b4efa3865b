-- Facilitators' keys, and the sessions that belong to them. A session with no owner is the admin's.

SHARED.keys = true -- hash: a key's id -> its name and digest
SHARED.revoked = true -- hash: the ids of revoked keys, which no backup may bring back

local KEYS_KEY, REVOKED_KEY = PREFIX .. 'keys', PREFIX .. 'revoked'

local function is_owner(owner)
  return owner == '' or call('HEXISTS', KEYS_KEY, owner) == 1
end

-- The facilitator's link is replaced too, or the earlier owner would keep the session through it.
local function hand_over(session, to)
  if (call('HGET', session_key(session), 'owner') or '') == to then return end
  call('HSET', session_key(session), 'owner', to)
  api.revoke(session, 'facilitator')
end

function api.issue_key(owner, key, most)
  if call('HLEN', KEYS_KEY) >= tonumber(most) then return refuse('conflict', 'too-many-keys') end
  call('HSET', KEYS_KEY, owner, key)
end

function api.hand_over(session, to)
  if call('EXISTS', session_key(session)) == 0 then return refuse('not_found') end
  if not is_owner(to) then return refuse('not_found', 'no-such-key') end
  hand_over(session, to)
end

function api.hand_over_all(owner, to)
  if not (is_owner(owner) and is_owner(to)) then return refuse('not_found', 'no-such-key') end
  for _, session in ipairs(call('ZRANGE', PREFIX .. 'sessions', 0, -1)) do
    if call('HGET', session_key(session), 'owner') == owner then hand_over(session, to) end
  end
end

function api.revoke_key(owner)
  if not is_owner(owner) then return refuse('not_found', 'no-such-key') end
  write_even_if_full()
  api.hand_over_all(owner, '')
  call('HDEL', KEYS_KEY, owner)
  call('HSET', REVOKED_KEY, owner, '')
  forget()
end

-- Adds what is missing of a backup's shared hashes. A key that is revoked here or there stays so.
function api.restore_shared(shared)
  for name, fields in pairs(cjson.decode(shared)) do
    for field, value in pairs(fields) do call('HSETNX', PREFIX .. name, field, value) end
  end
  for _, owner in ipairs(call('HKEYS', REVOKED_KEY)) do
    if is_owner(owner) then api.revoke_key(owner) end
  end
end

-- Follows the restoring of a session, whose key may have been revoked since.
function api.check_owner(session)
  if not is_owner(call('HGET', session_key(session), 'owner') or '') then hand_over(session, '') end
end

-- Work that a web process waits for.
--   request:ID   hash: its body and options       reply:ID   the worker's reply
--   requests     sorted set: requests by the time at which they count as abandoned

local REQUESTS = PREFIX .. 'requests'
local ABANDONED_MS = 10000  -- the web process looks for the reply five times as often

local function request_mark(request)
  return 'request ' .. request
end

function api.send_request(queue, kind, session, participant, request, body, options)
  call('HSET', PREFIX .. 'request:' .. request, 'body', body, 'options', options)
  call('ZADD', REQUESTS, milliseconds() + ABANDONED_MS, request)
  queue_job({ mark = request_mark(request), queue = queue, task = kind, args = { session, participant, request } })
end

-- Returns whether the request is still known.
function api.keep_request(request)
  write_even_if_full()
  call('ZADD', REQUESTS, 'XX', milliseconds() + ABANDONED_MS, request)
  return call('ZSCORE', REQUESTS, request) and 1 or 0
end

function api.read_request(request)
  require_primary()
  return call('HMGET', PREFIX .. 'request:' .. request, 'body', 'options')
end

function api.reply(request, reply)
  write_even_if_full()
  unmark(request_mark(request))
  if call('DEL', PREFIX .. 'request:' .. request) == 0 then return end
  call('SET', PREFIX .. 'reply:' .. request, reply)
  publish('reply:' .. request, 'reply')
end

-- An upload or an export must not stay in the append-only file.
function api.drop_request(request)
  call('DEL', PREFIX .. 'request:' .. request, PREFIX .. 'reply:' .. request)
  call('ZREM', REQUESTS, request)
  unmark(request_mark(request))
  forget()
end

function api.drop_abandoned_requests()
  for _, request in ipairs(call('ZRANGEBYSCORE', REQUESTS, 0, milliseconds())) do api.drop_request(request) end
end

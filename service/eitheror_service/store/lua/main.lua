-- Comes last. The caller gets the function's reply, and the jobs to send.

local reply = api[ARGV[2]](unpack(ARGV, 3))
if type(reply) == 'table' and reply.err then return reply end
return { reply or false, #outbox > 0 and cjson.encode(outbox) }

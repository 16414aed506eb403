"""The Lua behind the queues. Each script touches one shard, and reads the time from Redis.

state    format; holder, holding, withdrawn, reopened; failures, pause; sent (times of the last
         requests); closed; moved (the group's new id); home (in a supergroup: the queue of the
         group that it was)
order    the ids of what waits, urgent ones first: `#N`, `=NAME` for a named message, or `-N` for
         a removal
payloads by id: the time when it is too old, a space, and the message (its key ends in `letters`);
         before an id: `urgent`, `fallback`, and the jobs `delivered` and `undelivered`
notes    `revision=NAME`; `post=NAME` and `post-N`: the chat and the id of the posted message;
         `thread POST`: the topic or thread that it is in; `missed=NAME`: its latest edit, while
         the bot is shut out of a group
kept     `=NAME` and `!ONCE`, by the time when they are forgotten
due      the shard's queues, by the time when they next need a worker
urgent   those of them that begin with an urgent message
"""

from sedma.bot.outbox.rates import NAMED_AGE, NAMES_KEPT
from sedma.runtime.clock import MINUTE
from sedma.store import jobs

_NOW = """
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local function whole(number) return string.format('%.0f', number) end
"""

_QUEUE = f"""{_NOW}
local SHORT, LONG = {NAMED_AGE}, {NAMES_KEPT}
local state, order, payloads, notes, kept, due, urgent, jobs = unpack(KEYS)
local queue, reported = ARGV[1], 0
local function get(field) return redis.call('HGET', state, field) end
local function keep()
  redis.call('HSET', state, 'format', 1)
  local lasting = get('closed') or get('moved') or get('home')
  redis.call('PEXPIRE', state, whole(lasting and LONG or SHORT))
  redis.call('PEXPIRE', due, whole(LONG))
end
local function is_urgent(id) return id and redis.call('HEXISTS', payloads, 'urgent' .. id) == 1 end
local function schedule(moment)
  redis.call('ZADD', due, whole(moment), queue)
  if not is_urgent(redis.call('LINDEX', order, 0)) then
    redis.call('ZREM', urgent, queue)
    return 0
  end
  redis.call('ZADD', urgent, whole(moment), queue)
  redis.call('PEXPIRE', urgent, whole(SHORT))
  return 1
end
local function line_up(id)
  redis.call('LREM', order, 1, id)
  local behind
  for _, other in ipairs(is_urgent(id) and redis.call('LRANGE', order, 0, -1) or {{}}) do
    if not is_urgent(other) then behind = other break end
  end
  if behind then
    redis.call('LINSERT', order, 'BEFORE', behind, id)
  else
    redis.call('RPUSH', order, id)
  end
  redis.call('PEXPIRE', order, whole(SHORT))
  redis.call('PEXPIRE', payloads, whole(SHORT))
end
local function add_job(job)
  if not job or job == '' then return end
  redis.call('ZADD', jobs, whole(now), job)
  redis.call('PEXPIRE', jobs, '{jobs.LIFETIME}')
  reported = 1
end
local function report(id, fate)
  if fate then add_job(redis.call('HGET', payloads, fate .. id)) end
  redis.call('HDEL', payloads, 'delivered' .. id, 'undelivered' .. id)
end
local function drop(id, fate)
  report(id, fate)
  redis.call('LREM', order, 1, id)
  redis.call('HDEL', payloads, id, 'urgent' .. id, 'fallback' .. id)
  if string.sub(id, 1, 1) == '-' then redis.call('HDEL', notes, 'post' .. id) end
end
-- The bot may be added to the group again, and what it posted there must then become true.
local function miss(id, payload)
  local in_group = string.sub(queue, 1, 1) == '-' and string.sub(id, 1, 1) == '='
  if payload and in_group and redis.call('HEXISTS', notes, 'post' .. id) == 1 then
    redis.call('HSET', notes, 'missed' .. id, payload)
  end
end
local function shut()
  redis.call('HSET', state, 'closed', 1)
  for _, id in ipairs(redis.call('LRANGE', order, 0, -1)) do
    miss(id, redis.call('HGET', payloads, id))
    drop(id, 'undelivered')
  end
  redis.call('DEL', order, payloads)
end
local function forget_post(id)
  local post = redis.call('HGET', notes, 'post' .. id)
  if post then redis.call('HDEL', notes, 'post' .. id, 'thread ' .. post, 'missed' .. id) end
  return post
end
local function next_id(kind) return kind .. whole(redis.call('HINCRBY', state, 'count', 1)) end
local function queue_removal(post, payload)
  local id = next_id('-')
  redis.call('HSET', notes, 'post' .. id, post)
  redis.call('HSET', payloads, id, payload)
  line_up(id)
end
"""

# How PUT and REMOVE begin. Both return {'home', queue} if that queue must take the request, and
# otherwise {'here', whether anything waits, whether a job was added, whether a message made way}.
_ADMIT = (
    _QUEUE
    + """
local payload, mark, mark_kept, revision =
  whole(now + ARGV[3]) .. ' ' .. ARGV[2], ARGV[4], ARGV[5], tonumber(ARGV[6])
local IGNORED = {'here', 0, 0, 0}
for _, old in ipairs(redis.call('ZRANGEBYSCORE', kept, '-inf', whole(now))) do
  redis.call('ZREM', kept, old)
  redis.call('HDEL', notes, 'revision' .. old)
  forget_post(old)
end
keep()
local known = redis.call('ZSCORE', kept, mark)
-- What began in a supergroup before its past was known stays there.
if get('home') and not known then return {'home', get('home')} end
if revision then
  local last = tonumber(redis.call('HGET', notes, 'revision' .. mark))
  if last and revision < last then return IGNORED end
  redis.call('HSET', notes, 'revision' .. mark, ARGV[6])
  redis.call('PEXPIRE', notes, whole(LONG))
elseif known then
  return IGNORED
end
if mark ~= '' then
  redis.call('ZADD', kept, whole(now + mark_kept), mark)
  if redis.call('PTTL', kept) < tonumber(mark_kept) then redis.call('PEXPIRE', kept, mark_kept) end
end
"""
)

PUT = (
    _ADMIT
    + """
local backlog, hurry, delivered, undelivered = tonumber(ARGV[7]), ARGV[8] == '1', ARGV[9], ARGV[10]
if get('closed') then
  miss(mark, payload)
  add_job(undelivered)
  return {'here', 0, reported, 0}
end

if revision then redis.call('HDEL', notes, 'missed' .. mark) end
local id = revision and mark or next_id('#')
local new, made_way = redis.call('HSET', payloads, id, payload) == 1, 0
if new and redis.call('LLEN', order) >= backlog then
  local least, least_worth
  for _, other in ipairs(redis.call('LRANGE', order, 0, -1)) do
    local worth = (is_urgent(other) and 2 or 0) + (string.sub(other, 1, 1) == '#' and 0 or 1)
    if not least or worth < least_worth then least, least_worth = other, worth end
  end
  drop(least, 'undelivered')
  made_way = 1
end
if delivered .. undelivered ~= '' then
  redis.call('HSET', payloads, 'delivered' .. id, delivered, 'undelivered' .. id, undelivered)
end
local promoted = hurry and redis.call('HSET', payloads, 'urgent' .. id, 1) == 1
if new or promoted then line_up(id) end
redis.call('PEXPIRE', order, whole(SHORT))
redis.call('PEXPIRE', payloads, whole(SHORT))
-- While a worker holds the queue, its time is the end of the lease.
if promoted and not get('holder') then schedule(now) end
redis.call('ZADD', due, 'NX', whole(now), queue)
keep()
return {'here', 1, reported, made_way}
"""
)

# The removal waits under an id of its own, so that the name is free for a new message at once.
REMOVE = (
    _ADMIT
    + """
drop(mark)
if get('holder') and get('holding') == mark then redis.call('HSET', state, 'withdrawn', payload) end
local post = forget_post(mark)
if not post or get('closed') then return IGNORED end
queue_removal(post, payload)
redis.call('ZADD', due, 'NX', whole(now), queue)
keep()
return {'here', 1, 0, 0}
"""
)

# Returns whether a job was added, and after that: nothing if there is nothing to do, 'ordinary' if
# only an urgent message was asked for, a wait, or id, payload, address, post, failures, fallback.
CLAIM = (
    _QUEUE
    + """
local holder, lease, only_urgent = ARGV[2], ARGV[3], ARGV[4] == '1'
if get('holder') and (tonumber(redis.call('ZSCORE', due, queue)) or 0) > now then return {0} end
redis.call('HDEL', state, 'holder', 'holding', 'withdrawn', 'reopened')
local id, payload
while true do
  id = redis.call('LINDEX', order, 0)
  if not id then
    redis.call('ZREM', due, queue)
    redis.call('ZREM', urgent, queue)
    return {reported}
  end
  payload = redis.call('HGET', payloads, id)
  if payload and tonumber(string.match(payload, '^%d+')) > now then break end
  drop(id, 'undelivered')
end
local hurry = is_urgent(id)
if only_urgent and not hurry then
  redis.call('ZREM', urgent, queue)
  return {reported, 'ordinary'}
end

local ready, sent = tonumber(get('pause')) or 0, {}
for moment in string.gmatch(get('sent') or '', '%d+') do sent[#sent + 1] = moment end
-- A request in the future means that Redis's clock went back. The waits go back with it.
local step = (tonumber(sent[1]) or 0) - now
if step > 0 then
  ready = ready - step
  for i, moment in ipairs(sent) do sent[i] = whole(moment - step) end
  redis.call('HSET', state, 'sent', table.concat(sent, ' '), 'pause', whole(ready))
end
for i = 5, #ARGV, 3 do
  local moment = sent[tonumber(ARGV[hurry and i or i + 1])]
  if moment then ready = math.max(ready, moment + ARGV[i + 2] + 1) end
end
if ready > now then
  schedule(ready)
  return {reported, ready - now}
end
redis.call('HSET', state, 'holder', holder, 'holding', id)
schedule(now + lease)
keep()
local post = redis.call('HGET', notes, 'post' .. id) or ''
local fallback = redis.call('HEXISTS', payloads, 'fallback' .. id)
return {reported, id, payload, get('moved') or queue, post, get('failures') or '0', fallback}
"""
)

RENEW = f"""{_QUEUE}
if get('holder') == ARGV[2] then schedule(now + ARGV[3]) end
"""

# Returns {whether an urgent message is next, whether a job was added}.
SETTLE = (
    _QUEUE
    + """
local holder, id, payload, address, verdict, pause, post, thread, remembered = unpack(ARGV, 2)
if get('holder') ~= holder then
  -- The lease ran out, so another copy is posted, and this one would never be edited or removed.
  -- When this script only runs a second time, it finds its post noted.
  local is_named = string.sub(id, 1, 1) == '='
  if post ~= '' and is_named and redis.call('HGET', notes, 'post' .. id) ~= post then
    queue_removal(post, payload)
    redis.call('ZADD', due, 'NX', whole(now), queue)
    keep()
  end
  return {0, 0}
end
-- Counted from the answer, so that no delay on the way can squeeze two requests together.
local sent = {whole(now)}
for moment in string.gmatch(get('sent') or '', '%d+') do
  if #sent < tonumber(remembered) then sent[#sent + 1] = moment end
end
redis.call('HSET', state, 'sent', table.concat(sent, ' '), 'pause', whole(now + pause + 1))
if verdict == 'failed' then
  redis.call('HINCRBY', state, 'failures', 1)
else
  redis.call('HDEL', state, 'failures')
end

local latest = redis.call('HGET', payloads, id)
if verdict == 'closed' then
  if not get('reopened') and address == (get('moved') or queue) then shut() end
elseif get('withdrawn') then
  -- It was removed on its way, so what now waits under its name is another message.
  if post ~= '' then queue_removal(post, get('withdrawn')) end
elseif verdict == 'done' or verdict == 'dropped' then
  if post ~= '' and redis.call('HEXISTS', notes, 'revision' .. id) == 1 then
    redis.call('HSET', notes, 'post' .. id, post)
    if thread ~= '' then redis.call('HSET', notes, 'thread ' .. post, thread) end
  end
  if latest == payload then
    drop(id, verdict == 'done' and 'delivered' or 'undelivered')
  elseif latest then
    -- It changed on its way, and goes to the back so as not to starve the rest.
    if verdict == 'done' then report(id, 'delivered') end
    line_up(id)
  end
elseif verdict == 'lost' then
  forget_post(id)
elseif verdict == 'fallback' and latest then
  redis.call('HSET', payloads, 'fallback' .. id, 1)
end
redis.call('HDEL', state, 'holder', 'holding', 'withdrawn')
local hurry = schedule(now)
keep()
return {hurry, reported}
"""
)

# CLOSE, REOPEN and FORGET return the queue's home, which needs the same.
CLOSE = f"""{_QUEUE}
if ARGV[2] == (get('moved') or queue) then
  shut()
  keep()
end
return get('home')
"""

REOPEN = f"""{_QUEUE}
-- A 403 that is on its way back is already out of date.
if get('holder') then redis.call('HSET', state, 'reopened', 1) end
if redis.call('HDEL', state, 'closed') == 1 then
  for _, id in ipairs(redis.call('ZRANGEBYSCORE', kept, whole(now), '+inf')) do
    local missed = redis.call('HGET', notes, 'missed' .. id)
    if missed then
      redis.call('HDEL', notes, 'missed' .. id)
      redis.call('HSET', payloads, id, whole(now + SHORT) .. string.match(missed, ' .*'))
      line_up(id)
      redis.call('ZADD', due, 'NX', whole(now), queue)
    end
  end
  keep()
end
return get('home')
"""

# A pause that Telegram asked for outlives the rest.
FORGET = f"""{_QUEUE}
local home, pause = get('home'), tonumber(get('pause')) or 0
redis.call('DEL', state, order, payloads, notes, kept)
redis.call('ZREM', due, queue)
redis.call('ZREM', urgent, queue)
if pause > now + 1 then
  redis.call('HSET', state, 'format', 1, 'pause', whole(pause))
  redis.call('PEXPIRE', state, whole(pause - now))
end
return home
"""

# A supergroup's messages wait at its home.
STATE = f"""{_QUEUE}
return {{get('home') or '', get('closed') or '', redis.call('HGET', notes, ARGV[2]) or ''}}
"""

LINK = f"""{_QUEUE}
if redis.call('HSETNX', state, ARGV[2], ARGV[3]) == 1 and ARGV[2] == 'moved' then
  redis.call('HDEL', state, 'closed')
end
keep()
"""

# Books the bot's next free moment, and returns the wait for it.
BOOK = f"""{_NOW}
local moment = math.max(now, tonumber(redis.call('GET', KEYS[1])) or 0)
-- Workers book only a few requests ahead, so Redis's clock must have gone back.
if moment - now > {MINUTE} then moment = now end
local free = moment + ARGV[1]
redis.call('SET', KEYS[1], whole(free), 'PX', whole(free - now + 1000))
return moment - now
"""

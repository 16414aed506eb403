"""The Lua behind the queues. Each script touches one shard, and reads the time from Redis.

state    format; holder, reopened, failures, pause; sent (times of the last requests); closed;
         moved (the group's new id); home (in a supergroup: the queue of the group that it was)
order    the ids of the waiting messages: `#N`, or `=NAME` for a named message
payloads by id: the time when it is too old, a space, and the message (its key ends in `letters`)
notes    `revision=NAME`, and `post=NAME`: the chat and the id of the posted message
kept     `=NAME` and `!ONCE`, by the time when they are forgotten
due      the shard's queues, by the time when they next need a worker
"""

from sedma.bot.outbox.rates import NAMED_AGE, NAMES_KEPT

_NOW = """
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local function whole(number) return string.format('%.0f', number) end
"""

_QUEUE = f"""{_NOW}
local SHORT, LONG = {NAMED_AGE}, {NAMES_KEPT}
local state, order, payloads, notes, kept, due = unpack(KEYS)
local queue = ARGV[1]
local function get(field) return redis.call('HGET', state, field) end
local function keep()
  redis.call('HSET', state, 'format', 1)
  local lasting = get('closed') or get('moved') or get('home')
  redis.call('PEXPIRE', state, whole(lasting and LONG or SHORT))
  redis.call('PEXPIRE', due, whole(LONG))
end
local function drop(id)
  redis.call('LREM', order, 1, id)
  redis.call('HDEL', payloads, id)
end
local function shut()
  redis.call('HSET', state, 'closed', 1)
  redis.call('DEL', order, payloads)
end
"""

# Returns {'home', queue}, {'ignored'} or {'queued', how many messages made way}.
PUT = (
    _QUEUE
    + """
local payload, age, backlog, mark, mark_kept, revision =
  ARGV[2], ARGV[3], tonumber(ARGV[4]), ARGV[5], ARGV[6], tonumber(ARGV[7])
for _, old in ipairs(redis.call('ZRANGEBYSCORE', kept, '-inf', whole(now))) do
  redis.call('ZREM', kept, old)
  redis.call('HDEL', notes, 'revision' .. old, 'post' .. old)
end
keep()
local known = redis.call('ZSCORE', kept, mark)
-- What began in a supergroup before its past was known stays there.
if get('home') and not known then return {'home', get('home')} end
if revision then
  local last = tonumber(redis.call('HGET', notes, 'revision' .. mark))
  if last and revision < last then return {'ignored'} end
  redis.call('HSET', notes, 'revision' .. mark, ARGV[7])
  redis.call('PEXPIRE', notes, whole(LONG))
elseif known then
  return {'ignored'}
end
if mark ~= '' then
  redis.call('ZADD', kept, whole(now + mark_kept), mark)
  if redis.call('PTTL', kept) < tonumber(mark_kept) then redis.call('PEXPIRE', kept, mark_kept) end
end
if get('closed') then return {'ignored'} end

local id = revision and mark or '#' .. whole(redis.call('HINCRBY', state, 'count', 1))
local made_way = 0
if redis.call('HSET', payloads, id, whole(now + age) .. ' ' .. payload) == 1 then
  if redis.call('LLEN', order) >= backlog then
    local waiting = redis.call('LRANGE', order, 0, -1)
    local oldest = waiting[1]
    for _, other in ipairs(waiting) do
      if string.sub(other, 1, 1) == '#' then oldest = other break end
    end
    drop(oldest)
    made_way = 1
  end
  redis.call('RPUSH', order, id)
end
redis.call('PEXPIRE', order, whole(SHORT))
redis.call('PEXPIRE', payloads, whole(SHORT))
redis.call('ZADD', due, 'NX', whole(now), queue)
keep()
return {'queued', made_way}
"""
)

# Returns {} if there is nothing to do, {wait}, or {id, payload, address, post, failures}.
CLAIM = (
    _QUEUE
    + """
local holder, lease = ARGV[2], ARGV[3]
if get('holder') and (tonumber(redis.call('ZSCORE', due, queue)) or 0) > now then return {} end
redis.call('HDEL', state, 'holder', 'reopened')
local id, payload
while true do
  id = redis.call('LINDEX', order, 0)
  if not id then
    redis.call('ZREM', due, queue)
    return {}
  end
  payload = redis.call('HGET', payloads, id)
  if payload and tonumber(string.match(payload, '^%d+')) > now then break end
  drop(id)
end

local ready, sent = tonumber(get('pause')) or 0, {}
for moment in string.gmatch(get('sent') or '', '%d+') do sent[#sent + 1] = moment end
for i = 4, #ARGV, 2 do
  local moment = sent[tonumber(ARGV[i])]
  if moment then ready = math.max(ready, moment + ARGV[i + 1] + 1) end
end
if ready > now then
  redis.call('ZADD', due, whole(ready), queue)
  return {ready - now}
end
redis.call('HSET', state, 'holder', holder)
redis.call('ZADD', due, whole(now + lease), queue)
keep()
local post = redis.call('HGET', notes, 'post' .. id) or ''
return {id, payload, get('moved') or queue, post, get('failures') or '0'}
"""
)

RENEW = f"""{_QUEUE}
if get('holder') == ARGV[2] then redis.call('ZADD', due, whole(now + ARGV[3]), queue) end
"""

SETTLE = (
    _QUEUE
    + """
local holder, id, payload, address, verdict, pause, post, remembered =
  ARGV[2], ARGV[3], ARGV[4], ARGV[5], ARGV[6], ARGV[7], ARGV[8], tonumber(ARGV[9])
if get('holder') ~= holder then return end
-- Counted from the answer, so that no delay on the way can squeeze two requests together.
local sent = {whole(now)}
for moment in string.gmatch(get('sent') or '', '%d+') do
  if #sent < remembered then sent[#sent + 1] = moment end
end
redis.call('HSET', state, 'sent', table.concat(sent, ' '), 'pause', whole(now + pause + 1))
if verdict == 'failed' then
  redis.call('HINCRBY', state, 'failures', 1)
else
  redis.call('HDEL', state, 'failures')
end

if verdict == 'done' then
  if post ~= '' and redis.call('HEXISTS', notes, 'revision' .. id) == 1 then
    redis.call('HSET', notes, 'post' .. id, post)
  end
  local latest = redis.call('HGET', payloads, id)
  if latest == payload then
    drop(id)
  elseif latest then
    -- It changed on its way, and goes to the back so as not to starve the rest.
    redis.call('RPUSH', order, id)
    redis.call('LREM', order, 1, id)
  end
elseif verdict == 'lost' then
  redis.call('HDEL', notes, 'post' .. id)
elseif verdict == 'closed' and not get('reopened') and address == (get('moved') or queue) then
  shut()
end
redis.call('HDEL', state, 'holder')
redis.call('ZADD', due, whole(now), queue)
keep()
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
if redis.call('HDEL', state, 'closed') == 1 then keep() end
return get('home')
"""

# A pause that Telegram asked for outlives the rest.
FORGET = f"""{_QUEUE}
local home, pause = get('home'), tonumber(get('pause')) or 0
redis.call('DEL', state, order, payloads, notes, kept)
redis.call('ZREM', due, queue)
if pause > now + 1 then
  redis.call('HSET', state, 'format', 1, 'pause', whole(pause))
  redis.call('PEXPIRE', state, whole(pause - now))
end
return home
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
local free = moment + ARGV[1]
redis.call('SET', KEYS[1], whole(free), 'PX', whole(free - now + 1000))
return moment - now
"""

"""The Lua that changes the queue. Its keys share a shard, so each change is atomic.

`places` maps a player to their one place. `by_skill[size]` sorts those who can be matched.
`due` says when each place is next looked at; 0 is at once. A player's `match` key holds the seating
job until the table exists, and then its code.
"""

from sedma.store.client import ZADD

# The arguments that every script takes come first; its own follow.
_COMMON = f"""{ZADD}
local places, due, jobs = KEYS[1], KEYS[2], KEYS[3]
local by_skill = {{[2] = KEYS[4], [3] = KEYS[5], [4] = KEYS[6]}}
local now, grace = tonumber(ARGV[1]), tonumber(ARGV[2])
local lifetime, jobs_lifetime = ARGV[3], ARGV[4]
local NOTICE = '{{"type":"queue"}}'

local function read(id)
  local stored = redis.call('HGET', places, id)
  return stored and cjson.decode(stored), stored
end

local function write(place)
  redis.call('HSET', places, place.player.id, cjson.encode(place))
  redis.call('PEXPIRE', places, lifetime)
end

local function remove(place)
  redis.call('HDEL', places, place.player.id)
  redis.call('ZREM', due, place.player.id)
  redis.call('ZREM', by_skill[place.players], place.player.id)
end

local function present(place)
  for _, ends in pairs(place.holds) do
    if ends > now then return true end
  end
  return false
end

local function lapses_at(place)
  local last = 0
  for holder, ends in pairs(place.holds) do
    last = math.max(last, holder == 'bot' and ends or ends + grace)
  end
  return last
end
"""

# A script about one player takes their id and channel, and ends by giving their entry.
_OF_PLAYER = f"""{_COMMON}
local id, channel, match_key = ARGV[5], ARGV[6], KEYS[7]
local function entry()
  return {{redis.call('HGET', places, id) or '', redis.call('GET', match_key) or ''}}
end
"""

STATUS = _OF_PLAYER + "return entry()"

# `finished` is the match that the caller knows is over. Any other was made meanwhile, and stands.
ENTER = f"""{_OF_PLAYER}
local place, finished = cjson.decode(ARGV[7]), ARGV[8]
local match = redis.call('GET', match_key)
if match and match ~= finished then return entry() end
local old = read(id)
if old and lapses_at(old) > now then
  if old.players == place.players then place.since = old.since end
  for holder, ends in pairs(old.holds) do
    if holder == 'bot' or ends + grace > now then
      place.holds[holder] = place.holds[holder] or ends
    end
  end
end
write(place)
if old then redis.call('ZREM', by_skill[old.players], id) end
zadd(by_skill[place.players], place.skill, id, lifetime)
zadd(due, 0, id, lifetime)
redis.call('DEL', match_key)
redis.call('PUBLISH', channel, NOTICE)
return entry()
"""

RENEW = f"""{_OF_PLAYER}
local socket, ends = ARGV[7], tonumber(ARGV[8])
local place = read(id)
if place and place.holds[socket] then
  place.holds[socket] = ends
  write(place)
  if zadd(by_skill[place.players], place.skill, id, lifetime) then zadd(due, 0, id, lifetime) end
end
return entry()
"""

# With no socket named, every hold ends.
CANCEL = f"""{_OF_PLAYER}
local socket = ARGV[7]
local place = read(id)
if place and (socket == '' or place.holds[socket]) then
  place.holds[socket] = nil
  if socket == '' or next(place.holds) == nil then
    remove(place)
    redis.call('PUBLISH', channel, NOTICE)
  else
    write(place)
    zadd(due, 0, id, lifetime)
  end
end
return entry()
"""

# Claims due places by moving their time on, so no two workers look at the same one. Gives them with
# their neighbours in rating, how many wait for each size, and the places that have lapsed.
CLAIM_DUE = f"""{_COMMON}
local batch, reach, soon, later = ARGV[5], tonumber(ARGV[6]), tonumber(ARGV[7]), tonumber(ARGV[8])
local computers_after = tonumber(ARGV[9])
local seen, found, lapsed = {{}}, {{}}, {{}}

local function collect(sorted, id)
  if seen[id] then return end
  seen[id] = true
  local place, stored = read(id)
  if place and present(place) then
    found[#found + 1] = stored
  else
    redis.call('ZREM', sorted, id)
  end
end

local ids = redis.call('ZRANGEBYSCORE', due, '-inf', now, 'LIMIT', 0, batch)
for _, id in ipairs(ids) do
  local place, stored = read(id)
  if not place then
    redis.call('ZREM', due, id)
  elseif present(place) then
    -- Once the window is fully open only a newcomer changes anything, and newcomers look too.
    local settled = place.people_only and now - place.since > computers_after
    zadd(due, now + (settled and later or soon), id, lifetime)
    local sorted = by_skill[place.players]
    zadd(sorted, place.skill, id, lifetime)
    local rank = redis.call('ZRANK', sorted, id)
    for _, near in ipairs(redis.call('ZRANGE', sorted, math.max(rank - reach, 0), rank + reach)) do
      collect(sorted, near)
    end
  else
    redis.call('ZREM', by_skill[place.players], id)
    zadd(due, math.max(lapses_at(place), now + soon), id, lifetime)
    if lapses_at(place) <= now then lapsed[#lapsed + 1] = stored end
  end
end
local lengths = {{}}
for size = 2, 4 do lengths[size - 1] = redis.call('ZCARD', by_skill[size]) end
return {{#ids, found, lengths, lapsed}}
"""

LAPSE = f"""{_COMMON}
local id, job, channel = ARGV[5], ARGV[6], ARGV[7]
local place = read(id)
if not place or lapses_at(place) > now then return end
if place.holds.bot then zadd(jobs, now, job, jobs_lifetime) end
remove(place)
redis.call('PUBLISH', channel, NOTICE)
"""

# Each person has a match key from KEYS[7] on, and an id and a ticket from ARGV[7] on.
# The first write is the one that a full Redis refuses, so a match is never half made.
MATCH = f"""{_COMMON}
local job, kept = ARGV[5], ARGV[6]
local ready = {{}}
for i = 7, #ARGV, 2 do
  local place = read(ARGV[i])
  if place and place.ticket == ARGV[i + 1] and present(place) then ready[#ready + 1] = place end
end
if #ready < #KEYS - 6 then
  for _, place in ipairs(ready) do zadd(due, 0, place.player.id, lifetime) end
  return 0
end
zadd(jobs, now, job, jobs_lifetime)
for i, place in ipairs(ready) do
  redis.call('SET', KEYS[6 + i], job, 'PX', kept)
  remove(place)
end
return 1
"""

# Each person has a match key from KEYS[7] on, and a channel and the bot's job from ARGV[7] on.
SEATED = f"""{_COMMON}
local code, kept = ARGV[5], ARGV[6]
for i = 1, #KEYS - 6 do
  local match, channel, job = redis.call('GET', KEYS[6 + i]), ARGV[5 + 2 * i], ARGV[6 + 2 * i]
  if match and string.sub(match, 1, 1) == '{{' and cjson.decode(match).code == code then
    redis.call('SET', KEYS[6 + i], code, 'PX', kept)
    if job ~= '' then zadd(jobs, now, job, jobs_lifetime) end
    redis.call('PUBLISH', channel, NOTICE)
  end
end
"""

"""The Lua that changes the queue. Its keys share a shard, so each change is atomic.

`places` maps a player to their one place. `by_skill[size]` sorts those who can be matched.
`due` says when each place is next looked at; 0 is at once. A player's `match` key holds the seating
job until the table exists, and then its code. `standbys` maps REASON:PLAYER to someone who can be
asked, `askable` says from when, and `findable` until when for those who play.
"""

from sedma.matchmaking.asking import OFFERS
from sedma.runtime import clock
from sedma.store.client import ZADD

STANDBY_LIFETIME = 9 * clock.HOUR  # longer than any alert

# The arguments that every script takes come first; its own follow.
COMMON = f"""{ZADD}
local places, due, jobs = KEYS[1], KEYS[2], KEYS[3]
local by_skill = {{[2] = KEYS[4], [3] = KEYS[5], [4] = KEYS[6]}}
local standbys, askable, findable, offers = KEYS[7], KEYS[8], KEYS[9], KEYS[10]
local OWN_KEYS = 10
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

local function stand_by(stored)
  local standby = cjson.decode(stored)
  local id, kept = standby.player.id, {STANDBY_LIFETIME}
  redis.call('HSET', standbys, standby.reason .. ':' .. id, stored)
  redis.call('PEXPIRE', standbys, kept)
  zadd(askable, now, standby.reason .. ':' .. id, kept)
  if standby.reason == 'playing' then zadd(findable, standby['until'], id, lifetime) end
end

local function stand_down(reason, id)
  redis.call('HDEL', standbys, reason .. ':' .. id)
  redis.call('ZREM', askable, reason .. ':' .. id)
  if reason == 'playing' then redis.call('ZREM', findable, id) end
end

local function remove(place)
  stand_down('away', place.player.id)
  redis.call('HDEL', places, place.player.id)
  redis.call('ZREM', due, place.player.id)
  redis.call('ZREM', by_skill[place.players], place.player.id)
end

local function present(place)
  if place.guest_until and place.guest_until <= now then return false end
  for _, ends in pairs(place.holds) do
    if ends > now then return true end
  end
  return false
end

local function there(place)
  for holder, ends in pairs(place.holds) do
    if ends > now and (place.there_until or (holder == 'bot' and 0 or ends)) > now then
      return true
    end
  end
  return false
end

-- Someone who is away can still get computers.
local function in_line(place)
  return present(place) and (there(place) or not place.people_only)
end

local function lapses_at(place)
  local last = 0
  for holder, ends in pairs(place.holds) do
    last = math.max(last, holder == 'bot' and ends or ends + grace)
  end
  return math.min(last, place.guest_until or last)
end
"""

# A script about one player takes their id and channel, and ends by giving their entry.
_OF_PLAYER = f"""{COMMON}
local id, channel, match_key = ARGV[5], ARGV[6], KEYS[OWN_KEYS + 1]
local function entry()
  return {{redis.call('HGET', places, id) or '', redis.call('GET', match_key) or ''}}
end
"""

STATUS = _OF_PLAYER + "return entry()"

# `finished` is the match that the caller knows is over. Any other was made meanwhile, and stands.
# A guest's match is remembered, for them to go back to.
ENTER = f"""{_OF_PLAYER}
local place, finished, if_away = cjson.decode(ARGV[7]), ARGV[8], ARGV[9]
local match, old = redis.call('GET', match_key), read(id)
if match and match ~= finished and not old then return entry() end
if old and lapses_at(old) > now then
  if old.players == place.players then place.since = old.since end
  place.after, place.asks, place.alerted = place.after or old.after, old.asks, old.alerted
  if old.there_until then place.there_until = math.max(place.there_until or 0, old.there_until) end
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
if not place.guest_until then
  redis.call('DEL', match_key)
  stand_down('playing', id)
end
if if_away == '' then stand_down('away', id) else stand_by(if_away) end
redis.call('PUBLISH', channel, NOTICE)
return entry()
"""

# Any socket may take up the place that follows the cancelled match `after`.
RENEW = f"""{_OF_PLAYER}
local socket, ends, looking, after = ARGV[7], tonumber(ARGV[8]), ARGV[9] == '1', ARGV[10]
local place = read(id)
if place and (place.holds[socket] or place.after == after) then
  place.holds[socket] = ends
  if looking then place.there_until = math.max(place.there_until or 0, ends) end
  write(place)
  if in_line(place) and zadd(by_skill[place.players], place.skill, id, lifetime) then
    zadd(due, 0, id, lifetime)
  end
end
return entry()
"""

# With no socket named, every hold ends.
CANCEL = f"""{_OF_PLAYER}
local socket = ARGV[7]
local place = read(id)
if place and (socket == '' or place.holds[socket]) then
  place.holds[socket] = socket ~= '' and place.keep and now or nil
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
# their neighbours in rating and every short line, then how many wait for each size, the places that
# have lapsed, how many places there are, and how many standbys may be asked.
CLAIM_DUE = f"""{COMMON}
local batch, reach, soon, later = ARGV[5], tonumber(ARGV[6]), tonumber(ARGV[7]), tonumber(ARGV[8])
local computers_after = tonumber(ARGV[9])
local seen, found, lapsed, seeking = {{}}, {{}}, {{}}, {{}}

local function collect(sorted, id)
  if seen[id] then return end
  seen[id] = true
  local place, stored = read(id)
  if place and in_line(place) then
    found[#found + 1] = stored
  else
    redis.call('ZREM', sorted, id)
  end
end

-- The first release stored no standby with a search by the bot, and nobody would ask its player.
local function adopt(place)
  if place.there_until or not place.holds.bot then return end
  place.there_until = 0
  write(place)
  stand_by(cjson.encode({{
    format = 'standby/1', reason = 'away', player = place.player, players = place.players,
    any_size = false, skill = place.skill, ['until'] = 0, offers_left = {OFFERS},
  }}))
end

local waiting = redis.call('ZCARD', due)
local ids = waiting > 0 and redis.call('ZRANGEBYSCORE', due, '-inf', now, 'LIMIT', 0, batch) or {{}}
if #ids == 0 then return {{0, '[]', {{0, 0, 0}}, '[]', waiting, 0}} end
for _, id in ipairs(ids) do
  local place, stored = read(id)
  if not place then
    redis.call('ZREM', due, id)
  elseif in_line(place) then
    -- Once the window is fully open only a newcomer changes anything, and newcomers look too.
    local settled = place.people_only and now - place.since > computers_after
    redis.call('ZADD', due, now + (settled and later or soon), id)
    seen[id], found[#found + 1], seeking[#seeking + 1] = true, stored, place
  else
    redis.call('ZREM', by_skill[place.players], id)
    redis.call('ZADD', due, math.max(lapses_at(place), now + soon), id)
    if lapses_at(place) <= now then lapsed[#lapsed + 1] = stored else adopt(place) end
  end
end
redis.call('PEXPIRE', due, lifetime)
for _, place in ipairs(seeking) do
  local sorted, id = by_skill[place.players], place.player.id
  local rank = redis.call('ZRANK', sorted, id)
  if not rank then
    zadd(sorted, place.skill, id, lifetime)
    rank = redis.call('ZRANK', sorted, id)
  end
  for _, near in ipairs(redis.call('ZRANGE', sorted, math.max(rank - reach, 0), rank + reach)) do
    collect(sorted, near)
  end
end
local lengths = {{}}
for size = 2, 4 do
  local sorted = by_skill[size]
  if #found > 0 and redis.call('ZCARD', sorted) <= 2 * reach then
    for _, id in ipairs(redis.call('ZRANGE', sorted, 0, -1)) do collect(sorted, id) end
  end
  lengths[size - 1] = redis.call('ZCARD', sorted)
end
local function array(stored) return '[' .. table.concat(stored, ',') .. ']' end
local standing_by = redis.call('ZCOUNT', askable, '-inf', now)
return {{#ids, array(found), lengths, array(lapsed), waiting, standing_by}}
"""

LAPSE = f"""{COMMON}
local id, job, channel = ARGV[5], ARGV[6], ARGV[7]
local place = read(id)
if not place or lapses_at(place) > now then return end
if place.holds.bot then zadd(jobs, now, job, jobs_lifetime) end
remove(place)
redis.call('PUBLISH', channel, NOTICE)
"""

# Each person has a match key among the last keys, and an id and a ticket from ARGV[8] on.
# The first write is the one that a full Redis refuses, so a match is never half made.
MATCH = f"""{COMMON}
local job, kept, next_alert = ARGV[5], ARGV[6], ARGV[7]
local people, ready = #KEYS - OWN_KEYS, {{}}
for i = 8, #ARGV, 2 do
  local place = read(ARGV[i])
  local unchanged = place and place.ticket == ARGV[i + 1] and present(place)
  if unchanged and (people == 1 or there(place)) then ready[#ready + 1] = place end
end
if #ready < people then
  for _, place in ipairs(ready) do zadd(due, 0, place.player.id, lifetime) end
  return 0
end
zadd(jobs, now, job, jobs_lifetime)
for i, place in ipairs(ready) do
  redis.call('SET', KEYS[OWN_KEYS + i], job, 'PX', kept)
  stand_down('playing', place.player.id)
  if people > 1 then redis.call('ZADD', askable, 'XX', next_alert, 'alert:' .. place.player.id) end
  remove(place)
end
return 1
"""

# Each person has a match key among the last keys, and a channel and the bot's job from ARGV[8] on.
SEATED = f"""{COMMON}
local code, kept, standby = ARGV[5], ARGV[6], ARGV[7]
for i = 1, #KEYS - OWN_KEYS do
  local match_key, channel, job = KEYS[OWN_KEYS + i], ARGV[6 + 2 * i], ARGV[7 + 2 * i]
  local match = redis.call('GET', match_key)
  if match and string.sub(match, 1, 1) == '{{' and cjson.decode(match).code == code then
    redis.call('SET', match_key, code, 'PX', kept)
    if standby ~= '' then stand_by(standby) end
    if job ~= '' then zadd(jobs, now, job, jobs_lifetime) end
    redis.call('PUBLISH', channel, NOTICE)
  end
end
"""

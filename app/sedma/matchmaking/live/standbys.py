"""Standbys and the offers made to them, in Redis. The keys are named in `scripts`."""

from typing import NamedTuple

import msgspec

from sedma.matchmaking.asking import Ask, Terms
from sedma.matchmaking.jobs import OfferMade
from sedma.matchmaking.live.scripts import COMMON
from sedma.matchmaking.live.storage import BATCH, Storage
from sedma.matchmaking.place import Offer, Place, Reason, Standby
from sedma.store.notices import channel_of

_SAMPLE = 50  # places that a look at the crowd reads

_ASKABLE = f"""{COMMON}
local function may_ask(standby)
  local place = read(standby.player.id)
  if redis.call('HEXISTS', offers, standby.player.id) == 1 then return false end
  if standby.reason ~= 'away' then return not place end
  return place and present(place) and not there(place)
end
"""

# Those who are busy go to the back, so that they cannot hide the rest.
_READ = f"""{_ASKABLE}
local found = {{}}
for _, field in ipairs(redis.call('ZRANGEBYSCORE', askable, '-inf', now, 'LIMIT', 0, ARGV[5])) do
  local stored = redis.call('HGET', standbys, field)
  local standby = stored and cjson.decode(stored)
  if not standby or (standby.reason ~= 'away' and standby['until'] <= now) then
    stand_down(string.match(field, '(%a+):(.*)'))
  else
    redis.call('ZADD', askable, now, field)
    if may_ask(standby) then found[#found + 1] = stored end
  end
end
return found
"""

_OFFER = f"""{_ASKABLE}
local stored, job, channel = ARGV[5], ARGV[6], ARGV[7]
local awaited_until, next_offer = tonumber(ARGV[8]), ARGV[9]
local offer = cjson.decode(stored)
local reason, id = offer.standby.reason, offer.standby.player.id
local field, seeker = reason .. ':' .. id, read(offer.seeker_id)
local from = tonumber(redis.call('ZSCORE', askable, field))
if not (seeker and from and from <= now and may_ask(offer.standby)) then return 0 end
zadd(jobs, now, job, jobs_lifetime)
redis.call('HSET', offers, id, stored)
redis.call('PEXPIRE', offers, lifetime)
local standby = cjson.decode(redis.call('HGET', standbys, field))
standby.offers_left = standby.offers_left - 1
redis.call('HSET', standbys, field, cjson.encode(standby))
redis.call('ZADD', askable, next_offer, field)
if standby.offers_left == 0 then stand_down(reason, id) end
seeker.asks = seeker.asks or {{}}
seeker.asks[offer.code] = awaited_until
seeker.alerted = seeker.alerted or reason == 'alert'
write(seeker)
redis.call('PUBLISH', channel, NOTICE)
return 1
"""

_CLOSE = f"""{COMMON}
local id, code, channel = ARGV[5], ARGV[6], ARGV[7]
local stored = redis.call('HGET', offers, id)
local offer = stored and cjson.decode(stored)
if not offer or offer.code ~= code then return 0 end
redis.call('HDEL', offers, id)
local seeker = read(offer.seeker_id)
if seeker and seeker.asks and seeker.asks[code] then
  seeker.asks[code] = tonumber(ARGV[8])
  write(seeker)
  zadd(due, 0, seeker.player.id, lifetime)
  redis.call('PUBLISH', channel, NOTICE)
end
return 1
"""

_LOOK = f"""{COMMON}
redis.call('ZREMRANGEBYSCORE', findable, '-inf', now)
local others = redis.call('ZCARD', findable) - (redis.call('ZSCORE', findable, ARGV[5]) and 1 or 0)
local sample = redis.call('HSCAN', places, 0, 'COUNT', ARGV[6])[2]
return {{redis.call('HLEN', places), sample, others}}
"""

_GET = COMMON + "return redis.call('HGET', standbys, ARGV[5] .. ':' .. ARGV[6])"
_GET_OFFER = COMMON + "return redis.call('HGET', offers, ARGV[5])"
_GET_OFFERS = COMMON + "return redis.call('HVALS', offers)"
_ADD = COMMON + "stand_by(ARGV[5])"
_REMOVE = COMMON + "stand_down(ARGV[5], ARGV[6])"

_encode = msgspec.json.encode
_decode = msgspec.json.Decoder(Standby).decode


class Look(NamedTuple):
    places: int
    sample: list[Place]  # all of a short queue
    findable: int


class Standbys:
    def __init__(self, storage: Storage) -> None:
        self._run = storage.run

    async def add(self, standby: Standby) -> None:
        await self._run(_ADD, [], _encode(standby))

    async def remove(self, reason: Reason, player_id: str) -> None:
        await self._run(_REMOVE, [], reason, player_id)

    async def get(self, reason: Reason, player_id: str) -> Standby | None:
        stored = await self._run(_GET, [], reason, player_id)
        return _decode(stored) if stored else None

    async def askable(self) -> list[Standby]:
        return [_decode(stored) for stored in await self._run(_READ, [], BATCH)]

    async def make_offer(self, asked: Ask, code: str, terms: Terms) -> bool:
        """False if another worker was quicker, or one of the two has moved on."""
        seeker_id = asked.seeker.player.id
        offer = Offer(code, asked.standby, seeker_id, asked.players, asked.full, terms.open_until)
        job = _encode(OfferMade(asked.standby.player.id, code))
        times = terms.awaited_until, terms.next_offer
        return bool(await self._run(_OFFER, [], _encode(offer), job, channel_of(seeker_id), *times))

    async def offer_to(self, player_id: str) -> Offer | None:
        stored = await self._run(_GET_OFFER, [], player_id)
        return msgspec.json.decode(stored, type=Offer) if stored else None

    async def offers(self) -> list[Offer]:
        return [msgspec.json.decode(each, type=Offer) for each in await self._run(_GET_OFFERS, [])]

    async def close_offer(self, offer: Offer, awaited_until: int = 0) -> bool:
        """True for the one caller who closes it."""
        args = offer.standby.player.id, offer.code, channel_of(offer.seeker_id), awaited_until
        return bool(await self._run(_CLOSE, [], *args))

    async def look(self, player_id: str) -> Look:
        places, sample, findable = await self._run(_LOOK, [], player_id, _SAMPLE)
        return Look(places, [msgspec.json.decode(p, type=Place) for p in sample[1::2]], findable)

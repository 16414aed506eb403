"""All of a Redis as readable JSON, and back."""

import json
import re
import time
import zlib
from datetime import datetime
from zoneinfo import ZoneInfo

from sedma.groups.seasons import Month

# Milliseconds since 1970, from 2001 to 2096. Nothing else in a snapshot has thirteen digits.
_TIME = re.compile(r"(?<![\w-])[1-3]\d{12}(?![\w-])")
_MONTH = re.compile(r"(?<![\w-])2\d{3}-\d\d(?![\w-])")
_GONE = -2  # the lifetime of a key that has expired while the others were being read


def now():
    return time.time_ns() // 1_000_000


def dump(redis):
    """`redis` must decode its responses."""
    entries = {name: _read(redis, name) for name in sorted(redis.keys("*"))}
    return {name: entry for name, entry in entries.items() if entry["expires_in"] != _GONE}


def as_of_now(snapshot):
    """The snapshot as if it had been taken just now: each time, day, week and month moves on."""
    then, today = _day_of(snapshot["taken_at"]), _day_of(moment := now())
    age = moment - snapshot["taken_at"]
    text = _TIME.sub(lambda at: str(int(at[0]) + age), json.dumps(snapshot))
    for period in ("%Y-%m-%d", "%G-W%V"):
        text = text.replace(then.strftime(period), today.strftime(period))
    months = (today.year - then.year) * 12 + today.month - then.month
    text = _MONTH.sub(lambda at: str(Month.read(at[0]).plus(months)), text)
    # A day's cards and pars lie in the shard that its name gives.
    shard = zlib.crc32(today.isoformat().encode()) % 64
    return json.loads(re.sub(r"\{\d+\}(?=:daily/1:[\d-]+:(draw|par))", f"{{{shard}}}", text))


def day_is_about_to_end():
    return _day_of(now()) != _day_of(now() + 60_000)


def load(redis, keys):
    for name, entry in keys.items():
        match entry:
            case {"string": value}:
                redis.set(name, _stored(value))
            case {"hash": fields}:
                redis.hset(name, mapping={field: _stored(v) for field, v in fields.items()})
            case {"list": items}:
                redis.rpush(name, *map(_stored, items))
            case {"set": members}:
                redis.sadd(name, *map(_stored, members))
            case _:
                redis.zadd(name, {_stored(member): score for member, score in entry["zset"]})
        if entry["expires_in"] > 0:
            redis.pexpire(name, entry["expires_in"])


def _day_of(moment):
    return datetime.fromtimestamp(moment / 1000, ZoneInfo("Europe/Prague")).date()


def _read(redis, name):
    match kind := redis.type(name):
        case "string":
            value = _readable(redis.get(name))
        case "hash":
            value = {field: _readable(v) for field, v in redis.hgetall(name).items()}
        case "list":
            value = list(map(_readable, redis.lrange(name, 0, -1)))
        case "set":
            value = list(map(_readable, sorted(redis.smembers(name))))
        case _:
            pairs = redis.zrange(name, 0, -1, withscores=True)
            value = [[_readable(m), int(s) if s.is_integer() else s] for m, s in pairs]
    return {kind: value, "expires_in": redis.pttl(name)}


def _readable(text):
    """A stored JSON object is shown as one, if that gives the same bytes back."""
    value = json.loads(text) if text and text.startswith("{") else text or ""
    return value if _stored(value) == text else text


def _stored(value):
    if isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

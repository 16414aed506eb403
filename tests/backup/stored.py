"""Keys of every kind, and a way to compare two Redises that does not go through a backup."""

from sedma.store.keys import SHARDS, shard_key

DAY = 86_400_000
NAME = shard_key(1, "alias:a")
_READ = {
    b"string": lambda redis, key: redis.get(key),
    b"hash": lambda redis, key: redis.hgetall(key),
    b"list": lambda redis, key: redis.lrange(key, 0, -1),
    b"set": lambda redis, key: redis.smembers(key),
    b"zset": lambda redis, key: redis.zrange(key, 0, -1, withscores=True),
}


def fill(redis):
    redis.set(NAME, 'Žofie 🂧\t"N"\r\n')
    redis.set(shard_key(2, "bytes").encode() + b"\xff", bytes(range(256)) + b"\xed\xa0\x80")
    redis.set(shard_key(2, "blank"), "")
    redis.hset(shard_key(3, "hash"), mapping={f"field {n}": n for n in range(601)})
    redis.rpush(shard_key(4, "list"), *(n % 7 for n in range(1201)))
    redis.sadd(shard_key(5, "set"), "a", "", "7")
    scores = {"rating": 1500.1234567890123, "due": 1_790_000_000_001, "never": float("inf")}
    redis.zadd(shard_key(6, "zset"), scores | {f"m{n}": -n / 3 for n in range(601)})
    for shard in range(SHARDS):
        redis.set(shard_key(shard, "each"), shard, px=(shard + 1) * DAY)


def contents(redis):
    """Each key's value, and the days that it has left."""
    return {
        key: (_READ[redis.type(key)](redis, key), round(redis.pttl(key) / DAY, 2))
        for key in redis.scan_iter(count=1000)
    }

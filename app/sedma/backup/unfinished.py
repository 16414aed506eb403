"""A mark that stays in Redis while it holds only a part of a backup, however the restore ends."""

from contextlib import suppress

from sedma.runtime import clock
from sedma.runtime.errors import SetupError
from sedma.store.client import UNAVAILABLE, Store
from sedma.store.keys import shard_key

KEY = shard_key(0, "restoring/1")
ADVICE = (
    "A restore has not finished, so Redis holds only a part of the games. "
    "Let it finish, or run `sedma restore FILE --replace` again."
)

_LIFETIME = 400 * clock.DAY  # as long as any key that it warns of

# A full Redis lets a script go on writing once it has begun, and never refuses a DEL.
_MARK = """
redis.call('DEL', KEYS[1])
redis.call('SET', KEYS[1], '1', 'PX', ARGV[1])
"""


async def mark(store: Store) -> None:
    await store.script(_MARK)([KEY], [_LIFETIME])


async def unmark(store: Store) -> None:
    await store.redis.delete(KEY)


async def is_marked(store: Store) -> bool:
    with suppress(*UNAVAILABLE):  # A cluster that lacks one node still serves the other shards.
        return bool(await store.redis.exists(KEY))
    return False


async def refuse_if_marked(store: Store) -> None:
    if await is_marked(store):
        raise SetupError(ADVICE)

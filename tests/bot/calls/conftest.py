import pytest

from sedma.runtime import clock
from sedma.store.keys import shard_key
from tests.support.sockets import eventually


@pytest.fixture
def settled(services, store):
    """`await settled(user)`: no job is due, and the bot has sent all that it had for the user."""

    async def due():
        soon = clock.now() + services.worker.timings.job_lease
        counts = await store.read_shards(lambda r, n: r.zcount(shard_key(n, "jobs"), 0, soon))
        return any(counts)

    async def wait(user=None):
        while True:
            await eventually(lambda: _negated(due()))
            if user is None:
                return
            reply = await user.asks("/rules")
            user.chat.delete(reply)
            if not await due():
                return

    return wait


async def _negated(answer):
    return not await answer

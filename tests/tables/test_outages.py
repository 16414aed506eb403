import pytest
from msgspec.structs import replace

from sedma.runtime import clock
from sedma.store.client import connect
from sedma.store.worker import Worker
from sedma.tables.rules.commands import Tick
from sedma.tables.rules.decide import decide
from tests.support.sockets import eventually
from tests.support.tables import START, at, table_of


@pytest.mark.parametrize(
    ("seconds", "outage_at", "starts_again"),
    [(15, 1, True), (15, 15, True), (15, -1, False), (600, 580, True), (600, 500, False)],
)
def test_a_clock_that_an_outage_cut_short_starts_again(seconds, outage_at, starts_again):
    table = table_of(2, clock=seconds)
    moment = replace(at(table.due), outage=START + outage_at * clock.SECOND)
    after = decide(table, Tick(), moment)
    assert len(after.game.match.deal.moves) == (0 if starts_again else 1)
    assert after.seats[table.to_move].misses == (0 if starts_again else 1)
    assert after.turn_ends == moment.now + seconds * clock.SECOND


async def test_a_full_redis_counts_as_an_outage(redis_server):
    worker = Worker(await connect(redis_server.url))
    try:
        await worker.store.redis.config_set("maxmemory", 1)
        filled = clock.now()
        await eventually(lambda: worker.heartbeat.latest_outage(clock.now()) > filled)
    finally:
        await worker.close()
        await worker.store.close()

import asyncio

import pytest

from tests.support.redis.commit_connection import commit_connection
from tests.support.redis.failover import finish, first_move, replicate
from tests.support.redis.sentinel import RedisSentinel
from tests.support.sockets import Client, eventually, seat_all


@pytest.fixture
def sentinel(tmp_path):
    with RedisSentinel(tmp_path) as sentinel:
        yield sentinel


@pytest.fixture
def _store_url(sentinel):
    return sentinel.url


async def test_a_match_on_two_workers_outlives_the_primary(sentinel, start_server, http):
    servers = await asyncio.gather(*(start_server(REDIS_URL=sentinel.url) for _ in range(2)))
    clients = [await Client.connect(http, server.url) for server in servers]
    for client, name in zip(clients, "ab", strict=True):
        await client.hello(guest=name * 22)
    await seat_all(clients)
    seen = await first_move(clients)
    await asyncio.to_thread(replicate, sentinel.primary())
    await asyncio.to_thread(sentinel.fail_over)
    await finish(clients, seen)


async def test_a_deposed_primary_that_still_answers_is_left(sentinel, store, make_worker):
    heard = []
    make_worker().pubsub.subscribe("news", heard.append)
    await eventually(lambda: heard)
    await commit_connection(store)
    await asyncio.gather(*(store.redis.ping() for _ in range(80)))  # More than the pool holds.
    await asyncio.to_thread(sentinel.fail_over, kill=False)
    promoted = sentinel.primary()
    await eventually(lambda: promoted.ask("PUBSUB", "NUMSUB", "news")[1] and heard.count(None) > 1)
    reports = await asyncio.gather(*(store.redis.info("server") for _ in range(64)))
    assert {report["tcp_port"] for report in reports} == {promoted.port}
    report = await (await commit_connection(store)).execute(("INFO", "server"))
    assert b"tcp_port:%d" % promoted.port in report
    await store.publish("news", "moved")
    await eventually(lambda: b"moved" in heard)

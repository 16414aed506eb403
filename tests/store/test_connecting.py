"""A Redis that allows few connections, or will not let Sedma in."""

import asyncio

import pytest

from sedma.runtime.errors import SetupError
from sedma.runtime.settings import Settings
from sedma.server import serving
from sedma.store.client import connect
from tests.support.redis.server import RedisServer, free_port
from tests.support.sockets import seat_all


@pytest.fixture
def _store_url(redis_server):
    redis_server.ask("CONFIG", "SET", "maxclients", 20)
    return redis_server.url


async def test_forty_players_arrive_at_a_redis_that_allows_twenty_connections(
    site, sign_in, redis_server
):
    async def arrive(user):
        await seat_all([await sign_in(site, user)], players=2, computers=["easy"])

    await asyncio.gather(*map(arrive, range(1, 41)))
    with redis_server.client() as redis:
        info = redis.info()
    assert info["rejected_connections"] == 0
    assert info["connected_clients"] <= 11  # half, and the one that asks


@pytest.mark.parametrize(
    ("allowed", "workers", "option", "opened"),
    [(1000, 1, "", 64), (30, 3, "", 4), (10, 8, "", 2), (30, 1, "?max_connections=20", 20)],
)
async def test_the_pool_fits_what_redis_allows(redis_server, allowed, workers, option, opened):
    with redis_server.client() as redis:
        redis.config_set("maxclients", allowed)
        store = await connect(redis_server.url + option, workers=workers)
        await asyncio.gather(*(store.redis.ping() for _ in range(100)))
        assert redis.info()["connected_clients"] == opened + 1
        await store.close()


async def refusal_to_start(url, timings):
    with pytest.raises(SetupError) as refusal:
        async with serving(Settings(), url, timings, listener=None):
            pass
    return str(refusal.value)


async def test_a_server_that_cannot_connect_names_the_cause(tmp_path, timings):
    assert "Start it" in await refusal_to_start(f"redis://127.0.0.1:{free_port()}", timings)
    with RedisServer(tmp_path, "--databases", "1") as server, server.client() as redis:
        assert "/0" in await refusal_to_start(server.url.replace("/0", "/1"), timings)
        as_cluster = server.url.replace("redis:", "redis+cluster:")
        assert "is no cluster" in await refusal_to_start(as_cluster, timings)
        redis.config_set("maxclients", 1)
        assert "`maxclients`" in await refusal_to_start(server.url, timings)


@pytest.mark.timings(redis_timeout_seconds=0.2)
async def test_tls_to_a_redis_that_has_none_is_named(redis_url, timings):
    advice = await refusal_to_start(redis_url.replace("redis:", "rediss:"), timings)
    assert "begin REDIS_URL with redis://" in advice

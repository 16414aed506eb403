import os

import pytest

from sedma.runtime.timings import Timings
from tests.support.redis.server import RedisServer
from tests.support.server import Server

# Before numpy loads. On busy cores, its threads slow playouts to a crawl.
os.environ.setdefault("OMP_NUM_THREADS", "1")

pytest_plugins = ["tests.support.bot_api", "tests.support.selection", "tests.support.workers"]


@pytest.fixture
def timings(request):
    """The real ones, changed by `pytest.mark.timings(name=value)`. The nearest mark wins."""
    changes = {}
    for mark in request.node.iter_markers("timings"):
        changes = mark.kwargs | changes
    if "make_server" not in request.fixturenames:
        # The other tests leave no core idle, so the coach and `hard` would hold back.
        changes.setdefault("thinking_least_share", 1)
        changes.setdefault("hard_plays_out", False)
    return Timings(**changes)


@pytest.fixture
def redis_server(tmp_path_factory):
    """A real Redis that this test has to itself, and may kill and start again."""
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture
def redis_url(redis_server):
    return redis_server.url


@pytest.fixture(params=["redis", pytest.param("fakeredis", marks=pytest.mark.fakeredis)])
def _store_url(request):
    return request.getfixturevalue("redis_url") if request.param == "redis" else None


@pytest.fixture
async def store(_store_url, timings):
    from sedma.store.client import connect

    store = await connect(_store_url, timings)
    yield store
    await store.close()


@pytest.fixture
def make_server(redis_url, timings, tmp_path_factory):
    """Makes servers that are not yet started, and ends them with the test."""
    servers = []

    def make(**settings):
        folder = tmp_path_factory.mktemp("server")
        servers.append(
            Server(
                folder, **{"REDIS_URL": redis_url, "timings": timings, "may_fork": True} | settings
            )
        )
        return servers[-1]

    yield make
    for server in servers:
        if server.process:
            server.process.kill()
            server.process.wait()
            print(server.output())  # pytest shows it when the test fails


@pytest.fixture
def start_server(make_server):
    """`await start_server(NAME=value, ...)` gives a server that is ready to play."""
    return lambda **settings: make_server(**settings).start()

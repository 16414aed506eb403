"""Fixtures that run a worker's parts inside the test, and connect clients to any server."""

import socket
from dataclasses import replace

import aiohttp
import pytest

from sedma.runtime.settings import Settings
from sedma.server import build_services
from sedma.store.worker import Worker
from sedma.web.http.server import HttpServer
from sedma.web.http.site import build_site
from tests.support.sockets import Client
from tests.support.telegram import TOKEN, sign_launch


async def listen(site, timings):
    """The running HTTP server, and its port."""
    server, listener = HttpServer(site, timings), socket.create_server(("127.0.0.1", 0))
    port = listener.getsockname()[1]
    await server.start(listener)
    return server, port


@pytest.fixture
async def make_worker(store, timings):
    """Workers on the same Redis. `make_worker(job_lease=50)` changes a timing for one of them."""
    workers = []

    def make(timings=timings, **changes):
        workers.append(Worker(store, replace(timings, **changes)))
        return workers[-1]

    yield make
    for worker in workers:
        await worker.close()


@pytest.fixture
async def worker(make_worker):
    return make_worker()


@pytest.fixture
def services_pace():
    return 0


@pytest.fixture
def make_services(make_worker, services_pace):
    """Their jobs wait until the test runs them. A test's module may set `services_pace`."""

    def make(**changes):
        worker = make_worker(**changes)
        worker.jobs.wake = lambda _: None
        return build_services(worker, pace=services_pace)

    return make


@pytest.fixture
async def services(make_services):
    return make_services()


@pytest.fixture
async def start_site(make_worker, timings):
    """`url = await start_site(pace=1)`: a worker with no bot, which admits signed users."""
    servers = []

    async def start(timings=timings, **settings):
        settings = Settings(**{"bot_token": TOKEN, "pace": 0} | settings)
        worker = make_worker(timings)
        server, port = await listen(
            build_site(settings, build_services(worker, settings.pace)), timings
        )
        servers.append(server)
        worker.jobs.start()
        return f"http://127.0.0.1:{port}"

    yield start
    for server in servers:
        await server.stop()


@pytest.fixture
async def site(start_site):
    return await start_site()


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture
def sign_in(http):
    """`client = await sign_in(url, user_id)`."""

    async def connect(url, user_id, name=None, http=http, last_name=None, **options):
        client = await Client.connect(http, url, **options)
        await client.hello(sign_launch(user_id, name or f"Player {user_id}", last_name=last_name))
        assert client.welcome["type"] == "welcome", client.welcome
        return client

    return connect

import pytest

from sedma.matchmaking.jobs import PlaceLapsed, PlayerMatched
from sedma.runtime import clock
from sedma.server import build_services


class Time:
    """The stored clock, which stands still until a test moves it."""

    def __init__(self):
        self.now = clock.now()

    def pass_by(self, seconds):
        self.now += round(seconds * clock.SECOND)


@pytest.fixture
def time(monkeypatch):
    time = Time()
    monkeypatch.setattr(clock, "now", lambda: time.now)
    return time


@pytest.fixture
def told():
    """The jobs that a bot would get."""
    return []


@pytest.fixture
def start_services(make_worker, time, told):
    async def tell(job):
        told.append(job)

    def start():
        services = build_services(make_worker(), pace=1)
        services.worker.jobs.on(PlayerMatched, bot=tell)
        services.worker.jobs.on(PlaceLapsed, bot=tell)
        services.worker.jobs.start()
        return services

    return start


@pytest.fixture
async def services(start_services):
    return start_services()

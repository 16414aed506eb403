from sedma.demo.server import running
from sedma.runtime.settings import Settings
from tests.e2e.demo.people import Visitor
from tests.e2e.harness.loop import async_fixture


@async_fixture
async def demo(redis_url, timings):
    """`sedma demo`, inside the test."""
    async with running(Settings(port=0, pace=0), redis_url, timings) as demo:
        yield demo


@async_fixture
async def visitor(demo, devices):
    return await Visitor.arrive(devices, demo.url)

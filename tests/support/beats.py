"""Heartbeats as a test's clock, which slows down with the workers."""

import pytest

from sedma.runtime import clock
from sedma.store.heartbeat import CHANNEL
from tests.support.sockets import eventually

# The routine look must not stand in for a wake that is missing.
only_when_told = pytest.mark.timings(
    heartbeat_seconds=0.04, look_again=20, routine_look=10**6 * clock.DAY
)


async def at_rest(worker):
    """Wait until it has made the looks that every start brings, and has heard the others."""
    heard = []
    worker.pubsub.subscribe(CHANNEL, heard.append)
    await eventually(lambda: heard.count(worker.heartbeat.id.encode()) > 6)

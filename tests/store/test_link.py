import pytest
from redis.asyncio.client import PubSub

from sedma.store.client import UNAVAILABLE
from sedma.store.subscriber import Subscriber


async def test_two_reconnects_at_once_count_as_a_broken_link(store, monkeypatch):
    async def collide(*_, **__):
        raise RuntimeError("read() called while another coroutine is already waiting")

    monkeypatch.setattr(PubSub, "get_message", collide)
    link = Subscriber(store.topology, store.topology.primary_of(b"news"), print)
    with pytest.raises(UNAVAILABLE):
        await link.follow()

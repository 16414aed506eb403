import pytest
import redis
from redis.asyncio.client import PubSub

from sedma.runtime.timings import Timings
from sedma.store.client import connect
from sedma.store.connections.subscriber import Subscriber
from sedma.store.worker import Worker
from tests.support.sockets import eventually


async def test_a_listener_is_told_to_read_once_subscribed_and_then_hears_messages(
    make_worker, store
):
    heard = []
    make_worker().pubsub.subscribe("news", heard.append)
    await eventually(lambda: heard)
    await store.redis.publish("news", "first")
    await eventually(lambda: heard == [None, b"first"])


async def test_a_channel_with_no_listener_is_unsubscribed(make_worker, store):
    worker, heard = make_worker(), []
    worker.pubsub.subscribe("news", heard.append)
    await eventually(lambda: heard)
    worker.pubsub.unsubscribe("news", heard.append)

    async def nobody_listens():
        return await store.redis.publish("news", "late") == 0

    await eventually(nobody_listens)
    assert heard == [None]


async def test_after_a_broken_connection_listeners_are_told_to_read_again(redis_server):
    store = await connect(redis_server.url)
    worker, heard = Worker(store, Timings(pubsub_ping_seconds=0.05)), []
    worker.pubsub.subscribe("news", heard.append)
    await eventually(lambda: heard)
    redis_server.kill()
    redis_server.start()
    await eventually(lambda: heard == [None, None])
    await store.redis.publish("news", "back")
    await eventually(lambda: heard[-1] == b"back")
    await worker.close()
    await store.close()


@pytest.mark.parametrize(
    "error",
    [
        RuntimeError("read() called while another coroutine is already waiting"),
        redis.ResponseError("unknown subcommand 'MAINT_NOTIFICATIONS'. Try CLIENT HELP."),
    ],
)
async def test_two_reconnects_at_once_count_as_a_broken_connection(store, monkeypatch, error):
    async def collide(*_, **__):
        raise error

    monkeypatch.setattr(PubSub, "parse_response", collide)
    subscriber = Subscriber(store.topology, store.topology.primary_of(b"news"), Timings(), print)
    with pytest.raises(redis.ConnectionError):
        await subscriber.run()

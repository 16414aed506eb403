import pytest

from sedma.demo.server import running
from sedma.runtime.settings import Settings
from tests.support.sockets import Client


@pytest.fixture
async def demo(redis_url, timings):
    async with running(Settings(port=0, pace=0), redis_url, timings) as demo:
        yield demo


@pytest.fixture
def open_app(demo, http):
    """A made-up person's socket, or with no person a guest's."""

    async def open_(user=None, **fields):
        client = await Client.connect(http, demo.url)
        return await client.hello(user.launch_data() if user else "", **fields)

    return open_


@pytest.fixture
async def ask_chat(demo, http):
    """Sends a request as the chat page does."""
    async with http.ws_connect(f"{demo.url}/chat/ws") as chat:

        async def ask(kind, user, **fields):
            await chat.send_json({"type": kind, "id": 1, "person": user.id, **fields})
            while (answer := await chat.receive_json()).get("id") != 1:
                pass
            assert answer["type"] != "error", answer

        yield ask

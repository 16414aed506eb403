"""A client of the socket protocol, as an outside program would write it."""

import asyncio
import json

import aiohttp

PATIENCE = 30


async def eventually(condition):
    """Wait until `condition()`, which may be async, gives something true, and return that."""
    async with asyncio.timeout(PATIENCE) as patience:
        while not patience.expired():  # redis-py can swallow the cancellation.
            value = condition()
            if value := await value if asyncio.iscoroutine(value) else value:
                return value
            await asyncio.sleep(0.02)
    raise TimeoutError


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.frames = []  # everything received, as text
        self.view = None  # the latest table
        self.welcome = None

    @classmethod
    async def connect(cls, http, url, **options):
        return cls(await http.ws_connect(f"{url}/ws", **options))

    async def hello(self, init_data="", **fields):
        self.welcome = await self.ask("hello", protocol=1, init_data=init_data, **fields)
        return self

    async def send(self, kind, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def receive(self):
        """The next message, or {"type": "closed", "code": …}."""
        frame = await self.socket.receive(PATIENCE)
        if frame.type is aiohttp.WSMsgType.CLOSE:
            # Not `close_code`, which becomes 1006 if our own goodbye finds the server gone.
            return {"type": "closed", "code": frame.data}
        if frame.type is not aiohttp.WSMsgType.TEXT:
            return {"type": "closed", "code": self.socket.close_code}
        self.frames.append(frame.data)
        message = json.loads(frame.data)
        if message["type"] == "table":
            self.view = message
        return message

    async def until(self, kind, where=lambda _: True):
        while (message := await self.receive())["type"] != kind or not where(message):
            assert message["type"] != "closed", f"closed while waiting for {kind}: {message}"
        return message

    async def sees(self, condition):
        """The latest view, once it meets the condition."""
        if self.view and condition(self.view):
            return self.view
        return await self.until("table", condition)

    async def ask(self, kind, **fields):
        """Send, and give the next message that is no mere notice."""
        await self.send(kind, **fields)
        while (message := await self.receive())["type"] == "presence":
            pass
        return message

    async def refusal(self, kind, **fields):
        await self.send(kind, **fields)
        return (await self.until("error"))["reason"]

    async def move(self, move=None):
        view = self.view
        move = move or view["legal"][0]
        await self.send("move", table=view["table"], version=view["version"], move=move)

    async def play_on(self, until=lambda view: False):
        """Make the first legal move on each turn, and leave forced passes to the server."""
        answered = None
        while self.view["phase"] != "finished" and not until(self.view):
            if has_choice(self.view) and self.view["version"] != answered:
                answered = self.view["version"]
                await self.move()
            await self.until("table")
        return self.view

    async def close(self):
        await self.socket.close()


def has_choice(view):
    return view["legal"] not in ([], ["pass"])


async def seat_all(clients, **setup):
    """The first client opens a table and the others join. Gives the code once all see it start."""
    setup = {"players": len(clients), "rules": {"target": 1}} | setup
    code = (await clients[0].ask("create", **setup))["table"]
    for client in clients[1:]:
        assert (await client.ask("join", table=code))["type"] == "table"
    for client in clients:
        await client.sees(lambda view: view["table"] == code and view["phase"] == "playing")
    return code


def on_turn(clients):
    """The client on turn, then the others."""
    return sorted(clients, key=lambda client: not client.view["legal"])


async def play_a_card_each(clients):
    """After this, a quick match can no longer be cancelled."""

    async def first_card(client):
        await client.sees(lambda view: view["legal"])
        await client.move()
        await client.sees(lambda view: not view.get("cancellable"))

    await asyncio.gather(*map(first_card, clients))

"""Players who speak only the socket protocol, and note all that they see and send.

Like the Mini App, they ask for a view again only after a refusal or a reconnect. So a view that a
worker fails to send leaves its table stuck.
"""

import asyncio
import time
from contextlib import suppress
from itertools import cycle
from random import Random

import aiohttp
import msgspec

from sedma.web.socket.signin import guest
from tests.faults.evidence import position

_CLOCK = 2
_DOZING = 0.004  # the share of turns on a clock that a player lets run out
_STUTTERING = 0.01  # the share of moves that are sent twice
_RETRY_SECONDS = 0.4


class Crowd:
    def __init__(self, stage, evidence, seed):
        self.stage = stage
        self.evidence = evidence
        self.rng = Random(seed)
        # In turn, so that even the shortest run meets each. Its first friends are three.
        self._turns = cycle(["always", "answered", "final"])
        self._threes = cycle(["alone", "red_king"])
        self.players = []
        self.finished = {}  # by code: how many moves its record has
        self.closing = False  # finish what is open, and start nothing
        self.failing_over = False
        self.last_view = time.time()

    def gather(self, parties, target):
        """Parties of every size in turn. Every fourth queues, and the others meet as friends."""
        for number in range(parties):
            size, kind = 2 + number % 3, number % 4
            # Those on one worker keep playing while another is paused.
            home = self.rng.randrange(100) if number % 5 < 3 else None
            if kind == 0:
                wish = {"type": "queue", "players": size, "people_only": number % 8 == 0}
                for _ in range(size):
                    self.add(Player, home).wish = wish
                continue
            levels = ["hard"] if number == 15 else ["easy", "normal"]
            seats = self.rng.randrange(1, size) if kind == 3 else 0
            host = self.add(Player, home)
            host.friends = [self.add(Player, home) for _ in range(size - seats - 1)]
            host.wish = {
                "type": "create",
                "players": size,
                "rules": {"target": target, **self.house_rules()},
                "clock": _CLOCK if kind == 2 else None,
                "computers": self.rng.choices(levels, k=seats),
            }

    def house_rules(self):
        burning = self.rng.choice(["ends", "bonus", "off"])
        return {"turn": next(self._turns), "three": next(self._threes), "burning": burning}

    def add(self, kind, home=None):
        self.players.append(kind(self, len(self.players) + 1, home))
        return self.players[-1]


class Player:
    def __init__(self, crowd, number, home):
        self.wish = None  # what they send when they have no table
        self.friends = []
        self.tables = {}  # the open ones, by code: the version last answered
        self.link = None  # the transport, once welcomed
        self.worker = None
        self.queued = False
        self._crowd = crowd
        self._rng = Random(crowd.rng.random())
        self._home = home
        self._chat = None  # with the bot
        self._hello = {"type": "hello", "protocol": 1, "init_data": "", "salts": number % 3 > 0}
        if api := crowd.stage.bot_api:
            user = api.user(number, language="en")
            self.id, self._chat = str(number), user.chat
            self._chat.refusal = None
            self._hello["init_data"] = user.launch_data()
        else:
            self._hello["guest"] = f"the secret of guest {number}"
            self.id = guest(self._hello["guest"], "").id
        self._frames = crowd.evidence.frames[self.id] = []
        self._socket = self._retry = None
        self._salted = set()  # commitments
        # Ends seen in a failover. No welcome lists one that it took back, so these stay on screen.
        self._on_screen = set()

    @property
    def settled(self):
        return self.link and not self.tables and not self.queued

    @property
    def standing_calls(self):
        return [(self.id, code, message.date) for code, message in self.call_messages()]

    def call_messages(self):
        """The bot's messages, which are all calls, each with the code that it opens."""
        return [
            (message.buttons[0]["web_app"]["url"].rpartition("=")[2], message)
            for message in (self._chat.messages if self._chat else ())
            if message.buttons
        ]

    async def play(self):
        while True:
            with suppress(aiohttp.ClientError, OSError):
                await self._visit()
            await asyncio.sleep(self._rng.uniform(0.1, _RETRY_SECONDS))

    async def invite(self, code):
        if code not in self.tables:
            self.tables[code] = None
            if self.link:
                await self._send({"type": "join", "table": code})

    async def stop_queueing(self):
        if self.link and self.queued:
            await self._send({"type": "unqueue"})

    async def _visit(self):
        stage = self._crowd.stage
        workers = stage.offered_workers()
        self.worker = workers[(self._home or self._rng.randrange(100)) % len(workers)]
        async with asyncio.timeout(5):
            self._socket = socket = await stage.http.ws_connect(f"{self.worker.url}/ws")
        link = socket._conn and socket._conn.transport
        try:
            await self._send(self._hello)
            async for frame in socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    self._frames.append((time.time(), frame.data))
                    message = msgspec.json.decode(frame.data)
                    if message["type"] == "welcome":
                        self.link = link
                    await self._hear(message)
        finally:
            self.link, self.queued = None, False
            if self._retry:
                self._retry.cancel()
                self._retry = None
            if link:
                link.abort()

    async def _hear(self, message):
        match message["type"]:
            case "table":
                await self._see(message)
            case "welcome":
                self.tables |= dict.fromkeys([*message["tables"], *self._on_screen])
                self._on_screen.clear()
                await self._resume()
            case "queued":
                self.queued = True
                if self._crowd.closing:
                    await self.stop_queueing()
            case "unqueued":
                self.queued = False
                self._resume_soon()
            case "left":  # A failover has lost their taking of the seat.
                self._resume_soon()
            case "matched":
                self.queued = False
                self.tables.setdefault(message["table"])
            case "error" if message["reason"] != "stale_version":
                if message["reason"] in ("no_such_table", "table_full", "table_closed"):
                    self.tables.pop(message.get("table"), None)
                self._resume_soon()

    async def _see(self, view):
        code, crowd = view["table"], self._crowd
        crowd.last_view = time.time()
        if view["phase"] == "finished":
            deals = view["record"]["deals"] if view["record"] else []
            crowd.finished[code] = sum(len(deal["moves"]) for deal in deals)
            if crowd.failing_over:
                self._on_screen.add(code)
            if self.tables.pop(code, "gone") != "gone" and not self.tables:
                await self._begin()
            return
        await self._salt(view)
        answered, self.tables[code] = self.tables.get(code), view["version"]
        if answered == view["version"]:
            return
        if view["phase"] == "waiting":
            for friend in self.friends:
                await friend.invite(code)
        elif view["legal"] not in ([], ["pass"]):
            await self._move(view)

    async def _salt(self, view):
        commitment = view.get("commitment")
        if self._hello["salts"] and commitment not in self._salted:
            self._salted.add(commitment)
            salt = {"commitment": commitment, "salt": self._rng.randbytes(16).hex()}
            await self._send({"type": "salt", "table": view["table"], **salt})

    async def _move(self, view):
        if view["clock"] == _CLOCK and self._rng.random() < _DOZING:
            return
        code, move = view["table"], self._rng.choice(view["legal"])
        self._crowd.evidence.sent.add((code, view["seat"], position(view["deal"]), move))
        for _ in range(1 + (self._rng.random() < _STUTTERING)):
            await self._send(
                {"type": "move", "table": code, "version": view["version"], "move": move}
            )

    def _resume_soon(self):
        async def later():
            await asyncio.sleep(_RETRY_SECONDS)
            self._retry = None
            await self._resume()

        self._retry = self._retry or asyncio.create_task(later())

    async def _resume(self):
        self.tables = dict.fromkeys(self.tables)
        for code in tuple(self.tables):
            await self._send({"type": "join", "table": code})
        if not self.tables:
            await self._begin()

    async def _begin(self):
        if self.wish and not self._crowd.closing:
            await self._send(self.wish)

    async def _send(self, message):
        with suppress(aiohttp.ClientError, OSError):  # The reading side will notice.
            await self._socket.send_frame(msgspec.json.encode(message), aiohttp.WSMsgType.TEXT)

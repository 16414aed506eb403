"""A table as its clients see it, in each server's protocol."""

import json
from itertools import count
from random import Random

import aiohttp
import msgspec

from benchmarks.speed.load import Ports, Table
from benchmarks.speed.wire import BINARY, Wire

_rng = Random(1)
_numbers = count()


class _Between(msgspec.Struct, gc=False):
    ready: tuple[int, ...]


class _Deal(msgspec.Struct, gc=False):
    number: int


class _View(msgspec.Struct, gc=False):
    """The few fields that the load needs, of any message. The decoder skips the rest."""

    type: str = "table"
    table: str = ""
    version: int = 0
    phase: str = ""
    legal: tuple[str, ...] = ()
    score: tuple[int, ...] = ()
    deal: _Deal | None = None
    between: _Between | None = None
    commitment: str = ""
    accepted: bool = False


_from_json = msgspec.json.Decoder(_View).decode
_from_msgpack = msgspec.msgpack.Decoder(_View).decode


async def guest(port: int) -> Wire:
    wire = await Wire.open(port, "/ws")
    wire.send(b'{"type":"hello","protocol":1,"init_data":"","salts":true,"pace":"usual"}')
    await wire.receive(b'"welcome"')
    return wire


class SedmaTable(Table):
    """Two copies of the app: they number their requests, salt each deal and tap for the next.

    They salt and tap only when a view invites it, so older releases and the floor are played too.
    """

    best_score = 0

    async def sit(self, ports: Ports) -> None:
        host, friend = self.wires = [await guest(port) for port in ports]
        self._ids = count(1)
        self._salted, self._tapped, self._deal = ["", ""], [-1, -1], 0
        self._saw_the_end: set[int] = set()
        host.send(b'{"type":"create","players":2,"clock":600,"rules":{"target":21}}')
        waiting = await host.receive(b'"waiting"')
        self._code = _from_json(waiting).table.encode()
        self.read(0, waiting)
        friend.send(self._request(b'"type":"join"'))
        self.read(1, await friend.receive(self._code))

    def read(self, seat: int, message: bytes) -> None:
        view = _from_json(message)
        if view.type == "table":
            self._see(seat, view, len(message))
        elif view.type == "salted":
            self.load.open_requests -= 1
            self.load.tally.salts += view.accepted
        elif view.type == "error":
            self.load.refusals.append(message)
        # People do not tap at the same instant, so the second waits for the first.
        if view.between and len(view.between.ready) == seat and self._tapped[seat] < self._deal:
            self._tapped[seat] = self._deal
            self.load.tally.taps += 1
            self.wires[seat].send(self._request(b'"type":"ready","deal":%d' % self._deal))

    def _see(self, seat: int, view: _View, size: int) -> None:
        self.best_score = max(view.score, default=0)
        if view.between and view.deal:
            self._deal = max(self._deal, view.deal.number)
        if view.commitment and view.commitment != self._salted[seat]:
            self._salted[seat] = view.commitment
            self.load.open_requests += 1
            salt = view.commitment.encode(), _rng.getrandbits(128)
            fields = b'"type":"salt","commitment":"%b","salt":"%032x"' % salt
            self.wires[seat].send(self._request(fields))
        move = None
        # A forced pass is left to the server.
        if view.legal and view.legal != ("pass",):
            choice = view.version, _rng.choice(view.legal).encode()
            move = self._request(b'"type":"move","version":%d,"move":"%b"' % choice)
        self.saw(seat, view.version, move, size)
        if view.phase == "finished" and seat not in self._saw_the_end:
            self._saw_the_end.add(seat)
            if len(self._saw_the_end) == 2:
                self.load.finished.append(self)

    def _request(self, fields: bytes) -> bytes:
        return b'{%b,"table":"%b","id":%d}' % (fields, self._code, next(self._ids))


class _State(msgspec.Struct, gc=False):
    version: int = msgspec.field(name="_stateID")


class BoardgameTable(Table):
    """Socket.IO over a WebSocket, with the events that boardgame.io's own client sends."""

    _UPDATE = b'42/toy,["update"'
    _MOVE = (
        b'42/toy,["update",{"type":"MAKE_MOVE","payload":'
        b'{"type":"play","args":["7h"],"playerID":"%d"}},%d,"%b","%d"]'
    )
    _decode = msgspec.json.Decoder(tuple[str, str, _State, msgspec.Raw]).decode

    async def sit(self, ports: Ports) -> None:
        self._match = b"match%d" % next(_numbers)
        for seat, port in enumerate(ports):
            wire = await Wire.open(port, "/socket.io/?EIO=4&transport=websocket")
            self.wires.append(wire)
            await wire.receive(b'"sid"')
            wire.send(b"40/toy,")
            await wire.receive(b"40/toy,")
            wire.send(b'42/toy,["sync","%b","%d",null,2]' % (self._match, seat))
            await wire.receive(b'"matchData"')
            self._saw(seat, 0, 0)

    def read(self, seat: int, message: bytes) -> None:
        if message.startswith(self._UPDATE):
            self._saw(seat, self._decode(message[len(b"42/toy,") :])[2].version, len(message))
        elif message == b"2":  # Engine.IO's ping
            self.wires[seat].send(b"3")

    def _saw(self, seat: int, version: int, size: int) -> None:
        move = self._MOVE % (seat, version, self._match, seat) if version % 2 == seat else None
        self.saw(seat, version, move, size)


class ColyseusTable(Table):
    """A seat is reserved over HTTP. A message is a code, then its name and body in MessagePack."""

    opcode = BINARY
    _JOIN_ROOM = b"\x0a"
    _VIEW = b"\x0d\xa4view"
    _MOVE = b"\x0d\xa4move"

    async def sit(self, ports: Ports) -> None:
        path, port = "create/toy", ports[0]
        async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
            for _ in range(2):
                async with http.post(f"/matchmake/{path}", json={}) as response:
                    seat = json.loads(await response.read())
                path = f"joinById/{seat['roomId']}"
                address = "/{processId}/{roomId}?sessionId={sessionId}".format_map(seat)
                self.wires.append(wire := await Wire.open(port, address))
                await wire.receive(self._JOIN_ROOM)
                wire.send(self._JOIN_ROOM, BINARY)
        for number, wire in enumerate(self.wires):
            self.read(number, await wire.receive(self._VIEW))

    def read(self, seat: int, message: bytes) -> None:
        if message.startswith(self._VIEW):
            view, move = _from_msgpack(message[len(self._VIEW) :]), None
            if view.legal:
                body = {"version": view.version, "move": view.legal[0]}
                move = self._MOVE + msgspec.msgpack.encode(body)
            self.saw(seat, view.version, move, len(message))

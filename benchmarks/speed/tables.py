"""A table as its clients see it, in each server's protocol."""

import json
from itertools import count
from random import Random

import aiohttp
import msgspec

from benchmarks.speed.load import Table
from benchmarks.speed.wire import BINARY, Wire

_rng = Random(1)
_numbers = count()


class _View(msgspec.Struct, gc=False):
    """The few fields that the load needs. The decoder skips the rest."""

    type: str = "table"
    table: str = ""
    version: int = 0
    legal: tuple[str, ...] = ()
    score: tuple[int, ...] = ()


_from_json = msgspec.json.Decoder(_View).decode
_from_msgpack = msgspec.msgpack.Decoder(_View).decode


async def guest(port: int) -> Wire:
    wire = await Wire.open(port, "/ws")
    wire.send(b'{"type":"hello","protocol":1,"init_data":""}')
    await wire.receive(b'"welcome"')
    return wire


class SedmaTable(Table):
    """The floor speaks this protocol too."""

    best_score = 0

    async def sit(self, port: int) -> None:
        host, friend = self.wires = [await guest(port), await guest(port)]
        host.send(b'{"type":"create","players":2,"clock":600,"rules":{"target":21}}')
        code = _from_json(await host.receive(b'"waiting"')).table.encode()
        friend.send(b'{"type":"join","table":"%b"}' % code)
        self._move = b'{"type":"move","table":"%b","version":%%d,"move":"%%b"}' % code
        for seat, wire in enumerate(self.wires):
            self.read(seat, await wire.receive(b'"playing"'))

    def read(self, seat: int, message: bytes) -> None:
        view = _from_json(message)
        if view.type == "table":
            self.best_score = max(view.score)
            move = None
            # A forced pass is left to the server.
            if view.legal and view.legal != ("pass",):
                move = self._move % (view.version, _rng.choice(view.legal).encode())
            self.saw(seat, view.version, move, len(message))
        elif view.type == "error":
            self.load.refusals.append(message)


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

    async def sit(self, port: int) -> None:
        self._match = b"match%d" % next(_numbers)
        for seat in range(2):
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

    async def sit(self, port: int) -> None:
        path = "create/toy"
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

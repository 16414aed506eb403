"""What a client may send."""

import re
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from sedma.protocol.refusal import RefusedError
from sedma.tables.rules import commands
from sedma.tables.rules.reactions import Reaction
from sedma.tables.table import Setup
from sedma.web.handlers import coach, daily
from sedma_engine import Level, Rules

FRAME_BYTES = 16 * 1024
_DEPTH = 8
_DETAIL_LENGTH = 200
# The closing quote is optional so that an unfinished string is scanned only once.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*"?|[\[\]{}]', re.DOTALL)

_Move = Annotated[str, Meta(max_length=64)]
_Players = Literal[2, 3, 4]
_Clock = Annotated[float, Meta(ge=0.05, le=86400)]
_Commitment = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
_Salt = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]


class _Rules(Struct, forbid_unknown_fields=True):
    """A mistyped house rule is refused, not played as the default."""

    target: Annotated[int, Meta(ge=1, le=21)] = 10
    turn: Literal["answered", "final"] = "answered"
    burning: Literal["ends", "bonus", "off"] = "ends"


class _Request(Struct, tag=str.lower):
    pass


class Hello(_Request):
    protocol: Literal[1]
    init_data: str | None = None
    guest: Annotated[str, Meta(min_length=16, max_length=128)] | None = None
    language: Literal["cs", "sk", "en"] | None = None
    salts: bool = False


class Create(_Request):
    players: _Players
    rules: _Rules | None = None
    clock: _Clock | None = None
    computers: Annotated[list[Level], Meta(max_length=3)] | None = None

    def setup(self) -> Setup:
        return _setup(self)


class Queue(_Request):
    players: _Players
    people_only: bool = False


class Unqueue(_Request):
    pass


class List(_Request):
    pass


class Profile(_Request):
    listed: bool | None = None


class Leaderboard(_Request):
    pass


class Forget(_Request):
    pass


class Ping(_Request):
    pass


class Lesson(_Request):
    moves: Annotated[tuple[_Move, ...], Meta(max_length=32)] = ()


class AboutTable(_Request):
    table: Annotated[str, Meta(max_length=64)]


class Join(AboutTable):
    pass


class Move(AboutTable):
    version: int
    move: _Move


class Salt(AboutTable):
    commitment: _Commitment
    salt: _Salt


class Proof(AboutTable):
    deal: Annotated[int, Meta(ge=0)]


class Unwatch(AboutTable):
    pass


class Leave(AboutTable):
    pass


class Rematch(AboutTable):
    pass


class React(AboutTable):
    reaction: Reaction


class Share(AboutTable):
    pass


class Order(AboutTable):
    """A request that is a table's command and nothing more."""

    def command(self, player_id: str) -> commands.Command:
        raise NotImplementedError


class Resign(Order):
    def command(self, player_id: str) -> commands.Command:
        return commands.Resign(player_id)


class Replace(Order):
    seat: int

    def command(self, player_id: str) -> commands.Command:
        return commands.Replace(player_id, self.seat)


class Configure(Order):
    players: _Players
    rules: _Rules | None = None
    clock: _Clock | None = None

    def command(self, player_id: str) -> commands.Command:
        return commands.Configure(player_id, _setup(self))


class Swap(Order):
    seats: tuple[int, int]

    def command(self, player_id: str) -> commands.Command:
        return commands.Swap(player_id, self.seats)


class Free(Order):
    seat: int

    def command(self, player_id: str) -> commands.Command:
        return commands.Free(player_id, self.seat)


class Fill(Order):
    level: Level = "normal"
    seat: int | None = None

    def command(self, player_id: str) -> commands.Command:
        return commands.Fill(player_id, self.level, self.seat)


def _setup(request: Create | Configure) -> Setup:
    rules = request.rules or _Rules()
    return Setup(request.players, Rules(rules.target, rules.turn, rules.burning), request.clock)


_OfUser = Hello | Create | Queue | Unqueue | List | Profile | Leaderboard | Forget | Ping | Lesson
_OfSeat = Join | Move | Unwatch | Leave | Rematch | React | Share | Resign | Replace | Salt | Proof
_OfHost = Configure | Swap | Free | Fill
Request = _OfUser | _OfSeat | _OfHost | coach.Requests | daily.Requests

_decoder: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


def read_request(frame: object) -> Request:
    if not isinstance(frame, str):
        raise RefusedError("bad_message", "send text frames")
    if _too_deep(frame):
        raise RefusedError("bad_message", f"nested deeper than {_DEPTH}")
    try:
        return _decoder.decode(frame)
    except (msgspec.DecodeError, ValueError) as error:
        raise RefusedError("bad_message", str(error)[:_DETAIL_LENGTH]) from None


def _too_deep(frame: str) -> bool:
    if frame.count("{") + frame.count("[") <= _DEPTH:
        return False
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(frame):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > _DEPTH:
            return True
    return False

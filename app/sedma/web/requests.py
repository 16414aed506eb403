"""What a client may send."""

import re
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from sedma.tables.refusal import RefusedError
from sedma.tables.table import Setup
from sedma_engine.players import Level
from sedma_engine.rules import Rules

FRAME_BYTES = 16 * 1024
_DEPTH = 8
_DETAIL_LENGTH = 200
# The closing quote is optional so that an unfinished string is scanned only once.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*"?|[\[\]{}]', re.DOTALL)

_Code = Annotated[str, Meta(max_length=64)]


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


class Create(_Request):
    players: Literal[2, 3, 4]
    rules: _Rules | None = None
    clock: Annotated[float, Meta(ge=0.05, le=86400)] | None = None
    computers: Annotated[list[Level], Meta(max_length=3)] | None = None

    def setup(self) -> Setup:
        rules = self.rules or _Rules()
        return Setup(self.players, Rules(rules.target, rules.turn, rules.burning), self.clock)


class AboutTable(_Request):
    table: _Code


class Join(AboutTable):
    pass


class Move(AboutTable):
    version: int
    move: Annotated[str, Meta(max_length=64)]


class Unwatch(AboutTable):
    pass


class Leave(AboutTable):
    pass


class List(_Request):
    pass


class Ping(_Request):
    pass


Request = Hello | Create | Join | Move | Unwatch | Leave | List | Ping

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

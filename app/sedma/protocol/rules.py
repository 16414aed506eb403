"""The house rules, as they are asked for and as they are shown."""

from functools import cache
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

import sedma_engine

_Turn = Literal["answered", "final", "always"]
_Burning = Literal["ends", "bonus", "off"]
_Three = Literal["red_king", "alone"]
_Length = Annotated[int, Meta(ge=1, le=21)]


class WantedRules(Struct, forbid_unknown_fields=True):
    """A mistyped house rule is refused, not played as the default."""

    target: _Length = 10
    turn: _Turn = "answered"
    burning: _Burning = "ends"
    deals: _Length | None = None
    three: _Three = "red_king"

    def for_engine(self) -> sedma_engine.Rules:
        return sedma_engine.Rules(self.target, self.turn, self.burning, self.deals, self.three)


class Rules(Struct, frozen=True):
    """With `deals` the match lasts that many deals, and `target` is ignored.

    `three` is left out for `red_king`. Tables of two and four ignore it.
    """

    target: int
    turn: _Turn
    burning: _Burning
    deals: int | UnsetType = UNSET
    three: _Three | UnsetType = UNSET

    @staticmethod
    @cache
    def of(rules: sedma_engine.Rules) -> "Rules":
        return Rules(**rules.to_json())

    def for_engine(self) -> sedma_engine.Rules:
        three = self.three or "red_king"
        return sedma_engine.Rules(self.target, self.turn, self.burning, self.deals or None, three)

"""The house rules, as they are asked for and as they are shown."""

from functools import cache
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

import sedma_engine

_Turn = Literal["answered", "final"]
_Burning = Literal["ends", "bonus", "off"]
_Length = Annotated[int, Meta(ge=1, le=21)]


class WantedRules(Struct, forbid_unknown_fields=True):
    """A mistyped house rule is refused, not played as the default."""

    target: _Length = 10
    turn: _Turn = "answered"
    burning: _Burning = "ends"
    deals: _Length | None = None

    def for_engine(self) -> sedma_engine.Rules:
        return sedma_engine.Rules(self.target, self.turn, self.burning, self.deals)


class Rules(Struct, frozen=True):
    """With `deals` the match lasts that many deals, and `target` is ignored."""

    target: int
    turn: _Turn
    burning: _Burning
    deals: int | UnsetType = UNSET

    @staticmethod
    @cache
    def of(rules: sedma_engine.Rules) -> "Rules":
        return Rules(rules.target, rules.turn, rules.burning, rules.deals or UNSET)

    def for_engine(self) -> sedma_engine.Rules:
        return sedma_engine.Rules(self.target, self.turn, self.burning, self.deals or None)

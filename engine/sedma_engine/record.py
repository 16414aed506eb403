"""A match written down as its decks and moves, from which all else follows."""

from dataclasses import asdict, dataclass
from typing import Any, Final

from .cards import Card, Move
from .deal import IllegalMoveError
from .fairness import Proof
from .match import Match
from .rules import Rules

FORMAT: Final = "sedma-record/1"


class RecordError(ValueError):
    """A record that cannot be read or played. The message says where and why."""

    def __init__(self, cause: str, deal: int | None = None, move: int | None = None) -> None:
        # The attributes are indexes; the message counts from 1, as people do.
        steps = (("deal", deal), ("move", move))
        place = ", ".join(f"{name} {index + 1}" for name, index in steps if index is not None)
        super().__init__(f"{place}: {cause}" if place else cause)
        self.cause = cause
        self.deal = deal
        self.move = move


@dataclass(frozen=True, slots=True)
class DealRecord:
    deck: tuple[Card, ...]
    """The whole deck from the top, before dealing."""
    moves: tuple[Move, ...]
    proof: Proof | None = None

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {"deck": list(self.deck), "moves": list(self.moves)}
        if self.proof:
            data["proof"] = asdict(self.proof) | {"salts": list(self.proof.salts)}
        return data


@dataclass(frozen=True, slots=True)
class Record:
    players: int
    leader: int
    """The seat that leads the first deal."""
    rules: Rules
    deals: tuple[DealRecord, ...]

    def to_json(self) -> dict[str, Any]:
        """The record as plain data, ready for ``json.dumps``."""
        return {
            "format": FORMAT,
            "players": self.players,
            "leader": self.leader,
            "rules": self.rules.to_json(),
            "deals": [deal.to_json() for deal in self.deals],
        }

    def replay(self) -> tuple[Match, ...]:
        """The match as it stood after the last move of each deal, or RecordError."""
        if not self.deals:
            raise RecordError("the record has no deals")
        stages: list[Match] = []
        for number, deal in enumerate(self.deals):
            try:
                if stages:
                    match = stages[-1].next_deal(deal.deck)
                else:
                    match = Match.start(self.players, self.rules, self.leader, deal.deck)
            except ValueError as error:
                raise RecordError(str(error), number) from error
            for index, move in enumerate(deal.moves):
                try:
                    match = match.play(move)
                except IllegalMoveError as error:
                    raise RecordError(f"cannot play {move}: {error}", number, index) from error
            stages.append(match)
        return tuple(stages)

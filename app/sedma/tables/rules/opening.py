"""The one way in which a table of any kind begins."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from sedma.protocol.refusal import RefusedError
from sedma.protocol.views import Kind
from sedma.tables.game import Game
from sedma.tables.policy import POLICIES
from sedma.tables.rules.seating import seats_changed
from sedma.tables.rules.timing import Moment, begin_turn
from sedma.tables.table import Player, Seat, Setup, Table
from sedma_engine import Level, Match


class Opening(Struct, frozen=True):
    kind: Kind
    setup: Setup
    seats: Sequence[Player | Level | None]
    host: Player | None = None
    match: Match | None = None  # in its first deal, when the cards are given and not shuffled
    secret_until: int = 0

    @classmethod
    def friends(cls, host: Player, setup: Setup, computers: Sequence[Level] = ()) -> Self:
        """The computers take the last seats."""
        if (free := setup.players - 1 - len(computers)) < 0:
            raise RefusedError("bad_message", "the computers must leave a seat for you")
        return cls("friends", setup, [host, *[None] * free, *computers], host)

    @classmethod
    def staged(
        cls, kind: Kind, player: Player, match: Match, seat: int, secret_until: int = 0
    ) -> Self:
        """The player takes `seat` at these cards, and `hard` every other."""
        seats: list[Player | Level] = ["hard"] * match.players
        seats[seat] = player
        return cls(kind, Setup(match.players, match.rules), seats, player, match, secret_until)

    @property
    def people(self) -> list[Player]:
        return [each for each in self.seats if isinstance(each, Player)]


def open_table(code: str, opening: Opening, moment: Moment, worker: str | None = None) -> Table:
    """`worker` holds the socket of the host, if they watch from the start."""
    seats = tuple(
        Seat(each, workers=(worker,) if worker and each == opening.host else ())
        if isinstance(each, Player)
        else each and Seat(computer=each)
        for each in opening.seats
    )
    table = Table(
        code,
        opening.setup,
        seats,
        opening.host.id if opening.host else None,
        moment.now,
        kind=opening.kind,
        rated=POLICIES[opening.kind].rated and len(opening.people) == len(seats),
        secret_until=opening.secret_until,
    )
    if match := opening.match:
        return begin_turn(replace(table, game=Game(match, match.deal.leader)), moment)
    return seats_changed(table, moment)

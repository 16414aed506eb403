"""The one way in which a table of any kind begins."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from sedma.protocol.refusal import RefusedError
from sedma.protocol.views import EveningRound, Kind
from sedma.tables.game import Game
from sedma.tables.policy import POLICIES
from sedma.tables.rules import keeping
from sedma.tables.rules.seating import seats_changed
from sedma.tables.rules.timing import Moment, begin_turn
from sedma.tables.steps import Rung
from sedma.tables.table import Player, Seat, Setup, Table
from sedma_engine import Level, Match
from sedma_engine.players import Effort


class Guest(Struct, frozen=True):
    """Someone for whom a seat is kept."""

    player: Player
    muted: bool = False  # they have blocked the asker


class Opening(Struct, frozen=True):
    kind: Kind
    setup: Setup
    seats: Sequence[Player | Guest | Level | None]
    host: Player | None = None
    match: Match | None = None  # in its first deal, when the cards are given and not shuffled
    secret_until: int = 0
    rematch_of: str | None = None
    rated: bool | None = None  # None leaves it to the kind
    evening: EveningRound | None = None
    rung: Rung | None = None
    no_spectators: bool = False
    host_starts: bool = False
    numbers: Sequence[int] = ()  # by seat: see `Seat.number`
    effort: Effort = "solver"

    @classmethod
    def friends(cls, host: Player, setup: Setup, computers: Sequence[Level] = ()) -> Self:
        """The computers take the last seats."""
        if (free := setup.players - 1 - len(computers)) < 0:
            raise RefusedError("bad_message", "the computers must leave a seat for you")
        return cls("friends", setup, [host, *[None] * free, *computers], host)

    @classmethod
    def challenge(cls, host: Player, setup: Setup, guests: Sequence[Guest]) -> Self:
        if len({host.id, *(guest.player.id for guest in guests)}) <= len(guests):
            raise RefusedError("not_allowed", "nobody can have two seats")
        if (free := setup.players - 1 - len(guests)) < 0:
            raise RefusedError("not_allowed", "the table is too small for so many people")
        return cls("friends", setup, [host, *guests, *[None] * free], host)

    @classmethod
    def rematch(cls, old: Table, asker: Player, muted: Collection[str] = ()) -> Self:
        """Everyone has the seat that they had. That of a forgotten player is free."""

        def again(seat: Seat | None) -> Player | Guest | Level | None:
            if seat is None or seat.player is None:
                return seat.computer if seat else None
            return (
                asker if seat.player.id == asker.id else Guest(seat.player, seat.player.id in muted)
            )

        seats = [again(seat) for seat in old.seats]
        opening = cls("friends", old.setup, seats, asker, rematch_of=old.code, rated=old.rated)
        return replace(opening, no_spectators=old.no_spectators)

    @classmethod
    def ladder(cls, player: Player, setup: Setup, rung: Rung) -> Self:
        computers = [rung.mix.stronger] * (setup.players - 1)
        return cls("ladder", setup, [player, *computers], player, rung=rung)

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

    @property
    def guests(self) -> list[Player]:
        return [each.player for each in self.seats if isinstance(each, Guest)]

    @property
    def everyone(self) -> list[Player]:
        """By seat, the people and the guests."""
        seated = (each.player if isinstance(each, Guest) else each for each in self.seats)
        return [each for each in seated if isinstance(each, Player)]

    @property
    def is_rated(self) -> bool:
        wanted = POLICIES[self.kind].rated if self.rated is None else self.rated
        return wanted and len(self.everyone) == len(self.seats)

    def is_met_by(self, table: Table) -> bool:
        """Whether a table that one person has to themselves can serve in place of this one."""
        if len(table.people) > 1 or table.kept or table.posted or table.ending:
            return False
        computers = Counter(seat.computer for seat in table.seats if seat and not seat.player)
        wanted = Counter(each for each in self.seats if isinstance(each, str))
        return (table.kind, table.setup, computers) == (self.kind, self.setup, wanted)


def open_table(code: str, opening: Opening, moment: Moment, worker: str | None = None) -> Table:
    """`worker` holds the socket of the host, if they watch from the start."""
    seats = tuple(
        Seat(each, workers=(worker,) if worker and each == opening.host else ())
        if isinstance(each, Player)
        else (Seat(computer=each) if isinstance(each, str) else None)
        for each in opening.seats
    )
    if opening.numbers:
        numbered = zip(seats, opening.numbers, strict=True)
        seats = tuple(seat and replace(seat, number=number) for seat, number in numbered)
    table = Table(
        code,
        opening.setup,
        seats,
        opening.host.id if opening.host else None,
        moment.now,
        kind=opening.kind,
        rated=opening.is_rated,
        secret_until=opening.secret_until,
        challenge=bool(opening.guests) and None not in opening.seats,
        rematch_of=opening.rematch_of,
        evening=opening.evening,
        rung=opening.rung,
        no_spectators=opening.no_spectators,
        host_starts=opening.host_starts,
        effort=opening.effort,
    )
    for number, each in enumerate(opening.seats):
        if isinstance(each, Guest):
            table = keeping.keep(table, number, each.player, moment, muted=each.muted)
    if match := opening.match:
        return begin_turn(replace(table, game=Game(match, match.deal.leader)), moment)
    return seats_changed(table, moment)

"""What a table is. These fields are the stored format: add to them, and keep every stored name."""

from functools import lru_cache
from typing import Any

import msgspec

from sedma.protocol.refusal import RefusedError
from sedma.protocol.tables import LeftCause
from sedma.protocol.views import Ending, Kind, Phase
from sedma.tables.game import Game, StoredGame
from sedma.tables.names import shown_names
from sedma.tables.policy import POLICIES, Policy
from sedma_engine import Level, Rules


class Player(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    name: str = ""
    language: str = "en"
    salts: bool = False  # their client adds randomness to deals, so the first one waits for it
    initial: str = ""  # of their last name, shown only beside a namesake


class Setup(msgspec.Struct, frozen=True):
    players: int = 2
    rules: Rules = msgspec.field(default_factory=Rules)
    clock: float | None = None  # seconds a move


class Seat(msgspec.Struct, frozen=True, omit_defaults=True):
    player: Player | None = None
    computer: Level | None = None  # beside a player, it stands in for them
    workers: tuple[str, ...] = ()  # those with a socket on which the player watches
    away_since: int = 0
    notified: bool = False  # of their turn, during this absence
    expected_by: int | None = None  # until they first come, their clock waits for this time
    misses: int = 0  # clocks run out in a row
    resigned: bool = False
    excused: bool = False  # the others gave the seat to the computer, which is no forfeit

    @property
    def away(self) -> bool:
        return self.player is not None and not self.workers

    @property
    def taken_over(self) -> bool:
        return self.player is not None and self.computer is not None

    @property
    def is_or_was_a_persons(self) -> bool:
        """A seat that resigned was a person's, even if they have been forgotten."""
        return self.player is not None or self.resigned

    @property
    def forfeits(self) -> bool:
        return self.resigned or (self.taken_over and not self.excused)


class NextDeal(msgspec.Struct, frozen=True, omit_defaults=True):
    secret: str  # every seed of the table follows from it, so it is never shown
    commitment: str  # to its seed
    salts: dict[str, str] = {}  # by player


class Departure(msgspec.Struct, frozen=True):
    """It names nobody, so that a forgotten player leaves no trace."""

    cause: LeftCause
    version: int  # the last in which the seat was theirs


class Table(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="format", tag="table/1"):
    code: str
    setup: Setup
    seats: tuple[Seat | None, ...]
    host: str | None
    changed_at: int
    version: int = 0  # grows with all but who is present or stood in for; moves name it
    revision: int = 0  # grows with every commit
    changes: str = ""  # ids of the last commits, newest first
    kind: Kind = "friends"
    rated: bool = False
    game: Game | None = None
    ending: Ending | None = None
    conceded_to: tuple[int, ...] = ()  # the winners by resignation
    rematch: str | None = None
    turn_ends: int | None = None  # the clock that everyone sees
    due: int | None = None  # when the server acts next; secret, as it tells of a forced pass
    # Others are still to play these cards, so no replay may be shared.
    secret_until: int = msgspec.field(default=0, name="sealed_until")
    next_deal: NextDeal | None = msgspec.field(default=None, name="seal")
    departure: Departure | None = None  # the latest from the waiting room
    onlookers_on: tuple[str, ...] = ()  # workers on which someone with no seat watches

    @property
    def policy(self) -> Policy:
        return POLICIES[self.kind]

    @property
    def commitment(self) -> str | None:
        return self.next_deal.commitment if self.next_deal and not self.ending else None

    @property
    def has_free_seat(self) -> bool:
        return self.game is None and not self.ending and not all(self.seats)

    @property
    def shuffling(self) -> bool:
        """Every seat is taken, and the first deal waits a moment for salts."""
        return self.game is None and not self.ending and all(self.seats)

    @property
    def phase(self) -> Phase:
        if self.ending:
            return "finished"
        return "playing" if self.game else "waiting"

    @property
    def people(self) -> list[Player]:
        return [seat.player for seat in self.seats if seat and seat.player]

    @property
    def names(self) -> tuple[str, ...]:
        """The name to show for each seat. It is empty for all but a person who has one."""
        return _names(*[seat and seat.player for seat in self.seats])

    @property
    def workers(self) -> tuple[str, ...]:
        """Those on which anyone watches, with repeats."""
        workers = self.onlookers_on
        for seat in self.seats:
            if seat:
                workers += seat.workers
        return workers

    @property
    def score(self) -> tuple[int, ...]:
        return self.game.match.score if self.game else (0,) * self.setup.players

    @property
    def to_move(self) -> int | None:
        return self.game.match.deal.to_move if self.game and not self.ending else None

    @property
    def on_turn(self) -> Seat | None:
        number = self.to_move
        return None if number is None else self.seats[number]

    @property
    def winners(self) -> tuple[int, ...]:
        return self.conceded_to or (self.game.match.winners if self.game else ())

    @property
    def forfeited(self) -> tuple[int, ...]:
        return tuple(n for n, seat in enumerate(self.seats) if seat and seat.forfeits)

    @property
    def credited(self) -> tuple[int, ...]:
        """The winners less the leavers; if the computer won for leavers alone, the next best."""
        if not (winners := self.winners):
            return ()
        stayed = [n for n in range(self.setup.players) if n not in self.forfeited]
        return tuple(n for n in winners if n in stayed) or self.best_of(stayed)

    def seat_of(self, player_id: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat and seat.player and seat.player.id == player_id:
                return number
        return None

    def own_seat(self, player_id: str) -> tuple[int, Seat]:
        number = self.seat_of(player_id)
        if number is None or (seat := self.seats[number]) is None:
            raise RefusedError("not_seated", "you have no seat at this table")
        return number, seat

    def with_seat(self, number: int, seat: Seat | None) -> "Table":
        seats = (*self.seats[:number], seat, *self.seats[number + 1 :])
        return msgspec.structs.replace(self, seats=seats)

    def vacated(self, number: int, cause: LeftCause) -> "Table":
        departure = Departure(cause, self.version)
        return msgspec.structs.replace(self.with_seat(number, None), departure=departure)

    def departure_since(self, shown: "Table | None") -> LeftCause | None:
        """Why someone who sat at `shown` is gone. None if the changes between were missed."""
        if shown and all(shown.seats):
            return "forgotten"  # Nothing else takes a player out of a match that has begun.
        last = self.departure
        return last.cause if last and shown and last.version == shown.version else None

    def best_of(self, numbers: list[int]) -> tuple[int, ...]:
        best = max((self.score[n] for n in numbers), default=0)
        return tuple(n for n in numbers if self.score[n] == best)


@lru_cache(maxsize=16384)  # Every move's view asks.
def _names(*players: Player | None) -> tuple[str, ...]:
    shown = shown_names({number: player for number, player in enumerate(players) if player})
    return tuple(shown.get(number, "") for number in range(len(players)))


def _restore(_: type, stored: Any) -> Game:
    return Game.restore(msgspec.convert(stored, StoredGame))


encode_table = msgspec.json.Encoder(enc_hook=Game.stored).encode
decode_table = msgspec.json.Decoder(Table, dec_hook=_restore).decode

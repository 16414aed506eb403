"""What a table is. These fields are the stored format: add to them, and keep every stored name."""

from typing import Any

import msgspec

from sedma.protocol.refusal import RefusedError
from sedma.protocol.tables import LeftCause
from sedma.protocol.views import (
    CallState,
    Ending,
    EndReason,
    EveningRound,
    Kind,
    NotComingWhy,
    OfferState,
    Pace,
    Phase,
)
from sedma.runtime.clock import DAY, HOUR
from sedma.tables.game import Game, StoredGame
from sedma.tables.names import shown_name, shown_names
from sedma.tables.policy import POLICIES, Policy
from sedma.tables.steps import Rung
from sedma_engine import Level, Rules
from sedma_engine.players import Effort

# Whoever has begun a day's deals has this long past its midnight to finish them.
GRACE = HOUR

KEPT_AFTER_THE_END = 7 * DAY
KEPT_IF_BARELY_PLAYED = HOUR


class Player(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    name: str = ""
    language: str = "en"
    salts: bool = False  # their client adds randomness to deals, so the first one waits for it
    initial: str = ""  # of their last name, shown only beside a namesake
    pace: Pace | None = None  # None if their client never asks for the next deal

    def renamed(self, new: "Player") -> "Player":
        """With the name of `new`, if that is the same person."""
        if new.id != self.id:
            return self
        return msgspec.structs.replace(self, name=new.name, initial=new.initial)


class Setup(msgspec.Struct, frozen=True, cache_hash=True):
    players: int = 2
    rules: Rules = msgspec.field(default_factory=Rules)
    clock: float | None = None  # seconds a move


class Seat(msgspec.Struct, frozen=True, omit_defaults=True, cache_hash=True):
    player: Player | None = None
    computer: Level | None = None  # beside a player, it stands in for them
    workers: tuple[str, ...] = ()  # those with a socket on which the player watches
    away_since: int = 0
    notified: bool = False  # of their turn, during this absence
    expected_by: int | None = None  # until they first come, their clock waits for this time
    expected_at_most: int = 0  # a call moves `expected_by` no further
    call: CallState | None = None  # during this absence
    misses: int = 0  # clocks run out since their last move
    resigned: bool = False
    excused: bool = False  # no forfeit: the others gave the seat away, or its player never came
    cards_missed: int = 0  # played for its person, counted where the policy `keeps_time`
    number: int = 0  # tells a guest or a namesake apart, in place of the seat's own number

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

    @property
    def can_win(self) -> bool:
        """A computer that stands in wins nothing for anyone."""
        return not (self.forfeits or self.excused)


class KeptSeat(msgspec.Struct, frozen=True, omit_defaults=True):
    """An empty seat that only this player can take. The table's host is who asks."""

    seat: int
    player: Player
    until: int
    muted: bool = False  # they have blocked the asker, who must not be able to tell
    call: CallState | None = None


class Absentee(msgspec.Struct, frozen=True):
    """Someone for whom a seat was kept in vain."""

    player: Player
    why: NotComingWhy


class Offer(msgspec.Struct, frozen=True, omit_defaults=True):
    """How a finished table's rematch stands. The numbers are seats of the finished table."""

    state: OfferState
    revision: int  # of the rematch
    by: int | None = None
    waiting_for: tuple[int, ...] = ()
    declined: tuple[int, ...] = ()
    muted: tuple[int, ...] = ()
    rated: bool = False


class CalledOff(msgspec.Struct, frozen=True, omit_defaults=True):
    """Why a table ended before its match was properly under way."""

    why: EndReason
    by: tuple[int, ...] = ()
    blameless: bool = False  # they only gave up waiting for someone who had not come


class NextDeal(msgspec.Struct, frozen=True, omit_defaults=True):
    secret: str  # every seed of the table follows from it, so it is never shown
    commitment: str  # to its seed
    salts: dict[str, str] = {}  # by player


class Departure(msgspec.Struct, frozen=True):
    """It names nobody, so that a forgotten player leaves no trace."""

    cause: LeftCause
    version: int  # the last in which the seat was theirs


class Table(
    msgspec.Struct, frozen=True, omit_defaults=True, gc=False, tag_field="format", tag="table/1"
):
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
    # The end of the day on which others play these cards too.
    secret_until: int = msgspec.field(default=0, name="sealed_until")
    effort: Effort = "solver"  # of `hard`, where the policy asks for its `full_strength`
    next_deal: NextDeal | None = msgspec.field(default=None, name="seal")
    departure: Departure | None = None  # the latest from the waiting room
    onlookers_on: tuple[str, ...] = ()  # workers on which someone with no seat watches
    kept: tuple[KeptSeat, ...] = ()
    not_coming: tuple[Absentee, ...] = ()
    challenge: bool = False  # it was opened for certain people, and closes if none of them comes
    rematch_of: str | None = None
    offer: Offer | None = None
    yet_to_play: tuple[int, ...] = ()  # while any seat is here, the match can be cancelled
    called_off: CalledOff | None = None
    paused: bool = False  # its one person has gone for now, and nothing moves
    paused_by_leaving: bool = False  # the latest pause, as opposed to one for an offer
    ready: tuple[int, ...] = ()  # the seats that have asked for the next deal
    evening: EveningRound | None = None
    rung: Rung | None = None  # of a ladder match's one person, as it began
    spectators_on: dict[str, int] = {}  # how many people spectate, by worker
    spectators_at_deal: int = 0  # how many did when this deal began
    no_spectators: bool = False  # by the host's wish
    posted: bool = False  # a group's message carries its score
    host_starts: bool = False  # four who sit down while the host is away wait for their word

    @property
    def policy(self) -> Policy:
        return POLICIES[self.kind]

    @property
    def commitment(self) -> str | None:
        return self.next_deal.commitment if self.next_deal and not self.ending else None

    @property
    def cards_close_at(self) -> int:
        """Until then others may still play these cards, so no replay may be shared."""
        return self.secret_until and self.secret_until + GRACE

    @property
    def has_free_seat(self) -> bool:
        """Whether the waiting room is open. The seat may be kept for someone."""
        return self.game is None and not self.ending and not all(self.seats)

    @property
    def open_seats(self) -> list[int]:
        """Those that anyone may take."""
        kept = {each.seat for each in self.kept}
        return [n for n, seat in enumerate(self.seats) if seat is None and n not in kept]

    @property
    def shuffling(self) -> bool:
        """Every seat is taken, and the first deal waits a moment for salts."""
        return self.game is None and not (self.ending or self.host_starts) and all(self.seats)

    @property
    def arranging(self) -> bool:
        """Every seat is taken, and the host has a moment to change the partners or the rules."""
        return self.host_starts and not self.ending and all(self.seats)

    @property
    def is_open_to_spectators(self) -> bool:
        return self.policy.spectators and not self.no_spectators and all(self.seats)

    @property
    def spectators(self) -> int:
        return sum(self.spectators_on.values())

    @property
    def phase(self) -> Phase:
        if self.ending:
            return "finished"
        return "playing" if self.game else "waiting"

    @property
    def people(self) -> list[Player]:
        return [seat.player for seat in self.seats if seat and seat.player]

    @property
    def is_against_computers(self) -> bool:
        """One person plays and nobody waits for the result, so the table can wait for them."""
        return len(self.people) == 1 and all(self.seats) and not self.policy.keeps_time

    @property
    def is_put_aside(self) -> bool:
        return self.paused and self.paused_by_leaving

    @property
    def names(self) -> tuple[str, ...]:
        """The name to show for each seat, taken or kept. It is empty where there is none."""
        shown = names_at(self.seats, self.kept, self.not_coming)
        return tuple(shown.get(number, "") for number in range(len(self.seats)))

    @property
    def host_player(self) -> Player | None:
        return next((player for player in self.people if player.id == self.host), None)

    @property
    def workers(self) -> tuple[str, ...]:
        """Those on which anyone watches, with repeats."""
        workers = self.onlookers_on
        if self.spectators_on:
            workers += tuple(self.spectators_on)
        for seat in self.seats:
            if seat:
                workers += seat.workers
        return workers

    @property
    def score(self) -> tuple[int, ...]:
        return self.game.match.score if self.game else (0,) * self.setup.players

    @property
    def deals_played(self) -> int:
        match = self.game.match if self.game else None
        return match.number + (match.deal.result is not None) if match else 0

    @property
    def to_move(self) -> int | None:
        return self.game.match.deal.to_move if self.game and not self.ending else None

    @property
    def between_deals(self) -> bool:
        return self.phase == "playing" and self.to_move is None

    @property
    def on_turn(self) -> Seat | None:
        number = self.game.match.deal.to_move if self.game else None
        return None if number is None or self.ending else self.seats[number]

    @property
    def winners(self) -> tuple[int, ...]:
        return self.conceded_to or (self.game.match.winners if self.game else ())

    @property
    def forfeited(self) -> tuple[int, ...]:
        return tuple(n for n, seat in enumerate(self.seats) if seat and seat.forfeits)

    @property
    def credited(self) -> tuple[int, ...]:
        """The winners who stayed; if the computer won for forfeited seats alone, the next best."""
        if not (winners := self.winners):
            return ()
        stayed = [n for n, seat in enumerate(self.seats) if seat and seat.can_win]
        if set(winners) <= set(self.forfeited):
            return self.best_of(stayed)
        return tuple(n for n in winners if n in stayed)

    @property
    def rung_after(self) -> Rung | None:
        """Where an ended ladder match leads. Any end but a win is a loss, so none is a dodge."""
        if not (self.rung and self.ending):
            return None
        won = any(seat and seat.player for n, seat in enumerate(self.seats) if n in self.credited)
        return self.rung.after(won=won)

    @property
    def stood_in(self) -> tuple[int, ...]:
        """The people's seats that the computer holds, excused or not."""
        seats = enumerate(self.seats)
        return tuple(n for n, s in seats if s and s.computer and (s.player or not s.can_win))

    @property
    def never_came(self) -> tuple[int, ...]:
        """The computer played for them, and they may not know of the match: it is not theirs."""
        return tuple(n for n, s in enumerate(self.seats) if s and s.excused and s.expected_by)

    @property
    def cancelled(self) -> CalledOff | None:
        """Set for a match that was dealt, and counts for nobody."""
        return self.called_off if self.game else None

    @property
    def counts(self) -> bool:
        """Whether it has a result for profiles, histories, standings and replays."""
        return bool(self.policy.counted and self.game and self.ending and not self.called_off)

    @property
    def was_barely_played(self) -> bool:
        """It has ended before it was dealt, or in the first deal of one person with computers."""
        if not self.ending or self.policy.scheduled:
            return False
        computers = sum(1 for s in self.seats if s and s.computer and not s.is_or_was_a_persons)
        return self.game is None or (computers == len(self.seats) - 1 and not self.deals_played)

    @property
    def kept_after_the_end(self) -> int:
        return KEPT_IF_BARELY_PLAYED if self.was_barely_played else KEPT_AFTER_THE_END

    @property
    def end_reason(self) -> EndReason | None:
        if self.called_off:
            return self.called_off.why
        return "abandoned" if self.ending == "deserted" else self.ending

    @property
    def ended_by(self) -> tuple[int, ...]:
        if self.called_off:
            return self.called_off.by
        resigned = (n for n, seat in enumerate(self.seats) if seat and seat.resigned)
        return tuple(resigned) if self.ending == "resigned" else ()

    @property
    def live_rematch(self) -> str | None:
        """The rematch's code, unless it has come to nothing."""
        return self.rematch if not self.offer or self.offer.state in ("open", "begun") else None

    def has_other_names_than(self, other: "Table") -> bool:
        named = self.seats, self.kept, self.not_coming
        return named != (other.seats, other.kept, other.not_coming) and self.names != other.names

    def kept_for(self, player_id: str) -> KeptSeat | None:
        return next((each for each in self.kept if each.player.id == player_id), None)

    def kept_at(self, number: int) -> KeptSeat | None:
        return next((each for each in self.kept if each.seat == number), None)

    def has_seat_for(self, player_id: str) -> bool:
        """Whether this player, who has no seat yet, could take one."""
        return self.has_free_seat and bool(self.open_seats or self.kept_for(player_id))

    def name_of(self, player: Player) -> str:
        """The name to show for someone who sits here, is awaited, or is not coming."""
        places = _places(self.seats, self.kept, self.not_coming)
        place = next((place for place, each in places.items() if each.id == player.id), None)
        shown = names_at(self.seats, self.kept, self.not_coming)
        return shown_name(player) if place is None else shown[place]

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
        emptied = self.with_seat(number, None)
        return msgspec.structs.replace(emptied, departure=departure, rated=False)

    def departure_since(self, shown: "Table | None") -> LeftCause | None:
        """Why someone who sat at `shown` is gone. None if the changes between were missed."""
        if shown and all(shown.seats) and not shown.arranging:
            return "forgotten"  # Nothing else takes a player out of a match that has begun.
        last = self.departure
        return last.cause if last and shown and last.version == shown.version else None

    def best_of(self, numbers: list[int]) -> tuple[int, ...]:
        best = max((self.score[n] for n in numbers), default=0)
        return tuple(n for n in numbers if self.score[n] == best)


def names_at(
    seats: tuple[Seat | None, ...], kept: tuple[KeptSeat, ...], not_coming: tuple[Absentee, ...]
) -> dict[int, str]:
    numbers = {place: seat.number for place, seat in enumerate(seats) if seat}
    return shown_names(_places(seats, kept, not_coming), numbers)


def _places(
    seats: tuple[Seat | None, ...], kept: tuple[KeptSeat, ...], not_coming: tuple[Absentee, ...]
) -> dict[int, Player]:
    """Everyone whom a table names, by seat. Those who are not coming follow the last seat."""
    return (
        {number: seat.player for number, seat in enumerate(seats) if seat and seat.player}
        | {each.seat: each.player for each in kept}
        | {place: each.player for place, each in enumerate(not_coming, len(seats))}
    )


def _restore(_: type, stored: Any) -> Game:
    return Game.restore(msgspec.convert(stored, StoredGame))


encode_table = msgspec.json.Encoder(enc_hook=Game.stored).encode
decode_table = msgspec.json.Decoder(Table, dec_hook=_restore).decode

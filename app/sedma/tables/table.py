"""What a table is. These fields are the stored format: add to them, and rename none."""

from typing import Any, Literal

import msgspec

from sedma.tables.game import Game, StoredGame
from sedma_engine.players import Level
from sedma_engine.rules import Rules

Phase = Literal["waiting", "playing", "finished"]
Ending = Literal["played", "deserted"]


class Player(msgspec.Struct, frozen=True):
    id: str
    name: str = ""
    language: str = "en"


class Setup(msgspec.Struct, frozen=True):
    players: int = 2
    rules: Rules = msgspec.field(default_factory=Rules)
    clock: float | None = None  # seconds a move


class Seat(msgspec.Struct, frozen=True, omit_defaults=True):
    player: Player | None = None
    computer: Level | None = None
    workers: tuple[str, ...] = ()  # those with a socket on which the player watches

    @property
    def away(self) -> bool:
        return self.player is not None and not self.workers


class Table(msgspec.Struct, frozen=True, tag_field="format", tag="table/1"):
    code: str
    setup: Setup
    seats: tuple[Seat | None, ...]
    host: str
    changed_at: int
    version: int = 1  # grows with everything but presence; moves name it
    revision: int = 0  # grows with every commit
    changes: str = ""  # ids of the last commits, newest first
    game: Game | None = None
    ending: Ending | None = None
    turn_ends: int | None = None  # the clock that everyone sees
    due: int | None = None  # when the server acts next; secret, as it tells of a forced pass

    @property
    def phase(self) -> Phase:
        if self.ending:
            return "finished"
        return "playing" if self.game else "waiting"

    @property
    def people(self) -> list[Player]:
        return [seat.player for seat in self.seats if seat and seat.player]

    @property
    def score(self) -> tuple[int, ...]:
        return self.game.match.score if self.game else (0,) * self.setup.players

    @property
    def to_move(self) -> int | None:
        return self.game.match.deal.to_move if self.game and not self.ending else None

    @property
    def winners(self) -> tuple[int, ...]:
        return self.game.match.winners if self.game else ()

    def seat_of(self, player_id: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat and seat.player and seat.player.id == player_id:
                return number
        return None

    def with_seat(self, number: int, seat: Seat | None) -> "Table":
        seats = (*self.seats[:number], seat, *self.seats[number + 1 :])
        return msgspec.structs.replace(self, seats=seats)


def _restore(_: type, stored: Any) -> Game:
    return Game.restore(msgspec.convert(stored, StoredGame))


encode_table = msgspec.json.Encoder(enc_hook=Game.stored).encode
decode_table = msgspec.json.Decoder(Table, dec_hook=_restore).decode

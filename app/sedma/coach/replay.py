"""A finished match as one player has it."""

import asyncio
from collections.abc import Sequence
from functools import reduce
from typing import Self

import msgspec
from msgspec.structs import replace

from sedma.coach.played_deal import PlayedDeal
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.tables.game import Game
from sedma.tables.table import Player, Seat, Table, decode_table, encode_table
from sedma_engine import Match, Record

_RECENT = 64


class _Stored(msgspec.Struct, frozen=True, tag_field="format", tag="replay/1"):
    seat: int
    table: msgspec.Raw


class Replay(msgspec.Struct, frozen=True):
    table: Table
    seat: int  # of the player whose replay this is
    own: bool = True  # False for whoever came by that player's link

    @property
    def game(self) -> Game:
        assert self.table.game
        return self.table.game

    @property
    def shareable(self) -> bool:
        return self.table.cards_close_at <= clock.now()

    async def deals(self) -> list[PlayedDeal]:
        """Remembered, since a match is asked for deal by deal and takes milliseconds to play."""
        record = self.game.record()
        _recent[record] = deals = _recent.pop(record, None) or await _play_through(record)
        if len(_recent) > _RECENT:
            del _recent[next(iter(_recent))]
        return deals

    async def deal(self, number: int, seat: int) -> PlayedDeal:
        deals, players = await self.deals(), self.table.setup.players
        if number >= len(deals) or seat >= players:
            size = f"deals 0 to {len(deals) - 1} and seats 0 to {players - 1}"
            raise RefusedError("bad_message", f"this match has {size}")
        return deals[number]

    def with_players(self, players: Sequence[Player | None]) -> "Replay":
        """With these in the people's seats. Only what a replay shows is carried over."""
        table = self.table
        seats = tuple(
            seat
            and Seat(
                seat.player and (player or Player("")),
                seat.computer,
                resigned=seat.resigned,
                excused=seat.excused,
                number=seat.number,
            )
            for seat, player in zip(table.seats, players, strict=True)
        )
        kept = Table(
            table.code,
            table.setup,
            seats,
            host=None,
            changed_at=table.changed_at,
            kind=table.kind,
            rated=table.rated,
            rung=table.rung,
            game=table.game,
            ending=table.ending,
            conceded_to=table.conceded_to,
            secret_until=table.secret_until,
        )
        return replace(self, table=kept)

    def encode(self) -> bytes:
        return msgspec.json.encode(_Stored(self.seat, msgspec.Raw(encode_table(self.table))))

    @classmethod
    def decode(cls, value: bytes | str, *, own: bool = True) -> Self:
        stored = msgspec.json.decode(value, type=_Stored)
        return cls(decode_table(stored.table), stored.seat, own)


_recent: dict[Record, list[PlayedDeal]] = {}


async def _play_through(record: Record) -> list[PlayedDeal]:
    """Unlike `Record.replay`, it lets people's moves through between deals."""
    deals: list[PlayedDeal] = []
    match = Match.start(record.players, record.rules, record.leader, record.deals[0].deck)
    for deal in record.deals:
        match = reduce(Match.play, deal.moves, match.next_deal(deal.deck) if deals else match)
        deals.append(PlayedDeal.of(match))
        await asyncio.sleep(0)
    return deals

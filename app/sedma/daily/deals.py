"""A day's cards, and the tables at which each player gets them."""

import hmac
import secrets
from datetime import date

import msgspec

from sedma.daily.days import daily_key, end_of, lifetime
from sedma.store.client import Store, text
from sedma.tables.codes import new_code
from sedma.tables.rules.opening import Opening
from sedma.tables.table import Player
from sedma_engine import Card, Match, Rules, shuffled_deck
from sedma_engine.players import Effort

DEALS = 3
SEAT, OPPONENT = 0, 1

_LEADERS = (SEAT, OPPONENT, SEAT)
_RULES = Rules(target=1)


class Draw(msgspec.Struct, frozen=True):
    """All of it is secret, and is drawn when the day's first deal is asked for."""

    day: date
    decks: tuple[tuple[Card, ...], ...]
    secret: bytes
    # Drawn with the cards, so that an upgrade changes nobody's opponent or par in mid-day.
    effort: Effort = "solver"

    def match(self, number: int) -> Match:
        return Match.start(2, _RULES, _LEADERS[number], self.decks[number])

    def opening(self, player: Player, number: int) -> Opening:
        staged = Opening.staged("daily", player, self.match(number), SEAT, end_of(self.day))
        return msgspec.structs.replace(staged, effort=self.effort)


class Deals:
    def __init__(self, store: Store) -> None:
        self._redis = store.redis

    async def drawn(self, day: date) -> Draw | None:
        stored = await self._redis.get(_draw_key(day))
        return msgspec.json.decode(stored, type=Draw) if stored else None

    async def draw(self, day: date) -> Draw:
        """Of workers that draw at once, the first to store its cards gives them to all."""
        while (draw := await self.drawn(day)) is None:
            decks = tuple(shuffled_deck(2, secrets.SystemRandom()) for _ in range(DEALS))
            fresh = msgspec.json.encode(Draw(day, decks, secrets.token_bytes(), "playouts"))
            await self._redis.set(_draw_key(day), fresh, nx=True, px=lifetime(day))
        return draw

    async def codes(self, draw: Draw, player_id: str) -> list[str]:
        """The player's table for each deal, opened or not. Empty before `reserve`."""
        stored = await self._redis.get(_tables_key(draw, player_id))
        return (text(stored) or "").split()

    async def reserve(self, draw: Draw, player_id: str) -> list[str]:
        """A code opens one table only, so each deal can be played once."""
        while not (codes := await self.codes(draw, player_id)):
            fresh = " ".join(new_code() for _ in range(DEALS))
            name = _tables_key(draw, player_id)
            await self._redis.set(name, fresh, nx=True, px=lifetime(draw.day))
        return codes


def _draw_key(day: date) -> str:
    return daily_key(str(day), day, "draw")


def _tables_key(draw: Draw, player_id: str) -> str:
    """It outlives `forget`, which would otherwise be a second try, so it holds no id."""
    mark = hmac.digest(draw.secret, player_id.encode(), "sha256")[:16].hex()
    return daily_key(mark, draw.day, "tables", mark)

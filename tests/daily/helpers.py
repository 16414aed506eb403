"""A day whose time and cards the test chooses."""

import time
from datetime import date

import msgspec

from sedma.daily import days, deals
from sedma.runtime import clock
from sedma.tables.rules.commands import Play, Resign
from sedma_engine import BURN, full_deck
from tests.support.sockets import eventually

DAY = date(2027, 3, 9)
NOON = days.end_of(DAY) - 12 * clock.HOUR


def travel(monkeypatch, moment=NOON):
    """The clock runs on from there."""
    shift = moment - time.time_ns() // 1_000_000
    monkeypatch.setattr(clock, "now", lambda: time.time_ns() // 1_000_000 + shift)


async def deal_kings(services):
    """Today the player holds four kings in every deal, and may burn them for +4."""
    kings, others = ["Kh", "Kb", "Kl", "Ka"], ["8h", "9h", "Uh", "Oh"]

    def deck(*hands):
        top = [card for pair in zip(*hands, strict=True) for card in pair]
        return (*top, *(card for card in full_deck(2) if card not in top))

    decks = deck(kings, others), deck(others, kings), deck(kings, others)
    draw = deals.Draw(days.today(), decks, b"secret")
    stored = msgspec.json.encode(draw)
    await services.worker.store.redis.set(deals._draw_key(draw.day), stored, px=clock.DAY)


async def burn(services, player, code=None):
    code = code or await services.daily.play(player)

    async def on_turn():
        table = await services.tables.load(code)
        return table.to_move == deals.SEAT and table

    table = await eventually(on_turn)
    return await services.tables.apply(code, Play(player.id, table.version, BURN))


async def resign(services, player):
    return await services.tables.apply(await services.daily.play(player), Resign(player.id))


async def play_day(services, player, *ways):
    """The deals that `ways` leaves out are resigned."""
    for way in (*ways, resign, resign, resign)[: deals.DEALS]:
        await way(services, player)
    return await services.daily.progress(player.id)

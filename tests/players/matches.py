"""Quick matches that end at once, and are counted when the test says so."""

from sedma.runtime import clock
from sedma.tables.codes import new_code
from sedma.tables.jobs import TableEnded
from sedma.tables.rules.commands import Play, Resign
from sedma.tables.table import Player, Setup
from tests.support.tables import legal

JANA, PETR, OLGA, EVA = (
    Player("7000000001", "Jana <b>"),
    Player("7000000002", "Petr"),
    Player("7000000003", "Olga"),
    Player("7000000004", "Eva"),
)


async def under_way(services, seats):
    """Everyone has come and played a card, so the match can no longer be cancelled."""
    tables = services.tables
    table = await tables.seat_match(new_code(), seats, Setup(len(seats), clock=600))
    for player in table.people:
        table = await tables.join(player, table.code, watching=True)
    while table.yet_to_play:
        move = Play(table.on_turn.player.id, table.version, legal(table)[0])
        table = await tables.apply(table.code, move)
    return table


async def ended(services, winner, loser):
    table = await under_way(services, [winner, loser])
    return await services.tables.apply(table.code, Resign(loser.id))


async def run_job(services, table):
    await services.players._count(TableEnded(table.code))


async def beat(services, winner, loser):
    table = await ended(services, winner, loser)
    await run_job(services, table)
    return table


def move_clock(monkeypatch, to):
    monkeypatch.setattr(clock, "now", lambda: to)


async def everything(store):
    """Every key and value in Redis, as one text. A waiting job may name a forgotten player."""
    redis = store.redis
    read = {
        b"string": redis.get,
        b"hash": redis.hgetall,
        b"set": redis.smembers,
        b"zset": lambda key: redis.zrange(key, 0, -1),
    }
    keys = [key for key in await redis.keys() if not key.endswith(b"}:jobs")]
    return repr([(key, await read[await redis.type(key)](key)) for key in keys])

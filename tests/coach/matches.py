"""Finished matches, put straight into Redis."""

from random import Random

from msgspec.structs import replace

from sedma.runtime import clock
from sedma.tables.codes import new_code
from sedma.tables.game import Game
from sedma.tables.jobs import TableEnded
from sedma.tables.live.index import Index
from sedma.tables.live.storage import Storage, table_key
from sedma.tables.table import Player, Seat, Setup, Table
from sedma_engine import Match, Rules, shuffled_deck
from tests.support.sockets import eventually


def played(people=(1, 2), players=None, seed=1, target=3, moves=None, **fields):
    """Random play by these users and `easy`; resigned by seat 0 after `moves`, if given."""
    rng, players = Random(seed), players or max(len(people), 2)
    rules = Rules(target=target)
    game, made = Game(Match.start(players, rules, 0, shuffled_deck(players, rng)), 0), 0
    while not game.match.winners and made != moves:
        if game.match.deal.result:
            game = game.next_deal(shuffled_deck(players, rng))
        else:
            game, made = game.play(rng.choice(game.match.deal.legal_moves())), made + 1
    seats = [Seat(Player(str(user), f"Player {user}")) for user in people]
    seats += [Seat(computer="easy")] * (players - len(people))
    table = Table(new_code(), Setup(players, rules), tuple(seats), None, clock.now(), game=game)
    if game.match.winners:
        table = replace(table, ending="played")
    else:
        table = replace(table, ending="resigned", conceded_to=(1,))
        table = table.with_seat(0, replace(seats[0], resigned=True))
    return replace(table, **fields)


async def put(store, table):
    """Store it as its last commit does, which leaves the job of an ended table."""
    for player in table.people:
        await Index(store).remember(player.id, table.code)
    assert await Storage(store).commit(table, [TableEnded(table.code)] if table.ending else [])
    return table.code


async def jobs_left(store):
    """Without the job by which an open call waits for its end."""
    lists = [await store.redis.zrange(name, 0, -1) for name in await store.redis.keys("*:jobs")]
    return [job for jobs in lists for job in jobs if b"route-call/" not in job]


async def jobs_done(store):
    async def idle():
        return not await jobs_left(store)

    await eventually(idle)


async def expire(store, code):
    await jobs_done(store)
    assert await store.redis.delete(table_key(code))


async def everything_stored(store):
    """Every key's name and contents, as one text."""
    redis, found = store.redis, []
    read = {b"string": redis.get, b"hash": redis.hgetall, b"zset": lambda k: redis.zrange(k, 0, -1)}
    for name in await redis.keys("*"):
        if kind := read.get(await redis.type(name)):
            assert await redis.pttl(name) != -1, f"{name} never expires"
            found.append(repr((name, await kind(name))))
    return "\n".join(found)

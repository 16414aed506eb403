"""Fills Redis with a user who has as much of everything as the limits allow."""

from dataclasses import dataclass
from random import Random

from sedma.daily import days
from sedma.evenings.evening import Plan
from sedma.evenings.service import OPEN_FOR_A_PERSON
from sedma.groups.chat_ids import ALL_TIME, MONTHS, group_key
from sedma.groups.past_evenings import KEPT, PastEvening, Placing
from sedma.groups.service import Group
from sedma.players.aliases import shard_of_alias
from sedma.players.blocks import BLOCKS
from sedma.players.stats import HISTORY
from sedma.runtime import clock
from sedma.services import Services
from sedma.tables.codes import new_code
from sedma.tables.jobs import TableEnded
from sedma.tables.live.index import OPEN_TABLES, Index
from sedma.tables.rules.commands import Play, Resign, Tick
from sedma.tables.rules.decide import decide
from sedma.tables.rules.opening import Opening, open_table
from sedma.tables.rules.timing import Moment
from sedma.tables.table import Player, Setup, Table
from sedma_engine import Rules
from tests.daily.helpers import play_day
from tests.players.matches import under_way
from tests.support.tables import legal

USER = Player("7000000000", "Jana")
MEMBERS = 1000
_EVENING_MEMBERS = 64
_MONTHS = 12


@dataclass(frozen=True)
class Hoard:
    longest: Table  # finished
    in_play: Table
    waiting: Table
    groups: list[Group]
    evening: str


async def hoard(services: Services, chats: list[str]) -> Hoard:
    others = [Player(str(7000000001 + n), f"Player {n % 300}") for n in range(MEMBERS)]
    aliases = [await services.players.aliases.enrol(each) or "" for each in others]
    for n in range(HISTORY):
        table = await under_way(services, [USER, *others[3 * n : 3 * n + 3]])
        for player in table.people:
            if not table.ending:
                table = await services.tables.apply(table.code, Resign(player.id))
    for alias in aliases[-BLOCKS:]:
        await services.players.blocks.add(USER, alias)
    await play_day(services, USER)
    groups = [await _group(services, chat, aliases) for chat in chats]
    for _ in range(OPEN_FOR_A_PERSON - 1):
        evening = await services.evenings.create(USER, Plan(rounds=12))
        for player in others[: _EVENING_MEMBERS - 1]:
            await services.evenings.join(player, evening.code)
    await services.evenings.start(USER.id, evening.code)
    longest = await _store(services, _played(others[:3], until=lambda table: bool(table.ending)))
    print(f"The longest match has {longest.deals_played} deals.")
    await services.worker.jobs.add(longest.code, TableEnded(longest.code))
    for _ in range(OPEN_TABLES - 6):  # The rest are for the evening and for requests that open one.
        in_play = await _store(services, _played(others[:3], until=_is_late_in_a_deal))
    waiting = await services.tables.create(USER, Setup(4))
    return Hoard(longest, in_play, waiting, groups, evening.code)


async def _group(services: Services, chat: str, aliases: list[str]) -> Group:
    """Every member has played in each month, and has played today's deals."""
    redis, today, rng = services.worker.store.redis, days.today(), Random(1)
    group = await services.groups.open(chat, "Hospoda")
    await services.groups.join(group, USER)
    tally = {f"{what}:{a}": rng.randint(1, 99) for a in aliases for what in ("played", "won")}
    await redis.hset(group_key(chat, ALL_TIME), mapping=tally)
    for month in range(1, _MONTHS + 1):
        stored = {f"{today.year - 1}-{month:02}:{field}": n for field, n in tally.items()}
        await redis.hset(group_key(chat, MONTHS), mapping=stored)
    for alias in aliases:
        for part in ("scores", "listed"):
            name = days.daily_key(shard_of_alias(alias), today, part)
            await redis.zadd(name, {alias: rng.randrange(9000)})
    for n in range(KEPT):
        podium = tuple(Placing(rank + 1, aliases[n + rank], 9) for rank in range(3))
        await services.groups.record_evening(chat, PastEvening(new_code(), n, 8, 3, podium))
    return group


def _is_late_in_a_deal(table: Table) -> bool:
    return bool(table.game and table.to_move is not None and len(table.game.match.deal.moves) > 30)


def _played(others: list[Player], until) -> Table:
    """Four people and the highest target, played at random."""
    rng, setup = Random(5), Setup(4, Rules(target=21))
    opening = Opening("friends", setup, [USER, *others], USER)
    table = open_table(new_code(), opening, Moment(clock.now(), rng))
    while not until(table):
        if table.to_move is None:
            table = decide(table, Tick(), Moment(table.due, rng))
        else:
            move = Play(table.on_turn.player.id, table.version, rng.choice(legal(table)))
            table = decide(table, move, Moment(table.changed_at, rng))
    return table


async def _store(services: Services, table: Table) -> Table:
    await Index(services.worker.store).add(USER.id, table.code, OPEN_TABLES + HISTORY)
    return await services.tables.room(table.code).create(table)

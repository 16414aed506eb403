import asyncio
import secrets
from contextvars import ContextVar
from random import Random
from unittest.mock import AsyncMock

import msgspec
import pytest

from sedma.daily import days, standings
from sedma.daily.deals import Deals
from sedma.daily.par import Pars
from sedma.daily.scores import FORFEIT
from sedma.protocol.daily import Score
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.tables.jobs import TableEnded
from sedma.tables.live.hard_player import HardPlayer
from sedma.tables.rules.commands import Play, Resign
from sedma.tables.table import Player, Setup
from sedma_engine import seat_view
from sedma_engine.players import hard_move
from tests.daily.helpers import DAY, NOON, burn, deal_kings, play_day, resign, travel
from tests.support.redis.cluster import RedisCluster
from tests.support.sockets import eventually

JANA, PETR, OLGA, IVAN = (
    Player(f"700000000{n}", name) for n, name in enumerate(["Jana", "Petr", "Olga", "Ivan"])
)


@pytest.fixture
def _store_url(redis_url):
    return redis_url


@pytest.fixture
async def kings(services):
    await deal_kings(services)


def rows(board):
    return [(row.rank, row.name, row.score.margin, row.you) for row in board.rows]


async def states(services, player):
    return [each.state for each in (await services.daily.progress(player.id)).deals]


def start_of(table):
    return table.game.match.deal.leader, table.game.match.deal.deck


async def test_everyone_gets_the_same_three_deals_and_tomorrow_others(make_services, monkeypatch):
    async def deals(player):
        services = make_services()
        return [start_of(await resign(services, player)) for _ in range(3)]

    janas, petrs = await asyncio.gather(deals(JANA), deals(PETR))
    assert janas == petrs
    assert [leader for leader, _ in janas] == [0, 1, 0]
    travel(monkeypatch, NOON + clock.DAY)
    assert len({deck for _, deck in janas + await deals(JANA)}) == 6


async def test_the_cards_do_not_exist_before_they_are_asked_for_nor_follow_from_the_date(
    services, store
):
    await services.daily.progress(JANA.id)
    assert await store.redis.keys("*daily*") == []
    first = await Deals(store).draw(DAY)
    await store.redis.flushall()
    assert not set(first.decks) & set((await Deals(store).draw(DAY)).decks)


async def test_devices_that_race_get_one_table_and_a_deal_is_played_once(make_services):
    workers = [make_services() for _ in range(3)]
    seen = set()
    for _ in range(3):
        [code] = set(await asyncio.gather(*(w.daily.play(JANA) for w in workers * 2)))
        seen.add(code)
        table = await workers[0].tables.apply(code, Resign(JANA.id))
        assert (table.kind, table.secret_until) == ("daily", days.end_of(DAY))
    assert len(seen) == 3
    with pytest.raises(RefusedError, match="all of today's deals"):
        await workers[1].daily.play(JANA)


async def test_a_player_with_too_many_tables_loses_no_deal(services):
    tables = [await services.tables.create(JANA, Setup()) for _ in range(20)]
    with pytest.raises(RefusedError, match="open tables"):
        await services.daily.play(JANA)
    await services.tables.leave(JANA.id, tables[0].code)
    await services.daily.play(JANA)
    assert await states(services, JANA) == ["playing", "new", "new"]


async def test_leaving_a_deal_hands_it_to_no_stand_in(services):
    table = await services.tables.leave(JANA.id, await services.daily.play(JANA))
    assert not table.own_seat(JANA.id)[1].taken_over
    assert await states(services, JANA) == ["playing", "new", "new"]


async def test_whoever_plays_as_hard_would_scores_par_and_sees_it_only_afterwards(services, store):
    for number in range(2):
        code = await services.daily.play(JANA)
        await eventually(lambda number=number: store.redis.keys(f"*:par:{number}"))
        deals = (await services.daily.progress(JANA.id)).deals
        assert [each.par for each in deals[number:]] == [None] * (3 - number)

        async def finished(code=code):
            table = await services.tables.load(code)
            if table.to_move == 0:
                move = hard_move(seat_view(table.game.match, 0), "solver")
                await services.tables.apply(code, Play(JANA.id, table.version, move))
            return table.ending

        await eventually(finished)
        deal = (await services.daily.progress(JANA.id)).deals[number]
        assert deal.state == "played"
        assert deal.score == deal.par
    assert [each.par for each in (await services.daily.progress(PETR.id)).deals] == [None] * 3


@pytest.mark.parametrize(
    ("drawn_before_upgrade", "effort"), [(True, "solver"), (False, "playouts")]
)
async def test_a_day_keeps_the_computer_that_it_was_drawn_with(
    services, store, monkeypatch, drawn_before_upgrade, effort
):
    monkeypatch.setattr(secrets, "SystemRandom", lambda: Random(1))
    draw, asked, begin = await Deals(store).draw(DAY), set(), HardPlayer.begin
    if drawn_before_upgrade:
        [name] = await store.redis.keys("*:draw")
        older = {"day": draw.day, "decks": draw.decks, "secret": draw.secret}
        await store.redis.set(name, msgspec.json.encode(older), keepttl=True)

    def note(player, view, wanted, *, in_full):
        asked.add((view.seat, wanted, in_full))
        return begin(player, view, wanted, in_full=in_full)

    monkeypatch.setattr(HardPlayer, "begin", note)
    await resign(services, JANA)
    await eventually(lambda: store.redis.keys("*:par:0"))
    by_par = asked.copy()
    asked.clear()
    monkeypatch.setattr(Pars, "of", AsyncMock())
    await services.daily.play(JANA)  # The computer leads the second deal.
    await eventually(lambda: asked)
    assert asked == {(1, effort, True)}
    assert {question[1:] for question in by_par} == {(effort, True)}


@pytest.mark.timings(par_lease_seconds=0.3)
async def test_a_par_whose_thinking_failed_is_played_again(services, kings, monkeypatch):
    failures = []

    async def fail(view, effort):
        failures.append(view)
        raise RefusedError("unavailable", "the computer cannot think just now")

    async def par():
        return (await services.daily.progress(JANA.id)).deals[0].par

    with monkeypatch.context() as broken:
        broken.setattr(services.tables, "hard_move", fail)
        await resign(services, JANA)
        await eventually(lambda: failures)
        assert await par() is None
    assert await eventually(par) == Score(4, 0)


async def test_standings_rank_those_who_have_finished(services, kings, monkeypatch):
    await play_day(services, JANA)
    await play_day(services, PETR, burn, resign, burn)
    await play_day(services, OLGA, burn, resign, burn)
    await burn(services, IVAN)
    await services.daily.progress(IVAN.id)
    board = (await services.daily.boards(JANA.id))[0]
    assert rows(board) == [(1, "Olga", 4, False), (1, "Petr", 4, False), (3, "Jana", -12, True)]

    monkeypatch.setattr(standings, "TOP", 1)
    board = (await services.daily.boards(JANA.id))[0]
    assert (board.players, rows(board)[1:]) == (3, [(3, "Jana", -12, True)])
    assert len((await services.daily.boards(IVAN.id))[0].rows) == 1
    travel(monkeypatch, days.end_of(DAY))
    assert ((await services.daily.boards(JANA.id))[0]).players == 0


async def test_a_day_counts_by_its_job_even_after_midnight_and_only_once(
    services, kings, monkeypatch
):
    table = await burn(services, JANA)
    late = await services.daily.play(PETR)
    travel(monkeypatch, days.end_of(DAY) + days.GRACE)
    await burn(services, PETR, late)
    for code in (table.code, table.code, late):
        await services.daily._count(TableEnded(code))
    assert [(await services.daily.progress(each.id)).streak for each in (JANA, PETR)] == [1, 0]
    assert await states(services, PETR) == ["new"] * 3


async def test_a_streak_grows_by_days_played_and_breaks_with_a_day_missed(services, monkeypatch):
    streaks = []
    for day, way in enumerate([burn, burn, burn, resign, burn]):
        travel(monkeypatch, NOON + day * clock.DAY)
        await deal_kings(services)
        before = (await services.daily.progress(JANA.id)).streak
        await way(services, JANA)
        streaks.append((before, (await services.daily.progress(JANA.id)).streak))
    assert streaks == [(0, 1), (1, 2), (2, 3), (3, 3), (0, 1)]


async def test_staying_off_the_leaderboard_holds_for_everyone_but_ones_groups(services):
    group = await services.groups.open("-41", "Hospoda")
    await services.groups.join(group, JANA)
    await services.set_listed(PETR, False)
    for player in (JANA, PETR):
        await play_day(services, player)
    assert rows((await services.daily.boards(OLGA.id))[0]) == [(1, "Jana", -12, False)]

    await services.set_listed(JANA, False)
    await services.set_listed(PETR, True)
    assert rows((await services.daily.boards(JANA.id))[0]) == [(1, "Petr", -12, False)]
    assert rows(await services.daily.among(group)) == [(1, "Jana", -12, False)]


async def test_forgetting_leaves_no_trace_and_gives_no_second_try(services, store, kings):
    group = await services.groups.open("-41", "Hospoda")
    await services.groups.join(group, JANA)
    last = (await play_day(services, JANA, burn)).deals[-1].table
    alias = await services.players.aliases.of(JANA.id)
    seen = await services.tables.load(await services.daily.play(PETR))
    for player in (JANA, PETR):
        await services.forget(player.id)
    await services.daily._count(TableEnded(last))

    for name in await store.redis.keys("*daily*"):
        held = await store.redis.type(name) == b"zset" and await store.redis.zrange(name, 0, -1)
        assert not any(word in repr((name, held)) for word in (alias, JANA.id))
    assert ((await services.daily.boards(OLGA.id))[0]).players == 0
    assert await states(services, JANA) == ["spent"] * 3
    assert await services.players.aliases.of(JANA.id) is None
    with pytest.raises(RefusedError):
        await services.daily.play(JANA)
    assert start_of(await resign(services, PETR)) != start_of(seen)
    await resign(services, PETR)
    progress = await services.daily.progress(PETR.id)
    assert ([each.score for each in progress.deals], progress.score) == (
        [None, FORFEIT, FORFEIT],
        None,
    )


async def test_a_player_keeps_the_latest_three_groups(services, monkeypatch):
    for n, chat in enumerate("12341"):
        travel(monkeypatch, NOON + n * clock.MINUTE)
        await services.groups.join(await services.groups.open(f"-{chat}", chat), JANA)
    assert [group.title for group in await services.groups.joined_by(JANA.id)] == ["1", "4", "3"]


@pytest.fixture
def cluster_url(tmp_path):
    with RedisCluster(tmp_path, replicas=0) as cluster:
        yield cluster.url


class TestOnEveryStore:
    @pytest.fixture(params=["cluster", "memory"])
    def redis_url(self, request):
        return request.getfixturevalue("cluster_url") if request.param == "cluster" else None

    async def test_a_large_group_is_read_in_short_pipelines(self, services, store, monkeypatch):
        group, scores = (
            await services.groups.open("-41", "Hospoda"),
            services.daily._standings,
        )
        for number in range(7):
            player = Player(str(number), f"Player {number}")
            await services.groups.join(group, player)
            alias = await services.players.aliases.of(player.id)
            await scores.place(DAY, player.id, alias, Score(number, 0))
        monkeypatch.setattr("sedma.store.client._READS_AT_ONCE", 3)
        pipeline, lengths = type(store.redis.pipeline(transaction=False)), []
        execute = pipeline.execute
        # The worker's sweeps run pipelines too, in tasks that do not share this context.
        counted = ContextVar("lengths")
        counted.set(lengths)
        monkeypatch.setattr(
            pipeline, "execute", lambda p: counted.get([]).append(len(p)) or execute(p)
        )
        board = await services.daily.among(group)
        assert rows(board) == [(7 - n, f"Player {n}", n, False) for n in reversed(range(7))]
        assert max(lengths) == 3

    async def test_a_day_is_counted_and_every_key_expires(self, services, store, kings):
        group = await services.groups.open("-41", "Hospoda")
        await services.groups.join(group, JANA)
        assert (await play_day(services, JANA, burn)).streak == 1
        for board in (
            (await services.daily.boards(JANA.id))[0],
            await services.daily.among(group, JANA.id),
        ):
            assert rows(board) == [(1, "Jana", -4, True)]
        names = [name async for name in store.redis.scan_iter("*daily*")]
        assert len(names) >= 9
        assert -1 not in [await store.redis.pttl(name) for name in names]
        await services.forget(JANA.id)
        assert (await services.daily.among(group)).rows == []

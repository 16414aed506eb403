"""Boards are read on one worker while another changes them."""

import asyncio
from unittest.mock import AsyncMock

import pytest

from sedma.groups.past_evenings import PastEvening
from sedma.players.board_cache import LONGEST_USE, BoardCache
from sedma.runtime import clock
from sedma.tables.table import Player
from tests.daily.helpers import play_day, travel
from tests.players.matches import JANA, OLGA, PETR, beat, move_clock

CHAT = "-41"


@pytest.fixture
def _store_url(redis_url):
    return redis_url


@pytest.fixture
async def reader(make_services, monkeypatch):
    travel(monkeypatch)
    return make_services()


@pytest.fixture
async def group(services, reader):
    group = await services.groups.open(CHAT, "Hospoda")
    await play_everywhere(services, JANA, PETR)
    await play_day(services, PETR)
    return group


async def play_everywhere(services, winner, loser):
    await services.groups.count_in(CHAT, await beat(services, winner, loser))
    await play_day(services, winner)


async def names_on_boards(services, group):
    """The leaderboard, everyone's day, the group's day and the group's page."""
    everyone, in_group = await services.daily.boards(OLGA.id, [group])
    page = await services.groups.page(group, OLGA.id)
    boards = await services.players.leaderboard(OLGA.id), everyone.rows, in_group.rows
    return [{row.name for row in rows} for rows in (*boards, page.all_time)]


async def test_boards_that_have_not_changed_are_not_read_again(services, reader, group, store):
    async def look():
        await reader.daily.progress(JANA.id)  # It places her again.
        await reader.groups.join(group, JANA)
        return await names_on_boards(reader, group), (await reader.players.profile(JANA)).rank

    first = await look()
    await store.redis.config_resetstat()
    assert await look() == first == ([{JANA.name, PETR.name}] * 4, 1)
    calls = {name: each["calls"] for name, each in (await store.redis.info("commandstats")).items()}
    assert "cmdstat_zcount" not in calls
    assert calls.get("cmdstat_zrevrange", 0) == 0
    assert calls["cmdstat_hgetall"] < 5


async def test_a_result_and_a_change_of_name_show_at_once(services, reader, group):
    await names_on_boards(reader, group)
    assert (await reader.players.profile(PETR)).rank == 2
    await play_everywhere(services, OLGA, JANA)
    assert await names_on_boards(reader, group) == [{JANA.name, "Petr", "Olga"}] * 4
    assert (await reader.players.profile(PETR)).rank == 3
    await services.players.recognise(Player(JANA.id, "Janička"))
    assert await names_on_boards(reader, group) == [{"Janička", "Petr", "Olga"}] * 4
    await services.groups.record_evening(CHAT, PastEvening("CODE", clock.now(), 2, 1, ()))
    assert len((await reader.groups.page(group, OLGA.id)).evenings) == 1


async def test_an_unlisted_hidden_or_forgotten_name_goes_at_once(services, reader, group):
    both = {JANA.name, "Petr"}
    await names_on_boards(reader, group)
    await services.set_listed(JANA, False)
    assert await names_on_boards(reader, group) == [{"Petr"}, {"Petr"}, both, both]
    await services.players.aliases.rename(Player(PETR.id, "Anonym"))
    assert set.union(*await names_on_boards(reader, group)) == {JANA.name, "Anonym"}
    await services.forget(JANA.id)
    assert await names_on_boards(reader, group) == [{"Anonym"}] * 4


async def test_a_new_member_brings_their_score_to_the_group(services, reader, group):
    await play_day(services, OLGA)
    assert (await reader.daily.among(group)).players == 2
    await services.groups.join(group, OLGA)
    assert (await reader.daily.among(group)).players == 3


async def test_a_crowd_causes_one_read_and_memory_is_bounded(store, monkeypatch):
    cache, read = BoardCache(store, size=2), AsyncMock(return_value="board")
    move_clock(monkeypatch, 0)
    await asyncio.gather(*(cache.get("a", ["subject"], read) for _ in range(5)))
    assert read.await_count == 1
    for name in "bca":
        await cache.get(name, ["subject"], read)
    assert read.await_count == 4
    move_clock(monkeypatch, LONGEST_USE)
    await cache.get("a", ["subject"], read)
    assert read.await_count == 5

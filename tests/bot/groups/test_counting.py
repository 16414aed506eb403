"""A group's standings are fed by the end of a table, whenever its message is drawn."""

import json
from pathlib import Path

import pytest
import redis

from sedma.bot.messages.tables.targets import Target
from sedma.bot.outbox import ChatAddress
from sedma.store.keys import key
from sedma.tables.jobs import TableChanged, TableEnded
from sedma.tables.rules.commands import Resign
from sedma.tables.table import Player, Setup
from tests.formats import snapshot
from tests.support.sockets import eventually

JANA, PETR = Player("1", "Jana"), Player("2", "Petr")
ONCE = [("Jana", 1, 1), ("Petr", 1, 0)]


async def ended(tables):
    code = (await tables.create(JANA, Setup())).code
    await tables.join(PETR, code)
    await tables.apply(code, Resign(PETR.id))
    return code


async def rows(services, chat):
    standings = await services.groups.standings(str(chat))
    return [(row.name, row.played, row.won) for row in standings.all_time]


@pytest.mark.parametrize("job", [TableEnded, TableChanged])
async def test_a_table_that_the_release_posted_counts_once_with_no_bot(make_services, store, job):
    services = make_services()
    code = await ended(services.tables)
    posted = {"format": "posting/1", "where": {"chat_id": -41, "topic": None}, "language": "en"}
    await store.redis.hset(key(code, "table", code, "postings"), "-41", json.dumps(posted))
    await store.redis.delete(key(code, "jobs"))
    await services.worker.jobs.add(code, job(code))
    services.worker.jobs.start()
    await eventually(lambda: rows(services, -41))
    await services.groups.count(code)
    assert await rows(services, -41) == ONCE


async def test_a_table_that_is_posted_after_its_end_counts_once(bot, bot_api, services, store):
    group, code = bot_api.group(), await ended(services.tables)

    async def no_job_is_left():
        return not await store.redis.exists(key(code, "jobs"))

    await eventually(no_job_is_left)
    for _ in range(2):
        await bot._table_messages.post(code, Target(ChatAddress(group.id), "en"))
        assert await rows(services, group.id) == ONCE
    assert "🏆 Jana" in (await group.next_message()).text


async def test_the_releases_standings_carry_over_once(services, store, redis_url):
    stored = json.loads((Path(snapshot.__file__).parent / "snapshots/3.json").read_text("utf-8"))
    stored = snapshot.as_of_now(stored)
    kept = {n: v for n, v in stored["keys"].items() if ":group:" in n or ":alias:" in n}
    with redis.Redis.from_url(redis_url) as client:
        snapshot.load(client, kept)
    chat = str(stored["expect"]["group"]["chat"])
    for _ in range(2):
        assert await rows(services, chat) == [("Player 11", 1, 1), ("Player 12", 1, 0)]
    await services.groups.count_in(chat, await services.tables.find(await ended(services.tables)))
    found = await services.groups.standings(chat)
    assert [(row.rank, row.played) for row in found.this_season] == [(1, 1), (1, 1), (3, 1), (3, 1)]
    assert found.all_time == found.this_season
    assert [key for key in await store.redis.keys() if await store.redis.pttl(key) == -1] == []

"""What is kept for a player, and for how long."""

import pytest
from msgspec.structs import replace

from sedma.coach import links
from sedma.coach.archive import Archive
from sedma.coach.links import SharedLinks
from sedma.coach.replay import Replay
from sedma.coach.reviewer import Reviewer
from sedma.players.stats import HISTORY
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.server import build_services
from sedma.store.client import connect
from sedma.store.worker import Worker
from sedma.tables.live.storage import Storage, table_key
from sedma.tables.service import Tables
from sedma.tables.table import Player
from tests.coach.matches import everything_stored, expire, jobs_done, played, put
from tests.coach.test_reviews import Gate, ask, wanted
from tests.support.redis.cluster import RedisCluster
from tests.support.sockets import eventually


async def test_exactly_the_matches_of_the_history_outlive_their_tables(store, make_worker):
    worker = make_worker()
    services = build_services(worker, pace=0)
    worker.jobs.start()
    # Some end at the same moment, and the jobs run in no particular order.
    start = clock.now()
    tables = [played((1,), moves=2, changed_at=start - n // 4) for n in range(HISTORY + 3)]
    tables.append(played((1,), moves=2, kind="practice"))
    codes = [await put(store, table) for table in tables]
    await jobs_done(store)
    await store.redis.delete(*map(table_key, codes))
    history = (await services.players.profile(Player("1"))).history
    kept = {code for code in codes if await Archive(store, services.tables).find("1", code)}
    assert kept == {match.table for match in history}
    assert len(kept) == HISTORY
    for name in await store.redis.keys("*:replays*"):
        assert await store.redis.pttl(name) > 364 * clock.DAY


async def test_a_job_that_read_the_table_before_a_player_was_forgotten_keeps_nothing(
    store, make_worker, monkeypatch
):
    services = build_services(make_worker(), pace=0)
    archive = Archive(store, services.tables)
    table = played(people=(4711, 2))
    await put(store, table)
    by_seat = archive._aliases.by_seat

    async def forgotten_meanwhile(table):
        aliases = await by_seat(table)
        await services.forget("4711")
        return aliases

    monkeypatch.setattr(archive._aliases, "by_seat", forgotten_meanwhile)
    await archive.keep(table.code)
    await store.redis.delete(table_key(table.code))
    assert ":4711:" not in await everything_stored(store)
    assert [player.name for player in (await archive.find("2", table.code)).table.people] == [
        "",
        "Player 2",
    ]


async def test_a_match_whose_end_a_failover_took_back_is_closed_again(store, make_worker):
    worker, table = make_worker(), played(moves=3)
    coach = build_services(worker, pace=100).coach
    worker.jobs.start()
    await expire(store, await put(store, table))
    token = await coach.links.share(Player("1"), await coach.replay("1", table.code))
    await Storage(store).commit(replace(table, ending=None), [])
    for asker, match in [("1", table.code), ("2", token), ("stranger", token)]:
        with pytest.raises(RefusedError, match="no such finished match"):
            await coach.replay(asker, match)


async def test_the_link_shared_longest_ago_gives_way(store, monkeypatch):
    monkeypatch.setattr(links, "LINKS_A_PLAYER", 2)
    monkeypatch.setattr(clock, "now", iter(range(1, 1000)).__next__)
    shared, player = SharedLinks(store), Player("1", "Player 1")
    first, second, third = (Replay(played(moves=0), 0) for _ in range(3))
    tokens = [await shared.share(player, each) for each in (first, second, first, third)]
    assert [bool(await shared.follow(token)) for token in tokens] == [True, False, True, True]
    await shared.forget(player.id)
    assert await everything_stored(store) == ""


async def test_everything_works_on_a_cluster(tmp_path):
    with RedisCluster(tmp_path, replicas=0) as cluster:
        store = await connect(cluster.url)
        worker, table, player = Worker(store), played(moves=3), Player("1", "Player 1")
        try:
            archive = Archive(store, Tables(worker, pace=0))
            shared, reviewer = SharedLinks(store), Reviewer(worker, Gate())
            await archive.keep(await put(store, table))
            await store.redis.delete(table_key(table.code))
            replay = await archive.find(player.id, table.code)
            token = await shared.share(player, replay)
            assert (await shared.follow(token)).game.record() == table.game.record()
            assert await shared.download(await shared.offer_download(player.id, replay))

            async def reviewed():
                return (await ask(reviewer, wanted()))["review"]

            await eventually(reviewed)
            for part in (archive, shared, reviewer):
                await part.forget(player.id)
            assert await archive.find(player.id, table.code) is await shared.follow(token) is None
        finally:
            await worker.close()
            await store.close()

"""What one user's tables and evenings keep in Redis."""

import pytest

from sedma.evenings import service as evenings
from sedma.evenings.storage import evening_key
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.tables import service
from sedma.tables.jobs import TableEnded
from sedma.tables.live.index import Index
from sedma.tables.live.new_tables import OpenedTooManyError
from sedma.tables.live.storage import table_key
from sedma.tables.rules.commands import Resign
from sedma.tables.rules.decide import decide
from sedma.tables.table import KEPT_AFTER_THE_END, Setup
from tests.daily import helpers as daily
from tests.players.matches import JANA, PETR, ended, move_clock
from tests.support.sockets import eventually
from tests.support.tables import at, legal, play, table_of, when_due


@pytest.fixture
def _store_url(redis_url):
    return redis_url


async def test_a_game_that_is_resigned_at_once_goes_within_hours(site, sign_in, store):
    jana = await sign_in(site, 1)
    code = (await jana.ask("create", players=2, computers=["easy"]))["table"]
    await jana.send("resign", table=code)
    await eventually(lambda: store.redis.keys("*:replays"))
    await eventually(lambda: store.redis.keys("*:history"))
    kept = await store.redis.keys(f"*:table:{code}*")
    assert table_key(code).encode() in kept
    assert all([0 < await store.redis.pttl(name) <= 2 * clock.HOUR for name in kept])
    await store.redis.delete(*kept)
    await jana.send("replay", match=code)
    assert (await jana.until("replay"))["match"] == code


async def test_a_match_of_people_and_a_daily_deal_stay_for_a_week(services, store):
    for table in (await ended(services, JANA, PETR), await daily.resign(services, JANA)):
        assert await store.redis.pttl(table_key(table.code)) > KEPT_AFTER_THE_END - clock.HOUR


def test_a_game_with_computers_stays_once_a_deal_is_over():
    table = table_of(1, computers=["easy"])
    assert not table.was_barely_played
    assert decide(table, Resign("0"), at()).was_barely_played
    while not table.deals_played:
        table = play(table, legal(table)[0]) if table.to_move == 0 else when_due(table)
    assert not decide(table, Resign("0"), at(table.changed_at)).was_barely_played


async def test_an_unused_table_leaves_its_players_list_and_does_not_open_again(
    services, store, monkeypatch
):
    tables = services.tables
    code = await tables.invite(JANA, Setup())
    await tables.load(code)
    await tables.leave(JANA.id, code)
    await tables._free_players(TableEnded(code))
    assert await store.redis.pttl(table_key(code)) <= clock.HOUR
    await store.redis.delete(table_key(code))
    with pytest.raises(RefusedError, match="no table"):
        await tables.load(code)
    move_clock(monkeypatch, clock.now() + clock.DAY + clock.MINUTE)
    later = await tables.invite(JANA, Setup())
    assert await Index(store).all_codes(JANA.id) == {later}


async def test_a_day_has_only_so_many_tables_whatever_opens_them(services, monkeypatch):
    monkeypatch.setattr(service, "NEW_TABLES", service.NEW_TABLES._replace(burst=2))
    tables = services.tables
    invitation = await tables.invite(JANA, Setup())
    match = await ended(services, JANA, PETR)
    await tables.create(JANA, Setup(), ["easy"])
    with pytest.raises(RefusedError, match="its host has too many"):
        await tables.load(invitation)
    with pytest.raises(OpenedTooManyError):
        await tables.rematch(JANA, match.code)
    await services.forget(JANA.id)
    for opening in (
        tables.create(JANA, Setup()),
        services.ladder.climb(JANA, 2),
        services.queue.enter(JANA, 2),
    ):
        with pytest.raises(OpenedTooManyError):
            await opening
    friends = await tables.create(PETR, Setup())
    assert (await tables.join(JANA, friends.code)).phase == "playing"
    assert await services.daily.play(JANA)


async def test_evenings_are_counted_and_one_that_never_began_goes_soon(
    services, store, monkeypatch
):
    monkeypatch.setattr(evenings, "NEW_EVENINGS", evenings.NEW_EVENINGS._replace(burst=1))
    code = (await services.evenings.create(JANA)).code
    assert await store.redis.pttl(evening_key(code)) > KEPT_AFTER_THE_END
    await services.evenings.end(JANA.id, code)
    assert await store.redis.pttl(evening_key(code)) <= clock.HOUR
    with pytest.raises(OpenedTooManyError):
        await services.evenings.create(JANA)

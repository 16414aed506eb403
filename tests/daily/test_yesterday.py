"""A day past its midnight: the hour in which to finish it, and its final standings."""

import pytest

from sedma.daily import days
from sedma.daily.deals import _draw_key
from sedma.protocol.daily import Score
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.tables.rules.commands import Resign
from sedma.tables.table import Player
from tests.daily.helpers import DAY, NOON, burn, deal_kings, play_day, travel

JANA, PETR, OLGA = (
    Player(f"700000000{n}", name) for n, name in enumerate(["Jana", "Petr", "Olga"])
)
MIDNIGHT = days.end_of(DAY)
CLOSING = MIDNIGHT + days.GRACE


@pytest.fixture
def _store_url(redis_url):
    return redis_url


@pytest.fixture
async def daily(services):
    await deal_kings(services)
    return services.daily


async def yesterday(daily, player):
    return (await daily.progress(player.id)).yesterday


async def names(daily):
    return [row.name for row in (await daily.boards(OLGA.id, day=DAY))[0].rows]


async def test_a_day_begun_before_midnight_is_finished_after_it_and_can_be_won(
    services, daily, monkeypatch
):
    await play_day(services, PETR)
    begun = await daily.play(JANA)
    travel(monkeypatch, CLOSING - clock.MINUTE)
    assert 0 < (await yesterday(daily, JANA)).closes_in <= clock.MINUTE
    assert await daily.play(JANA, DAY) == begun
    await burn(services, JANA, begun)
    for _ in range(2):
        await services.tables.apply(await daily.play(JANA, DAY), Resign(JANA.id))
    with pytest.raises(RefusedError, match="all of yesterday's deals"):
        await daily.play(JANA, DAY)
    with pytest.raises(RefusedError, match="closed"):
        await daily.play(OLGA, DAY)  # She had not begun.

    today = await daily.progress(JANA.id)
    assert (today.streak, today.score, today.yesterday.score) == (1, None, Score(-4, 0))
    assert await daily.winners() == []
    travel(monkeypatch, CLOSING)
    assert [row.name for row in await daily.winners()] == ["Jana"]
    assert await names(daily) == ["Jana", "Petr"]


async def test_a_deal_left_past_the_closing_is_shown_as_late_and_changes_no_standings(
    services, daily, monkeypatch
):
    for _ in range(2):
        await services.tables.apply(await daily.play(JANA), Resign(JANA.id))
    last = await daily.play(JANA)
    travel(monkeypatch, CLOSING)
    with pytest.raises(RefusedError, match="closed"):
        await daily.play(JANA, DAY)
    unfinished = await yesterday(daily, JANA)
    await burn(services, JANA, last)
    for day in (unfinished, await yesterday(daily, JANA)):
        assert [each.state for each in day.deals] == ["forfeited", "forfeited", "late"]
        assert (day.score, day.closes_in) == (None, 0)
    assert await names(daily) == []


async def test_a_day_is_kept_through_the_next_and_no_longer(services, daily, store, monkeypatch):
    await store.redis.delete(_draw_key(DAY))
    played = await play_day(services, JANA)
    kept = [name for name in await store.redis.keys(f"*{DAY}*") if not name.endswith(b"lease")]
    assert len(kept) >= 4
    for name in kept:
        assert await store.redis.pttl(name) == pytest.approx(36 * clock.HOUR, abs=clock.MINUTE)

    travel(monkeypatch, MIDNIGHT + clock.DAY - clock.MINUTE)
    tables = [each.table for each in (await yesterday(daily, JANA)).deals]
    assert tables == [each.table for each in played.deals]
    travel(monkeypatch, MIDNIGHT + clock.DAY)
    assert await yesterday(daily, JANA) is None
    with pytest.raises(RefusedError, match="no standings"):
        await names(daily)


async def test_standings_that_have_outlived_their_draw_name_no_winner(
    services, daily, store, monkeypatch
):
    """An older release's keys expire sooner, so after an upgrade some shards' may be gone."""
    await play_day(services, JANA)
    travel(monkeypatch, NOON + clock.DAY)
    await store.redis.delete(_draw_key(DAY))
    assert (await yesterday(daily, JANA), await daily.winners()) == (None, [])


async def test_whoever_hides_or_is_forgotten_leaves_yesterdays_standings_too(
    services, daily, monkeypatch
):
    for player in (JANA, PETR, OLGA):
        await play_day(services, player)
    travel(monkeypatch, NOON + clock.DAY)
    assert await names(daily) == ["Jana", "Olga", "Petr"]
    await services.set_listed(JANA, False)
    await services.forget(PETR.id)
    assert await names(daily) == ["Olga"]

"""A rematch keeps the others' seats, and the finished table follows what becomes of it."""

import asyncio

import pytest

from sedma.protocol.refusal import RefusedError
from sedma.protocol.views import RematchOffer
from sedma.tables import views
from sedma.tables.needs import needs_of
from sedma.tables.rules.commands import Configure, Fill, FollowRematch, Forget, Play, Resign, Swap
from sedma.tables.service import Tables
from sedma.tables.table import Player, Setup
from tests.support.sockets import eventually
from tests.support.tables import legal
from tests.tables.helpers import outcome

PEOPLE = [Player(str(seat)) for seat in range(3)]


@pytest.fixture
async def tables(make_worker):
    return Tables(make_worker(), pace=1)


async def finished(tables, players=2, code="K7M2QX9P"):
    """A rated match that all but seat 0 have resigned."""
    table = await tables.seat_match(code, PEOPLE[:players], Setup(players, clock=30))
    for player in table.people:
        table = await tables.join(player, code, watching=True)
    for _ in range(players):
        table = await tables.apply(code, Play(str(table.to_move), table.version, legal(table)[0]))
    for player in table.people[1:]:
        table = await tables.apply(code, Resign(player.id))
    return table


async def offer_reads(tables, old, expected):
    async def view():
        shown = views.table_view(await tables.find(old.code), 0)
        return shown.offer == expected and shown

    return await eventually(view)


async def test_a_rematch_names_whom_it_waits_for_and_stays_rated(tables):
    old = await finished(tables, 3)
    new = await tables.rematch(PEOPLE[1], old.code)
    assert {who: need.kind for who, need in needs_of(new).items()} == dict.fromkeys("02", "rematch")
    view = await offer_reads(tables, old, RematchOffer("open", 1, (0, 2), (), True))
    assert view.rematch == new.code
    assert await outcome(tables.join(Player("stranger"), new.code)) == "table_full"
    await tables.join(PEOPLE[2], new.code)
    await offer_reads(tables, old, RematchOffer("open", 1, (0,), (), True))
    begun = await tables.rematch(PEOPLE[0], old.code)
    assert (begun.code, begun.phase, begun.people) == (new.code, "playing", PEOPLE)
    await offer_reads(tables, old, RematchOffer("begun", 1, (), (), True))
    stale = await tables.apply(old.code, FollowRematch(new))
    assert stale.offer.state == "begun"
    assert (await tables.leave("1", new.code)).cancelled  # as any rated match
    assert await outcome(tables.rematch(PEOPLE[0], new.code)) == "not_allowed"


@pytest.mark.parametrize("how", ["declined", "withdrawn"])
async def test_an_offer_that_is_off_leaves_nobody_in_a_room_and_can_be_made_again(tables, how):
    old = await finished(tables)
    new = await tables.rematch(PEOPLE[0], old.code)
    await (tables.decline("1", new.code) if how == "declined" else tables.leave("0", new.code))
    declined = (1,) if how == "declined" else ()
    assert (
        await offer_reads(tables, old, RematchOffer(how, 0, (), declined, False))
    ).rematch is None
    assert await outcome(tables.join(PEOPLE[1], new.code)) == "table_closed"
    assert await tables.open_tables("0") == await tables.open_tables("1") == []
    await tables.rematch(PEOPLE[1], old.code)
    await offer_reads(tables, old, RematchOffer("open", 1, (0,), (), True))


async def test_two_who_ask_at_once_meet_at_one_table(tables):
    old = await finished(tables)
    one, other = await asyncio.gather(*(tables.rematch(each, old.code) for each in old.people))
    assert one.code == other.code
    assert [table.phase for table in await tables.open_tables("0")] == ["playing"]


@pytest.mark.parametrize(
    ("change", "rated"),
    [
        (Configure("0", Setup(3, clock=30)), True),
        (Configure("0", Setup(3, clock=60)), False),
        (Swap("0", (1, 2)), False),
        (Fill("0", "easy", 1), False),
        (Forget("1"), False),
    ],
)
async def test_other_people_or_terms_are_not_rated(tables, change, rated):
    new = await tables.rematch(PEOPLE[0], (await finished(tables, 3)).code)
    assert (await tables.apply(new.code, change)).rated == rated


async def test_a_table_past_the_daily_cap_does_not_say_that_it_is_rated(tables):
    old, asked = await finished(tables), []

    async def capped(code, people):
        asked.append((code, people))
        return False

    tables.relations.claim_rated = capped
    new = await tables.rematch(PEOPLE[1], old.code)
    await offer_reads(tables, old, RematchOffer("open", 1, (0,), (), False))
    quick = await tables.seat_match("K7M2QX9R", old.people, old.setup)
    assert (new.rated, quick.rated) == (False, False)
    assert asked == [(new.code, old.people), (quick.code, old.people)]


@pytest.mark.parametrize("blocked_first", [True, False])
async def test_only_the_asker_sees_an_offer_to_someone_who_blocked_them(tables, blocked_first):
    async def vet(asker, others):
        return {"1"} if blocked_first else ()

    tables.relations.vet_rematch = vet
    old = await finished(tables)
    new = await tables.rematch(PEOPLE[0], old.code)
    if not blocked_first:
        await tables.mute("1", "0")

    async def hidden():
        return not views.table_view(await tables.find(old.code), 1).offer

    await eventually(hidden)
    assert needs_of(await tables.find(new.code))["1"].muted
    await offer_reads(tables, old, RematchOffer("open", 0, (1,), (), True))


async def test_a_refused_rematch_opens_nothing(tables):
    async def vet(asker, others):
        raise RefusedError("rate_limited", "too many")

    old = await finished(tables)
    tables.relations.vet_rematch = vet
    assert await outcome(tables.rematch(PEOPLE[0], old.code)) == "rate_limited"
    await tables.forget("1")
    assert await outcome(tables.rematch(PEOPLE[0], old.code)) == "not_allowed"
    assert await tables.open_tables("0") == []


async def test_forgetting_reaches_a_seat_that_was_only_kept(tables):
    new = await tables.rematch(PEOPLE[0], (await finished(tables, 3)).code)
    await tables.decline("2", new.code)
    for player_id in "12":
        await tables.forget(player_id)
    table = await tables.find(new.code)
    assert (table.kept, table.not_coming, table.phase) == ((), (), "finished")

"""Reports and decisions as they are stored and listed. tests/bot/moderation has their effects."""

import pytest

from sedma.admin.moderation import overview
from sedma.admin.moderation.service import REPORTS
from sedma.admin.moderation.storage import DECISION_LIFETIME, REPORTS_OF_A_PLAYER
from sedma.players.aliases import owner_key, person_id
from sedma.protocol.people import AtSeat
from sedma.protocol.refusal import RefusedError
from sedma.runtime import clock
from sedma.tables.table import Player, Setup
from tests.players.matches import EVA, JANA, OLGA, PETR, move_clock

OWNER = "1"


@pytest.fixture
def moderation(services):
    return services.admin.moderation


@pytest.fixture
def report(services, moderation):
    async def make(reporter, player):
        alias = await services.players.aliases.enrol(player)
        await services.players.recognise(player)
        await moderation.report(reporter.id, person_id(alias))

    return make


async def refusal(request):
    with pytest.raises(RefusedError) as refused:
        await request
    return refused.value.reason


async def holding(store, text):
    """The keys, other than jobs, that have this text in their name or value."""
    reads = {
        b"string": ["GET"],
        b"hash": ["HGETALL"],
        b"list": ["LRANGE", 0, -1],
        b"zset": ["ZRANGE", 0, -1],
    }
    found = set()
    for key in await store.redis.keys():
        command, *rest = reads[await store.redis.type(key)]
        if text in repr((key, await store.redis.execute_command(command, key, *rest))):
            found.add(key.decode().rpartition(":")[2])
    return found - {"jobs"}


async def test_reports_count_people_and_keep_a_name_that_has_since_changed(moderation, report):
    for reporter, player in ((JANA, PETR), (JANA, PETR), (OLGA, PETR), (JANA, EVA)):
        await report(reporter, player)
    await report(EVA, Player(PETR.id, "Pavel"))
    petr, eva = (await moderation.overview(OWNER)).reported
    assert (petr.player, petr.name, eva.name) == (PETR.id, "Pavel", "Eva")
    assert [(each.name, each.reports) for each in petr.reported] == [("Petr", 2), ("Pavel", 1)]
    assert (await moderation.about(PETR.id)).reported_names == ["Pavel", "Petr"]


async def test_only_another_named_person_at_ones_own_table_can_be_reported(services, moderation):
    code = (await services.tables.create(JANA, Setup(4), ["easy"])).code
    guest = Player("guest-1")
    await services.tables.join(guest, code)
    table = await services.tables.load(code)

    def reporting(reporter, seat):
        return moderation.report(reporter.id, AtSeat(code, seat))

    for seat in set(range(4)) - {table.seat_of(guest.id)}:
        assert await refusal(reporting(JANA, seat)) == "no_such_person"
    assert await refusal(reporting(JANA, table.seat_of(guest.id))) == "not_allowed"
    assert await refusal(reporting(PETR, 0)) == "no_such_person"
    own = person_id(await services.players.aliases.enrol(JANA))
    for person in (own, f"{own}:owner", "nobody", ""):
        assert await refusal(moderation.report(JANA.id, person)) == "no_such_person"
    assert (await moderation.overview(OWNER)).reported == []
    await reporting(guest, 0)
    assert [each.name for each in (await moderation.overview(OWNER)).reported] == [JANA.name]


async def test_a_player_who_has_not_come_since_the_first_release_can_be_reported(
    services, moderation, store
):
    alias = await services.players.aliases.enrol(PETR)
    await store.redis.delete(owner_key(alias))
    await moderation.report(JANA.id, person_id(alias))
    assert [each.player for each in (await moderation.overview(OWNER)).reported] == [PETR.id]


async def test_reports_are_bounded_for_each_reporter_and_each_player(services, moderation):
    person = person_id(await services.players.aliases.enrol(PETR))
    for _ in range(REPORTS.burst):
        await moderation.report(JANA.id, person)
    assert await refusal(moderation.report(JANA.id, person)) == "rate_limited"
    await moderation.report(JANA.id, person, owner=True)
    for number in range(REPORTS_OF_A_PLAYER + 1):
        await moderation._storage.report(str(number), PETR)
    [case] = (await moderation.overview(OWNER)).reported
    assert case.reported[0].reports == REPORTS_OF_A_PLAYER


async def test_each_change_is_logged_once_with_its_owner(moderation, report, monkeypatch):
    assert await refusal(moderation.decide(OWNER, PETR.id, "hide_name")) == "no_such_person"
    await report(JANA, PETR)
    start = clock.now()
    steps = ["dismiss", "dismiss", "hide_name", "hide_name", "keep_out", "show_name", "show_name"]
    for step, action in enumerate(steps):
        move_clock(monkeypatch, start + step)
        await moderation.decide("2" if action == "keep_out" else OWNER, PETR.id, action)
    lists = await moderation.overview(OWNER)
    assert [(each.action, each.name, each.owner) for each in lists.log] == [
        ("show_name", "Petr", None),
        ("keep_out", "Petr", "2"),
        ("hide_name", "Petr", None),
        ("dismiss", "Petr", None),
    ]
    [case] = lists.restricted
    assert (lists.reported, case.name_hidden, case.kept_out) == ([], False, True)
    assert case.until == start + 5 + DECISION_LIFETIME

    await report(OLGA, PETR)
    await moderation.decide(OWNER, PETR.id, "let_in")  # Undoing answers no report.
    lists = await moderation.overview(OWNER)
    assert ([each.name for each in lists.reported], lists.restricted) == (["Petr"], [])


async def test_every_restricted_player_is_on_some_page(moderation, report, monkeypatch):
    monkeypatch.setattr(overview, "PAGE", 2)
    for player in (PETR, OLGA, EVA):
        await report(JANA, player)
    lists = await moderation.overview(OWNER)
    assert (len(lists.reported), lists.reported_in_all) == (2, 3)
    for player in (PETR, OLGA, EVA):
        await moderation.decide(OWNER, player.id, "keep_out")
    first, last = [await moderation.overview(OWNER, page) for page in (0, 7)]
    assert (first.pages, last.page) == (2, 1)
    assert sorted(each.name for each in first.restricted + last.restricted) == [
        "Eva",
        "Olga",
        "Petr",
    ]


async def test_forgetting_leaves_only_a_restriction_in_force_and_no_name(
    services, moderation, report, store
):
    for player, action in ((PETR, "hide_name"), (OLGA, "dismiss")):
        await report(JANA, player)
        await moderation.decide(OWNER, player.id, action)
    await report(JANA, EVA)
    for player in (JANA, PETR, OLGA, EVA):
        await services.forget(player.id)
    for text in (JANA.id, OLGA.id, EVA.id, "Petr", "Olga", "Eva"):
        assert await holding(store, text) == set(), text
    assert await holding(store, PETR.id) == {"restrictions/1", "decisions/1", "decided/1"}
    assert all([await store.redis.pttl(key) > 0 for key in await store.redis.keys()])
    [case] = (await moderation.overview(OWNER)).restricted
    assert (case.name, case.name_hidden) == (None, True)
    await moderation.decide(OWNER, PETR.id, "show_name")
    assert await services.players.restrictions.arrive(PETR) == PETR
    assert await holding(store, PETR.id) == set()

"""Who may challenge whom, how often, and what a block does."""

import asyncio

import pytest

from sedma.challenges.limits import IN_ALL, TO_ONE_PERSON
from sedma.players import blocks
from sedma.players.aliases import owner_key, person_id
from sedma.protocol.people import AtSeat
from sedma.protocol.refusal import RefusedError
from sedma.store.keys import key
from sedma.tables.jobs import TableEnded
from sedma.tables.live.index import OPEN_TABLES
from sedma.tables.needs import needs_of
from sedma.tables.table import Player, Setup
from tests.players.matches import EVA, JANA, OLGA, PETR, beat, ended, everything


@pytest.fixture
def services_pace():
    return 100


def challenge(services, asker, person):
    return services.challenges.challenge(asker, [person], Setup())


async def refusal(request):
    with pytest.raises(RefusedError) as refused:
        await request
    return refused.value.reason


async def is_muted(services, table, player):
    return needs_of(await services.tables.find(table.code))[player.id].muted


async def test_one_can_name_only_those_whom_one_has_played(services):
    known, table = services.challenges.known, await beat(services, OLGA, PETR)
    await beat(services, EVA, JANA)
    olga, petr, eva = [
        person_id(await services.players.aliases.of(each.id)) for each in (OLGA, PETR, EVA)
    ]
    waiting = await services.tables.create(OLGA, Setup(3))
    await services.tables.join(EVA, waiting.code)
    for person in (petr, AtSeat(table.code.lower(), 1)):
        assert await known.opponent(OLGA.id, person) == PETR
    seats = [AtSeat(table.code, 0), AtSeat(table.code, 3), AtSeat("{", 1), AtSeat(waiting.code, 1)]
    for person in (olga, eva, PETR.id, "", "99999-x", *seats):
        assert await refusal(known.opponent(OLGA.id, person)) == "no_such_person", person
    assert await refusal(known.opponent(EVA.id, AtSeat(table.code, 1))) == "no_such_person"
    await services.forget(PETR.id)
    assert await refusal(known.opponent(OLGA.id, petr)) == "no_such_person"


async def test_someone_from_the_releases_history_is_found_by_their_table_or_once_back(
    services, store
):
    known, table = services.challenges.known, await beat(services, OLGA, PETR)
    alias = await services.players.aliases.of(PETR.id)
    petr = person_id(alias)
    await store.redis.delete(owner_key(alias))
    assert await known.opponent(OLGA.id, petr) == PETR
    await store.redis.delete(key(table.code, "table", table.code))
    assert await refusal(known.opponent(OLGA.id, petr)) == "not_back_yet"
    await services.challenges.seen(PETR, None)
    assert await known.opponent(OLGA.id, petr) == PETR


async def test_asking_twice_is_one_challenge_and_two_who_ask_each_other_meet(
    services, make_services
):
    workers = [services, make_services()]
    twice = await asyncio.gather(*(challenge(each, OLGA, PETR) for each in workers * 4))
    assert len({table.code for table in twice}) == 1
    crossed = await asyncio.gather(
        *(challenge(each, *pair) for each in workers for pair in [(EVA, JANA), (JANA, EVA)])
    )
    [code] = {table.code for table in crossed}
    assert (await services.tables.find(code)).phase == "playing"


async def test_a_challenge_accepts_the_other_persons_rematch(services):
    old = await beat(services, OLGA, PETR)
    offered = await services.tables.rematch(OLGA, old.code)
    met = await challenge(services, PETR, OLGA)
    assert (met.code, met.phase) == (offered.code, "playing")


async def test_the_host_alone_calls_people_to_free_seats(services):
    keep, code = services.challenges.keep_seat, (await services.tables.create(OLGA, Setup(3))).code
    await services.tables.join(EVA, code)
    assert await refusal(keep(EVA.id, code, PETR)) == "not_host"
    assert await refusal(keep(JANA.id, code, PETR)) == "not_seated"
    for person in (PETR, PETR, EVA):
        assert [each.player for each in (await keep(OLGA.id, code, person)).kept] == [PETR]
    assert await refusal(keep(OLGA.id, code, JANA)) == "table_full"
    for other in (PETR, EVA, JANA):
        await beat(services, OLGA, other)
    listed = await services.challenges.known.people(OLGA.id, code)
    assert [each.name for each in listed.people] == [JANA.name]


async def test_one_person_is_asked_only_so_often_until_they_play(services, make_services):
    workers, old = [services, make_services()], await ended(services, OLGA, PETR)
    for number in range(TO_ONE_PERSON.burst):
        each = workers[number % 2]
        asking = each.tables.rematch(OLGA, old.code) if number % 2 else challenge(each, OLGA, PETR)
        await each.tables.leave(OLGA.id, (await asking).code)
    assert await refusal(challenge(services, OLGA, PETR)) == "rate_limited"
    assert await refusal(services.tables.rematch(OLGA, old.code)) == "rate_limited"
    assert await services.tables.open_tables(OLGA.id) == []
    await challenge(services, OLGA, EVA)
    await services.challenges._played(TableEnded((await ended(services, OLGA, PETR)).code))
    assert (await challenge(services, OLGA, PETR)).kept_for(PETR.id)


async def test_a_refused_challenge_or_rematch_spends_no_allowance(services):
    old, tables = await ended(services, OLGA, PETR), services.tables
    rooms = [await tables.create(OLGA, Setup()) for _ in range(OPEN_TABLES)]
    for _ in range(TO_ONE_PERSON.burst + 1):
        assert await refusal(challenge(services, OLGA, PETR)) == "too_many_tables"
        assert await refusal(tables.rematch(OLGA, old.code)) == "too_many_tables"
    await tables.leave(OLGA.id, rooms[0].code)
    for _ in range(TO_ONE_PERSON.burst):
        await tables.leave(OLGA.id, (await challenge(services, OLGA, PETR)).code)
    for _ in range(TO_ONE_PERSON.burst):
        both = services.challenges.challenge(OLGA, [EVA, PETR], Setup(3))
        assert await refusal(both) == "rate_limited"
    assert (await challenge(services, OLGA, EVA)).kept_for(EVA.id)


async def test_challenging_someone_whom_one_has_blocked_does_not_accept_their_challenge(services):
    table = await challenge(services, OLGA, PETR)
    await services.challenges.block(PETR, AtSeat(table.code, 0))
    assert await refusal(challenge(services, PETR, OLGA)) == "not_allowed"
    assert (await services.tables.find(table.code)).phase == "waiting"


async def test_challenges_to_different_people_have_a_rate_too(services, make_services):
    workers = [services, make_services()]
    for number in range(IN_ALL.burst):
        table = await challenge(workers[number % 2], OLGA, Player(str(number)))
        await services.tables.leave(OLGA.id, table.code)
    assert await refusal(challenge(services, OLGA, PETR)) == "rate_limited"


async def test_a_block_mutes_open_and_future_challenges_and_rematches_until_undone(services):
    old, players = await beat(services, OLGA, PETR), services.players
    olga = person_id(await players.aliases.of(OLGA.id))
    room = await services.tables.create(OLGA, Setup(4))

    async def ask_in_every_way():
        return [
            await challenge(services, OLGA, PETR),
            await services.challenges.keep_seat(OLGA.id, room.code, PETR),
            await services.tables.rematch(OLGA, old.code),
        ]

    before, seen_by_olga = await ask_in_every_way(), await players.people(OLGA.id)
    await services.challenges.block(PETR, olga)
    assert [await is_muted(services, table, PETR) for table in before] == [True] * 3
    assert await players.people(OLGA.id) == seen_by_olga
    listed = await players.people(PETR.id)
    assert (listed.people, [each.name for each in listed.blocked]) == ([], ["Olga"])
    assert await players.blocks.ids(PETR.id) == {OLGA.id}

    for table in before:
        await services.tables.leave(OLGA.id, table.code)
    assert await refusal(challenge(services, PETR, OLGA)) == "not_allowed"
    await services.challenges._played(TableEnded(old.code))
    room = await services.tables.create(OLGA, Setup(4))
    for table in await ask_in_every_way():
        assert await is_muted(services, table, PETR)
        await services.tables.leave(OLGA.id, table.code)

    await players.unblock(PETR.id, olga)
    assert not await is_muted(services, await challenge(services, OLGA, PETR), PETR)


async def test_a_stranger_can_be_blocked_from_their_challenge(services):
    table = await challenge(services, OLGA, PETR)
    assert await refusal(services.challenges.block(EVA, AtSeat(table.code, 0))) == "no_such_person"
    await services.challenges.block(PETR, AtSeat(table.code, 0))
    assert await is_muted(services, table, PETR)


async def test_the_list_of_the_blocked_is_bounded_and_the_forgotten_make_room(services):
    aliases, add = services.players.aliases, services.players.blocks.add
    await aliases.enrol(OLGA)
    for number in range(blocks.BLOCKS):
        alias = await aliases.enrol(Player(str(number)))
        await services.worker.store.redis.zadd(blocks._key(OLGA.id), {alias: number})
    await add(OLGA, await aliases.of("0"))
    petr = await aliases.enrol(PETR)
    assert await refusal(add(OLGA, petr)) == "not_allowed"
    await services.forget("7")
    await add(OLGA, petr)
    assert await services.players.blocks.between(PETR.id, OLGA.id)


async def test_a_username_follows_its_owner(services):
    seen, named = services.challenges.seen, services.challenges.contacts.named
    await seen(PETR, "Karty_1")
    assert await named("@kARTY_1") == PETR
    await seen(OLGA, "karty_1")
    await seen(PETR, "petr")
    assert [await named(each) for each in ("karty_1", "petr", "", "{x}")] == [
        OLGA,
        PETR,
        None,
        None,
    ]
    await seen(PETR, None)
    assert await named("petr") is None


async def test_all_that_is_stored_expires_and_is_forgotten(services, store):
    table = await beat(services, OLGA, PETR)
    await services.challenges.seen(PETR, "karty_1", "-41")
    await services.challenges.block(PETR, AtSeat(table.code, 0))
    await challenge(services, PETR, EVA)
    await challenge(services, JANA, PETR)
    assert [name for name in await store.redis.keys() if await store.redis.pttl(name) == -1] == []
    await services.forget(PETR.id)
    stored = await everything(store)
    assert [word for word in (PETR.id, "Petr", "karty_1") if word in stored] == []

"""Kept seats, as pure decisions."""

from random import Random

import pytest

from sedma.protocol.refusal import RefusedError
from sedma.runtime.clock import DAY, HOUR
from sedma.tables import views
from sedma.tables.jobs import NeedChanged, jobs_of_change
from sedma.tables.live.decoding import decode_whole
from sedma.tables.needs import needs_of
from sedma.tables.rules.commands import (
    Called,
    Configure,
    Decline,
    Fill,
    Forget,
    Free,
    Keep,
    Leave,
    Mute,
    Sit,
    Swap,
    Tick,
)
from sedma.tables.rules.decide import decide
from sedma.tables.rules.opening import Guest, Opening, open_table
from sedma.tables.table import Player, Setup, encode_table
from tests.support.tables import START, at, refusal, table_of, when_due

JANA, PETR, EVA, OTA = (Player(f"id-{name}", name) for name in ("Jana", "Petr", "Eva", "Ota"))


def challenge(*guests, players=None, muted=False):
    setup = Setup(players or len(guests) + 1)
    opening = Opening.challenge(JANA, setup, [Guest(guest, muted) for guest in guests])
    return open_table("K7M2QX9P", opening, at(), "w")


def after(table, *commands):
    for command in commands:
        table = decide(table, command, at())
    return table


def kept(table):
    return {each.seat: each.name for each in views.table_view(table, 0).kept or ()}


def not_coming(table):
    return [(each.name, each.why) for each in views.table_view(table, 0).not_coming or ()]


def test_only_its_guest_takes_a_kept_seat():
    table = challenge(PETR, players=3)
    assert kept(table) == {1: "Petr"}
    table = after(table, Sit(EVA, wish=1))
    assert table.seat_of(EVA.id) == 2
    assert refusal(table, Sit(OTA)) == "table_full"
    table = after(table, Sit(PETR))
    assert (table.seat_of(PETR.id), table.phase, table.kept) == (1, "playing", ())


@pytest.mark.parametrize("guests", [[JANA], [PETR, PETR], [PETR, EVA, OTA]])
def test_a_challenge_needs_one_seat_for_each_person(guests):
    with pytest.raises(RefusedError, match=r"two seats|too small"):
        challenge(*guests, players=3)


@pytest.mark.parametrize(
    ("command", "reason", "told"),
    [
        (Decline(PETR.id), "declined", [("Petr", "declined")]),
        (Free(JANA.id, 1), "withdrawn", []),
        (Leave(JANA.id), "withdrawn", []),
        (Tick(), "lapsed", [("Petr", "lapsed")]),
        (Forget(PETR.id), "lapsed", []),
    ],
)
def test_a_challenge_that_comes_to_nothing_closes_and_says_why(command, reason, told):
    table = challenge(PETR)
    assert jobs_of_change(None, table) == [NeedChanged(table.code, PETR.id)]
    assert table.due == needs_of(table)[PETR.id].lapses_at == START + HOUR
    closed = decide(table, command, at(table.due))
    assert (closed.ending, closed.end_reason, not_coming(closed)) == ("deserted", reason, told)
    assert (needs_of(closed), closed.cancelled, closed.counts) == ({}, None, False)
    assert NeedChanged(table.code, PETR.id) in jobs_of_change(table, closed)
    assert refusal(closed, Sit(PETR)) == "table_closed"
    assert after(closed, Decline(PETR.id)) is closed


def test_the_others_learn_who_declined_and_the_seat_is_free_again():
    table = after(challenge(PETR, EVA), Decline(PETR.id))
    assert (kept(table), not_coming(table)) == ({2: "Eva"}, [("Petr", "declined")])
    assert after(table, Decline(PETR.id), Decline(OTA.id)) is table
    assert refusal(table, Decline(JANA.id)) == "not_allowed"
    assert after(table, Sit(OTA)).seat_of(OTA.id) == 1
    assert not_coming(after(table, Sit(PETR))) == []


def test_an_ordinary_waiting_room_outlives_the_seats_that_it_kept():
    table = after(table_of(1, players=3), Keep("0", PETR, seat=2))
    table = decide(table, Keep("0", EVA), at(START + 1000))
    table = when_due(table)
    assert (kept(table), not_coming(table)) == ({1: "Eva"}, [("Petr", "lapsed")])
    table = when_due(table)
    assert (table.phase, table.due) == ("waiting", table.changed_at + DAY)


def test_only_the_host_keeps_a_seat_and_only_a_free_one():
    table = after(table_of(2, players=4), Keep("0", PETR))
    assert after(table, Keep("0", PETR)) is table
    assert refusal(table, Keep("1", EVA)) == "not_host"
    assert refusal(table, Keep("0", Player("1"))) == "not_allowed"
    assert {refusal(table, Keep("0", EVA, seat)) for seat in (-1, 0, 2, 4)} == {"table_full"}
    assert refusal(table_of(2), Keep("0", EVA)) == "not_allowed"
    assert after(table, Leave("0")).kept == ()  # The next host did not ask them.


def test_a_kept_seat_moves_with_the_hosts_arrangements():
    table = after(challenge(PETR, players=4), Swap(JANA.id, (1, 3)))
    assert kept(table) == {3: "Petr"}
    assert kept(after(table, Configure(JANA.id, Setup(2)))) == {1: "Petr"}
    assert refusal(after(table, Sit(EVA)), Configure(JANA.id, Setup(2))) == "not_allowed"
    assert kept(after(table, Fill(JANA.id, "easy", 1))) == {3: "Petr"}
    started = after(table, Fill(JANA.id, "easy"))
    assert (started.phase, needs_of(started)) == ("playing", {})


def test_the_asker_sees_how_the_call_went_and_cannot_tell_a_block():
    plain, muted = challenge(PETR), challenge(PETR, muted=True)
    assert (needs_of(plain)[PETR.id].muted, needs_of(muted)[PETR.id].muted) == (False, True)
    assert after(plain, Mute(PETR.id)) == muted
    for state in ("unreachable", "called"):
        plain, muted = (after(table, Called(PETR.id, state)) for table in (plain, muted))
        assert views.table_view(plain, 0).kept[0].call == state
        assert views.table_view(plain, 0) == views.table_view(muted, 0)
        assert after(plain, Called(PETR.id, state), Called(OTA.id, state)) is plain


@pytest.mark.parametrize("seed", range(20))
def test_any_commands_keep_the_seats_consistent_and_forgetting_leaves_no_trace(seed):
    rng, people = Random(seed), [JANA, PETR, EVA, OTA]
    table = challenge(PETR, EVA, players=rng.choice([3, 4]))
    for _ in range(40):
        who, host, seat = rng.choice(people), table.host or "", rng.randrange(4)
        command = rng.choice(
            [
                *(Sit(who), Leave(who.id), Decline(who.id), Keep(host, who), Keep(host, who, seat)),
                *(Free(host, seat), Swap(host, (seat, 1)), Fill(host, "easy", seat)),
                Configure(host, Setup(rng.choice([2, 3, 4]))),
            ]
        )
        try:
            table = after(table, command)
        except RefusedError:
            continue
        named = [*table.people, *(each.player for each in (*table.kept, *table.not_coming))]
        assert len(named) == len(set(named))
        assert len({each.seat for each in table.kept}) == len(table.kept)
        assert all(table.seats[each.seat] is None for each in table.kept)
        assert table.has_free_seat or not table.kept
        stored = encode_table(table)
        assert encode_table(decode_whole(table.code, stored)) == stored
        for person in people:
            assert person.name.encode() not in encode_table(after(table, Forget(person.id)))

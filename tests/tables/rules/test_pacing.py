"""The player's own pace: the wait at a result, fast play, leaving computers and dismissing."""

from random import Random
from statistics import mean

import pytest
from msgspec import UNSET
from msgspec.structs import replace

from sedma.protocol.views import Between, EveningRound
from sedma.runtime.clock import DAY, SECOND
from sedma.tables import views
from sedma.tables.rules.commands import Attend, Dismiss, Forget, Leave, Ready, SetPace, Sit
from sedma.tables.rules.decide import decide
from sedma.tables.rules.opening import Opening, open_table
from sedma.tables.rules.timing import passes_by_itself
from sedma.tables.table import Player, Setup, decode_table, encode_table
from tests.support.tables import START, at, moves, play, refusal, step, table_of, when_due


def do(table, *commands, later=0):
    for command in commands:
        table = decide(table, command, at(table.changed_at + later))
    return table


def paced(*paces, computers=0, **options):
    """A table of people whose apps have these paces."""
    table = table_of(len(paces), computers=["normal"] * computers, target=21, **options)
    return do(table, *(Sit(Player(str(n), pace=pace), "w") for n, pace in enumerate(paces)))


def at_result(table):
    rng = Random(1)
    while not table.between_deals:
        table = step(table, rng)
    return table


def wait(table):
    return table.due - table.changed_at


def deal_number(table):
    return table.game.match.number


@pytest.mark.parametrize("pace", ["usual", "fast"])
@pytest.mark.parametrize("computers", [1, 3])
def test_alone_with_computers_the_result_waits_for_a_tap(pace, computers):
    table = at_result(paced(pace, computers=computers))
    assert views.table_view(table, 0).between == Between((), None)
    assert wait(table) == wait(do(table, Attend("w", frozenset()))) == 7 * DAY
    assert when_due(table).end_reason == "abandoned"

    dealt = do(decode_table(encode_table(table)), Ready("0", 0), later=DAY)
    assert (deal_number(dealt), dealt.ready, views.table_view(dealt, 0).between) == (1, (), UNSET)


@pytest.mark.parametrize(("people", "computers"), [(1, 1), (2, 0)])
def test_a_client_that_never_taps_gets_its_next_deal_as_before(people, computers):
    table = at_result(paced(*[None] * people, computers=computers))
    assert (wait(table), views.table_view(table, 0).between) == (6 * SECOND, UNSET)
    assert deal_number(when_due(table)) == 1


def test_a_seat_follows_the_client_that_opened_it_last():
    table = at_result(paced("usual", computers=1))
    assert wait(do(table, Sit(Player("0")))) == 7 * DAY  # as from a button of the bot
    assert wait(do(table, Sit(Player("0"), "w"))) == 6 * SECOND


def test_with_people_the_next_deal_comes_when_all_have_tapped_or_after_a_short_wait():
    table = at_result(paced("usual", "fast", computers=2))
    one = do(table, Ready("1", 0), later=SECOND)
    assert (one.version, one.ready, one.due) == (table.version, (1,), table.due)
    assert views.presence_key(one) != views.presence_key(table)
    assert (wait(one), deal_number(when_due(one))) == (12 * SECOND, 1)
    assert deal_number(do(one, Ready("0", 0), later=2 * SECOND)) == 1


@pytest.mark.parametrize(
    ("other", "seconds"),
    [(Attend("w", frozenset("0")), 6), (Sit(Player("1"), "w"), 6), (Leave("1"), 1)],
)
def test_nobody_waits_long_for_someone_who_cannot_tap(other, seconds):
    table = do(at_result(paced("usual", "usual")), Ready("0", 0), other, later=SECOND)
    assert wait(table) == seconds * SECOND


def test_coming_and_going_does_not_prolong_the_wait():
    table = at_result(paced("usual", "usual"))
    there_and_back = Attend("w", frozenset("0")), Attend("w", frozenset("01"))
    assert do(table, *there_and_back, later=5 * SECOND).due == table.due


def test_a_tap_counts_only_for_the_result_that_it_names():
    playing = paced("usual", "usual")
    assert refusal(playing, Ready("0", 0)) == "not_allowed"
    tapped = do(at_result(playing), Ready("0", 0))
    assert refusal(tapped, Ready("9", 0)) == "not_seated"
    for table in (tapped, when_due(tapped), at_result(when_due(tapped))):
        assert do(table, Ready("0", 0)) is table


def test_a_table_with_a_clock_waits_only_while_its_player_is_there():
    table = at_result(paced("usual", computers=1, clock=30))
    assert (wait(table), wait(do(table, Attend("w", frozenset())))) == (7 * DAY, 6 * SECOND)


def test_an_evening_waits_for_nobodys_tap():
    table = replace(paced("usual", computers=1), kind="evening", evening=EveningRound("E", 1, 2))
    assert wait(at_result(table)) == 12 * SECOND


def test_whoever_is_left_alone_at_a_result_does_not_lose_the_table():
    table = do(at_result(paced("usual", "usual", computers=1)), Forget("1"))
    assert (when_due(table).ending, wait(when_due(table))) == (None, 7 * DAY)


def pauses_in_a_deal(table):
    """The time that the server lets pass, with people who answer at once."""
    rng = Random(1)
    while not table.between_deals:
        table = when_due(table) if passes_by_itself(table) else step(table, rng)
    return table.changed_at - START


@pytest.mark.parametrize("computers", [1, 2, 3])
def test_fast_play_shortens_the_pauses_of_a_deal_against_computers(computers):
    def seconds(pace):
        tables = (paced(pace, computers=computers, seed=n, burning="off") for n in range(3))
        return mean(map(pauses_in_a_deal, tables)) / SECOND

    assert seconds("fast") < 9 < 25 < seconds("usual")


def test_fast_play_hurries_no_other_person_and_tells_them_of_no_forced_pass():
    assert pauses_in_a_deal(paced("fast", "fast", computers=2)) == pauses_in_a_deal(
        paced(None, None, computers=2)
    )


def test_a_change_of_pace_spoils_no_move():
    table = paced("usual", computers=1)
    fast = do(table, SetPace("0", "fast"))
    assert (fast.version, fast.people[0].pace) == (table.version, "fast")
    assert do(fast, SetPace("0", "fast"), SetPace("9", "usual")) is fast


def with_a_card_played(table):
    while table.to_move != 0:
        table = step(table, Random(1))
    return play(table)


@pytest.mark.parametrize("clock", [None, 30])
def test_a_game_against_computers_waits_for_someone_who_leaves_it(clock):
    table = with_a_card_played(paced("usual", computers=1, clock=clock))
    left = do(table, Leave("0"), Attend("w", frozenset()))
    assert (left.paused, left.forfeited, wait(left)) == (True, (), 7 * DAY)
    back = do(left, Sit(Player("0"), "w"), later=6 * DAY)
    assert (back.paused, moves(back)) == (False, moves(table))
    assert len(moves(when_due(back))) == len(moves(table)) + 1


def test_a_client_with_no_pace_frees_a_place_in_its_list_by_leaving():
    table = with_a_card_played(paced(None, computers=1))
    left = do(table, Leave("0"), Attend("w", frozenset()))
    assert (left.paused, left.stood_in) == (False, (0,))
    closed = when_due(when_due(left))
    assert (closed.ending, closed.changed_at - left.changed_at) == ("deserted", 120 * SECOND)


@pytest.mark.parametrize("seed", range(4))
def test_a_game_against_computers_is_dismissed_at_no_cost_until_one_has_played(seed):
    table = paced("usual", computers=2, seed=seed)
    while table.to_move != 0:
        table = when_due(table)
    assert not views.summary(table, "0").at_stake
    dropped = do(table, Dismiss("0"))
    assert (dropped.phase, dropped.counts) == ("finished", False)

    begun = play(table)
    assert views.summary(begun, "0").at_stake
    assert refusal(begun, Dismiss("0")) == "not_allowed"
    resigned = do(begun, Dismiss("0", resign=True))
    assert (resigned.ending, resigned.counts, resigned.forfeited) == ("resigned", True, (0,))
    assert do(resigned, Dismiss("0")) is resigned


@pytest.mark.parametrize(
    ("kind", "at_stake"), [("practice", False), ("daily", True), ("quick", True), ("evening", True)]
)
def test_dismissing_never_dodges_a_result_that_counts(kind, at_stake):
    table = replace(paced("usual", computers=1), kind=kind)
    assert views.summary(table, "0").at_stake == at_stake
    assert do(table, Dismiss("0", resign=at_stake)).forfeited == (0,)


def test_a_waiting_room_is_dismissed_unless_its_match_has_begun_meanwhile():
    opening = Opening.friends(Player("0", salts=True), Setup())
    waiting = open_table("K7M2QX9P", opening, at(), "w")
    assert do(waiting, Dismiss("0")).ending == "deserted"
    shuffling = do(waiting, Sit(Player("1"), "w"))
    assert shuffling.shuffling
    for table in (shuffling, when_due(shuffling)):
        assert refusal(table, Dismiss("0")) == "not_allowed"
        assert do(table, Dismiss("0", resign=True)).credited == (1,)

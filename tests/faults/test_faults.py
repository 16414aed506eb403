"""A short run under faults, and proof that the checker can fail."""

import copy
import json
import sys
from pathlib import Path

import pytest
import uvloop

from tests.faults.checker import check
from tests.faults.evidence import TAP, Outage, position
from tests.faults.members import Party
from tests.faults.run import Plan, run

pytestmark = [pytest.mark.server, pytest.mark.timeout(400)]

SHORT = Plan(
    faults={
        "worker_killed": 1,
        "worker_paused": 1,
        "redis_killed": 1,
        "memory_filled": 1,
        "scripts_flushed": 2,
        "reply_lost": 6,
        "feed_stalled": 1,
        "clients_dropped": 3,
        "clients_stalled": 1,
    },
    seconds=6,
    parties=7,
    workers=2,
    evenings=(Party(7),),
)


@pytest.fixture(scope="module")
def short_run(tmp_path_factory):
    return uvloop.run(run(SHORT, 1, tmp_path_factory.mktemp("faults")))


def test_faults_break_no_rule(short_run):
    verdict = check(short_run)
    assert not verdict.breaches
    assert short_run.faults == SHORT.faults
    assert verdict.figures["moves sent by clients"]
    assert all(verdict.figures[f"tables of {size}"] for size in (2, 3, 4))
    assert verdict.figures["evenings"]
    played = [table.record for table in short_run.tables.values() if table.record]
    assert {record["rules"]["turn"] for record in played} == {"answered", "always", "final"}
    assert (3, "alone") in {(record["players"], record["rules"].get("three")) for record in played}


def test_a_worker_that_shows_a_move_before_storing_it_is_caught(tmp_path):
    hasty = (sys.executable, str(Path(__file__).with_name("hasty_worker.py")))
    # The bug can also leave a table waiting for its clock, which is no matter here.
    plan = Plan({"memory_filled": 1}, seconds=0.5, parties=8, workers=1, patience=3, command=hasty)
    assert "lost" in check(uvloop.run(run(plan, 1, tmp_path))).breaches


def next_view(frames, index):
    """The answer to a salt often comes between two views."""
    later = (text for _, text in frames[index + 1 :])
    return next((text for text in later if text.startswith('{"type":"table"')), "")


class Case:
    """A copy of true evidence, and a view in it on which a player chose a move with no clock."""

    def __init__(self, evidence):
        self.evidence = copy.deepcopy(evidence)
        self.player, self.index, self.at, self.view = next(
            (player, index, at, view)
            for player, frames in evidence.frames.items()
            for index, (at, text) in enumerate(frames[:-1])
            if (view := json.loads(text)).get("clock", 1) is None
            and view.get("kind") == "friends"
            and len(view["legal"]) == 4
            and position(view["deal"]) == (0, 0, 0, False)
            and '"trick":{' in next_view(frames, index)
        )
        self.code = self.view["table"]
        self.table = self.evidence.tables[self.code]
        self.deal = self.table.record["deals"][0]
        self.evening_code, self.evening = next(iter(self.evidence.evenings.items()))
        self.member = self.evening.members[1]

    def show_evening(self, change):
        """Alter all that its organiser was told of the evening."""
        frames = self.evidence.frames[self.member]
        for index, (at, text) in enumerate(frames):
            if (message := json.loads(text))["type"] == "evening":
                frames[index] = at, json.dumps(message | change(message))

    def show(self, **fields):
        self.evidence.frames[self.player][self.index] = self.at, json.dumps(self.view | fields)

    def unsend(self):
        self.evidence.sent.remove(
            (self.code, self.view["seat"], position(self.view["deal"]), self.deal["moves"][0])
        )


def a_seen_move_is_not_stored(case):
    case.table.record["deals"][-1]["moves"].pop()


def a_seen_table_is_not_stored(case):
    del case.evidence.tables[case.code]


def a_version_is_taken_back(case):
    case.show(version=10_000)


def a_stored_move_was_not_sent(case):
    case.unsend()


def a_card_is_played_twice(case):
    case.deal["moves"].insert(0, case.deal["moves"][0])


def a_seed_is_swapped(case):
    case.deal["proof"]["seed"] = "5e" * 32


def a_table_never_ends(case):
    case.table.phase = "playing"


def a_client_misses_the_end(case):
    del case.evidence.frames[case.player][case.index + 1 :]


def a_view_names_a_card_of_the_talon(case):
    case.show(hint=case.deal["deck"][-1])


def a_view_names_a_red_king_that_is_not_out(case):
    other = (case.view["seat"] + 1) % case.view["players"]
    case.show(deal=case.view["deal"] | {"solo": other})


def a_view_has_another_hand(case):
    case.show(hand=case.deal["deck"][-4:])


def a_match_is_counted_twice(case):
    rating, played = case.evidence.profiles[case.player]
    case.evidence.profiles[case.player] = rating, played + 1


def a_rating_changes_twice(case):
    case.table.rated, case.table.changes = True, [16] * len(case.table.people)
    case.evidence.profiles[case.player] = 1532, case.evidence.profiles[case.player][1]


def a_cancelled_match_is_counted(case):
    case.table.cancelled = True


def a_round_is_opened_twice(case):
    case.evidence.tables["AGAIN"] = case.evidence.tables[case.evening.rounds[0][0].code]


def a_round_is_seated_anew(case):
    case.show_evening(lambda evening: {"tables": evening["tables"][::-1]})


def a_member_has_two_seats(case):
    case.evening.rounds[0].append(case.evening.rounds[0][0])


def a_member_has_no_seat(case):
    del case.evening.rounds[0][0]


def a_leaver_is_seated(case):
    case.show_evening(lambda _: {"you": "left"})


def a_round_counts_twice(case):
    def doubled(row):
        return row | {"score": row["score"] + sum(filter(None, row["rounds"][:1]))}

    case.show_evening(lambda evening: {"standings": list(map(doubled, evening["standings"]))})


def an_evening_ends_before_its_last_table(case):
    case.evidence.tables[case.evening.rounds[-1][0].code].record["deals"][-1]["moves"].pop()


def an_evening_never_ends(case):
    case.evening.ending = None


def a_member_misses_the_podium(case):
    case.show_evening(lambda _: {"phase": "playing"})


def a_double_tap_opens_two_tables(case):
    case.evidence.rivals[case.player] = case.member
    for code in (case.code, "AGAIN"):
        answer = case.view | {"id": f"{TAP}1", "table": code}
        case.evidence.frames[case.player].append((case.at, json.dumps(answer)))


def a_declined_challenge_is_played(case):
    case.evidence.answers[case.code] = case.at, "banner", "decline"


def a_call_names_the_table_of_others(case):
    case.evidence.rivals[case.member] = asked = case.evening.members[2]
    banners = {"type": "calls", "calls": [{"opens": case.code}]}
    case.evidence.frames[asked].append((case.at, json.dumps(banners)))


def a_moot_call_stays(case):
    case.evidence.calls_left.append((case.player, case.code, max(case.evidence.kills) + 1))


def a_key_has_no_end(case):
    case.evidence.lifetimes["sedma:{0}:jobs"] = -1


def an_outage_is_met_with_silence(case):
    case.evidence.outages[0].answer = "no answer"


def a_clock_runs_out_for_an_outage(case):
    case.unsend()
    case.table.clock = 300
    case.evidence.outages.append(Outage(case.at, case.at, "unavailable", [(case.code, 0, 0)]))


def a_worker_crashes(case):
    case.evidence.crashes.append("a request failed")


def the_bot_falls_silent(case):
    case.evidence.bot_answers = False


@pytest.mark.parametrize(
    ("doctor", "rule"),
    [
        (a_seen_move_is_not_stored, "lost"),
        (a_seen_table_is_not_stored, "lost"),
        (a_version_is_taken_back, "lost"),
        (a_stored_move_was_not_sent, "doubled"),
        (a_card_is_played_twice, "legal"),
        (a_seed_is_swapped, "legal"),
        (a_table_never_ends, "stuck"),
        (a_client_misses_the_end, "stuck"),
        (a_view_names_a_card_of_the_talon, "hidden"),
        (a_view_names_a_red_king_that_is_not_out, "hidden"),
        (a_view_has_another_hand, "hidden"),
        (a_match_is_counted_twice, "rating"),
        (a_rating_changes_twice, "rating"),
        (a_cancelled_match_is_counted, "rating"),
        (a_round_is_opened_twice, "round"),
        (a_round_is_seated_anew, "round"),
        (a_member_has_two_seats, "seated"),
        (a_member_has_no_seat, "seated"),
        (a_leaver_is_seated, "seated"),
        (a_round_counts_twice, "standings"),
        (an_evening_ends_before_its_last_table, "standings"),
        (an_evening_never_ends, "ends"),
        (a_member_misses_the_podium, "ends"),
        (a_double_tap_opens_two_tables, "challenge"),
        (a_declined_challenge_is_played, "challenge"),
        (a_call_names_the_table_of_others, "call"),
        (a_moot_call_stays, "call"),
        (a_key_has_no_end, "expiry"),
        (an_outage_is_met_with_silence, "unavailable"),
        (a_clock_runs_out_for_an_outage, "time"),
        (a_worker_crashes, "crash"),
        (the_bot_falls_silent, "bot"),
    ],
)
def test_doctored_evidence_is_caught(short_run, doctor, rule):
    case = Case(short_run)
    doctor(case)
    assert rule in check(case.evidence).breaches


def test_a_failover_excuses_only_what_was_seen_during_it(short_run):
    case = Case(short_run)
    a_version_is_taken_back(case)
    case.evidence.failovers = [(case.at - 2, case.at - 1)]
    assert "lost" in check(case.evidence).breaches
    case.evidence.failovers = [(case.at - 1, case.at + 1)]
    verdict = check(case.evidence)
    assert "lost" not in verdict.breaches
    assert verdict.figures["views taken back by a failover"] == 1


def test_a_failover_excuses_only_the_result_that_ended_in_it_and_never_a_double(short_run):
    case = Case(short_run)
    evidence = case.evidence
    ended = next(
        at
        for at, text in evidence.frames[case.player]
        if case.code in text and json.loads(text).get("phase") == "finished"
    )
    rating, played = evidence.profiles[case.player]
    evidence.profiles[case.player] = rating, played - 1
    del evidence.counted[case.player][case.code]
    evidence.failovers = [(case.at, case.at)]
    assert "rating" in check(evidence).breaches
    evidence.failovers = [(ended, ended)]
    verdict = check(evidence)
    assert "rating" not in verdict.breaches
    assert verdict.figures["results miscounted by a failover"] == 1
    evidence.profiles[case.player] = rating, played + 1
    evidence.counted[case.player][case.code] = None
    assert "rating" in check(evidence).breaches

"""The app's words for every way in which a deal and a match can end, against the engine."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from sedma.tables import views
from sedma.tables.rules.commands import Resign
from sedma.tables.rules.decide import decide
from sedma.tables.table import CalledOff
from sedma_engine import Rules, sides
from tests.e2e.scenes.positions import NAMES, find, person, stacked, table
from tests.support.endings import TABLES, endings
from tests.support.tables import at
from tests.support.wire import as_sent

pytestmark = pytest.mark.sweep

ROOT = Path(__file__).resolve().parents[3]
WORTH = {
    "for more points": 1,
    "for the most points": 1,
    "for a tie at the top": 1,
    "for all 90 points": 2,
    "for every trick": 3,
    "for a burn from the hand": 4,
    "for a burn in a trick": 1,
}


def told(tables):
    """For each table and each reader, a spectator being None: the English, and the others."""
    readers = [(each, seat) for each in tables for seat in (*range(len(each.seats)), None)]
    shown = [
        views.public_table_view(each) if seat is None else views.table_view(each, seat)
        for each, seat in readers
    ]
    script = [ROOT / "scripts/mini_app.py", "exec", "--", "tsx", "test/result-stories.ts"]
    sent = json.dumps(as_sent(shown))
    answer = subprocess.check_output([sys.executable, *script], input=sent, text=True)
    words = json.loads(re.sub("[\u2068\u2069]", "", answer).replace("\xa0", " "))
    return [
        (each, seat, english, others)
        for (each, seat), english, *others in zip(
            readers, words["en"], words["cs"], words["sk"], strict=True
        )
    ]


def named(text, reader):
    """The seats that an English text names."""
    seats = {seat for seat, name in enumerate(NAMES) if name in text}
    assert reader not in seats
    return seats | ({reader} if re.search(r"\bYou\b|yours", text) else set())


def assert_translated(english, other):
    """It has the same numbers and names in every text, and no hole."""
    if isinstance(english, dict):
        for key, part in english.items():
            assert_translated(part, other[key])
    elif isinstance(english, list):
        for pair in zip(english, other, strict=True):
            assert_translated(*pair)
    elif isinstance(english, str):
        facts = re.compile("|".join((r"\d+", *NAMES)))
        assert facts.findall(other) == facts.findall(english), (english, other)
        assert bool(other) == bool(english)
        assert not re.search("undefined|NaN|#", english + other)


def ended(match, before, number=0, **rules):
    """The match if this deal had followed that score."""
    score = tuple(map(sum, zip(before, match.deal.game_points, strict=True)))
    return replace(match, score=score, number=number, rules=replace(match.rules, **rules))


def allies(deal):
    if deal.players == 3 and deal.rules.three == "red_king":
        return [{deal.solo}, {0, 1, 2} - {deal.solo}]
    return [set(side) for side in sides(deal.players)]


def check_sides(deal, reader, story):
    if deal.result.reason.endswith("burn"):
        assert story["sides"] == []
        assert "points from tricks do not count" in story["setting"]
        return
    shown = [named(side["names"], reader) for side in story["sides"]]
    assert sorted(map(sorted, shown)) == sorted(map(sorted, allies(deal)))
    for seats, side in zip(shown, story["sides"], strict=True):
        points = [deal.points[seat] for seat in sorted(seats, key=lambda seat: seat != reader)]
        assert side["points"] == f"{sum(points)} points"
        assert side["won"] == (seats <= set(deal.result.winners))
        if deal.players == 3 and len(seats) == 2:
            assert sorted(map(int, side["parts"].split(" + "))) == sorted(points)
    columns = [line["seat"] for line in story["standings"]]
    in_order = sorted(allies(deal), key=lambda side: [seat not in side for seat in columns])
    taken = [str(sum(deal.points[seat] for seat in side)) for side in in_order]
    assert story["line"].endswith(f"Points {' : '.join(taken)}.")
    if deal.players == 3 and deal.rules.three == "red_king":
        solo, pair = re.fullmatch(
            r"(.*) had the red king and played alone\. (.*) played together\.", story["setting"]
        ).groups()
        assert [named(solo, reader), named(pair, reader)] == allies(deal)
    elif deal.players == 3:
        assert story["setting"].startswith("Everyone played for themselves.")
        assert ("All three are level" in story["setting"]) == (deal.points == (30, 30, 30))


def causes_of(deal):
    burns = [f"for a burn {'from the hand' if b.from_hand else 'in a trick'}" for b in deal.burns]
    result = deal.result
    if result.reason == "more_points" and deal.rules.three == "alone":
        level = len(result.winners) == 2
        return burns + (["for a tie at the top"] * 2 if level else ["for the most points"])
    played = {
        "more_points": ["for more points"],
        "all_points": ["for all 90 points"],
        "every_trick": ["for every trick"],
    }
    return burns + played.get(result.reason, [])


def check_awards(deal, reader, story):
    assert [award["cause"] for award in story["awards"]] == causes_of(deal)
    scored = [0] * deal.players
    for award in story["awards"]:
        assert award["gain"] == f"+{WORTH[award['cause']]}"
        assert f"{award['names']}: {award['gain']} {award['cause']}." in story["line"]
        for seat in named(award["names"], reader):
            scored[seat] += int(award["gain"])
    assert tuple(scored) == deal.result.game_points


def check_title(deal, reader, title):
    winners = set(deal.result.winners)
    if not winners:
        assert title == "Nobody wins the deal"
    elif reader is None:
        assert named(title, reader) == winners
    elif reader not in winners:
        assert title == "You lose the deal"
    else:
        assert title == (
            "You win the deal"
            if winners in allies(deal) or deal.result.reason.endswith("burn")
            else "You share the deal"
        )


def test_every_end_of_a_deal_is_told_with_the_engines_sides_winners_and_game_points():
    matches = [
        ended(match, (2, 3, 1, 3)[:players] if players < 4 else (2, 3, 2, 3))
        for players, rules in TABLES
        for match in endings(players, rules).values()
    ]
    for staged, reader, story, others in told(map(table, matches)):
        match = staged.game.match
        check_title(match.deal, reader, story["title"])
        check_sides(match.deal, reader, story)
        check_awards(match.deal, reader, story)
        assert len(story["standings"]) == len(sides(match.players))
        for line in story["standings"]:
            assert int(line["gain"] or 0) == match.deal.game_points[line["seat"]]
            assert line["total"] == match.score[line["seat"]]
        for other in others:
            assert_translated(story, other)


def played_out(players, rules, rng):
    """Matches that end on a target and on a number of deals, from close scores."""
    for match in endings(players, rules).values():
        before = [rng.randint(1, 2) for _ in sides(players)] * (2 if players == 4 else 1)
        yield ended(match, before, number=3, deals=4)
        if (reached := ended(match, before, target=3)).winners:
            yield reached


def left(match):
    """Each seat leaves in each way, and then all do."""
    names = NAMES[: match.players]
    ways = [{}, {"resigned": True}, {"excused": True}]
    for leavers in (*([name] for name in names), names):
        for way in ways:
            gone = {name: person(name, computer="normal", **way) for name in leavers}
            yield table(match, seats=[gone.get(name) or person(name) for name in names])


def cut_short(players):
    running = find(players, lambda seen: seen.tricks)[1]
    resigned = table(running)
    for name in NAMES[players - 1 :: -1]:
        if not resigned.ending and (players < 4 or name != NAMES[2]):
            resigned = decide(resigned, Resign(name), at(resigned.changed_at))
    assert resigned.ending == "resigned"
    yield resigned
    yield table(running, ending="deserted")
    yield table(running, ending="deserted", called_off=CalledOff("no_show", (1,)))


def check_match(staged, reader, story):
    match, credited = staged.game.match, set(staged.credited)
    title, winners, why = story["match"].values()
    if staged.ending == "deserted":
        assert title == ("The match is cancelled" if staged.called_off else "The table is closed")
        assert not winners
        return title
    winning = [side for side in sides(match.players) if credited & set(side)]
    assert named(winners, reader) == credited
    assert winners.startswith("Shared") == (len(winning) > 1)
    assert winners.startswith("Nobody") == (not credited)
    for line in story["standings"]:
        assert line["total"] == match.score[line["seat"]]
        assert line["won"] == any(line["seat"] in side for side in winning)
    if reader in credited:
        assert title == ("You share the win!" if len(winning) > 1 else "You win the match!")
    else:
        blameless = reader is None or staged.seats[reader].excused
        assert title == ("The match is over" if blameless else "You lose the match")
    check_why(staged, reader, why)
    return title


def check_why(staged, reader, why):
    match, rules = staged.game.match, staged.setup.rules
    played = staged.ending == "played"
    assert re.findall(r"\d+", why) == ([str(rules.deals or rules.target)] if played else [])
    resigned = {n for n, seat in enumerate(staged.seats) if seat.resigned}
    assert named(" ".join(re.findall(r"([^.]*) resigned\.", why)), reader) == resigned
    finished_for = " ".join(re.findall(r"The computer finished for ([^.]*)\.", why))
    assert named(finished_for, reader) == set(staged.stood_in) - resigned - {reader}
    passed_over = set(staged.winners) - set(staged.credited) - {reader}
    assert ("plays to the end" in why) == bool(passed_over)
    if played:
        last, won = match.deal.result.winners, reader in match.winners
        assert ("You won the last deal" in why) == (reader in last and not won)
        assert ("You lost the last deal" in why) == (bool(last) and reader not in last and won)
        there = sum(total >= rules.target for total in match.score)
        assert ("highest total" in why) == (not rules.deals and there > len(match.winners))


def test_every_end_of_a_match_names_those_who_are_credited_and_says_why():
    rng = Random(14)
    tables = [table(match) for each in TABLES for match in played_out(*each, rng)]
    for players in (2, 3, 4):
        match = endings(players, Rules())["more_points"]
        tables += left(ended(match, (2,) * players, target=3))
        tables += cut_short(players)

    titles, reasons = set(), set()
    for staged, reader, story, others in told(tables):
        titles.add(check_match(staged, reader, story))
        reasons |= set(
            re.findall("highest total|won the last|lost the last", story["match"]["why"])
        )
        for other in others:
            assert_translated(story["match"], other["match"])
    assert (len(titles), len(reasons)) == (6, 3)


def finish(match, rng):
    while not match.deal.result:
        match = match.play(rng.choice(match.deal.legal_moves()))
    return match


def test_the_results_that_once_misled():
    def deal(players, wanted, **rules):
        return find(players, lambda seen: seen.result and wanted(seen), **rules)[1]

    # Jana wins the last deal as the partner of Petr, who had 2.
    carried = deal(3, lambda seen: seen.result.game_points == (1, 1, 0) and seen.points[2] == 40)
    thirty_each = deal(3, lambda seen: seen.points == (30, 30, 30) and seen.solo == 0)
    burnt = stacked(["Kh Kl 7h Ah", "Kb Ka 9l Uh"], "Kh Kb Kl Ka", leader=1, burning="bonus")
    bonus = next(end for seed in range(99) if (end := finish(burnt, Random(seed))).score == (2, 0))
    tables = [table(ended(carried, (0, 2, 0), target=3)), table(thirty_each), table(bonus)]
    first, second, third = (story for _, reader, story, _ in told(tables) if reader == 0)

    assert first["title"] == "You win the deal"
    assert first["match"] == {
        "title": "You lose the match",
        "winners": "Petr wins",
        "why": "The match was to 3 game points. You won the last deal, but the total decides.",
    }
    assert second["setting"] == (
        "You had the red king and played alone. Petr and Zuzana played together."
    )
    assert second["sides"] == [
        {"names": "Petr and Zuzana", "parts": "30 + 30", "points": "60 points", "won": True},
        {"names": "You", "parts": "", "points": "30 points", "won": False},
    ]
    assert third["line"].startswith("You: +1 for a burn in a trick. You: +1 for more points.")
    assert third["standings"][0]["gain"] == "+2"

"""Holds evenings to their rules. It works the scores out anew, from the stored records."""

from collections import Counter, defaultdict
from itertools import pairwise
from math import isclose
from statistics import fmean


def check_evenings(evidence, seen, game_points, verdict):
    """`seen` has each player's `evening` messages, and `game_points` each record's, by seat."""
    for code, evening in evidence.evenings.items():
        shown = {player: each[code] for player, each in seen.items() if code in each}
        for rule, detail in [
            *_started_once(code, evening, shown, evidence.tables),
            *_seated_once(evening, shown, evidence.tables),
            *_counted_once(evening, shown, game_points),
            *_ended(evening, shown),
        ]:
            verdict.breaches[rule].append(f"evening {code}: {detail}")
        verdict.figures["evenings"] += 1
        verdict.figures["rounds of evenings"] += len(evening.rounds)
        verdict.figures["seats that the computer finished"] += sum(
            len(table.absent) for tables in evening.rounds for table in tables
        )
    for code in {code for each in seen.values() for code in each} - evidence.evenings.keys():
        verdict.breaches["lost"].append(f"evening {code} was shown, and is not stored")


def _started_once(code, evening, shown, tables):
    listed = Counter(table.code for each in evening.rounds for table in each)
    opened = Counter(name for name, table in tables.items() if table.evening == code)
    if listed != opened:
        yield "round", f"its rounds list {sorted(listed)}, and it opened {sorted(opened)}"
    for player, messages in shown.items():
        for message in messages:
            number = message["round"]
            stored = evening.rounds[number - 1] if 0 < number <= len(evening.rounds) else []
            if [each["table"] for each in message["tables"]] != [each.code for each in stored]:
                yield "round", f"{player} saw other tables in round {number}"


def _seated_once(evening, shown, tables):
    was_absent = set()
    for number, round_ in enumerate(evening.rounds, 1):
        seats = Counter(player for table in round_ for player in table.people)
        for table in round_:
            if table.code in tables and tables[table.code].people != table.people:
                yield "seated", f"others sat at {table.code} than round {number} lists"
        for player in seats.keys() | shown.keys():
            state = _state_across(shown.get(player, []), number)
            # Someone who was absent may have come back between two messages.
            allowed = (0, 1) if state == "unknown" or player in was_absent else (state == "in",)
            if seats[player] not in allowed:
                yield "seated", f"{player} ({state}) had {seats[player]} seats in round {number}"
        was_absent = {p for table in round_ for p in table.absent} | (was_absent - seats.keys())


def _state_across(messages, number):
    """What a player was told of themselves both just before a round began and just after."""
    for before, after in pairwise(messages):
        if before["round"] < number <= after["round"] and before["you"] == after["you"]:
            return before["you"]
    return "unknown"


def _counted_once(evening, shown, game_points):
    if any(table.code not in game_points for each in evening.rounds for table in each):
        yield "standings", "a table of it has no record of a whole match"
        return
    sums = [defaultdict(float)]  # after so many rounds
    for round_ in evening.rounds:
        scores = _scores(round_, game_points, evening.members.values())
        sums.append({player: sums[-1][player] + score for player, score in scores.items()})
    for player, messages in shown.items():
        for message in messages:
            if message["round"] >= len(sums) or any(t["playing"] for t in message["tables"]):
                continue
            for row in message["standings"]:
                due = sums[message["round"]].get(evening.members.get(row["number"]), 0)
                if not isclose(row["score"], due, abs_tol=1e-6):
                    yield "standings", f"{player} saw {row['score']} where the records give {due}"


def _scores(round_, game_points, everyone):
    """Whoever missed the round, or left their seat to the computer, gets its lowest score."""
    earned = {}
    for table in round_:
        points = game_points[table.code]
        for seat, player in enumerate(table.people):
            others = [points[(seat + step) % len(points)] for step in (1, -1)]
            earned[player] = points[seat] - fmean(others)
    absent = {player for table in round_ for player in table.absent}
    lowest = min(earned.values())
    return {each: lowest if each in absent else earned.get(each, lowest) for each in everyone}


def _ended(evening, shown):
    if evening.ending != "played" or len(evening.rounds) != evening.planned:
        how = evening.ending or "still open"
        yield "ends", f"{how} after {len(evening.rounds)} of {evening.planned} rounds"
    for player, messages in shown.items():
        if messages[-1]["phase"] != "finished":
            yield "ends", f"{player} never saw the end"

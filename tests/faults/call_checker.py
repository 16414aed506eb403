"""Holds challenges and calls to their rules."""

import json

from tests.faults.evidence import TAP


def check_calls(evidence, verdict):
    for rule, detail in [
        *_one_table_a_tap(evidence),
        *_ended_as_answered(evidence),
        *_only_to_those_concerned(evidence),
        *_taken_back(evidence, verdict.figures),
    ]:
        verdict.breaches[rule].append(detail)
    for _, way, _ in evidence.answers.values():
        verdict.figures[f"challenges answered from a {way}"] += 1


def _one_table_a_tap(evidence):
    for asker in evidence.rivals:
        opened = {}  # by the tap's id
        for at, text in evidence.frames[asker]:
            if TAP in text and (view := json.loads(text))["type"] == "table":
                first = opened.setdefault(view["id"], view["table"])
                answered_at = evidence.answers.get(first, [at])[0]
                if view["table"] != first and at <= answered_at:
                    yield "challenge", f"one double tap opened {first} and {view['table']}"


def _ended_as_answered(evidence):
    for code, (_, _, reply) in evidence.answers.items():
        if (table := evidence.tables.get(code)) is None:
            continue  # The check of views reports a table that is lost.
        if table.phase != "finished" or bool(table.record) != (reply == "accept"):
            played = "played" if table.record else "not played"
            yield "challenge", f"the answer to {code} was to {reply}, and it was {played}"
        elif table.record and set(table.people) not in map(set, evidence.rivals.items()):
            yield "challenge", f"others played {code} than the two"


def _taken_back(evidence, figures):
    """A message stays if its worker is killed before it can store the message's id."""
    for player, code, second in evidence.calls_left:
        if second and any(_comes_too_soon(kill, second, evidence) for kill in evidence.kills):
            figures["messages left by a killed worker"] += 1
        else:
            yield "call", f"{player} is still called to {code}, since {second}"


def _comes_too_soon(kill, second, evidence):
    """Telegram's dates are whole seconds. While Redis is out, nothing can be stored."""
    waits = [each.ended for each in evidence.outages if each.began - 1.5 < second < each.ended]
    return second - 0.5 < kill < max(second + 1, *waits, 0) + 0.5


def _only_to_those_concerned(evidence):
    for asker, asked in evidence.rivals.items():
        told = (json.loads(text) for _, text in evidence.frames[asked] if '"opens"' in text)
        called_to = {banner["opens"] for message in told for banner in message["calls"]}
        for code in called_to & evidence.tables.keys():
            if set(evidence.tables[code].people) - {asker, asked, None}:
                yield "call", f"{asked} was called to the table of others, {code}"

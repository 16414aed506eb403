import json
import subprocess
import sys
from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest

from sedma_engine import DealRecord, Record, RecordError, Rules, parse_record
from tests.engine.games import every_kind_of_table, position, random_match, record_of

RECORD = record_of(position("Th 7h 9h Kb", "Tb 8h Uh Oh", moves="Th Tb pass"))
CLEAN = RECORD.to_json()
DEAL = CLEAN["deals"][0]


@every_kind_of_table
def test_a_match_survives_being_written_and_read(players, rules):
    stages = tuple(match for match in random_match(players, rules, seed=1) if match.deal.result)
    deals = tuple(DealRecord(match.deal.deck, match.deal.moves) for match in stages)
    record = Record(players, stages[0].deal.leader, rules, deals)
    assert parse_record(json.loads(json.dumps(record.to_json()))).replay() == stages


@pytest.mark.parametrize(
    "change",
    [
        {"deals": [{**DEAL, "moves": ["10h", " tB ", "PASS"]}]},
        {"deals": [{**DEAL, "deck": [card.replace("T", "10").upper() for card in DEAL["deck"]]}]},
        {"deals": [{**DEAL, "note": {"by": "Jiří"}}], "played": "yesterday"},
        {"rules": {}},
        {"rules": None},
        {"rules": {"deals": None}},
        {"rules": {"turn": "Answered", "target": 10.0}, "players": 2.0},
    ],
)
def test_spelling_and_unknown_keys_make_no_difference(change):
    assert parse_record({**CLEAN, **change}) == RECORD


def test_the_rule_deals_is_written_only_when_it_is_set():
    assert CLEAN["rules"] == {"target": 10, "turn": "answered", "burning": "ends"}
    record = parse_record({**CLEAN, "rules": {"deals": 4.0}})
    assert record.to_json()["rules"] == CLEAN["rules"] | {"deals": 4}


def test_the_rule_three_is_written_only_when_it_is_alone():
    assert parse_record({**CLEAN, "rules": {"three": "Red_King"}}).to_json() == CLEAN
    record = parse_record({**CLEAN, "rules": {"three": " Alone", "turn": "ALWAYS"}})
    assert record.to_json()["rules"] == CLEAN["rules"] | {"three": "alone", "turn": "always"}


def test_rules_may_be_left_out():
    assert parse_record({k: v for k, v in CLEAN.items() if k != "rules"}).rules == Rules()


@pytest.mark.parametrize("key", ["format", "players", "leader", "deals"])
def test_a_missing_key_is_named(key):
    with pytest.raises(RecordError, match=f'"{key}" is missing'):
        parse_record({k: v for k, v in CLEAN.items() if k != key})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "sedma-record/2"}, 'format must be "sedma-record/1", not "sedma-record/2"'),
        ({"players": "2"}, "players must be 2, 3 or 4, not '2'"),
        ({"leader": True}, "leader must be a seat from 0 to 1, not True"),
        ({"rules": {"burn": "off"}}, 'unknown rule "burn"'),
        ({"rules": {"target": 2.5}}, "target must be a whole number"),
        ({"rules": {"deals": 0}}, "deals must be a whole number from 1 to 21, not 0"),
        ({"rules": {"deals": 22}}, "deals must be a whole number from 1 to 21, not 22"),
        ({"rules": {"deals": True}}, "deals must be a whole number"),
        ({"deals": []}, "the record has no deals"),
        ({"deals": [{"deck": DEAL["deck"]}]}, 'deal 1: "moves" is missing'),
        ({"deals": [{**DEAL, "moves": "Th Tb"}]}, "deal 1: moves must be a list"),
        ({"deals": [{**DEAL, "deck": ["Qs"]}]}, 'deal 1: card 1 of the deck, "Qs", is not a card'),
        ({"deals": [{**DEAL, "deck": DEAL["deck"][1:]}]}, "deal 1: the deck lacks Th"),
        ({"deals": [{**DEAL, "moves": ["Th", 7]}]}, "deal 1, move 2: 7 is not a card"),
        ({"deals": [{**DEAL, "moves": ["Th", "7h"]}]}, "deal 1, move 2: .* does not hold 7h"),
        ({"deals": [{**DEAL, "moves": ["7č"]}]}, 'deal 1, move 1: "7č" is not a card'),
        ({"deals": [{**DEAL, "moves": ["\x9b"]}]}, r'deal 1, move 1: "\\u009b" is not a card'),
        ({"deals": [DEAL, DEAL]}, "deal 2: the deal before this one is not finished"),
    ],
)
def test_a_bad_record_is_told_where_and_why(change, message):
    with pytest.raises(RecordError, match=f"^{message}"):
        parse_record({**CLEAN, **change}).replay()


def test_any_value_in_any_place_is_read_or_refused_with_a_record_error():
    rng = Random(1)
    junk = [None, True, -1, 3, 1e999, float("nan"), 10**50, "", "\ud800", "burn", [], [[]], {}]
    accepted = 0
    for _ in range(2000):
        data = deepcopy(CLEAN)
        deal = data["deals"][0]
        parent = rng.choice([data, data["rules"], data["deals"], deal, deal["deck"], deal["moves"]])
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        parent[key] = rng.choice(junk)
        with suppress(RecordError):
            parse_record(data).replay()
            accepted += 1
            assert (key, parent[key]) in [
                ("rules", None),
                ("rules", {}),
                ("target", 3),
                ("moves", []),
            ]
    assert accepted


def test_the_engine_imports_only_the_standard_library():
    program = (
        "import sys; before = set(sys.modules); import sedma_engine; "
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    imported = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert set(imported) - sys.stdlib_module_names == {"sedma_engine"}

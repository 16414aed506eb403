import json
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from click.testing import CliRunner

from sedma.cli import main
from sedma_engine import DealRecord, Rules, full_deck
from tests.engine.games import position, random_match, record_of, with_unseen_cards_rearranged

TEN_GIVEN = position("Ah 8h 9h Kb", "7h Ab 9a Tb", moves="Ah Tb")


def review(records, *options):
    lines = "".join(json.dumps(record.to_json()) + "\n" for record in records)
    return CliRunner().invoke(main, ["review", "-", *options], lines, catch_exceptions=False)


def entries(records, seed=1):
    lines = review(records, "--json", "--seed", str(seed)).stdout.splitlines()
    return [json.loads(line)["decisions"] for line in lines]


def test_each_move_with_an_alternative_has_an_entry():
    burnt = record_of(position("Uh Ub Ul Ua", "9b 9a Th Kb", moves="burn"))
    forced_pass = position("Ah 8h 9h Kb", "7h Ab 9a Tb", moves="Ah Ab pass 9a").deal
    two_deals = replace(
        burnt, deals=(*burnt.deals, DealRecord(forced_pass.deck, forced_pass.moves))
    )
    unplayed = replace(burnt, deals=(DealRecord(full_deck(2), ()),))
    found, none = entries([two_deals, unplayed])
    assert none == []
    assert found[0] == {
        "deal": 0,
        "move": 0,
        "seat": 0,
        "played": "burn",
        "best": "burn",
        "loss": 0,
    }
    assert [
        (entry["deal"], entry["move"], entry["seat"], entry["played"]) for entry in found[1:]
    ] == [
        (1, 0, 0, "Ah"),
        (1, 1, 1, "Ab"),
        (1, 3, 1, "9a"),
    ]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.sweep
def test_an_entry_depends_on_neither_hidden_cards_nor_later_moves(players):
    rng, states = Random(1), list(islice(random_match(players, Rules(burning="off"), 0), 9))
    [whole] = entries([record_of(states[-1])])
    assert any(entry["loss"] for entry in whole)
    for entry in whole[1::3]:
        other = with_unseen_cards_rearranged(states[entry["move"]], entry["seat"], rng)
        assert other.deal.deck != states[0].deal.deck
        [cut] = entries([record_of(other.play(entry["played"]))])
        assert cut[-1] == entry


@pytest.mark.sweep
def test_the_seed_changes_the_estimate_and_earlier_records_do_not():
    record = record_of(TEN_GIVEN)
    first, second = entries([record, record])
    assert [first] == [second] != entries([record], seed=2)


def test_people_are_told_the_better_card_and_why():
    told = review([record_of(TEN_GIVEN)]).stdout
    assert "Move 2, trick 1: seat 1 holds 7h Ab 9a Tb after 0:Ah." in told
    assert "Played Tb, better Ab: loss " in told
    assert "It takes a trick with 10 points in it." in told
    assert "Seat 1: decisions 1, clear mistakes 1" in told


def test_a_deal_without_moves_has_no_mistakes():
    told = review([record_of(position("Ah 8h 9h Kb", "7h Ab 9a Tb"))]).stdout
    assert "No clear mistake." in told
    assert "Seat 0: no decisions" in told


def test_an_empty_file_and_an_illegal_move_are_refused():
    illegal = replace(record_of(TEN_GIVEN), deals=(DealRecord(TEN_GIVEN.deal.deck, ("Ah", "Ah")),))
    for records, cause in [([], "no record"), ([illegal], "deal 1, move 2: cannot play Ah")]:
        result = review(records)
        assert (result.exit_code, result.stdout) == (1, "")
        assert cause in result.stderr

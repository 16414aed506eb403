import json
from random import Random

import pytest
from click.testing import CliRunner

from sedma.cli import main
from sedma_engine import commitment_to
from tests.engine.games import EXAMPLES_FILE
from tests.support.dealing import OTHER_SALT, salted_match
from tests.support.mutations import damaged_json

OTHER_SEED = "5e" * 32


@pytest.fixture
def record():
    *_, table = salted_match(target=4, burning="off")
    return table.game.record().to_json()


def verify(*records, options=()):
    saved = "\n".join(map(json.dumps, records))
    return CliRunner().invoke(main, ["verify", "-", *options], saved, catch_exceptions=False)


def verdicts(result):
    return [line.split(": ")[1] for line in result.stdout.splitlines() if line.startswith("  ")]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_servers_record_is_verified(players):
    *_, table = salted_match(players, target=3)
    deals = table.game.record().deals
    result = verify(table.game.record().to_json(), options=["--strict"])
    assert (result.exit_code, verdicts(result)) == (0, ["verified"] * len(deals))
    assert f"commitment {deals[0].proof.commitment}, salted by seat 0" in result.stdout


def swap_cards(deal):
    deal["deck"][-2:] = deal["deck"][:-3:-1]


@pytest.mark.parametrize(
    ("alter", "cause"),
    [
        (swap_cards, "card 31 of the deck"),
        (lambda deal: deal["deck"].pop(), "the deck has 31 cards"),
        (lambda deal: deal["proof"].update(seed=OTHER_SEED), "does not match the commitment"),
        (lambda deal: deal["proof"].update(commitment=OTHER_SEED), "does not match the commitment"),
        (lambda deal: deal["proof"].update(salts=[OTHER_SALT, ""]), "of the deck is"),
        (lambda deal: deal["proof"]["salts"].reverse(), "of the deck is"),
        (
            lambda deal: deal["proof"].update(
                seed=OTHER_SEED, commitment=commitment_to(OTHER_SEED)
            ),
            "of the deck is",
        ),
        (lambda deal: deal["moves"].insert(0, "pass"), "move 1: cannot play pass"),
        (lambda deal: deal["moves"].pop(), "it is not finished"),
        (lambda deal: deal["moves"].clear(), "it is not finished"),
    ],
)
def test_the_altered_deal_is_named_and_no_other(record, alter, cause):
    alter(record["deals"][1])
    result = verify(record)
    assert result.exit_code == 1
    assert verdicts(result) == ["verified", "altered", *["verified"] * (len(record["deals"]) - 2)]
    assert result.stderr.startswith("Error: standard input: line 1: deal 2: altered: ")
    assert cause in result.stderr


def test_another_first_leader_or_a_missing_deal_is_caught(record):
    assert "deal 1: altered: seat" in verify(record | {"leader": 1 - record["leader"]}).stderr
    assert "deal 1: altered" in verify(record | {"deals": record["deals"][1:]}).stderr


def test_every_record_is_checked_before_the_command_fails(record):
    result = verify(record, record | {"leader": 1 - record["leader"]}, record)
    assert result.stdout.count("The record on line") == 3
    assert (result.exit_code, "line 2: deal 1" in result.stderr) == (1, True)


def test_an_older_record_passes_as_unproven_unless_proofs_are_required(record):
    result = CliRunner().invoke(main, ["verify", str(EXAMPLES_FILE)])
    assert (result.exit_code, set(verdicts(result))) == (0, {"no proof"})
    del record["deals"][1]["proof"]
    assert verify(record).exit_code == 0
    strict = verify(record, options=["--strict"])
    assert (strict.exit_code, "deal 2: no proof" in strict.stderr) == (1, True)


def test_a_broken_proof_and_an_empty_file_are_errors(record):
    record["deals"][1]["proof"]["seed"] = "lost"
    assert "deal 2: the proof cannot be read: seed must be" in verify(record).stderr
    assert "no deals" in verify(record | {"deals": []}).stderr
    assert "no record" in verify().stderr


def test_a_damaged_record_gets_a_report_or_one_short_line(record):
    rng, statuses = Random(1), set()
    for _ in range(150):
        saved = damaged_json(record, rng)
        result = CliRunner().invoke(main, ["verify", "-"], saved, catch_exceptions=False)
        statuses.add(result.exit_code)
        assert len(result.stderr.splitlines()) == result.exit_code, saved
        assert len(result.stderr) < 300, saved
    assert statuses == {0, 1}

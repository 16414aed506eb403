import json
import subprocess
import sys
from random import Random

import pytest
from click.testing import CliRunner

from sedma.cli import main
from sedma_engine import Rules
from tests.engine.games import position, random_states, record_of, with_unseen_cards_rearranged

OPEN = [
    match
    for players in (2, 3, 4)
    for match in random_states(players, Rules(), matches=3)
    if match.number == 0 and not match.deal.result
]
# A move of `hard` costs as much as a thousand others.
RECORDS = {"easy": OPEN, "normal": OPEN, "hard": OPEN[::30]}
ACE_LED = position("Ah 8h 9h Kb", "7h Ab 9a Ub", moves="Ah")


def lines(matches):
    return "".join(json.dumps(record_of(match).to_json()) + "\n" for match in matches)


def advise(matches, *options):
    return CliRunner().invoke(main, ["advise", *options], lines(matches), catch_exceptions=False)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_each_record_gets_one_legal_move(level):
    moves = advise(RECORDS[level], "--level", level).stdout.splitlines()
    for match, move in zip(RECORDS[level], moves, strict=True):
        assert move in match.deal.legal_moves()


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_seeded_answer_depends_on_neither_line_order_nor_hidden_cards(level):
    rng, matches = Random(1), RECORDS[level]
    others = [with_unseen_cards_rearranged(match, match.deal.to_move, rng) for match in matches]
    moves = advise(matches, "--level", level, "--seed", "0").stdout.split()
    assert advise(reversed(others), "--level", level, "--seed", "0").stdout.split() == moves[::-1]


def test_the_seed_and_the_level_change_the_answers():
    options = [("normal", "0"), ("normal", "1"), ("easy", "0"), ("hard", "0")]
    answers = {advise(OPEN[::30], "--level", level, "--seed", n).stdout for level, n in options}
    assert len(answers) == len(options)


@pytest.mark.parametrize(("target", "over"), [(4, "the match"), (10, "deal 1")])
def test_a_record_with_nobody_on_turn_is_refused(target, over):
    burnt = position("Uh Ub Ul Ua", "9b 9a Th Kb", moves="burn", target=target)
    result = advise([ACE_LED, burnt])
    assert (result.exit_code, result.stdout) == (1, "Ab\n")
    assert f"line 2: {over} is over" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_each_line_is_answered_while_the_input_stays_open(encoding):
    command = [sys.executable, "-c", "from sedma.cli import main; main()", "advise"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for match, move in [(ACE_LED, b"Ab"), (ACE_LED.play("Ab"), b"pass")]:
            process.stdin.write(lines([match]).encode(encoding))
            process.stdin.flush()
            assert process.stdout.readline().strip() == move
    assert process.returncode == 0

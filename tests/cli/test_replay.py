import io
import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from sedma.cli import main
from sedma.cli.records._json_stream import read_objects
from tests.engine.games import EXAMPLES, EXAMPLES_FILE, position, record_of

FIRST, SECOND = EXAMPLES[:2]
LINE = json.dumps(FIRST)
LINES = f"{LINE}\n{json.dumps(SECOND)}\n"
INDENTED = f"{json.dumps(FIRST, indent=2)}\n{json.dumps(SECOND, indent=2)}\n"
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def replay(saved, *options):
    return CliRunner().invoke(main, ["replay", "-", *options], saved, catch_exceptions=False)


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def with_note(note):
    return f'{{"note": {note}, {LINE[1:]}\n{json.dumps(SECOND)}'


@pytest.mark.parametrize("example", EXAMPLES, ids=[example["name"] for example in EXAMPLES])
def test_a_worked_example_replays_as_expected(example):
    record = {key: value for key, value in example.items() if key != "expect"}
    assert answers(replay(json.dumps(record), "--json")) == [example["expect"]]


def test_a_file_of_records_gets_one_answer_a_line():
    result = CliRunner().invoke(main, ["replay", str(EXAMPLES_FILE), "--json"])
    assert answers(result) == [example["expect"] for example in EXAMPLES]


SAVED = {
    "indented": INDENTED,
    "no last newline": LINES.strip(),
    "CRLF": INDENTED.replace("\n", "\r\n"),
    "CR": INDENTED.replace("\n", "\r"),
    "blank lines": "\n" + INDENTED.replace("\n", "\n \t\n"),
    "no-break spaces": INDENTED.replace("  ", "\xa0\xa0"),
    "pasted from a chat": f"// Friday\n```json\n{INDENTED}```\n",
    "run together": LINES.replace("\n", ""),
    "a list": json.dumps([FIRST, SECOND], indent=1),
    "joined files": "".join(f"\ufeff{line}\n" for line in LINES.splitlines()),
    "brackets in a note": with_note(r'"}]\" \\"'),
    "a line separator in a note": with_note('"\u2028\x85"'),
    "NaN in a note": with_note("NaN"),
    "a huge number in a note": with_note("9" * 5000),
    "a note in a code page": with_note('"Jiří"').encode("cp1250"),
    "nested to the limit": with_note("[" * 31 + "]" * 31),
    **{name: INDENTED.replace("\n", "\r\n").encode(name) for name in ENCODINGS},
}


@pytest.mark.parametrize("form", SAVED)
def test_records_read_the_same_however_they_were_saved(form):
    result = replay(SAVED[form], "--json")
    assert (result.exit_code, answers(result)) == (0, [FIRST["expect"], SECOND["expect"]])


def test_a_record_may_arrive_a_byte_at_a_time():
    class Trickle(io.BytesIO):
        def read1(self, _):
            return self.read(1)

    saved = f"// Jiří\r\n```json\r\n[{json.dumps(FIRST, indent=1)},{LINE}]```".encode("utf-16")
    last_line = saved.decode("utf-16").count("\n") + 1
    assert list(read_objects(Trickle(saved))) == [(3, FIRST), (last_line, FIRST)]


BAD = {
    "there is no record in it": "\n\n",
    "line 1: expected a JSON record, found 'hello'": "hello\n",
    "line 1: expected a JSON record, found '\\x1b[2J'": "\x1b[2J",
    "line 1: expected a JSON record, found '\\ufffdPNG'": b"\x89PNG\r\n",
    "line 1: the record is cut short": LINE[:200],
    "line 1: the list of records is cut short": f"[{LINE},",
    "line 1: not valid JSON at line 2, column 1": f"{LINE[:-1]}\n{LINE}\n",
    "line 2: not valid JSON at line 3, column 3": "\n{\n  format: 1\n}",
    "line 1: the key 'leader' is given twice": f'{{"leader": 1, {LINE[1:]}',
    "line 1: the record is nested more than 32 deep": with_note("[" * 100_000),
    "line 2: the record is nested more than 32 deep": "\n" + with_note("[" * 32 + "]" * 32),
    "line 1: not valid JSON at line 1, column 6": "[ {  x",
    "line 1: the line is longer than 1,000,000 characters": " " * 1_000_001,
    "line 1: the record is longer than 1,000,000": '{"a": [' + f'"{"x" * 999}",\n' * 1000,
}


@pytest.mark.parametrize("message", BAD)
def test_unreadable_input_gets_one_line_that_names_the_cause(message):
    result = replay(BAD[message], "--json")
    assert result.exit_code == 1
    assert result.stderr.startswith(f"Error: standard input: {message}")
    assert result.stderr.count("\n") == 1


def test_an_illegal_move_is_named_by_line_deal_and_move_after_the_earlier_answers():
    bad = record_of(position("Ah 7h 9h Kb", "Ab 8h Uh Oh")).to_json()
    bad["deals"][0]["moves"] = ["Ah", "Ab", "9h"]
    result = replay(f"{LINE}\n\n{json.dumps(bad)}\n{LINE}\n", "--json")
    assert (result.exit_code, answers(result)) == (1, [FIRST["expect"]])
    assert "line 3: deal 1, move 3: cannot play 9h: 9h does not take" in result.stderr


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_cannot_be_read_is_named(tmp_path, name):
    result = CliRunner().invoke(main, ["replay", str(tmp_path / name)], catch_exceptions=False)
    assert result.exit_code == 1
    assert f"{tmp_path / name}: cannot be read" in result.stderr


def test_a_match_is_told_trick_by_trick():
    match = position("Ah 7h 9h Kb", "Ab 8h Uh Oh", moves="Ah Ab 7h 8h Kb")
    assert replay(json.dumps(record_of(match).to_json())).stdout.splitlines()[3:] == [
        "Deal 1, led by seat 0",
        "  Seat 0 is dealt Ah 7h 9h Kb",
        "  Seat 1 is dealt Ab 8h Uh Oh",
        "   1. 0:Ah 1:Ab | 0:7h 1:8h  seat 0 wins 20",
        "  On the table: 0:Kb",
        "  Points by seat: 20, 0",
        "  Game points: 0, 0; score: 0, 0",
        "",
        "Unfinished: seat 1 is on turn and may play 7l, 8b, Oh, Uh.",
    ]


def test_every_example_is_told_to_its_end():
    story = replay(EXAMPLES_FILE.read_bytes()).stdout
    finished = sum(bool(example["expect"]["winners"]) for example in EXAMPLES)
    assert story.count("the match. Final score") == finished
    assert story.count("Unfinished") == len(EXAMPLES) - finished
    assert "Seats 1 and 3 win the deal by a burn from the hand" in story
    assert "(deals 2, turn answered, burning ends, three alone)" in story
    assert "Points by seat: 10, 40, 40\n  Seats 1 and 2 win the deal, level at the top" in story
    assert "Points by seat: 30, 30, 30\n  Nobody wins the deal" in story


def test_a_reader_that_hangs_up_ends_the_command_quietly():
    command = [sys.executable, "-c", "from sedma.cli import main; main()", "replay", "-"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as process:
        process.stdout.close()
        process.stdin.write(LINES.encode())
        process.stdin.close()
        assert process.stderr.read() == b""

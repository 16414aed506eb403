import pytest
from click.testing import CliRunner

from sedma.cli import main
from tests.engine.games import EXAMPLES
from tests.support.mutations import damaged_json


@pytest.mark.parametrize("command", ["replay -", "replay - --json", "advise --level easy"])
@pytest.mark.sweep
def test_a_damaged_record_gets_an_answer_or_one_short_line(command, rng):
    statuses = set()
    for _ in range(300):
        record = {name: value for name, value in rng.choice(EXAMPLES).items() if name != "expect"}
        saved = damaged_json(record, rng)
        result = CliRunner().invoke(main, command.split(), saved, catch_exceptions=False)
        statuses.add(result.exit_code)
        if result.exit_code:
            [line] = result.stderr.splitlines()
            assert line.startswith("Error: standard input: "), saved
            assert len(line) < 300, saved
    assert statuses == {0, 1}

"""The benchmarks in the virtualenv that scripts/run makes, which lacks the tests' packages."""

import subprocess
import sys

import pytest
from click.testing import CliRunner

from benchmarks import first_screen
from tests.support.server import clean_environment

pytestmark = pytest.mark.server
WITHOUT_TEST_PACKAGES = """
import runpy, sys
sys.modules.update(dict.fromkeys(["pytest", "hypothesis", "playwright"]))
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""


@pytest.fixture
def run(pytestconfig):
    def run(name, *arguments, **settings):
        command = [sys.executable, "-c", WITHOUT_TEST_PACKAGES, f"benchmarks.{name}", *arguments]
        where = {"cwd": pytestconfig.rootpath, "env": clean_environment(**settings)}
        return subprocess.run(command, capture_output=True, text=True, **where)

    return run


@pytest.mark.parametrize(
    "name", ["speed", "time_to_table", "small_crowd", "busy_computers", "arena", "coach"]
)
def test_it_starts(run, name):
    result = run(name, "--help")
    assert (result.stderr, result.stdout[:6]) == ("", "Usage:")


def test_the_one_that_needs_a_browser_says_what_to_run_first(run):
    [line] = run("first_screen", "--help").stderr.splitlines()
    assert line.endswith("Run scripts/test first.")
    assert CliRunner().invoke(first_screen.main, ["--help"]).stdout.startswith("Usage:")


def test_a_missing_redis_is_named(run, tmp_path):
    [line] = run("time_to_table", PATH=tmp_path).stderr.splitlines()
    assert line.startswith("Error: Install redis-server.")

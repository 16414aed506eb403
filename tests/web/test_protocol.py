"""The structs, and what is made from them or checked against them."""

import runpy
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from sedma.protocol import players, wire
from sedma.protocol.base import Request

ROOT = Path(__file__).resolve().parents[2]


def run(*command):
    return subprocess.run([sys.executable, *command], cwd=ROOT, capture_output=True, text=True)


def test_the_schema_and_the_typescript_are_not_stale():
    done = run("scripts/protocol.py", "--check")
    assert done.returncode == 0, done.stderr


def test_a_struct_that_has_changed_makes_them_stale(monkeypatch):
    monkeypatch.setattr(players.Welcome, "__doc__", "Reworded.")
    monkeypatch.setattr(sys, "argv", ["protocol.py", "--check"])
    with pytest.raises(SystemExit, match="is stale"):
        runpy.run_path(str(ROOT / "scripts/protocol.py"), run_name="__main__")


def test_every_request_is_one_that_a_client_may_send():
    def leaves(kind):
        return {leaf for each in kind.__subclasses__() for leaf in leaves(each)} or {kind}

    assert leaves(Request) == set(get_args(wire.AnyRequest))


@pytest.mark.sweep
def test_the_type_checker_refuses_a_request_with_no_handler_and_a_wrong_answer(tmp_path):
    new_request = "\nclass DanceRequest(Request[Pong]): ...\nRequests = DanceRequest | "
    changes = {
        "protocol/players.py": ("\nRequests = ", new_request),
        "web/handlers/players.py": ("protocol.Pong()", "protocol.Forgotten()"),
    }
    options = ["--cache-dir", ".mypy_cache/with-faults"]  # apart from that of the real check
    for number, (name, change) in enumerate(changes.items()):
        source, shadow = Path("app/sedma", name), tmp_path / f"{number}.py"
        shadow.write_text((ROOT / source).read_text().replace(*change))
        options += ["--shadow-file", source, shadow]
    errors = run("-m", "mypy", *options, "app/sedma/web/handlers").stdout
    assert 'unhandled case for values of type "DanceRequest"' in errors
    assert 'of "answer" of "Session"' in errors

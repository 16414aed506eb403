"""`sedma demo`, and the choice that `scripts/run` makes."""

import re
import signal
import subprocess
import sys

import pytest

from sedma.runtime.ports import is_loopback
from tests.support.server import clean_environment
from tests.support.sockets import Client
from tests.support.telegram import TOKEN

START = (sys.executable, "-m", "sedma.cli.start")
GUEST = "the same guest each time"


def run(command, folder, **settings):
    environment = clean_environment(**settings)
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


async def as_guest(http, server):
    return await (await Client.connect(http, server.url)).hello(guest=GUEST)


async def test_scripts_run_goes_from_local_mode_to_the_demo_and_never_to_another_bot_api(
    make_server, bot_api, http
):
    server = make_server(
        REDIS_URL=None,
        SEDMA_TELEGRAM_API=bot_api.url,
        SEDMA_UPDATES="webhook",
        SEDMA_PUBLIC_URL="https://sedma.example",
        PYTHONPROFILEIMPORTTIME=1,
    )
    await server.start()
    table = await (await as_guest(http, server)).ask("create", players=2, computers=["easy"])
    assert (await http.get(f"{server.url}/chat")).status == 404
    assert (await http.get(f"{server.url}/chat/ws")).status == 404
    await server.stop()
    assert "sedma.web" in server.output()
    assert "sedma.demo" not in server.output()

    del server.settings["PYTHONPROFILEIMPORTTIME"]
    server.command, server.subcommand = START, None
    before = len(server.output())
    await server.start()
    resumed = await (await as_guest(http, server)).ask("join", table=table["table"])
    assert (len(table["hand"]), resumed["hand"]) == (4, table["hand"])
    async with http.ws_connect(f"{server.url}/chat/ws") as chat:
        assert (await chat.receive_json())["type"] == "state"
        server.process.send_signal(signal.SIGINT)
        async for _ in chat:  # until the server closes it
            pass
    assert await server.exit_status() == 0

    output = server.output()[before:]
    assert re.findall(r"https?://\S+", output) == [f"{server.url}/chat"]
    assert "bot is running" in output
    assert "can be any of its people" in output  # A proxy may lead to it.
    assert not re.search("Traceback|error", output)
    assert bot_api.calls == []
    assert not (server.folder / ".sedma/redis.pid").exists()


@pytest.mark.parametrize("where", ["environment", "file"])
def test_the_demo_refuses_to_start_beside_a_token(where, tmp_path):
    if where == "file":
        (tmp_path / ".env").write_text(f"BOT_TOKEN={TOKEN}\n")
    token = TOKEN if where == "environment" else ""
    done = run([sys.executable, "-m", "sedma", "demo"], tmp_path, BOT_TOKEN=token, PORT=0)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert "Remove BOT_TOKEN" in line
    assert TOKEN not in line


def test_scripts_run_refuses_bad_settings_in_the_words_of_serve(tmp_path):
    wrong = {"SEDMA_UPDATES": "push", "BOT_TOKEN": "half a token"}
    served = run([sys.executable, "-m", "sedma", "serve"], tmp_path, **wrong)
    started = run(START, tmp_path, **wrong)
    assert len(served.stderr.splitlines()) == 3
    assert (started.returncode, started.stderr) == (1, served.stderr)


@pytest.mark.parametrize(
    ("settings", "flags", "chosen"),
    [
        ({}, [], ("demo", {})),
        ({"SEDMA_HOST": "localhost"}, ["--workers", "1"], ("demo", {})),
        ({}, ["--workers", "2"], ("serve", {"workers": 2})),
        ({"SEDMA_HOST": "0.0.0.0"}, [], ("serve", {"workers": 1})),
        (
            {"BOT_TOKEN": TOKEN, "SEDMA_PUBLIC_URL": "https://sedma.example"},
            [],
            ("serve", {"workers": 1}),
        ),
    ],
)
def test_what_scripts_run_chooses(settings, flags, chosen, tmp_path, monkeypatch):
    from sedma.cli import start

    ran = []
    for command in (start.demo, start.serve):
        monkeypatch.setattr(
            command, "callback", lambda name=command.name, **given: ran.append((name, given))
        )
    monkeypatch.setattr("os.environ", clean_environment(**settings))
    monkeypatch.chdir(tmp_path)
    start.start(flags, standalone_mode=False)
    assert ran == [chosen]


def test_which_hosts_are_loopback():
    assert all(map(is_loopback, ["127.0.0.1", "127.0.0.2", "::1", "localhost", "LOCALHOST."]))
    assert not any(map(is_loopback, ["0.0.0.0", "::", "192.168.1.5", "localhost.example"]))

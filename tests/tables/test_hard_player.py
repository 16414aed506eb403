"""`hard` thinks in another process, and its table goes on whatever becomes of that."""

import os
import signal
from pathlib import Path
from random import Random
from types import SimpleNamespace

import msgspec
import pytest
from structlog.testing import capture_logs

from sedma.runtime.child_process import parent
from sedma.runtime.tasks import Tasks
from sedma.tables.live.hard_player import HardPlayer
from sedma.tables.live.hard_process import Question
from sedma.tables.live.storage import Storage
from sedma.tables.rules import timing
from sedma.tables.rules.commands import Tick
from sedma.tables.rules.decide import decide
from sedma.tables.rules.turns import needs_thought
from sedma.tables.service import Tables
from sedma_engine import choose_move, seat_view
from tests.support.sockets import Client, eventually, seat_all
from tests.support.tables import at, legal, moves, play, step, table_of

# Stands in for the process, and says what effort it was asked for.
ECHO = """
import json, sys
print("ready", flush=True)
for line in sys.stdin:
    print(json.loads(line)["effort"], flush=True)
"""


def hard_on_turn():
    table = table_of(1, computers=["hard"])
    return table if table.to_move == 1 else play(table)


def view_of(table):
    return seat_view(table.game.match, table.to_move)


VIEW = view_of(hard_on_turn())


# The machine that runs the tests may be busy.
pytestmark = pytest.mark.timings(
    hard_patience_seconds=60, hard_search_seconds=60, hard_playouts_seconds=60, hard_plays_out=True
)


@pytest.fixture
async def tasks():
    yield (tasks := Tasks())
    await tasks.close()


@pytest.fixture
async def echo(tasks, timings, tmp_path, monkeypatch):
    """A `HardPlayer` whose process is ECHO."""
    (tmp_path / "echo.py").write_text(ECHO)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return HardPlayer(SimpleNamespace(tasks=tasks, timings=timings), "echo")


@pytest.fixture
def heard(monkeypatch):
    """Every line that the process says."""
    lines, hear = [], parent._read_line

    async def listen(process):
        lines.append(await hear(process))
        return lines[-1]

    monkeypatch.setattr(parent, "_read_line", listen)
    return lines


async def ask(player):
    return await player.finish(player.begin(VIEW))


def test_hard_plays_the_move_in_the_tick_for_its_version_once_it_is_due():
    table = hard_on_turn()
    for move in legal(table):
        tick = Tick(table.version, move)
        assert moves(decide(table, tick, at(table.due)))[-1] == move
        assert decide(table, tick, at(table.due - 1)) is table
    for tick in (Tick(), Tick(table.version - 1, legal(table)[0])):
        assert decide(table, tick, at(table.due)) is table


@pytest.mark.parametrize("move", [None, "nonsense"])
def test_with_no_usable_move_hard_plays_by_rules_of_thumb(move):
    table = hard_on_turn()
    after = decide(table, Tick(table.version, move), at(table.due, seed=5))
    assert moves(after)[-1] == choose_move("normal", view_of(table), Random(5))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_view_reaches_the_process_unchanged(players):
    table, rng = table_of(players, target=2, burning="bonus"), Random(players)
    while not table.ending:
        question = Question(seat_view(table.game.match, 0), "playouts")
        assert msgspec.json.decode(msgspec.json.encode(question), type=Question) == question
        table = step(table, rng)


@pytest.mark.timings(hard_plays_out=False)
async def test_with_no_pauses_every_choice_of_hard_comes_from_the_process(site, sign_in, heard):
    client = await sign_in(site, 1)
    await seat_all([client], players=2, computers=["hard"], rules={"target": 1, "burning": "off"})
    played = iter((await client.play_on())["record"]["deals"][0]["moves"])
    assert heard[0] == "ready"
    assert len(heard) > 10
    assert all(move in played for move in heard[1:])


async def test_thinking_begins_with_the_turn(make_worker, heard):
    table = hard_on_turn()
    room = Tables(make_worker(), pace=1).room(table.code)
    await room.create(msgspec.structs.replace(table, due=table.due + timing.IDLE_LIFETIME * 999))
    await eventually(lambda: len(heard) == 2)
    assert moves(await room.read()) == moves(table)


async def test_any_worker_thinks_for_a_deadline_that_a_dead_one_left(store, make_worker, heard):
    table = hard_on_turn()
    await Storage(store).commit(msgspec.structs.replace(table, due=1), [])
    tables = Tables(make_worker(), pace=1)

    async def new_moves():
        return moves(await tables.load(table.code))[len(moves(table)) :]

    assert (await eventually(new_moves))[0] == heard[1]


def test_a_forced_move_needs_no_thought():
    table, rng = table_of(1, computers=["hard"], burning="off"), Random(1)
    while table.to_move != 1 or len(legal(table)) > 1:
        assert needs_thought(table) == (table.to_move == 1)
        move = rng.choice(legal(table))
        table = (
            decide(table, Tick(table.version, move), at(table.due))
            if table.to_move
            else play(table, move)
        )
    assert not needs_thought(table)
    assert moves(decide(table, Tick(), at(table.due)))[-1] == legal(table)[0]


@pytest.mark.parametrize("effort", ["network", "solver", "playouts"])
async def test_a_question_that_has_not_queued_for_long_gets_the_effort_wanted(echo, effort):
    assert await echo.finish(echo.begin(VIEW, effort)) == effort


@pytest.mark.parametrize(
    ("less", "label"),
    [
        pytest.param("solver", "no_playouts", marks=pytest.mark.timings(hard_playouts_seconds=0)),
        pytest.param("network", "network_alone", marks=pytest.mark.timings(hard_search_seconds=0)),
    ],
)
async def test_one_that_has_queued_gets_less_unless_it_is_wanted_in_full(echo, tasks, less, label):
    pending = [echo.begin(VIEW, in_full=in_full) for in_full in (False, True)]
    assert [await echo.finish(each) for each in pending] == [less, "playouts"]
    with capture_logs() as logs:
        await tasks.close()
    assert (logs[0][label], logs[0]["full"]) == (1, 1)


@pytest.mark.timings(hard_report_seconds=0.01)
async def test_the_queue_is_bounded_and_the_log_counts_the_effort(echo):
    with capture_logs() as logs:
        pending = [echo.begin(VIEW) for _ in range(501)]
        assert [await echo.finish(each) for each in pending] == ["playouts"] * 500 + [None]
        await eventually(lambda: sum(log.get("full", 0) for log in logs) == 500)
    assert sum(log.get("rules_of_thumb", 0) for log in logs) == 1


async def test_the_last_efforts_are_logged_at_shutdown(echo, tasks):
    await ask(echo)
    with capture_logs() as logs:
        await tasks.close()
    assert [(log["event"], log["full"]) for log in logs] == [("hard moves", 1)]


@pytest.mark.timings(hard_patience_seconds=0.01, hard_search_seconds=0)
async def test_a_move_that_is_not_ready_is_not_waited_for(echo):
    await echo.begin(VIEW).move
    echo.child.process.send_signal(signal.SIGSTOP)
    assert await ask(echo) is None
    in_full = echo.begin(VIEW, in_full=True)
    assert await echo.finish(in_full) is None
    echo.child.process.send_signal(signal.SIGCONT)
    assert await in_full.move == "playouts"  # Not the late answer to the question before.


@pytest.mark.timings(hard_patience_seconds=0.01, hard_start_seconds=60)
async def test_a_starting_process_is_waited_for(echo):
    assert await ask(echo) == "playouts"


def children(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for each in lists for child in each.read_text().split()]


def is_running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return False


@pytest.mark.timings(hard_plays_out=False)
async def test_the_process_starts_on_demand_gives_way_and_dies_with_its_worker(start_server, http):
    server = await start_server()
    client = await (await Client.connect(http, server.url)).hello()
    assert children(server.process.pid) == []
    await seat_all([client], players=2, computers=["hard"], rules={"burning": "off"})
    await client.play_on(until=lambda view: view["deal"]["tricks"])
    [child] = children(server.process.pid)
    await eventually(lambda: os.sched_getscheduler(child) == os.SCHED_BATCH)
    await server.kill()
    await eventually(lambda: not is_running(child))


def thought_of(table, move):
    return decide(table, Tick(table.version, move), at(table.due))


def test_the_daily_computer_waits_for_its_thought_where_another_plays_by_rules_of_thumb():
    table = hard_on_turn()
    daily, unanswered = msgspec.structs.replace(table, kind="daily"), Tick(table.version)
    assert decide(table, unanswered, at(table.due)).version == table.version + 1
    assert decide(daily, unanswered, at(table.due)) is daily


def test_the_daily_computer_is_no_quicker_when_it_has_no_choice():
    rng, table = Random(1), table_of(1, computers=["hard"])
    while table.to_move != 1 or legal(table) != ("pass",):
        table = step(table, rng) if table.to_move != 1 else thought_of(table, legal(table)[0])
    daily = msgspec.structs.replace(table, kind="daily")
    assert decide(daily, Tick(daily.version), at(daily.due)) is daily
    assert moves(thought_of(daily, "pass"))[-1] == "pass"

"""`hard` thinks in another process, and its table goes on whatever becomes of that."""

import asyncio
import os
import signal
import sys
from pathlib import Path
from random import Random

import msgspec
import pytest
from structlog.testing import capture_logs

from sedma.runtime import child_process as child_process
from sedma.runtime.tasks import Tasks
from sedma.tables.live import thinker as thinking
from sedma.tables.live.storage import Storage
from sedma.tables.live.thinker import Thinker
from sedma.tables.live.thinking_process import Question
from sedma.tables.rules import timing
from sedma.tables.rules.commands import Tick
from sedma.tables.rules.decide import decide
from sedma.tables.rules.turns import needs_thought
from sedma.tables.service import Tables
from sedma_engine import choose_move, seat_view
from tests.support.sockets import Client, eventually, seat_all
from tests.support.tables import at, legal, moves, play, step, table_of

# Stands in for the process, and says whether it was asked to search.
ECHO = """
import json, sys
print("ready", flush=True)
for line in sys.stdin:
    print(json.loads(line)["search"], flush=True)
"""


def hard_on_turn():
    table = table_of(1, computers=["hard"])
    return table if table.to_move == 1 else play(table)


def view_of(table):
    return seat_view(table.game.match, table.to_move)


VIEW = view_of(hard_on_turn())


@pytest.fixture(autouse=True)
def _as_if_idle(monkeypatch):
    """The machine that runs the tests may be busy."""
    monkeypatch.setattr(thinking, "_PATIENCE", 60)
    monkeypatch.setattr(thinking, "_SEARCH_WITHIN", 60)


@pytest.fixture
async def background():
    background = Tasks()
    yield background
    await background.close()


@pytest.fixture
def echo(monkeypatch):
    monkeypatch.setattr(thinking, "_COMMAND", (sys.executable, "-c", ECHO))


@pytest.fixture
def heard(monkeypatch):
    """Every line that the process says."""
    lines, hear = [], child_process._hear

    async def listen(process):
        lines.append(await hear(process))
        return lines[-1]

    monkeypatch.setattr(child_process, "_hear", listen)
    return lines


async def ask(thinker):
    return await thinker.finish(thinker.begin(VIEW))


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
        question = Question(seat_view(table.game.match, 0), search=True)
        assert msgspec.json.decode(msgspec.json.encode(question), type=Question) == question
        table = step(table, rng)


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


async def test_a_question_that_has_queued_too_long_gets_no_search(background, echo, monkeypatch):
    thinker = Thinker(background)
    assert await ask(thinker) == "True"
    monkeypatch.setattr(thinking, "_SEARCH_WITHIN", 0)
    assert await ask(thinker) == "False"


async def test_the_queue_is_bounded_and_the_log_counts_the_effort(background, echo, monkeypatch):
    monkeypatch.setattr(thinking, "_QUEUE", 2)
    thinker = Thinker(background)
    with capture_logs() as logs:
        await asyncio.sleep(0)  # Past the first report.
        thoughts = [thinker.begin(VIEW) for _ in range(3)]
        assert [await thinker.finish(each) for each in thoughts] == ["True", "True", None]
        await background.close()
    assert [(log["full"], log["rules_of_thumb"]) for log in logs] == [(2, 1)]


async def test_a_move_that_is_not_ready_is_not_waited_for(background, echo, monkeypatch):
    thinker = Thinker(background)
    await ask(thinker)
    thinker._child.process.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as impatient:
        impatient.setattr(thinking, "_PATIENCE", 0.01)
        assert await ask(thinker) is None
    thinker._child.process.send_signal(signal.SIGCONT)
    monkeypatch.setattr(thinking, "_SEARCH_WITHIN", 0)
    assert await ask(thinker) == "False"  # Not the late answer to the question before.


async def test_a_dead_process_is_replaced(background, echo):
    thinker = Thinker(background)
    await ask(thinker)
    thinker._child.process.kill()
    await thinker._child.process.wait()
    assert await ask(thinker) == "True"


async def test_a_process_that_fails_is_tried_again_only_after_a_rest(background, monkeypatch):
    monkeypatch.setattr(thinking, "_COMMAND", (sys.executable, "-c", ""))
    monkeypatch.setattr(thinking, "_REST", 1000)
    thinker = Thinker(background)
    assert await ask(thinker) is None
    monkeypatch.setattr(thinking, "_COMMAND", (sys.executable, "-c", ECHO))
    assert await ask(thinker) is None
    later = thinking.monotonic() + 1000
    monkeypatch.setattr(thinking, "monotonic", lambda: later)
    assert await ask(thinker) == "True"


def children(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for each in lists for child in each.read_text().split()]


def is_running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return False


async def test_the_process_starts_on_demand_gives_way_and_dies_with_its_worker(start_server, http):
    server = await start_server()
    client = await (await Client.connect(http, server.url)).hello()
    assert children(server.process.pid) == []
    await seat_all([client], players=2, computers=["hard"], rules={"burning": "off"})
    await client.play_on(until=lambda view: view["deal"]["tricks"])
    [child] = children(server.process.pid)
    await eventually(lambda: os.sched_getscheduler(child) == os.SCHED_IDLE)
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


async def test_a_thought_wanted_in_full_searches_however_long_it_queued(background, monkeypatch):
    monkeypatch.setattr(thinking, "_COMMAND", (sys.executable, "-c", ECHO))
    monkeypatch.setattr(thinking, "_SEARCH_WITHIN", 0)
    thinker = Thinker(background)
    thoughts = [thinker.begin(VIEW, in_full=in_full) for in_full in (False, True)]
    assert [await thinker.finish(thought) for thought in thoughts] == ["False", "True"]

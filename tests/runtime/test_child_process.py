"""The queue for a child process, with a program that repeats what it is asked."""

import asyncio
import signal

import pytest

from sedma.runtime.child_process.parent import ChildProcess
from sedma.runtime.tasks import Tasks
from sedma.runtime.timings import Timings

ECHO = """
import sys
print("ready", flush=True)
for line in sys.stdin:
    print(line.strip(), flush=True)
"""


# Thinks, at the real pace, until its share is the one in the question.
UNTIL_CUT = """
from sedma.runtime.child_process import child
pacer = child.Pacer()
child.Pacer = lambda: pacer

def answer(line):
    while pacer.share != float(line):
        pass
    return line.strip()

child.serve(answer)
"""


def resting(seconds):
    """With a share that never changes, since the echo would repeat the news."""
    return Timings(child_rest_seconds=seconds, thinking_least_share=1)


@pytest.fixture
def program(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    (tmp_path / "echo.py").write_text(ECHO)
    return tmp_path / "echo.py"


@pytest.fixture
async def make_child(program):
    tasks, usual = Tasks(), {"backlog": 10, "timeout": 60, "timings": resting(0)}
    yield lambda **changes: ChildProcess(program.stem, tasks, **usual | changes)
    await tasks.close()


def ask(child, *numbers):
    return asyncio.gather(*(child.ask(lambda number=number: number) for number in numbers))


async def test_questions_are_answered_in_turn_and_the_queue_is_bounded(make_child):
    assert await ask(make_child(backlog=2), 1, 2, 3) == ["1", "2", None]


async def test_an_urgent_question_goes_first_and_a_full_queue_does_not_keep_it_out(make_child):
    child, asked = make_child(backlog=2), []
    await asyncio.gather(
        *(child.ask(lambda n=n: asked.append(n), urgent=n > 2) for n in (1, 2, 3, 4))
    )
    assert asked == [3, 4, 1, 2]


@pytest.mark.parametrize(("urgent", "share"), [(False, "0.05"), (True, "0.15")])
async def test_a_held_up_worker_cuts_the_share_in_the_middle_of_a_thought(
    make_child, program, urgent, share
):
    program.write_text(UNTIL_CUT)
    always_held_up = Timings(thinking_hold_up_seconds=-1)
    assert (
        await make_child(timings=always_held_up).ask(lambda: float(share), urgent=urgent) == share
    )


async def test_the_warm_up_is_within_the_budget_too(make_child, program):
    program.write_text(UNTIL_CUT.replace("serve(answer)", "serve(answer, lambda: answer('0.05'))"))
    child = make_child(timings=Timings(thinking_hold_up_seconds=-1))
    assert await child.ask(lambda: 0.05) == "0.05"


async def test_an_abandoned_question_is_never_asked(make_child):
    child, asked = make_child(), []
    child.ask(lambda: asked.append("cancelled")).cancel()
    child.ask(lambda: asked.append("settled")).set_result(None)
    assert (await ask(child, 1), asked) == (["1"], [])


async def test_a_stopped_process_holds_up_no_other(make_child):
    stopped, other = make_child(), make_child()
    await ask(stopped, 1)
    stopped.process.send_signal(signal.SIGSTOP)
    waiting = ask(stopped, 2)
    assert (await ask(other, 3), waiting.done()) == (["3"], False)
    stopped.process.send_signal(signal.SIGCONT)
    assert await waiting == ["2"]


async def test_a_dead_process_is_replaced_with_no_rest(make_child):
    child = make_child(timings=resting(1000))
    await ask(child, 1)
    child.process.kill()
    await child.process.wait()
    assert await ask(child, 2) == ["2"]


async def test_a_silent_process_fails_all_that_wait_for_it(make_child, program):
    program.write_text("import time; time.sleep(1000)")
    assert await ask(make_child(timeout=0.05), 1, 2) == [None, None]


@pytest.mark.parametrize(("rest", "answer"), [(1000, None), (0, "2")])
async def test_a_failed_process_is_tried_again_only_after_a_rest(make_child, program, rest, answer):
    program.write_text("")
    child = make_child(timings=resting(rest))
    assert await ask(child, 1) == [None]
    program.write_text(ECHO)
    assert await ask(child, 2) == [answer]

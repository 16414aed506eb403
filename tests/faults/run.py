"""One run: play under a seeded schedule of faults, let everything finish, and take the evidence."""

import asyncio
import itertools
import math
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass
from random import Random

from tests.faults.evidence import Evidence
from tests.faults.faults import Faults
from tests.faults.members import gather_party
from tests.faults.players import Crowd
from tests.faults.rivals import gather_rivals
from tests.faults.stage import Stage
from tests.support.server import SEDMA

# Longer than a lease, a quick match's clock, or the wait for a latecomer.
_STUCK_SECONDS = 50
_HEALING_SECONDS = 180


@dataclass(frozen=True)
class Plan:
    faults: dict  # how many of each, by the name of its method in `Faults`
    seconds: float  # over which they are spread
    parties: int
    workers: int
    evenings: tuple = ()  # a `Party` for each
    rivals: int = 0  # pairs. With a bot, every other one is called by its messages
    bot: bool = False  # Every worker runs it, and every player is a user of Telegram.
    target: int = 1
    moves: int = 0  # play and faults go on until finished matches hold this many
    longest: float = math.inf  # but for no more seconds than this
    patience: float = _STUCK_SECONDS  # with tables that stand still at the end
    cluster: bool = False
    command: tuple = SEDMA


async def run(plan, seed, folder):
    evidence = Evidence()
    async with AsyncExitStack() as stack:
        stage = Stage(stack, folder, plan)
        await stage.start()
        crowd = Crowd(stage, evidence, seed)
        crowd.gather(plan.parties, plan.target)
        for party in plan.evenings:
            gather_party(crowd, party)
        for number in range(plan.rivals):
            gather_rivals(crowd, by_message=plan.bot and number % 2 == 0)
        faults = Faults(stage, crowd, evidence)
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(player.play()) for player in crowd.players]
            await while_play_goes_on(crowd, lambda: crowd.finished)  # Play is in full swing.
            await _inject(plan, faults, crowd, Random(seed))
            await _finish(crowd, plan.patience)
            if plan.bot:
                evidence.bot_answers = await faults.bot_answers()
            await while_play_goes_on(crowd, lambda: not stage.uncounted_tables())
            await while_play_goes_on(crowd, lambda: not _standing_calls(crowd), plan.patience)
            evidence.calls_left = _standing_calls(crowd)
            for task in playing:
                task.cancel()
        await stage.collect(evidence)
    return evidence


async def _inject(plan, faults, crowd, rng):
    """The whole schedule, then more of the same until there have been enough moves."""
    start = time.monotonic()
    async with asyncio.timeout(None) as patience, asyncio.TaskGroup() as group:
        for at, name, seed in _schedule(plan, rng):
            await asyncio.sleep(max(start + at - time.monotonic(), 0))
            enough = at >= plan.seconds and sum(crowd.finished.values()) >= plan.moves
            if enough or at > plan.longest or time.time() - crowd.last_view > _STUCK_SECONDS:
                break
            # Faults that wait their turn must not pile up on a slow machine.
            if at < plan.seconds or name not in faults.under_way:
                group.create_task(faults.inject(name, Random(seed)))
        patience.reschedule(asyncio.get_running_loop().time() + _HEALING_SECONDS)


def _schedule(plan, rng):
    # Each kind is spread over the whole time, or outages would bunch and leave little play between.
    for lap in itertools.count():
        yield from sorted(
            ((lap + (number + rng.random()) / count) * plan.seconds, name, rng.random())
            for name, count in plan.faults.items()
            for number in range(count)
        )


async def _finish(crowd, patience):
    def all_done():
        return all(player.settled for player in crowd.players)

    crowd.closing = True
    for player in crowd.players:
        await player.stop_queueing()
    if await while_play_goes_on(crowd, all_done, patience):
        # A welcome lists the tables that a player never heard of, as when a reply was lost.
        for player in crowd.players:
            player.link.abort()
            player.link = None
        await while_play_goes_on(crowd, all_done, patience)
    crowd.evidence.left_waiting = [(p.id, code) for p in crowd.players for code in p.tables]


def _standing_calls(crowd):
    return [call for player in crowd.players for call in player.standing_calls]


async def while_play_goes_on(crowd, condition, patience=_STUCK_SECONDS):
    """Wait for the condition, or give False once no view has come for too long."""
    began = time.time()
    while not condition():
        if time.time() - max(began, crowd.last_view) > patience:
            return False
        await asyncio.sleep(0.1)
    return True

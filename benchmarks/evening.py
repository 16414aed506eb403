"""A full evening that loses a worker: ``python -m benchmarks.evening``.

The fault harness's players hold one evening on two workers, and its checker judges the result.
One worker is killed as a round is being seated, and stays dead. Exits with 1 if a rule is broken.
"""

import asyncio
import sys
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import click
import msgspec
import uvloop

from sedma.protocol.evenings import MOST_MEMBERS, USUAL_CLOCK, USUAL_DEALS
from tests.faults.checker import check
from tests.faults.evidence import Evidence
from tests.faults.members import Party, gather_party
from tests.faults.players import Crowd
from tests.faults.run import Plan, while_play_goes_on
from tests.faults.stage import Stage

KILLED_IN_ROUND = 3


class Kill(NamedTuple):
    at: float
    cut_off: list[str]  # the players who were on that worker


async def play(party: Party, seed: int, folder: Path) -> tuple[Evidence, Kill]:
    evidence = Evidence()
    async with AsyncExitStack() as stack:
        stage = Stage(stack, folder, Plan(faults={}, seconds=0, parties=0, workers=2))
        await stage.start()
        crowd = Crowd(stage, evidence, seed)
        members = gather_party(crowd, party)
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(member.play()) for member in members]
            async with asyncio.timeout(300):
                while all(member.round < KILLED_IN_ROUND for member in members):  # noqa: ASYNC110
                    await asyncio.sleep(0.001)
            victim = stage.workers.pop(seed % 2)
            kill = Kill(time.time(), [each.id for each in members if each.worker is victim])
            await victim.kill()
            await while_play_goes_on(crowd, lambda: all(member.ended for member in members))
            await while_play_goes_on(crowd, lambda: not stage.uncounted_tables())
            for task in playing:
                task.cancel()
        await stage.collect(evidence)
    return evidence, kill


def report(evidence: Evidence, kill: Kill) -> None:
    [evening] = evidence.evenings.values()
    seated: dict[tuple[str, str], float] = {}  # by player and table: their first view
    ended: dict[str, float] = {}  # by table
    back: dict[str, float] = {}
    views: defaultdict[str, list[float]] = defaultdict(list)  # by table: when anyone got one
    for player, frames in evidence.frames.items():
        for at, text in frames:
            message: dict[str, Any] = msgspec.json.decode(text)
            if message["type"] == "table":
                code = message["table"]
                views[code].append(at)
                seated.setdefault((player, code), at)
                if message["phase"] == "finished":
                    ended[code] = min(at, ended.get(code, at))
            elif message["type"] == "welcome" and at > kill.at:
                back.setdefault(player, at)

    click.echo(
        "round  people  tables  seconds  longest standstill  to the next seat: median, longest"
    )
    last_end = None
    for number, tables in enumerate(evening.rounds, 1):
        seats = [at for t in tables for p in t.people if (at := seated.get((p, t.code)))]
        end = max(ended[table.code] for table in tables)
        waits = f"{median(seats) - last_end:8.2f} {max(seats) - last_end:6.2f}" if last_end else ""
        still = max(b - a for t in tables for a, b in pairwise(sorted(views[t.code])) if b <= end)
        people = sum(len(table.people) for table in tables)
        took = end - min(seats)
        click.echo(f"{number:5} {people:7} {len(tables):7} {took:8.1f} {still:19.2f}  {waits}")
        last_end = end
    away = max(back[player] for player in kill.cut_off) - kill.at
    click.echo(f"The kill cut off {len(kill.cut_off)}, who were all back within {away:.2f} s.")
    click.echo(f"The evening took {max(ended.values()) - min(seated.values()):.1f} s.")


@click.command()
@click.option("--people", type=click.IntRange(5, MOST_MEMBERS), default=MOST_MEMBERS)
@click.option("--rounds", type=click.IntRange(KILLED_IN_ROUND), default=5, show_default=True)
@click.option("--deals", default=USUAL_DEALS, show_default=True)
@click.option("--seed", default=1, show_default=True, help="Sets the moves, and who is killed.")
def main(people: int, rounds: int, deals: int, seed: int) -> None:
    party = Party(people, rounds, deals, clock=USUAL_CLOCK, once=True)
    with TemporaryDirectory() as folder:
        evidence, kill = uvloop.run(play(party, seed, Path(folder)))
    verdict = check(evidence)
    for figure, count in sorted(verdict.figures.items()):
        if count:
            click.echo(f"{count:>10,}  {figure}")
    for rule, breaches in verdict.breaches.items():
        click.echo("\n  ".join([f"BROKEN: {rule}, {len(breaches)} times", *breaches[:5]]))
    if verdict.breaches:
        sys.exit(1)
    report(evidence, kill)


if __name__ == "__main__":
    main()

"""The long run: `python -m tests.faults`. Exits with 1 if any rule was broken."""

import shutil
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import click
import uvloop

from tests.faults.checker import check
from tests.faults.members import Party
from tests.faults.run import Plan, run

PLANS = {
    "redis": Plan(
        faults={
            "worker_killed": 16,
            "worker_paused": 12,
            "worker_paused_past_its_lease": 2,
            "redis_killed": 5,
            "memory_filled": 4,
            "scripts_flushed": 20,
            "reply_lost": 70,
            "feed_stalled": 10,
            "clients_dropped": 30,
            "clients_stalled": 20,
        },
        seconds=160,
        parties=72,
        workers=4,
        evenings=(
            Party(5, rounds=3, table_size=2),
            Party(7, rounds=3, deals=2),
            Party(10, rounds=4, clock=2),
        ),
        rivals=6,
        target=3,
        moves=100_000,
    ),
    "bot": Plan(
        faults={
            "worker_killed": 4,
            "worker_paused": 3,
            "worker_paused_past_its_lease": 1,
            "redis_killed": 2,
            "memory_filled": 2,
            "scripts_flushed": 6,
            "reply_lost": 20,
            "feed_stalled": 4,
            "clients_dropped": 12,
            "clients_stalled": 6,
            "bot_api_fails": 15,
        },
        seconds=70,
        parties=9,
        workers=3,
        evenings=(Party(6, rounds=3),),
        rivals=16,
        bot=True,
    ),
    "cluster": Plan(
        faults={"primary_failed_over": 2, "worker_killed": 1, "clients_dropped": 4},
        seconds=14,
        parties=18,
        workers=2,
        cluster=True,
    ),
}


@click.command()
@click.option("--seed", default=1, show_default=True, help="Sets the faults and the players.")
@click.option("--only", type=click.Choice(list(PLANS)), help="Run one of the three parts.")
@click.option("--longest", default=900, show_default=True, help="Seconds of play, at most.")
def main(seed, only, longest):
    """Play under faults with guests, with the bot and on a cluster, and check what all saw."""
    clean = [_part(name, seed, longest) for name in ([only] if only else PLANS)]
    sys.exit(0 if all(clean) else 1)


def _part(name, seed, longest):
    plan = replace(PLANS[name], longest=longest)
    folder, began = Path(tempfile.mkdtemp(prefix="sedma-faults-")), time.monotonic()
    evidence = uvloop.run(run(plan, seed, folder))
    verdict = check(evidence)
    if verdict.figures["moves"] < plan.moves:
        verdict.breaches["size"].append(f"play stopped short of {plan.moves:,} moves")
    click.echo(f"{name}, seed {seed}, {time.monotonic() - began:.0f} s")
    for figure, count in [*sorted(evidence.faults.items()), *sorted(verdict.figures.items())]:
        click.echo(f"{count:>10,}  {figure.replace('_', ' ')}")
    for rule, breaches in verdict.breaches.items():
        click.echo("\n  ".join([f"BROKEN: {rule}, {len(breaches)} times", *breaches[:5]]))
    if verdict.breaches:
        click.echo(f"The logs and Redis's files are in {folder}")
    else:
        click.echo("clean")
        shutil.rmtree(folder)
    return not verdict.breaches


if __name__ == "__main__":
    main()

"""The figures in words. Each function gives rows: whom a row is about, and what it says."""

from collections.abc import Iterator
from itertools import islice

from benchmarks.speed.idle import Idling
from benchmarks.speed.turns import Ratio, Turns, Usage

Rows = Iterator[tuple[str, str]]

_MOST_IDLE = 0.03  # of the server's core at saturation
_MOST_TAKEN = 0.1  # of that core by anything else, the servers that wait their turn included
_MONTH_SECONDS = 30 * 24 * 3600


def steady(servers: list[Turns]) -> Rows:
    for server in servers:
        usage = server.total
        tally, moves = usage.tally, usage.moves
        latency = f"median {usage.latency(50) * 1e3:.1f} ms, p99 {usage.latency(99) * 1e3:.1f} ms"
        # Each change sends two views.
        each = f"{tally.views / 2 / moves:.2f} changes, {tally.salts / moves:.3f} salts"
        size = f"{tally.view_bytes / tally.views:.0f} bytes a view"
        yield (
            server.name,
            f"{_cpu(usage)}; {latency}; {each} and {tally.taps / moves:.3f} taps a move; {size}",
        )
    ours, *others = servers
    for other in others:
        p99 = Ratio.of(lambda usage: usage.latency(99), ours, other)
        yield f"{ours.name} / {other.name}", f"{_cpu_ratios(ours, other)}; p99 {p99}"


def saturated(servers: list[Turns]) -> Rows:
    for server in servers:
        usage = server.total
        busy, unused = usage.server / usage.wall, usage.core_idle / usage.wall
        load = (usage.generator + usage.redis) / usage.wall
        cores = f"server {busy:.0%} busy, core {unused:.0%} idle, generator and Redis {load:.0%}"
        speed = f"{_moves_a_second(usage):.0f} moves a second"
        yield server.name, f"{speed}; {_cpu(usage)}; {cores}{_doubts([server])}"
    ours, *others = servers
    for other in others:
        speed = f"moves a second {Ratio.of(_moves_a_second, ours, other)}"
        yield (
            f"{ours.name} / {other.name}",
            f"{speed}; {_cpu_ratios(ours, other)}{_doubts([ours, other])}",
        )


def _doubts(servers: list[Turns]) -> str:
    """Why the moves a second are fewer than a server could take."""
    doubts = ""
    for server in servers:
        usage = server.total
        if usage.core_idle > _MOST_IDLE * usage.wall:
            doubts += f"; THE LOAD HELD {server.name} BACK"
        if usage.wall - usage.core_idle - usage.server > _MOST_TAKEN * usage.wall:
            doubts += f"; {server.name} SHARED ITS CORE"
    return doubts


def two_workers(turns: list[Turns]) -> Rows:
    labels = "on one worker", "across two", "at random on two"
    installs = [turns[first : first + len(labels)] for first in range(0, len(turns), len(labels))]
    for placings in installs:
        alone = placings[0]
        yield alone.name, f"{labels[0]}: {_cpu(alone.total)}"
        yield from growth(placings, labels[1:])
    ours, *others = installs
    for theirs in others:
        for label, one, other in zip(labels, ours, theirs, strict=True):
            yield f"{one.name} / {other.name}", f"{label}: {_cpu_ratios(one, other)}"


def growth(cases: list[Turns], labels: tuple[str, ...]) -> Rows:
    """Each of the later cases against the first."""
    base, *others = cases
    for label, grown in zip(labels, others, strict=True):
        yield base.name, f"{label}: {_cpu(grown.total)}; {_cpu_ratios(grown, base)}"


def idle(installs: list[Idling]) -> Rows:
    for each in installs:
        commands = sum(each.commands.values())
        most = ", ".join(f"{name} {rate:.2f}" for name, rate in islice(each.commands.items(), 8))
        month = (
            f"{commands * _MONTH_SECONDS / 1e6:.1f} million and "
            f"{each.traffic * _MONTH_SECONDS / 1e9:.1f} GB a month"
        )
        yield (
            each.name,
            f"{commands:.1f} Redis commands a second ({most}); {month}; {each.cpu:.2%} of a core",
        )


def _cpu(usage: Usage) -> str:
    redis = f" + {_redis_cpu(usage) * 1e6:.0f} in Redis" if usage.redis else ""
    return f"{_server_cpu(usage) * 1e6:.0f} µs a move{redis}"


def _cpu_ratios(ours: Turns, theirs: Turns) -> str:
    text = f"CPU {Ratio.of(_server_cpu, ours, theirs)}"
    if ours.total.redis and theirs.total.redis:
        text += f"; Redis {Ratio.of(_redis_cpu, ours, theirs)}"
    return text


def _server_cpu(usage: Usage) -> float:
    return usage.server / usage.moves


def _redis_cpu(usage: Usage) -> float:
    return usage.redis / usage.moves


def _moves_a_second(usage: Usage) -> float:
    return usage.moves / usage.wall

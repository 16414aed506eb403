"""Is the coach right? ``python -m benchmarks.coach endings levels games noise reading hints``."""

import os

# Before numpy loads: CPU times are for one core.
os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice, product
from math import isclose
from random import Random
from statistics import fmean, median
from time import process_time
from typing import NamedTuple, get_args

import click
import numpy as np

from benchmarks import arena
from benchmarks.brute_force import exact_values
from benchmarks.duplicate import Estimate, ratio
from sedma_engine import Match, Move, Rules, SeatView, seat_view, shuffled_deck
from sedma_engine.players.kinds import KINDS, kind_of
from sedma_engine.players.search.playouts import play_out
from sedma_engine.players.search.reading import likely_worlds, unseen_kinds
from sedma_engine.review import judge
from sedma_engine.review.evidence import Playouts, is_solved
from sedma_engine.review.verdict import advise
from sedma_engine.rules import Burning, Three, Turn

SIZES = (2, 3, 4)
# The coach judges by playouts too, so they would only flatter `hard`, at a hundred times the cost.
PLAYERS = arena.PLAYERS | {"hard": arena.PLAYERS["solver"]}
LEVELS = ("random", "easy", "normal", "hard")
USUAL_RULES = Rules()
EVERY_RULES = [
    Rules(10, turn, burning, three=three)
    for three, turn, burning in product(get_args(Three), get_args(Turn), get_args(Burning))
]
REFERENCE_BATCHES, REFERENCE_WORLDS = 5, 300


class Decision(NamedTuple):
    match: Match
    view: SeatView
    played: Move


def decisions(players: int, level: str, seed: str, rules: Rules = USUAL_RULES) -> list[Decision]:
    """The moves that had an alternative, in one deal with this level in every seat."""
    rng, found = Random(f"coach {seed} {players}"), []
    match = Match.start(players, rules, 0, shuffled_deck(players, rng))
    while (seat := match.deal.to_move) is not None:
        view = seat_view(match, seat)
        move = PLAYERS[level](view, rng)
        if len(view.legal) > 1:
            found.append(Decision(match, view, move))
        match = match.play(move)
    return found


def endings(deals: int, seed: int) -> Iterator[str]:
    """Verdicts in solved endings against brute force, and what playouts alone would choose."""
    yield "| players | endings | cards hidden | choice matters | exact | playouts alone right |"
    for players in SIZES:
        seen = hidden = matters = exact = chosen = 0
        for number in range(3 * deals):
            rules = EVERY_RULES[number % len(EVERY_RULES)]
            for match, view, _ in decisions(players, "normal", f"{seed} {number}", rules):
                if not is_solved(view):
                    continue
                values = exact_values(match.deal)
                best = max(values.values())
                seen += 1
                hidden += sum(map(bool, view.hand_sizes)) > 2 or view.talon > 0
                exact += all(agrees(view, move, values, seed) for move in view.legal)
                if not isclose(min(values.values()), best):
                    matters += 1
                    chosen += isclose(values[Playouts(view, seed).best], best)
        yield f"| {players} | {seen} | {hidden} | {matters} | {exact} | {chosen} of {matters} |"


def agrees(view: SeatView, move: Move, values: dict[Move, float], seed: int) -> bool:
    verdict, best = judge(view, move, seed), max(values.values())
    return isclose(values[verdict.best], best) and isclose(
        verdict.loss, best - values[move], abs_tol=1e-9
    )


def levels(deals: int, seed: int) -> Iterator[str]:
    """Each level's loss a decision in the same positions, and the CPU time of a deal's review."""
    yield f"| players | decisions | {' | '.join(LEVELS)} | least step | CPU a deal | slowest |"
    every_size = []
    for players in SIZES:
        reviews = [_review(players, number, seed) for number in range(deals)]
        every_size += reviews
        yield _ranking(str(players), reviews)
    yield _ranking("all", every_size)


def _ranking(name: str, reviews: list[tuple[list[list[float]], float]]) -> str:
    counts = [len(losses) for losses, _ in reviews]
    totals = np.array([np.reshape(losses, (-1, len(LEVELS))).sum(0) for losses, _ in reviews]).T
    steps = [ratio(step.tolist(), counts) for step in totals[:-1] - totals[1:]]
    seconds = [seconds for _, seconds in reviews]
    cells = [
        *(_show(ratio(total.tolist(), counts)) for total in totals),
        _show(min(steps, key=lambda step: step.mean)),
        f"{fmean(seconds):.1f} s | {max(seconds):.1f} s",
    ]
    return f"| {name} | {sum(counts)} | {' | '.join(cells)} |"


def _review(players: int, number: int, seed: int) -> tuple[list[list[float]], float]:
    """By decision and level, the loss of its move. The levels take turns to play the deals."""
    rng, rows, seconds = Random(f"{seed} {number}"), [], 0.0
    for _, view, played in decisions(players, LEVELS[number % len(LEVELS)], f"{seed} {number}"):
        started = process_time()
        losses = {played: judge(view, played, seed).loss}
        seconds += process_time() - started
        moves = [PLAYERS[level](view, rng) for level in LEVELS]
        losses |= {move: judge(view, move, seed).loss for move in set(moves) - {played}}
        rows.append([losses[move] for move in moves])
    return rows, seconds


def games(deals: int, seed: int) -> Iterator[str]:
    """Each level's loss a decision in deals of its own, with that level in every seat."""
    yield f"| players | {' | '.join(LEVELS)} |"
    every_size: list[list[list[float]]] = [[] for _ in LEVELS]
    for players in SIZES:
        losses = [[_losses(players, level, n, seed) for n in range(deals)] for level in LEVELS]
        every_size = [earlier + new for earlier, new in zip(every_size, losses, strict=True)]
        yield _means(str(players), losses)
    yield _means("all", every_size)


def _losses(players: int, level: str, number: int, seed: int) -> list[float]:
    made = decisions(players, level, f"{seed} {number}")
    return [judge(view, played, seed).loss for _, view, played in made]


def _means(name: str, by_level: list[list[list[float]]]) -> str:
    means = (ratio([*map(sum, deals)], [*map(len, deals)]) for deals in by_level)
    return f"| {name} | {' | '.join(map(_show, means))} |"


def noise(deals: int, seed: int) -> Iterator[str]:
    """Verdicts on every move under several seeds, against far more playouts."""
    rows = []
    for players in SIZES:
        for view in islice(_estimated_views(players, seed), deals):
            batches = (
                play_out(view, view.legal, likely_worlds(view, REFERENCE_WORLDS, batch))
                for batch in range(REFERENCE_BATCHES)
            )
            values = dict(zip(view.legal, np.hstack(list(batches)).mean(1), strict=True))
            for move, dice in product(view.legal, range(seed, seed + 3)):
                verdict = judge(view, move, dice)
                given_away = max(values.values()) - values[move]
                rows.append((verdict, values[verdict.best] - values[move], given_away))
    faulted = [(verdict, true) for verdict, true, _ in rows if verdict.loss]
    mistakes = [true for verdict, true in faulted if verdict.mistake]
    yield f"{len(rows)} verdicts, {len(faulted)} with a loss, {len(mistakes)} mistakes"
    yield f"mistakes that the reference finds no worse: {sum(true <= 0 for true in mistakes)}"
    yield f"losses too high by over their noise: {sum(v.loss - t > v.noise for v, t in faulted)}"
    yield f"median noise of a loss: {median(verdict.noise for verdict, _ in faulted):.2f}"
    yield f"mean loss {fmean(v.loss for v, _, _ in rows):.3f}, " + (
        f"and by the reference {fmean(given_away for _, _, given_away in rows):.3f}"
    )
    for low, high in ((0, 0.05), (0.05, 0.2), (0.2, 0.4), (0.4, np.inf)):
        called = [verdict.mistake for verdict, _, given_away in rows if low <= given_away < high]
        yield f"true loss {low} to {high}: {sum(called)} of {len(called)} called a mistake"


def _estimated_views(players: int, seed: int) -> Iterator[SeatView]:
    """One decision from each deal, of those that are judged by playouts."""
    rng = Random(seed)
    for number in count():
        played = decisions(players, LEVELS[1 + number % 3], f"{seed} {number}")
        if views := [view for _, view, _ in played if not is_solved(view)]:
            yield rng.choice(views)


def reading(deals: int, seed: int) -> Iterator[str]:
    """How well the worlds foretell which kinds the next seat holds, as a Brier score."""
    yield "| level | worlds at random | gain from reading |"
    rng = np.random.default_rng(seed)
    for level in LEVELS:
        blind, gains, counts = [], [], []
        for players, number in product(SIZES, range(deals)):
            scores = []
            for match, view, _ in decisions(players, level, f"{seed} {number}")[::2]:
                worlds = likely_worlds(view, 300, seed)
                scores.append(
                    [_brier(match, view, w) for w in (rng.permuted(worlds, axis=1), worlds)]
                )
            blind.append(sum(unread for unread, _ in scores))
            gains.append(sum(unread - read for unread, read in scores))
            counts.append(len(scores))
        yield f"| {level} | {ratio(blind, counts).mean:.2f} | {_show(ratio(gains, counts))} |"


def _brier(match: Match, view: SeatView, worlds: np.ndarray) -> float:
    hand = match.deal.hands[(view.seat + 1) % view.players]
    held = np.isin(np.arange(KINDS), [kind_of(card, view) for card in hand])
    guessed = unseen_kinds(view)[worlds[:, : len(hand)], None] == np.arange(KINDS)
    return float(((guessed.any(1).mean(0) - held) ** 2).sum())


def hints(deals: int, seed: int) -> Iterator[str]:
    """What the hints of one seat say, under every house rule, and their CPU time."""
    said: Counter[str] = Counter()
    warnings, seconds = 0, []
    for players, number in product(SIZES, range(deals)):
        rules = EVERY_RULES[(5 * number + players) % len(EVERY_RULES)]
        for _, view, _ in decisions(players, "normal", f"{seed} {number}", rules):
            if view.seat == number % players:
                started = process_time()
                advice = advise(view, seed)
                seconds.append(process_time() - started)
                said[advice.purpose.kind] += 1
                warnings += advice.avoid is not None
    yield f"{said.total()} hints, {warnings} with a move to avoid"
    yield f"CPU a hint: {fmean(seconds):.2f} s, and at most {max(seconds):.2f} s"
    yield from (f"{kind}: {times}" for kind, times in said.most_common())


def _show(estimate: Estimate) -> str:
    return f"{estimate.mean:.3f} ± {estimate.error:.3f}"


CHECKS = {check.__name__: check for check in (endings, levels, games, noise, reading, hints)}


@click.command()
@click.argument("checks", nargs=-1, required=True, type=click.Choice(list(CHECKS)))
@click.option("--deals", type=click.IntRange(min=1), default=12, show_default=True)
@click.option("--seed", type=click.IntRange(min=0), default=1, show_default=True)
def main(checks: tuple[str, ...], deals: int, seed: int) -> None:
    """Run these checks of the coach. Each one's work grows with --deals. Intervals are 95%."""
    for name in checks:
        click.echo(f"\n{CHECKS[name].__doc__}")
        for line in CHECKS[name](deals, seed):
            click.echo(line)


if __name__ == "__main__":
    main()

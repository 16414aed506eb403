"""Each step of the ladder against the one below: ``python -m benchmarks.ladder 2 3 4``."""

import os
from random import Random
from time import process_time

import click

from benchmarks.duplicate import Estimate, ratio
from sedma.tables.steps import STEPS, TOP, Mix
from sedma_engine import Match, Rules, choose_move, seat_view, shuffled_deck
from sedma_engine.players import hard_move


def play_match(seats: list[Mix], rules: Rules, name: str) -> tuple[int, ...]:
    """The winners. The cards and the dice follow from `name`, whoever sits at them."""
    size, cards, dice = len(seats), Random(f"cards {name}"), Random(f"dice {name}")
    match = Match.start(size, rules, cards.randrange(size), shuffled_deck(size, cards))
    while not match.winners:
        if (seat := match.deal.to_move) is None:
            match = match.next_deal(shuffled_deck(size, cards))
            dice.seed(f"dice {name} {match.number}")  # so that a pair starts each deal alike
        elif len(legal := match.deal.legal_moves()) == 1:
            match = match.play(legal[0])
        else:
            mix, view = seats[seat], seat_view(match, seat)
            level = mix.draw(dice)
            hard = level == "hard"
            move = hard_move(view, mix.effort) if hard else choose_move(level, view, dice)
            match = match.play(move)
    return match.winners


def share_won(one: Mix, other: Mix, players: int, rules: Rules, pairs: int, seed: str) -> Estimate:
    """How often `one` wins. A pair of matches has the same decks, with the sides changed."""
    wins = []
    for pair in range(pairs):
        first = play_match([one, other] * (players // 2), rules, f"{seed} {pair}")
        second = play_match([other, one] * (players // 2), rules, f"{seed} {pair}")
        wins.append((0 in first) + (1 in second))
    return ratio(wins, [2] * pairs)


@click.command()
@click.argument("steps", nargs=-1, type=click.IntRange(2, TOP))
@click.option("--matches", type=click.IntRange(min=2), default=1000, show_default=True)
@click.option("--target", type=click.IntRange(1, 21), default=10, show_default=True)
@click.option("--players", type=click.Choice([2, 4]), default=2, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(steps: tuple[int, ...], matches: int, target: int, players: int, seed: int) -> None:
    """Play each of these steps, or all, against the one below it. Intervals are 95%."""
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
    rules, pairs = Rules(target=target), matches // 2
    click.echo(f"{2 * pairs} matches to {target} a step, {players} players, seed {seed}")
    for step in steps or range(2, TOP + 1):
        started = process_time()
        won = share_won(STEPS[step], STEPS[step - 1], players, rules, pairs, f"{seed} {step}")
        click.echo(
            f"step {step:>2} beats {step - 1:>2} in {won.mean:.1%} ± {100 * won.error:.1f}"
            f"  ({process_time() - started:.0f} s of CPU)"
        )


if __name__ == "__main__":
    main()

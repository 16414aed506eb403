"""How often the computer beats random play: ``python benchmarks/against_random.py``."""

from math import sqrt
from random import Random
from time import process_time
from typing import get_args

import click

from sedma_engine import Level, Match, Rules, choose_move, seat_view, shuffled_deck
from sedma_engine.rules import Burning, Turn

COMPUTER_SEATS = {2: (0,), 3: (0,), 4: (0, 2)}


def play_deal(match: Match, computers: tuple[int, ...], level: Level, rng: Random) -> Match:
    while (seat := match.deal.to_move) is not None:
        if seat in computers:
            match = match.play(choose_move(level, seat_view(match, seat), rng))
        else:
            match = match.play(rng.choice(match.deal.legal_moves()))
    return match


def share_won(
    players: int, rules: Rules, computers: tuple[int, ...], level: Level, deals: int, seed: int
) -> float:
    """The share of deals that seat 0 wins, with the first lead going round the table."""
    decks, choices = Random(f"decks {seed}"), Random(f"choices {seed}")
    won = 0
    for number in range(deals):
        match = Match.start(players, rules, number % players, shuffled_deck(players, decks))
        result = play_deal(match, computers, level, choices).deal.result
        won += result is not None and 0 in result.winners
    return won / deals


def with_interval(share: float, deals: int) -> str:
    return f"{share:.1%} ± {196 * sqrt(share * (1 - share) / deals):.1f}"


@click.command()
@click.option("--deals", type=click.IntRange(min=1), default=5000, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--level", type=click.Choice(get_args(Level)), default="normal", show_default=True)
@click.option("--turn", type=click.Choice(get_args(Turn)), default="answered", show_default=True)
@click.option("--burning", type=click.Choice(get_args(Burning)), default="ends", show_default=True)
def main(deals: int, seed: int, level: Level, turn: Turn, burning: Burning) -> None:
    """Print the share of deals won at each table size, with 95% intervals."""
    rules = Rules(turn=turn, burning=burning)
    click.echo("players  computer      random in its place  CPU a deal")
    for players, computers in COMPUTER_SEATS.items():
        started = process_time()
        computer = with_interval(share_won(players, rules, computers, level, deals, seed), deals)
        milliseconds = 1000 * (process_time() - started) / deals
        baseline = with_interval(share_won(players, rules, (), level, deals, seed), deals)
        click.echo(f"{players:<8} {computer:<13} {baseline:<20} {milliseconds:.1f} ms")


if __name__ == "__main__":
    main()

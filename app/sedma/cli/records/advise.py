"""``sedma advise``: the computer's move for the seat on turn."""

from random import Random
from typing import get_args

import click

from sedma_engine import Level, choose_move, seat_view

from ._records import answer, refusal, replay_file


@click.command()
@click.argument("file", type=click.Path(allow_dash=True, readable=False), default="-")
@click.option(
    "--level",
    type=click.Choice(get_args(Level), case_sensitive=False),
    default="normal",
    show_default=True,
    help="Which computer player to ask.",
)
@click.option("--seed", type=int, help="Give the same answer whenever the seat knows the same.")
def advise(file: str, level: Level, seed: int | None) -> None:
    """Print the computer's move for unfinished matches.

    Reads records, one a line, from FILE or standard input, and answers each at once with a card,
    pass or burn. A bad or finished record ends the command with status 1.
    """
    for line, stages in replay_file(file, may_be_empty=True):
        match = stages[-1]
        seat = match.deal.to_move
        if seat is None:
            over = "the match" if match.winners else f"deal {match.number + 1}"
            raise refusal(file, f"line {line}: {over} is over, so no seat is on turn")
        # A new generator for each record keeps one answer from depending on those before it.
        answer(choose_move(level, seat_view(match, seat), Random(seed)))

"""``sedma replay``: check saved matches against the rules and print what happened."""

import json

import click

from sedma_engine import Deal, Match

from ._records import answer, replay_file
from ._story import tell


@click.command()
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each record.")
def replay(file: str, as_json: bool) -> None:
    """Replay saved matches, trick by trick.

    FILE holds one record or several; - is standard input. A bad record ends the command with
    status 1 and a message that names its line, deal and move.
    """
    for count, (_, stages) in enumerate(replay_file(file)):
        answer(json.dumps(_summary(stages)) if as_json else "\n" * bool(count) + tell(stages))


def _summary(stages: tuple[Match, ...]) -> dict[str, object]:
    match = stages[-1]
    return {
        "deals": [_deal_summary(stage.deal) for stage in stages],
        "score": match.score,
        "winners": match.winners,
        "to_move": match.deal.to_move,
        "legal": sorted(match.deal.legal_moves()),
    }


def _deal_summary(deal: Deal) -> dict[str, object]:
    reason = deal.result.reason if deal.result else None
    return {
        "leader": deal.leader,
        "tricks": [
            {"cards": trick.cards, "winner": trick.holder, "points": trick.points}
            for trick in deal.tricks
        ],
        "points": deal.points,
        "end": reason if reason in (None, "hand_burn", "trick_burn") else "played",
        "game_points": deal.game_points,
    }

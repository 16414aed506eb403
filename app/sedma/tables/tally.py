"""What a deal brought to whom, and why. The app puts it into words and knows no rules."""

from sedma.protocol.views import Award, Cause, SidePoints, Tally
from sedma.tables.game import Game
from sedma_engine import Burn, PublicView, Result, public_view
from sedma_engine.scoring import burn_points, side_of


def tally(view: PublicView) -> Tally:
    """From the public view, so a deal in play tells nothing of the red king."""
    awards = [_for_burn(burn, view.players) for burn in view.burns]
    burnt = burn_points(view.burns, view.players)
    result = view.result
    if result is None or result.reason in ("hand_burn", "trick_burn"):
        return Tally(burnt, awards, [])
    sides = _sides(view)
    winning = [side.seats for side in sides if side.seats[0] in result.winners]
    for seats in winning:
        gained = result.game_points[seats[0]] - burnt[seats[0]]
        awards.append(Award(seats, _cause(result, len(sides), len(winning)), gained))
    return Tally(result.game_points, awards, sides)


def finished_deals(game: Game) -> list[Tally]:
    """It replays the whole match, so it is asked for and is no part of a view."""
    return [tally(public_view(match)) for match in game.record().replay() if match.deal.result]


def _for_burn(burn: Burn, players: int) -> Award:
    gains = burn_points((burn,), players)
    seats = tuple(seat for seat, gained in enumerate(gains) if gained)
    return Award(seats, "hand_burn" if burn.from_hand else "trick_burn", gains[burn.seat])


def _sides(view: PublicView) -> list[SidePoints]:
    sides = sorted({side_of(seat, view.players, view.solo) for seat in range(view.players)})
    return [SidePoints(seats, sum(view.points[seat] for seat in seats)) for seats in sides]


def _cause(result: Result, sides: int, winning: int) -> Cause:
    if winning > 1:
        return "level_points"
    assert result.reason != "tie"  # Nobody wins one.
    return "most_points" if result.reason == "more_points" and sides > 2 else result.reason

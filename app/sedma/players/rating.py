"""How an ended table moves its players' ratings. Pure."""

from collections.abc import Sequence

import msgspec
from openskill.models import BradleyTerryFull

from sedma.tables.table import Table
from sedma_engine import sides

FIRST_RATING = 1500
FIRST_DOUBT = 150.0

# A wide beta, since the cards decide much of a short match.
_MODEL = BradleyTerryFull(mu=FIRST_RATING, sigma=FIRST_DOUBT, beta=200, tau=6)

_WON, _LOST, _LEFT = range(3)


class Skill(msgspec.Struct, frozen=True):
    rating: int = FIRST_RATING
    doubt: float = FIRST_DOUBT


class Change(msgspec.Struct, frozen=True):
    """A sum and a product, so the changes of two matches may be applied in either order."""

    points: int = 0
    doubt_factor: float = 1.0


def changes(table: Table, skills: Sequence[Skill]) -> list[Change]:
    """By seat, as are `skills`."""
    return [_change(table, skills, seat) for seat in range(table.setup.players)]


def _change(table: Table, skills: Sequence[Skill], seat: int) -> Change:
    rivals = sides(table.setup.players)
    own = next(side for side in rivals if seat in side)
    place = _place(table, seat)
    if place == _LOST and (not table.credited or set(own) & set(table.forfeited)):
        return Change()  # Nobody won, or a partner's leaving lost it.
    if place == _LEFT:
        ranks = [int(side == own) for side in rivals]
    else:
        ranks = [min(_place(table, number) for number in side) for side in rivals]
    teams = [[_MODEL.rating(skills[n].rating, skills[n].doubt) for n in side] for side in rivals]
    after = _MODEL.rate(teams, ranks=[float(rank) for rank in ranks])
    rated = after[rivals.index(own)][own.index(seat)]
    points = round(rated.mu - skills[seat].rating)
    if place == _WON:
        points = max(points, 1)
    elif place == _LEFT:
        points = min(points, -1)
    return Change(points, rated.sigma / skills[seat].doubt)


def _place(table: Table, seat: int) -> int:
    if seat in table.forfeited:
        return _LEFT
    return _WON if seat in table.credited else _LOST

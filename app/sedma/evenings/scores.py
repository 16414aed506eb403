"""An evening's standings, from the game points at its tables. Pure."""

from collections.abc import Sequence
from typing import NamedTuple

from sedma_engine import sides


class TableResult(NamedTuple):
    people: tuple[str, ...]  # by seat
    game_points: tuple[int, ...] | None  # None while the table plays
    absent: frozenset[str] = frozenset()  # those whose seat the computer finished


class Standing(NamedTuple):
    person: str
    rank: int  # from 1, and shared by equals
    score: float
    played: int  # rounds that they finished themselves
    won: int  # those of them with a score above zero
    rounds: tuple[float | None, ...]  # None for a round that has no score for them yet


def round_scores(game_points: Sequence[int]) -> tuple[float, ...]:
    """By seat: its game points, less the mean of its opponents'."""
    scores = [0.0] * len(game_points)
    for side in sides(len(game_points)):
        theirs = [points for seat, points in enumerate(game_points) if seat not in side]
        for seat in side:
            scores[seat] = game_points[seat] - sum(theirs) / len(theirs)
    return tuple(scores)


def standings(people: Sequence[str], rounds: Sequence[Sequence[TableResult]]) -> list[Standing]:
    """The best first: by score, then rounds played, then rounds won. Equals keep their order.

    A round that someone missed, or that the computer finished for them, counts as the lowest
    score of that round. With zero instead, staying away would beat playing and losing, and a
    leader could keep the lead by going home.
    """
    scored = [_Round(tables) for tables in rounds]
    rows = sorted((_unranked(person, scored) for person in people), key=_merit, reverse=True)
    merits = [_merit(row) for row in rows]
    return [row._replace(rank=merits.index(_merit(row)) + 1) for row in rows]


class _Round:
    def __init__(self, tables: Sequence[TableResult]) -> None:
        self.earned: dict[str, float] = {}
        self._playing: set[str] = set()
        every_seat: list[float] = []
        for table in tables:
            if table.game_points is None:
                self._playing.update(table.people)
                continue
            scores = round_scores(table.game_points)
            every_seat += scores
            seats = zip(table.people, scores, strict=True)
            self.earned |= {one: score for one, score in seats if one not in table.absent}
        # So far, if some tables still play.
        self._lowest = min(every_seat, default=None)

    def score(self, person: str) -> float | None:
        return None if person in self._playing else self.earned.get(person, self._lowest)


def _unranked(person: str, rounds: list[_Round]) -> Standing:
    scores = tuple(each.score(person) for each in rounds)
    earned = [each.earned[person] for each in rounds if person in each.earned]
    total = sum((score for score in scores if score is not None), 0.0)
    return Standing(person, 0, total, len(earned), sum(score > 0 for score in earned), scores)


def _merit(row: Standing) -> tuple[float, int, int]:
    return row.score, row.played, row.won

"""What a player's results add up to: head-to-head scores and the rating's past. Pure.

A match is either in the history or, once it has dropped out, in the stored `Career`. Adding the
first to the second gives the whole, so nothing counts twice and old histories need no migration.
"""

from collections.abc import Iterable
from itertools import accumulate

import msgspec

from sedma.protocol.players import RatingPoint
from sedma.protocol.views import Ending, Kind
from sedma_engine import Level, sides

PEOPLE = 100
RATED_MATCHES = 100


class Result(msgspec.Struct, frozen=True, tag_field="format", tag="result/1"):
    table: str
    ended_at: int
    kind: Kind
    seat: int
    aliases: list[str | None]
    computers: list[Level | None]
    score: tuple[int, ...]
    won: bool
    ending: Ending
    rating_change: int | None
    # Seats. The first release stored none of these.
    credited: tuple[int, ...] | None = None
    resigned: tuple[int, ...] | None = None
    absent: tuple[int, ...] | None = None

    def against(self, other: int) -> int:
        """1 if the player beat that seat, -1 if it beat them, and 0 if neither or not known."""
        rivals = sides(len(self.aliases))
        if any(self.seat in side and other in side for side in rivals):
            return 0
        if self.credited is not None:
            other_won = other in self.credited
        elif self.ending == "played" and len(rivals) > 2:
            other_won = self.score[other] == max(self.score)
        else:
            other_won = len(rivals) == 2 and self.ending != "deserted" and not self.won
        return self.won - other_won


class HeadToHead(msgspec.Struct, frozen=True, array_like=True):
    wins: int = 0
    losses: int = 0
    played: int = 0
    last_played: int = 0


class Career(msgspec.Struct, frozen=True, tag_field="format", tag="career/1"):
    people: dict[str, HeadToHead] = {}  # by alias, the latest first
    rating_changes: list[tuple[int, int]] = []  # times and points, the oldest first

    def plus(self, results: Iterable[Result]) -> "Career":
        people, changes = dict(self.people), list(self.rating_changes)
        for result in results:
            if result.rating_change is not None:
                changes.append((result.ended_at, result.rating_change))
            for seat, alias in enumerate(result.aliases):
                if alias and seat != result.seat:
                    before, outcome = people.get(alias, HeadToHead()), result.against(seat)
                    people[alias] = HeadToHead(
                        before.wins + (outcome > 0),
                        before.losses + (outcome < 0),
                        before.played + 1,
                        max(before.last_played, result.ended_at),
                    )
        latest = sorted(people.items(), key=lambda each: -each[1].last_played)
        return Career(dict(latest[:PEOPLE]), sorted(changes)[-RATED_MATCHES:])

    def ratings(self, rating: int | None) -> list[RatingPoint]:
        """Worked back from the present `rating`, so the graph always ends there."""
        if rating is None or not self.rating_changes:
            return []
        times, points = zip(*self.rating_changes, strict=True)
        ratings = accumulate(points, initial=rating - sum(points))
        return [RatingPoint(*point) for point in zip((times[0], *times), ratings, strict=True)]

"""Duplicate deals, and what they say about each player.

A *set* is one deck, played once for each different rotation of the players round the table. Its
deals share their luck, so intervals are computed over sets and never over single deals.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

from sedma_engine import Match, Move, Rules, SeatView, seat_view, shuffled_deck
from sedma_engine.players.position import margins

Player = Callable[[SeatView, Random], Move]
Lineup = tuple[str, ...]


@dataclass
class Tally:
    """One player's sums over a set, in all the seats that it filled."""

    deals: int = 0
    won: int = 0
    game_points: int = 0
    margin: float = 0.0
    moves: int = 0
    seconds: float = 0.0


@dataclass(frozen=True)
class Estimate:
    mean: float
    error: float
    """Half the width of the 95% interval."""


@dataclass(frozen=True)
class Standing:
    won: Estimate
    game_points: Estimate
    margin: Estimate
    seconds_a_move: Estimate


def rotations(lineup: Lineup) -> list[Lineup]:
    return list(dict.fromkeys(lineup[turn:] + lineup[:turn] for turn in range(len(lineup))))


def play_set(
    players: Mapping[str, Player], lineup: Lineup, rules: Rules, seed: int, number: int
) -> dict[str, Tally]:
    size = len(lineup)
    deck = shuffled_deck(size, Random(f"arena deck {seed} {number}"))
    tallies = {name: Tally() for name in lineup}
    for seating in rotations(lineup):
        # The dice stay with the seat as the cards do, so equal players come out exactly level.
        dice = [Random(f"arena dice {seed} {number} {seat}") for seat in range(size)]
        match = Match.start(size, rules, number % size, deck)
        while (seat := match.deal.to_move) is not None:
            view, tally = seat_view(match, seat), tallies[seating[seat]]
            started = process_time()
            move = players[seating[seat]](view, dice[seat])
            tally.seconds += process_time() - started
            tally.moves += 1
            match = match.play(move)
        result = match.deal.result
        assert result is not None
        for seat, margin in enumerate(margins(result.game_points)):
            tally = tallies[seating[seat]]
            tally.deals += 1
            tally.won += seat in result.winners
            tally.game_points += result.game_points[seat]
            tally.margin += margin
    return tallies


def standing(sets: Sequence[Tally]) -> Standing:
    deals = [tally.deals for tally in sets]
    return Standing(
        won=ratio([tally.won for tally in sets], deals),
        game_points=ratio([tally.game_points for tally in sets], deals),
        margin=ratio([tally.margin for tally in sets], deals),
        seconds_a_move=ratio([tally.seconds for tally in sets], [tally.moves for tally in sets]),
    )


def ratio(amounts: Sequence[float], counts: Sequence[int]) -> Estimate:
    """Total amount over total count, with the normal interval over the sets."""
    mean = sum(amounts) / sum(counts)
    if len(amounts) < 2:
        return Estimate(mean, inf)
    spread = stdev(amount - mean * count for amount, count in zip(amounts, counts, strict=True))
    return Estimate(mean, 1.96 * spread / sqrt(len(amounts)) / fmean(counts))

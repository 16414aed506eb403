"""What the network reads. Training and play share it, so the weights depend on every line.

A card is its kind, and an action is a kind or a pass. Seats count clockwise from the seat on turn,
and points count in tens.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Final, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from ..cards import Card
from ..order import HAND_SIZE, clockwise
from ..rules import Burning, Game
from ..trick import Trick
from ..view import SeatView
from .kinds import KIND_POINTS, KIND_RANKS, KIND_TAKES, KINDS, KING, RANK_KINDS, RED, SEVEN, kind_of
from .knowledge import refills, unseen_cards

Array: TypeAlias = NDArray[Any]

NONE: Final = -1
BURNINGS: Final = get_args(Burning)

RANK: Final = np.array(KIND_RANKS)
TENS: Final = np.array(KIND_POINTS) // 10
WILD: Final = np.array([kind in (SEVEN, RED) for kind in range(KINDS)])
TAKES: Final = np.vstack([KIND_TAKES, np.zeros(KINDS, bool)])
"""By the trick's rank, the kinds that take. The last row is for ``NONE``."""

# A seat's tells, what its play suggests about its hand, begin at these columns:
LACKS: Final = 0  # by kind: it let this rank go, or spent a wild card on it
SHOWED: Final = KINDS  # by kind: 1 if it led this kind, -1 if it threw it away
DECLINED: Final = 2 * KINDS  # by stake, up to HIGH_STAKE: it left a trick to a rival
HIGH_STAKE: Final = 2
GAVE: Final = DECLINED + HIGH_STAKE + 1  # it threw an ace or ten on a rival's trick
TELLS: Final = GAVE + 1

# Kinds of one group are interchangeable: sevens, counters, plain ranks, the red king.
_GROUP: Final = np.array([0, 1, 1, 2, 2, 2, 2, 2, 3]) * 1000
_KIND: Final = np.arange(KINDS)
# Three players leave the chair opposite empty, so that neighbours sit as they do with four.
CHAIRS: Final = {2: np.eye(2), 3: np.eye(4)[[0, 1, 3]], 4: np.eye(4)}


@dataclass(frozen=True, slots=True)
class Sight:
    """What the seat on turn knows, one row for each of several deals."""

    players: int
    hand: Array
    unseen: Array
    led: Array
    leader: Array
    holder: Array
    stake: Array
    laid: Array
    """How many cards the trick has."""
    run_rank: Array
    run: Array
    """How many cards of ``run_rank`` end the trick so far."""
    points: Array
    tricks: Array
    sizes: Array
    talon: Array
    solo: Array
    final: Array
    burning: Array
    tells: Array


def legal_actions(hand: Array, led: Array, deciding: Array) -> Array:
    """For rows of hands, by action, whether it may be taken."""
    deciding = deciding[:, None]
    return np.hstack([(hand > 0) & (TAKES[led] | ~deciding), deciding])


def side(sight: Sight) -> Array:
    """By seat, whether it is known to be on the side of the seat on turn."""
    seats = np.arange(sight.players)
    solo = sight.solo[:, None]
    ours: Array = np.where(solo > 0, seats != solo, seats == 0)
    return ours | (seats == 2) if sight.players == 4 else ours


def encode(sight: Sight) -> tuple[Array, Array]:
    """The network's input, and the order in which its input and output list the kinds.

    Sorting interchangeable kinds lets one lesson serve for every plain rank.
    """
    is_led = sight.led[:, None] == _KIND
    run = (sight.run_rank[:, None] == _KIND) * sight.run[:, None]
    order = np.argsort(_GROUP - 100 * is_led - 10 * sight.hand + sight.unseen, 1, kind="stable")
    # Flat places are much quicker to look up than pairs of indexes.
    places = order + KINDS * np.arange(len(order))[:, None]
    hand, unseen = sight.hand.take(places), sight.unseen.take(places)
    columns = [
        *(hand > 0, hand > 1, hand > 2, unseen / 2, unseen == 0, unseen == 1),
        *(hand + unseen == 4, is_led.take(places), run.take(places) / 2),
        *_trick_columns(sight),
        *_deal_columns(sight),
    ]
    for chair in CHAIRS[sight.players].T[1:]:
        tells = sight.tells[:, chair.argmax()] * chair.any()
        lacks, showed = tells[:, LACKS:SHOWED], tells[:, SHOWED:DECLINED]
        columns += [lacks.take(places), showed.take(places), tells[:, DECLINED:]]
    if sight.players > 2:
        columns.append((order[:, 3:RED] == KING) & (sight.players == 3))
    return np.concatenate(columns, axis=1, dtype=np.float32), order


def _trick_columns(sight: Sight) -> list[Array]:
    seats, chairs = np.arange(sight.players), CHAIRS[sight.players]
    takes = TAKES[sight.led]
    holder = sight.holder[:, None] == seats
    takers_out = (takes * sight.unseen).sum(1, keepdims=True)
    return [
        (sight.leader[:, None] == seats) @ chairs,
        holder @ chairs,
        (holder & side(sight)).any(1, keepdims=True),
        sight.stake[:, None] > np.arange(4),
        sight.laid[:, None] >= np.array([1, sight.players, 2 * sight.players]),
        sight.run[:, None] > np.array([1, 2]),
        (takes * sight.hand).sum(1, keepdims=True) > np.arange(3),
        takers_out / 4,
        takers_out > np.arange(2),
    ]


def _deal_columns(sight: Sight) -> list[Array]:
    chairs, ours = CHAIRS[sight.players], side(sight)
    columns = [
        sight.points @ chairs / 4,
        (sight.tricks > 0) @ chairs,
        sight.sizes @ chairs / HAND_SIZE,
        sight.sizes[:, :1] > np.array([2, 3]),
        sight.talon[:, None] / 12,
        sight.talon[:, None] > sight.players * np.arange(5),
        (sight.unseen @ TENS)[:, None] / 4,
        sight.final[:, None],
        sight.burning[:, None] == np.array([1, 2]),
    ]
    # A side without points, or without tricks, can still lose 2 or 3 game points.
    for seats in (ours, ~ours):
        columns.append((sight.points * seats).sum(1, keepdims=True) > np.arange(5))
        columns.append((sight.tricks * seats).any(1, keepdims=True))
    if sight.players > 2:
        columns.append(sight.solo[:, None] == np.arange(3))
        columns.append(np.full((len(ours), 1), sight.players == 3))
    return columns


def sight_of(view: SeatView) -> Sight:
    """The one-row sight of a seat on turn."""
    players, trick = view.players, view.trick
    seats = clockwise(view.seat, players)
    plays = trick.plays if trick else ()
    ranks = [RANK_KINDS.index(play.card[0]) for play in plays]
    row = {
        "hand": _count(view.hand, view),
        "unseen": _count(unseen_cards(view), view),
        "led": ranks[0] if trick else NONE,
        "leader": seats.index(plays[0].seat) if trick else NONE,
        "holder": seats.index(trick.holder) if trick else NONE,
        "stake": trick.points // 10 if trick else 0,
        "laid": len(plays),
        "run_rank": ranks[-1] if trick else NONE,
        "run": next((n for n, rank in enumerate(ranks[::-1]) if rank != ranks[-1]), len(ranks)),
        "points": [view.points[seat] // 10 for seat in seats],
        "tricks": [sum(past.holder == seat for past in view.tricks) for seat in seats],
        "sizes": [view.hand_sizes[seat] for seat in seats],
        "talon": view.talon,
        "solo": NONE if view.solo is None else seats.index(view.solo),
        "final": view.rules.turn == "final",
        "burning": BURNINGS.index(view.rules.burning),
        "tells": _tells(view)[list(seats)],
    }
    return Sight(players, **{name: np.array([value]) for name, value in row.items()})


def _count(cards: Iterable[Card], game: Game) -> Array:
    return np.bincount([kind_of(card, game) for card in cards], minlength=KINDS)


def _tells(view: SeatView) -> Array:
    """Each seat's tells, which fade by the share of its hand that it has drawn since."""
    tells = np.zeros((view.players, TELLS), np.float32)
    for trick, kept, sizes in refills(view):
        _note_plays(tells, trick, view)
        leader, card = trick.plays[0].seat, trick.plays[0].card
        if kept[leader] and are_rivals(leader, trick.holder, view.players):
            _note_declined(tells[leader], RANK_KINDS.index(card[0]), trick.points // 10)
        tells *= [[old / max(new, 1)] for old, new in zip(kept, sizes, strict=True)]
    if view.trick:
        _note_plays(tells, view.trick, view)
    return tells


def are_rivals(seat: Any, other: Any, players: int) -> Any:
    """For seats or arrays of them. Three players all count as rivals, as sides may be secret."""
    return (seat - other) % (2 if players == 4 else players) != 0


def _note_plays(tells: Array, trick: Trick, game: Game) -> None:
    lead = trick.plays[0]
    kind = kind_of(lead.card, game)
    tells[lead.seat, SHOWED + kind] = 1
    led, holder, stake = int(RANK[kind]), lead.seat, int(TENS[kind])
    for play in trick.plays[1:]:
        kind, told = kind_of(play.card, game), tells[play.seat]
        if TAKES[led, kind]:
            holder = play.seat
            if RANK[kind] != led:
                told[LACKS + led] = 1
        else:
            told[SHOWED + kind] = -1
            if are_rivals(play.seat, holder, game.players):
                _note_declined(told, led, stake)
                if TENS[kind]:
                    told[GAVE] = 1
        stake += int(TENS[kind])


def _note_declined(told: Array, led: int, stake: int) -> None:
    stake = min(stake, HIGH_STAKE)
    told[LACKS + led] = max(told[LACKS + led], (1 + stake) / (1 + HIGH_STAKE))
    told[DECLINED + stake] = 1

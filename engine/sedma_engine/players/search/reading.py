"""How the unseen cards probably lie, given what the other seats chose to play.

A *world* is one arrangement of them: a row of places in ``unseen_cards``, first the other hands
clockwise from the seat, then the talon from the top.
"""

from collections.abc import Iterator
from dataclasses import fields, replace
from itertools import combinations_with_replacement
from typing import Final, NamedTuple

import numpy as np

from ...cards import PASS, RED_KING, Move, full_deck
from ...order import HAND_SIZE, clockwise
from ...rules import has_red_king
from ...trick import Trick, add_card
from ...view import SeatView
from ..features import Array, Sight, legal_actions, sight_of
from ..kinds import KINDS, PASSING, RED, kind_of
from ..knowledge import refills, unseen_cards
from ..network import action_scores
from . import regular

CANDIDATES: Final = 2000
"""How many arrangements are weighed at least, for the worlds to be drawn from."""


class Reader(NamedTuple):
    """What is assumed of the other seats. They play as a model does, or else at random."""

    tricks: int
    """How many finished tricks are read."""
    careless: tuple[float, ...]
    """The shares of random moves that a seat may have. Its own play tells which fits it."""
    careless_regular: tuple[float, ...] = ()
    """The same for a seat that follows rules of thumb, and not the network."""


WARY: Final = Reader(tricks=2, careless=(0.4,))
"""For judging people, who are not the network and forget old tricks."""
KEEN: Final = Reader(tricks=32, careless=(0.04, 0.4))
"""For playing. The whole deal shows what a seat has been saving."""
HEAD_TO_HEAD: Final = KEEN._replace(careless_regular=(0.1,))
"""For playing one rival. A plan made for the network loses against rules of thumb."""

# Every hand, counted by kind. As one number, a hand has a digit for each count.
_DIGITS: Final = (HAND_SIZE + 1) ** np.arange(KINDS)
_NUMBERS: Final = np.sort(
    [
        _DIGITS[list(kinds)].sum()
        for size in range(HAND_SIZE + 1)
        for kinds in combinations_with_replacement(range(KINDS), size)
    ]
)
_HANDS: Final = _NUMBERS[:, None] // _DIGITS % (HAND_SIZE + 1)
_SIZES: Final = _HANDS.sum(1)
# By hand and kind, the hand with one such card more, or less. Where there is none, any hand.
_WITH: Final = _NUMBERS.searchsorted(_NUMBERS[:, None] + _DIGITS) % len(_HANDS)
_WITHOUT: Final = _NUMBERS.searchsorted(_NUMBERS[:, None] - _DIGITS)
_DRAWN_LAST: Final = _HANDS / np.maximum(_SIZES, 1)[:, None]


def likely_worlds(view: SeatView, count: int, seed: int, reader: Reader = WARY) -> Array:
    """Worlds, each drawn as often as it explains the moves of the others."""
    return read_table(view, count, seed, reader)[0]


def read_table(view: SeatView, count: int, seed: int, reader: Reader) -> tuple[Array, Array]:
    """Likely worlds, and by world and seat, clockwise, whether it follows rules of thumb there."""
    rng, kinds = np.random.default_rng(seed), unseen_kinds(view)
    candidates = max(CANDIDATES, 2 * count * (view.players - 1))
    worlds = rng.random((candidates, len(kinds))).argsort(1)
    weights = np.ones(len(worlds))
    regular_odds = np.zeros((len(worlds), view.players))
    start = 0
    for place, seat in enumerate(clockwise(view.seat, view.players)[1:], 1):
        end = start + view.hand_sizes[seat]
        hands = _NUMBERS.searchsorted(_DIGITS[kinds[worlds[:, start:end]]].sum(1))
        by_style = _likelihoods(view, seat, reader)[:, hands]
        weights *= by_style.mean(0)
        regular_odds[:, place] = by_style[len(reader.careless) :].sum(0) / by_style.sum(0)
        start = end
    drawn = rng.choice(len(worlds), count, p=weights / weights.sum())
    worlds = worlds[drawn]
    # Nobody's play tells of the talon's order, so a world drawn twice need not repeat it.
    worlds[:, start:] = rng.permuted(worlds[:, start:], axis=1)
    return worlds, rng.random((count, view.players)) < regular_odds[drawn]


def unseen_kinds(view: SeatView) -> Array:
    return np.array([kind_of(card, view) for card in unseen_cards(view)], int)


def _likelihoods(view: SeatView, seat: int, reader: Reader) -> Array:
    """By style of play and hand now held, the chance that the seat would have played as it did.

    Follows every hand through the deal at once: a move weighs it, and a card played leaves it.
    """
    turns = list(_turns(view, seat, reader.tricks))
    careless = np.array(reader.careless + reader.careless_regular)[:, None]
    chance: Array = np.ones((len(careless), len(_HANDS)))
    if not turns or not view.hand_sizes[seat]:
        return chance
    actions = [kind_of(move, view) for _, move in turns]
    sizes = [then.hand_sizes[seat] for then, _ in turns]
    possible = _possible_hands(unseen_kinds(view), actions, sizes)
    careful, at_random = _chances([then for then, _ in turns], actions, possible, reader)

    for turn, next_size in enumerate([*sizes[1:], view.hand_sizes[seat]]):
        chance *= (1 - careless) * careful[:, turn] + careless * at_random[turn]
        kept = sizes[turn]
        if actions[turn] != PASSING:
            chance, kept = chance[:, _WITH[:, actions[turn]]], kept - 1
        for _ in range(next_size - kept):
            chance = (chance[:, _WITHOUT] * _DRAWN_LAST).sum(2)
    return chance


def _possible_hands(unseen: Array, actions: list[int], sizes: list[int]) -> Array:
    """By turn and hand, whether the seat may have held it: it has since played only these."""
    played = np.array(actions)[:, None] == np.arange(KINDS)
    most = np.bincount(unseen, minlength=KINDS) + played[::-1].cumsum(0)[::-1]
    fits: Array = ((played[:, None] <= _HANDS) & (most[:, None] >= _HANDS)).all(2)
    fits &= np.array(sizes)[:, None] == _SIZES
    return fits


def _turns(view: SeatView, seat: int, tricks_read: int) -> Iterator[tuple[SeatView, Move]]:
    """The seat's latest moves, each with what the whole table saw before it."""
    finished = list(refills(view))
    tricks = (*view.tricks, view.trick) if view.trick else view.tricks
    for number in range(max(0, len(finished) - tricks_read), len(tricks)):
        sizes = finished[number - 1][2].copy() if number else [HAND_SIZE] * view.players
        trick: Trick | None = None
        for play in tricks[number].plays:
            if play.seat == seat:
                yield _public_view(view, seat, tricks[:number], trick, sizes), play.card
            trick = add_card(trick, play.seat, play.card, view)
            sizes[play.seat] -= 1
        led, holds = tricks[number].plays[0].seat == seat, tricks[number].holder == seat
        if led and view.rules.asks_leader(holds) and sizes[seat] and number < len(finished):
            yield _public_view(view, seat, tricks[:number], trick, sizes), PASS


def _public_view(
    view: SeatView, seat: int, tricks: tuple[Trick, ...], trick: Trick | None, sizes: list[int]
) -> SeatView:
    """An earlier view for another seat, without a hand. Only what ``sight_of`` reads is right."""
    plays = [play for past in (*tricks, trick) if past for play in past.plays]
    solo = next((play.seat for play in plays if play.card == RED_KING), None)
    return replace(
        view,
        seat=seat,
        hand=(),
        tricks=tricks,
        trick=trick,
        hand_sizes=tuple(sizes),
        talon=len(full_deck(view.players)) - len(plays) - sum(sizes),
        points=tuple(sum(t.points for t in tricks if t.holder == s) for s in range(view.players)),
        solo=solo if has_red_king(view) else None,
    )


def _chances(
    turns: list[SeatView], actions: list[int], possible: Array, reader: Reader
) -> tuple[Array, Array]:
    """By turn and hand, the chance of this very card: from each style's model, and at random."""
    turn, hand = possible.nonzero()
    hands, public = _HANDS[hand], [sight_of(then) for then in turns]
    rows = {
        field.name: np.concatenate([getattr(each, field.name) for each in public])[turn]
        for field in fields(Sight)[1:]
    }
    rows["hand"], rows["unseen"] = hands, rows["unseen"] - hands
    rows["solo"] = np.where(hands[:, RED] > 0, 0, rows["solo"])
    sight = Sight(turns[0].players, **rows)

    legal = legal_actions(hands, sight.led, sight.leader == 0)
    scores = np.where(legal, action_scores(sight), -np.inf)
    shares = np.exp(scores - scores.max(1, keepdims=True))
    copies = np.column_stack([hands, np.ones(len(hands))]) * legal
    made = np.arange(len(hands)), np.array(actions)[turn]
    as_network = len(reader.careless)
    careful = np.zeros((as_network + len(reader.careless_regular), *possible.shape))
    careful[:as_network, possible] = shares[made] / shares.sum(1) / copies[made]
    if reader.careless_regular:
        values = np.where(legal, regular.values(sight), -np.inf)
        best = np.isclose(values, values.max(1, keepdims=True))
        careful[as_network:, possible] = best[made] / (best * copies).sum(1)
    at_random = np.zeros(possible.shape)
    at_random[possible] = 1 / copies.sum(1)
    return careful, at_random

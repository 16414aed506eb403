"""How the unseen cards probably lie, given what the other seats chose to play.

A *world* is one arrangement of them: a row of places in ``unseen_cards``, first the other hands
clockwise from the seat, then the talon from the top.
"""

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Final

import numpy as np

from ..cards import PASS, RED_KING, Move, full_deck
from ..order import HAND_SIZE, clockwise
from ..rules import has_red_king
from ..trick import Trick, add_card
from ..view import SeatView
from .features import Array, Sight, legal_actions, sight_of
from .kinds import KINDS, RED, kind_of
from .knowledge import refills, unseen_cards
from .network import action_scores

CANDIDATES: Final = 2000
"""How many arrangements are weighed, for the worlds to be drawn from."""
TRICKS_READ: Final = 2
"""Finished tricks that are read. Of a hand held before those, little is left."""
CARELESS: Final = 0.4
"""The share of moves taken to be made at random, since people are not the network."""

# A hand as one number: a digit for the count of each kind.
_DIGITS: Final = (HAND_SIZE + 1) ** np.arange(KINDS)


def likely_worlds(view: SeatView, count: int, seed: int) -> Array:
    """Worlds, each drawn as often as it explains the latest moves of the others."""
    rng, kinds = np.random.default_rng(seed), unseen_kinds(view)
    worlds = rng.random((max(CANDIDATES, 2 * count), len(kinds))).argsort(1)
    weights = np.ones(len(worlds))
    start = 0
    for seat in clockwise(view.seat, view.players)[1:]:
        end = start + view.hand_sizes[seat]
        weights *= _likelihood(view, seat, kinds[worlds[:, start:end]], rng)
        start = end
    worlds = worlds[rng.choice(len(worlds), count, p=weights / weights.sum())]
    # Nobody's play tells of the talon's order, so a world drawn twice need not repeat it.
    worlds[:, start:] = rng.permuted(worlds[:, start:], axis=1)
    return worlds


def unseen_kinds(view: SeatView) -> Array:
    return np.array([kind_of(card, view) for card in unseen_cards(view)], int)


def _likelihood(view: SeatView, seat: int, hands: Array, rng: np.random.Generator) -> Array:
    """For each hand that the seat may hold now, the chance that it would have played as it did.

    Goes back in time: a card played returns to the hand, and a draw takes random cards out of it.
    """
    chance = np.ones(len(hands))
    for then, move in reversed(list(_turns(view, seat))):
        kept = then.hand_sizes[seat] - (move != PASS)
        if kept < hands.shape[1]:
            hands = rng.permuted(hands, axis=1)[:, :kept]
        if move != PASS:
            hands = np.column_stack([hands, np.full(len(hands), kind_of(move, view))])
        different, which = np.unique(_DIGITS[hands].sum(1), return_inverse=True)
        if len(different) > 1:
            chance *= _chance_of(move, then, different[:, None] // _DIGITS % (HAND_SIZE + 1))[which]
    return chance


def _turns(view: SeatView, seat: int) -> Iterator[tuple[SeatView, Move]]:
    """The seat's latest moves, each with what the whole table saw before it."""
    finished = list(refills(view))
    tricks = (*view.tricks, view.trick) if view.trick else view.tricks
    for number in range(max(0, len(finished) - TRICKS_READ), len(tricks)):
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


def _chance_of(move: Move, then: SeatView, hands: Array) -> Array:
    """For each hand, counted by kind, the chance of this very move."""
    public = sight_of(then)
    rows = {f.name: getattr(public, f.name).repeat(len(hands), 0) for f in fields(Sight)[1:]}
    rows["hand"], rows["unseen"] = hands, rows["unseen"] - hands
    rows["solo"] = np.where(hands[:, RED] > 0, 0, rows["solo"])
    sight = Sight(then.players, **rows)

    legal = legal_actions(hands, sight.led, sight.leader == 0)
    scores = np.where(legal, action_scores(sight), -np.inf)
    shares = np.exp(scores - scores.max(1, keepdims=True))
    copies = np.column_stack([hands, np.ones(len(hands))]) * legal
    action = kind_of(move, then)
    careful = shares[:, action] / shares.sum(1) / copies[:, action]
    chance: Array = (1 - CARELESS) * careful + CARELESS / copies.sum(1)
    return chance

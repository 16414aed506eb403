"""Plays a batch of deals with a mix of players at the table, and keeps every real choice."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from sedma_engine.players.features import CHAIRS, TAKES, Array, encode
from sedma_engine.players.kinds import KINDS, PASSING
from sedma_engine.players.search import regular
from sedma_engine.players.simulator import Deals, shuffled_decks

Policy = Callable[[Array], Array]
"""From rows of inputs to rows of scores."""


class Style(IntEnum):
    LEARNER = 0
    FROZEN = 1
    REGULAR = 2
    CARELESS = 3


FINAL_SHARE = 0.25
BURNING_SHARES = (0.7, 0.15, 0.15)
MIXED_SHARE = 0.5
MIXED_STYLES = (0.2, 0.25, 0.4, 0.15)
"""In a mixed deal, the chance of each style at every seat but the one kept for the learner."""
MISJUDGEMENT = {Style.REGULAR: 0.2, Style.CARELESS: 4.0}
"""The noise, in points, on a rules-of-thumb player's values."""


@dataclass(frozen=True, slots=True)
class Choices:
    """One move in each of several deals. Actions are in the order of the network's output."""

    rows: Array
    seats: Array
    """Clockwise from the seat on turn."""
    inputs: Array
    secrets: Array
    legal: Array
    scores: Array
    actions: Array
    learner: Array


def mixed_deals(players: int, count: int, rng: np.random.Generator) -> Deals:
    """Deals under every house rule, most of them under the default ones."""
    final = rng.random(count) < FINAL_SHARE
    burning = rng.choice(len(BURNING_SHARES), count, p=BURNING_SHARES)
    return Deals(players, shuffled_decks(players, count, rng), final, burning)


def mixed_styles(players: int, count: int, rng: np.random.Generator) -> Array:
    styles = rng.choice(len(Style), (count, players), p=MIXED_STYLES)
    styles[rng.random(count) >= MIXED_SHARE] = Style.LEARNER
    styles[np.arange(count), rng.integers(players, size=count)] = Style.LEARNER
    return styles


def play_out(
    deals: Deals,
    styles: Array,
    policies: Mapping[Style, Policy],
    noise: Mapping[Style, float],
    rng: np.random.Generator,
) -> list[Choices]:
    """Finish the deals. With a noise of 1 a policy plays by its odds, with 0 its best move."""
    scale = np.array([{**MISJUDGEMENT, **noise}.get(style, 0.0) for style in Style])
    history = []
    while len(rows := np.flatnonzero(~deals.over)):
        legal = deals.legal(rows)
        actions = legal.argmax(1)
        free = legal.sum(1) > 1
        if free.any():
            choices, actions[free] = _choose(
                deals, rows[free], legal[free], styles, policies, scale, rng
            )
            history.append(choices)
        deals.play(rows, actions)
    return history


def _choose(
    deals: Deals,
    rows: Array,
    legal: Array,
    styles: Array,
    policies: Mapping[Style, Policy],
    scale: Array,
    rng: np.random.Generator,
) -> tuple[Choices, Array]:
    inputs, order = encode(deals.sight(rows))
    each = np.arange(len(rows))[:, None]
    actions = np.hstack([order, np.full_like(each, PASSING)])
    legal = legal[each, actions]
    seats = deals.clockwise(deals.to_move[rows])
    seated = styles[rows[:, None], seats]
    style = seated[:, 0]

    scores = np.zeros(legal.shape, np.float32)
    for played_by, policy in policies.items():
        if (mine := style == played_by).any():
            scores[mine] = policy(inputs[mine])
    if (mine := style >= Style.REGULAR).any():
        values = regular.values(deals.sight(rows[mine]))
        scores[mine] = np.take_along_axis(values, actions[mine], 1)
    noisy = np.full(legal.shape, -np.inf)
    noisy[legal] = scores[legal] + scale[style[legal.nonzero()[0]]] * rng.gumbel(size=legal.sum())
    chosen = noisy.argmax(1)

    secrets = _secrets(deals, rows, seats, order, seated)
    choices = Choices(rows, seats, inputs, secrets, legal, scores, chosen, style == Style.LEARNER)
    return choices, actions[each[:, 0], chosen]


def _secrets(deals: Deals, rows: Array, seats: Array, order: Array, seated: Array) -> Array:
    """What only the critic sees: the other hands, the talon's top, and who plays each seat."""
    each = np.arange(len(rows))[:, None]
    takes = TAKES[deals.led[rows]]
    coming = np.zeros((len(rows), KINDS), np.float32)
    for depth in range(deals.players):
        place = deals.drawn[rows] + depth
        there = np.flatnonzero(place < deals.decks.shape[1])
        coming[there, deals.decks[rows[there], place[there]]] += 1
    columns = [coming[each, order], seated[:, :1] >= np.array([Style.REGULAR, Style.CARELESS])]
    for chair in CHAIRS[deals.players].T[1:]:
        seat = chair.argmax()
        hand = deals.hands[rows, seats[:, seat]] * chair.any()
        columns += [
            hand[each, order],
            (hand * takes).sum(1, keepdims=True) > np.arange(3),
            seated[:, seat, None] >= np.array([Style.REGULAR, Style.CARELESS]),
            (deals.solo[rows] == seats[:, seat])[:, None],
        ]
    return np.concatenate(columns, axis=1, dtype=np.float32)


def advantages(history: list[Choices], values: Array, rewards: Array, decay: float) -> Array:
    """Generalised advantages for every seat, clockwise from the one that made each choice."""
    later, surprise = rewards.copy(), np.zeros_like(rewards)
    found = np.zeros_like(values)
    end = len(values)
    for choices in reversed(history):
        start = end - len(choices.rows)
        at = choices.rows[:, None], choices.seats
        surprise[at] = found[start:end] = later[at] - values[start:end] + decay * surprise[at]
        later[at] = values[start:end]
        end = start
    return found

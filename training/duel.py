"""Measures a policy on duplicate deals under the default rules."""

from collections.abc import Mapping

import numpy as np

from sedma_engine.players.features import Array, are_rivals
from sedma_engine.players.simulator import ENDS, Deals, shuffled_decks

from .selfplay import Policy, Style, play_out

CHUNK = 2000


def duel(
    players: int,
    policies: Mapping[Style, Policy],
    rival: Style,
    decks: int,
    rng: np.random.Generator,
) -> tuple[Array, Array]:
    """By deck, the learner's share of wins and its lead in game points, over all its seatings."""
    results = []
    seatings = 3 if players == 3 else 2
    for done in range(0, decks, CHUNK):
        count = min(CHUNK, decks - done)
        cards = np.tile(shuffled_decks(players, count, rng), (seatings, 1))
        seat = np.arange(seatings).repeat(count)
        deals = Deals(players, cards, np.zeros(len(seat), bool), np.full(len(seat), ENDS))
        rivals = are_rivals(seat[:, None], deals.seats, players)
        styles = np.where(rivals, rival, Style.LEARNER)
        play_out(deals, styles, policies, {}, rng)
        mine = np.arange(len(seat)), seat
        result = np.array([deals.won[mine], deals.rewards(0)[mine]])
        results.append(result.reshape(2, seatings, count).mean(1))
    won, lead = np.hstack(results)
    return won, lead


def summary(won: Array, lead: Array) -> str:
    """The means, with 95% intervals."""
    won_error, lead_error = (1.96 * row.std(ddof=1) / len(row) ** 0.5 for row in (won, lead))
    return (
        f"wins {won.mean():.1%} ± {won_error:.1%} of deals, "
        f"{lead.mean():+.3f} ± {lead_error:.3f} game points a deal"
    )

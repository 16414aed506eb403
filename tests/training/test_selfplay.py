from functools import partial
from random import Random

import numpy as np
import pytest

from sedma_engine import BURN, Rules, seat_view
from sedma_engine.players import thumb
from sedma_engine.players.features import sight_of
from sedma_engine.players.kinds import kind_of
from sedma_engine.players.network import NETWORKS, WEIGHTS, forward, load
from sedma_engine.players.search import regular
from tests.engine.games import random_states
from training.duel import duel, summary
from training.selfplay import Style, advantages, mixed_deals, mixed_styles, play_out

every_table_size = pytest.mark.parametrize("players", [2, 3, 4])


def shipped(players):
    return partial(forward, load(WEIGHTS / f"{NETWORKS[players]}.npz"))


def played(players, seed=1):
    rng = np.random.default_rng(seed)
    deals, styles = mixed_deals(players, 40, rng), mixed_styles(players, 40, rng)
    policies = dict.fromkeys((Style.LEARNER, Style.FROZEN), shipped(players))
    return deals, play_out(deals, styles, policies, dict.fromkeys(policies, 1.0), rng)


@every_table_size
@pytest.mark.sweep
def test_the_likeness_mostly_plays_as_the_rules_of_thumb_do(players):
    agreed = []
    for match in random_states(players, Rules(3), matches=5):
        moves = match.deal.legal_moves()
        if len(moves) > 1 and BURN not in moves:
            view = seat_view(match, match.deal.to_move)
            values = regular.values(sight_of(view))[0]
            value = {m: values[kind_of(m, view)] for m in moves}
            agreed.append(value[thumb.choose(view, Random(0))] > max(value.values()) - 1e-6)
    assert np.mean(agreed) > 0.75


@every_table_size
def test_every_style_plays_legal_moves_and_the_rewards_cancel_out(players):
    deals, history = played(players)
    assert all(step.legal[np.arange(len(step.rows)), step.actions].all() for step in history)
    rewards = deals.rewards(win_bonus=0.5)
    assert rewards.any()
    assert np.allclose(rewards.sum(1), 0)


def test_a_seed_repeats_its_deals():
    first, again, other = (played(3, seed)[0].points.tolist() for seed in (1, 1, 2))
    assert first == again != other


@every_table_size
def test_undecayed_advantages_are_each_seats_reward_less_its_value(players):
    deals, history = played(players)
    rewards = deals.rewards(0)
    earned = np.vstack([rewards[step.rows[:, None], step.seats] for step in history])
    values = np.random.default_rng(0).normal(size=earned.shape)
    assert np.allclose(advantages(history, values, rewards, decay=1), earned - values)


@pytest.mark.parametrize("players", [2, 4])
def test_duplicate_deals_leave_a_network_level_with_itself(players):
    policies = dict.fromkeys((Style.LEARNER, Style.FROZEN), shipped(players))
    won, lead = duel(players, policies, Style.FROZEN, 50, np.random.default_rng(1))
    assert summary(won, lead) == "wins 50.0% ± 0.0% of deals, +0.000 ± 0.000 game points a deal"


@every_table_size
@pytest.mark.sweep
def test_the_shipped_network_beats_rules_of_thumb(players):
    policies = {Style.LEARNER: shipped(players)}
    _, lead = duel(players, policies, Style.REGULAR, 500, np.random.default_rng(1))
    assert lead.mean() > 2 * lead.std() / len(lead) ** 0.5

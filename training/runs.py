"""The two kinds of run: self-play from nothing, and an exploiter of a finished network."""

import time
from collections import deque
from functools import partial
from pathlib import Path

import numpy as np
import torch

from sedma_engine.players.network import NETWORKS, forward, load
from sedma_engine.players.simulator import ENDS, Deals, shuffled_decks

from .duel import duel, summary
from .ppo import Learner
from .selfplay import Policy, Style, mixed_deals, mixed_styles, play_out

DEALS = {2: 1536, 3: 640, 4: 640}
"""The deals in one step, by table size."""
WIN_BONUS = {2: 0.75, 3: 0.25, 4: 0.25}
RATE, LAST_RATE = 1.3e-3, 1e-5
ENTROPY, LAST_ENTROPY = 0.05, 0.004
SNAPSHOTS, SNAPSHOT_STEPS = 12, 25
REPORTS = 6
EXPLOITER_RATE, EXPLOITER_ENTROPY = 6e-4, 0.02
EXPLOITER_DECKS = 50_000
BY_ODDS = {Style.LEARNER: 1.0, Style.FROZEN: 1.0}


def train(name: str, steps: int, seed: int, folder: Path) -> None:
    sizes = [players for players, network in NETWORKS.items() if network == name]
    rng = np.random.default_rng([seed, *sizes])
    learner = _new_learner(sizes[0], rng)
    past = deque[Policy](maxlen=SNAPSHOTS)
    began = time.monotonic()
    for step in range(steps):
        policy = learner.snapshot()
        if step % SNAPSHOT_STEPS == 0:
            past.append(policy)
        policies = {Style.LEARNER: policy, Style.FROZEN: past[rng.integers(len(past))]}
        games = []
        for players in sizes:
            deals = mixed_deals(players, DEALS[players], rng)
            styles = mixed_styles(players, DEALS[players], rng)
            history = play_out(deals, styles, policies, BY_ODDS, rng)
            games.append((history, deals.rewards(WIN_BONUS[players])))
        left = 1 - step / steps
        learner.learn(games, LAST_RATE + RATE * left, LAST_ENTROPY + ENTROPY * left)
        if (step + 1) * REPORTS % steps < REPORTS:
            for players in sizes:
                result = duel(players, {Style.LEARNER: policy}, Style.REGULAR, 2000, rng)
                print(
                    f"{time.monotonic() - began:4.0f} s, step {step + 1} of {steps}, "
                    f"{players} players, against rules of thumb: {summary(*result)}",
                    flush=True,
                )
    learner.save(folder / f"{name}.npz")


def exploit(steps: int, seed: int, folder: Path) -> None:
    """Train a copy of the two-player network only to win game points from the original."""
    path = folder / f"{NETWORKS[2]}.npz"
    frozen: Policy = partial(forward, load(path))
    rng, fresh = np.random.default_rng([seed, 1]).spawn(2)
    learner = _new_learner(2, rng)
    learner.start_from(path)
    count = 2 * DEALS[2]
    styles = np.tile([[Style.LEARNER, Style.FROZEN], [Style.FROZEN, Style.LEARNER]], (DEALS[2], 1))
    # The original plays its likeliest move, as it does at a table.
    noise = {Style.LEARNER: 1.0}
    for step in range(steps):
        decks = shuffled_decks(2, count, rng)
        deals = Deals(2, decks, np.zeros(count, bool), np.full(count, ENDS))
        policies = {Style.LEARNER: learner.snapshot(), Style.FROZEN: frozen}
        history = play_out(deals, styles, policies, noise, rng)
        left = 1 - step / steps
        learner.learn(
            [(history, deals.rewards(0))], EXPLOITER_RATE * left, EXPLOITER_ENTROPY * left
        )
        if (step + 1) * REPORTS % steps < REPORTS:
            print(f"step {step + 1} of {steps}", flush=True)
    policies = {Style.LEARNER: learner.snapshot(), Style.FROZEN: frozen}
    result = duel(2, policies, Style.FROZEN, EXPLOITER_DECKS, fresh)
    print(f"On {2 * EXPLOITER_DECKS:,} fresh duplicate deals, the exploiter {summary(*result)}.")


def _new_learner(players: int, rng: np.random.Generator) -> Learner:
    torch.set_num_threads(1)
    torch.manual_seed(rng.integers(2**32))
    # A few deals show how wide the inputs are.
    styles = np.full((8, players), Style.REGULAR)
    return Learner(play_out(mixed_deals(players, 8, rng), styles, {}, {}, rng)[0])

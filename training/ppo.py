"""Proximal policy optimisation, with a critic that sees the hidden cards."""

import copy
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from sedma_engine.players.features import Array
from sedma_engine.players.kinds import PASSING
from sedma_engine.players.network import load

from .selfplay import Choices, Policy, advantages

POLICY_WIDTHS = (192, 96, 64)
CRITIC_WIDTHS = (128, 64)
BATCH = 3072
CLIP = 0.2
DECAY = 0.8
REWARD_SCALE = 0.5
ILLEGAL = -1e4


class Learner:
    def __init__(self, example: Choices) -> None:
        inputs, secrets = example.inputs.shape[1], example.secrets.shape[1]
        self.policy = _network((inputs, *POLICY_WIDTHS, PASSING + 1))
        self.critic = _network((inputs + secrets, *CRITIC_WIDTHS, 4))
        layers = [*self.policy[::2], *self.critic[::2]]
        hidden = [layer.weight for layer in layers if layer.out_features > PASSING + 1]
        heads = [self.policy[-1].weight, self.critic[-1].weight]
        self.optimisers = [
            torch.optim.Muon(
                hidden, weight_decay=0.02, momentum=0.9, ns_steps=4, adjust_lr_fn="match_rms_adamw"
            ),
            torch.optim.Adam([*heads, *(layer.bias for layer in layers)], betas=(0.9, 0.99)),
        ]

    def snapshot(self) -> Policy:
        """The policy as it is now."""
        network = copy.deepcopy(self.policy).to(torch.bfloat16).requires_grad_(False)
        return lambda inputs: _run(network, torch.from_numpy(inputs).bfloat16(), 64).numpy()

    def learn(
        self, games: Iterable[tuple[list[Choices], Array]], rate: float, entropy: float
    ) -> None:
        """One pass over batches of deals, each given as its history and its rewards."""
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
        with torch.no_grad():
            parts = [self._samples(history, rewards) for history, rewards in games]
        samples = [torch.cat(columns) for columns in zip(*parts, strict=True)]
        count = len(samples[0])
        for batch in torch.randperm(count).chunk(max(1, round(count / BATCH))):
            self._loss(entropy, *(column.index_select(0, batch) for column in samples)).backward()
            for optimiser in self.optimisers:
                optimiser.step()
                optimiser.zero_grad()

    def _samples(self, history: list[Choices], rewards: Array) -> tuple[Tensor, ...]:
        def column(name: str) -> Tensor:
            return torch.from_numpy(np.concatenate([getattr(step, name) for step in history]))

        seen = torch.cat(
            [
                torch.cat([torch.from_numpy(a).bfloat16() for a in (step.inputs, step.secrets)], 1)
                for step in history
            ]
        )
        legal, actions, players = column("legal"), column("actions")[:, None], rewards.shape[1]
        targets = torch.cat([_run(self.critic, part) for part in seen.split(BATCH)])
        values = targets[:, :players].numpy()
        gains = torch.from_numpy(advantages(history, values, REWARD_SCALE * rewards, DECAY))
        targets[:, :players] += gains
        before = column("scores").masked_fill(~legal, ILLEGAL).log_softmax(1).gather(1, actions)
        return seen, targets, column("learner"), legal, actions, before[:, 0], gains[:, 0]

    def _loss(self, entropy: float, seen: Tensor, targets: Tensor, *rest: Tensor) -> Tensor:
        critic_loss = (_run(self.critic, seen) - targets).square().mean()
        mine = rest[0].nonzero()[:, 0]
        legal, actions, before, gains = (column.index_select(0, mine) for column in rest[1:])
        inputs = seen[:, : self.policy[0].in_features].index_select(0, mine)
        log_odds = _run(self.policy, inputs).masked_fill(~legal, ILLEGAL).log_softmax(1)
        ratio = (log_odds.gather(1, actions)[:, 0] - before).exp()
        gains = (gains - gains.mean()) / gains.std()
        gain = torch.minimum(ratio * gains, ratio.clamp(1 - CLIP, 1 + CLIP) * gains).mean()
        return critic_loss - gain + entropy * (log_odds.exp() * log_odds).sum(1).mean()

    def save(self, path: Path) -> None:
        arrays = {
            f"{name}{n}": value.detach().half().numpy()
            for n, layer in enumerate(self.policy[::2])
            for name, value in layer.named_parameters()
        }
        path.parent.mkdir(parents=True, exist_ok=True)
        np.savez(path, **arrays)

    def start_from(self, path: Path) -> None:
        for layer, (weight, bias) in zip(self.policy[::2], load(path), strict=True):
            layer.load_state_dict({"weight": torch.tensor(weight), "bias": torch.tensor(bias)})


def _network(widths: tuple[int, ...]) -> nn.Sequential:
    modules: list[nn.Module] = []
    for inputs, outputs in pairwise(widths):
        layer = nn.Linear(inputs, outputs)
        nn.init.orthogonal_(layer.weight, 0.01 if outputs == widths[-1] else 2**0.5)
        nn.init.zeros_(layer.bias)
        modules += [layer, nn.ReLU(inplace=True)]
    return nn.Sequential(*modules[:-1])


def _run(network: nn.Sequential, inputs: Tensor, multiple: int = 256) -> Tensor:
    # torch compiles a bfloat16 kernel for each new shape, so keep the shapes few.
    padded = nn.functional.pad(inputs, (0, 0, 0, -len(inputs) % multiple))
    with torch.autocast("cpu", torch.bfloat16):
        return network(padded)[: len(inputs)].float()

"""Trains MaskablePPO on several match-3 levels, and tests it on one that it never saw.

It needs `pip install ".[gym]" sb3-contrib`. Run it from the project's root.
"""

import argparse
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableMultiInputActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.vec_env import VecMonitor
from torch import nn

from gridfall import match3
from gridfall.sb3 import NativeVecEnv

NAME = "gridfall/Match3Levels-v0"
TRAINING = ["1-first-steps", "3-jelly-heart", "4-warehouse", "6-hourglass", "8-fortress"]
UNSEEN = "5-rare-gems"
SIZE = (9, 10)
CHANNELS = 24
TEST_GAMES = 1000


class BoardNet(BaseFeaturesExtractor):  # type: ignore[misc, unused-ignore]
    """Scores each cell's three moves from the cells around it, with the same weights everywhere.

    That is what carries over to another layout. Its output is those scores, then the game's value.
    """

    def __init__(self, space: Any) -> None:
        planes, rows, columns = space["board"].shape
        super().__init__(space, features_dim=3 * rows * columns + 1)
        self.cells = nn.Sequential(
            nn.Conv2d(planes + 4, CHANNELS, 1),
            nn.ReLU(),
            nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1),
            nn.ReLU(),
            nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1),
            nn.ReLU(),
        )
        self.moves = nn.Conv2d(CHANNELS, 3, 1)
        summary = CHANNELS + space["goals"].shape[0] + 1
        self.value = nn.Sequential(nn.Linear(summary, 64), nn.ReLU(), nn.Linear(64, 1))

    def forward(self, observation: dict[str, torch.Tensor]) -> torch.Tensor:
        board = observation["board"]
        cells = self.cells(torch.cat([board, same_colors(board)], dim=1))
        summary = [cells.mean(dim=(2, 3)), observation["goals"], observation["moves_left"] / 30]
        return torch.cat([self.moves(cells).flatten(1), self.value(torch.cat(summary, 1))], 1)


def same_colors(board: torch.Tensor) -> torch.Tensor:
    """Whether each tile has the color of those one and two cells to its right, and below it."""
    colors = board[:, 1:9]
    padded = nn.functional.pad(colors, (0, 2, 0, 2))
    rows, columns = colors.shape[2:]
    steps = [(0, 1), (0, 2), (1, 0), (2, 0)]
    others = [padded[..., down : down + rows, right : right + columns] for down, right in steps]
    return torch.stack([(colors * other).sum(dim=1) for other in others], dim=1)


class BoardPolicy(MaskableMultiInputActorCriticPolicy):  # type: ignore[misc, unused-ignore]
    """Takes the scores and the value straight from `BoardNet`, with no dense layer between."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(
            *args, features_extractor_class=BoardNet, net_arch=[], ortho_init=False, **kwargs
        )
        self.action_net = nn.ZeroPad1d((0, -1))
        self.value_net = nn.ZeroPad1d((1 - self.features_dim, 0))


def win_rate(model: MaskablePPO, level: match3.Level) -> float:
    envs: Any = gymnasium.make_vec(NAME, TEST_GAMES, levels=[level], size=SIZE)
    observation, info = envs.reset(seed=1)
    playing, wins = np.ones(TEST_GAMES, bool), 0
    while playing.any():
        masks = envs.action_masks()
        actions, _ = model.predict(observation, action_masks=masks, deterministic=True)
        observation, _, ended, _, info = envs.step(actions)
        wins += int((playing & info["won"]).sum())
        playing &= ~ended
    return wins / TEST_GAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=200_000)
    steps = parser.parse_args().steps

    folder = Path(__file__).parent / "levels"
    files = [folder / f"{name}.toml" for name in [*TRAINING, UNSEEN]]
    *training, unseen = match3.read_levels(files)
    envs = VecMonitor(NativeVecEnv(NAME, 128, levels=training, size=SIZE))
    model = MaskablePPO(
        BoardPolicy,
        envs,
        n_steps=16,
        batch_size=256,
        n_epochs=2,
        learning_rate=2e-3,
        gamma=0.8,
        gae_lambda=0.5,
        seed=0,
    )
    model.learn(steps)

    print(f"Win rates on {unseen.name}, which it never saw, over {TEST_GAMES} games:")
    print(f"  MaskablePPO {win_rate(model, unseen):6.1%}")
    for bot in ("random", "greedy"):
        print(f"  {bot:11} {match3.playtest(unseen, bot=bot, games=TEST_GAMES)['win_rate']:6.1%}")


if __name__ == "__main__":
    main()

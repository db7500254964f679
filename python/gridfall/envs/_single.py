"""One game as a `gymnasium.Env`."""

import operator
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from gridfall.envs._base import METADATA, Arrays, Base


def unbatch_observation(observation: Arrays, index: int) -> Arrays:
    return {name: rows[index] for name, rows in observation.items()}


def _unbatch_info(info: Arrays) -> Arrays:
    return {name: rows.item() if rows.ndim == 1 else rows[0] for name, rows in info.items()}


class SingleEnv(Base, gymnasium.Env[Arrays, Any]):
    """A batch of one game."""

    metadata = METADATA

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        settings = {"num_envs": 1, "threads": 1, "max_episode_steps": None, "autoreset": False}
        spaces = self._open(settings, render_mode=render_mode, **options)
        self.observation_space, self.action_space = spaces

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, Arrays]:
        """Deals the first game of `seed`, or without one the next game of the last seed."""
        level = self._level(options)
        if seed is None and not self._started:
            seed = self._first_seed()
        observation, info = self._reset([seed], np.ones(1, np.bool_), level)
        super().reset(seed=None if seed is None else int(seed))
        return unbatch_observation(observation, 0), _unbatch_info(info)

    def step(self, action: Any) -> tuple[Arrays, float, bool, bool, Arrays]:
        """Takes `action`. One outside the action space raises `ValueError`."""
        action, count = operator.index(action), self._batch.actions()
        if not 0 <= action < count:
            raise ValueError(f"action is {action}, but must be from 0 to {count - 1}")
        observation, results, info = self._step(np.array([action], np.int64))
        reward, terminated = results["reward"].item(), results["terminated"].item()
        return unbatch_observation(observation, 0), reward, terminated, False, _unbatch_info(info)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now."""
        return self._games().masks()

    @property
    def game(self) -> Any:
        """A copy of the game as it stands, as a `stacker.Game` or a `match3.Game`."""
        return self._games().game(0)

    def move_of(self, action: int) -> Any:
        """The swap, `Placement` or key that `action` stands for now, or `None`."""
        return self._games().move_of(0, action)

    def action_of(self, move: Any) -> int:
        """The action that stands for `move` now. Where none does, it raises `ValueError`."""
        return self._games().action_of(0, move)

    def render(self) -> Any:
        """The game as colored text or as pixels, by `render_mode`."""
        frames = self._frames()
        return None if frames is None else frames[0]

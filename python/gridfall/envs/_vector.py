"""Many games as a `gymnasium.vector.VectorEnv` that behaves as `SyncVectorEnv` does."""

import numbers
import secrets
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium import error
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from gridfall import _input
from gridfall.envs._base import METADATA, Arrays, Base
from gridfall.envs._single import unbatch_observation

Flags = NDArray[np.bool_]


def _flagged(info: Arrays, present: Flags) -> Arrays:
    """Pairs each key with a `_key` that says which environments have it."""
    return info | {f"_{name}": present.copy() for name in info}


def _only(info: Arrays, present: Flags) -> Arrays:
    """A copy of `info` with zeros for the environments that don't have it."""
    kept = {name: np.zeros_like(rows) for name, rows in info.items()}
    for name, rows in info.items():
        kept[name][present] = rows[present]
    return _flagged(kept, present)


class VectorEnv(Base, gymnasium.vector.VectorEnv[Arrays, Any, Any]):
    """A batch of `num_envs` games."""

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int | None = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = METADATA | {"autoreset_mode": self.autoreset_mode}
        settings = {
            "num_envs": num_envs,
            "threads": threads,
            "max_episode_steps": max_episode_steps,
            "autoreset": self.autoreset_mode == AutoresetMode.NEXT_STEP,
        }
        self.single_observation_space, self.single_action_space = self._open(settings, **options)
        self.num_envs = int(num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._all = np.ones(self.num_envs, np.bool_)
        self._forget()

    def _forget(self) -> None:
        """Starts the records that are kept here for each environment."""
        self._ended = ~self._all
        self._seeds = np.full(self.num_envs, None)
        self._attributes: dict[str, tuple[Any, ...]] = {}

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        if "_seeds" not in state:
            # The pickle is of the first release, which kept no such records.
            self._forget()

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Arrays, Arrays]:
        """Resets every environment, or those in `options["reset_mask"]`.

        Environment `i` gets the seed `seed + i`, or `seed[i]` of a list.
        """
        level = self._level(options, "reset_mask")
        chosen = (options or {}).get("reset_mask", self._all)
        if not isinstance(chosen, np.ndarray) or chosen.dtype != np.bool_:
            raise TypeError("reset_mask must be an array of booleans")
        if chosen.shape != self._all.shape:
            raise ValueError(
                f"reset_mask must have the shape {self._all.shape}, not {chosen.shape}"
            )
        if seed is None and not self._started:
            seed = self._first_seed()
        if isinstance(seed, int | numbers.Integral):
            seeds: Sequence[int | None] = range(int(seed), int(seed) + self.num_envs)
        elif seed is None:
            seeds = [None] * self.num_envs
        else:
            seeds = [
                secrets.randbits(63) if it is None and not self._started else it for it in seed
            ]
        observation, info = self._reset(seeds, chosen, level)
        if isinstance(seed, int | numbers.Integral):
            super().reset(seed=int(seed))
        if seed is not None:
            for index in np.flatnonzero(chosen).tolist():
                if (given := seeds[index]) is not None:
                    self._seeds[index] = int(given)
        self._ended = self._ended & ~chosen
        return observation, _only(info, chosen)

    @property
    def np_random_seed(self) -> Any:
        """What `reset` takes to deal the same games again: one seed, or else one for each game."""
        first, seeds = self._seeds[0], tuple(self._seeds)
        if None in seeds:
            return super().np_random_seed
        return first if seeds == tuple(range(first, first + self.num_envs)) else seeds

    def step(self, actions: ArrayLike) -> tuple[Arrays, NDArray[np.float64], Flags, Flags, Arrays]:
        """Takes an action in each environment. One outside the space raises `ValueError`."""
        given = _input.integers("actions", actions)
        if given.shape != self._all.shape:
            raise ValueError(f"actions must have the shape {self._all.shape}, not {given.shape}")
        if self.autoreset_mode == AutoresetMode.DISABLED and self._ended.any():
            raise error.ResetNeeded(
                f"environment {self._ended.argmax()} has ended, and autoreset is disabled; "
                'call reset(options={"reset_mask": terminated | truncated})'
            )
        observation, results, info = self._step(given.astype(np.int64))
        terminated, truncated = results["terminated"], results["truncated"]
        final: Arrays = {}
        self._ended = ended = terminated | truncated
        if self.autoreset_mode == AutoresetMode.SAME_STEP and ended.any():
            final = self._final(observation, info, ended)
            observation, info = self._reset([None] * self.num_envs, ended)
        return (
            observation,
            results["reward"],
            terminated,
            truncated,
            _flagged(info, self._all) | final,
        )

    def _final(self, observation: Arrays, info: Arrays, ended: Flags) -> Arrays:
        last = np.full(self.num_envs, None)
        for index in np.flatnonzero(ended):
            # Copies, so that a kept observation doesn't hold the whole batch in memory.
            parts = unbatch_observation(observation, int(index))
            last[index] = {name: part.copy() for name, part in parts.items()}
        return _flagged({"final_obs": last, "final_info": _only(info, ended)}, ended)

    def action_masks(self) -> Flags:
        """Which actions are legal now, with a row for each environment."""
        return self._games().masks().reshape(self.num_envs, -1)

    def games(self) -> list[Any]:
        """A copy of each environment's game."""
        return [self._games().game(index) for index in range(self.num_envs)]

    def moves_of(self, actions: Iterable[int]) -> list[Any]:
        """For each environment, the move that its action stands for now, or `None`."""
        pairs = zip(range(self.num_envs), actions, strict=True)
        return [self._games().move_of(index, action) for index, action in pairs]

    def actions_of(self, moves: Iterable[Any]) -> NDArray[np.int64]:
        """For each environment, the action that stands for its move now.

        A game that is over may have `None`, which is what a bot chooses there. Its action is 0.
        """
        masks = self.action_masks()
        actions = [
            0 if move is None and not masks[index].any() else self._games().action_of(index, move)
            for index, move in zip(range(self.num_envs), moves, strict=True)
        ]
        return np.array(actions, np.int64)

    def render(self) -> Any:
        """A tuple of each game as colored text or as pixels, by `render_mode`."""
        frames = self._frames()
        return None if frames is None else tuple(frames)

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """For each environment, what its method `name` returns, or its attribute of that name."""
        members = self._attributes.get(name) or self._members(name)
        return tuple(it(*args, **kwargs) if callable(it) else it for it in members)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        """Each environment's attribute `name`."""
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """Keeps a value for each environment, or one for all, which `get_attr` gives back."""
        if hasattr(self, name):
            raise AttributeError(f"{name!r} is fixed once the environments are made")
        values = values if isinstance(values, list | tuple) else [values] * self.num_envs
        if len(values) != self.num_envs:
            raise ValueError(
                f"expected {self.num_envs} values, one for each environment, not {len(values)}"
            )
        self._attributes[name] = tuple(values)

    def _members(self, name: str) -> Iterable[Any]:
        """What the single environment's member `name` would be, for each game."""
        match name:
            case "action_masks":
                return self.action_masks()
            case "game":
                return self.games()
            case "move_of" | "action_of":
                convert = getattr(self._games(), name)
                return [partial(convert, index) for index in range(self.num_envs)]
            case "render":
                return self.render() or [None] * self.num_envs
            case "np_random_seed":
                self._games()
                return self._seeds
            case "observation_space" | "action_space":
                return [getattr(self, f"single_{name}")] * self.num_envs
            case "metadata" | "render_mode" | "spec" | "levels":
                return [getattr(self, name)] * self.num_envs
            case "reset" | "step" | "close":
                raise ValueError(f"{name} can't go through call; use the vector's own {name}")
        raise AttributeError(f"the environments have no attribute {name!r}")

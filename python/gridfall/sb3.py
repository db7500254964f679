"""Lets Stable-Baselines3 use the native vector environments. It needs that package."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from gridfall.envs._vector import VectorEnv

__all__ = ["NativeVecEnv"]

_Indices = int | Sequence[int] | None
_Infos = list[dict[str, Any]]


class NativeVecEnv(VecEnv):  # type: ignore[misc, unused-ignore]
    """`num_envs` games of the environment `name` as a `VecEnv`, stepped in one call.

    `options` are those of `gymnasium.make_vec`. MaskablePPO finds the action masks by itself.
    """

    def __init__(self, name: str, num_envs: int, **options: Any) -> None:
        mode = AutoresetMode.SAME_STEP
        envs = gymnasium.make_vec(name, num_envs, autoreset_mode=mode, **options)
        if not isinstance(envs, VectorEnv):
            raise ValueError(f"{name!r} is not one of gridfall's native vector environments")
        self.envs = envs
        super().__init__(num_envs, envs.single_observation_space, envs.single_action_space)

    def reset(self) -> dict[str, Any]:
        """Resets all games, with the seeds and options that were set since the last reset."""
        seeds, options = list(self._seeds), list(self._options)
        if any(own != options[0] for own in options):
            raise ValueError("all environments must have the same reset options")
        seed = seeds if any(own is not None for own in seeds) else None
        observation, info = self.envs.reset(seed=seed, options=options[0])
        self._reset_seeds()
        self._reset_options()
        self.reset_infos = _split(info)
        return observation

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[dict[str, Any], NDArray[np.float32], NDArray[np.bool_], _Infos]:
        """Where a game ends, the observation is the next game's and the info the last step's."""
        observation, rewards, terminated, truncated, info = self.envs.step(self._actions)
        dones, infos = terminated | truncated, _split(info)
        for own, is_cut in zip(infos, (truncated & ~terminated).tolist(), strict=True):
            own["TimeLimit.truncated"] = is_cut
        if dones.any():
            finals = _split(info["final_info"])
            for index in np.flatnonzero(dones).tolist():
                self.reset_infos[index] = infos[index]
                last = {"terminal_observation": info["final_obs"][index], **finals[index]}
                if "won" in last:
                    last["is_success"] = last["won"]
                infos[index] = infos[index] | last
        return observation, rewards.astype(np.float32), dones, infos

    def get_attr(self, attr_name: str, indices: _Indices = None) -> list[Any]:
        if attr_name == "action_masks":
            # MaskablePPO asks whether the method exists, before any game is dealt.
            return [self.envs.action_masks for _ in self._get_indices(indices)]
        return self.env_method(attr_name, indices=indices)

    def set_attr(self, attr_name: str, value: Any, indices: _Indices = None) -> None:
        try:
            values = list(self.envs.get_attr(attr_name))
        except AttributeError:
            values = [None] * self.num_envs
        for index in self._get_indices(indices):
            values[index] = value
        self.envs.set_attr(attr_name, values)

    def env_method(
        self, method_name: str, *args: Any, indices: _Indices = None, **kwargs: Any
    ) -> list[Any]:
        results = self.envs.call(method_name, *args, **kwargs)
        return [results[index] for index in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: Any, indices: _Indices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> Sequence[Any]:
        return self.envs.call("render")

    def close(self) -> None:
        self.envs.close()


def _split(info: dict[str, Any]) -> _Infos:
    """A dict for each environment, from a dict of arrays."""
    columns = {
        name: rows.tolist() if rows.ndim == 1 else rows
        for name, rows in info.items()
        if not name.startswith(("_", "final_"))
    }
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

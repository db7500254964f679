"""The adapter for Stable-Baselines3.

That package brings PyTorch. Where it is absent, a stand-in takes the place of its base class.
"""

import importlib
import importlib.util
import sys
import types

import gymnasium
import numpy as np
import pytest
from variants import LEVELS, legal_action

HAS_SB3 = importlib.util.find_spec("sb3_contrib") is not None


class StandIn:
    def __init__(self, num_envs, observation_space, action_space):
        self.num_envs = num_envs
        self._reset_seeds()
        self._reset_options()

    def _reset_seeds(self):
        self._seeds = [None] * self.num_envs

    def _reset_options(self):
        self._options = [{}] * self.num_envs

    def _get_indices(self, indices):
        return range(self.num_envs) if indices is None else np.atleast_1d(indices)

    def seed(self, seed):
        self._seeds = list(range(seed, seed + self.num_envs))

    def step(self, actions):
        self.step_async(actions)
        return self.step_wait()


@pytest.fixture
def adapter(monkeypatch):
    if not HAS_SB3:
        module = types.SimpleNamespace(VecEnv=StandIn)
        monkeypatch.setitem(sys.modules, "stable_baselines3.common.vec_env", module)
    return importlib.import_module("gridfall.sb3").NativeVecEnv


def test_each_step_is_that_of_single_environments(adapter, levels):
    options = {"levels": levels, "max_episode_steps": 15}
    ours = adapter(LEVELS, 3, **options)
    singles = [gymnasium.make(LEVELS, **options) for _ in range(3)]
    ours.seed(4)
    boards = [env.reset(seed=4 + index)[0]["board"] for index, env in enumerate(singles)]
    assert np.array_equal(ours.reset()["board"], boards)
    random, cut = np.random.default_rng(0), set()
    for _ in range(100):
        actions = legal_action(np.stack(ours.env_method("action_masks")), random)
        observation, rewards, dones, infos = ours.step(actions)
        for index, (env, own) in enumerate(zip(singles, infos, strict=True)):
            last, reward, terminated, truncated, info = env.step(actions[index])
            assert (rewards[index], dones[index]) == (np.float32(reward), terminated or truncated)
            assert (own["score"], own["level"]) == (info["score"], info["level"])
            assert own["TimeLimit.truncated"] == (truncated and not terminated)
            if dones[index]:
                cut.add(own["TimeLimit.truncated"])
                assert own["is_success"] == info["won"]
                assert np.array_equal(own["terminal_observation"]["board"], last["board"])
                last, _ = env.reset()
            assert np.array_equal(observation["board"][index], last["board"])
    assert cut == {False, True}
    ours.set_attr("note", "second", 1)
    assert ours.get_attr("note") == [None, "second", None]


@pytest.mark.skipif(not HAS_SB3, reason="needs sb3-contrib")
def test_maskable_ppo_takes_it(adapter, levels):
    from sb3_contrib import MaskablePPO

    def is_never_masked(variables, _):
        assert not any(info["masked"] for info in variables["infos"])
        return True

    envs = adapter(LEVELS, 4, levels=levels)
    model = MaskablePPO("MultiInputPolicy", envs, n_steps=32, n_epochs=1, seed=0)
    assert model.learn(128, is_never_masked).num_timesteps == 128

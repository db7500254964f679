"""The native vector environments, held equal to `SyncVectorEnv` over the single ones."""

import copy
import pickle
import re

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from variants import MATCH3, STACKER, each_variant, legal_action

from gridfall import envs

GAMES = 5


def assert_same(ours, theirs):
    """Equal in values, keys and types, down to each array's."""
    assert data_equivalence(ours, theirs, exact=True), (ours, theirs)


@each_variant
@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(("threads", "limit"), [(1, None), (3, 7)])
def test_each_step_is_that_of_sync_vector_env(name, options, mode, threads, limit):
    options = {**options, "max_episode_steps": limit, "render_mode": "ansi"}
    ours = gymnasium.make_vec(name, GAMES, autoreset_mode=mode, threads=threads, **options)
    theirs = gymnasium.make_vec(name, GAMES, "sync", {"autoreset_mode": mode}, **options)
    native = envs.StackerVectorEnv | envs.Match3VectorEnv | envs.Match3LevelsVectorEnv
    assert isinstance(ours, native)
    for attribute in ("observation_space", "action_space", "single_action_space", "metadata"):
        assert getattr(ours, attribute) == getattr(theirs, attribute)

    def reset(**arguments):
        assert_same(ours.reset(**copy.deepcopy(arguments)), theirs.reset(**arguments))

    random, endings = np.random.default_rng(0), 0
    reset(seed=0)
    for step in range(250):
        masks = ours.action_masks()
        assert np.array_equal(masks, theirs.call("action_masks"))
        actions = legal_action(masks | (step % 9 == 8), random)
        result = ours.step(actions)
        assert_same(result, theirs.step(actions))
        ended = result[2] | result[3]
        endings += ended.sum()
        if ended.any() and (mode == AutoresetMode.DISABLED or step % 4 == 0):
            reset(options={"reset_mask": ended})
    assert endings > 0
    assert ours.render() == theirs.render()
    reset()
    reset(seed=[3, None, 3, 2**70, 0])
    reset(seed=9, options={"reset_mask": np.arange(GAMES) % 2 == 0})


@each_variant
def test_arrays_are_safe_to_keep_and_to_change(name, options):
    env, random = gymnasium.make_vec(name, 40, **options), np.random.default_rng(0)
    env.reset(seed=0)
    twin = copy.deepcopy(env)
    kept, copies = [], []
    for _ in range(20):
        actions = legal_action(env.action_masks(), random)
        kept.append(env.step(actions))
        observation, *results, info = result = twin.step(actions)
        copies.append(copy.deepcopy(result))
        for array in (*observation.values(), *results, *info.values()):
            array.fill(0)
    assert_same(kept, copies)


@pytest.mark.parametrize("name", [STACKER, MATCH3])
def test_a_pickle_goes_on_the_same(name):
    env, random = gymnasium.make_vec(name, GAMES, threads=2), np.random.default_rng(0)
    env.reset()
    for _ in range(60):
        other, actions = pickle.loads(pickle.dumps(env)), legal_action(env.action_masks(), random)
        assert_same(env.step(actions), other.step(actions.tolist()))


def test_a_pickle_holds_its_level(tmp_path, levels):
    path = tmp_path / "level.toml"
    path.write_bytes(levels[2].read_bytes())
    env = gymnasium.make_vec(MATCH3, 2, level=path)
    saved = pickle.dumps(env)
    path.unlink()
    assert_same(pickle.loads(saved).reset(seed=1), env.reset(seed=1))


def test_gymnasiums_wrappers_fit():
    env = gymnasium.make_vec(STACKER, GAMES, reward="pieces")
    env = gymnasium.wrappers.vector.FlattenObservation(env)
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(env)
    _, info = env.reset(seed=0)
    while "episode" not in info:
        *_, info = env.step(info["action_mask"].argmax(axis=1))
    assert np.array_equal(info["episode"]["r"], info["pieces"] * info["_episode"])


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        ([0, 80], ValueError, "actions[1] is 80, but must be from 0 to 79"),
        ([0, -1], ValueError, "actions[1] is -1"),
        (np.array([0, 2**64 - 1], np.uint64), ValueError, "actions[1]"),
        ([0], ValueError, "actions must have the shape (2,), not (1,)"),
        (np.zeros(2), TypeError, "actions must hold integers"),
    ],
)
def test_wrong_actions_change_no_game(actions, error, message):
    env = gymnasium.make_vec(STACKER, 2)
    env.reset(seed=0)
    with pytest.raises(error, match=re.escape(message)):
        env.step(actions)
    assert env.step([0, 0])[4]["pieces"].tolist() == [1, 1]


def test_misuse_is_an_error():
    env = gymnasium.make_vec(STACKER, 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(ValueError, match="expected 2 seeds"):
        env.reset(seed=[1])
    with pytest.raises(ValueError, match="num_envs must be from 1"):
        gymnasium.make_vec(STACKER, 10**12)


@pytest.mark.parametrize("name", [STACKER, MATCH3])
@pytest.mark.parametrize("seed", [None, 5, [7, None, 2**70, 1, 1]])
def test_np_random_seed_deals_the_same_games(name, seed):
    env = gymnasium.make_vec(name, GAMES)
    first = env.reset(seed=seed)
    for again in (env.np_random_seed, env.get_attr("np_random_seed")):
        assert_same(gymnasium.make_vec(name, GAMES).reset(seed=again), first)


def test_a_seed_that_was_read_before_the_first_reset_is_the_one_dealt():
    for make in (gymnasium.make, gymnasium.make_vec):
        env = make(MATCH3)
        seed = env.unwrapped.np_random_seed
        assert_same(env.reset(), make(MATCH3).reset(seed=seed))


def test_members_are_those_of_sync_vector_env():
    ours = gymnasium.make_vec(MATCH3, GAMES, render_mode="ansi")
    theirs = gymnasium.make_vec(MATCH3, GAMES, "sync", render_mode="ansi")
    for env in (ours, theirs):
        env.reset(seed=3)
        env.set_attr("each", list(range(GAMES)))
        env.set_attr("all", "same")
        with pytest.raises(AttributeError, match="missing"):
            env.get_attr("missing")
        with pytest.raises(ValueError, match="5"):
            env.set_attr("each", [1])
    for name in ("action_masks", "render", "np_random_seed", "render_mode", "each", "all"):
        assert_same(ours.call(name), theirs.call(name))
    assert ours.get_attr("action_space") == theirs.get_attr("action_space")
    with pytest.raises(AttributeError, match="fixed"):
        ours.set_attr("render_mode", "rgb_array")


def test_without_autoreset_an_ended_game_must_be_reset():
    env = gymnasium.make_vec(STACKER, 2, autoreset_mode="Disabled", max_episode_steps=1)
    env.reset(seed=0)
    env.step([0, 0])
    env.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(gymnasium.error.ResetNeeded, match="environment 1 has ended"):
        env.step([0, 0])
    env.reset(options={"reset_mask": np.array([False, True])})
    assert env.step([0, 0])[4]["pieces"].tolist() == [1, 1]


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
def test_an_unknown_reset_option_is_named(make):
    with pytest.raises(ValueError, match="reset has no option 'levle'"):
        make(MATCH3).reset(options={"levle": 1})

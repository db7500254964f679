"""The single environments. Their games are held equal to the game objects'."""

import pickle
import re
from collections import Counter

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from variants import KICKS, MATCH3, STACKER, each_variant, legal_action

from gridfall import match3, stacker

ORIENTATIONS = ["north", "east", "south", "west"]
KEYS = ["", "left", "right", "clockwise", "counterclockwise", "soft_drop", "hard_drop", "hold"]
PIECES = "IOTLJSZ"


def make(name, **options):
    return gymnasium.make(name, **options).unwrapped


def numbered(game, depth):
    """Each action of `game` as the manual numbers it, with its hold, placement and features."""
    actions, seen = {}, Counter()
    for hold in (False, True):
        listed = zip(game.placements(hold=hold), game.features(hold=hold), strict=True)
        for placement, features in listed:
            slot = 40 * hold + 10 * ORIENTATIONS.index(placement.orientation) + placement.x
            if seen[slot] < depth:
                actions[80 * seen[slot] + slot] = (hold, placement, features)
            seen[slot] += 1
    return actions


def played(game, hold, placement):
    game = game.copy()
    if hold:
        game.hold()
    game.place(placement)
    return game


@each_variant
def test_check_env_passes_without_a_warning(name, options):
    check_env(make(name, **options))


@each_variant
def test_episodes_stay_in_their_spaces_and_masks_are_true(name, options):
    env, random = make(name, **options), np.random.default_rng(0)
    observation, info = env.reset(seed=0)
    endings = 0
    for step in range(1500):
        assert observation in env.observation_space
        mask = env.action_masks()
        assert np.array_equal(mask, info["action_mask"])
        action = legal_action(mask, random) if step % 3 else random.integers(len(mask))
        observation, _, terminated, _, info = env.step(action)
        assert info["masked"] == (not mask[action])
        if terminated:
            assert observation in env.observation_space
            endings += 1
            observation, info = env.reset()
    assert endings > 0


@each_variant
def test_a_pickle_in_mid_game_goes_on_the_same(name, options):
    env, random = gymnasium.make(name, render_mode="ansi", **options), np.random.default_rng(1)
    _, info = env.reset()
    for _ in range(3):
        *_, info = env.step(legal_action(info["action_mask"], random))
    other = pickle.loads(pickle.dumps(env))
    for _ in range(30):
        action = legal_action(info["action_mask"], random)
        *_, info = result = env.step(action)
        assert data_equivalence(result, other.step(action), exact=True)
    assert env.render() == other.render()
    assert data_equivalence(env.reset(), other.reset(), exact=True)


@pytest.mark.parametrize("name", [STACKER, MATCH3])
def test_every_seed_is_honored(name):
    def start(seed):
        return str(make(name).reset(seed=seed)[0])

    seeds = [0, 1, 2**32, 2**64 - 1, 2**64, 2**128 + 1]
    assert [start(seed) for seed in seeds] == [start(seed) for seed in seeds]
    assert len({start(seed) for seed in seeds}) == len(seeds)
    assert len({start(None) for _ in range(5)}) > 1


@pytest.mark.parametrize(
    ("rules", "depth", "reward"),
    [
        ("research", 1, "lines"),
        ("guideline", 1, "pieces"),
        ("guideline", 3, "score"),
        ("tetrio", 1, "lines"),
        ("tetrio", 2, "score"),
    ],
)
def test_placement_actions_play_the_game_objects_game(rules, depth, reward):
    env = make(STACKER, rules=rules, depth=depth, reward=reward, features=True)
    random, taken = np.random.default_rng(2), set()
    for number in range(12):
        observation, info = env.reset(seed=None if number else 11)
        game = stacker.Game(rules, seed=11, number=number)
        while not game.is_over:
            actions = numbered(game, depth)
            assert np.flatnonzero(info["action_mask"]).tolist() == sorted(actions)
            assert np.array_equal(observation["board"], game.board[-24:])
            assert PIECES[observation["current"]] == game.current
            if rules != "research":
                assert "".join(PIECES[i] for i in observation["previews"]) == game.previews
                assert [*PIECES, None][observation["held"]] == game.held
                assert observation["combo"] == game.combo
            for action, (hold, placement, features) in actions.items():
                assert observation["features"][action].tolist() == features.tolist()
                assert observation["losing"][action] == played(game, hold, placement).is_over
            assert not observation["features"][info["action_mask"] == 0].any()
            lowest = min(actions, key=lambda action: actions[action][1].y)
            careful = random.random() < (0.8 if number % 3 == 0 else 0.1)
            action = lowest if careful else random.choice(list(actions))
            before, game = game, played(game, *actions[action][:2])
            observation, gain, terminated, _, info = env.step(action)
            assert gain == getattr(game, reward) - getattr(before, reward)
            assert (terminated, info["lines"]) == (game.is_over, game.lines)
            taken.add(action // 80)
    assert taken >= set(range(min(depth, 2)))


@pytest.mark.parametrize("rules", ["guideline", "tetrio", "research"])
def test_keys_reach_the_placements_that_their_inputs_name(rules):
    env, game = make(STACKER, rules=rules, actions="keys", ticks=0), stacker.Game(rules, seed=3)
    env.reset(seed=3)
    lines = 0
    for _ in range(60):
        placement = game.choose("bcts")
        for key in game.inputs(placement):
            observation, reward, *_ = env.step([*KEYS, "half_turn"].index(key))
            lines += reward
        game.place(placement)
        assert np.array_equal(observation["board"][-20:], game.board[-20:])
        assert observation["falling"].sum() == 4
    assert lines == game.lines > 10


def test_a_half_turn_is_an_action_only_where_the_kicks_have_one(tmp_path):
    path = tmp_path / "mine.properties"
    path.write_text(KICKS.read_text().replace("(0,-2)", "(0,-3)"))
    options = [{}, {"rules": "tetrio", "kicks": "srs"}, {"rules": "tetrio"}, {"kicks": path}]
    envs = [make(STACKER, actions="keys", **each) for each in options]
    assert [env.action_space.n for env in envs] == [8, 8, 9, 9]
    path.unlink()
    env = pickle.loads(pickle.dumps(envs[-1].unwrapped))
    env.reset(seed=0)
    assert env.step(8)[0]["orientation"] == 2


def test_time_passes_between_keys():
    env = make(STACKER, actions="keys", ticks=60)
    rows = [env.reset(seed=0)[0]["falling"], env.step(0)[0]["falling"]]
    assert np.array_equal(np.roll(rows[0], 1, axis=0), rows[1])
    assert [env.step(0)[4]["pieces"] for _ in range(25)][-1] == 1


@pytest.mark.parametrize("reward", ["cleared", "score", "progress", "won"])
def test_swaps_play_the_game_objects_game(levels, reward):
    for path in levels:
        env, game = make(MATCH3, level=path, reward=reward), match3.Game(path, seed=0)
        observation, info = env.reset(seed=0)
        shape, total, cleared = (2, *game.level.size), 0, 0
        while not game.is_over:
            assert np.array_equal(observation["board"], game.board)
            assert observation["moves_left"] == game.moves_left
            legal = np.argwhere(info["action_mask"].reshape(shape)).tolist()
            swaps = {((r, c), (r + down, c + 1 - down)): (down, r, c) for down, r, c in legal}
            assert sorted(swaps) == sorted(game.legal_swaps())
            swap = game.choose("greedy")
            cleared += game.play(swap).cleared
            action = np.ravel_multi_index(swaps[swap], shape)
            observation, gain, terminated, _, info = env.step(action)
            total += gain
            assert terminated == game.is_over
        shares = [done / game.level.goals[goal] for goal, done in game.progress.items()]
        assert observation["progress"] == pytest.approx(shares)
        assert info["won"] == (game.status == "won")
        totals = {"cleared": cleared, "score": game.score, "progress": np.mean(shares)}
        assert total == pytest.approx(totals.get(reward, float(info["won"])))


@pytest.mark.parametrize("name", [STACKER, MATCH3])
@pytest.mark.parametrize("on_masked", ["ignore", "terminate"])
def test_a_masked_action_changes_nothing(name, on_masked):
    env = make(name, on_masked=on_masked, masked_reward=-2)
    before, info = env.reset(seed=0)
    after, reward, terminated, _, info = env.step(info["action_mask"].argmin())
    assert data_equivalence(before, after, exact=True)
    assert (reward, terminated, info["masked"]) == (-2, on_masked == "terminate", True)
    assert env.step(info["action_mask"].argmax())[4]["masked"] == terminated


@each_variant
def test_frames_keep_their_size_and_show_the_game(name, options):
    env, random = make(name, render_mode="rgb_array", **options), np.random.default_rng(0)
    _, info = env.reset(seed=0)
    first, terminated = env.render(), False
    while not terminated:
        _, _, terminated, _, info = env.step(legal_action(info["action_mask"], random))
    assert env.render().shape == first.shape
    assert (env.render() != first).any()


def test_misuse_is_an_error():
    env = make(STACKER)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    with pytest.raises(ValueError, match="seed must be from 0"):
        env.reset(seed=-1)
    env.reset()
    for action in (-1, 80, 2**70):
        with pytest.raises(ValueError, match=f"action is {action}, but must be from 0 to 79"):
            env.step(action)
    with pytest.raises(TypeError, match="float"):
        env.step(1.5)
    with pytest.raises(TypeError, match="'hieght'"):
        make(STACKER, hieght=10)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"actions": "key"}, 'actions must be one of "placements", "keys"'),
        ({"reward": "fun"}, "reward must be one of"),
        ({"actions": "keys", "features": True}, "features and depth go with"),
        ({"ticks": 1}, "ticks goes with"),
        ({"rules": "research", "depth": 2}, "depth goes with"),
        ({"depth": 0}, "depth must be from 1"),
        ({"on_masked": "crash"}, "on_masked must be one of"),
        ({"masked_reward": float("nan")}, "masked_reward must be"),
    ],
)
def test_a_wrong_option_is_named(options, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        make(STACKER, **options)


@each_variant
def test_np_random_seed_replays_an_unseeded_episode(name, options):
    env = gymnasium.make(name, **options)
    first = env.reset()
    again = gymnasium.make(name, **options).reset(seed=env.unwrapped.np_random_seed)
    assert gymnasium.utils.env_checker.data_equivalence(first, again, exact=True)

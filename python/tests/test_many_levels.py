"""The environment over many levels, and what all environments tell of their games."""

import pickle
from collections import Counter

import gymnasium
import numpy as np
import pytest
from variants import EVERY_MECHANIC, LEVELS, MATCH3, NO_GOALS, STACKER, legal_action

from gridfall import envs, match3, stacker

PLANES, GOALS = envs.Match3LevelsEnv.PLANES, envs.Match3LevelsEnv.GOALS
COLORS = PLANES[1:9]


def make(name=LEVELS, **options):
    return gymnasium.make(name, **options).unwrapped


def test_each_mechanic_has_its_planes():
    observation, _ = make(levels=EVERY_MECHANIC, size=(8, 9)).reset(seed=0)
    board = observation["board"]
    assert board.shape == (60, 8, 9)
    assert board[:, 6:].sum() == board[:, :, 7:].sum() == board[:, 0, 6].sum() == 0

    def planes(row, column):
        """Leaves out what depends on the deal, and what nearly every cell has."""
        shown = {name for name, plane in zip(PLANES, board, strict=True) if plane[row, column]}
        assert "cell" in shown
        return shown - {"cell", "wanted_tile", "wanted_paint", *COLORS}

    breaks = {"hit_by_beside", "hit_by_blast"}
    assert planes(0, 1) == {"entry", "loose", "leaves"}
    assert planes(1, 1) == {"countdown", "countdown_8", "countdown_4"}
    moss = {"fills", "top_2", "spreads", "stops_stripes", "wanted_blocker"}
    assert planes(1, 3) == moss | breaks | {"under"}
    assert (planes(2, 2), planes(3, 2)) == ({"wall_below"}, {"wall_above", "belt_right"})
    assert planes(2, 4) == {"over", "hides", "needs_blue", "top_2", "top_3", "top_4"} | breaks
    assert (planes(4, 1), planes(2, 6)) == ({"portal_in"}, {"portal_out"})
    assert planes(4, 3) == {"fills", "makes", "hit_by_blast"}
    assert [planes(2, 1), planes(4, 4), planes(5, 6)] == [{"flyer"}, {"bomb"}, {"color_bomb"}]
    assert (planes(4, 5), planes(5, 1)) == ({"under", "paints"}, {"exit"})
    jelly = {"under", "under_2", "under_3", "top_2", "top_3", "hit_by_run", "hit_by_blast"}
    assert planes(5, 3) == jelly | {"wanted_blocker"}

    named = dict(zip(PLANES, board, strict=True))
    assert np.array_equal(named["wanted_tile"], named["red"])
    assert np.array_equal(named["wanted_paint"], named["cell"] - named["paints"])
    counts = dict(zip(GOALS, observation["goal_counts"].tolist(), strict=True))
    left = {"red": 10, "fills": 2, "under": 4 + 4, "flyers": 2}
    assert {name: count for name, count in counts.items() if count} == left
    assert observation["goals"][GOALS.index("under")] == np.float32(8 / 9)


def test_episodes_are_the_games_of_their_levels(levels):
    env, random = make(levels=[*levels, EVERY_MECHANIC], reward="score"), np.random.default_rng(0)
    seen, taps = Counter(), 0
    for number in range(100):
        observation, info = env.reset(seed=None if number else 5)
        game = match3.Game(env.levels[info["level"]], seed=5, number=number)
        seen[info["level"]] += 1
        rows, columns = game.level.size
        while not game.is_over:
            colors = observation["board"][1:9, :rows, :columns]
            assert np.array_equal(np.tensordot(np.arange(1, 9), colors, 1), game.board[0])
            legal = np.flatnonzero(info["action_mask"])
            assert sorted(map(env.move_of, legal)) == sorted(game.legal_swaps())
            action = legal_action(info["action_mask"], random)
            move = env.move_of(action)
            assert env.action_of(move) == env.action_of(move[::-1]) == action
            taps += move[0] == move[1]
            observation, reward, terminated, _, info = env.step(action)
            assert (reward, terminated) == (game.play(move).score, game.is_over)
        assert str(env.game) == str(game)
    assert taps > 0
    assert len(seen) > len(levels) - 2


def test_a_reset_chooses_a_level_by_index_name_or_file(root, levels):
    env = make(levels=root / "examples/levels")
    for given in (2, np.int64(2), env.levels[2].name, env.levels[2], levels[2], str(levels[2])):
        assert env.reset(options={"level": given})[1]["level"] == 2
    assert env.reset(options={"level": EVERY_MECHANIC})[1]["level"] == -1
    assert pickle.loads(pickle.dumps(env)).game.level.name == "Everything"
    for given, message in [(-1, "from 0 to"), ("nowhere", "neither"), (NO_GOALS, "has none")]:
        with pytest.raises(ValueError, match=message):
            env.reset(options={"level": given})
    vector = gymnasium.make_vec(LEVELS, 9, levels=levels)
    assert vector.reset(options={"level": 3})[1]["level"].tolist() == [3] * 9


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"levels": []}, "level"),
        ({"levels": EVERY_MECHANIC, "size": (6, 6)}, '"Everything" is 6x7, larger than'),
        ({"levels": EVERY_MECHANIC, "size": (9, 17)}, "from 1 to 16"),
        ({"levels": NO_GOALS}, "needs a level with goals"),
    ],
)
def test_levels_that_do_not_fit_are_named(options, message):
    with pytest.raises(ValueError, match=message):
        make(**options)


@pytest.mark.parametrize(
    ("name", "bot", "options"),
    [(MATCH3, "greedy", {}), (STACKER, "dt10", {"depth": 3, "reward": "score"})],
)
def test_a_bot_plays_an_environment_through_its_game(name, bot, options):
    env = make(name, **options)
    vector = gymnasium.make_vec(name, 2, **options)
    env.reset(seed=1)
    vector.reset(seed=1)
    twin = env.game
    for _ in range(12):
        move = env.game.choose(bot)
        assert env.move_of(env.action_of(move)) == move
        info = env.step(env.action_of(move))[4]
        vector.step(vector.actions_of([move, vector.games()[1].choose(bot)]))
        (twin.place if isinstance(twin, stacker.Game) else twin.play)(move)
        assert info["score"] == twin.score == env.game.score == vector.call("game")[0].score
        assert np.array_equal(env.game.board, twin.board)


def test_a_move_that_no_action_stands_for_is_refused():
    keys, swaps = make(STACKER, actions="keys"), make(MATCH3)
    keys.reset()
    swaps.reset()
    assert [keys.move_of(0), keys.move_of(6), keys.action_of("left")] == ["wait", "hard_drop", 1]
    for move in [((0, 0), (0, 0)), ((0, 0), (2, 2)), ((0, 8), (0, 9)), "left"]:
        with pytest.raises(ValueError, match="no action stands for"):
            swaps.action_of(move)
    assert swaps.move_of(8) is None

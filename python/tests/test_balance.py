import os
import pickle
import re
import signal
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pandas as pd
import pytest

from gridfall.match3 import (
    Game,
    Level,
    calibrate,
    compare,
    compare_many,
    playtest,
    playtest_games,
    playtest_many,
    playtest_replay,
    read_levels,
    tune,
)


def text(moves=8, red=12):
    rows = ["......"] * 6
    return f"colors = 5\nmoves = {moves}  # tight\nlayout = {rows}\n\n[goals]\nred = {red}\n"


@pytest.fixture
def episode(tmp_path):
    for name, red in [("level10", 18), ("level2", 12), ("level1", 8)]:
        (tmp_path / f"{name}.toml").write_text(text(red=red))
    return tmp_path


def lowest(game):
    return max(game.legal_swaps(), key=lambda swap: swap[1])


def test_a_folder_gives_its_levels_in_natural_order(episode):
    (episode / "level3.json").write_text(Level(text()).to_json())
    (episode / "game.json").write_text(playtest_replay(game=0).to_json())
    names = ["level1", "level2", "level3", "level10"]
    assert [level.name for level in read_levels(episode)] == names
    assert len(read_levels([episode, Level(), str(episode / "level1.toml")])) == 6


def test_skill_is_a_bot_of_playtests_and_of_games():
    level = Level(text())
    rows = [playtest(level, skill=skill, games=300) for skill in (0, 0.2, 0.5)]
    assert rows[0]["win_rate"] < rows[1]["win_rate"] < rows[2]["win_rate"]
    assert (rows[1]["bot"], rows[1]["skill"]) == ("skill", 0.2)
    game = Game(level, number=3)
    while not game.is_over:
        game.play(game.choose(skill=0.2))
    assert game.score == playtest_games(level, skill=0.2, first_game=3, games=1)[0]["score"]


def test_a_function_plays_the_numbered_games():
    level = Level(text())
    rows = playtest_games(level, lowest, games=12, seed=4)
    for number, row in enumerate(rows):
        game = Game(level, seed=4, number=number)
        while not game.is_over:
            game.play(lowest(game))
        assert (row["game"], row["status"], row["score"]) == (number, game.status, game.score)
    summary = playtest(level, lowest, games=12, seed=4)
    assert summary["bot"] == "lowest"
    assert summary["wins"] == sum(row["status"] == "won" for row in rows)
    assert playtest(level, lambda game: None, games=3)["given_up"] == 3


def test_a_function_can_play_ahead_but_cannot_see_the_tiles_to_come():
    boards = []

    def peek(game):
        boards.append(game.board.tolist())
        swap = lowest(game)
        game.play(swap)
        boards.append(game.board.tolist())
        return swap

    level = Level(text(red=999))
    row = playtest(level, peek, games=1, max_moves=1)
    assert row["score_per_game"] == playtest(level, lowest, games=1)["score_per_game"]
    foreseen = [guess == true for guess, true in zip(boards[1::2], boards[2::2], strict=False)]
    assert foreseen == [False] * 7


def test_a_function_that_fails_stops_the_run():
    calls = []

    def broken(game):
        calls.append(game)
        raise KeyError("mine")

    for run in (playtest, lambda level, bot: compare(level, level, bot)):
        with pytest.raises(KeyError, match="mine"):
            run(Level(), broken)
    assert len(calls) == 2
    with pytest.raises(ValueError, match=re.escape("the bot returned ((0, 0), (5, 5))")):
        playtest(bot=lambda game: ((0, 0), (5, 5)))


@pytest.mark.parametrize("bot", ["greedy", lowest])
def test_an_executor_gives_the_figures_of_one_process(episode, bot):
    arguments = {"games": 50, "first_game": 7, "seed": 2**64 - 1, "targets": {"level2": 0.5}}
    alone = playtest_many(episode, bot, **arguments)
    assert [row["target_win_rate"] for row in alone] == [None, 0.5, None]
    with ThreadPoolExecutor(2) as pool:
        assert playtest_many(episode, bot, executor=pool, games_per_task=16, **arguments) == alone


def test_a_pool_of_processes_is_an_executor(episode):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        rows = playtest_many(episode, skill=0.3, games=300, executor=pool)
    assert rows == playtest_many(episode, skill=0.3, games=300)
    assert pd.DataFrame(rows)["win_rate"].is_monotonic_decreasing


def test_the_first_lost_game_is_a_replay():
    level = Level(text(red=16))
    row, replay = playtest(level, games=50), playtest_replay(level, games=50)
    assert replay.number == row["first_lost_game"]
    assert replay.status == "out_of_moves"
    with pytest.raises(ValueError, match="none of 50 games"):
        playtest_replay(level, game="undealt", games=50)


def test_calibrate_recovers_a_skill_from_a_file_or_a_mapping(episode):
    rows = playtest_many(episode, skill=0.25, seed=9)
    path = episode / "players.csv"
    table = pd.DataFrame(rows).rename(columns={"games": "attempts"})
    table[["level", "attempts", "wins"]].to_csv(path, sep=";", encoding="utf-16")
    fit = calibrate(episode, path)
    assert fit["skill"] == pytest.approx(0.25, abs=0.05)
    assert fit["held_out_error"] < 0.05
    rates = {row["level"]: row["win_rate"] for row in rows}
    with pytest.warns(UserWarning, match="name none of the levels: `gone`"):
        assert calibrate(episode, {**rates, "gone": 0.5})["skill"] == fit["skill"]


def test_tune_writes_only_when_asked_and_keeps_the_files_form(episode):
    path = episode / "level2.toml"
    before = text(moves=30).replace("\n", "\r\n").encode("utf-16")
    path.write_bytes(before)
    arguments = {"targets": {"level2": 0.6}, "moves": (5, 12), "games": 3000}
    rows = tune(episode, **arguments)
    assert [row["met"] for row in rows] == [False, True, False]
    assert path.read_bytes() == before
    assert pickle.loads(pickle.dumps(rows)) == rows

    row = tune(episode, write=True, **arguments)[1]
    assert row["written"]
    assert Level.read(path) == row["tuned"]
    saved = path.read_bytes().decode("utf-16")
    assert f"moves = {row['moves']}  # tight\r\n" in saved
    assert "name" not in saved
    assert playtest(path, seed=5, games=4000)["win_rate"] == pytest.approx(0.6, abs=0.03)
    assert len(list(episode.iterdir())) == 3


def test_compare_takes_two_levels_or_two_sets(episode):
    easy, hard = episode / "level1.toml", episode / "level10.toml"
    row = compare(easy, hard, lowest, games=60)
    assert row["significant"]
    assert row["difference"] == pytest.approx(row["b"]["win_rate"] - row["a"]["win_rate"])
    with pytest.warns(UserWarning, match="no partner.*level2"):
        rows = compare_many(episode, [hard, easy], games=20)
    assert [(row["level"], row["difference"]) for row in rows] == [("level1", 0), ("level10", 0)]


def test_reports_are_written_whole_or_not_at_all(episode):
    page = episode / "page.html"
    with ThreadPoolExecutor(2) as pool:
        playtest_many(episode, games=20, target_win_rate=0.5, executor=pool, report=page)
    assert "level10: target 50.0%" in page.read_text("utf-8")
    compare(episode / "level1.toml", Level(text(moves=9)), games=20, report=page)
    before = page.read_text("utf-8")
    assert "level1.toml, and B is the second." in before
    assert "B, limit 9" in before
    with pytest.raises(ZeroDivisionError):
        playtest_many(episode, lambda game: 1 / 0, report=page)
    assert page.read_text("utf-8") == before
    assert len(list(episode.iterdir())) == 4


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: playtest(skill=1.5), "skill must be from 0 to 1"),
        (lambda: playtest(bot="random", skill=0.5), "not both"),
        (lambda: playtest(bot=lowest, budget=5), "don't go with a function"),
        (lambda: tune(Level(), target_win_rate=0.5, vary=["colors"]), "vary must be one of"),
        (lambda: tune(Level(), target_win_rate=0.5, moves=(9, 5)), "moves[1] must be from 9"),
        (lambda: playtest_many(Level(), report="level.toml"), "an .html file"),
        (lambda: calibrate(Level(), {}), "no level has both"),
        (lambda: compare(".", "."), "compare_many takes folders"),
    ],
)
def test_a_wrong_argument_is_named(call, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        call()


@pytest.mark.skipif(os.name != "posix", reason="it sends itself a signal")
def test_ctrl_c_stops_a_search_and_leaves_the_game_as_it_was():
    game = Game(
        Level(f"colors = 3\nmoves = 20\nlayout = {['.' * 16] * 16}\ngoals.red = 4294967295")
    )
    before = pickle.dumps(game)
    # Python ignores the signal in a job that a shell put in the background.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        game.choose("search", budget=10_000)
    assert pickle.dumps(game) == before

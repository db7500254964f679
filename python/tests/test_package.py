"""The stubs, the manual, the example, and what users store."""

import doctest
import pickle
import re
import runpy
import subprocess
import sys

import pytest

from gridfall import stacker


def test_the_stubs_are_true(root):
    command = [sys.executable, "-m", "mypy.stubtest", "gridfall._native"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=root)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(("page", "examples"), [("python.md", 25), ("environments.md", 15)])
def test_the_manuals_examples(root, monkeypatch, page, examples):
    monkeypatch.chdir(root)
    path = root / "docs" / page
    # A blank line in place of each fence ends the expected output, and keeps the line numbers.
    text = re.sub(r"^```.*$", "", path.read_text("utf-8"), flags=re.MULTILINE)
    test = doctest.DocTestParser().get_doctest(text, {}, path.name, str(path), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert failed == 0
    assert attempted > examples


def test_the_cross_entropy_example_learns(root, capsys):
    runpy.run_path(str(root / "examples/cross_entropy.py"))["main"](generations=1)
    lines = [float(mean) for mean in re.findall(r"([\d.]+) lines a game", capsys.readouterr().out)]
    assert lines[0] < 1
    assert lines[-1] > 100


def test_pickles_of_the_first_release_open_and_go_on(root):
    saved = pickle.loads((root / "python/tests/objects-v1.pickle").read_bytes())
    assert saved["pile"].place(0, 3, 1).sealed == 1
    assert saved["outcome"].placement == stacker.Placement("T", "north", 4, 0)
    assert (saved["page"].field, saved["page"].comment) == (["XX________"], "hi")
    game = saved["stacker"]
    while not game.is_over:
        game.place(game.placements()[0])
    assert (game.pieces, game.score, len(stacker.decode_fumen(game.to_fumen()))) == (14, 300, 14)
    game = saved["match3"]
    while not game.is_over:
        game.play(game.legal_swaps()[0])
    assert (game.score, game.progress) == (1590, {"red": 15, "jelly": 6})


def test_pickles_of_duels_and_later_mechanics_open_and_go_on(root):
    saved = pickle.loads((root / "python/tests/later-objects-v1.pickle").read_bytes())
    assert saved["turn"].outcome.placement == stacker.Placement("J", "south", 2, 0)
    assert (saved["search"].nodes, saved["outcome"].cleared) == (500, 3)
    duel, game = saved["duel"], saved["stacker"]
    while not duel.is_over:
        duel.place(duel.game().placements()[0])
    assert (duel.winner, duel.sent, duel.game(0).pieces) == (0, (9, 0), 23)
    while not game.is_over:
        game.place(game.placements()[0])
    assert game.pieces == 22
    game = saved["match3"]
    assert (game.level, game.replay()) == (saved["level"], saved["replay"])
    while not game.is_over:
        game.play(game.legal_swaps()[0])
    assert (game.score, game.progress) == (2720, {"toy": 0, "stripes": 1})


def test_an_old_gymnasium_is_named_only_when_an_environment_is_made():
    # Version 0.26 has no `gymnasium.registry`, and its `register` knows no vectors.
    script = """
import gymnasium
from gymnasium.envs import registration
gymnasium.__version__ = "0.26.3"
del gymnasium.registry
register = registration.register
registration.register = lambda name, entry_point: register(name, entry_point)
import gridfall
print(gridfall.holes([[0, 1, 1]]))
gymnasium.make("gridfall/Stacker-v0")
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "[0]\n"
    assert "need Gymnasium 1.1 or later, and this is 0.26.3" in done.stderr

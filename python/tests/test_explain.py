"""The working and the editorials, in both languages and in ASCII."""

import subprocess
import sys

import pytest

import gridfall
from gridfall import explain

LID = [(0, 1, 1), (2, 3, 1), (0, 3, 1)]


@pytest.mark.parametrize(
    ("call", "english", "chinese"),
    [
        (lambda **lang: explain.drop([[0], [0]], [[1]], 0, **lang), "2 in column 1", "间距"),
        (lambda **lang: explain.clear([[1, 1, 1]], **lang), "Step 1: mark 1 run", "标记"),
        (lambda **lang: explain.holes(LID, **lang), "2 - 1 = 1", "底边界规范洞"),
        (lambda **lang: explain.editorial("holes", **lang), "segment tree", "线段树"),
    ],
)
def test_the_method_comes_in_both_languages(call, english, chinese):
    assert english in str(call())
    assert chinese in str(call(lang="zh"))
    with pytest.raises(ValueError, match="lang"):
        call(lang="fr")


def test_an_unknown_problem_has_no_editorial():
    with pytest.raises(ValueError, match="problem"):
        explain.editorial("match3")


@pytest.mark.parametrize(
    "make", [lambda: gridfall.Pile(LID), gridfall.stacker.Game, gridfall.match3.Game]
)
def test_text_has_an_ascii_form(make, monkeypatch):
    thing = make()
    monkeypatch.delenv("GRIDFALL_ASCII", raising=False)
    assert not str(thing).isascii()
    assert thing.scene().to_ansi(ascii=True).isascii()
    monkeypatch.setenv("GRIDFALL_ASCII", "1")
    assert str(thing).isascii()
    assert not thing.scene().to_text(ascii=False).isascii()


# The cap rises a little at a time, so that each allocation in turn is the one to fail.
CAPPED = """
import resource, numpy as np, gridfall
board = np.zeros((1 << 22, 1), np.uint8)
board[4:] = 1
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
for spare in range(1, 200):
    resource.setrlimit(resource.RLIMIT_AS, (used + (spare << 19), resource.RLIM_INFINITY))
    try:
        assert not gridfall.{call}.any()
        break
    except MemoryError:
        pass
print(spare)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize(
    "call", ["clear(board, cascade=True)", "drop(board, [[1]], 0, clear_lines=True)"]
)
def test_a_lack_of_memory_is_an_exception(call):
    script = [sys.executable, "-c", CAPPED.format(call=call)]
    ran = subprocess.run(script, capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stderr
    assert 1 < int(ran.stdout) < 50

"""Match-3: read levels, play them, learn how hard they are, and balance them."""

from gridfall._balance import calibrate, compare, compare_many, tune
from gridfall._native.match3 import Game, Level, Outcome, Replay
from gridfall._playtest import (
    playtest,
    playtest_games,
    playtest_many,
    playtest_replay,
    read_levels,
)

__all__ = [
    "Game",
    "Level",
    "Outcome",
    "Replay",
    "calibrate",
    "compare",
    "compare_many",
    "playtest",
    "playtest_games",
    "playtest_many",
    "playtest_replay",
    "read_levels",
    "tune",
]

"""Match-3: read levels, play them, and learn how hard they are."""

import os
from typing import Any, Literal

from gridfall._native import match3 as _match3
from gridfall._native.match3 import Game, Level, Outcome, Replay

__all__ = ["Game", "Level", "Outcome", "Replay", "playtest"]


def playtest(
    level: Level | str | os.PathLike[str] | None = None,
    bot: Literal["random", "greedy", "search"] = "greedy",
    *,
    budget: int | None = None,
    games: int = 1000,
    seed: int = 0,
    first_game: int = 0,
    max_moves: int | None = None,
    target_win_rate: float | None = None,
    threads: int | None = None,
) -> dict[str, Any]:
    """Has a bot play a level many times, and returns a dict: one row of a DataFrame.

    `level` is a `Level`, a level file's path, or `None` for the built-in level. `budget` is the
    swaps that the search bot plays out for each move.

    For the `win_curve`, and the `recommended_moves` that reach `target_win_rate`, games play on to
    `max_moves` (default: three times the level's limit). All other figures stop at the limit. The
    result is the same on any number of `threads` (default: all cores).
    """
    return _match3.playtest(
        level, bot, budget, games, seed, first_game, max_moves, target_win_rate, threads
    )

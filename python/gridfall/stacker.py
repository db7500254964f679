"""The falling-tetromino game: play it, duel, simulate bots, solve it, and read and write fumen."""

import os
from collections.abc import Mapping
from typing import Any, Literal

from numpy.typing import ArrayLike

from gridfall._native import stacker as _stacker
from gridfall._native.stacker import (
    FEATURES,
    Duel,
    Game,
    Outcome,
    Page,
    Placement,
    Search,
    Turn,
    decode_fumen,
    encode_fumen,
)
from gridfall._solve import cover, perfect_clear, setups

__all__ = [
    "FEATURES",
    "Duel",
    "Game",
    "Outcome",
    "Page",
    "Placement",
    "Search",
    "Turn",
    "cover",
    "decode_fumen",
    "encode_fumen",
    "perfect_clear",
    "setups",
    "sim",
]


def sim(
    bot: str | Search | os.PathLike[str] | Mapping[str, float] | ArrayLike = "dellacherie",
    *,
    rules: Literal["guideline", "tetrio", "research"] = "guideline",
    height: int | None = None,
    kicks: Literal["srs", "srs+", "jstris"] | os.PathLike[str] | None = None,
    spins: Literal["t", "all-mini", "all-mini+", "all", "all+"] | None = None,
    games: int = 100,
    seed: int = 0,
    first_game: int = 0,
    max_pieces: int | None = None,
    threads: int | None = None,
) -> dict[str, Any]:
    """Has a bot play many games, and returns a flat dict: one row of a DataFrame.

    `bot` is `"random"`, `"dellacherie"`, `"bcts"`, `"dt10"`, `"dt20"` or `"search"`; a `Search`;
    or weights, as a dict keyed by `FEATURES`, a list in their order, or the `Path` of a weights
    file. `kicks` and `spins` change the rules as for a `Game`, and are in the result where they
    are given.

    A game stops after `max_pieces` pieces (1,000,000, or 200 for a search), or never where that is
    0. If any is `capped` so, the means are lower bounds. The result is the same on any number of
    `threads` (default: all cores).
    """
    summary, rows, max_pieces = _stacker.sim(
        bot, rules, height, kicks, spins, games, seed, first_game, max_pieces, threads
    )
    changes = {"kicks": kicks, "spins": spins}
    lines = {f"lines_{name}": value for name, value in summary.pop("lines").items()}
    return {
        "bot": bot if isinstance(bot, str) else "search" if isinstance(bot, Search) else "weights",
        "rules": rules,
        "height": rows,
        **{name: os.fspath(value) for name, value in changes.items() if value is not None},
        "seed": seed,
        "first_game": first_game,
        "max_pieces": max_pieces,
        **summary,
        **lines,
    }

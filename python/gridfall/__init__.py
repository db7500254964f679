"""An exact, fast engine for tile puzzles.

`drop`, `clear`, `holes` and `Pile` are the three mechanics, and `explain` draws them. `stacker` and
`match3` are the games. Where Gymnasium is installed, importing this package registers
`gridfall/Stacker-v0`, `gridfall/Match3-v0` and `gridfall/Match3Levels-v0`. Indices start at 0.
"""

import importlib.util

from gridfall import _gymnasium, explain, match3, stacker
from gridfall._mechanics import clear, drop
from gridfall._native import Landing, Pile, Scene, __version__, holes

__all__ = [
    "Landing",
    "Pile",
    "Scene",
    "__version__",
    "clear",
    "drop",
    "explain",
    "holes",
    "match3",
    "stacker",
]


if importlib.util.find_spec("gymnasium") is not None:
    _gymnasium.register()

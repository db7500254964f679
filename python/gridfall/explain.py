"""How each answer is worked out.

`drop`, `clear` and `holes` take the arguments of their namesakes, and return a picture. `lang` is
`en` for English, or `zh` for Simplified Chinese.
"""

import numpy as np
from numpy.typing import ArrayLike

from gridfall import _input, _native
from gridfall._native import Scene

__all__ = ["clear", "drop", "editorial", "holes"]


def drop(
    board: ArrayLike,
    pattern: ArrayLike,
    column: int,
    *,
    clear_lines: bool = False,
    lang: str = "en",
) -> Scene:
    """The gap under each column of the piece, where it rests, and what stopped it."""
    cells = _input.cells("board", board), _input.cells("pattern", pattern)
    return _native.drop_scene(*cells, column, clear_lines).in_language(lang)


def clear(board: ArrayLike, cascade: bool = False, *, min_run: int = 3, lang: str = "en") -> Scene:
    """The runs of one board as they are marked, wave by wave, and then the result."""
    colors = _input.colors(_input.rows("board", board))
    return _native.clear_scene(colors.astype(np.uint32), cascade, min_run).in_language(lang)


def holes(blocks: ArrayLike, *, lang: str = "en") -> Scene:
    """The pile with each hole's kind and area, and the contacts of the last block to seal one."""
    return _native.Pile(blocks).working().in_language(lang)


def editorial(problem: str, *, lang: str = "en") -> str:
    """How to solve `drop`, `clear` or `holes`, as Markdown with a solution in C++."""
    return _native.editorial(problem, lang)

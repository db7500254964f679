"""Perfect clears, covers and setups, which `gridfall.stacker` exports."""

import os
from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypeAlias

from numpy.typing import ArrayLike

from gridfall._native import stacker as _stacker

_Board: TypeAlias = str | Sequence[str] | ArrayLike
_Drop: TypeAlias = Literal["soft", "hard", "t-soft"]
_Kicks: TypeAlias = Literal["srs", "srs+", "jstris"] | os.PathLike[str] | None
_Queue: TypeAlias = str | os.PathLike[str]
_Rules: TypeAlias = Literal["guideline", "tetrio", "research"]


def perfect_clear(
    board: _Board,
    queue: _Queue,
    *,
    lines: int | None = None,
    solutions: bool = False,
    minimal: bool = False,
    time_limit: float = 10.0,
    saves: bool = False,
    hold: bool = True,
    drop: _Drop = "soft",
    rules: _Rules = "guideline",
    kicks: _Kicks = None,
    failing: int | None = None,
    html: bool = False,
    threads: int | None = None,
) -> dict[str, Any]:
    """Finds which queues clear the lowest `lines` rows (default: 4) of `board`.

    `board` is given as to a `Game`, and `""` is the empty one. `queue` is a pattern such as
    `"I,*p4"`, with a held piece first, or the `Path` of a file of patterns.

    The result is what `gridfall stacker pc --json` prints: `success`, `total` and the `failing`
    queues (all, or as many as that argument says), the `moves` where there is one queue, and
    `solutions`, `minimal` and `saves` where they are asked for. After `time_limit` seconds the
    minimal set is the best found. With `html`, that key holds a web page of the result.
    """
    limit = time_limit if minimal else None
    question = (queue, hold, drop, rules, kicks, failing, threads, html)
    return _stacker.perfect_clear(board, lines, solutions, limit, saves, question)


def cover(
    fumens: str | Iterable[str],
    queue: _Queue,
    *,
    mirror: bool = False,
    hold: bool = True,
    drop: _Drop = "soft",
    rules: _Rules = "guideline",
    kicks: _Kicks = None,
    failing: int | None = None,
    html: bool = False,
    threads: int | None = None,
) -> dict[str, Any]:
    """Counts the queues that can build the placements of `fumens`, which have a piece a page.

    The result is what `gridfall stacker cover --json` prints: `total`, `any`, `all` and, in
    `fumens`, the `success` of each. `mirror` adds their mirror images. The other arguments are
    those of `perfect_clear`.
    """
    listed = [fumens] if isinstance(fumens, str) else list(fumens)
    question = (queue, hold, drop, rules, kicks, failing, threads, html)
    return _stacker.cover(listed, mirror, question)


def setups(
    board: _Board,
    queue: _Queue,
    *,
    fill: str,
    margin: str | None = None,
    pieces: int | None = None,
    hold: bool = True,
    drop: _Drop = "soft",
    rules: _Rules = "guideline",
    kicks: _Kicks = None,
    failing: int | None = None,
    html: bool = False,
    threads: int | None = None,
) -> dict[str, Any]:
    """Lists the ways to cover the cells of the color `fill`, using those of `margin` as needed.

    A color is a piece's letter, or `"X"` for gray. `pieces` is the number to place (default: the
    whole queue, or as many as there are cells for). The result is what `gridfall stacker setup
    --json` prints, with the setups in `solutions`. The other arguments are those of
    `perfect_clear`.
    """
    question = (queue, hold, drop, rules, kicks, failing, threads, html)
    return _stacker.setups(board, fill, margin, pieces, question)

"""Calibrating, tuning and comparing match-3 levels. `gridfall.match3` exports them."""

import os
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from gridfall._files import report_file, whole_file
from gridfall._native import match3 as _match3
from gridfall._native.match3 import Level
from gridfall._playtest import Bot, Levels, Path, Rates, Run, table, targets_of


class Freedom(NamedTuple):
    """What tuning may change."""

    moves: tuple[int, int] | None
    vary: list[str]
    keep_stars: bool


def calibrate(
    levels: Levels,
    players: Rates,
    *,
    skill: float | None = None,
    games: int = 500,
    seed: int = 0,
    threads: int | None = None,
) -> dict[str, Any]:
    """Finds the `skill` that plays `levels` most like your players.

    `players` is a CSV file of `level,attempts,wins` or `level,win_rate`, or a mapping from levels'
    names or files to win rates. The result has the `skill`, its `held_out_error` on levels left
    out of the fit, and the `levels`, with the widest disagreement first. Given a `skill`, it fits
    nothing and measures that one. Levels and rows without a partner are left out, with a warning.
    """
    run = Run(None, None, skill, games, seed, threads=threads)
    return _match3.calibrate(_match3.level_files(levels), table(players, "win_rate"), run)


def tune(
    levels: Levels,
    bot: Bot | None = None,
    *,
    target_win_rate: float | None = None,
    targets: Rates | None = None,
    moves: tuple[int, int] | None = None,
    vary: Iterable[Literal["moves", "goals", "weights"]] = ("moves", "goals"),
    keep_stars: bool = False,
    write: bool = False,
    budget: int | None = None,
    skill: float | None = None,
    games: int = 6000,
    seed: int = 0,
    threads: int | None = None,
) -> list[dict[str, Any]]:
    """Changes `levels` until the bot wins each at its target, and returns a dict for each.

    A level's target is its row in `targets` (a CSV file or a mapping), or else `target_win_rate`,
    or else its own. `moves` is the lowest and the highest limit allowed. Each dict says whether the
    target is `met` or gives the `reason`, lists the `changes`, and holds the `tuned` level.

    With `write`, each level that was read from a file is saved there as soon as it is tuned, with
    its comments and layout. A file is never left half written.
    """
    run = Run(bot, budget, skill, games, seed, threads=threads)
    freedom = Freedom(moves, vary.split(",") if isinstance(vary, str) else list(vary), keep_stars)
    sources = _match3.level_files(levels)
    rows = []
    for source, target in zip(sources, targets_of(sources, target_win_rate, targets), strict=True):
        row, tuned, contents = _match3.tune(source, target, run, freedom, write)
        if contents is not None:
            with whole_file(row["file"]) as file:
                file.write(contents)
        rows.append({**row, "written": contents is not None, "tuned": tuned})
    return rows


def compare(
    a: Level | Path,
    b: Level | Path,
    bot: Bot | None = None,
    *,
    budget: int | None = None,
    skill: float | None = None,
    games: int = 1000,
    seed: int = 0,
    first_game: int = 0,
    max_moves: int | None = None,
    threads: int | None = None,
    report: Path | None = None,
) -> dict[str, Any]:
    """Has a bot play the same games of two levels, and tells whether their win rates differ.

    The `difference` is `b`'s win rate minus `a`'s. It is `significant` where its 95% interval, from
    `difference_low` to `difference_high`, leaves out 0. `a` and `b` hold the two playtests.
    `report` is the path of a web page to write, with the two win curves overlaid.
    """
    run = Run(bot, budget, skill, games, seed, first_game, max_moves, threads)
    if any(not isinstance(one, Level) and os.path.isdir(one) for one in (a, b)):
        raise ValueError("compare takes two levels; compare_many takes folders")
    return _compare(a, b, run, report, are_single=True)[0]


def compare_many(
    a: Levels,
    b: Levels,
    bot: Bot | None = None,
    *,
    budget: int | None = None,
    skill: float | None = None,
    games: int = 1000,
    seed: int = 0,
    first_game: int = 0,
    max_moves: int | None = None,
    threads: int | None = None,
    report: Path | None = None,
) -> list[dict[str, Any]]:
    """Does what `compare` does for two folders or lists of levels.

    Levels are paired by their files' names, or else by their own. Those without a partner are left
    out, with a warning.
    """
    run = Run(bot, budget, skill, games, seed, first_game, max_moves, threads)
    return _compare(a, b, run, report, are_single=False)


def _compare(
    a: Levels, b: Levels, run: Run, report: Path | None, *, are_single: bool
) -> list[dict[str, Any]]:
    first, second = _match3.level_files(a), _match3.level_files(b)
    with report_file(report) as file:
        names = None if file is None else (_name(a, "the first draft"), _name(b, "the second"))
        rows, page = _match3.compare(first, second, are_single, run, names)
        if file is not None:
            file.write(page.encode())
    return rows


def _name(levels: Levels, otherwise: str) -> str:
    return str(levels) if isinstance(levels, str | os.PathLike) else otherwise

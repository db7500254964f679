"""Playtests of match-3 levels. `gridfall.match3` exports them."""

import contextlib
import csv
import io
import operator
import os
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from concurrent.futures import Executor, Future
from typing import Any, Literal, NamedTuple, TypeAlias

from gridfall._files import report_file
from gridfall._native import match3 as _match3
from gridfall._native.match3 import Game, Level, Replay

Path: TypeAlias = str | os.PathLike[str]
Levels: TypeAlias = Level | Path | Iterable[Level | Path]
Bot: TypeAlias = (
    Literal["random", "greedy", "search"] | Callable[[Game], Sequence[Sequence[int]] | None]
)
Rates: TypeAlias = Path | Mapping[str, float]
Source: TypeAlias = tuple[Level, str | None]
Tallies: TypeAlias = Generator[list[str], None, None]

# An executor's run is cut into about this many tasks, of at least so many games.
TASKS = 1024
LEAST_GAMES_PER_TASK = 250
# One byte more than a table may hold.
TABLE_BYTES = 2**26 + 1


class Run(NamedTuple):
    """Who plays which games."""

    bot: Bot | None
    budget: int | None
    skill: float | None
    games: int
    seed: int
    first_game: int = 0
    max_moves: int | None = None
    threads: int | None = None


def warn(note: str) -> None:
    """Warns of levels or rows that were left out."""
    warnings.warn(note, stacklevel=3)


def table(rates: Rates, heading: str) -> tuple[str, bytes]:
    """The name and the bytes of a CSV file, or of a mapping's table with that `heading`."""
    if isinstance(rates, str | os.PathLike):
        with open(rates, "rb") as file:
            return str(rates), file.read(TABLE_BYTES)
    text = io.StringIO()
    csv.writer(text).writerows([("level", heading), *rates.items()])
    return f"the table of {heading}", text.getvalue().encode()


def targets_of(
    sources: list[Source], target_win_rate: float | None, targets: Rates | None
) -> list[float | None]:
    """The target that the two arguments give each level."""
    if target_win_rate is not None and not 0 < target_win_rate <= 1:
        raise ValueError("target_win_rate must be above 0 and at most 1")
    if targets is None:
        return [target_win_rate] * len(sources)
    rates = _match3.targets(sources, table(targets, "target_win_rate"))
    return [rate or target_win_rate for rate in rates]


def read_levels(levels: Levels) -> list[Level]:
    """The levels of a `Level`, a file, a folder, or a list of those.

    A folder gives its `.toml` files and the `.json` files that are levels, with `level2` before
    `level10`.
    """
    return [level for level, _ in _match3.level_files(levels)]


def playtest(
    level: Level | Path | None = None,
    bot: Bot | None = None,
    *,
    budget: int | None = None,
    skill: float | None = None,
    games: int = 1000,
    seed: int = 0,
    first_game: int = 0,
    max_moves: int | None = None,
    target_win_rate: float | None = None,
    threads: int | None = None,
) -> dict[str, Any]:
    """Has a bot play a level many times, and returns a dict: one row of a DataFrame.

    `level` is a `Level`, a level file's path, or `None` for the built-in level.

    `bot` is `"random"`, `"greedy"` (the default), `"search"`, or a function. `budget` is the swaps
    that the search bot plays out for each move. `skill`, from 0 to 1, plays like a person in place
    of `bot`. A function is given a `Game` whose tiles to come are imagined, so it may play ahead on
    it, and returns one of its `legal_swaps()`, or `None` to give up.

    For the `win_curve`, and the `recommended_moves` that reach `target_win_rate` (default: the
    level's own), games play on to `max_moves` (default: three times the level's limit). The other
    figures stop at the limit. The result is the same on any number of `threads` (default: all
    cores; a function plays on the calling thread).
    """
    run = Run(bot, budget, skill, games, seed, first_game, max_moves, threads)
    source = (_match3.one_level(level), None)
    [target] = targets_of([source], target_win_rate, None)
    return _match3.playtest(run, source, target, [], None)


def playtest_many(
    levels: Levels,
    bot: Bot | None = None,
    *,
    budget: int | None = None,
    skill: float | None = None,
    games: int = 1000,
    seed: int = 0,
    first_game: int = 0,
    max_moves: int | None = None,
    target_win_rate: float | None = None,
    targets: Rates | None = None,
    threads: int | None = None,
    report: Path | None = None,
    executor: Executor | None = None,
    games_per_task: int | None = None,
) -> list[dict[str, Any]]:
    """Does what `playtest` does for each of `levels`: a folder, or a list of levels and paths.

    `targets` is a CSV file of `level,target_win_rate`, or a mapping from levels' names or files.
    `report` is the path of a web page to write, with the episode's curve and each level's charts.

    With an `executor`, each level's games are cut into tasks of `games_per_task`, which run on one
    thread each unless `threads` says otherwise. The figures are exactly those of one process.
    Workers need gridfall, but not the files.
    """
    run = Run(bot, budget, skill, games, seed, first_game, max_moves, threads)
    _match3.check_run(run)
    sources = _match3.level_files(levels)
    rates = targets_of(sources, target_win_rate, targets)
    with report_file(report) as file:
        kept = None if file is None else _match3.Reports()
        if executor is None:
            tallies: Tallies = ([] for _ in sources)
        else:
            tallies = _tallies(executor, sources, _split(run, len(sources), games_per_task))
        with contextlib.closing(tallies):
            levels_in_turn = zip(sources, rates, tallies, strict=True)
            rows = [_match3.playtest(run, *level, kept) for level in levels_in_turn]
        if file is not None and kept is not None:
            file.write(kept.to_html().encode())
    return rows


def _tallies(executor: Executor, sources: list[Source], parts: list[Run]) -> Tallies:
    """The tallies of each level's `parts`. Closing it cancels the tasks that are left."""
    pending: deque[list[Future[str]]] = deque()
    try:
        for level, _ in sources:
            pending.append([])
            pending[-1].extend(executor.submit(_tally, level, part) for part in parts)
        while pending:
            yield [task.result() for task in pending[0]]
            pending.popleft()
    finally:
        for tasks in pending:
            for task in tasks:
                task.cancel()


def _split(run: Run, levels: int, games_per_task: int | None) -> list[Run]:
    """The parts of one level's run."""
    games, first = operator.index(run.games), operator.index(run.first_game)
    if games_per_task is None:
        games_per_task = max(LEAST_GAMES_PER_TASK, -(-games * levels // TASKS))
    if games_per_task < 1:
        raise ValueError("games_per_task must be at least 1")
    run = run._replace(threads=1 if run.threads is None else run.threads)
    return [
        run._replace(first_game=first + done, games=min(games_per_task, games - done))
        for done in range(0, games, games_per_task)
    ]


def _tally(level: Level, run: Run) -> str:
    """One task. It is a Python function, so that every executor can pickle it by name."""
    return _match3.tally(level, run)


def playtest_games(
    levels: Levels,
    bot: Bot | None = None,
    *,
    budget: int | None = None,
    skill: float | None = None,
    games: int = 1000,
    seed: int = 0,
    first_game: int = 0,
    max_moves: int | None = None,
    threads: int | None = None,
) -> list[dict[str, Any]]:
    """Plays the games that `playtest_many` plays, and returns a dict for each game."""
    run = Run(bot, budget, skill, games, seed, first_game, max_moves, threads)
    headings, rows = _match3.game_rows(_match3.level_files(levels), run)
    return [dict(zip(headings, row, strict=True)) for row in rows]


def playtest_replay(
    level: Level | Path | None = None,
    bot: Bot | None = None,
    *,
    game: int | str = "lost",
    budget: int | None = None,
    skill: float | None = None,
    games: int = 1000,
    seed: int = 0,
    first_game: int = 0,
    threads: int | None = None,
) -> Replay:
    """One game of a playtest, as a `Replay`.

    `game` is its number, or names the first of the `games` that is `"lost"`, `"won"`, or has an
    ending such as `"no_legal_swap"`. Where there is no such game, it raises `ValueError`.
    """
    run = Run(bot, budget, skill, games, seed, first_game, 1, threads)
    return Replay(_match3.replay_of(_match3.one_level(level), run, str(game)))

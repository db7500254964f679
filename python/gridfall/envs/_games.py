"""Each game's own arguments, for its single and its vector environment."""

import operator
import os
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, Literal

from gridfall import _input, _native
from gridfall.envs._base import Base, MakeBatch
from gridfall.envs._single import SingleEnv
from gridfall.envs._vector import VectorEnv
from gridfall.match3 import Game, Level, read_levels

_LevelSource = Level | str | os.PathLike[str]


class _Stacker(Base):
    def _game(
        self,
        *,
        rules: Literal["guideline", "tetrio", "research"] = "guideline",
        height: int | None = None,
        kicks: Literal["srs", "srs+", "jstris"] | os.PathLike[str] | None = None,
        spins: Literal["t", "all-mini", "all-mini+", "all", "all+"] | None = None,
        actions: Literal["placements", "keys"] = "placements",
        reward: Literal["lines", "score", "pieces"] = "lines",
        features: bool = False,
        depth: int | None = None,
        ticks: int | None = None,
    ) -> MakeBatch:
        options: dict[str, Any] = {
            "rules": rules,
            "height": height,
            # The file is read here, so that a pickle holds the table and not its path.
            "kicks": _input.read(kicks) if isinstance(kicks, os.PathLike) else kicks,
            "spins": spins,
            "actions": actions,
            "reward": reward,
            "features": features,
            "depth": depth,
            "ticks": ticks,
            "colors": self.render_mode is not None,
        }
        return partial(_native.Batch.stacker, options=options)


class _Match3(Base):
    def _game(
        self,
        *,
        level: Level | str | os.PathLike[str] | None = None,
        reward: Literal["cleared", "score", "progress", "won"] = "cleared",
    ) -> MakeBatch:
        # The file is read here, so that a pickle holds the level and not its path.
        return partial(_native.Batch.match3, level=Game(level).level, reward=reward)


class _Match3Levels(Base):
    PLANES, GOALS = map(tuple, _native.Batch.match3_names())

    def _game(
        self,
        *,
        levels: _LevelSource | Iterable[_LevelSource],
        size: Sequence[int] | None = None,
        reward: Literal["cleared", "score", "progress", "won"] = "progress",
    ) -> MakeBatch:
        self.levels = tuple(read_levels(levels))
        self._find_level = partial(_find_level, self.levels)
        make = _native.Batch.match3_levels
        return partial(make, levels=list(self.levels), size=size, reward=reward)


def _find_level(levels: Sequence[Level], given: Any) -> Level:
    """The level with the index or the name `given`, or else that `Level` or level file."""
    if isinstance(given, str):
        named = [level for level in levels if level.name == given]
        if len(named) > 1:
            raise ValueError(f"{len(named)} levels are called {given!r}; give an index")
        if named:
            return named[0]
        if not os.path.exists(given):
            raise ValueError(f"{given!r} is neither the name of one of the levels nor a file")
    if isinstance(given, Level | str | os.PathLike):
        return Game(given).level
    if not 0 <= (index := operator.index(given)) < len(levels):
        raise ValueError(f"level is {index}, but must be from 0 to {len(levels) - 1}")
    return levels[index]


class StackerEnv(_Stacker, SingleEnv):
    """`gridfall/Stacker-v0`.

    - `rules`: `"guideline"`, `"tetrio"`, or `"research"` with `height` rows (default 20).
    - `kicks`, `spins`: other kicks, or another spin rule, as for `gridfall.stacker.Game`.
    - `actions`: `"placements"` or `"keys"`.
    - `reward`: the gain in `"lines"`, `"score"` or `"pieces"`.
    - `features`: whether to observe the features of every placement, and which ones lose.
    - `depth`: how many resting places of one orientation and column are actions (default 1).
    - `ticks`: the sixtieths of a second that pass after each key (default 6).
    - `on_masked`: `"ignore"` or `"terminate"`. Either way the reward gains `masked_reward`.
    """


class StackerVectorEnv(_Stacker, VectorEnv):
    """`num_envs` of `StackerEnv`, stepped in one call on `threads` threads."""


class Match3Env(_Match3, SingleEnv):
    """`gridfall/Match3-v0`.

    - `level`: a `Level`, a level file's path, or `None` for the built-in level.
    - `reward`: tiles `"cleared"`, `"score"`, `"progress"` toward the goals, or 1 once `"won"`.
    - `on_masked`: `"ignore"` or `"terminate"`. Either way the reward gains `masked_reward`.
    """


class Match3VectorEnv(_Match3, VectorEnv):
    """`num_envs` of `Match3Env`, stepped in one call on `threads` threads."""


class Match3LevelsEnv(_Match3Levels, SingleEnv):
    """`gridfall/Match3Levels-v0`: each episode is on one of many levels, padded to one size.

    - `levels`: a folder, or a list of `Level`s, files and folders.
    - `size`: the rows and columns of the observed board. By default it just holds every level.
    - `reward`: `"progress"` toward the goals, tiles `"cleared"`, `"score"`, or 1 once `"won"`.
    - `on_masked`: `"ignore"` or `"terminate"`. Either way the reward gains `masked_reward`.

    `reset(options={"level": ...})` chooses one episode's level. `PLANES` and `GOALS` name the
    parts of the observation.
    """


class Match3LevelsVectorEnv(_Match3Levels, VectorEnv):
    """`num_envs` of `Match3LevelsEnv`, stepped in one call on `threads` threads."""

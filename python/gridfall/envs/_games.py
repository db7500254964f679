"""Each game's own arguments, for its single and its vector environment."""

import os
from functools import partial
from typing import Any, Literal

from gridfall import _input, _native
from gridfall.envs._base import Base, MakeBatch
from gridfall.envs._single import SingleEnv
from gridfall.envs._vector import VectorEnv
from gridfall.match3 import Game, Level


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

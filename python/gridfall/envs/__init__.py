"""Gymnasium environments. They need the extra `gym`, and `gymnasium.make` finds them by name."""

from gridfall import _gymnasium

_gymnasium.require()

from gridfall.envs._games import (  # noqa: E402
    Match3Env,
    Match3LevelsEnv,
    Match3LevelsVectorEnv,
    Match3VectorEnv,
    StackerEnv,
    StackerVectorEnv,
)

__all__ = [
    "Match3Env",
    "Match3LevelsEnv",
    "Match3LevelsVectorEnv",
    "Match3VectorEnv",
    "StackerEnv",
    "StackerVectorEnv",
]

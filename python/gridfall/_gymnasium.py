"""Registers the environments. Importing gridfall must work beside any version of Gymnasium."""

import re
from typing import Any

GAMES = ("Stacker", "Match3", "Match3Levels")

OLDEST = (1, 1)


def _is_supported() -> bool:
    import gymnasium

    return tuple(map(int, re.findall(r"\d+", gymnasium.__version__))) >= OLDEST


def register() -> None:
    """An old version gets the names too, so that `make` reaches the message of `require`."""
    from gymnasium.envs import registration

    for game in GAMES:
        name = f"gridfall/{game}-v0"
        entry_points: dict[str, Any] = {"entry_point": f"gridfall.envs:{game}Env"}
        if _is_supported():
            entry_points["vector_entry_point"] = f"gridfall.envs:{game}VectorEnv"
        if name not in registration.registry:
            registration.register(name, **entry_points)


def require() -> None:
    """Raises an `ImportError` that names the versions where Gymnasium is too old."""
    import gymnasium

    if not _is_supported():
        oldest = ".".join(map(str, OLDEST))
        raise ImportError(
            f"gridfall's environments need Gymnasium {oldest} or later, and this is "
            f'{gymnasium.__version__}; run pip install --upgrade "gymnasium>={oldest}"'
        )

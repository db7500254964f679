"""The released spaces. Trained agents depend on them, so they never change."""

import gymnasium
import numpy as np
import pytest
from gymnasium.spaces import Box, Dict, Discrete, MultiDiscrete
from variants import VARIANTS


def cells(*shape, high=1):
    return Box(0, high, shape, np.uint8)


def features(actions):
    return {"features": Box(0, 65535, (actions, 9), np.float32), "losing": cells(actions)}


def keys(rows):
    return {"board": cells(rows, 10), "falling": cells(rows, 10), "orientation": Discrete(4)}


def match3(rows, columns, moves):
    return {"board": cells(6, rows, columns, high=8), "moves_left": Box(0, moves, (1,), np.int32)}


GUIDELINE = {
    "board": cells(24, 10),
    "current": Discrete(7),
    "previews": MultiDiscrete([7] * 5),
    "held": Discrete(8),
    "combo": cells(1, high=67),
    "back_to_back": Discrete(2),
}

SPACES = {
    "guideline": (80, GUIDELINE),
    "features": (160, GUIDELINE | features(160)),
    "research": (40, {"board": cells(6, 10), "current": Discrete(7)} | features(40)),
    "keys": (8, GUIDELINE | keys(24)),
    "research-keys": (8, {"current": Discrete(7)} | keys(12)),
    "match3": (162, match3(9, 9, 25) | {"progress": Box(0, 1, (2,), np.float32)}),
    "no-goals": (40, match3(4, 5, 9)),
}


@pytest.mark.parametrize("variant", SPACES)
def test_released_spaces_are_pinned(variant):
    (name, options), (actions, parts) = VARIANTS[variant], SPACES[variant]
    env = gymnasium.make(name, **options)
    assert env.action_space == Discrete(actions)
    assert env.observation_space == Dict(parts)

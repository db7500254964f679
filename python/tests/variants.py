"""The kinds of environment that the tests go through."""

from pathlib import Path

import numpy as np
import pytest

from gridfall.match3 import Level

STACKER, MATCH3 = "gridfall/Stacker-v0", "gridfall/Match3-v0"

KICKS = Path(__file__).parents[2] / "examples/stacker/jstris.properties"

NO_GOALS = Level('colors = 8\nmoves = 9\nlayout = """\n' + "#....\n" + ".....\n" * 3 + '"""')

VARIANTS = {
    "guideline": (STACKER, {}),
    "features": (STACKER, {"features": True, "depth": 2, "reward": "score"}),
    "research": (STACKER, {"rules": "research", "height": 6, "features": True}),
    "keys": (STACKER, {"actions": "keys", "reward": "score"}),
    "research-keys": (STACKER, {"actions": "keys", "rules": "research", "height": 8}),
    "tetrio-keys": (STACKER, {"actions": "keys", "rules": "tetrio", "spins": "all"}),
    "match3": (MATCH3, {"reward": "progress"}),
    "no-goals": (MATCH3, {"level": NO_GOALS, "on_masked": "terminate", "masked_reward": -1}),
}

each_variant = pytest.mark.parametrize(("name", "options"), VARIANTS.values(), ids=VARIANTS)


def legal_action(masks, random):
    """A random legal action for each mask, or any action for one that has none."""
    return np.argmax(masks + random.random(masks.shape), axis=-1)

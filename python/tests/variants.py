"""The kinds of environment that the tests go through."""

from pathlib import Path

import numpy as np
import pytest

from gridfall.match3 import Level

STACKER, MATCH3 = "gridfall/Stacker-v0", "gridfall/Match3-v0"
LEVELS = "gridfall/Match3Levels-v0"

KICKS = Path(__file__).parents[2] / "examples/stacker/jstris.properties"

NO_GOALS = Level('colors = 8\nmoves = 9\nlayout = """\n' + "#....\n" + ".....\n" * 3 + '"""')

EVERY_MECHANIC = Level('''
name = "Everything"
colors = 4
moves = 12
layout = """
.A....#
.r.m...
.iw.c.O
>>>....
.I.hsp.
.B.J..X
"""
[legend]
A = { entry = true, acorn = 1, spawns = { acorn = 0.2 } }
r = { color = "red", countdown = 4 }
m = { moss = 2, jelly = 1 }
w = { walls = ["below"] }
c = { cage = 4 }
O = { portal_out = "a" }
I = { portal_in = "a" }
">" = { belt = "right" }
h = { hive = 1 }
i = { special = "flyer" }
s = { special = "bomb" }
p = { jam = 1 }
B = { exit = true }
J = { jelly = 3 }
X = { special = "color_bomb" }
[kinds]
acorn = { place = "loose", hit_by = [], leaves = true, most = 2 }
moss = { place = "cell", spreads = true, stops_stripes = true }
cage = { place = "over", hides = true, color = "blue" }
hive = { place = "cell", hit_by = ["blast"], makes = "moss", every = 3 }
jam = { place = "under", paints = true }
[rules]
squares = true
tap = true
slide = true
[goals]
red = 10
moss = "all"
jelly = "all"
jam = 5
flyers = 2
''')

VARIANTS = {
    "guideline": (STACKER, {}),
    "features": (STACKER, {"features": True, "depth": 2, "reward": "score"}),
    "research": (STACKER, {"rules": "research", "height": 6, "features": True}),
    "keys": (STACKER, {"actions": "keys", "reward": "score"}),
    "research-keys": (STACKER, {"actions": "keys", "rules": "research", "height": 8}),
    "tetrio-keys": (STACKER, {"actions": "keys", "rules": "tetrio", "spins": "all"}),
    "match3": (MATCH3, {"reward": "progress"}),
    "no-goals": (MATCH3, {"level": NO_GOALS, "on_masked": "terminate", "masked_reward": -1}),
    "levels": (LEVELS, {"levels": [EVERY_MECHANIC, NO_GOALS], "reward": "score"}),
}

each_variant = pytest.mark.parametrize(("name", "options"), VARIANTS.values(), ids=VARIANTS)


def legal_action(masks, random):
    """A random legal action for each mask, or any action for one that has none."""
    return np.argmax(masks + random.random(masks.shape), axis=-1)

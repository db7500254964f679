"""Times gridfall's Python package beside its PyPI peers, on one core.

Install a release build first. Peers that are installed are run, and the others are named.
docs/environments.md gives the commands and the figures.
"""

import argparse
import os
import subprocess
import time
from functools import partial
from importlib.metadata import PackageNotFoundError, version

# One core for all, before a library starts its threads.
if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

import gymnasium
import numpy as np

import gridfall

STACKER, MATCH3 = "gridfall/Stacker-v0", "gridfall/Match3-v0"
GAMES = 1024
HOLES_CALLS = 4
DELLACHERIE = [-1, 1, -1, -1, -4, -1, 0, 0, 0]
PLAIN_9X9 = 'colors = 6\nmoves = 30\nlayout = """\n' + ".........\n" * 9 + '"""'

# Each contender sets itself up and returns a function that measures its moves a CPU-second.


def vector(name, weights=None, **options):
    """Times the steps alone, by playing again legal actions that were random or by `weights`."""
    env = gymnasium.make_vec(name, GAMES, **options)
    guide = gymnasium.make_vec(name, GAMES, **options, features=True) if weights else env
    random, actions, moves = np.random.default_rng(0), [], 0
    observation, info = guide.reset(seed=0)
    for _ in range(200):
        legal = info["action_mask"] == 1
        # A step that only resets its game has no legal action, and isn't counted as a move.
        moves += legal.any(axis=1).sum()
        values = observation["features"] @ weights if weights else random.random(legal.shape)
        actions.append(np.where(legal, values, -np.inf).argmax(axis=1))
        observation, *_, info = guide.step(actions[-1])
        assert not info["masked"].any()

    def measure():
        env.reset(seed=0)
        start = time.process_time()
        for action in actions:
            *_, last = env.step(action)
        seconds = time.process_time() - start
        assert np.array_equal(last["score"], info["score"])
        return moves / seconds

    return measure


def stepping(env, steps, choose):
    """Times the steps of one environment, without its resets or the choice of actions."""

    def measure():
        random, seconds, ended = np.random.default_rng(0), 0.0, True
        for _ in range(steps):
            if ended:
                _, info = env.reset(seed=int(random.integers(1, 1000)))
            action = choose(info, random)
            start = time.process_time()
            _, _, ended, _, info = env.step(action)
            seconds += time.process_time() - start
        return steps / seconds

    return measure


def unmasked(info, random):
    return int(random.choice(np.flatnonzero(info["action_mask"])))


def single(name, **options):
    return stepping(gymnasium.make(name, **options).unwrapped, 5000, unmasked)


def tetris_jax():
    """Its fastest form: key steps, compiled once for a batch, with resets left out."""
    import jax
    from tetris_gymnasium.envs.tetris_fn import reset, step
    from tetris_gymnasium.functional.core import EnvConfig
    from tetris_gymnasium.functional.tetrominoes import TETROMINOES

    config = EnvConfig(width=10, height=20, padding=4, queue_size=7)
    keys = jax.random.split(jax.random.PRNGKey(0), GAMES)
    _, dealt, _ = jax.vmap(partial(reset, TETROMINOES, config=config))(keys)
    advance = jax.jit(jax.vmap(partial(step, TETROMINOES, config=config)))
    actions = list(jax.random.randint(keys[0], (60, GAMES), 0, 7))

    def measure():
        states, start = dealt, time.process_time()
        for action in actions:
            states, observation, *_ = advance(states, action)
            observation.block_until_ready()
        return len(actions) * GAMES / (time.process_time() - start)

    return measure


def tetris_keys():
    from tetris_gymnasium.envs import Tetris

    env = Tetris()
    return stepping(env, 1000, lambda _, random: int(random.integers(env.action_space.n)))


def tetris_placements():
    from tetris_gymnasium.envs import Tetris
    from tetris_gymnasium.wrappers.grouped import GroupedActionsObservations

    return stepping(GroupedActionsObservations(Tetris()), 40, unmasked)


def puffer_tetris():
    """Its rules are simpler, it has no masks, and each step writes over the last one's arrays."""
    from pufferlib.ocean.tetris.tetris import Tetris

    env = Tetris(num_envs=GAMES)
    actions = list(np.random.default_rng(0).integers(7, size=(200, GAMES), dtype=np.int32))

    def measure():
        env.reset(0)
        start = time.process_time()
        for action in actions:
            env.step(action)
        return len(actions) * GAMES / (time.process_time() - start)

    return measure


def tile_match():
    from tile_match_gym.tile_match_env import TileMatchEnv

    env = TileMatchEnv(9, 9, 6, 30, ["cookie"], ["vertical_laser", "horizontal_laser", "bomb"])
    return stepping(env, 300, lambda info, random: random.choice(info["effective_actions"]))


def compare(peer, contenders, rounds):
    """Prints each contender's best rate, and its ratio to the first of the `peer`'s own."""
    try:
        print(f"\nbeside {peer} {version(peer)}")
    except PackageNotFoundError:
        print(f"\n{peer} is not installed, so there is no ratio")
        contenders = {name: make for name, make in contenders.items() if not name.startswith(peer)}
    measures = {name: make() for name, make in contenders.items()}
    rates = np.max([[measure() for measure in measures.values()] for _ in range(rounds)], axis=0)
    for name, rate in zip(measures, rates, strict=True):
        ratio = f"{rate / rates[0]:12.4g}x" if next(iter(measures)).startswith(peer) else ""
        print(f"  {name:46}{rate:12,.0f} moves/s{ratio}")


def time_holes(blocks, rust):
    """The CPU time of our call, then those of the Rust program with one call and with more."""
    start = time.process_time()
    for _ in range(HOLES_CALLS):
        counts = gridfall.holes(blocks)
    seconds = [(time.process_time() - start) / HOLES_CALLS]
    for calls in (1, 1 + HOLES_CALLS) if rust else ():
        import resource

        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        sealed = subprocess.check_output([rust, str(calls)], input=blocks.tobytes())
        seconds.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
        assert int(sealed) == counts.sum()
    return seconds


def compare_holes(rust, rounds):
    print("\nholes on 1,000,000 rows" + ("" if rust else " (pass --rust for the ratio)"))
    random, count = np.random.default_rng(0), 1_000_000
    shapes = {"uniform": (100_000, 50_000, 1000), "narrow": (1000, 8, 3), "dense": (100_000, 20, 5)}
    for name, (field, widest, highest) in shapes.items():
        left, width, height = random.integers(1, [field, widest, highest], (count, 3)).T
        blocks = np.stack([left, left + width, height], axis=1)
        best = np.min([time_holes(blocks, rust) for _ in range(rounds)], axis=0)
        line = f"  {name:10}{best[0] * 1e3:8.1f} ms"
        if rust:
            theirs = (best[2] - best[1]) / HOLES_CALLS
            line += f"{best[0] / theirs:8.2f}x Rust's {theirs * 1e3:.1f} ms"
        print(line)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, help="how many rounds to take the best of")
    parser.add_argument("--rust", metavar="PATH", help="the built example time_holes")
    arguments = parser.parse_args()
    stackers = {
        "tetris-gymnasium, JAX, keys": tetris_jax,
        "tetris-gymnasium, single, keys": tetris_keys,
        "tetris-gymnasium, single, placements": tetris_placements,
        "vector, guideline placements": partial(vector, STACKER),
        "vector, guideline placements, good play": partial(vector, STACKER, DELLACHERIE),
        "vector, research placements": partial(vector, STACKER, rules="research"),
        "vector, research placements with features": partial(
            vector, STACKER, rules="research", height=10, features=True
        ),
        "vector, guideline keys": partial(vector, STACKER, actions="keys"),
        "single, guideline placements": partial(single, STACKER),
    }
    level = gridfall.match3.Level(PLAIN_9X9)
    matchers = {
        "tile-match-gym": tile_match,
        "vector, 9x9 with specials": partial(vector, MATCH3, level=level),
        "single, 9x9 with specials": partial(single, MATCH3, level=level),
    }
    compare("tetris-gymnasium", stackers, arguments.rounds)
    keys = {
        "pufferlib": puffer_tetris,
        "vector, guideline keys": stackers["vector, guideline keys"],
    }
    compare("pufferlib", keys, arguments.rounds)
    compare("tile-match-gym", matchers, arguments.rounds)
    compare_holes(arguments.rust, arguments.rounds)


if __name__ == "__main__":
    main()

"""Threads, signals and other processes."""

import multiprocessing
import os
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from variants import MATCH3, STACKER

ENDLESS = f"colors = 3\nmoves = 20\nlayout = {['.' * 16] * 16}\ngoals.red = 4294967295"

# Each would run for a minute or far longer.
LONG_CALLS = {
    "sim": "gridfall.stacker.sim('dt20', games=10**12, max_pieces=0, threads=2)",
    "playtest": "gridfall.match3.playtest(bot='search', games=10**12, threads=1)",
    # Its cascades never settle, so that a single move takes a minute.
    "search": "gridfall.match3.playtest(gridfall.match3.Level("
    f"{ENDLESS!r}), 'search', budget=10_000, threads=1024)",
}

# The other thread can send the signal only if the call has released the GIL: the switch interval
# is too long for it to get a turn in any other way.
INTERRUPT = """
import _thread, signal, sys, threading
import numpy as np
import gridfall

signal.signal(signal.SIGINT, signal.default_int_handler)
{setup}
sys.setswitchinterval(1000)
threading.Timer(0.02, _thread.interrupt_main).start()
try:
    {call}
except KeyboardInterrupt:
    print({report})
"""


def run(program):
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode().strip()


@pytest.mark.parametrize("call", LONG_CALLS.values(), ids=LONG_CALLS)
def test_a_run_of_games_releases_the_gil_and_answers_ctrl_c(call):
    assert run(INTERRUPT.format(setup="", call=call, report="'stopped'")) == "stopped"


def test_ctrl_c_stops_a_batch_of_boards_part_way():
    setup = "boards = np.ones((10**7, 1, 3), np.uint8)"
    call = "gridfall._native.clear(boards, True, 3)"
    assert run(INTERRUPT.format(setup=setup, call=call, report="boards[-1]")) == "[[1 1 1]]"


def steps(env, results):
    results.put([env.step(env.action_masks().argmax(axis=1))[1].tolist() for _ in range(5)])


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
@pytest.mark.parametrize("method", ["spawn", "fork"] if hasattr(os, "fork") else ["spawn"])
def test_a_threaded_environment_goes_on_in_a_child_process(method):
    env = gymnasium.make_vec(MATCH3, 64, threads=3)
    env.reset(seed=0)
    context = multiprocessing.get_context(method)
    results = context.Queue()
    child = context.Process(target=steps, args=(env, results), daemon=True)
    child.start()
    theirs = results.get(timeout=120)
    child.join()
    steps(env, results)
    assert results.get(timeout=120) == theirs


def test_async_vector_env_carries_the_single_environment():
    remote = gymnasium.make_vec(STACKER, 2, "async", {"context": "spawn"})
    native = gymnasium.make_vec(STACKER, 2)
    remote.reset(seed=5)
    native.reset(seed=5)
    assert np.array_equal(remote.step([0, 1])[0]["board"], native.step([0, 1])[0]["board"])
    remote.close()


def test_the_package_needs_no_gymnasium():
    hidden = "import sys; sys.modules['gymnasium'] = None"
    assert run(f"{hidden}; import gridfall; print(gridfall.clear([[1, 1, 1]]))") == "[[0 0 0]]"

"""A playtest on a local Dask cluster."""

import os

import pytest
from distributed import Client, LocalCluster

from gridfall.match3 import playtest_many

# Dask warns of its own sockets and threads, the more so when a worker dies.
pytestmark = pytest.mark.filterwarnings("default")


@pytest.fixture(scope="module")
def client():
    settings = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(host="127.0.0.1", **settings) as cluster, Client(cluster) as client:
        yield client


def test_the_figures_equal_those_of_one_process(client, levels):
    arguments = {"skill": 0.3, "games": 90, "seed": 5, "target_win_rate": 0.4}
    rows = playtest_many(levels, executor=client.get_executor(), games_per_task=25, **arguments)
    assert rows == playtest_many(levels, threads=1, **arguments)


def test_so_they_do_when_a_worker_dies_in_the_middle_of_a_task(client, levels, tmp_path):
    tester, grave = os.getpid(), tmp_path / "died"

    def fragile(game):
        if os.getpid() != tester and game.level.name == "Fireworks" and game.moves_played == 9:
            try:
                grave.touch(exist_ok=False)
            except FileExistsError:
                pass
            else:
                os._exit(1)
        return game.choose("greedy")

    rows = playtest_many(
        levels[:3], fragile, games=24, executor=client.get_executor(), games_per_task=5
    )
    assert grave.exists()
    assert rows == playtest_many(levels[:3], fragile, games=24)

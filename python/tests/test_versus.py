import copy
import pickle

import pytest

from gridfall import stacker
from gridfall.stacker import Duel, Game, Placement, Search

QUICK = Search(nodes=500)


@pytest.mark.parametrize("rules", ["guideline", "tetrio"])
def test_a_duel_is_played_to_its_end_and_its_games_keep_step(rules):
    duel, turns = Duel(rules, seed=3), []
    while not duel.is_over:
        turns.append(duel.place(duel.choose([QUICK, "dt20"][duel.to_move])))
    assert (duel.winner, duel.choose("dt20")) == (0, None)
    for side in (0, 1):
        own, game = [turn for turn in turns if turn.side == side], duel.game(side)
        assert duel.attack[side] == sum(turn.outcome.attack for turn in own)
        assert duel.sent[side] == sum(turn.sent for turn in own)
        assert len(stacker.decode_fumen(game.to_fumen())) == len(own) == game.pieces
        assert game.is_over == (side == 1)
        rows = sum(len(turn.holes) for turn in own)
        assert game.board.sum() == 4 * game.pieces + 9 * rows - 10 * game.lines
    assert pickle.loads(pickle.dumps(turns)) == turns


def test_a_duel_takes_other_numbers_and_survives_copies_and_illegal_moves():
    duel = Duel(attack={"clear": [9, 9, 9, 9], "rise_limit": 2})
    while duel.pending == (0, 0):
        duel.place(duel.choose("bcts" if duel.to_move else "dt20"))
    assert duel.pending[duel.to_move] == 9
    with pytest.raises(ValueError, match="rest"):
        duel.place(Placement(duel.game().current, "north", 0, 30))
    duels = [duel, duel.copy(), copy.deepcopy(duel), pickle.loads(pickle.dumps(duel))]
    played = [[each.place(each.choose("random")) for _ in range(4)] for each in duels]
    assert all(turns == played[0] for turns in played)
    assert max(len(turn.holes) for turn in played[0]) == 2


def test_search_plans_a_line_that_can_be_played():
    game = Game(board=["XX________", "X___XXXXXX", "XX_XXXXXXX"], queue="OTSZLJ")
    line = Search().plan(game)
    assert line[0] == game.choose("search")
    assert len(Search().plan(game, pending=9)) < len(line)
    assert max(game.place(placement).attack for placement in line) >= 4
    assert game.choose(Search(ms=1)) in game.placements(hold=True)


def test_sim_reports_the_attack_of_a_search():
    row = stacker.sim(QUICK, games=1, seed=2)
    game = Game(seed=2)
    attack = sum(game.place(game.choose(QUICK)).attack for _ in range(200))
    assert (row["bot"], row["max_pieces"], row["attack"]) == ("search", 200, attack)
    assert row["attack_per_piece"] == attack / 200


def test_a_network_is_read_from_its_file(root):
    path = root / "crates/gridfall/src/stacker/bots/search/tetrio.net"
    search = pickle.loads(pickle.dumps(Search(nodes=500, network=path)))
    assert search.plan(Game("tetrio")) == QUICK.plan(Game("tetrio"))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Duel("research"), "no attack"),
        (lambda: Duel(attack={"quad": 4}), "no such setting"),
        (lambda: Duel(attack={"clear": 4}), "takes 4 numbers"),
        (lambda: Duel(attack={"perfect_clear": -1}), "from 0 to 255"),
        (lambda: Duel().game(2), "side"),
        (lambda: Search(nodes=1, ms=1), "not both"),
        (lambda: Search(nodes=0), "nodes"),
        (lambda: Search(network=__file__), "not a network"),
        (lambda: Game().choose("search", pending=-1), "pending"),
    ],
)
def test_a_bad_argument_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()

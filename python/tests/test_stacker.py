import copy
import pickle
import re

import numpy as np
import pandas as pd
import pytest
from variants import KICKS

from gridfall import stacker
from gridfall.stacker import Game, Page, Placement

SPIN_SLOT = ["XX________", "X___XXXXXX", "XX_XXXXXXX"]
DELLACHERIE = [-1, 1, -1, -1, -4, -1, 0, 0, 0]
SMALL = {"rules": "research", "height": 7, "games": 30}


def play(game, pieces, bot="bcts"):
    while game.pieces < pieces and not game.is_over:
        game.place(game.choose(bot))
    return game


def test_placements_give_the_perft_count():
    def count(game, depth):
        if depth == 0:
            return 1
        children = [(game.copy(), placement) for placement in game.placements()]
        return sum(count(child, depth - 1) for child, move in children if child.place(move))

    assert count(Game(queue="IOL"), 3) == 5266


def test_a_t_spin_double():
    game = Game(board=SPIN_SLOT, queue="T", level=2)
    spin = Placement("T", "south", 1, 0)
    assert game.inputs(spin)[-2:] in (["clockwise", "hard_drop"], ["counterclockwise", "hard_drop"])
    outcome = game.place(spin)
    assert (outcome.lines, outcome.score, outcome.placement.spin) == (2, 2400, "full")
    assert (game.score, game.combo, game.back_to_back, game.field) == (2400, 1, True, SPIN_SLOT[:1])
    assert pickle.loads(pickle.dumps(outcome)) == outcome
    assert sorted(spin.cells) == [(1, 1), (2, 0), (2, 1), (3, 1)]


def test_a_spin_can_be_named_or_declined():
    game, slot = Game(queue="T", board="_XXXXXXXXX"), Placement("T", "east", 0, 0)
    assert game.spins(slot) == ["none", "mini"]
    scores = [game.copy().place(slot, spin=spin).score for spin in [None, "none", "mini"]]
    assert scores == [200, 100, 200]
    assert game.inputs(slot, spin="none") == ["left"] * 3 + ["clockwise", "left", "hard_drop"]
    with pytest.raises(ValueError, match="no path gives"):
        game.place(slot, spin="full")


def test_rules_kicks_and_spins_can_be_chosen():
    def spin(*rules, **changes):
        game = Game(*rules, board=["XXXX__XXXX", "XXX__XXXXX"], queue="S", **changes)
        return pickle.loads(pickle.dumps(game)).place(Placement("S", "north", 3, 0)).placement.spin

    spins = [spin(), spin("tetrio"), spin("tetrio", spins="t"), spin(spins="all")]
    assert spins == ["none", "mini", "none", "full"]
    for kicks in ["jstris", KICKS]:
        inputs = Game(queue="T", kicks=kicks).inputs(Placement("T", "south", 3, 0))
        assert inputs == ["half_turn", "hard_drop"]
    row = stacker.sim("dt20", rules="tetrio", spins="all", games=1, max_pieces=500)
    game = play(Game("tetrio", spins="all"), 500, "dt20")
    assert (row["rules"], row["spins"], row["mean_score"]) == ("tetrio", "all", game.score)


def test_a_position_can_be_set_whole():
    queue = "IOTLJSZZSJLTOI" * 7
    game = Game(queue=queue, bag="ZS", held="T", combo=2, back_to_back=5)
    assert (game.held, game.combo, game.back_to_back_count, game.bag) == ("T", 2, 5, None)
    dealt = game.current
    while len(dealt) < len(queue) + 2:
        if len(dealt) == len(queue) - 5:
            assert game.bag == "SZ"
        game = pickle.loads(pickle.dumps(play(game, game.pieces + 1)))
        dealt += game.current
    assert dealt in (queue + "SZ", queue + "ZS")
    assert len(stacker.decode_fumen(game.to_fumen())) == game.pieces


def test_a_short_queue_leaves_the_later_pieces_as_the_seed_deals_them():
    assert Game(queue="TT", seed=4).previews[1:] == Game(seed=4).previews[1:]


def test_a_quiz_sets_the_pieces_unless_a_queue_does():
    quiz = stacker.encode_fumen([Page(SPIN_SLOT, comment="#Q=[S](T)IO")])
    game = Game(board=quiz)
    assert (game.held, game.current, game.previews[:2]) == ("S", "T", "IO")
    assert (Game(board=quiz, queue="L").current, Game(board=quiz, queue="L").held) == ("L", None)


def test_texts_are_read_as_people_leave_them(tmp_path):
    pages = stacker.decode_fumen("[a T](https://example.org/?v115@vhAVQJ)\nv110@neI3qbVRA # old")
    assert [page.field for page in pages] == [[], ["XXXXXXXXX_"]]
    assert Game(board=["3", *SPIN_SLOT]).field == SPIN_SLOT
    named = pd.Series(DELLACHERIE, index=stacker.FEATURES)
    expected = stacker.sim(named, **SMALL)
    for table in [named, named.reset_index(), named.to_frame().T, named.astype(float)]:
        for options in [{}, {"sep": ";", "decimal": ","}, {"sep": "\t"}]:
            table.to_csv(tmp_path / "weights.csv", **options)
            assert stacker.sim(tmp_path / "weights.csv", **SMALL) == expected


def test_a_board_is_the_same_in_every_form():
    game = Game(board=SPIN_SLOT)
    assert game.board.shape == (40, 10)
    assert game.board[-1].tolist() == [1, 1, 0, 1, 1, 1, 1, 1, 1, 1]
    link = "https://example.com/?" + game.to_fumen()
    for board in [game.board, game.board.tolist(), "\r\n".join(SPIN_SLOT), link]:
        assert Game(board=board).field == SPIN_SLOT


def test_hold():
    game = Game(queue="TIO")
    held = game.placements(hold=True)
    assert (len(held), game.features(hold=True).shape) == (17, (17, len(stacker.FEATURES)))
    assert game.inputs(held[0])[0] == "hold"
    game.copy().place(held[0])
    game.hold()
    assert (game.current, game.held, game.previews[0]) == ("I", "T", "O")
    assert game.placements() == held
    assert game.placements(hold=True) == []


def test_an_illegal_move_changes_nothing():
    game = Game(queue="TI")
    before = pickle.dumps(game)
    with pytest.raises(ValueError, match="not in play"):
        game.place(Placement("O", "north", 0, 0))
    with pytest.raises(ValueError, match="can't come to rest"):
        game.place(Placement("I", "north", 0, 5))
    with pytest.raises(ValueError, match="garbage"):
        game.add_garbage(256, 0)
    assert pickle.dumps(game) == before


def test_a_game_ends():
    game = play(Game("research", height=5), 1000, "random")
    assert (game.ending, game.placements(), game.choose("bcts")) == ("overflow", [], None)
    assert game.features().shape == (0, 9)


def test_features_rank_placements_as_the_bot_does():
    game = Game("research")
    for _ in range(200):
        best = game.placements()[np.argmax(game.features() @ DELLACHERIE)]
        assert best == game.choose("dellacherie")
        game.place(best)


@pytest.mark.parametrize(
    "clone", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_goes_on_by_itself(clone):
    game = play(Game(seed=5), 100)
    other = play(clone(game), 200, "random")
    assert game.pieces == 100
    assert play(game, 200, "random").to_fumen() == other.to_fumen()
    assert str(game) == str(other)


def test_a_games_fumen_has_a_page_for_each_piece():
    game, expected = Game(board=SPIN_SLOT), []
    for piece in range(150):
        if piece % 20 == 0:
            game.add_garbage(1, piece % 7)
            game.hold()
        placement = game.choose("bcts")
        expected.append((game.field, sorted(placement.cells)))
        game.place(placement)
    pages = stacker.decode_fumen(game.to_fumen())
    assert [(page.field, sorted(page.piece.cells)) for page in pages] == expected
    assert stacker.encode_fumen(pages) == game.to_fumen()


def test_pages_survive_a_fumen_and_a_pickle():
    pages = [Page(SPIN_SLOT, Placement("T", "south", 1, 0), "開幕"), Page([])]
    assert stacker.decode_fumen(stacker.encode_fumen(pages)) == pages
    assert pickle.loads(pickle.dumps(pages)) == pages
    assert (pages[0].field, pages[0].comment) == (SPIN_SLOT, "開幕")


@pytest.mark.parametrize("bot", ["random", "dt10"])
def test_sim_plays_the_numbered_games(bot):
    games = [play(Game("research", height=7, seed=9, number=5 + n), 50, bot) for n in range(30)]
    row = stacker.sim(bot, **SMALL, seed=9, first_game=5, max_pieces=50)
    assert row["lines_mean"] == pytest.approx(np.mean([game.lines for game in games]))
    assert row["pieces"] == sum(game.pieces for game in games)
    assert row["capped"] == sum(not game.is_over for game in games)


def test_weights_in_every_form_and_on_any_threads_give_one_result(tmp_path):
    named = dict(zip(stacker.FEATURES, DELLACHERIE, strict=True))
    path = tmp_path / "weights.txt"
    path.write_text("\n".join(f"{name} = {value}" for name, value in named.items()), "utf-16")
    bots = ["dellacherie", DELLACHERIE[:6], np.float32(DELLACHERIE), named, pd.Series(named), path]
    table = pd.DataFrame([stacker.sim(bot, **SMALL, threads=n) for n, bot in enumerate(bots)])
    assert len(table.drop(columns="bot").drop_duplicates()) == 1
    assert table["lines_mean"].dtype == float
    assert table["lines_mean"][0] > 10


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Game("classic"), 'one of "guideline", "research", "tetrio", not "classic"'),
        (lambda: Game(height=10), "height goes with"),
        (lambda: Game("research", height=-1), "height from 4 to 40"),
        (lambda: Game(seed=-1), "seed must be from 0"),
        (lambda: Game(number=2**200), "number must be from 0"),
        (lambda: Game(level=257), "level must be from 1 to 30"),
        (lambda: Game(queue="TQ"), "queue: 'Q'"),
        (lambda: Game(bag="TT"), "bag: a bag holds each piece at most once"),
        (lambda: Game(held="Q"), "held: 'Q'"),
        (lambda: Game(combo=-1), "combo must be from 0"),
        (lambda: Game("research", held="T"), "research rules have no hold"),
        (lambda: Game("research", kicks="srs"), "kicks: research rules drop pieces straight"),
        (lambda: Game(kicks="ars"), 'kicks must be one of "srs", "srs+", "jstris"'),
        (lambda: Game(spins="none"), 'spins must be one of "t", "all-mini"'),
        (lambda: Game(board="XX"), "board: line 1, column 1: this row has 2 cells"),
        (lambda: Game(board=np.zeros((4, 9), int)), "board must have 10 columns, not 9"),
        (lambda: Game(board="v115@!"), "board: line 1, column 6"),
        (lambda: Game("research", height=4, board=SPIN_SLOT * 2), "board: the stack is higher"),
        (lambda: Placement("I", "north", 7, 0), "x and y"),
        (lambda: Placement("I", "up", 0, 0), "orientation must be one of"),
        (lambda: Page(SPIN_SLOT * 8), "23"),
        (lambda: stacker.decode_fumen("nothing"), "fumen: line 1"),
        (lambda: stacker.encode_fumen([]), "page"),
        (lambda: stacker.sim("nobody"), 'bot must be one of "random", "dellacherie"'),
        (lambda: stacker.sim({"hole": 1}), '"holes"'),
        (lambda: stacker.sim([0] * 10), "bot: there are only 9"),
        (lambda: stacker.sim([float("nan")]), "bot: a weight must be a finite"),
        (lambda: stacker.sim([10**400]), "bot: a weight must be a finite"),
        (lambda: stacker.sim(games=0), "games must be from 1"),
        (lambda: stacker.sim(first_game=2**64 - 2, games=2), "games must be from 1 to 1"),
        (lambda: stacker.sim(threads=-1), "threads must be from 0"),
    ],
)
def test_a_wrong_value_is_named(call, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        call()

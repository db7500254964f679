"""Levels in JSON, their schema, and games with the mechanics that levels define."""

import copy
import json
import pickle
import re

import jsonschema
import pytest

from gridfall.match3 import Game, Level, Replay

COLORS = ["red", "green", "blue", "yellow", "purple", "orange", "cyan", "pink"]
SPECIALS = ["stripes", "bombs", "color_bombs", "flyers"]

# Every key of the format, with room for each value to change without a clash.
EVERY_KEY = {
    "$schema": "level.schema.json",
    "version": 1,
    "name": "Every key",
    "colors": 8,
    "weights": [1, 1, 1, 1, 1, 1, 1, 2],
    "moves": 9,
    "stars": [100],
    "target_win_rate": 0.5,
    "layout": ["svvvO", "t.*..", ".>>..", "hwj1l", "Ia.eE"],
    "kinds": {
        "hive": {"place": "cell", "hit_by": ["beside"], "color": "red", "makes": "nut", "every": 2},
        "nut": {"place": "loose", "leaves": True, "most": 2, "stops_stripes": True},
        "snow": {"place": "over", "hides": True, "spreads": False},
        "jam": {"place": "under", "paints": True},
    },
    "legend": {
        "s": {"entry": True, "spawns": {"nut": 0, "countdown": 0, "bomb": 0, "flyer": 0}},
        "S": {"spawns": {"row_stripe": 0, "column_stripe": 0, "color_bomb": 0}},
        "t": {"countdown": 9, "color": "red"},
        "x": {"special": "bomb", "jelly": 1, "lock": 1, "gap": False},
        "y": {"crate": 1},
        ">": {"belt": "right"},
        "w": {"walls": ["below"], "snow": 1},
        "h": {"hive": 7},
        "a": {"jam": 1},
        "e": {"empty": True},
        "E": {"exit": True},
        "I": {"portal_in": "a"},
        "O": {"portal_out": "a"},
    },
    "goals": dict.fromkeys([*COLORS, "jelly", "crates", "locks", "nut", *SPECIALS, "score"], 1),
    "rules": {
        **dict.fromkeys(["specials", "shuffle", "redeal", "slide", "squares", "tap"], True),
        "stripes": "along",
        "bombs_fire_twice": True,
        "countdown": 5,
        "tile_score": 10,
        "wave_multiplier": True,
        "move_bonus": 10,
    },
    "meta": {"author": ["anyone"]},
}

LIMITS = [1, 3, 7, 8, 99, 256, 10**5, 10**6, 2**32 - 1]
WORDS = ["all", "along", "above", "down", "beside", "loose", "pink", "flyer", "nut", "nonsense"]
VALUES = [None, True, False, -1, 0, 0.5, 1.5, "", [], ["run"], ["left"], {}, *WORDS]
VALUES += [limit + step for limit in LIMITS for step in (0, 1)]

# What the reader refuses for its relation to the rest of the level, which a schema can't see.
RELATIONS = (
    "can never be met|not in play|needs a kind|`every` goes with|no kind is named|never breaks|"
    "`portal_in`|a list of|stands for nothing|layout|unknown key|belt|no entry|no way out|"
    "holds no|same `place`|with `tap`|`shuffle` is false|too small|can't fall in|from 0 to 1$|"
    "no room|takes the place|is met before it appears"
)


def places(value, path=()):
    """The path of every value in a level."""
    if isinstance(value, dict | list) and path != ("meta",):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


def changed(path, value):
    level = parent = copy.deepcopy(EVERY_KEY)
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    return level


def refusal(level):
    try:
        Level(json.dumps(level))
    except ValueError as error:
        return str(error)
    return None


@pytest.fixture(scope="module")
def validator():
    jsonschema.Draft7Validator.check_schema(Level.schema())
    return jsonschema.Draft7Validator(Level.schema())


def test_the_schema_takes_every_example(validator, root):
    paths = [*root.glob("examples/levels/*"), *root.glob("examples/elements/*")]
    assert len(paths) == 20
    for path in paths:
        validator.validate(json.loads(Level.read(path).to_json()))


def test_the_schema_and_the_reader_agree_on_every_value_of_every_key(validator):
    assert refusal(EVERY_KEY) is None
    for path in places(EVERY_KEY):
        for value in VALUES:
            level = changed(path, value)
            refused = refusal(level)
            # Checking only the part that changed keeps this quick.
            part = {key: level[key] for key in ("colors", "moves", "layout", path[0])}
            if isinstance(part[path[0]], dict) and len(path) > 1:
                part[path[0]] = {path[1]: part[path[0]][path[1]]}
            if not validator.is_valid(part):
                assert refused, (path, value)
            elif refused:
                assert re.search(RELATIONS, refused), (path, value, refused)


def test_a_level_gives_its_keys_in_either_notation():
    level = Level(json.dumps(EVERY_KEY))
    for same in level, Level(level.to_toml()), pickle.loads(pickle.dumps(level)):
        assert same.kinds == ["jelly", "crate", "lock", "hive", "jam", "nut", "snow"]
        assert (same.stars, same.target_win_rate, same.meta) == ([100], 0.5, EVERY_KEY["meta"])
        assert (same.goals, same.weights) == (EVERY_KEY["goals"], EVERY_KEY["weights"])
        assert json.loads(same.to_json()) == EVERY_KEY


def test_an_edited_level_keeps_its_comments():
    level = Level("colors = 4\nmoves = 9 # tight\nlayout = ['....', '....']\ngoals.red = 5")
    edited = level.edited(moves=12, goals={"red": 7}, stars=[1, 2])
    assert (edited.moves, edited.goals, edited.stars) == (12, {"red": 7}, [1, 2])
    assert "12 # tight" in edited.text
    with pytest.raises(ValueError, match="no goal `blue`"):
        level.edited(goals={"blue": 1})


TAPS = Level("""
colors = 6
moves = 9
layout = ['.....', '.*x..', '.....', '.....']
kinds.log.place = 'cell'
legend.x.log = 2
goals.log = 'all'
rules.tap = true
stars = [1, 1000000]
""")


def test_a_tap_is_a_move_and_gives_its_events():
    game = Game(TAPS)
    assert game.events() == []
    assert ((1, 1), (1, 1)) in game.legal_swaps()
    assert game.cells()[1][2]["filling"] == {"kind": "log", "layers": 2}
    with pytest.raises(ValueError, match=r"tap \(0, 0\)"):
        game.tap((0, 0))
    outcome = game.tap((1, 1))
    events = game.events()
    assert events[:2] == [{"event": "tapped", "cell": (1, 1)}, {"event": "wave", "number": 1}]
    assert {"event": "worn", "cell": (1, 2), "kind": "log"} in events
    assert sum(event["event"] == "cleared" for event in events) == outcome.cleared
    assert (game.moves_played, game.events()) == (1, events)


def test_boosters_are_kept_in_replays_and_pickles(tmp_path):
    game = Game(TAPS, seed=2**64 - 1, number=3)
    boosters = [("special", "bomb"), ("moves", 5), ("shuffle", None), ("hammer", (1, 2))]
    for booster in boosters:
        game.boost(*booster)
    assert (game.moves_left, game.progress) == (14, {"log": 1})
    game = pickle.loads(pickle.dumps(game))
    assert game.events()[0] == {"event": "boosted", "booster": {"hammer": (1, 2)}}
    game.tap(next(a for a, b in game.legal_swaps() if a == b))
    path = tmp_path / "game.json"
    path.write_text(game.replay().to_json())
    replay = Replay.read(path)
    assert replay == game.replay() == pickle.loads(pickle.dumps(replay))
    assert replay.actions[:4] == boosters
    assert (replay.seed, replay.number, replay.score) == (2**64 - 1, 3, game.score)
    assert replay.game().cells() == game.cells()
    assert replay.game(2).moves_left == 14
    assert len(replay.scenes()) == 6


@pytest.mark.parametrize(
    ("booster", "words"),
    [
        (("moves", 0), "from 1 to"),
        (("hammer", (9, 9)), "break nothing"),
        (("special", "rocket"), "must be one of"),
        (("shuffle", 1), "nothing"),
        (("saw",), "must be one of"),
    ],
)
def test_a_bad_booster_changes_nothing(booster, words):
    game = Game(TAPS)
    with pytest.raises(ValueError, match=words):
        game.boost(*booster)
    assert game.replay() == Game(TAPS).replay()


def test_a_won_game_has_stars():
    game = Game(TAPS)
    game.boost("hammer", (1, 2))
    game.tap((1, 1))
    assert (game.status, game.stars) == ("won", 1)


def test_an_imagined_game_has_events_but_no_replay():
    game = Game().imagine(1)
    swap = game.choose("greedy")
    game.play(swap)
    assert game.events()[0] == {"event": "swapped", "from": swap[0], "to": swap[1]}
    with pytest.raises(ValueError, match="no record of a deal"):
        game.replay()

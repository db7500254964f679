"""Perfect clears, covers and setups."""

import pytest

from gridfall import stacker

OPENER = ["XXX_____XX", "XXX____XXX", "XXX___XXXX", "XXX____XXX"]
FUMENS = ["v115@vhFRQJUGJKJJvMJTNJGBJ", "v115@vhFRQJPGJKJJGMJTNJ0BJ"]


def test_the_opener_has_its_published_counts():
    found = stacker.perfect_clear(OPENER, "I,*p4", solutions=True, minimal=True, html=True)
    assert (found["success"], found["total"], len(found["failing"])) == (711, 840, 129)
    assert (len(found["solutions"]), len(found["minimal"])) == (63, 24)
    assert found["html"].count("<figure>") == 63 + 24
    assert stacker.cover([one["fumen"] for one in found["minimal"]], "I,*p4")["any"] == 711


@pytest.mark.parametrize(
    ("arguments", "success"),
    [({"drop": "hard"}, 365), ({"rules": "tetrio"}, 717), ({"kicks": "srs+", "threads": 3}, 717)],
)
def test_the_rules_change_the_chance(arguments, success):
    assert stacker.perfect_clear(OPENER, "I,*p4", **arguments)["success"] == success


def test_patterns_come_from_a_file(tmp_path):
    path = tmp_path / "queues.txt"
    path.write_text("T,*p5\n[^T],*p5\n", encoding="utf-16")
    found = stacker.perfect_clear("", path, lines=2, saves=True, failing=3)
    assert (found["success"], found["total"], len(found["failing"])) == (360, 17640, 3)
    assert set(found["saves"]) == set("IOTLJSZ")


def test_one_queue_gets_moves():
    found = stacker.perfect_clear("", "TILJSZOTILJ")
    assert len(found["moves"]) == len(stacker.decode_fumen(found["solution"]["fumen"])) == 10
    assert "_" not in "".join(found["solution"]["field"])


def test_covers_and_setups():
    found = stacker.cover(FUMENS, "*p7")
    assert [one["success"] for one in found["fumens"]] == [1680, 2240]
    assert (found["any"], found["all"]) == (3108, 812)
    assert len(stacker.cover(FUMENS[0], "*p7", mirror=True)["fumens"]) == 2
    found = stacker.setups("v115@2gWpCeWpDe0hQpxhAe4hAe2hJeAgH", "*!", fill="I", margin="O")
    assert (len(found["solutions"]), found["completions"]) == (139, 214)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: stacker.perfect_clear(OPENER, "I,*p9"), "queue: line 1, column 4"),
        (lambda: stacker.perfect_clear(OPENER, "*p7", lines=5), "26 empty cells"),
        (lambda: stacker.perfect_clear(OPENER, "*p7", lines=-1), "from 1 to 12"),
        (lambda: stacker.perfect_clear(OPENER, "*p7", drop="fast"), "drop must be one of"),
        (lambda: stacker.perfect_clear(OPENER, "*p7", minimal=True, time_limit=-1), "time_limit"),
        (lambda: stacker.cover([], "*p7"), "at least one"),
        (lambda: stacker.cover(["v115@vhAAgH"], "*p7"), r"fumens\[0\]"),
        (lambda: stacker.setups(OPENER, "*p7", fill="red"), "fill: a color"),
    ],
)
def test_a_bad_argument_is_named(call, words):
    with pytest.raises(ValueError, match=words):
        call()

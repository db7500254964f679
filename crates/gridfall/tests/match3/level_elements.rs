//! The keys for kinds, spawns, portals, walls, belts and countdowns, and the levels that misuse them.

use gridfall::match3::{Color, Game, Goal, Level, Place, Side, Special, Square};
use gridfall::{Cell, Grid};

use crate::level;
use crate::level_text::{assert_refused, played};

const HEAD: &str = "colors = 5\nmoves = 9\n";

/// A level with an `x` in its middle, and then `rest`.
fn around_x(rest: &str) -> String {
    format!("{HEAD}layout = ['.....', '.....', '..x..', '.....']\n{rest}")
}

fn dealt(text: &str) -> Grid<Square> {
    Game::new(&level(text), 3, 0).position().board()
}

/// The cells of `board` that pass `test`, as rows and columns.
fn cells(board: &Grid<Square>, test: fn(Square) -> bool) -> Vec<(usize, usize)> {
    let passing = board.iter().filter(|&(_, &square)| test(square));
    passing
        .map(|(cell, _)| (cell.row(), cell.column()))
        .collect()
}

#[test]
fn a_kind_has_the_properties_that_it_is_given_and_else_the_usual_ones() {
    let level = level(&around_x(
        "legend.x = {}
        [kinds]
        snow = { place = 'over', hides = true }
        hive = { place = 'cell', hit_by = 'blast', makes = 'snow', every = 3, stops_stripes = true }
        nut = { place = 'loose', hit_by = [], leaves = true, most = 2 }
        jam = { place = 'under', paints = true }
        moss = { place = 'under', spreads = true, colour = 'Blue' }",
    ));
    let names: Vec<_> = level.kinds().iter().map(|kind| kind.name()).collect();
    assert_eq!(
        names,
        [
            "jelly", "crate", "lock", "hive", "jam", "moss", "nut", "snow"
        ]
    );
    let [.., hive, jam, moss, nut, snow] = level.kinds() else {
        unreachable!()
    };
    let hits = [hive, jam, moss, nut, snow].map(|kind| kind.hit_by());
    assert_eq!(
        hits.map(|hit| [hit.run, hit.beside, hit.blast].map(u8::from)),
        [[0, 0, 1], [0, 0, 0], [1, 0, 1], [0, 0, 0], [0, 1, 1]]
    );
    assert_eq!(
        (hive.makes(), nut.most()),
        (Some((snow.kind(), 3)), Some(2))
    );
    assert_eq!(moss.color(), Some(Color::Blue));
    assert!(hive.stops_stripes() && jam.paints() && moss.spreads() && nut.leaves() && snow.hides());
}

#[test]
fn the_legend_stacks_kinds_and_marks_cells() {
    let board = dealt(&format!(
        "{HEAD}layout = ['.....', 'xtwe+', '.>>..', '.....']
        kinds = {{ ice.place = 'over', log.place = 'cell', mud.place = 'under' }}
        [legend]
        x = {{ ice = 2, log = 3, mud = 4 }}
        t = {{ countdown = 12, color = 'red' }}
        w = {{ walls = ['above', 'right'] }}
        e = {{ empty = true, jelly = 1 }}
        '>' = {{ belt = 'right' }}"
    ));
    let at = |row, column| *board.get(Cell::new(row, column)).unwrap();
    let layers = [Place::Over, Place::Cell, Place::Under]
        .map(|place| at(1, 0).blocker(place).unwrap().layers());
    assert_eq!(layers, [2, 3, 4]);
    assert_eq!(at(1, 1).tile().unwrap().countdown(), Some(12));
    assert_eq!(
        Side::ALL.map(|side| at(1, 2).has_wall(side)),
        [true, false, false, true]
    );
    assert_eq!(at(1, 3).tile(), None);
    assert_eq!(at(1, 4).tile().unwrap().special(), Some(Special::Flyer));
    assert_eq!(
        cells(&board, |square| square.belt() == Some(Side::Right)),
        [(2, 1), (2, 2)]
    );
}

#[test]
fn portals_pair_in_reading_order_and_replace_the_usual_entries_and_exits() {
    let board = dealt(&format!(
        "{HEAD}layout = ['..OO', 'n...', '....', 'II.#']
        kinds.nut = {{ place = 'loose', leaves = true }}
        legend = {{ I.portal_in = 7, O.portal_out = '7', n.nut = 1 }}"
    ));
    let target = |column| board.get(Cell::new(3, column)).unwrap().portal_to();
    assert_eq!(
        [0, 1].map(target),
        [2, 3].map(|column| Some(Cell::new(0, column)))
    );
    assert_eq!(cells(&board, Square::is_entry), [(0, 0), (0, 1)]);
    assert_eq!(cells(&board, Square::is_exit), [(2, 3), (3, 2)]);
}

#[test]
fn the_order_of_keys_changes_no_game() {
    let text = |[a, b]: [&str; 2]| {
        format!(
            "{HEAD}layout = ['xxxxx', '.....', '.....', '.....']
            kinds = {{ {a}.place = 'loose', {b}.place = 'loose' }}
            legend.x.spawns = {{ {a} = 0.2, bomb = 0.1, {b} = 0.2 }}"
        )
    };
    let [first, second] = [["ant", "bee"], ["bee", "ant"]].map(|names| level(&text(names)));
    assert_eq!(played(&first), played(&second));
}

#[test]
fn goals_resolve_all_and_count_what_is_renewed() {
    let level = level(&format!(
        "{HEAD}layout = ['s....', '.....', '.jmh.', 'p...#']
        [kinds]
        moss = {{ place = 'cell', spreads = true }}
        hive = {{ place = 'cell', hit_by = [], makes = 'crate' }}
        nut = {{ place = 'loose', leaves = true }}
        jam = {{ place = 'under', paints = true }}
        [legend]
        m.moss = 2
        h.hive = 1
        p.jam = 1
        s.spawns.nut = 0.5
        [goals]
        moss = 'all'
        crates = 30
        nut = 9
        jam = 'all'
        bombs = 2"
    ));
    let goal = |&goal: &Goal| (level.goal_name(goal), goal.target());
    let goals: Vec<_> = level.goals().iter().map(goal).collect();
    assert_eq!(
        goals,
        [
            ("crates", 30),
            ("jam", 18),
            ("moss", 2),
            ("nut", 9),
            ("bombs", 2)
        ]
    );
    assert!(matches!(level.goals()[2], Goal::Eliminate { .. }));
}

#[test]
fn bad_kinds_are_refused_at_their_place() {
    let many: String = (10..27)
        .map(|n| format!("kinds.k{n}.place = 'cell'\n"))
        .collect();
    for (rest, fault, words) in [
        ("kinds.Red.place = 'cell'", "Red", "which is a color"),
        ("kinds.crates.place = 'cell'", "crates", "a built-in kind"),
        ("kinds.exit.place = 'cell'", "exit", "a key of the legend"),
        ("kinds.score.place = 'cell'", "score", "which is a goal"),
        ("kinds.bomb.place = 'loose'", "bomb", "which is a special"),
        ("kinds.'a b'.place = 'cell'", "'a b'", "letters, digits"),
        (&many, "k26", "at most 16 kinds"),
        ("kinds.ice = {}", "ice", "has no `place`"),
        ("kinds.ice.place = 'on'", "'on'", "\"under\", \"cell\""),
        (
            "kinds.ice.spread = true",
            "spread",
            "did you mean `spreads`?",
        ),
        (
            "kinds.ice = { place = 'cell', hides = true }",
            "hides",
            "is \"over\"",
        ),
        (
            "kinds.ice = { place = 'over', leaves = true }",
            "leaves",
            "is \"loose\"",
        ),
        (
            "kinds.ice = { place = 'over', paints = true }",
            "paints",
            "is \"under\"",
        ),
        (
            "kinds.ice = { place = 'under', paints = true, hit_by = 'run' }",
            "'run'",
            "never breaks",
        ),
        (
            "kinds.ice = { place = 'cell', hit_by = ['run', 'bomb'] }",
            "'bomb'",
            "one of \"run\"",
        ),
        (
            "kinds.ice = { place = 'cell', color = 'pink' }",
            "'pink'",
            "not in play",
        ),
        (
            "kinds.ice = { place = 'cell', makes = 'crates' }",
            "'crates'",
            "did you mean `crate`?",
        ),
        (
            "kinds.ice = { place = 'cell', every = 2 }",
            "every",
            "goes with `makes`",
        ),
        (
            "kinds.ice = { place = 'loose', most = 0 }",
            "0",
            "from 1 to 256",
        ),
    ] {
        assert_refused(&around_x(rest), fault, words);
    }
}

#[test]
fn bad_cells_are_refused_at_their_place() {
    const KINDS: &str = "kinds = { log.place = 'cell', nut.place = 'loose', ice.place = 'over' }";
    for (cell, fault, words) in [
        ("{ logs = 1 }", "logs", "did you mean `log`?"),
        ("{ log = 8 }", "8", "from 0 to 7"),
        ("{ crate = 1, log = 1 }", "log", "the same `place`"),
        ("{ nut = 1, log = 1 }", "{", "no room for nut"),
        (
            "{ nut = 1, color = 'red' }",
            "{",
            "takes the place of a tile",
        ),
        (
            "{ empty = true, ice = 1 }",
            "{",
            "an empty cell holds nothing",
        ),
        ("{ gap = true, belt = 'left' }", "{", "a gap holds nothing"),
        (
            "{ special = 'bomb', countdown = 3 }",
            "{",
            "has no countdown",
        ),
        ("{ countdown = 100 }", "100", "from 1 to 99"),
        (
            "{ special = 'bomb', color = 'red' }\nrules.tap = true",
            "{",
            "with `tap`",
        ),
        ("{ walls = ['north'] }", "'north'", "one of \"above\""),
        ("{ spawns = { log = 0.1 } }", "log", "can't fall in"),
        ("{ spawns = { nuts = 0.1 } }", "nuts", "did you mean `nut`?"),
        ("{ spawns = { nut = 20 } }", "20", "write 20% as 0.2"),
        (
            "{ spawns = { nut = 0.6, bomb = 0.6 } }",
            "{ nut",
            "more than 1",
        ),
        ("{ spawns = { nut = 0.1 } }", "x..", "is no entry"),
        (
            "{ portal_in = 'a' }",
            "x..",
            "1 cell with `portal_in`, and 0",
        ),
        (
            "{ portal_in = 'a', portal_out = 'a' }",
            "x..",
            "part of a loop",
        ),
        ("{ belt = 'right' }", "x..", "one cell long"),
        (
            "{}\nrules = { shuffle = false, redeal = true }",
            "redeal",
            "`shuffle` is false",
        ),
    ] {
        assert_refused(
            &around_x(&format!("{KINDS}\nlegend.x = {cell}")),
            fault,
            words,
        );
    }
}

#[test]
fn boards_that_do_not_fit_together_are_refused_at_the_cell() {
    const LEGEND: &str = "kinds.nut = { place = 'loose', leaves = true, hit_by = [] }
        legend = { I.portal_in = 1, O.portal_out = 1, N.nut = 1, E.exit = true, R.belt = 'right', L.belt = 'left', D.belt = 'down' }
        rules.squares = true\n";
    let portals = format!(
        "{:?}",
        [["I".repeat(16); 1].concat().as_str(); 5].join("\n")
            + "\n"
            + &["O".repeat(16).as_str(); 5].join("\n")
    );
    for (layout, fault, words) in [
        ("['.O..', '....', '.I..']", "I..']", "part of a loop"),
        ("['....', '.RL.', '....']", "RL.", "point at each other"),
        ("['..D.', '.RRR', '....']", "RR'", "two cells feed this one"),
        ("['....#N', '....#.', 'E...#.']", "N'", "nut has no way out"),
        (
            "['rr..', 'rr..', '....']",
            "rr..', 'rr",
            "a run or a square",
        ),
        (&portals, "IIIIIIIIIIIIIIII\\nO", "at most 64 portals"),
    ] {
        assert_refused(&format!("{HEAD}{LEGEND}layout = {layout}"), fault, words);
    }
}

#[test]
fn goals_that_nothing_supplies_are_refused() {
    for (kind, rest, fault, words) in [
        (
            "place = 'loose', leaves = true",
            "legend.x = {}\ngoals.it = 1",
            "it =",
            "the layout has no it",
        ),
        (
            "place = 'loose', leaves = true",
            "legend.x.it = 1\ngoals.it = 2",
            "2",
            "only 1 layer of it",
        ),
        (
            "place = 'cell', makes = 'crate'",
            "legend.x = {}\ngoals.crates = 1",
            "crates",
            "has no crates",
        ),
        (
            "place = 'cell', makes = 'crate'",
            "legend.x.it = 1\ngoals.crates = 'all'",
            "'all'",
            "give a number",
        ),
        (
            "place = 'cell', hit_by = []",
            "legend.x.it = 1\ngoals.it = 1",
            "it =",
            "nothing breaks it",
        ),
        (
            "place = 'cell', hit_by = 'run'",
            "legend.x.it = 1\ngoals.it = 1",
            "it =",
            "no run goes through",
        ),
        (
            "place = 'cell', hit_by = 'blast'",
            "rules.specials = false\nlegend.x.it = 1\ngoals.it = 1",
            "it =",
            "only blasts",
        ),
        (
            "place = 'under', paints = true",
            "legend.x.it = 1\ngoals.it = 21",
            "21",
            "only 20 cells",
        ),
        (
            "place = 'cell'",
            "legend.x = {}\ngoals.flyers = 1",
            "flyers",
            "`squares = true` under [rules]",
        ),
        (
            "place = 'cell'",
            "legend.x = {}\nrules.specials = false\ngoals.bombs = 1",
            "bombs",
            "`specials` is false",
        ),
    ] {
        assert_refused(
            &around_x(&format!("kinds.it = {{ {kind} }}\n{rest}")),
            fault,
            words,
        );
    }
    let misplaced = around_x("squares = true").parse::<Level>().unwrap_err();
    assert!(misplaced.to_string().contains("belongs under [rules]"));
}

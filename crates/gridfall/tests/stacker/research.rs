use gridfall::stacker::Orientation::{East, North};
use gridfall::stacker::{
    Board, Bot, BuiltinBot, Ending, Game, MoveError, Piece, Placement, Rules, SetupError, Sim,
};
use gridfall::{Grid, Random, Runner, Size, drop};

use crate::{game, place};

fn rules(height: usize) -> Rules {
    Rules::research(height).unwrap()
}

#[test]
fn heights_run_from_4_to_40() {
    assert_eq!(
        [3, 41, 260].map(Rules::research),
        [Err(SetupError::Height); 3]
    );
    let counts = Piece::ALL.map(|piece| rules(4).placements(&Board::EMPTY, piece).len());
    assert_eq!(counts, [17, 9, 34, 34, 34, 17, 17]);
}

#[test]
fn a_piece_that_sticks_out_ends_the_game_before_lines_clear() {
    let start = game(rules(4), "XXXXXXXXX_\nXXXXXXXXX_\n_XXXXXXXXX", "I");
    let mut game = start;
    let outcome = place(&mut game, East, 9, 1);
    assert_eq!((outcome.ending, outcome.lines), (Some(Ending::Overflow), 0));
    assert_eq!(
        (game.board(), game.lines(), game.pieces()),
        (start.board(), 0, 0)
    );
}

#[test]
fn there_is_no_tuck_hold_or_preview() {
    let mut game = game(rules(10), "XX________\n__________\n__________", "O");
    let tuck = Placement::new(Piece::O, North, 0, 0).unwrap();
    assert_eq!(game.place(tuck), Err(MoveError::Unreachable));
    assert_eq!(
        (game.hold(), game.previews()),
        (Err(MoveError::NoHold), &[][..])
    );
}

/// The reference means are of 1,000 games of mdptetris, with their standard errors.
#[test]
fn the_published_controllers_reach_their_means_on_10x10() {
    for (name, mean, se) in [
        ("dellacherie", 2284.0, 69.0),
        ("bcts", 3636.0, 115.0),
        ("dt10", 5260.0, 179.0),
    ] {
        let bot = BuiltinBot::named(name).unwrap();
        let tally = Sim::new(rules(10), 1).run(&bot, 0..80, &Runner::new(2));
        let lines = tally.unwrap().summary().lines;
        assert!(
            (lines.mean - mean).abs() < 3.0 * lines.se.hypot(se),
            "{name}: {lines:?}"
        );
    }
}

#[test]
fn a_tally_is_exact_and_the_same_on_any_number_of_threads() {
    let (sim, mut bot) = (
        Sim::new(rules(6), 3).with_max_pieces(150),
        BuiltinBot::named("bcts").unwrap(),
    );
    let tally = sim.run(&bot, 0..200, &Runner::new(1)).unwrap();
    assert_eq!(tally, sim.run(&bot, 0..200, &Runner::new(3)).unwrap());

    let play = |number| sim.play(&mut bot, number, |_| std::ops::ControlFlow::Continue(()));
    let games: Vec<_> = (0..200).map(play).map(|played| played.unwrap().0).collect();
    let mut lines: Vec<_> = games.iter().map(|game| game.lines() as f64).collect();
    lines.sort_by(f64::total_cmp);
    let mean = lines.iter().sum::<f64>() / 200.0;
    let variance = lines
        .iter()
        .map(|lines| (lines - mean).powi(2))
        .sum::<f64>()
        / 199.0;
    let summary = tally.summary();
    let capped = games.iter().filter(|game| game.pieces() == 150).count() as u64;
    assert!((1..200).contains(&capped));
    assert_eq!((summary.games, summary.capped), (200, capped));
    assert_eq!(summary.pieces, games.iter().map(Game::pieces).sum::<u64>());
    assert_eq!(
        (summary.lines.mean, summary.lines.median),
        (mean, (lines[99] + lines[100]) / 2.0)
    );
    assert_eq!(
        (summary.lines.min as f64, summary.lines.max as f64),
        (lines[0], lines[199])
    );
    assert!((summary.lines.se - (variance / 200.0).sqrt()).abs() < 1e-9);
}

#[test]
fn an_illegal_choice_is_an_error() {
    #[derive(Clone)]
    struct Floater;
    impl Bot for Floater {
        fn choose(&mut self, game: &Game, _: &mut Random) -> Option<Placement> {
            Placement::new(game.current(), North, 0, 3)
        }
    }
    let (sim, runner) = (Sim::new(rules(10), 0), Runner::new(1));
    let error = sim.run(&Floater, 5..9, &runner).unwrap_err();
    assert_eq!((error.game, error.cause), (5, MoveError::Unreachable));
    let tally = sim.run(&BuiltinBot::Random, 5..9, &runner).unwrap();
    assert_eq!((tally.summary().games, tally.summary().capped), (4, 0));
}

#[test]
fn a_straight_drop_is_the_general_mechanics_drop() {
    let grid = |board: &Board| {
        let full = |cell: gridfall::Cell| board.is_full(cell.column(), 39 - cell.row());
        Grid::from_fn(Size::new(40, 10).unwrap(), full)
    };
    let (mut random, mut lines) = (Random::new(0, 0, 0), 0);
    for (seed, name) in (0..20).zip(["random", "dellacherie"].iter().cycle()) {
        let (mut game, mut bot) = (
            Game::new(rules(40), seed, 0),
            BuiltinBot::named(name).unwrap(),
        );
        while game.board().height() <= 36 && game.pieces() < 60 {
            for placement in game.placements().iter() {
                let (x, y) = (placement.x(), placement.y());
                let covers = |cell: gridfall::Cell| {
                    placement
                        .cells()
                        .contains(&(x + cell.column(), y + 3 - cell.row()))
                };
                let shape = drop::Shape::new(Grid::from_fn(Size::new(4, 4).unwrap(), covers));
                let (mut general, mut after) = (grid(game.board()), game);
                drop::place(&mut general, &shape.unwrap(), x as isize).unwrap();
                let cleared = drop::clear_lines(&mut general).len();
                assert_eq!(after.place(placement).unwrap().lines, cleared);
                assert_eq!(grid(after.board()), general);
                lines += cleared;
            }
            game.place(bot.choose(&game, &mut random).unwrap()).unwrap();
        }
    }
    assert!(lines > 100, "{lines}");
}

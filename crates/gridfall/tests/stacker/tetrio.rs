//! TETR.IO's rules.

use std::collections::BTreeSet;

use gridfall::Runner;
use gridfall::stacker::Orientation::{East, North, South};
use gridfall::stacker::{
    Board, Ending, Game, Input, LiveGame, MoveError, Perft, Piece, Placement, Position, Rules,
    SetupError, Spin, SpinRule,
};

use crate::{board, pieces, place};

fn game(drawing: &str, queue: &str) -> Game {
    crate::game(Rules::TETRIO, drawing, queue)
}

/// The fixture holds what halp1/triangle 4.2.6 gives. A line is a spin rule, a piece, 12 rows from
/// the floor, and then placements: four cells as `10y + x`, and the index of a spin.
#[test]
fn placements_and_spins_are_those_of_the_reference() {
    let lines: Vec<_> = include_str!("fixtures/tetrio-moves.txt").lines().collect();
    assert_eq!(lines.len(), 300);
    for line in lines {
        let words: Vec<_> = line.split(' ').collect();
        let rule = SpinRule::named(&words[0].replace("T-spins", "t")).unwrap();
        let rows: Vec<_> = words[2..14].iter().map(|it| it.parse().unwrap()).collect();
        let rules = Rules::TETRIO.with_spins(rule).unwrap();
        let all = rules.placements(&Board::from_rows(&rows).unwrap(), pieces(words[1])[0]);
        let written = |placement: Placement| {
            let mut cells = placement.cells().map(|(x, y)| 10 * y + x);
            cells.sort_unstable();
            let cells = cells.map(|cell| cell.to_string()).join(",");
            let with_spin = move |spin| format!("{cells}:{}", spin as u8);
            all.spins(placement).map(with_spin)
        };
        let found: BTreeSet<_> = all.iter().flat_map(written).collect();
        assert_eq!(found, words[14].split(';').map(String::from).collect());
    }
}

#[test]
fn perft_counts_are_those_of_the_reference() {
    let counts: [(&str, &[u64]); 2] = [
        ("IOLJSZ", &[17, 153, 5266, 188561, 3500883, 67088390]),
        ("JLIIT", &[34, 1176, 20992, 381588, 14251564]),
    ];
    for (queue, counts) in counts {
        for (index, &count) in counts.iter().enumerate() {
            let queue = pieces(&queue[..=index]);
            let perft = Perft::new(&queue).with_rules(Rules::TETRIO);
            assert_eq!(perft.count(&Runner::new(2)), Some(count), "{queue:?}");
        }
    }
}

#[test]
fn a_piece_starts_in_row_21_and_can_turn_halfway() {
    let mut live = LiveGame::new(game("", "T"));
    assert_eq!(live.falling(), Placement::new(Piece::T, North, 3, 21));
    live.input(Input::HalfTurn).unwrap();
    assert_eq!(live.falling(), Placement::new(Piece::T, South, 3, 20));
    let mut live = LiveGame::new(Game::new(Rules::GUIDELINE, 0, 0));
    assert_eq!(live.input(Input::HalfTurn), Err(MoveError::Blocked));
}

#[test]
fn there_is_no_lock_out_and_a_blocked_start_loses() {
    let mut game = game(&"XXXXXXXXX_\n".repeat(20), "OOO");
    assert_eq!(place(&mut game, North, 0, 20).ending, None);
    assert_eq!(
        place(&mut game, North, 4, 20).ending,
        Some(Ending::BlockOut)
    );
}

#[test]
fn a_blocked_piece_rises_straight_after_a_clear() {
    let tower = board(&"____XX____\n".repeat(24));
    let start = |position: Position, rules| position.spawn(rules, Piece::O).map(Placement::y);
    let position = Position::new(tower);
    assert_eq!(start(position, Rules::TETRIO), None);
    assert_eq!(start(position.with_combo(1), Rules::TETRIO), Some(24));
    assert_eq!(start(position.with_combo(1), Rules::GUIDELINE), None);

    // The I starts under the overhang, and its clear brings that down onto the O's start.
    let rows = format!(
        "____XX____\n__________\n{}XXXXXX____",
        "____XX____\n".repeat(20)
    );
    let mut game = game(&rows, "IOT");
    let perft = |rules| {
        let queue = pieces("IO");
        let perft = Perft::new(&queue)
            .with_board(board(&rows))
            .with_rules(rules);
        perft.with_spawn_y(21).count(&Runner::new(1)).unwrap()
    };
    let outcome = place(&mut game, North, 6, 0);
    assert_eq!((outcome.lines, outcome.ending), (1, None));
    assert_eq!(LiveGame::new(game).falling().unwrap().y(), 22);
    let never_rises = Rules::GUIDELINE.with_kicks(Rules::TETRIO.kicks()).unwrap();
    assert_eq!(
        perft(Rules::TETRIO) - perft(never_rises),
        game.placements().len() as u64
    );
    assert_eq!(place(&mut game, North, 0, 0).ending, Some(Ending::BlockOut));
}

#[test]
fn any_spin_and_any_perfect_clear_count_toward_back_to_back() {
    let mut spun = game("XXXX__XXXX\nXXX__XXXXX", "S");
    let outcome = place(&mut spun, North, 3, 0);
    assert_eq!(
        (outcome.placement.spin(), outcome.score),
        (Spin::Mini, 400 + 1200)
    );
    assert_eq!(spun.position().back_to_back(), 1);

    for (rules, count) in [(Rules::TETRIO, 2), (Rules::GUIDELINE, 0)] {
        let rows = format!("XXXXXX____\n{}", "XXXXXXXXX_\n".repeat(4));
        let mut game = crate::game(rules, &rows, "II");
        place(&mut game, East, 9, 0);
        assert!(place(&mut game, North, 6, 0).perfect_clear);
        assert_eq!(game.position().back_to_back(), count);
    }
}

#[test]
fn research_rules_take_no_kicks_or_spins() {
    let rules = Rules::research(10).unwrap();
    assert_eq!(rules.with_kicks(rules.kicks()), Err(SetupError::NoTurns));
    assert_eq!(rules.with_spins(SpinRule::All), Err(SetupError::NoTurns));
    let count = |queue, height| {
        let (queue, rules) = (pieces(queue), Rules::research(height).unwrap());
        Perft::new(&queue).with_rules(rules).count(&Runner::new(1))
    };
    assert_eq!(count("TIO", 20), Some(34 * 17 * 9));
    // After a square, an upright I fits in 8 columns of a board of 4 rows.
    assert_eq!(count("OI", 4), Some(9 * (7 + 8)));
}

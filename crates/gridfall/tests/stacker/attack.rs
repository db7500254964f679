//! What a clear sends, and how garbage cancels and rises.

use gridfall::stacker::versus::{Exchange, Side, Turn};
use gridfall::stacker::{AttackRules, Orientation, Outcome, Position, Rules, SettingError};
use serde_json::json;

use crate::{game, place};

const GUIDELINE: AttackRules = AttackRules::GUIDELINE;
const TETRIO: AttackRules = AttackRules::TETRIO;

/// A lock in row 0 that clears `lines` with `spin`, and has no other merit.
fn clear(lines: usize, spin: &str) -> Outcome {
    let mut outcome = json!(place(
        &mut game(Rules::GUIDELINE, "", "T"),
        Orientation::North,
        0,
        0
    ));
    (outcome["lines"], outcome["placement"]["spin"]) = (json!(lines), json!(spin));
    serde_json::from_value(outcome).unwrap()
}

fn with(mut outcome: Outcome, change: impl FnOnce(&mut Outcome)) -> Outcome {
    change(&mut outcome);
    outcome
}

fn settle(exchange: &mut Exchange, side: Side, outcome: Outcome) -> Turn {
    exchange.settle(side, &Position::default(), outcome)
}

fn attack(rules: AttackRules, outcome: Outcome) -> u32 {
    settle(&mut Exchange::new(rules, 0, 0), Side::First, outcome).sent
}

/// An exchange in which the first player has received `quads` attacks of four lines.
fn under_attack(rules: AttackRules, quads: usize, number: u64) -> Exchange {
    let mut exchange = Exchange::new(rules, 0, number);
    for _ in 0..quads {
        settle(&mut exchange, Side::Second, clear(4, "none"));
    }
    exchange
}

#[test]
fn clears_send_what_the_table_says_and_back_to_back_adds_one() {
    for rules in [GUIDELINE, TETRIO] {
        let row = |spin| [0, 1, 2, 3, 4].map(|lines| attack(rules, clear(lines, spin)));
        assert_eq!(row("none"), [0, 0, 1, 2, 4]);
        assert_eq!(row("mini"), [0, 0, 1, 2, 4]);
        assert_eq!(row("full"), [0, 2, 4, 6, 10]);
        assert_eq!(
            attack(rules, with(clear(2, "full"), |it| it.back_to_back = true)),
            5
        );
    }
}

#[test]
fn a_combo_adds_under_the_guideline_and_multiplies_under_tetrio() {
    let combos = |rules, outcome| -> [u32; 13] {
        std::array::from_fn(|combo| attack(rules, with(outcome, |it| it.combo = combo as u32)))
    };
    let (single, double) = (clear(1, "none"), clear(2, "none"));
    let quad = with(clear(4, "none"), |it| it.back_to_back = true);
    assert_eq!(
        combos(GUIDELINE, single),
        [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5]
    );
    assert_eq!(
        combos(TETRIO, single),
        [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2]
    );
    assert_eq!(
        combos(TETRIO, double),
        [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4]
    );
    assert_eq!(
        combos(TETRIO, quad),
        [5, 6, 7, 8, 10, 11, 12, 13, 15, 16, 17, 18, 20]
    );
}

#[test]
fn a_games_outcomes_carry_their_attack() {
    for (rules, perfect_clear) in [(Rules::GUIDELINE, 10), (Rules::TETRIO, 6 + 5)] {
        let mut game = game(rules, &"XXXXXXXXX_\n".repeat(8), "II");
        let attacks = [(); 2].map(|()| place(&mut game, Orientation::East, 9, 0).attack);
        assert_eq!(attacks, [4, perfect_clear]);
    }
    let mut game = game(Rules::research(10).unwrap(), &"XXXXXXXXX_\n".repeat(4), "I");
    assert_eq!(place(&mut game, Orientation::East, 9, 0).attack, 0);
}

#[test]
fn breaking_a_long_chain_sends_a_surge_in_three_attacks() {
    for (clears, runs) in [
        (4, vec![]),
        (5, vec![1, 1, 2]),
        (6, vec![2, 2, 1]),
        (9, vec![3, 3, 2]),
    ] {
        let before = Position::default().with_back_to_back(clears);
        let holes = |number| {
            let mut exchange = Exchange::new(TETRIO, 0, number);
            exchange.settle(Side::Second, &before, clear(1, "none"));
            let holes = settle(&mut exchange, Side::First, clear(0, "none")).holes;
            Vec::from_iter(holes.chunk_by(|a, b| a == b).map(<[_]>::len))
        };
        // Two attacks in a row may draw the same hole.
        assert_eq!((0..20).map(holes).max_by_key(Vec::len), Some(runs));
        let turn = Exchange::new(GUIDELINE, 0, 0).settle(Side::First, &before, clear(1, "none"));
        assert_eq!(turn.sent, 0);
    }
}

#[test]
fn attack_cancels_first_and_garbage_waits_for_a_piece_that_clears_nothing() {
    let mut exchange = under_attack(GUIDELINE, 2, 0);
    let mut step = |lines, spin| {
        let turn = settle(&mut exchange, Side::First, clear(lines, spin));
        (
            turn.canceled,
            turn.sent,
            turn.holes.len(),
            exchange.pending(Side::First),
        )
    };
    assert_eq!(step(1, "none"), (0, 0, 0, 8));
    assert_eq!(step(3, "full"), (6, 0, 0, 2));
    assert_eq!(step(0, "none"), (0, 0, 2, 0));
    let turn = settle(
        &mut under_attack(GUIDELINE, 1, 0),
        Side::First,
        clear(3, "full"),
    );
    assert_eq!((turn.outcome.attack, turn.canceled, turn.sent), (6, 4, 2));
}

#[test]
fn tetrio_raises_eight_rows_at_most_and_rewards_a_quad_that_clears_them() {
    let mut exchange = under_attack(TETRIO, 3, 0);
    let mut step = |lines| settle(&mut exchange, Side::First, clear(lines, "none"));
    let holes = step(0).holes;
    assert_eq!(holes, [[holes[0]; 4], [holes[4]; 4]].concat());
    assert_eq!(step(0).holes.len(), 4);
    assert_eq!((step(2).sent, step(4).sent), (1, 5));
}

#[test]
fn an_opener_cancels_double_until_it_has_sent_more_than_is_pending() {
    let canceled = |quiet_pieces, quads_sent| {
        let mut exchange = Exchange::new(TETRIO, 0, 0);
        let own = [vec![0; quiet_pieces], vec![4; quads_sent]].concat();
        for lines in own {
            settle(&mut exchange, Side::First, clear(lines, "none"));
        }
        while exchange.pending(Side::First) < 8 {
            settle(&mut exchange, Side::Second, clear(3, "none"));
        }
        settle(&mut exchange, Side::First, clear(3, "none")).canceled
    };
    assert_eq!([canceled(13, 0), canceled(14, 0)], [4, 2]);
    assert_eq!([canceled(0, 2), canceled(0, 3)], [4, 2]);
}

#[test]
fn each_attack_and_three_rows_in_ten_draw_a_new_hole() {
    let (mut changes, mut columns) = ([0_u32; 7], [0_u32; 10]);
    for number in 0..2000 {
        let mut exchange = under_attack(GUIDELINE, 2, number);
        let holes = settle(&mut exchange, Side::First, clear(0, "none")).holes;
        columns[holes[0]] += 1;
        for (changes, pair) in changes.iter_mut().zip(holes.windows(2)) {
            *changes += u32::from(pair[0] != pair[1]);
        }
    }
    // One new hole in ten is in the old one's column. The margins are four standard deviations.
    for (changes, expected) in changes
        .into_iter()
        .zip([540, 540, 540, 1800, 540, 540, 540])
    {
        assert!(changes.abs_diff(expected) < 80, "{changes}");
    }
    assert!(
        columns.iter().all(|count| count.abs_diff(200) < 54),
        "{columns:?}"
    );
}

#[test]
fn every_number_is_a_setting() {
    let mut rules = GUIDELINE;
    for (name, value) in json!(TETRIO).as_object().unwrap() {
        let values = value
            .as_array()
            .cloned()
            .unwrap_or_else(|| vec![value.clone()]);
        rules
            .set(
                name,
                &Vec::from_iter(values.iter().filter_map(|it| it.as_u64())),
            )
            .unwrap();
    }
    assert_eq!(rules.set("clear", &[1]), Err(SettingError::Count(4)));
    assert_eq!(
        rules.set("clear", &[1, 1, 1, 256]),
        Err(SettingError::Range(255))
    );
    assert!(
        rules
            .set("quad", &[1])
            .unwrap_err()
            .to_string()
            .contains("clear, mini, spin")
    );
    assert_eq!(rules, TETRIO);
    rules.set("mini", &[0, 1, 2, 10]).unwrap();
    assert_eq!(attack(rules, clear(4, "mini")), 10);
}

//! Duels, and what their results say.

use gridfall::stacker::versus::{Duel, Results, Side, Turn};
use gridfall::stacker::{
    Board, BuiltinBot, Game, MoveError, Orientation, Piece, Placement, Player, Rules, SetupError,
    bot_random,
};

/// Lets `dt20` move for the side whose turn it is.
fn step(duel: &mut Duel) -> Option<Turn> {
    let placement = BuiltinBot::named("dt20")?.pick(&duel.view()?, &mut bot_random(0, 0))?;
    Some(duel.place(placement).unwrap())
}

/// A duel in which every clear sends much, so that it soon ends.
fn fierce(rules: Rules, number: u64) -> Duel {
    let mut attack = *rules.attack();
    attack.clear = [3, 7, 11, 15];
    let games = [0, 1].map(|side| Game::new(rules, side, number));
    Duel::between(
        games,
        gridfall::stacker::versus::Exchange::new(attack, 5, number),
    )
    .unwrap()
}

fn cells(board: &Board) -> u32 {
    Vec::from(*board).iter().map(|row| row.count_ones()).sum()
}

#[test]
fn every_line_of_attack_and_every_cell_is_accounted_for() {
    for (rules, number) in [Rules::GUIDELINE, Rules::TETRIO]
        .into_iter()
        .cycle()
        .zip(0..20)
    {
        let (mut duel, mut gone, mut risen) = (fierce(rules, number), [0; 2], [0; 2]);
        let mut last = Side::Second;
        while let Some(turn) = step(&mut duel) {
            assert_eq!(
                std::mem::replace(&mut last, turn.side),
                turn.side.opponent()
            );
            assert!(turn.outcome.lines == 0 || turn.holes.is_empty());
            if duel.winner().is_some() {
                assert!(turn.outcome.ending.is_some());
                break;
            }
            let (side, game, exchange) =
                (turn.side as usize, duel.game(turn.side), duel.exchange());
            risen[side] += turn.holes.len() as u32;
            gone[side] += turn.holes.len() as u32 + turn.canceled;
            assert_eq!(
                exchange.sent(turn.side.opponent()),
                gone[side] + exchange.pending(turn.side)
            );
            let added = 4 * game.pieces() as u32 + 9 * risen[side];
            assert_eq!(cells(game.board()), added - 10 * game.lines() as u32);
        }
        assert_eq!(duel.winner(), Some(last.opponent()));
        assert!(risen[last as usize] > 0);
        let any = Placement::new(Piece::O, Orientation::North, 0, 0).unwrap();
        assert_eq!(duel.place(any), Err(MoveError::GameOver));
    }
}

#[test]
fn garbage_never_changes_the_deal() {
    let (mut duel, mut alone) = (
        fierce(Rules::GUIDELINE, 1),
        Game::new(Rules::GUIDELINE, 0, 1),
    );
    let mut rows = 0;
    while let Some(turn) = step(&mut duel).filter(|_| duel.winner().is_none()) {
        if turn.side == Side::First {
            rows += turn.holes.len();
            if turn.outcome.placement.piece() != alone.current() {
                alone.hold().unwrap();
            }
            alone = alone.with_board(Board::EMPTY).unwrap();
            alone
                .place(alone.placements().iter().next().unwrap())
                .unwrap();
            assert_eq!(alone.previews(), duel.game(Side::First).previews());
        }
    }
    assert!(rows > 5);
}

#[test]
fn a_duel_is_unchanged_by_an_illegal_move_and_goes_on_from_a_save() {
    let mut duel = fierce(Rules::TETRIO, 2);
    while duel.view().is_some() {
        let mut loaded: Duel =
            serde_json::from_str(&serde_json::to_string(&duel).unwrap()).unwrap();
        let floating = Placement::new(
            duel.game(duel.to_move()).current(),
            Orientation::North,
            0,
            35,
        );
        assert_eq!(duel.place(floating.unwrap()), Err(MoveError::Unreachable));
        assert_eq!(duel, loaded);
        assert_eq!(step(&mut duel), step(&mut loaded));
    }
    let research = Duel::new(Rules::research(20).unwrap(), 0, 0);
    assert_eq!(research, Err(SetupError::NoAttack));
}

#[test]
fn results_give_a_score_its_interval_and_the_odds_of_a_lead() {
    let rounded = |value: f64| (value * 1e4).round() / 1e4;
    let results = Results::new(78, 18, 4);
    assert_eq!((results.games(), results.score()), (100, 0.8));
    assert_eq!(results.interval().map(rounded), [0.7112, 0.8666]);
    assert_eq!(rounded(Results::elo(10.0 / 11.0)), 400.0);
    // A lead of 400 Elo wins ten games in eleven, and none wins every other game.
    let odds = (20.0_f64 / 11.0).powi(80) * (2.0_f64 / 11.0).powi(20);
    assert_eq!(
        rounded(results.log_likelihood_ratio(0.0, 400.0)),
        rounded(odds.ln())
    );
    assert_eq!(
        (Results::default().score(), Results::default().interval()),
        (0.5, [0.0, 1.0])
    );
}

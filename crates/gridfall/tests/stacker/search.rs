//! The bot `search`, and its tuner.

use std::time::Duration;

use gridfall::Runner;
use gridfall::stacker::versus::{Duel, Side};
use gridfall::stacker::{
    Bag, Budget, BuiltinBot, Game, Network, NetworkError, Player, Position, Rules, Search, Sim,
    Spin, Tuner, View, bot_random,
};

use crate::{board, game, pieces};

const BOTH_RULES: [Rules; 2] = [Rules::GUIDELINE, Rules::TETRIO];
const QUICK: Search = Search::new(Budget::Nodes(2000));

fn attack_per_piece(bot: Search, rules: Rules) -> f64 {
    let tally = Sim::new(rules, 1)
        .with_max_pieces(200)
        .run(&bot, 0..2, &Runner::new(1));
    tally.unwrap().summary().attack_per_piece
}

#[test]
fn it_attacks_and_beats_a_bot_that_only_survives() {
    for rules in BOTH_RULES {
        assert!(attack_per_piece(QUICK, rules) > 0.55);
        let mut duel = Duel::new(rules, 1, 0).unwrap();
        let mut bots = [
            BuiltinBot::named("dt20").unwrap(),
            BuiltinBot::Search(QUICK),
        ];
        while let Some(view) = duel.view() {
            let placement = bots[duel.to_move() as usize].pick(&view, &mut bot_random(0, 0));
            duel.place(placement.unwrap()).unwrap();
        }
        assert_eq!(duel.winner(), Some(Side::Second));
    }
}

#[test]
fn it_digs_through_garbage() {
    for rules in BOTH_RULES {
        let mut game = Game::new(rules, 2, 0);
        for hole in [1, 7, 3, 9, 0, 5, 8, 2, 6, 4, 0, 7] {
            game.add_garbage(1, hole).unwrap();
        }
        let mut lowest = usize::MAX;
        for _ in 0..100 {
            game.place(QUICK.plan(&game.view().unwrap()).unwrap().line[0])
                .unwrap();
            lowest = lowest.min(game.board().height());
        }
        assert!(lowest < 8, "{lowest}");
    }
}

#[test]
fn its_line_can_be_played_and_finds_a_t_spin() {
    for rules in BOTH_RULES {
        let mut game = game(rules, "XX________\nX___XXXXXX\nXX_XXXXXXX", "OTSZLJ");
        let line = Search::default().plan(&game.view().unwrap()).unwrap().line;
        let outcomes: Vec<_> = line.iter().map(|&at| game.place(at).unwrap()).collect();
        assert!(line.len() >= 5);
        assert!(
            outcomes
                .iter()
                .any(|it| it.placement.spin() == Spin::Full && it.attack >= 4)
        );
    }
}

#[test]
fn it_cancels_garbage_that_would_kill_it() {
    let rows = "XXXXXXXXX_\n".repeat(4) + &"_XXXXXXXXX\n".repeat(8);
    let (position, queue) = (Position::new(board(&rows)), pieces("OISZLJ"));
    let view = View::new(Rules::GUIDELINE, &position, &queue).unwrap();
    let line = QUICK.plan(&view.with_pending(11)).unwrap().line;
    assert_eq!({ position }.lock(Rules::GUIDELINE, line[0]).attack, 4);
    // The next piece clears nothing, so the rest rises, at holes that no plan can know.
    assert!(line.len() < QUICK.plan(&view).unwrap().line.len());
}

#[test]
fn a_plan_depends_on_the_view_and_the_nodes_alone() {
    let plan = |seed| {
        let mut game = Game::new(Rules::GUIDELINE, seed, 0);
        assert_eq!(game.set_queue(&pieces("TIOLJS"), Bag::FULL), 6);
        let view = game.view().unwrap();
        let mut thinker = QUICK.thinker(&view);
        for nodes in (0..=2000).step_by(seed as usize) {
            thinker.think(nodes);
        }
        assert_eq!(thinker.plan(), QUICK.plan(&view));
        thinker.plan().unwrap()
    };
    assert_eq!(plan(1), plan(500));
    assert!((2000..3000).contains(&plan(2000).nodes));
}

#[test]
fn a_thinker_keeps_its_plan_after_a_move() {
    let mut game = Game::new(Rules::GUIDELINE, 3, 0);
    game.hold().unwrap();
    game.place(game.placements().iter().next().unwrap())
        .unwrap();
    let mut thinker = QUICK.thinker(&game.view().unwrap());
    thinker.think(20_000);
    let line = thinker.plan().unwrap().line;
    game.place(line[0]).unwrap();
    thinker.advance(&line[..1], &game.view().unwrap());
    assert!(thinker.plan().unwrap().line.starts_with(&line[1..4]));
}

#[test]
fn it_plays_with_any_queue_and_ends_where_nothing_is_left_to_see() {
    let position = Position::default();
    for (letters, length) in [("T", 1), ("TI", 1), (&*"TIOLJSZ".repeat(9), 14)] {
        let queue = pieces(letters);
        let view = View::new(Rules::GUIDELINE, &position, &queue).unwrap();
        assert_eq!(QUICK.plan(&view).unwrap().line.len(), length);
    }
    let queue = pieces("TIO");
    let view = View::new(Rules::GUIDELINE, &position, &queue).unwrap();
    let budgets = [Budget::Nodes(u64::MAX), Budget::Time(Duration::MAX)];
    let [by_nodes, by_time] = budgets.map(|budget| Search::new(budget).plan(&view).unwrap());
    assert_eq!(by_nodes, by_time);
    let mut game = Game::new(Rules::research(20).unwrap(), 0, 0);
    game.place(QUICK.plan(&game.view().unwrap()).unwrap().line[0])
        .unwrap();
}

#[test]
fn a_network_is_read_whole_or_not_at_all() {
    let network = Network::built_in(Rules::GUIDELINE);
    let bytes = network.to_bytes();
    assert_eq!(Network::from_bytes(&bytes).as_ref(), Ok(network));
    assert_eq!(Network::from_bytes(&bytes[1..]), Err(NetworkError::Format));
    assert_eq!(Network::from_bytes(&bytes[..999]), Err(NetworkError::Size));
    // Weights that no tuner writes may play badly, but nothing overflows.
    for weight in [i16::MAX, i16::MIN] {
        let mut bytes = bytes.clone();
        bytes[16..].as_chunks_mut().0.fill(weight.to_le_bytes());
        let extreme = QUICK.with_network(Box::leak(Network::from_bytes(&bytes).unwrap().into()));
        assert!(
            extreme
                .plan(&Game::new(Rules::GUIDELINE, 0, 0).view().unwrap())
                .is_some()
        );
    }
}

#[test]
fn the_tuner_learns_to_survive_from_nothing_and_the_same_on_any_threads() {
    let tuned = |threads, rounds| {
        let mut tuner = Tuner::new(Rules::GUIDELINE, None, 1).unwrap();
        tuner.set_beam(1, 1);
        let pieces = (0..rounds).map(|_| tuner.round(0.01, &Runner::new(threads)).pieces);
        (Vec::from_iter(pieces), tuner.network().clone())
    };
    assert_eq!(tuned(1, 3), tuned(3, 3));
    let (pieces, _) = tuned(1, 50);
    assert!(pieces[49] > 2 * pieces[0], "{pieces:?}");
}

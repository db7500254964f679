//! Games of the bot against itself, and what they say that each position was worth.
//!
//! A position's target is its λ-return: the attack that followed it, blended with the network's
//! own values of the later positions. The players aren't told of pending garbage, so the values
//! come to hold the risk of garbage that no search can see.

use super::super::ahead::Ahead;
use super::super::network::{LINE, Network};
use super::super::state::{Evaluator, Valued};
use super::super::tree::{DISCOUNT, LOSS, Tree, gain};
use crate::stacker::versus::{Duel, Exchange};
use crate::stacker::{Game, Position, Rules};
use crate::{Random, Runner};

/// How much a target relies on what happened next, and not on the next value.
const LAMBDA: f32 = 0.75;
/// The share of moves, in percent, that are chosen with noise, so that worse positions are seen too.
const EXPLORED_PERCENT: u32 = 6;
/// The pieces that each player places at most.
const MAX_PIECES: usize = 200;

/// A position after a move, and what it was worth in lines.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub(super) position: Position,
    pub(super) ahead: Ahead,
    pub(super) target: f32,
}

/// The beam by which the players choose.
#[derive(Clone, Copy, Debug)]
pub(super) struct Beam {
    pub(super) width: usize,
    pub(super) depth: usize,
}

/// What one game gave.
#[derive(Debug, Default)]
pub(super) struct Played {
    pub(super) samples: Vec<Sample>,
    pub(super) attack: u64,
    pub(super) top_outs: u64,
}

struct Step {
    /// The position that the move left. Its target is still the network's value.
    sample: Sample,
    /// What the search's move was worth by that value.
    best_gain: f32,
    /// Whether the move was the search's.
    was_best: bool,
}

/// Plays the game numbered `number`, until `runner` is canceled. The players get different pieces,
/// or each would mirror the other.
pub(super) fn play(
    network: &Network,
    rules: Rules,
    beam: Beam,
    seed: u64,
    number: u64,
    runner: &Runner,
) -> Played {
    let games = [0, 1].map(|side| Game::new(rules, seed, 2 * number + side));
    let exchange = Exchange::new(*rules.attack(), seed, number);
    let mut duel = Duel::between(games, exchange).expect("the tuner has checked the rules");
    let mut random = Random::for_bot(seed, number);
    let view = games[0].view().expect("a new game is not over");
    let evaluator = Evaluator::new(network, &view);
    let mut tree = Tree::new(evaluator);
    let (mut steps, mut played) = ([Vec::new(), Vec::new()], Played::default());
    let mut loser = None;
    while let Some(view) = duel
        .view()
        .filter(|_| steps[1].len() < MAX_PIECES && !runner.is_canceled())
    {
        let side = duel.to_move() as usize;
        tree.start(evaluator, &view.with_pending(0), beam.depth);
        let Some((chosen, step)) = choose(&mut tree, beam, &mut random) else {
            loser = Some(side);
            break;
        };
        steps[side].push(step);
        let turn = duel
            .place(chosen.placement)
            .expect("the search plays legal moves");
        played.attack += u64::from(turn.outcome.attack);
        loser = turn.outcome.ending.map(|_| side);
    }
    for (side, steps) in steps.iter().enumerate() {
        add_samples(steps, loser == Some(side), &mut played.samples);
    }
    played.top_outs = loser.is_some().into();
    played
}

/// The move to play from the tree's root, or `None` where every move loses.
fn choose(tree: &mut Tree<'_>, beam: Beam, random: &mut Random) -> Option<(Valued, Step)> {
    let moves = tree.first_moves().to_vec();
    for ply in 0..tree.depth() - 1 {
        (0..beam.width).take_while(|_| tree.deepen(ply)).count();
    }
    let (line, _) = tree.line()?;
    let best = *moves.iter().find(|it| it.placement == line[0])?;
    let mut chosen = best;
    if random.below(100) < EXPLORED_PERCENT {
        let noise = (2 * LINE as u32) << random.below(4);
        let noisy = moves
            .iter()
            .map(|it| (gain(it) + random.below(noise) as i32, it));
        chosen = *noisy.max_by_key(|(gain, _)| *gain)?.1;
    }
    let (state, ahead) = tree.after_first(chosen.placement)?;
    let step = Step {
        sample: Sample {
            position: state.position,
            ahead,
            target: lines(chosen.value),
        },
        best_gain: lines(gain(&best)),
        was_best: chosen.placement == best.placement,
    };
    Some((chosen, step))
}

/// Works out the targets of one player's `steps`, from the last back.
fn add_samples(steps: &[Step], lost: bool, samples: &mut Vec<Sample>) {
    let mut target = lost.then(|| lines(LOSS));
    for step in steps.iter().rev() {
        let mut surprise = 0.0;
        if let Some(target) = target {
            samples.push(Sample {
                target,
                ..step.sample
            });
            // What follows a noisy move says nothing of the move that the search chose.
            if step.was_best {
                surprise = target - step.sample.target;
            }
        }
        target = Some(step.best_gain + DISCOUNT as f32 / 1024.0 * LAMBDA * surprise);
    }
}

fn lines(value: i32) -> f32 {
    value as f32 / LINE as f32
}

//! Choosing a few inputs that between them show as many situations as possible.
//!
//! A program's mistake shows in some situation, such as a piece that hangs by one cell or a run in
//! the last column. So this is a weighted set cover, solved greedily. A situation keeps a part of
//! its weight once it is covered, since a second input of it often catches what the first missed.

use std::collections::HashMap;

use super::catalog::Named;
use super::puzzle::Puzzle;

/// The subtask of each pick, in turn. Two of five inputs lie in the first, easier one.
const TURNS: [usize; 5] = [1, 0, 1, 0, 1];

/// The situations that one input shows.
#[derive(Default)]
pub(super) struct Situations(HashMap<(&'static str, usize), u64>);

impl Situations {
    /// Notes the situation `name` in its variant `which`. `weight` says how often it trips programs.
    pub(super) fn add(&mut self, weight: u64, name: &'static str, which: usize) {
        self.0.insert((name, which), weight);
    }

    /// Notes the situation `name`, if it `occurs`.
    pub(super) fn add_if(&mut self, weight: u64, name: &'static str, occurs: bool) {
        if occurs {
            self.add(weight, name, 0);
        }
    }
}

/// Picks `count` inputs from `pool`, which must hold enough of both subtasks. Those of the first
/// subtask come first.
pub(super) fn choose(
    pool: impl Iterator<Item = Named>,
    count: usize,
    situations: fn(&Puzzle) -> Situations,
) -> Vec<Named> {
    let mut numbers = HashMap::new();
    let mut candidates = [Vec::new(), Vec::new()];
    for named in pool {
        let number = |(situation, weight)| {
            let next = numbers.len();
            (*numbers.entry(situation).or_insert(next), weight)
        };
        let shown: Vec<(usize, u64)> = situations(&named.1).0.into_iter().map(number).collect();
        candidates[named.1.subtask()].push((named, shown));
    }

    let mut times_covered = vec![0; numbers.len()];
    let mut chosen = [Vec::new(), Vec::new()];
    for subtask in TURNS.into_iter().cycle().take(count) {
        let gain = |&(situation, weight): &(usize, u64)| {
            let times: u64 = times_covered[situation];
            (weight << 32) / (times + 1).pow(3)
        };
        let candidates = &mut candidates[subtask];
        let best = (0..candidates.len())
            .max_by_key(|&at| candidates[at].1.iter().map(gain).sum::<u64>())
            .expect("the pool is larger than any suite");
        let (named, shown) = candidates.swap_remove(best);
        for (situation, _) in shown {
            times_covered[situation] += 1;
        }
        chosen[subtask].push(named);
    }
    chosen.concat()
}

//! The inputs of clear that catch the most mistakes.

use std::ops::Range;

use super::board::{SIDE, swapped};
use super::edge_cases;
use super::kinds::KINDS;
use crate::cases::catalog::Series;
use crate::cases::cover::{Situations, choose};
use crate::cases::dice::Dice;
use crate::cases::puzzle::{Puzzle, SMALL_SIDE};
use crate::{Grid, Size};

/// The generated inputs to choose from, besides the edge cases.
const POOL: usize = 1500;

pub(super) fn suite(seed: u64, count: usize) -> Series {
    let generated = (0..POOL).map(|number| {
        let (kind, mut dice) = (&KINDS[number % KINDS.len()], Dice::new(seed, number));
        let long = dice.pick(&[SMALL_SIDE, SIDE]);
        let sides = [1, 2, 3, dice.roll(4..=long), long - 1, long];
        let short = dice.pick(&sides);
        let size = dice.pick(&[Size::of(long, short), Size::of(short, long)]);
        (kind.name, (kind.make)(&mut dice, size))
    });
    let fixed = edge_cases::all().into_iter();
    let pool = generated.chain(fixed.filter(|(name, _)| *name != "sample"));
    Box::new(choose(pool, count, situations).into_iter())
}

fn situations(puzzle: &Puzzle) -> Situations {
    let mut found = Situations::default();
    let Puzzle::Clear(grid) = puzzle else {
        return found;
    };
    let [across, down] = [Lines::new(grid.clone()), Lines::new(swapped(grid))];
    across.note(&down, |weight, name, which| {
        found.add(weight, name, 2 * which)
    });
    down.note(&across, |weight, name, which| {
        found.add(weight, name, 2 * which + 1)
    });
    let runs = || across.runs().chain(down.runs());
    found.add_if(12, "the largest board", grid.size().area() == SIDE * SIDE);
    found.add_if(3, "one cell", grid.size().area() == 1);
    found.add_if(3, "no run", runs().next().is_none());
    found
}

/// A board's rows, cut into stretches of one color.
struct Lines {
    grid: Grid<u32>,
    stretches: Vec<Vec<Range<usize>>>,
}

impl Lines {
    fn new(grid: Grid<u32>) -> Self {
        let stretches = |row: &[u32]| {
            let mut end = 0;
            let range = |cells: &[u32]| {
                end += cells.len();
                end - cells.len()..end
            };
            row.chunk_by(|a, b| a == b).map(range).collect()
        };
        let stretches = grid.rows().map(stretches).collect();
        Self { grid, stretches }
    }

    /// Each run, with the number of its line.
    fn runs(&self) -> impl Iterator<Item = (usize, &Range<usize>)> {
        let lines = self.stretches.iter().enumerate();
        let all = lines.flat_map(|(line, stretches)| stretches.iter().map(move |it| (line, it)));
        all.filter(|(_, stretch)| stretch.len() >= 3)
    }

    /// The run that holds the cell `at` of `line`.
    fn run_at(&self, line: usize, at: usize) -> Option<&Range<usize>> {
        let mut stretches = self.stretches[line].iter();
        stretches.find(|stretch| stretch.contains(&at) && stretch.len() >= 3)
    }

    /// Notes what these lines show. `other` holds the lines that cross them.
    fn note(&self, other: &Self, mut add: impl FnMut(u64, &'static str, usize)) {
        let (count, length) = (self.grid.size().rows(), self.grid.size().columns());
        let rows: Vec<&[u32]> = self.grid.rows().collect();
        add(6, "this many lines", count.min(4));
        for (line, run) in self.runs() {
            let crossing = |at| other.run_at(at, line).map(|crossing| (at, crossing));
            for (at, crossing) in run.clone().filter_map(crossing) {
                add(2, "crossing", 3 * part(at, run) + part(line, crossing));
            }
            // Where a run across clears an end as well, a program may miss that end unnoticed.
            if crossing(run.start).or(crossing(run.end - 1)).is_some() {
                continue;
            }
            let ends = usize::from(run.start == 0) + 2 * usize::from(run.end == length);
            add(4, "place", 4 * part(line, &(0..count)) + ends);
            add(3, "length", run.len().min(8));
            add(1, "color", rows[line][run.start] as usize);
            for (occurs, weight, name) in [
                (run.len() >= 10, 3, "a long run"),
                (run.len() == SIDE, 3, "the longest run"),
                (run.end == SIDE, 8, "a run to the greatest index"),
                (line == SIDE - 1, 8, "a run in the last possible line"),
                (run.end > count, 8, "a run past the number of lines"),
                (line >= length, 8, "a run in a line past the lines' length"),
            ] {
                if occurs {
                    add(weight, name, 0);
                }
            }
        }
        for (line, stretches) in self.stretches.iter().enumerate() {
            for pair in stretches.windows(2) {
                add(
                    3,
                    "neighbors",
                    4 * pair[0].len().min(3) + pair[1].len().min(3),
                );
            }
            let last = &stretches[stretches.len() - 1];
            add(3, "a line's last stretch", last.len().min(3));
            for next in line..count.min(line + 2) {
                let first = &self.stretches[next][0];
                let joins =
                    rows[line][length - 1] == rows[next][0] && first.len() + last.len() >= 3;
                if joins && first.len().max(last.len()) < 3 && other.run_at(0, next).is_none() {
                    add(5, "a run around the edge", 2 * last.len() + next - line);
                }
            }
        }
    }
}

/// Whether `at` is the first of `range`, within it, or its last: 0, 1 or 2.
fn part(at: usize, range: &Range<usize>) -> usize {
    usize::from(at > range.start) + usize::from(at > range.start && at + 1 == range.end)
}

//! Seeded questions, small enough for the twin.

use super::twin::{Player, Well};
use crate::Random;
use crate::stacker::solve::{DropMode, Pattern, Solver};
use crate::stacker::{Board, Field, Fill, Kicks, Piece, Rules};

pub(super) struct Question {
    pub(super) solver: Solver,
    pub(super) player: Player,
    pub(super) field: Field,
    pub(super) lines: usize,
    pub(super) pieces: usize,
    pub(super) pattern: Pattern,
    pub(super) alternatives: Vec<Vec<(Vec<Piece>, usize)>>,
}

impl Question {
    pub(super) fn new(number: u64) -> Self {
        let random = &mut Random::new(14, number, 0);
        let kicks = pick(random, &[Kicks::SRS, Kicks::SRS_PLUS, Kicks::JSTRIS]);
        let drop = pick(
            random,
            &[
                DropMode::Soft,
                DropMode::Soft,
                DropMode::Hard,
                DropMode::TSoft,
            ],
        );
        let hold = random.below(4) > 0;
        let lines = pick(random, &[1, 2, 3, 4, 4, 4, 5, 6, 7, 8, 9, 12]);
        let (field, carved) = carve(random, lines);
        let length = carved.len() + random.below(3) as usize;
        let alternatives = (0..1 + random.below(2)).map(|_| elements(random, &carved, length));
        let alternatives: Vec<_> = alternatives.collect();
        let element = |(bag, count): &(Vec<Piece>, usize)| {
            format!(
                "[{}]p{count}",
                String::from_iter(bag.iter().map(|piece| piece.letter()))
            )
        };
        let text = alternatives
            .iter()
            .map(|all| String::from_iter(all.iter().map(element)));
        let rules = Rules::GUIDELINE.with_kicks(kicks).unwrap();
        Self {
            solver: Solver::new(rules).with_drop(drop).with_hold(hold),
            player: Player { rules, drop, hold },
            field,
            lines,
            pieces: carved.len(),
            pattern: Vec::from_iter(text).join(";").parse().unwrap(),
            alternatives,
        }
    }

    pub(super) fn well(&self) -> Well {
        Well::new(&self.field, self.lines)
    }

    /// The queues, cut as they are for `pieces` pieces.
    pub(super) fn queues(&self, pieces: usize) -> Vec<Vec<Piece>> {
        super::twin::queues(&self.alternatives, pieces + usize::from(self.player.hold))
    }
}

pub(super) fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len() as u32) as usize]
}

/// A block of `lines` rows with up to five pieces cut out of it, and those pieces, the last first.
/// They are cut near each other, mostly from the top, and some skip a row.
fn carve(random: &mut Random, lines: usize) -> (Field, Vec<Piece>) {
    let mut field = Field::EMPTY;
    field.rows[..lines].fill([Some(Fill::Garbage); Board::WIDTH]);
    let (count, left) = (
        1 + lines.div_ceil(3).max(random.below(5) as usize),
        random.below(7),
    );
    let mut carved = Vec::new();
    for _ in 0..2000 {
        let piece = pick(random, &Piece::ALL);
        let shape = piece.shape(pick(random, piece.orientations()));
        let (x, y) = (left + random.below(4), random.below(lines as u32));
        let skipped = random.below(12) as u8;
        let cells = shape.cells.map(|(dx, dy)| {
            let dy = dy + u8::from(dy > skipped);
            (x as usize + usize::from(dx), y as usize + usize::from(dy))
        });
        let is_open = |&(x, y): &(usize, usize)| {
            (y..lines).all(|y| field.get(x, y).is_none() || cells.contains(&(x, y)))
        };
        let is_likely =
            cells.iter().filter(|cell| is_open(cell)).count() >= 2 + random.below(3) as usize;
        if carved.len() < count
            && is_likely
            && cells.iter().all(|&(x, y)| field.get(x, y).is_some())
        {
            cells.into_iter().for_each(|(x, y)| field.rows[y][x] = None);
            carved.insert(0, piece);
        }
    }
    (field, carved)
}

/// Bags for `length` pieces, which tend to have the `carved` ones at about their turns.
fn elements(random: &mut Random, carved: &[Piece], length: usize) -> Vec<(Vec<Piece>, usize)> {
    let (mut elements, mut done) = (Vec::new(), 0);
    while done < length {
        let count = (1 + random.below(3) as usize).min(length - done);
        let mut bag = Vec::from_iter(carved.iter().copied().skip(done).take(count));
        bag.extend((0..random.below(2)).map(|_| pick(random, &Piece::ALL)));
        loop {
            bag.sort_unstable();
            bag.dedup();
            if bag.len() >= count {
                break;
            }
            bag.push(pick(random, &Piece::ALL));
        }
        elements.push((bag, count));
        done += count;
    }
    elements
}

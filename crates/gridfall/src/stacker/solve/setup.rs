//! The ways to fill a shape.

use std::cmp::Reverse;
use std::sync::Arc;

use super::gaps::Gaps;
use super::hash::Map;
use super::orders::Orders;
use super::slot::{Slot, Stack};
use super::tilings::Region;
use super::{Build, Chance, MAX_LINES, Pattern, Solution, Solutions, SolveError, Solver};
use crate::Runner;
use crate::stacker::{Field, Fill};

/// Cells that pieces must fill, and a margin that they may. Other empty cells stay empty.
#[derive(Clone, Debug)]
pub struct Shape {
    stack: Field,
    fill: u128,
    margin: u128,
    pieces: Option<usize>,
}

impl Shape {
    /// The shape that `field` paints in the colors `fill` and `margin`. Cells of other colors are
    /// the stack.
    ///
    /// # Errors
    ///
    /// Where no cell is to be filled, or the field is higher than [`MAX_LINES`].
    pub fn new(field: &Field, fill: Fill, margin: Option<Fill>) -> Result<Self, SolveError> {
        if field.height() > MAX_LINES {
            return Err(SolveError::SetupTooHigh);
        }
        let painted = |color| u128::from_fn(MAX_LINES, |x, y| field.get(x, y) == Some(color));
        if painted(fill) == 0 || margin == Some(fill) {
            return Err(SolveError::NothingToFill);
        }
        let mut stack = field.clone();
        for cell in stack.rows.as_flattened_mut() {
            cell.take_if(|&mut color| color == fill || Some(color) == margin);
        }
        Ok(Self {
            stack,
            fill: painted(fill),
            margin: margin.map_or(0, painted),
            pieces: None,
        })
    }

    /// Sets the number of pieces to place. By default it is all of the queue, or as many as there
    /// are cells for.
    #[must_use]
    pub fn with_pieces(self, pieces: usize) -> Self {
        let pieces = Some(pieces);
        Self { pieces, ..self }
    }
}

/// One way to fill a shape, with each way to put the remaining pieces in the margin.
#[derive(Clone, Debug)]
pub struct Setup {
    build: Build,
    solutions: Vec<Solution>,
    chance: Chance,
}

impl Setup {
    /// The pieces that touch the cells to fill, in an order in which they can be placed.
    pub fn build(&self) -> &Build {
        &self.build
    }

    /// The ways to place all pieces, those that serve the most queues first. There is at least one.
    pub fn solutions(&self) -> &[Solution] {
        &self.solutions
    }

    /// The queues that can build one of them.
    pub fn chance(&self) -> &Chance {
        &self.chance
    }
}

/// Every way to fill a shape.
#[derive(Clone, Debug)]
pub struct Setups {
    all: Vec<Setup>,
    chance: Chance,
    is_complete: bool,
}

impl Setups {
    /// The setups, those that serve the most queues first.
    pub fn all(&self) -> &[Setup] {
        &self.all
    }

    /// The queues that can build some setup.
    pub fn chance(&self) -> &Chance {
        &self.chance
    }

    /// Whether the search ran to its end.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}

impl Solver {
    /// The ways in which queues of `pattern` fill `shape`.
    ///
    /// The pieces that touch the cells to fill make a setup, and they have to stand by themselves.
    /// The other pieces go in the margin. Two setups are the same where their pictures are.
    ///
    /// # Errors
    ///
    /// Where the number of pieces doesn't suit the shape, the queues are too short or too many, or
    /// there are too many solutions.
    pub fn setups(
        &self,
        shape: &Shape,
        pattern: &Pattern,
        runner: &Runner,
    ) -> Result<Setups, SolveError> {
        let (fill, margin) = (shape.fill.count() as usize, shape.margin.count() as usize);
        let (fewest, most) = (fill.div_ceil(4), (fill + margin) / 4);
        pattern.require(fewest)?;
        let pieces = shape.pieces.unwrap_or(most.min(pattern.pieces()));
        if !(fewest..=most).contains(&pieces) {
            return Err(SolveError::SetupPieces {
                pieces,
                fill,
                margin,
            });
        }
        let queues = Arc::new(self.queues(pattern, pieces)?);
        let full = u128::from_fn(MAX_LINES, |x, y| shape.stack.get(x, y).is_some());
        let region = Region::new([full, shape.fill, shape.margin], pieces, queues.stocks());
        let solutions = Solutions::find(self, &shape.stack, &region, &queues, runner)?;
        let is_complete = solutions.is_complete();

        let mut orders = Orders::new(self, Stack::of(&shape.stack));
        let (mut groups, mut indices) = (Vec::<(Build, Vec<Solution>)>::new(), Map::default());
        for solution in solutions.all {
            let Build { field, slots } = solution.build();
            let touches = |slot: &Slot| slot.mask::<u128>() & shape.fill != 0;
            let core: Vec<Slot> = slots.iter().copied().filter(touches).collect();
            if let Some(core) = orders.any_order(&core) {
                let mut colors = [0; 7];
                for slot in &core {
                    colors[slot.piece as usize] |= slot.mask::<u128>();
                }
                let index = *indices.entry(colors).or_insert_with(|| {
                    groups.push((Build::of(field.clone(), core), Vec::new()));
                    groups.len() - 1
                });
                groups[index].1.push(solution);
            }
        }
        let setup = |(build, solutions): (Build, Vec<Solution>)| Setup {
            build,
            chance: Chance::any(&queues, solutions.iter().map(Solution::chance)),
            solutions,
        };
        let mut all: Vec<Setup> = groups.into_iter().map(setup).collect();
        all.sort_by_key(|setup| Reverse(setup.chance.success()));
        let chance = Chance::any(&queues, all.iter().map(Setup::chance));
        Ok(Setups {
            all,
            chance: chance.undecided_unless(is_complete),
            is_complete,
        })
    }
}

//! The features of the board that a placement leaves, and the controllers that weigh them.

mod choice;
mod measure;
mod packed;
#[cfg(test)]
mod tests;
mod weights;

use fearless_simd::{Level, dispatch, prelude::*, u64x4};

use self::packed::{LANES, Low, Packing};
pub use self::weights::{Weights, WeightsError};
use crate::stacker::{Board, Placement, Placements};

/// A measure of a placement. All but the first two are read after lines clear.
///
/// The literature calls a covered cell a hole, and so do the [names](Self::name) in files. It has
/// nothing to do with the sealed regions of the `holes` mechanic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feature {
    /// The piece's lowest row, plus half of its height less one.
    LandingHeight,
    /// The lines cleared, times the piece's cells in them.
    ErodedCells,
    /// Changes between full and empty along all rows of the board. Walls are full.
    RowTransitions,
    /// Changes between full and empty along the columns. The floor is full and the sky empty.
    ColumnTransitions,
    /// Empty cells with a full cell anywhere above.
    CoveredCells,
    /// For each empty cell between two full ones, 1 plus the run of empty cells below it.
    Wells,
    /// Full cells with an empty cell anywhere below.
    CoverDepth,
    /// Rows that hold a covered cell.
    CoveredRows,
    /// How many of the values -2 to 2 occur as the difference in height of neighboring columns.
    Diversity,
}

impl Feature {
    const COUNT: usize = Self::ALL.len();
    /// The number of features, from the first, that Dellacherie's controller uses.
    const BASIC: usize = 6;

    /// Every feature. `feature as usize` is its index here, and later releases add to the end.
    pub const ALL: &[Self] = &[
        Self::LandingHeight,
        Self::ErodedCells,
        Self::RowTransitions,
        Self::ColumnTransitions,
        Self::CoveredCells,
        Self::Wells,
        Self::CoverDepth,
        Self::CoveredRows,
        Self::Diversity,
    ];

    /// The name in the literature and in weights files, such as `landing_height`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::LandingHeight => "landing_height",
            Self::ErodedCells => "eroded_cells",
            Self::RowTransitions => "row_transitions",
            Self::ColumnTransitions => "column_transitions",
            Self::CoveredCells => "holes",
            Self::Wells => "wells",
            Self::CoverDepth => "hole_depth",
            Self::CoveredRows => "rows_with_holes",
            Self::Diversity => "diversity",
        }
    }

    /// The feature that [`name`](Self::name) calls so.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|feature| feature.name() == name)
    }

    /// How many stored units make 1. The landing height is stored in half rows.
    const fn units(self) -> u8 {
        match self {
            Self::LandingHeight => 2,
            _ => 1,
        }
    }
}

/// The value of every [`Feature`] for one placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Features([u16; Feature::COUNT]);

impl Features {
    /// The value of `feature`, exactly.
    #[inline]
    pub fn get(&self, feature: Feature) -> f32 {
        f32::from(self.0[feature as usize]) / f32::from(feature.units())
    }
}

impl Placements {
    /// Each placement, in order, with the features of the board that it leaves.
    ///
    /// A piece that sticks out above a research board is measured as if it had locked there.
    ///
    /// ```
    /// use gridfall::stacker::{Board, Feature, Piece, Rules};
    ///
    /// let placements = Rules::research(10)?.placements(&Board::EMPTY, Piece::S);
    /// let (_, flat) = placements.features().next().unwrap();
    /// assert_eq!(flat.get(Feature::CoveredCells), 1.0);
    /// assert_eq!(flat.get(Feature::LandingHeight), 0.5);
    /// # Ok::<(), gridfall::stacker::SetupError>(())
    /// ```
    pub fn features(&self) -> impl Iterator<Item = (Placement, Features)> {
        self.features_at(crate::simd::level())
    }

    fn features_at(&self, level: Level) -> impl Iterator<Item = (Placement, Features)> {
        let (mut rest, mut batch) = (self.iter(), [None; LANES]);
        let mut measured = [Features([0; Feature::COUNT]); LANES];
        (0..LANES).cycle().map_while(move |lane| {
            if lane == 0 {
                batch.fill_with(|| rest.next());
                self.measure(level, &batch, &mut measured);
            }
            Some((batch[lane]?, measured[lane]))
        })
    }

    fn measure(
        &self,
        level: Level,
        batch: &[Option<Placement>; LANES],
        into: &mut [Features; LANES],
    ) {
        let tops = batch.iter().flatten().map(|placement| placement.top());
        if tops.fold(self.board().height(), usize::max) <= Low::ROWS {
            dispatch!(level, simd => self.measure_in::<_, 2>(simd, batch, into));
        } else {
            dispatch!(level, simd => self.measure_in::<_, { Board::WIDTH }>(simd, batch, into));
        }
    }

    #[inline(always)]
    fn measure_in<S: Simd, const WORDS: usize>(
        &self,
        simd: S,
        batch: &[Option<Placement>; LANES],
        into: &mut [Features; LANES],
    ) {
        let mut cells = [[0; LANES]; WORDS];
        for (lane, &placement) in batch.iter().flatten().enumerate() {
            Packing::stamp(&mut cells, lane, placement);
        }
        let stack = Packing::stack(simd, self.board());
        let piece = cells.map(|word| u64x4::from_slice(simd, &word));
        let values = Packing::measure::<S, true>(&stack, &piece, self.rules().height());
        for (lane, placement) in batch.iter().flatten().enumerate() {
            for (value, halves) in into[lane].0.iter_mut().zip(&values) {
                *value = (halves[2 * lane] + halves[2 * lane + 1]) as u16;
            }
            into[lane].0[Feature::LandingHeight as usize] =
                (placement.y() + placement.top() - 1) as u16;
        }
    }
}

//! Turns random words into colors. What a seed deals is a stored format: nothing here may change.

use fearless_simd::{i16x16, prelude::*, u16x16, u64x4};

use super::board::Board;
use super::mask::Mask;
use crate::Random;

/// The number of values that a roll can take.
const FACES: u32 = 1 << 15;

/// Gives each color its share of the faces, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dice {
    /// The last face of each color, or -1 while no color has had any.
    last_faces: [i16; 8],
    /// The words that a roll takes: one for every four columns.
    words: usize,
}

impl Dice {
    /// Dice for a board of `columns` columns, with up to eight `weights` whose sum is positive.
    pub(crate) fn new(weights: &[f64], columns: usize) -> Self {
        let total: f64 = weights.iter().sum();
        let mut last_faces = [i16::MAX; 8];
        let mut sum = 0.0;
        for (last, weight) in last_faces.iter_mut().zip(weights) {
            sum += weight;
            *last = ((sum / total * f64::from(FACES)).round() - 1.0) as i16;
        }
        let words = columns.div_ceil(4);
        Self { last_faces, words }
    }

    /// The number of faces of each color.
    pub(crate) fn shares(&self) -> [u32; 8] {
        let mut previous = -1;
        self.last_faces
            .map(i32::from)
            .map(|last| last.abs_diff(std::mem::replace(&mut previous, last)))
    }

    /// Rolls a color for every column, and puts tiles of those colors in the empty `cells`.
    ///
    /// Column `c` takes the `c % 4`th 16 bits, from the low end, of the `c / 4`th word, and its
    /// face is the upper 15 of them.
    #[inline(always)]
    pub(super) fn roll<M, S: Simd>(
        &self,
        random: &mut Random,
        cells: Mask<S>,
        board: &mut Board<M>,
    ) {
        let simd = cells.simd();
        let words = [
            random.word(),
            if self.words > 1 { random.word() } else { 0 },
            if self.words > 2 { random.word() } else { 0 },
            if self.words > 3 { random.word() } else { 0 },
        ];
        let lanes: u16x16<S> = u64x4::load_array(simd, words).bitcast();
        let faces: i16x16<S> = (lanes >> 1).bitcast();

        // The color is the number of last faces passed, so a bit of it flips at every first,
        // second or fourth of those.
        let mut digits = [Mask::none(simd); 3];
        for color in 1..8 {
            let passed = faces.simd_gt(self.last_faces[color - 1]);
            let passed = Mask(passed.select(cells.0, Mask::none(simd).0));
            for (place, digit) in digits.iter_mut().enumerate() {
                if color % (1 << place) == 0 {
                    *digit = *digit ^ passed;
                }
            }
        }
        board.tiles = (cells | board.tiles).bits();
        for (plane, digit) in board.colors.0.iter_mut().zip(digits) {
            *plane = (digit | *plane).bits();
        }
    }
}

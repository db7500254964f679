//! The features of the boards that four placements leave.
//!
//! The simple algorithm locks a piece and scans the cells once for each feature. Here each feature
//! is a count of bits after a few operations on whole [packed](Packing) boards. Moving a word left
//! moves its cells down, and so does a carry.

use fearless_simd::{prelude::*, u64x4};

use super::Feature;
use super::packed::{Counter, Halves, Packing};
use crate::stacker::Board;

impl<const WORDS: usize> Packing<WORDS> {
    /// Measures the boards that `stack` becomes when `piece` locks in it.
    ///
    /// The result is indexed by [`Feature`], with the landing height left at zero. The features
    /// that Dellacherie's controller lacks are also zero unless `EXTENDED`.
    #[inline(always)]
    pub(super) fn measure<S: Simd, const EXTENDED: bool>(
        stack: &[u64x4<S>; WORDS],
        piece: &[u64x4<S>; WORDS],
        board_height: usize,
    ) -> [Halves<S>; Feature::COUNT] {
        let simd = stack[0].simd;
        let mut values = [Halves::splat(simd, 0); Feature::COUNT];
        let mut cells = *stack;
        for word in 0..WORDS {
            cells[word] |= piece[word];
        }
        values[Feature::ErodedCells as usize] = Self::clear(&mut cells, piece);

        let mut empty = cells;
        for word in &mut empty {
            *word ^= Self::low_bits(Self::ROWS as u32);
        }
        let [mut gaps, mut roofed, mut covered] = [Counter::new(simd); 3];
        let (mut wells, mut covered_rows) = (empty, u64x4::splat(simd, 0));
        let mut gap_starts = empty;
        for word in 0..WORDS {
            gap_starts[word] &= !Self::left_of(&empty, word);
            wells[word] = gap_starts[word] & !Self::right_of(&empty, word);
            roofed.add(cells[word] << 1 & empty[word]);
            // Subtracting 1 from a column fills its sky, and leaves the gaps below its top.
            let under = empty[word] & !((cells[word] | Self::FLOORS) - Self::TOPS);
            covered.add(under);
            covered_rows |= under;
        }
        for pair in 0..WORDS / 2 {
            // Neighbors can't both begin a gap in one row, so they share a count.
            gaps.add(gap_starts[2 * pair] | gap_starts[2 * pair + 1]);
        }

        // A row or column changes twice for each gap in it, and a column once more at its top. The
        // board has more or fewer empty rows than a field. Each half of a lane takes half of that.
        let (gaps, roofed) = (gaps.total(), roofed.total());
        let other_rows = board_height as i32 - Self::ROWS as i32;
        values[Feature::RowTransitions as usize] = gaps + gaps + other_rows;
        values[Feature::ColumnTransitions as usize] = roofed + roofed + Board::WIDTH as i32 / 2;
        values[Feature::CoveredCells as usize] = covered.total();
        values[Feature::Wells as usize] = Self::well_depths(wells, &empty);
        if EXTENDED {
            values[Feature::CoverDepth as usize] = Self::cover_depth(&cells, &empty);
            values[Feature::CoveredRows as usize] = Self::count_rows(covered_rows);
            values[Feature::Diversity as usize] = Self::diversity(&cells);
        }
        values
    }

    /// Removes full rows, and gives their number times the cells of `piece` in them.
    #[inline(always)]
    fn clear<S: Simd>(cells: &mut [u64x4<S>; WORDS], piece: &[u64x4<S>; WORDS]) -> Halves<S> {
        let simd = cells[0].simd;
        let mut all = cells[0];
        for &word in &cells[1..] {
            all &= word;
        }
        let mut full = all;
        for field in 1..Self::FIELDS {
            full &= all >> (field * Self::BITS);
        }
        let mut product = Halves::splat(simd, 0);
        if full.simd_eq(0).all_true() {
            return product;
        }
        let (mut eroded, rows) = (Counter::new(simd), Self::spread(full));
        for &word in piece {
            eroded.add(word & rows);
        }
        while !full.simd_eq(0).all_true() {
            let highest = full & !(full - 1);
            let clearing: u64x4<S> = full.simd_ne(0).to_vector().bitcast();
            let row = Self::spread(highest);
            let above = (row - Self::TOPS) & clearing;
            for word in &mut *cells {
                // Adding the cells above the row to themselves moves them down by one.
                *word += (*word & above) - row;
            }
            product += eroded.total() & clearing.bitcast::<Halves<S>>();
            full ^= highest;
        }
        product
    }

    /// Lets every well cell sink a row at a time until it meets a full cell, and counts the steps.
    #[inline(always)]
    fn well_depths<S: Simd>(mut wells: [u64x4<S>; WORDS], empty: &[u64x4<S>; WORDS]) -> Halves<S> {
        let simd = empty[0].simd;
        let mut sum = Halves::splat(simd, 0);
        loop {
            let (mut steps, mut left) = (Counter::new(simd), u64x4::splat(simd, 0));
            for pair in 0..WORDS / 2 {
                let (a, b) = (2 * pair, 2 * pair + 1);
                // Four steps to a test, since the test is hard to predict. Neighbors can't both be
                // wells in one row, so they share a count.
                for _ in 0..4 {
                    steps.add(wells[a] | wells[b]);
                    (wells[a], wells[b]) = (wells[a] << 1 & empty[a], wells[b] << 1 & empty[b]);
                }
                left |= wells[a] | wells[b];
            }
            sum += steps.total();
            if left.simd_eq(0).all_true() {
                return sum;
            }
        }
    }

    #[inline(always)]
    fn cover_depth<S: Simd>(cells: &[u64x4<S>; WORDS], empty: &[u64x4<S>; WORDS]) -> Halves<S> {
        let mut depth = Counter::new(cells[0].simd);
        for word in 0..WORDS {
            let mut over_empty = empty[word];
            for step in 0..Self::ROWS.ilog2() + 1 {
                over_empty |= Self::raised(over_empty, 1 << step);
            }
            depth.add(cells[word] & over_empty);
        }
        depth.total()
    }

    /// Counts the rows in which any field of `word` has a cell.
    #[inline(always)]
    fn count_rows<S: Simd>(word: u64x4<S>) -> Halves<S> {
        let (mut rows, mut count) = (word, Counter::new(word.simd));
        for field in 1..Self::FIELDS {
            rows |= word >> (field * Self::BITS);
        }
        count.add(rows & (u64::MAX >> (64 - Self::ROWS)));
        count.total()
    }

    /// A column is `n` rows higher than its neighbor where its top cell is the other's, raised.
    #[inline(always)]
    fn diversity<S: Simd>(cells: &[u64x4<S>; WORDS]) -> Halves<S> {
        let zero = u64x4::splat(cells[0].simd, 0);
        let mut tops = *cells;
        for top in &mut tops {
            let column = *top | Self::FLOORS;
            *top = column & !(column - Self::TOPS);
        }
        let mut seen = [zero; 5];
        for word in 0..WORDS {
            let (left, right) = (Self::left_of(&tops, word), tops[word]);
            seen[0] |= left & right;
            for rows in 1..3 {
                seen[2 * rows - 1] |= left & Self::raised(right, rows as u32);
                seen[2 * rows] |= right & Self::raised(left, rows as u32);
            }
        }
        let mut count = zero + 5;
        for difference in seen {
            count += difference.simd_eq(0).to_vector().bitcast::<u64x4<S>>();
        }
        count.bitcast()
    }

    /// Moves the cells of each field up, and drops those that leave it.
    #[inline(always)]
    fn raised<S: Simd>(word: u64x4<S>, rows: u32) -> u64x4<S> {
        word >> rows & Self::low_bits(Self::BITS - rows)
    }

    /// Copies the first field into the others.
    #[inline(always)]
    fn spread<S: Simd>(first: u64x4<S>) -> u64x4<S> {
        let mut word = first;
        for field in 1..Self::FIELDS {
            word |= first << (field * Self::BITS);
        }
        word
    }

    /// The columns left of those in `word`. A wall is zero.
    #[inline(always)]
    fn left_of<S: Simd>(words: &[u64x4<S>; WORDS], word: usize) -> u64x4<S> {
        match word {
            0 => words[WORDS - 1] << (Self::BITS - 1) << 1,
            _ => words[word - 1],
        }
    }

    /// The columns right of those in `word`. A wall is zero.
    #[inline(always)]
    fn right_of<S: Simd>(words: &[u64x4<S>; WORDS], word: usize) -> u64x4<S> {
        match words.get(word + 1) {
            Some(&next) => next,
            None => words[0] >> (Self::BITS - 1) >> 1,
        }
    }
}

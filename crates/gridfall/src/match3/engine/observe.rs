//! Writes a board out as one byte a cell, a whole row at a time.

use fearless_simd::{Simd, dispatch, prelude::*};

use super::bits::Bits;
use super::digits::Digits;
use super::mechanics::Mechanics;
use super::setup::Setup;
use super::state::State;
use crate::Size;
use crate::match3::Place;
use crate::match3::design::SIDE;

/// The number of planes in an observation.
pub(crate) const CHANNELS: usize = 6;

/// Room for the largest plane, and for the last row to be written at full width.
type Plane = [u8; SIDE * SIDE + SIDE];

impl<M: Mechanics> State<M> {
    /// Fills `out`, which holds [`CHANNELS`] planes.
    pub(crate) fn observe(&self, setup: &Setup, out: &mut [u8]) {
        let (board, size) = (&self.board, setup.size);
        let [under, mut fillings, over] = board.layers;
        // No cell has both a filling and a loose blocker.
        for (plane, loose) in fillings.0.iter_mut().zip(board.layers_at(Place::Loose).0) {
            *plane = plane.with(&loose);
        }
        let specials = dispatch!(setup.simd, simd => board.specials.numbers(simd));
        let outline = flags(setup.outline);
        let sources = [&board.colors, &specials, &under, &fillings, &over, &outline];
        let (mut plane, mut colored) = ([0; _], [0; _]);
        dispatch!(setup.simd, simd => {
            for (digits, out) in sources.into_iter().zip(out.chunks_exact_mut(size.area())) {
                unpack(simd, digits, size, &mut plane);
                out.copy_from_slice(&plane[..size.area()]);
            }
            // Colors count from 1, which leaves 0 for a cell without one.
            unpack(simd, &flags(board.colored(simd, setup).bits()), size, &mut colored);
            for (color, one) in out[..size.area()].iter_mut().zip(&colored) {
                *color += one;
            }
        });
    }

    /// Fills `out`, which holds two planes of swaps, and may hold a third of taps.
    pub(crate) fn write_legal_mask(&self, setup: &Setup, out: &mut [bool]) {
        let sources = [self.swaps.right, self.swaps.down, self.taps(setup)];
        let mut plane = [0; _];
        dispatch!(setup.simd, simd => {
            for (bits, out) in sources.into_iter().zip(out.chunks_exact_mut(setup.size.area())) {
                unpack(simd, &flags(bits), setup.size, &mut plane);
                for (legal, &byte) in out.iter_mut().zip(&plane) {
                    *legal = byte != 0;
                }
            }
        });
    }
}

/// 1 in each of `cells`, and 0 elsewhere.
#[inline(always)]
fn flags(cells: Bits) -> Digits {
    Digits([cells, Bits::default(), Bits::default()])
}

/// Each row is written 16 bytes wide, and the next overwrites the excess.
#[inline(always)]
fn unpack<S: Simd>(simd: S, digits: &Digits, size: Size, plane: &mut Plane) {
    for row in 0..size.rows() {
        let bytes = &mut plane[row * size.columns()..][..SIDE];
        digits.row(simd, row).store_slice(bytes);
    }
}

//! A bit for every cell of the board, held in vector registers with a lane for each column.

use std::ops::{BitAnd, BitOr, Not};

use fearless_simd::{prelude::*, u16x16, u32x16, u64x2, u64x4};

use crate::stacker::engine::board::{Columns, STAMPS};
use crate::stacker::{Board, Placement};

/// A set of cells. As in [`Columns`], the floor is a lane's highest bit.
pub(super) trait Plane:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    /// Proof that the processor has the instructions for it.
    type Token: Copy;
    /// The bits in a lane.
    const ROWS: u32;
    /// Whether its search is compiled for constant kicks, with every loop written out.
    const SPECIALIZED: bool;

    /// Keeps as many of the lowest rows as a lane holds.
    fn load(simd: Self::Token, columns: &Columns) -> Self;
    fn store(self) -> Columns;
    /// Adds lane to lane, wrapping.
    fn plus(self, other: Self) -> Self;
    /// Moves every cell up by `rows`, or down where that is negative.
    fn raised(self, rows: i8) -> Self;
    /// Moves every cell right by `columns`, from -3 to 3.
    fn slid(self, columns: i8) -> Self;
    /// A bit for each column that holds a cell.
    fn columns(self) -> u64;
    fn is_empty(self) -> bool;

    /// Moves every cell right by any number of `columns`.
    #[inline(always)]
    fn slid_far(mut self, mut columns: i8) -> Self {
        while columns != 0 {
            let step = columns.clamp(-3, 3);
            (self, columns) = (self.slid(step), columns - step);
        }
        self
    }
}

/// A loop over indices, written out where the plane `P` is specialized.
macro_rules! each {
    ($index:ident in [$($value:literal),*] $body:block) => {
        if P::SPECIALIZED {
            $({
                let $index: usize = $value;
                $body
            })*
        } else {
            for $index in [$($value),*] $body
        }
    };
}

/// The lowest 16 rows, in 256 bits.
pub(super) type Low<S> = u16x16<S>;

/// The lowest 32 rows, in 512 bits.
pub(super) type Middle<S> = u32x16<S>;

/// Makes a plane of a vector with sixteen lanes.
macro_rules! sixteen_lanes {
    ($plane:ident, $lane:ty) => {
        impl<S: Simd> Plane for $plane<S> {
            type Token = S;
            const ROWS: u32 = <$lane>::BITS;
            // It would double the build time to do so for x86 processors without AVX2.
            const SPECIALIZED: bool = S::u16s::LEN >= 16 || cfg!(target_arch = "aarch64");

            #[inline(always)]
            fn load(simd: S, columns: &Columns) -> Self {
                let mut lanes = [0; 16];
                for x in 0..Board::WIDTH {
                    lanes[x] = (columns[x] >> (64 - Self::ROWS)) as $lane;
                }
                lanes.simd_into(simd)
            }

            #[inline(always)]
            fn store(self) -> Columns {
                let mut columns = [0; Board::WIDTH];
                for (column, &lane) in columns.iter_mut().zip(self.as_slice()) {
                    *column = u64::from(lane) << (64 - Self::ROWS);
                }
                columns
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self + other
            }

            #[inline(always)]
            fn raised(self, rows: i8) -> Self {
                let (up, down) = (rows.max(0) as u32, (-rows).max(0) as u32);
                self.simd.vectorize(
                    #[inline(always)]
                    move || self >> up << down,
                )
            }

            #[inline(always)]
            fn slid(self, columns: i8) -> Self {
                // The closure lets the compiler simplify this once, before it inlines it by the hundred.
                self.simd.vectorize(
                    #[inline(always)]
                    move || {
                        let zero = Self::splat(self.simd, 0);
                        match columns {
                            ..=-3 => self.slide::<3>(zero),
                            -2 => self.slide::<2>(zero),
                            -1 => self.slide::<1>(zero),
                            0 => self,
                            1 => zero.slide::<15>(self),
                            2 => zero.slide::<14>(self),
                            3.. => zero.slide::<13>(self),
                        }
                    },
                )
            }

            #[inline(always)]
            fn columns(self) -> u64 {
                self.simd_ne(0).to_bitmask()
            }

            #[inline(always)]
            fn is_empty(self) -> bool {
                self.simd_eq(0).all_true()
            }
        }
    };
}

sixteen_lanes!(Low, u16);
sixteen_lanes!(Middle, u32);

/// [`STAMPS`], in lanes of 16 rows.
static LOW_STAMPS: [[[u16; Board::WIDTH + 16]; 4]; 7] = {
    let mut low = [[[0; Board::WIDTH + 16]; 4]; 7];
    const_for!(index in 0..28 => {
        const_for!(x in 0..2 * Board::WIDTH => {
            low[index / 4][index % 4][x] = (STAMPS[index / 4][index % 4][x] >> 48) as u16;
        });
    });
    low
};

/// `stack` with the cells of `placement`, or `None` where they fill a row.
#[inline(always)]
pub(super) fn stamped<S: Simd>(stack: Low<S>, placement: Placement) -> Option<Low<S>> {
    let stamp = &LOW_STAMPS[placement.piece() as usize][placement.orientation() as usize];
    let cells = Low::from_slice(stack.simd, &stamp[Board::WIDTH - placement.x()..][..16]);
    let stack = stack | cells >> placement.y() as u32;
    let (left, right) = (stack | !Low::load(stack.simd, &[!0; Board::WIDTH])).split();
    let [low, high] = (left & right).bitcast::<u64x2<S>>().to_array();
    let halves = low & high & (low & high) >> 32;
    ((halves & halves >> 16) as u16 == 0).then_some(stack)
}

/// All rows, four columns to a register.
#[derive(Clone, Copy)]
pub(super) struct Tall<S: Simd>([u64x4<S>; 3]);

impl<S: Simd> Tall<S> {
    /// The twelve lanes that start at lane `SKIP` of the registers.
    #[inline(always)]
    fn window<const SKIP: usize>([a, b, c, d]: [u64x4<S>; 4]) -> Self {
        Self([a.slide::<SKIP>(b), b.slide::<SKIP>(c), c.slide::<SKIP>(d)])
    }
}

impl<S: Simd> Plane for Tall<S> {
    type Token = S;
    const ROWS: u32 = u64::BITS;
    const SPECIALIZED: bool = false;

    #[inline(always)]
    fn load(simd: S, columns: &Columns) -> Self {
        Self([
            u64x4::from_slice(simd, &columns[..4]),
            u64x4::from_slice(simd, &columns[4..8]),
            [columns[8], columns[9], 0, 0].simd_into(simd),
        ])
    }

    #[inline(always)]
    fn store(self) -> Columns {
        let mut columns = [0; Board::WIDTH];
        self.0[0].store_slice(&mut columns[..4]);
        self.0[1].store_slice(&mut columns[4..8]);
        columns[8..].copy_from_slice(&self.0[2].as_slice()[..2]);
        columns
    }

    #[inline(always)]
    fn plus(self, Self([d, e, f]): Self) -> Self {
        let [a, b, c] = self.0;
        Self([a + d, b + e, c + f])
    }

    #[inline(always)]
    fn raised(self, rows: i8) -> Self {
        let [a, b, c] = self.0;
        let (up, down) = (rows.max(0) as u32, (-rows).max(0) as u32);
        Self([a >> up << down, b >> up << down, c >> up << down])
    }

    #[inline(always)]
    fn slid(self, columns: i8) -> Self {
        let [a, b, c] = self.0;
        a.simd.vectorize(
            #[inline(always)]
            move || {
                let zero = u64x4::splat(a.simd, 0);
                match columns {
                    ..=-3 => Self::window::<3>([a, b, c, zero]),
                    -2 => Self::window::<2>([a, b, c, zero]),
                    -1 => Self::window::<1>([a, b, c, zero]),
                    0 => self,
                    1 => Self::window::<3>([zero, a, b, c]),
                    2 => Self::window::<2>([zero, a, b, c]),
                    3.. => Self::window::<1>([zero, a, b, c]),
                }
            },
        )
    }

    #[inline(always)]
    fn columns(self) -> u64 {
        let [a, b, c] = self.0;
        a.simd_ne(0).to_bitmask() | b.simd_ne(0).to_bitmask() << 4 | c.simd_ne(0).to_bitmask() << 8
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        let [a, b, c] = self.0;
        (a | b | c).simd_eq(0).all_true()
    }
}

impl<S: Simd> BitAnd for Tall<S> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, Self([d, e, f]): Self) -> Self {
        let [a, b, c] = self.0;
        Self([a & d, b & e, c & f])
    }
}

impl<S: Simd> BitOr for Tall<S> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, Self([d, e, f]): Self) -> Self {
        let [a, b, c] = self.0;
        Self([a | d, b | e, c | f])
    }
}

impl<S: Simd> Not for Tall<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        let [a, b, c] = self.0;
        Self([!a, !b, !c])
    }
}

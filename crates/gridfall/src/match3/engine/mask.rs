//! Sets of cells in vector registers, and what the rules do with them.

use std::ops::{BitAnd, BitOr, BitXor, Not, Sub};

use fearless_simd::{prelude::*, u16x16, u64x4};

use super::bits::{Bits, cell_at, pick};
use crate::match3::design::SIDE;
use crate::{Cell, Random};

/// A step from one cell to another: rows down, then columns to the right.
pub(super) type Offset = (i32, i32);

pub(super) const DOWN: Offset = (1, 0);
pub(super) const RIGHT: Offset = (0, 1);

/// `offset` taken `factor` times.
#[inline(always)]
pub(super) fn times(factor: i32, offset: Offset) -> Offset {
    (factor * offset.0, factor * offset.1)
}

/// A set of cells in registers. `a - b` is the members of `a` that are not in `b`.
#[derive(Clone, Copy)]
pub(crate) struct Mask<S: Simd>(pub(super) u16x16<S>);

/// Runs `work`, which is inlined, in a function of its own. That keeps rare rules out of the way of
/// common ones, and functions at a size that compiles quickly.
#[inline(never)]
pub(super) fn apart<S: Simd, R>(simd: S, work: impl FnOnce() -> R) -> R {
    simd.vectorize(work)
}

impl<S: Simd> Mask<S> {
    /// In every column, the rows whose bits are set in `rows`.
    #[inline(always)]
    pub(super) fn rows(simd: S, rows: u16) -> Self {
        Self(u16x16::splat(simd, rows))
    }

    #[inline(always)]
    pub(super) fn none(simd: S) -> Self {
        Self::rows(simd, 0)
    }

    #[inline(always)]
    pub(super) fn cell(simd: S, cell: Cell) -> Self {
        const COLUMNS: [u16; SIDE] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        let column = u16x16::load_array(simd, COLUMNS).simd_eq(cell.column() as u16);
        Self(column.select(Self::rows(simd, 1 << cell.row()).0, Self::none(simd).0))
    }

    /// The cells whose row and column add up to an even number.
    #[inline(always)]
    pub(super) fn chessboard(simd: S) -> Self {
        Self(u64x4::splat(simd, 0xaaaa_5555_aaaa_5555).bitcast())
    }

    #[inline(always)]
    pub(super) fn simd(self) -> S {
        self.0.simd
    }

    #[inline(always)]
    pub(crate) fn bits(self) -> Bits {
        Bits(self.0.to_array())
    }

    #[inline(always)]
    pub(super) fn words(self) -> [u64; 4] {
        self.0.bitcast::<u64x4<S>>().to_array()
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        // For WebAssembly, LLVM 21 and 22 turn the portable form into a comparison that they then
        // can't compile ("Cannot select: setcc").
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        {
            use std::arch::wasm32::{u64x2, v128_any_true, v128_or};
            let [a, b, c, d] = self.words();
            !v128_any_true(v128_or(u64x2(a, b), u64x2(c, d)))
        }
        #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
        self.0.simd_eq(0).all_true()
    }

    /// The set where `condition` holds, and else the empty one.
    #[inline(always)]
    pub(super) fn when(self, condition: bool) -> Self {
        self & Self::rows(self.simd(), u16::from(condition).wrapping_neg())
    }

    /// A uniformly random member, counted column by column. It takes a word only if there is any.
    #[inline(always)]
    pub(super) fn pick(self, random: &mut Random) -> Option<Cell> {
        pick(self.words(), random).map(cell_at)
    }

    #[inline(always)]
    pub(super) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub(super) fn count(self) -> u32 {
        let [a, b, c, d] = self.words();
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    /// The top member of the leftmost column that has any, as a set.
    #[inline(always)]
    pub(super) fn first(self) -> Self {
        let column = (!self.0.simd_eq(0)).to_bitmask().trailing_zeros() as usize;
        self.tops() & Self::cell(self.simd(), Cell::new(0, column)).whole_columns()
    }

    /// The top member of each column.
    #[inline(always)]
    pub(super) fn tops(self) -> Self {
        self - Self(self.0 - 1)
    }

    /// The members and all cells below them.
    #[inline(always)]
    pub(super) fn and_below(self) -> Self {
        self | !Self(self.0 - 1)
    }

    /// The cells that find a member at `offset` from them. It reaches two columns at most.
    #[inline(always)]
    pub(super) fn at(self, (down, right): Offset) -> Self {
        let (lanes, zero) = (self.0, Self::none(self.simd()).0);
        let lanes = match right {
            0 => lanes,
            1 => lanes.slide::<1>(zero),
            2 => lanes.slide::<2>(zero),
            -1 => zero.slide::<15>(lanes),
            -2 => zero.slide::<14>(lanes),
            _ => unreachable!("no rule looks further than two columns"),
        };
        match down {
            0.. => Self(lanes >> down.unsigned_abs()),
            _ => Self(lanes << down.unsigned_abs()),
        }
    }

    /// The members, each moved by `offset`.
    #[inline(always)]
    pub(super) fn moved(self, offset: Offset) -> Self {
        self.at(times(-1, offset))
    }

    /// The members and their two neighbors along `axis`.
    #[inline(always)]
    pub(super) fn widened(self, axis: Offset) -> Self {
        self | self.at(axis) | self.moved(axis)
    }

    /// The 3x3 squares around the members.
    #[inline(always)]
    pub(super) fn squares(self) -> Self {
        self.widened(DOWN).widened(RIGHT)
    }

    /// All cells of the columns that have a member.
    #[inline(always)]
    pub(super) fn whole_columns(self) -> Self {
        let none = Self::none(self.simd());
        Self(self.0.simd_eq(0).select(none.0, (!none).0))
    }

    /// All cells of the rows that have a member.
    #[inline(always)]
    pub(super) fn whole_rows(self) -> Self {
        let [a, b, c, d] = self.words();
        let four = a | b | c | d;
        let two = four | four >> 32;
        Self::rows(self.simd(), (two | two >> 16) as u16)
    }
}

macro_rules! operator {
    ($operator:ident, $method:ident, |$a:ident, $b:ident| $result:expr) => {
        impl<S: Simd> $operator for Mask<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }

        impl<S: Simd> $operator<Bits> for Mask<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Bits) -> Self {
                self.$method(other.load(self.simd()))
            }
        }
    };
}

operator!(BitAnd, bitand, |a, b| a & b);
operator!(BitOr, bitor, |a, b| a | b);
operator!(BitXor, bitxor, |a, b| a ^ b);
operator!(Sub, sub, |a, b| a & !b);

impl<S: Simd> Not for Mask<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl Bits {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> Mask<S> {
        Mask(u16x16::load_array_ref(simd, &self.0))
    }
}

/// A way from one cell to any other, as through a portal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Jump {
    pub(super) from: Cell,
    pub(super) to: Cell,
    /// The same two cells, each as a set.
    sets: [Bits; 2],
}

impl Jump {
    pub(super) fn new(from: Cell, to: Cell) -> Self {
        let sets = [from, to].map(|cell| Bits::from_iter([cell]));
        Self { from, to, sets }
    }

    /// The cell that it leads to if the one that it leads from is in `cells`, and else nothing.
    #[inline(always)]
    pub(super) fn carry<S: Simd>(&self, cells: Mask<S>) -> Mask<S> {
        let [from, to] = &self.sets;
        to.load(cells.simd())
            .when(cells.meets(from.load(cells.simd())))
    }

    /// The cell that it leads from if the one that it leads to is in `cells`, and else nothing.
    #[inline(always)]
    pub(super) fn carry_back<S: Simd>(&self, cells: Mask<S>) -> Mask<S> {
        let [from, to] = &self.sets;
        from.load(cells.simd())
            .when(cells.meets(to.load(cells.simd())))
    }
}

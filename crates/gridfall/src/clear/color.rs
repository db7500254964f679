//! The integer types that hold colors, and their vector operations.

use fearless_simd::prelude::*;

/// The number of cells that one word of bits stands for.
pub(super) const WORD: usize = u64::BITS as usize;

/// A type that holds colors: `u8`, `u16` or `u32`. The narrower, the faster.
pub trait Color: Copy + Eq + Default + Into<u32> + sealed::Lanes {}

mod sealed {
    use super::{Simd, WORD};

    pub trait Lanes: Sized {
        /// A bit for each place at which `a` and `b` hold the same color, other than 0.
        fn same<S: Simd>(simd: S, a: &[Self; WORD], b: &[Self; WORD]) -> u64;

        /// Sets to 0 each of `cells` that has a bit in `mask`.
        fn erase<S: Simd>(simd: S, cells: &mut [Self; WORD], mask: u64);
    }
}

macro_rules! color {
    ($color:ty, $vector:ident, $mask:ident) => {
        impl Color for $color {}

        impl sealed::Lanes for $color {
            #[inline(always)]
            fn same<S: Simd>(simd: S, a: &[Self; WORD], b: &[Self; WORD]) -> u64 {
                let (lanes, zero) = (S::$vector::LEN, S::$vector::splat(simd, 0));
                let mut bits = 0;
                for at in (0..WORD / lanes).map(|index| index * lanes) {
                    let a = S::$vector::from_slice(simd, &a[at..at + lanes]);
                    let b = S::$vector::from_slice(simd, &b[at..at + lanes]);
                    bits |= (a.simd_eq(b) & !a.simd_eq(zero)).to_bitmask() << at;
                }
                bits
            }

            #[inline(always)]
            fn erase<S: Simd>(simd: S, cells: &mut [Self; WORD], mask: u64) {
                let (lanes, zero) = (S::$vector::LEN, S::$vector::splat(simd, 0));
                for at in (0..WORD / lanes).map(|index| index * lanes) {
                    let cells = &mut cells[at..at + lanes];
                    let erased = S::$mask::from_bitmask(simd, mask >> at);
                    let kept = S::$vector::from_slice(simd, cells);
                    erased.select(zero, kept).store_slice(cells);
                }
            }
        }
    };
}

color!(u8, u8s, mask8s);
color!(u16, u16s, mask16s);
color!(u32, u32s, mask32s);

/// [`Lanes::same`](sealed::Lanes::same) for up to the first 64 places that both slices have.
#[inline(always)]
pub(super) fn same<S: Simd, C: Color>(simd: S, a: &[C], b: &[C]) -> u64 {
    if let (Some(a), Some(b)) = (a.first_chunk(), b.first_chunk()) {
        return C::same(simd, a, b);
    }
    let pairs = a.iter().zip(b).enumerate();
    pairs.fold(0, |bits, (at, (&a, &b))| {
        bits | u64::from((a == b) & (a != C::default())) << at
    })
}

//! The evaluation: a small neural network, computed in integers.
//!
//! The [inputs](super::inputs) that are on add their rows of weights into 32 sums. Those feed 32
//! more, and those the value. Integers make the result the same on every processor.

use std::fmt;
use std::sync::OnceLock;

use fearless_simd::{i16x32, i32x16, prelude::*};

use super::inputs::{INPUTS, Inputs};
use crate::stacker::Rules;

/// The units in each of the two hidden layers.
pub(super) const UNITS: usize = 32;

/// One line of attack, in the units of a value.
pub(super) const LINE: i32 = 1 << 10;

/// A weight or an activation of 1 is `1 << BITS`.
pub(super) const BITS: u32 = 10;
/// The largest activation.
pub(super) const CLIP: i16 = 8;
/// The largest weight after the first layer. With [`CLIP`], it keeps every sum within 31 bits.
pub(super) const LARGEST: i16 = 4;
/// The lines that an output of 1 stands for, as a power of two.
pub(super) const OUTPUT_BITS: u32 = 2;

/// The rows of weights: one for each input, one for each unit of the first layer, the second
/// layer's biases, and its weights in the output.
pub(super) const WEIGHT_ROWS: usize = INPUTS + UNITS + 2;

/// The rows in memory. A power of two lets a mask stand in for a bounds check.
const PADDED_ROWS: usize = WEIGHT_ROWS.next_power_of_two();

/// What a file of weights starts with. Other inputs or layers need a new number, and must leave
/// files of this one working.
const MAGIC: &[u8; 16] = b"gridfall net 1\r\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Row([i16; UNITS]);

/// The weights by which [`Search`](super::Search) values a position. A [`Tuner`](super::Tuner)
/// makes them.
#[derive(Clone, PartialEq, Eq)]
pub struct Network {
    /// [`WEIGHT_ROWS`] rows as they are stored, and padding.
    rows: Vec<Row>,
    /// The second layer. For each pair of units before it and each half of its own units, the
    /// pair's two weights side by side, which one instruction multiplies and adds.
    paired: Box<[[Row; 2]; UNITS / 2]>,
    biases: [i32; UNITS],
    output: [i32; UNITS],
}

/// Some bytes are not a [`Network`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// They don't start as a network does.
    #[error("it is not a network from gridfall's tuner, or is from a later release")]
    Format,
    /// There are too few or too many.
    #[error("the network is cut short, or has bytes after its end")]
    Size,
}

#[cfg(not(all(target_arch = "wasm32", feature = "supplied-networks")))]
fn built_in_files() -> [&'static [u8]; 2] {
    [
        include_bytes!("guideline.net"),
        include_bytes!("tetrio.net"),
    ]
}

#[cfg(all(target_arch = "wasm32", feature = "supplied-networks"))]
fn built_in_files() -> [&'static [u8]; 2] {
    *SUPPLIED.get().expect("the networks have been supplied")
}

static SUPPLIED: OnceLock<[&[u8]; 2]> = OnceLock::new();

impl Network {
    /// Where the files of the guideline's network and of TETR.IO's must be put before any search,
    /// under the feature `supplied-networks`. It keeps them out of a web page's first download.
    #[doc(hidden)]
    pub fn supplied() -> &'static OnceLock<[&'static [u8]; 2]> {
        &SUPPLIED
    }

    /// The size of a stored network.
    pub const BYTES: usize = MAGIC.len() + 2 * UNITS * WEIGHT_ROWS;

    /// The network that comes with gridfall for `rules`: TETR.IO's own, or else the guideline's.
    pub fn built_in(rules: Rules) -> &'static Self {
        static GUIDELINE: OnceLock<Network> = OnceLock::new();
        static TETRIO: OnceLock<Network> = OnceLock::new();
        let [guideline, tetrio] = built_in_files();
        let (network, bytes) = match rules.attack().surge_from {
            0 => (&GUIDELINE, guideline),
            _ => (&TETRIO, tetrio),
        };
        network.get_or_init(|| Self::from_bytes(bytes).expect("the tuner wrote it"))
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// # Errors
    ///
    /// Where the bytes are something else, or are not all there.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let weights = bytes.strip_prefix(MAGIC).ok_or(NetworkError::Format)?;
        if bytes.len() != Self::BYTES {
            return Err(NetworkError::Size);
        }
        let (pairs, _) = weights.as_chunks();
        Ok(Self::new(
            pairs.iter().map(|&pair| i16::from_le_bytes(pair)),
        ))
    }

    /// The network as a file holds it: a header of 16 bytes, then little-endian 16-bit weights.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.weights().flat_map(i16::to_le_bytes);
        MAGIC.iter().copied().chain(weights).collect()
    }

    /// The network of [`WEIGHT_ROWS`] rows of `weights`.
    pub(super) fn new(weights: impl Iterator<Item = i16>) -> Self {
        let mut rows = vec![Row::ZERO; PADDED_ROWS];
        for (entry, weight) in rows.iter_mut().flat_map(|row| &mut row.0).zip(weights) {
            *entry = weight;
        }
        let pair = |pair: usize| {
            [0, UNITS / 2].map(|half| {
                let weight = |lane: usize| rows[INPUTS + 2 * pair + lane % 2].0[half + lane / 2];
                Row(std::array::from_fn(weight))
            })
        };
        Self {
            paired: Box::new(std::array::from_fn(pair)),
            biases: rows[INPUTS + UNITS].0.map(|bias| i32::from(bias) << BITS),
            output: rows[INPUTS + UNITS + 1].0.map(i32::from),
            rows,
        }
    }

    pub(super) fn weights(&self) -> impl Iterator<Item = i16> {
        self.rows[..WEIGHT_ROWS].iter().flat_map(|row| row.0)
    }

    /// `sums` with the weights of `inputs` added.
    #[inline(always)]
    pub(super) fn add<S: Simd>(&self, simd: S, sums: &Sums, inputs: &Inputs) -> Sums {
        let rows: &[Row; PADDED_ROWS] = self.rows.first_chunk().expect("the rows are padded");
        let row = |input: u32| &rows[input as usize % PADDED_ROWS].0;
        let mut even = i16x32::from_slice(simd, &sums.0);
        let mut odd = i16x32::splat(simd, 0);
        let (fours, rest) = inputs.as_slice().as_chunks();
        for &[a, b, c, d] in fours {
            even += i16x32::from_slice(simd, row(a)) + i16x32::from_slice(simd, row(b));
            odd += i16x32::from_slice(simd, row(c)) + i16x32::from_slice(simd, row(d));
        }
        for &input in rest {
            odd += i16x32::from_slice(simd, row(input));
        }
        Row((even + odd).to_array())
    }

    /// The value of the position whose first layer is `active`, in units of which [`LINE`] make a line.
    #[inline(always)]
    pub(super) fn value<S: Simd>(&self, simd: S, active: &Active) -> i32 {
        let mut output = i32x16::splat(simd, 0);
        for half in 0..2 {
            let units = half * UNITS / 2..(half + 1) * UNITS / 2;
            let mut sums = i32x16::from_slice(simd, &self.biases[units.clone()]);
            for (&pair, weights) in active.0.iter().zip(self.paired.iter()) {
                let pair = i32x16::splat(simd, pair).bitcast::<i16x32<S>>();
                sums += pair.pairwise_dot_product(i16x32::from_slice(simd, &weights[half].0));
            }
            let active = (sums >> BITS).max(0).min(i32::from(CLIP) << BITS);
            output += active * i32x16::from_slice(simd, &self.output[units]);
        }
        output.reduce_sum() >> (BITS - OUTPUT_BITS)
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}

/// The first layer's sums, with some inputs added.
pub(super) type Sums = Row;

/// The first layer's activations, two to a word.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Active([i32; UNITS / 2]);

impl Sums {
    pub(super) const ZERO: Self = Self([0; UNITS]);

    #[inline(always)]
    pub(super) fn activate<S: Simd>(&self, simd: S) -> Active {
        let active = i16x32::from_slice(simd, &self.0).max(0).min(CLIP << BITS);
        Active(active.bitcast::<i32x16<S>>().to_array())
    }
}

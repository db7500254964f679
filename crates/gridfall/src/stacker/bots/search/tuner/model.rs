//! The network in floating point, and its training by Adam.

use fearless_simd::{dispatch, f32x16, prelude::*};

use super::super::ahead::Ahead;
use super::super::inputs::{self, INPUTS, Inputs};
use super::super::network::{BITS, CLIP, LARGEST, Network, OUTPUT_BITS, UNITS, WEIGHT_ROWS};
use super::super::stack::Stack;
use super::selfplay::Sample;
use crate::Random;
use crate::stacker::{Board, Piece, Position};

/// The samples behind one step of Adam.
pub(super) const BATCH: usize = 1024;

const ONE: f32 = (1 << BITS) as f32;
const OUTPUT_LINES: f32 = (1 << OUTPUT_BITS) as f32;
const BIASES: usize = INPUTS + UNITS;
const OUTPUT: usize = BIASES + 1;

/// How much of Adam's two running means each step keeps.
const KEPT: [f32; 2] = [0.9, 0.995];
/// Added to a gradient's typical size, so that inputs that are seldom on move slowly.
const DAMPING: f32 = 1e-4;
/// The share of each weight that a step takes off, for a learning rate of 1.
const DECAY: f32 = 0.02;
/// The share of the latest weights in their running mean, which is the network that plays.
const AVERAGED: f32 = 0.02;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; UNITS]);

/// Weights in the rows of a [`Network`], with what Adam keeps for each.
pub(super) struct Model {
    weights: Vec<Row>,
    average: Vec<Row>,
    gradients: Vec<Row>,
    means: Vec<Row>,
    squares: Vec<Row>,
    steps: u32,
}

/// A network to start from: small random weights, with all units active.
pub(super) fn untrained(random: &mut Random) -> Network {
    Network::new((0..WEIGHT_ROWS * UNITS).map(|index| {
        let (middle, spread) = match index / UNITS {
            row if (inputs::HEIGHT..inputs::STEP).contains(&(row as u32)) => (30, 40),
            ..INPUTS => (0, 4),
            BIASES => (200, 0),
            _ => (0, 250),
        };
        middle - spread + random.below(2 * spread as u32 + 1) as i16
    }))
}

impl Model {
    pub(super) fn new(network: &Network) -> Self {
        let zeros = vec![Row([0.0; UNITS]); WEIGHT_ROWS];
        let mut weights = zeros.clone();
        let entries = weights.iter_mut().flat_map(|row| &mut row.0);
        for (entry, weight) in entries.zip(network.weights()) {
            *entry = f32::from(weight) / ONE;
        }
        Self {
            average: weights.clone(),
            weights,
            gradients: zeros.clone(),
            means: zeros.clone(),
            squares: zeros,
            steps: 0,
        }
    }

    pub(super) fn network(&self) -> Network {
        let weights = self.average.iter().flat_map(|row| row.0);
        Network::new(weights.map(|weight| (weight * ONE + 0.5_f32.copysign(weight)) as i16))
    }

    /// Takes a step on a batch drawn from `samples`. Gives its weighted mean squared error.
    pub(super) fn train(&mut self, samples: &[Sample], rate: f32, random: &mut Random) -> f32 {
        let mut draw = |_| samples[random.below(samples.len() as u32) as usize];
        let batch: Vec<_> = (0..BATCH).map(&mut draw).collect();
        self.steps += 1;
        dispatch!(crate::simd::level(), simd => {
            let mut error = 0.0;
            for sample in &batch {
                error += self.learn(simd, &varied(sample, random));
            }
            self.step(rate);
            error / BATCH as f32
        })
    }

    /// Adds the gradients of one sample, and gives its weighted squared error.
    #[inline(always)]
    fn learn<S: Simd>(&mut self, simd: S, sample: &Sample) -> f32 {
        let (mut list, board) = (Inputs::NONE, sample.position.board());
        let stack = Stack::new(simd, board);
        inputs::of_stack(stack, &stack.rows(), &mut list);
        inputs::of_counts(&sample.position, &mut list);
        inputs::of_pieces(&sample.ahead, &mut list);
        let on = list.as_slice();

        let mut first = Units::new(simd, &Row([0.0; UNITS]));
        for &input in on {
            first = first.plus(Units::new(simd, &self.weights[input as usize]), 1.0);
        }
        let active = first.clipped().row().0;
        let mut second = Units::new(simd, &self.weights[BIASES]);
        for (unit, &active) in active.iter().enumerate() {
            second = second.plus(Units::new(simd, &self.weights[INPUTS + unit]), active);
        }
        let output = Units::new(simd, &self.weights[OUTPUT]);
        let error = second.clipped().dot(output) * OUTPUT_LINES - sample.target;

        // Near the top, targets swing between life and death. They count for less, so that the
        // fine differences between low boards aren't drowned.
        let danger = board.height().saturating_sub(9) as f32 / 4.0;
        let slope = error / (1.0 + danger * danger) / BATCH as f32;
        let back = second.gate(output);
        self.add(OUTPUT, second.clipped(), slope);
        self.add(BIASES, back, slope);
        let mut further = Row([0.0; UNITS]);
        for (unit, &active) in active.iter().enumerate() {
            further.0[unit] = back.dot(Units::new(simd, &self.weights[INPUTS + unit]));
            self.add(INPUTS + unit, back, slope * active);
        }
        let further = first.gate(Units::new(simd, &further));
        for &input in on {
            self.add(input as usize, further, slope);
        }
        error * slope * BATCH as f32
    }

    #[inline(always)]
    fn add<S: Simd>(&mut self, row: usize, gradient: Units<S>, factor: f32) {
        let sum = Units::new(gradient.0[0].simd, &self.gradients[row]);
        self.gradients[row] = sum.plus(gradient, factor).row();
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        // The running means start at zero, so the first steps are kept short.
        let rate = rate * (self.steps as f32 / 500.0).min(1.0);
        let [mean_kept, square_kept] = KEPT;
        for row in 0..WEIGHT_ROWS {
            let (mut weights, mut average) = (self.weights[row].0, self.average[row].0);
            let (mut means, mut squares) = (self.means[row].0, self.squares[row].0);
            let gradients = std::mem::take(&mut self.gradients[row].0);
            for unit in 0..UNITS {
                // The tiny terms keep the means of unused inputs from becoming slow subnormals.
                let gradient = gradients[unit] + 1e-15;
                means[unit] += (gradient - means[unit]) * (1.0 - mean_kept);
                squares[unit] += (gradient * gradient - squares[unit]) * (1.0 - square_kept);
                let change = means[unit] / (squares[unit].sqrt() + DAMPING) + DECAY * weights[unit];
                weights[unit] =
                    (weights[unit] - rate * change).clamp(-LARGEST as f32, LARGEST as f32);
                average[unit] += (weights[unit] - average[unit]) * AVERAGED;
            }
            (self.weights[row].0, self.average[row].0) = (weights, average);
            (self.means[row].0, self.squares[row].0) = (means, squares);
        }
    }
}

/// `sample`, perhaps mirrored, and with some of the pieces hidden as they are deep in a search.
#[inline(always)]
fn varied(sample: &Sample, random: &mut Random) -> Sample {
    let Sample {
        mut position,
        ahead,
        target,
    } = *sample;
    let shown = random.below(Ahead::MOST as u32 + 2).saturating_sub(1) as usize;
    let bag = ahead.bag.filter(|_| random.below(32) > 0);
    let mut ahead = Ahead::first(shown, ahead.pieces(), bag);
    if random.below(2) == 0 {
        let mut columns = *position.board().columns();
        columns.reverse();
        ahead = ahead.mirrored();
        position = Position::new(Board::from_columns(columns))
            .with_held(position.held().map(Piece::mirrored))
            .with_combo(position.combo())
            .with_back_to_back(position.back_to_back());
    }
    Sample {
        position,
        ahead,
        target,
    }
}

/// A number for each unit of a layer.
#[derive(Clone, Copy)]
struct Units<S: Simd>([f32x16<S>; 2]);

impl<S: Simd> Units<S> {
    #[inline(always)]
    fn new(simd: S, row: &Row) -> Self {
        let (low, high) = row.0.split_at(UNITS / 2);
        Self([
            f32x16::from_slice(simd, low),
            f32x16::from_slice(simd, high),
        ])
    }

    #[inline(always)]
    fn row(self) -> Row {
        let mut row = Row([0.0; UNITS]);
        self.0[0].store_slice(&mut row.0[..UNITS / 2]);
        self.0[1].store_slice(&mut row.0[UNITS / 2..]);
        row
    }

    #[inline(always)]
    fn plus(self, Self([c, d]): Self, factor: f32) -> Self {
        Self([self.0[0] + c * factor, self.0[1] + d * factor])
    }

    #[inline(always)]
    fn dot(self, Self([c, d]): Self) -> f32 {
        (self.0[0] * c + self.0[1] * d).reduce_sum()
    }

    #[inline(always)]
    fn clipped(self) -> Self {
        let ([a, b], clip) = (self.0, f32::from(CLIP));
        Self([a.max(0.0).min(clip), b.max(0.0).min(clip)])
    }

    /// The part of a gradient that passes back through these sums' activation. A little passes
    /// where they are clipped, so that a unit that is never active can come back.
    #[inline(always)]
    fn gate(self, Self([c, d]): Self) -> Self {
        let ([a, b], [e, f]) = (self.0, self.clipped().0);
        Self([
            a.simd_eq(e).select(c, c * 0.01),
            b.simd_eq(f).select(d, d * 0.01),
        ])
    }
}

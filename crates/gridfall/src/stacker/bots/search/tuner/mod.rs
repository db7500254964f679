//! Learning the evaluation from self-play, by temporal differences.

mod model;
mod selfplay;

use self::model::{BATCH, Model};
use self::selfplay::{Beam, Played, Sample};
use super::Network;
use crate::stacker::{Rules, SetupError};
use crate::{Random, Runner};

/// The games of one round.
const GAMES: u64 = 32;
/// The most samples that are remembered.
const MAX_SAMPLES: usize = 1 << 20;
/// The random stream of the training. The games use those before it.
const TRAINING_STREAM: u64 = 4;

/// Learns a [`Network`] by letting it play against itself.
///
/// Each [round](Self::round) plays a few duels with a narrow beam, and then fits the network to
/// what recent positions turned out to be worth. The result depends on the seed and the settings
/// alone, and not on the number of threads.
///
/// ```
/// use gridfall::Runner;
/// use gridfall::stacker::{Rules, Tuner};
///
/// let mut tuner = Tuner::new(Rules::GUIDELINE, None, 1)?;
/// tuner.set_beam(1, 1);
/// assert!(tuner.round(0.002, &Runner::new(1)).pieces > 0);
/// let bytes = tuner.network().to_bytes();
/// # Ok::<(), gridfall::stacker::SetupError>(())
/// ```
pub struct Tuner {
    rules: Rules,
    seed: u64,
    beam: Beam,
    model: Model,
    network: Network,
    /// The latest samples, oldest first.
    samples: Vec<Sample>,
    games: u64,
    pieces: usize,
    random: Random,
}

/// What a round of tuning saw.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TunerRound {
    /// The pieces that both players placed.
    pub pieces: u64,
    /// Their attack.
    pub attack: u64,
    /// The games that a player lost. The others were stopped.
    pub top_outs: u64,
    /// The root of the network's mean squared error, in lines.
    pub error: f64,
}

impl Tuner {
    /// A tuner that goes on from `network`, or else starts from nothing.
    ///
    /// # Errors
    ///
    /// [`SetupError::NoAttack`] under research rules.
    pub fn new(rules: Rules, network: Option<&Network>, seed: u64) -> Result<Self, SetupError> {
        if rules.is_research() {
            return Err(SetupError::NoAttack);
        }
        let mut random = Random::new(seed, 0, TRAINING_STREAM);
        let network = network.cloned();
        let network = network.unwrap_or_else(|| model::untrained(&mut random));
        Ok(Self {
            rules,
            seed,
            beam: Beam { width: 4, depth: 4 },
            model: Model::new(&network),
            network,
            samples: Vec::new(),
            games: 0,
            pieces: 0,
            random,
        })
    }

    /// Lets the players look `depth` pieces ahead, and keep `width` positions at each. Both start
    /// at 4, and are at least 1.
    pub fn set_beam(&mut self, width: usize, depth: usize) {
        let (width, depth) = (width.max(1), depth.clamp(1, super::tree::MAX_DEPTH));
        self.beam = Beam { width, depth };
    }

    /// The network so far.
    pub fn network(&self) -> &Network {
        &self.network
    }

    /// Plays a round of games, and learns from them at the learning `rate`. If `runner` is
    /// canceled, the round is cut short.
    pub fn round(&mut self, rate: f32, runner: &Runner) -> TunerRound {
        let play = |all: &mut Vec<(u64, Played)>, number| {
            let played = selfplay::play(
                &self.network,
                self.rules,
                self.beam,
                self.seed,
                number,
                runner,
            );
            all.push((number, played));
        };
        let numbers = self.games..self.games + GAMES;
        let mut games = runner.fold(numbers, Vec::new, play, |all, more| all.extend(more));
        games.sort_by_key(|(number, _)| *number);
        let mut round = TunerRound::default();
        for (_, played) in games {
            round.pieces += played.samples.len() as u64;
            round.attack += played.attack;
            round.top_outs += played.top_outs;
            self.samples.extend(played.samples);
        }
        self.games += GAMES;
        self.pieces += round.pieces as usize;
        if self.samples.len() > 2 * MAX_SAMPLES {
            self.samples.drain(..MAX_SAMPLES);
        }

        // Targets go stale as the network changes, which it does fastest at the start.
        let recent = (self.pieces / 4).clamp(16 * BATCH, MAX_SAMPLES);
        let recent = &self.samples[self.samples.len().saturating_sub(recent)..];
        // The dearer a sample was to make, the more often it is used.
        let uses = (2 + self.beam.width * (self.beam.depth - 1) / 2).min(12);
        let steps = (round.pieces as usize * uses).div_ceil(BATCH);
        let steps = (0..steps).take_while(|_| !runner.is_canceled());
        let errors =
            Vec::from_iter(steps.map(|_| self.model.train(recent, rate, &mut self.random)));
        round.error = f64::from(errors.iter().sum::<f32>() / errors.len().max(1) as f32).sqrt();
        self.network = self.model.network();
        round
    }
}

//! The arguments of the environments, checked and turned into what `gridfall_app::env` takes.

use gridfall::stacker::LiveGame;
use gridfall_app::env::Settings;
use gridfall_app::env::stacker::{Actions, Setup, TOTALS};
use pyo3::prelude::*;

use crate::arguments::{Int, choice, invalid, runner};

/// The arguments that all environments share.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(super) struct Shared {
    num_envs: Int,
    threads: Option<Int>,
    max_episode_steps: Option<Int>,
    autoreset: bool,
    on_masked: String,
    masked_reward: f64,
}

impl Shared {
    pub(super) fn settings(&self) -> PyResult<Settings> {
        let max_steps = self.max_episode_steps.unwrap_or(Int(u64::MAX.into()));
        let outcomes = [("ignore", false), ("terminate", true)];
        if !self.masked_reward.is_finite() {
            return Err(invalid("masked_reward must be a finite number"));
        }
        Ok(Settings {
            games: self.num_envs.within("num_envs", 1..=Settings::MAX_GAMES)?,
            max_steps: max_steps.within("max_episode_steps", 1..=u64::MAX)?,
            autoreset: self.autoreset,
            masked_terminates: choice("on_masked", &self.on_masked, outcomes)?,
            masked_reward: self.masked_reward,
        })
    }

    pub(super) fn threads(&self) -> PyResult<usize> {
        Ok(runner(self.threads)?.threads())
    }
}

/// The arguments of the stacker's environments.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(super) struct Stacker<'py> {
    rules: String,
    height: Option<Int>,
    /// A pickle of an earlier release has neither this nor `spins`.
    #[pyo3(default)]
    kicks: Option<Bound<'py, PyAny>>,
    #[pyo3(default)]
    spins: Option<String>,
    actions: String,
    reward: String,
    features: bool,
    depth: Option<Int>,
    ticks: Option<Int>,
    colors: bool,
}

impl Stacker<'_> {
    pub(super) fn setup(&self) -> PyResult<Setup> {
        let rules = crate::stacker::rules(&self.rules, self.height)?;
        Ok(Setup {
            rules: crate::stacker::changed(rules, self.kicks.as_ref(), self.spins.as_deref())?,
            total: choice("reward", &self.reward, TOTALS)?,
            colors: self.colors,
        })
    }

    pub(super) fn actions(&self) -> PyResult<Actions> {
        let kinds = [("placements", false), ("keys", true)];
        if choice("actions", &self.actions, kinds)? {
            if self.features || self.depth.is_some() {
                return Err(invalid("features and depth go with actions=\"placements\""));
            }
            let ticks = self.ticks.unwrap_or(Int(Actions::DEFAULT_TICKS.into()));
            let ticks = ticks.within("ticks", 0..=LiveGame::TICKS_PER_SECOND)?;
            return Ok(Actions::Keys { ticks });
        }
        if self.ticks.is_some() {
            return Err(invalid("ticks goes with actions=\"keys\""));
        }
        let depth = self.depth.unwrap_or(Int(1));
        Ok(Actions::Placements {
            depth: depth.within("depth", 1..=Actions::MAX_DEPTH)?,
            features: self.features,
        })
    }
}

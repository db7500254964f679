//! Many games of one task: seeding, masked actions, time limits and autoreset.

use std::sync::Arc;

use gridfall::draw::Scene;
use gridfall::match3::Level;
use serde::{Deserialize, Serialize};

use super::column::{Column, Space};
use super::{Arrays, Batch, EnvError, Episode, Job, Move, Settings, Task, Workers};

/// One game, and how its last step went.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Slot<G> {
    pub(super) game: G,
    seed: u64,
    number: u64,
    /// The actions that were not masked, where the task keeps them.
    #[serde(default)]
    actions: Vec<u16>,
    steps: u64,
    reward: f64,
    masked: bool,
    terminated: bool,
    truncated: bool,
}

impl<G> Slot<G> {
    fn new(game: G, seed: u64, number: u64) -> Self {
        Self {
            game,
            seed,
            number,
            actions: Vec::new(),
            steps: 0,
            reward: 0.0,
            masked: false,
            terminated: false,
            truncated: false,
        }
    }

    /// Starts over with the first game of `seed`, or with the next game where that is `None`.
    fn deal(&mut self, seed: Option<u64>, deal: impl FnOnce(u64, u64) -> G) {
        let next = (self.seed, self.number.wrapping_add(1));
        let (seed, number) = seed.map_or(next, |seed| (seed, 0));
        let mut actions = std::mem::take(&mut self.actions);
        actions.clear();
        *self = Self {
            actions,
            ..Self::new(deal(seed, number), seed, number)
        };
    }
}

/// How a slot is stepped.
struct Stepper<T> {
    task: Arc<T>,
    settings: Settings,
}

impl<T: Task> Stepper<T> {
    #[inline]
    fn step(&self, slot: &mut Slot<T::Game>, action: usize) {
        if self.settings.autoreset && (slot.terminated || slot.truncated) {
            return slot.deal(None, |seed, number| self.task.deal(seed, number));
        }
        if slot.terminated {
            (slot.reward, slot.masked) = (0.0, true);
            return;
        }
        (slot.reward, slot.masked) = self.task.act(&mut slot.game, action);
        if slot.masked {
            slot.reward += self.settings.masked_reward;
        } else if T::KEEPS_MOVES {
            slot.actions.push(action as u16);
        }
        slot.steps = slot.steps.saturating_add(1);
        slot.terminated =
            self.task.is_over(&slot.game) || slot.masked && self.settings.masked_terminates;
        slot.truncated = slot.steps >= self.settings.max_steps;
    }
}

pub(super) struct Episodes<T: Task> {
    stepper: Stepper<T>,
    slots: Vec<Slot<T::Game>>,
    /// The columns of each of the [`Arrays`].
    columns: [Vec<Column<T::Game>>; 3],
}

impl<T: Task> Episodes<T> {
    pub(super) fn batch(task: T, settings: Settings) -> Box<dyn Batch> {
        let task = Arc::new(task);
        let stepper = Stepper { task, settings };
        Box::new(Self {
            slots: vec![Slot::new(stepper.task.deal(0, 0), 0, 0); settings.games],
            columns: Self::columns(&stepper.task),
            stepper,
        })
    }

    fn columns(task: &Arc<T>) -> [Vec<Column<T::Game>>; 3] {
        let results = vec![
            Column::of_slots("reward", &[], 0, |slot, row| row[0] = slot.reward),
            Column::of_slots("terminated", &[], 1, |slot, row| row[0] = slot.terminated),
            Column::of_slots("truncated", &[], 1, |slot, row| row[0] = slot.truncated),
        ];
        let shared = Arc::clone(task);
        let mask = move |game: &T::Game, row: &mut [bool]| shared.write_mask(game, row);
        let mut info = vec![
            Column::new("action_mask", &[task.actions()], 1, mask),
            Column::of_slots("masked", &[], 1, |slot, row| row[0] = slot.masked),
        ];
        info.extend(task.info());
        [task.observation(), results, info]
    }

    /// Calls `change` with each slot and its index, and then makes the arrays. Each thread does
    /// both for a run of slots.
    fn advance(
        &mut self,
        workers: &mut dyn Workers,
        change: impl Fn(&Stepper<T>, &mut Slot<T::Game>, usize) + Sync,
    ) -> Arrays {
        let (games, stepper, change) = (self.slots.len(), &self.stepper, &change);
        let share = games.div_ceil(workers.threads());
        let columns = self.columns.iter().flatten();
        let mut buffers: Vec<_> = columns.map(|column| column.allocate(games)).collect();
        let fillers = buffers.iter_mut().map(|all| all.fillers(share).into_iter());
        let mut fillers: Vec<_> = fillers.collect();
        let runs = self.slots.chunks_mut(share).enumerate();
        let jobs = runs.map(|(run, slots)| {
            let own: Vec<_> = fillers.iter_mut().filter_map(Iterator::next).collect();
            Box::new(move || {
                for (index, slot) in (run * share..).zip(&mut *slots) {
                    change(stepper, slot, index);
                }
                own.into_iter().for_each(|fill| fill(slots));
            }) as Job<'_>
        });
        workers.run(jobs.collect());
        drop(fillers);
        let mut arrays = buffers.into_iter().map(|buffer| buffer.finish());
        let take = |columns: &Vec<_>| arrays.by_ref().take(columns.len()).collect();
        let [observation, results, info] = self.columns.each_ref().map(take);
        Arrays {
            observation,
            results,
            info,
        }
    }

    fn expect_one_each(&self, what: &'static str, given: usize) -> Result<(), EnvError> {
        let games = self.slots.len();
        match given == games {
            true => Ok(()),
            false => Err(EnvError::Count { what, games, given }),
        }
    }
}

impl<T: Task> Batch for Episodes<T> {
    fn games(&self) -> usize {
        self.slots.len()
    }

    fn actions(&self) -> usize {
        self.stepper.task.actions()
    }

    fn spaces(&self) -> Vec<Space> {
        let [observation, ..] = &self.columns;
        observation.iter().map(|part| part.space.clone()).collect()
    }

    fn reset(
        &mut self,
        seeds: &[Option<u64>],
        chosen: &[bool],
        level: Option<&Level>,
        workers: &mut dyn Workers,
    ) -> Result<Arrays, EnvError> {
        self.expect_one_each("seeds", seeds.len())?;
        self.expect_one_each("flags in reset_mask", chosen.len())?;
        if let Some(level) = level {
            self.stepper.task.deal_level(level, 0, 0)?;
        }
        Ok(self.advance(workers, |Stepper { task, .. }, slot, index| {
            let deal = |seed, number| match level {
                Some(level) => task
                    .deal_level(level, seed, number)
                    .expect("it was dealt above"),
                None => task.deal(seed, number),
            };
            if chosen[index] {
                slot.deal(seeds[index], deal);
            }
        }))
    }

    fn step(&mut self, actions: &[i64], workers: &mut dyn Workers) -> Result<Arrays, EnvError> {
        self.expect_one_each("actions", actions.len())?;
        let known = 0..self.actions() as i64;
        if let Some(index) = actions.iter().position(|action| !known.contains(action)) {
            let (action, last) = (actions[index], known.end - 1);
            return Err(EnvError::Action {
                index,
                action,
                last,
            });
        }
        Ok(self.advance(workers, |stepper, slot, index| {
            stepper.step(slot, actions[index] as usize);
        }))
    }

    fn masks(&self) -> Vec<bool> {
        let mut masks = vec![false; self.slots.len() * self.actions()];
        for (slot, mask) in self.slots.iter().zip(masks.chunks_mut(self.actions())) {
            self.stepper.task.write_mask(&slot.game, mask);
        }
        masks
    }

    fn episode(&self, index: usize) -> Option<Episode> {
        let (slot, task) = (self.slots.get(index)?, &self.stepper.task);
        let actions = slot.actions.iter().map(|&action| usize::from(action));
        Some(Episode {
            game: task.played(&slot.game),
            seed: slot.seed,
            number: slot.number,
            moves: actions
                .filter_map(|action| task.move_of(&slot.game, action))
                .collect(),
        })
    }

    fn move_of(&self, index: usize, action: usize) -> Option<Move> {
        let slot = self.slots.get(index).filter(|_| action < self.actions())?;
        self.stepper.task.move_of(&slot.game, action)
    }

    fn scenes(&self) -> Vec<Scene> {
        let scene = |slot: &Slot<T::Game>| self.stepper.task.scene(&slot.game);
        self.slots.iter().map(scene).collect()
    }

    fn save(&self) -> String {
        serde_json::to_string(&self.slots).expect("all keys are strings")
    }

    fn load(&mut self, saved: &str) -> Result<(), EnvError> {
        let slots: Vec<_> = serde_json::from_str(saved)?;
        self.expect_one_each("saved games", slots.len())?;
        self.slots = slots;
        Ok(())
    }
}

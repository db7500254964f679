//! A program that speaks the protocol, as a player.
//!
//! The protocol has no clock, and most bots think all the time. So a bot's process runs only on
//! its turn, and is asked for its move once it has used its budget or has stopped working. What it
//! overspends comes off its next budgets.

use std::thread;
use std::time::{Duration, Instant};

use gridfall::stacker::versus::protocol::{FromBot, Move, ToBot};
use gridfall::stacker::{Placement, Rules, View};
use gridfall_app::stacker::versus::{
    Briefing, Contestant, Effort, Fault, Forfeit, Timing, rules_message,
};

use super::clock::{TIMING, wall_time};
use super::pipes::{Pipes, quote};
use crate::failure::Failure;
use crate::interrupt;

/// The shortest and the longest time between two looks at a thinking bot.
const SHORTEST_PAUSE: Duration = Duration::from_micros(500);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// A bot that suggests nothing may just not be ready. It is asked this often, with this much more
/// time for each, before it counts as resigning.
const ASKINGS: u32 = 20;
const EXTRA_TIME: Duration = Duration::from_millis(5);

/// The terms on which a program plays.
#[derive(Clone, Debug)]
pub(in crate::stacker) struct Program {
    /// The program and its arguments.
    pub(super) words: Vec<String>,
    /// Its time for a move.
    pub(super) budget: Duration,
    /// How long it may take to answer, by the clock.
    pub(super) patience: Duration,
}

pub(super) struct External {
    program: Program,
    /// Its streams, or else the fault that ended it.
    pipes: Result<Pipes, Forfeit>,
    briefing: Briefing,
    /// How much time it has used beyond its budgets.
    debt: Duration,
    /// Its clock when it was last charged.
    charged: Duration,
    effort: Effort,
}

impl External {
    /// Starts `program`, and agrees on `rules` with it. A bot that misbehaves in that forfeits at
    /// its first move.
    ///
    /// # Errors
    ///
    /// Where the program can't be run, or refuses the rules.
    pub(super) fn start(program: &Program, rules: Rules) -> Result<Self, Failure> {
        let name = &program.words[0];
        let mut pipes =
            Pipes::open(&program.words).map_err(|error| Failure::io("run", name, &error))?;
        let is_info = |message| matches!(message, FromBot::Info { .. }).then_some(());
        let refusal = pipes.receive(program.patience, is_info).and_then(|()| {
            pipes.send(&[rules_message(rules)]);
            pipes.receive(program.patience, |message| match message {
                FromBot::Ready => Some(None),
                FromBot::Error { reason } => Some(Some(quote(&reason))),
                _ => None,
            })
        });
        if let Ok(Some(reason)) = refusal {
            return Err(Failure::message(format_args!(
                "{name} refuses to play: {reason}"
            )));
        }
        pipes.process.set_paused(true);
        Ok(Self {
            program: program.clone(),
            charged: used(&pipes),
            pipes: refusal.map(|_| pipes),
            briefing: Briefing::default(),
            debt: Duration::ZERO,
            effort: Effort::default(),
        })
    }

    /// Takes the bot through a turn, and gives its moves.
    fn suggestion(&mut self, view: &View<'_>) -> Result<Vec<Move>, Forfeit> {
        let pipes = self.pipes.as_mut().map_err(|forfeit| forfeit.clone())?;
        let Program {
            budget, patience, ..
        } = self.program;
        // By the clock, the time between its turns is not the bot's.
        let start = match TIMING {
            Timing::Cpu => self.charged,
            Timing::Wall => wall_time(),
        };
        pipes.send(&self.briefing.update(view));
        pipes.process.set_paused(false);
        let_think(pipes, start + budget.saturating_sub(self.debt), patience);
        let mut answer = ask(pipes, patience)?;
        for _ in 1..ASKINGS {
            if answer.0.is_empty() {
                let goal = used(pipes) + EXTRA_TIME;
                thread::sleep(EXTRA_TIME);
                let_think(pipes, goal, patience);
                answer = ask(pipes, patience)?;
            }
        }
        pipes.process.set_paused(true);
        self.charged = used(pipes);
        let time = self.charged.saturating_sub(start);
        self.debt = (self.debt + time).saturating_sub(budget);
        self.effort.time += time;
        self.effort.nodes = self.effort.nodes.saturating_add(answer.1);
        Ok(answer.0)
    }
}

impl Contestant for External {
    fn choose(&mut self, view: &View<'_>) -> Result<Option<Placement>, Forfeit> {
        let chosen = self.suggestion(view).and_then(|moves| match moves[..] {
            [] => Ok(None),
            _ => self.briefing.grant(view, &moves).map(Some),
        });
        chosen.inspect_err(|forfeit| self.pipes = Err(forfeit.clone()))
    }

    fn effort(&self) -> Effort {
        self.effort
    }
}

impl Drop for External {
    fn drop(&mut self) {
        if let Ok(pipes) = &self.pipes {
            pipes.process.set_paused(false);
            pipes.quit();
        }
    }
}

/// The bot's CPU time where the system tells it, and else the time by the clock.
fn used(pipes: &Pipes) -> Duration {
    match TIMING {
        Timing::Cpu => pipes.process.sample().0.time,
        Timing::Wall => wall_time(),
    }
}

/// Waits until the bot's time has reached `goal`, or it has stopped working.
fn let_think(pipes: &Pipes, goal: Duration, patience: Duration) {
    let mut now = used(pipes);
    let deadline = Instant::now() + patience + 10 * goal.saturating_sub(now);
    let (mut pause, is_busy) = (SHORTEST_PAUSE, || pipes.process.sample().1);
    while now < goal && Instant::now() < deadline && !interrupt::requested() {
        thread::sleep(pause.min(goal - now).max(SHORTEST_PAUSE));
        let before = std::mem::replace(&mut now, used(pipes));
        if now == before && pause > SHORTEST_PAUSE && !is_busy() {
            return;
        }
        pause = (4 * pause).min(LONGEST_PAUSE);
    }
}

/// The bot's moves, and the nodes that it reports.
fn ask(pipes: &mut Pipes, patience: Duration) -> Result<(Vec<Move>, u64), Forfeit> {
    pipes.send(&[ToBot::Suggest]);
    pipes.receive(patience, |message| match message {
        FromBot::Suggestion { moves, move_info } => Some(Ok((
            moves,
            move_info["nodes"].as_f64().unwrap_or(0.0) as u64,
        ))),
        FromBot::Error { reason } => Some(Err(Forfeit {
            fault: Fault::Crash,
            detail: format!("reported the error `{}`", quote(&reason)),
        })),
        _ => None,
    })?
}

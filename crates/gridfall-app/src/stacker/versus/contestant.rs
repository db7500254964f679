//! A player in a match, and the built-in bots as such players.

use std::time::Duration;

use gridfall::Random;
use gridfall::stacker::versus::protocol::Situation;
use gridfall::stacker::{Budget, BuiltinBot, Placement, Player, Search, Thinker, View};
use serde::Serialize;

/// The nodes that a search values in one call of [`Contestant::ponder`].
const PONDERED_NODES: u64 = 4000;

/// Tells the time that the calling thread has used, from any start.
pub type Clock = fn() -> Duration;

/// How a bot broke the rules of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// Its process ended, or it reported an error.
    Crash,
    /// It didn't answer in time.
    Stall,
    /// It wrote too much.
    Flood,
    /// It wrote something that the protocol doesn't have.
    BadMessage,
    /// None of the moves that it suggested could be played.
    IllegalMove,
}

/// The loss of a game by a [`Fault`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Forfeit {
    /// The kind of fault.
    pub fault: Fault,
    /// What happened, worded to follow the bot's name. It may quote the bot.
    pub detail: String,
}

/// What a player has spent on its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// The time.
    pub time: Duration,
    /// The nodes, as the player counts them.
    pub nodes: u64,
}

/// A player that is a program.
pub trait Contestant {
    /// A placement that the view allows, or `None` to resign. The view need not follow the last.
    ///
    /// # Errors
    ///
    /// Where the player forfeits.
    fn choose(&mut self, view: &View<'_>) -> Result<Option<Placement>, Forfeit>;

    /// Thinks for a moment about the view that it will next be asked about, and tells whether it
    /// wants to go on. That spreads a move's work over the frames of a game.
    fn ponder(&mut self, _view: &View<'_>) -> bool {
        false
    }

    /// What it has spent so far.
    fn effort(&self) -> Effort;
}

/// A built-in bot as a [`Contestant`]. A search keeps its plan from move to move.
pub struct Builtin {
    bot: BuiltinBot,
    random: Random,
    clock: Clock,
    thinker: Option<Thinker<'static>>,
    last_move: Option<Placement>,
    /// The position and pending lines that the thinker has been given, until it is asked for its move.
    subject: Option<(Situation, u32)>,
    /// The time spent on those.
    spent: Duration,
    effort: Effort,
}

impl Builtin {
    /// `bot` with its own `random` stream. Without a `clock` it reports no time, and a search with
    /// a budget of time runs until its memory is full.
    pub fn new(bot: BuiltinBot, random: Random, clock: Option<Clock>) -> Self {
        Self {
            bot,
            random,
            clock: clock.unwrap_or(|| Duration::ZERO),
            thinker: None,
            last_move: None,
            subject: None,
            spent: Duration::ZERO,
            effort: Effort::default(),
        }
    }

    /// Thinks for at most `nodes` more, and tells whether any of the budget is left.
    fn think(&mut self, search: Search, view: &View<'_>, nodes: u64) -> bool {
        let (clock, start) = (self.clock, (self.clock)());
        let subject = Some((Situation::of(view), view.pending()));
        if self.subject != subject {
            (self.subject, self.spent) = (subject, Duration::ZERO);
            if let Some(thinker) = &mut self.thinker {
                thinker.advance(self.last_move.as_slice(), view);
            }
        }
        let thinker = self.thinker.get_or_insert_with(|| search.thinker(view));
        let (before, last) = (self.spent, thinker.nodes().saturating_add(nodes));
        let spent = || before + clock().saturating_sub(start);
        let has_budget = |thinker: &Thinker<'_>| match search.budget() {
            Budget::Nodes(nodes) => thinker.nodes() < nodes,
            Budget::Time(time) => spent() < time,
            _ => false,
        };
        let mut goes_on = has_budget(thinker);
        while goes_on && thinker.nodes() < last {
            let slice = match search.budget() {
                Budget::Nodes(nodes) => nodes.min(last),
                _ => thinker.nodes() + Search::SLICE,
            };
            goes_on = thinker.think(slice) && has_budget(thinker);
        }
        self.spent = spent();
        goes_on
    }
}

impl Contestant for Builtin {
    fn choose(&mut self, view: &View<'_>) -> Result<Option<Placement>, Forfeit> {
        let BuiltinBot::Search(search) = self.bot else {
            let start = (self.clock)();
            let placement = self.bot.pick(view, &mut self.random);
            self.effort.time += (self.clock)().saturating_sub(start);
            return Ok(placement);
        };
        self.think(search, view, u64::MAX);
        let plan = self.thinker.as_ref().and_then(Thinker::plan);
        self.subject = None;
        self.effort.time += self.spent;
        self.effort.nodes += plan.as_ref().map_or(0, |plan| plan.nodes);
        self.last_move = plan.map(|plan| plan.line[0]);
        Ok(self.last_move)
    }

    fn ponder(&mut self, view: &View<'_>) -> bool {
        match self.bot {
            BuiltinBot::Search(search) => self.think(search, view, PONDERED_NODES),
            _ => false,
        }
    }

    fn effort(&self) -> Effort {
        self.effort
    }
}

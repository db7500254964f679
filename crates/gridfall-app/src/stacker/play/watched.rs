//! A bot that a person watches.

use gridfall::Random;
use gridfall::stacker::{BuiltinBot, Game, Input, LiveGame, Player, bot_random};

/// The inputs that a watched bot can make in a second.
const SPEEDS: [u32; 7] = [3, 6, 15, 30, 60, 240, 960];

/// A bot that plays input by input, with no gravity.
pub(super) struct Watched {
    bot: BuiltinBot,
    random: Random,
    plan: std::vec::IntoIter<Input>,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// The inputs that time has earned, in parts of a tick.
    credit: u32,
}

impl Watched {
    pub(super) fn new(bot: BuiltinBot, seed: u64) -> Self {
        Self {
            bot,
            random: bot_random(seed, 0),
            plan: Vec::new().into_iter(),
            speed: 2,
            credit: 0,
        }
    }

    /// Gets ready for the game of `seed`, at the same speed.
    pub(super) fn restart(&mut self, seed: u64) {
        *self = Self {
            speed: self.speed,
            ..Self::new(self.bot, seed)
        };
    }

    pub(super) fn change_speed(&mut self, steps: isize) {
        self.speed = self
            .speed
            .saturating_add_signed(steps)
            .min(SPEEDS.len() - 1);
    }

    pub(super) fn tick(&mut self) {
        self.credit += SPEEDS[self.speed];
    }

    /// The bot's next input, if its time has come.
    pub(super) fn next(&mut self, game: &Game) -> Option<Input> {
        self.credit = self.credit.checked_sub(LiveGame::TICKS_PER_SECOND)?;
        if self.plan.len() == 0 {
            let view = game.view()?;
            let goal = self.bot.pick(&view, &mut self.random)?;
            self.plan = view.inputs(goal).ok()?.into_iter();
        }
        self.plan.next()
    }
}

//! A game in play, apart from keys and drawing.

use gridfall::Random;
use gridfall::stacker::fumen::Recording;
use gridfall::stacker::{
    Bot, BuiltinBot, Game, Input, LiveGame, Outcome, Placement, Spin, bot_random,
};

const HINT_BOT: &str = "dt20";

/// The inputs that a watched bot can make in a second.
const SPEEDS: [u32; 7] = [3, 6, 15, 30, 60, 240, 960];

/// A game with its recording, its hint and the bot that plays it, if one does.
pub struct Session {
    /// The game.
    pub live: LiveGame,
    /// Its colors, and its fumen so far.
    pub recording: Recording,
    /// The seed that it was dealt from.
    pub seed: u64,
    /// Whether time and keys are stopped.
    pub paused: bool,
    /// Where a bot would put the current piece, or the one that a hold brings.
    pub hint: Option<Placement>,
    /// The latest lock that cleared lines or was a spin.
    pub last_clear: Option<Outcome>,
    watched: Option<Watched>,
}

/// A bot that plays input by input, with no gravity.
struct Watched {
    bot: BuiltinBot,
    random: Random,
    plan: std::vec::IntoIter<Input>,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// The inputs that time has earned, in parts of a tick.
    credit: u32,
}

impl Session {
    /// A session of `game`, which was dealt from `seed`. With a `bot`, the person watches.
    pub fn new(game: Game, seed: u64, bot: Option<BuiltinBot>) -> Self {
        let watched = bot.map(|bot| Watched {
            bot,
            random: bot_random(seed, 0),
            plan: Vec::new().into_iter(),
            speed: 2,
            credit: 0,
        });
        Self {
            live: LiveGame::new(game),
            recording: Recording::default(),
            seed,
            paused: false,
            hint: None,
            last_clear: None,
            watched,
        }
    }

    /// Whether time passes.
    pub fn is_running(&self) -> bool {
        !self.paused && !self.live.game().is_over()
    }

    /// Whether a bot plays.
    pub fn is_watched(&self) -> bool {
        self.watched.is_some()
    }

    /// Carries out a player's input.
    pub fn press(&mut self, input: Input) {
        if self.is_running() && !self.is_watched() {
            self.apply(input);
        }
    }

    /// Shows the hint, or hides it.
    pub fn toggle_hint(&mut self) {
        let bot = BuiltinBot::named(HINT_BOT).filter(|_| self.hint.is_none());
        self.hint = bot.and_then(|mut bot| bot.choose(self.live.game(), &mut bot_random(0, 0)));
    }

    /// Makes a watched bot faster by some steps, or slower.
    pub fn change_speed(&mut self, steps: isize) {
        if let Some(watched) = &mut self.watched {
            watched.speed = watched
                .speed
                .saturating_add_signed(steps)
                .min(SPEEDS.len() - 1);
        }
    }

    /// Lets a sixtieth of a second pass.
    pub fn tick(&mut self) {
        if !self.is_running() {
            return;
        }
        let Some(watched) = &mut self.watched else {
            let outcome = self.live.tick();
            return self.follow(outcome);
        };
        watched.credit += SPEEDS[watched.speed];
        while let Some(input) = self
            .watched
            .as_mut()
            .and_then(|bot| bot.next(self.live.game()))
        {
            self.apply(input);
        }
    }

    fn apply(&mut self, input: Input) {
        // A blocked move does nothing, which the player can see.
        if let Ok(outcome) = self.live.input(input) {
            self.follow(outcome);
        }
        if input == Input::Hold && self.hint.take().is_some() {
            self.toggle_hint();
        }
    }

    fn follow(&mut self, outcome: Option<Outcome>) {
        let Some(outcome) = outcome else { return };
        self.recording.push(&outcome);
        self.hint = None;
        if outcome.lines > 0 || outcome.placement.spin() != Spin::None {
            self.last_clear = Some(outcome);
        }
    }
}

impl Watched {
    /// The bot's next input, if its time has come.
    fn next(&mut self, game: &Game) -> Option<Input> {
        self.credit = self.credit.checked_sub(LiveGame::TICKS_PER_SECOND)?;
        if self.plan.len() == 0 {
            let goal = self.bot.choose(game, &mut self.random)?;
            self.plan = game.view()?.inputs(goal).ok()?.into_iter();
        }
        self.plan.next()
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use gridfall::stacker::{Rules, Sim, fumen};

    use super::*;

    fn session(bot: Option<BuiltinBot>) -> Session {
        Session::new(Game::new(Rules::GUIDELINE, 7, 0), 7, bot)
    }

    #[test]
    fn a_watched_bot_plays_the_game_that_it_plays_in_a_simulation() {
        for mut bot in ["random", "bcts"].into_iter().filter_map(BuiltinBot::named) {
            let mut session = session(Some(bot));
            session.change_speed(2);
            while session.is_running() && session.live.game().pieces() < 100 {
                session.press(Input::HardDrop);
                session.tick();
            }
            let sim = Sim::new(Rules::GUIDELINE, 7).with_max_pieces(100);
            let (game, _) = sim
                .play(&mut bot, 0, |_| ControlFlow::Continue(()))
                .unwrap();
            assert_eq!(session.recording.field().board(), *game.board());
            let pages = fumen::decode(&session.recording.to_fumen()).unwrap();
            assert_eq!(pages.len() as u64, game.pieces());
        }
    }

    #[test]
    fn a_pause_stops_time_and_keys() {
        let mut session = session(None);
        let before = session.live;
        session.paused = true;
        session.press(Input::HardDrop);
        session.tick();
        assert_eq!(session.live, before);
    }

    #[test]
    fn a_hint_follows_a_hold_and_ends_with_its_piece() {
        let mut session = session(None);
        session.toggle_hint();
        session.press(Input::Hold);
        assert_eq!(session.hint.unwrap().piece(), session.live.game().current());
        session.press(Input::HardDrop);
        assert_eq!(session.hint, None);
    }
}

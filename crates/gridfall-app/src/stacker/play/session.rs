//! A game in play, apart from keys and drawing.

use gridfall::stacker::fumen::Recording;
use gridfall::stacker::versus::Side;
use gridfall::stacker::{
    AttackRules, BuiltinBot, Game, Input, LiveGame, Outcome, SetupError, Spin,
};

use super::repeat::Repeater;
use super::watched::Watched;
use super::{Action, Handling, Hint, Opponent, Setup};
use crate::stacker::versus::Contestant;

/// A game with its recording, its hint, its history, and any bot that plays it or plays against it.
pub struct Session {
    setup: Setup,
    seed: u64,
    live: LiveGame,
    /// The state when the piece in play appeared, before any hold.
    spawn: Spawn,
    /// Each earlier piece's spawn and lock. A game that can't be undone keeps none.
    history: Vec<(Spawn, Outcome)>,
    recording: Recording,
    last_clear: Option<Outcome>,
    hint: Option<Hint>,
    paused: bool,
    watched: Option<Watched>,
    opponent: Option<Opponent>,
    repeater: Option<Repeater>,
}

/// A game, and how many pieces of the setup's queue it has taken.
type Spawn = (Game, usize);

impl Session {
    /// The game that `seed` deals from `setup`. With a `bot`, the person watches.
    ///
    /// # Errors
    ///
    /// Where the level is out of range, or the position doesn't suit the rules.
    pub fn new(setup: Setup, seed: u64, bot: Option<BuiltinBot>) -> Result<Self, SetupError> {
        let (game, taken) = setup.deal(seed)?;
        Ok(Self {
            seed,
            live: LiveGame::new(game),
            spawn: (game, taken),
            history: Vec::new(),
            recording: Recording::new(setup.field.clone()),
            last_clear: None,
            hint: None,
            paused: false,
            watched: bot.map(|bot| Watched::new(bot, seed)),
            opponent: None,
            repeater: None,
            setup,
        })
    }

    /// The same new session against `bot`, which starts on an empty board with the seed's pieces.
    ///
    /// # Errors
    ///
    /// Under research rules.
    pub fn against(
        mut self,
        bot: Box<dyn Contestant>,
        attack: AttackRules,
    ) -> Result<Self, SetupError> {
        if self.setup.rules.is_research() {
            return Err(SetupError::NoAttack);
        }
        let game = Game::new(self.setup.rules, self.seed, 0);
        self.opponent = Some(Opponent::new(bot, game, attack, self.seed));
        Ok(self)
    }

    /// The bot that is played against, if one is.
    pub fn opponent(&self) -> Option<&Opponent> {
        self.opponent.as_ref()
    }

    /// Whether the game has ended, by the player's loss or the opponent's.
    pub fn is_over(&self) -> bool {
        self.live.game().is_over() || self.has_won()
    }

    /// Whether there is an opponent, and it lost first.
    pub fn has_won(&self) -> bool {
        !self.live.game().is_over() && self.opponent.as_ref().is_some_and(Opponent::has_lost)
    }

    /// Makes held keys repeat by `handling`. The front end must then report each
    /// [release](Self::release), and no repeats of its own.
    pub fn repeat_keys(&mut self, handling: Handling) {
        self.repeater = Some(Repeater::new(handling));
    }

    /// The game.
    pub fn live(&self) -> &LiveGame {
        &self.live
    }

    /// Its colors, and its fumen so far.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The seed that it was dealt from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The hint, while it is shown.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// The latest lock that cleared lines or was a spin.
    pub fn last_clear(&self) -> Option<&Outcome> {
        self.last_clear.as_ref()
    }

    /// Whether time passes.
    pub fn is_running(&self) -> bool {
        !self.paused && !self.is_over()
    }

    /// Whether `action` ever does anything in this session.
    pub fn offers(&self, action: Action) -> bool {
        let rules = self.setup.rules;
        match action {
            Action::Restart | Action::NewGame | Action::Pause | Action::Quit => true,
            Action::Faster | Action::Slower => self.watched.is_some(),
            _ if self.watched.is_some() => false,
            Action::Input(Input::HalfTurn) => rules.kicks().has_half_turns(),
            Action::Input(Input::Hold) => rules.has_hold(),
            Action::Input(Input::SoftDrop) => !rules.drops_straight(),
            Action::Undo => self.opponent.is_none(),
            Action::Input(_) | Action::Hint => true,
        }
    }

    /// Carries out the action of a key that went down.
    pub fn press(&mut self, action: Action) {
        match action {
            Action::Hint if self.hint.is_some() => self.hint = None,
            Action::Hint => self.hint = self.new_hint(),
            _ if !self.offers(action) => {}
            Action::Input(input) => {
                let was_up = self.repeater.as_mut().is_none_or(|keys| keys.press(input));
                if was_up && self.is_running() {
                    self.apply(input);
                }
            }
            Action::Undo => self.undo(),
            Action::Restart => self.restart(self.seed),
            Action::NewGame => self.restart(self.seed.wrapping_add(1)),
            Action::Faster => self.watched.iter_mut().for_each(|it| it.change_speed(1)),
            Action::Slower => self.watched.iter_mut().for_each(|it| it.change_speed(-1)),
            Action::Pause => self.paused = !self.paused,
            Action::Quit => {}
        }
    }

    /// Notes that the key of `action` went up.
    pub fn release(&mut self, action: Action) {
        if let (Action::Input(input), Some(repeater)) = (action, &mut self.repeater) {
            repeater.release(input);
        }
    }

    /// Lets go of every key, as when the window loses the focus and would miss their releases.
    pub fn release_all(&mut self) {
        self.repeater.iter_mut().for_each(Repeater::release_all);
    }

    /// Lets a sixtieth of a second pass.
    pub fn tick(&mut self) {
        if self.is_running() {
            self.opponent.iter_mut().for_each(Opponent::tick);
        }
        if !self.is_running() {
            return;
        }
        if let Some(watched) = &mut self.watched {
            watched.tick();
            while let Some(input) = self
                .watched
                .as_mut()
                .and_then(|it| it.next(self.live.game()))
            {
                self.apply(input);
            }
            return;
        }
        for input in self
            .repeater
            .as_mut()
            .map(Repeater::tick)
            .unwrap_or_default()
        {
            self.apply(input);
        }
        if self.setup.gravity
            && let Some(outcome) = self.live.tick()
        {
            self.follow(outcome);
        }
    }

    fn new_hint(&self) -> Option<Hint> {
        let view = self.live.game().view()?;
        let informed = self
            .opponent()
            .map(|it| it.exchange().inform(Side::First, view));
        Hint::of(&informed.unwrap_or(view))
    }

    fn apply(&mut self, input: Input) {
        if self.has_won() {
            return;
        }
        match self.live.input(input) {
            Ok(Some(outcome)) => self.follow(outcome),
            Ok(None) if input == Input::Hold && self.hint.is_some() => {
                self.hint = self.new_hint();
            }
            // A blocked move does nothing, which the player can see.
            Ok(None) | Err(_) => {}
        }
    }

    /// Takes note of a lock, and gets ready for the next piece.
    fn follow(&mut self, outcome: Outcome) {
        self.record(outcome);
        if self.offers(Action::Undo) {
            self.history.push((self.spawn, outcome));
        }
        let before = self.spawn.0.position();
        if let Some(turn) = self.opponent.as_mut().map(|it| it.answer(before, outcome)) {
            // Garbage rises before the next piece appears.
            let mut game = *self.live.game();
            for hole in turn.holes {
                if game.add_garbage(1, hole).is_ok() {
                    self.recording.add_garbage(1, hole);
                }
            }
            self.live = LiveGame::new(game);
        }
        let (_, mut taken) = self.spawn;
        taken += self.live.extend_queue(self.setup.queue_after(taken));
        self.spawn = (*self.live.game(), taken);
        let followed = self
            .hint
            .take()
            .filter(|it| it.goes_on_after(outcome.placement));
        self.hint = followed.and_then(|_| self.new_hint());
    }

    fn record(&mut self, outcome: Outcome) {
        self.recording.push(&outcome);
        if outcome.lines > 0 || outcome.placement.spin() != Spin::None {
            self.last_clear = Some(outcome);
        }
    }

    fn undo(&mut self) {
        let has_held = self.live.game().position() != self.spawn.0.position();
        let earlier = self.history.pop_if(|_| !has_held);
        self.go_back_to(earlier.map_or(self.spawn, |(spawn, _)| spawn));
    }

    fn restart(&mut self, seed: u64) {
        let spawn = self.setup.deal(seed).expect("the setup has dealt before");
        (self.seed, self.paused) = (seed, false);
        self.history.clear();
        self.watched.iter_mut().for_each(|it| it.restart(seed));
        self.opponent = self.opponent.take().map(|it| it.restarted(seed));
        self.go_back_to(spawn);
    }

    /// Goes on from `spawn`, which follows the locks in the history.
    fn go_back_to(&mut self, spawn: Spawn) {
        (self.live, self.spawn) = (LiveGame::new(spawn.0), spawn);
        (self.hint, self.last_clear) = (None, None);
        self.recording = Recording::new(self.setup.field.clone());
        for index in 0..self.history.len() {
            self.record(self.history[index].1);
        }
    }
}

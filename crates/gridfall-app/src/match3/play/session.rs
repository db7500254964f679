//! A person's game: the cursor, the moves so far, and what each action does to them.

use std::collections::VecDeque;
use std::time::Duration;

use gridfall::match3::{
    self, Booster, Bot, BuiltinBot, Game, Level, Position, Replay, Square, Status, Swap,
};
use gridfall::{Cell, Grid, Random};

use super::Action;
use super::action::BOOSTER_KEYS;
use super::animation::{Frame, frames};

/// A game with its cursor, its history and the animation of its last move.
pub struct Session {
    seed: u64,
    /// The game's number under the seed.
    number: u64,
    game: Game,
    /// Each move and booster, with the game before it.
    history: Vec<(Game, match3::Action)>,
    cursor: Cell,
    /// Whether the tile under the cursor is picked up.
    holding: bool,
    hint: Option<Swap>,
    /// The move or booster that the last action tried in vain.
    refused: Option<match3::Action>,
    /// What the last action did, or why it did nothing.
    message: String,
    /// The frames of the last move that are still to be shown, the current one first.
    animation: VecDeque<Frame>,
}

/// Why a cell should stand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// It should not.
    None,
    /// The cursor is on it.
    Cursor,
    /// The cursor is on it, and its tile is picked up or is the one that the hint moves.
    Held,
    /// It is part of the hint.
    Hint,
    /// The animation is about to change it.
    Hit,
}

impl Session {
    /// The first game of `seed`, with the cursor in the middle of the board.
    pub fn new(level: &Level, seed: u64) -> Self {
        Self::numbered(level, seed, 0)
    }

    /// The game numbered `number` under `seed`.
    pub fn numbered(level: &Level, seed: u64, number: u64) -> Self {
        Self {
            seed,
            number,
            game: Game::new(level, seed, number),
            history: Vec::new(),
            cursor: Cell::new(level.size().rows() / 2, level.size().columns() / 2),
            holding: false,
            hint: None,
            refused: None,
            message: String::new(),
            animation: VecDeque::new(),
        }
    }

    /// The seed of the current game.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The position after the last move, however far its animation has got.
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// The cell that the cursor is on.
    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// Whether the tile under the cursor is picked up.
    pub fn is_holding(&self) -> bool {
        self.holding
    }

    /// The move that was suggested for this position, if the player asked for one.
    pub fn hint(&self) -> Option<Swap> {
        self.hint
    }

    /// The board to draw: the animation's current frame, or else the position's.
    pub fn board(&self) -> Grid<Square> {
        match self.animation.front() {
            Some(frame) => frame.board.clone(),
            None => self.position().board(),
        }
    }

    /// Why `cell` should stand out now.
    pub fn highlight(&self, cell: Cell) -> Highlight {
        let hinted = self
            .hint
            .is_some_and(|swap| [swap.from(), swap.to()].contains(&cell));
        match self.animation.front() {
            Some(frame) if frame.flashing.contains(&cell) => Highlight::Hit,
            Some(_) => Highlight::None,
            None if cell == self.cursor && (hinted || self.holding) => Highlight::Held,
            None if cell == self.cursor => Highlight::Cursor,
            None if hinted => Highlight::Hint,
            None => Highlight::None,
        }
    }

    /// Whether the level's specials are tapped.
    pub fn has_taps(&self) -> bool {
        self.position().level().has_taps()
    }

    /// The line to show below the board. With nothing else to say, it names what the cursor is on.
    pub fn message(&self) -> String {
        let position = self.position();
        if let Some(frame) = self.animation.front() {
            return frame.caption.clone();
        }
        match position.status() {
            Status::Playing if self.holding && self.tap_at_cursor().is_some() => {
                "Swap it which way? Or click it again to fire it.".into()
            }
            Status::Playing if self.holding => "Swap it which way?".into(),
            _ if !self.message.is_empty() => self.message.clone(),
            Status::Playing => {
                let square = position.board().get(self.cursor).copied();
                position.level().describe(square.unwrap_or_default())
            }
            Status::Won if position.level().stars().is_empty() => "You won!".into(),
            Status::Won => {
                let most = position.level().stars().len();
                format!("You won! Stars: {} of {most}.", position.stars())
            }
            Status::OutOfMoves => "Game over: out of moves. Press m for more.".into(),
            ending => format!("Game over: {ending}."),
        }
    }

    /// How long the animation's current frame should be shown, or `None` where there is none.
    pub fn frame_duration(&self) -> Option<Duration> {
        self.animation.front().map(|frame| frame.duration)
    }

    /// Ends the animation and gives its frames, for a front end that plays them by itself.
    pub fn take_frames(&mut self) -> Vec<Frame> {
        self.animation.drain(..).collect()
    }

    /// The move or booster that the last action tried in vain, if it did.
    pub fn refused(&self) -> Option<match3::Action> {
        self.refused
    }

    /// Goes on to the animation's next frame, or to its end.
    pub fn next_frame(&mut self) {
        self.animation.pop_front();
    }

    /// The game so far, without the moves that were undone.
    pub fn replay(&self) -> Replay {
        let mut replay = Replay::new(self.position().level(), self.seed, self.number);
        for &(_, action) in &self.history {
            replay
                .act(action)
                .expect("the same deal took the same actions");
        }
        replay
    }

    /// Does `action`. Any but a drag cuts an animation short, so that a quick player never waits.
    pub fn act(&mut self, action: Action) {
        self.refused = None;
        if !matches!(action, Action::Drag(_)) {
            self.animation.clear();
            self.message.clear();
        }
        match action {
            Action::Move(side) => {
                if let Some(cell) = side.of(self.cursor)
                    && self.position().level().size().contains(cell)
                {
                    self.carry_to(cell);
                }
            }
            Action::Pick => self.holding = !self.holding,
            Action::Click(cell) if self.holding && cell == self.cursor => {
                self.holding = false;
                if let Some(tap) = self.tap_at_cursor() {
                    self.play(match3::Action::Move(tap));
                }
            }
            Action::Click(cell) => {
                self.holding = !self.carry_to(cell);
            }
            Action::Drag(cell) if self.holding && Swap::new(self.cursor, cell).is_some() => {
                self.carry_to(cell);
            }
            Action::Drag(_) => {}
            Action::Tap => {
                if let Some(tap) = Swap::tap(self.cursor) {
                    self.play(match3::Action::Move(tap));
                }
            }
            Action::Hammer => self.play(match3::Action::Boost(Booster::Hammer(self.cursor))),
            Action::Boost(booster) => self.play(match3::Action::Boost(booster)),
            Action::ListBoosters => (self.message, self.holding) = (BOOSTER_KEYS.into(), false),
            Action::Hint => self.give_hint(),
            Action::Undo => match self.history.pop() {
                Some((before, _)) => (self.game, self.hint, self.holding) = (before, None, false),
                None => self.message = "There is nothing to undo.".into(),
            },
            Action::NewGame => {
                *self = Self::new(self.position().level(), self.seed.wrapping_add(1))
            }
        }
    }

    /// Moves the cursor to `cell`, and says whether that tried to swap a held tile with it.
    fn carry_to(&mut self, cell: Cell) -> bool {
        let swap = Swap::new(self.cursor, cell).filter(|_| self.holding);
        (self.cursor, self.holding) = (cell, false);
        if let Some(swap) = swap {
            self.play(match3::Action::Move(swap));
        }
        swap.is_some()
    }

    /// The tap of the cell under the cursor, if that is legal.
    fn tap_at_cursor(&self) -> Option<Swap> {
        Swap::tap(self.cursor).filter(|&tap| self.position().is_legal(tap))
    }

    /// Plays a move or uses a booster, wherever the cursor is.
    pub fn play(&mut self, action: match3::Action) {
        let (before, mut events) = (self.game.clone(), Vec::new());
        (self.holding, self.refused) = (false, Some(action));
        let outcome = match (self.game.act_with_events(action, &mut events), action) {
            (Ok(outcome), _) => outcome,
            (Err(why), match3::Action::Move(swap)) => {
                self.cursor = swap.from();
                if self.position().status() == Status::Playing {
                    self.message = format!("No move: {why}.");
                }
                return;
            }
            (Err(why), _) => {
                self.message = format!("No booster: {why}.");
                return;
            }
        };
        self.animation = frames(before.position(), &events);
        self.history.push((before, action));
        (self.hint, self.refused) = (None, None);
        // Where the game has ended, the line is left free to say so.
        self.message = match (action, self.position().status()) {
            (match3::Action::Move(_), Status::Playing) => {
                format!("{} cleared, {} points.", outcome.cleared(), outcome.score())
            }
            (_, Status::Playing) => format!("You used {action}."),
            _ => String::new(),
        };
    }

    fn give_hint(&mut self) {
        let mut bot = BuiltinBot::Search(BuiltinBot::DEFAULT_BUDGET);
        // The hint has a random stream of its own, so it tells nothing of the tiles to come.
        let mut random = Random::new(self.seed, self.history.len() as u64, u64::MAX);
        self.hint = bot.choose(self.game.position(), &mut random);
        if let Some(swap) = self.hint {
            (self.cursor, self.holding) = (swap.from(), false);
            self.message = format!("Hint: {swap}.");
        }
    }
}

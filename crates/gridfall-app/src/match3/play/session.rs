//! A person's game: the cursor, the moves so far, and what each action does to them.

use std::collections::VecDeque;
use std::time::Duration;

use gridfall::match3::{Bot, BuiltinBot, Game, Level, Position, Replay, Square, Status, Swap};
use gridfall::{Cell, Grid, Random};

use super::Action;
use super::animation::{Frame, frames};

/// A game with its cursor, its history and the animation of its last move.
pub struct Session {
    seed: u64,
    game: Game,
    /// Each move, with the game before it.
    history: Vec<(Game, Swap)>,
    cursor: Cell,
    /// Whether the tile under the cursor is picked up.
    holding: bool,
    hint: Option<Swap>,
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
    /// The animation is about to clear or damage it.
    Hit,
}

impl Session {
    /// The first game of `seed`, with the cursor in the middle of the board.
    pub fn new(level: &Level, seed: u64) -> Self {
        Self {
            seed,
            game: Game::new(level, seed, 0),
            history: Vec::new(),
            cursor: Cell::new(level.size().rows() / 2, level.size().columns() / 2),
            holding: false,
            hint: None,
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

    /// The line to show below the board. It may be empty.
    pub fn message(&self) -> String {
        match (self.animation.front(), self.position().status()) {
            (Some(frame), _) => frame.caption.clone(),
            (None, Status::Playing) if self.holding => "Swap it which way?".into(),
            (None, Status::Playing) => self.message.clone(),
            (None, Status::Won) => "You won!".into(),
            (None, ending) => format!("Game over: {ending}."),
        }
    }

    /// How long the animation's current frame should be shown, or `None` where there is none.
    pub fn frame_duration(&self) -> Option<Duration> {
        self.animation.front().map(|frame| frame.duration)
    }

    /// Goes on to the animation's next frame, or to its end.
    pub fn next_frame(&mut self) {
        self.animation.pop_front();
    }

    /// The game so far, without the moves that were undone.
    pub fn replay(&self) -> Replay {
        let mut replay = Replay::new(self.position().level(), self.seed, 0);
        for &(_, swap) in &self.history {
            replay
                .push(swap)
                .expect("the same deal took the same swaps");
        }
        replay
    }

    /// Does `action`. Any but a drag cuts an animation short, so that a quick player never waits.
    pub fn act(&mut self, action: Action) {
        if !matches!(action, Action::Drag(_)) {
            self.animation.clear();
            self.message.clear();
        }
        match action {
            Action::Move(direction) => {
                if let Some(cell) = direction.neighbor(self.cursor)
                    && self.position().level().size().contains(cell)
                {
                    self.carry_to(cell);
                }
            }
            Action::Pick => self.holding = !self.holding,
            Action::Click(cell) => {
                let put_back = self.holding && cell == self.cursor;
                self.holding = !self.carry_to(cell) && !put_back;
            }
            Action::Drag(cell) if self.holding && Swap::new(self.cursor, cell).is_some() => {
                self.carry_to(cell);
            }
            Action::Drag(_) => {}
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
            self.play(swap);
        }
        swap.is_some()
    }

    fn play(&mut self, swap: Swap) {
        let (before, mut events) = (self.game.clone(), Vec::new());
        match self.game.play_with_events(swap, &mut events) {
            Ok(outcome) => {
                self.animation = frames(before.position().board(), &events);
                self.history.push((before, swap));
                self.hint = None;
                self.message =
                    format!("{} cleared, {} points.", outcome.cleared(), outcome.score());
            }
            Err(why) => (self.cursor, self.message) = (swap.from(), format!("No move: {why}.")),
        }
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

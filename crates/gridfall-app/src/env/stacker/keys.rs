//! The stacker, a key a step.

use gridfall::draw::Scene;
use gridfall::stacker::{Board, Input, LiveGame};

use super::{Colored, HEADROOM, Setup};
use crate::env::{Column, Move, Played, Task};

/// What each action presses. The list is fixed, whatever inputs the library gains. The last is an
/// action only under rules that have half turns.
pub const KEYS: [Option<Input>; 9] = [
    None,
    Some(Input::Left),
    Some(Input::Right),
    Some(Input::Clockwise),
    Some(Input::Counterclockwise),
    Some(Input::SoftDrop),
    Some(Input::HardDrop),
    Some(Input::Hold),
    Some(Input::HalfTurn),
];

pub(super) struct Keys {
    pub(super) setup: Setup,
    pub(super) ticks: u32,
}

impl Task for Keys {
    type Game = Colored<LiveGame>;

    fn actions(&self) -> usize {
        KEYS.len() - usize::from(!self.setup.rules.kicks().has_half_turns())
    }

    fn deal(&self, seed: u64, number: u64) -> Self::Game {
        self.setup.deal(seed, number, LiveGame::new)
    }

    fn act(&self, state: &mut Self::Game, action: usize) -> (f64, bool) {
        let (live, total) = (&mut state.game, self.setup.total);
        let before = total(live.game());
        let pressed = KEYS[action].map_or(Ok(None), |key| live.input(key));
        let dropped = pressed.ok().flatten();
        if let Some(outcome) = dropped.or_else(|| (0..self.ticks).find_map(|_| live.tick())) {
            state.follow(&outcome);
        }
        ((total(state.game.game()) - before) as f64, pressed.is_err())
    }

    fn move_of(&self, _: &Self::Game, action: usize) -> Option<Move> {
        Some(Move::Key(KEYS[action]))
    }

    fn played(&self, state: &Self::Game) -> Played {
        Played::Stacker(Box::new(*state.game.game()), state.field.clone())
    }

    fn write_mask(&self, state: &Self::Game, mask: &mut [bool]) {
        for (legal, key) in mask.iter_mut().zip(KEYS) {
            *legal = match key {
                None | Some(Input::HardDrop) => !self.is_over(state),
                Some(key) => { state.game }.input(key).is_ok(),
            };
        }
    }

    fn is_over(&self, state: &Self::Game) -> bool {
        state.game.game().is_over()
    }

    fn scene(&self, state: &Self::Game) -> Scene {
        state.game.scene(state.field.as_deref())
    }

    fn observation(&self) -> Vec<Column<Self::Game>> {
        let rows = self.setup.rules.visible_height() + HEADROOM;
        let falling = move |state: &Self::Game, cells: &mut [u8]| {
            let piece = state.game.falling().into_iter().flat_map(|it| it.cells());
            for (x, y) in piece.filter(|&(_, y)| y < rows) {
                cells[(rows - 1 - y) * Board::WIDTH + x] = 1;
            }
        };
        let orientation = |state: &Self::Game| {
            let piece = state.game.falling();
            piece.map_or(0, |piece| piece.orientation() as u64)
        };
        let setup = &self.setup;
        let mut columns = setup.observation(rows, |state: &Self::Game| state.game.game());
        columns.extend([
            Column::new("falling", &[rows, Board::WIDTH], 1, falling),
            Column::number("orientation", 3, orientation),
        ]);
        columns
    }

    fn info(&self) -> Vec<Column<Self::Game>> {
        super::info(|state: &Self::Game| state.game.game())
    }
}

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
        if let Some(outcome) = dropped.or_else(|| live.wait(self.ticks)) {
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
        // Each key is named, so that its test is compiled for it alone.
        let live = &state.game;
        let legal = [
            !self.is_over(state),
            live.allows(Input::Left),
            live.allows(Input::Right),
            live.allows(Input::Clockwise),
            live.allows(Input::Counterclockwise),
            live.allows(Input::SoftDrop),
            live.allows(Input::HardDrop),
            live.allows(Input::Hold),
        ];
        let (first, rest) = mask.split_at_mut(legal.len());
        first.copy_from_slice(&legal);
        if let [last] = rest {
            *last = live.allows(Input::HalfTurn);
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
            let Some(piece) = state.game.falling() else {
                return;
            };
            for (x, y) in piece.cells() {
                if y < rows {
                    cells[(rows - 1 - y) * Board::WIDTH + x] = 1;
                }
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

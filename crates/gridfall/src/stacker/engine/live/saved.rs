//! A live game as it is stored. Later releases must read this form.

use serde::{Deserialize, Serialize};

use super::{Clock, Game, LOCK_DELAY, LiveGame, MAX_RESETS};
use crate::stacker::{Piece, Placement, Spin, SpinRule};

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    game: Game,
    falling: Option<Placement>,
    clock: Clock,
}

impl From<LiveGame> for Saved {
    fn from(live: LiveGame) -> Self {
        Self {
            game: live.game,
            falling: live.falling,
            clock: live.clock,
        }
    }
}

impl TryFrom<Saved> for LiveGame {
    type Error = &'static str;

    fn try_from(
        Saved {
            game,
            falling,
            clock,
        }: Saved,
    ) -> Result<Self, Self::Error> {
        let in_play = |piece: Placement| {
            let placed = match game.rules().drops_straight() {
                true => piece.y() == game.rules().height(),
                false => game.board().fits(piece),
            };
            let can_spin = piece.piece() == Piece::T || game.rules().spins() != SpinRule::T;
            placed
                && (can_spin || piece.spin() == Spin::None)
                && piece.piece() == game.current()
                && !game.is_over()
        };
        if !falling.map_or(game.is_over(), in_play) {
            Err("the falling piece doesn't match the game")
        } else if clock.waited >= LOCK_DELAY || clock.resets > MAX_RESETS {
            Err("the lock delay is out of range")
        } else {
            Ok(Self {
                game,
                falling,
                clock,
            })
        }
    }
}

//! A game in mid-play as plain data, and the checks that make it a game again.

mod planes;

use serde::{Deserialize, Serialize};

use super::engine::{AnyState, Counts, MAX_WAVES, Mechanics, Setup, State, with_state};
use super::{Booster, Game, Kind, Level, Position, Status};
use crate::Random;

const VERSION: u32 = 1;

/// The keys from `extra_moves` on may be absent.
#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    version: u32,
    level: Level,
    random: Random,
    status: Status,
    moves: u32,
    dead_boards: u32,
    #[serde(with = "crate::word")]
    score: u64,
    cleared: u64,
    waves: u64,
    collected: [u64; 8],
    /// The [`planes`] of the board, each row by row. Only a level with extras has them all.
    board: Vec<u8>,
    #[serde(default)]
    extra_moves: u32,
    #[serde(default)]
    boosters: u32,
    #[serde(default)]
    extras: Option<SavedExtras>,
}

/// The counts that only a level with more than the basic mechanics keeps.
#[derive(Serialize, Deserialize)]
struct SavedExtras {
    /// For each of the level's kinds, the layers removed and the items that left.
    removed: Vec<u64>,
    /// The stripes, bombs, color bombs and flyers made.
    made: [u64; 4],
}

impl From<Game> for Saved {
    fn from(Game { position, random }: Game) -> Self {
        let (counts, setup) = (*position.counts(), position.level.setup());
        let extras = with_state!(&position.state, state => state.board.more.extras());
        Self {
            version: VERSION,
            random,
            status: counts.status,
            moves: counts.moves,
            dead_boards: counts.dead_boards,
            score: counts.score,
            cleared: counts.cleared,
            waves: counts.waves,
            collected: counts.collected,
            board: planes::write(setup, &position.board()),
            extra_moves: counts.extra_moves,
            boosters: counts.boosters,
            extras: extras.map(|extras| SavedExtras {
                removed: extras.removed[..setup.kinds.rules.len()].to_vec(),
                made: extras.made,
            }),
            level: position.level,
        }
    }
}

impl TryFrom<Saved> for Game {
    type Error = String;

    fn try_from(saved: Saved) -> Result<Self, String> {
        if saved.version != VERSION {
            let version = saved.version;
            return Err(format!(
                "the saved game is of version {version}, not {VERSION}"
            ));
        }
        let mut state = AnyState::blank(saved.level.setup());
        with_state!(&mut state, state => restore(state, &saved))
            .map_err(|part| format!("the saved game is damaged: {part}"))?;
        let (level, random) = (saved.level, saved.random);
        let position = Position { level, state };
        Ok(Self { position, random })
    }
}

/// Makes the blank `state` what was `saved`.
fn restore<M: Mechanics>(state: &mut State<M>, saved: &Saved) -> Result<(), String> {
    let setup = saved.level.setup();
    state.counts = Counts {
        status: saved.status,
        moves: saved.moves,
        extra_moves: saved.extra_moves,
        boosters: saved.boosters,
        dead_boards: saved.dead_boards,
        score: saved.score,
        cleared: saved.cleared,
        waves: saved.waves,
        collected: saved.collected,
    };
    for (cell, square) in planes::read(setup, &saved.board, saved.status)? {
        state.board.put(cell, &square);
    }
    let kinds = setup.kinds.rules.len();
    match (state.board.more.extras_mut(), &saved.extras) {
        (None, None) => {}
        (Some(extras), Some(saved)) if saved.removed.len() == kinds => {
            extras.removed[..kinds].copy_from_slice(&saved.removed);
            extras.made = saved.made;
        }
        _ => return Err("its `extras` don't fit the level".into()),
    }
    if !counts_are_possible(state, setup) {
        return Err("its counts are impossible".into());
    }
    if !status_fits(state, setup) {
        return Err("its status doesn't fit its board".into());
    }
    Ok(())
}

/// Whether play could have reached the counts, so that more play can't overflow them.
fn counts_are_possible<M: Mechanics>(state: &State<M>, setup: &Setup) -> bool {
    let counts = &state.counts;
    if counts.extra_moves > Booster::MAX_MOVES
        || counts.boosters > Booster::MAX_USES
        || counts.moves > setup.moves + counts.extra_moves
    {
        return false;
    }
    let (turns, area) = (counts.moves + counts.boosters, setup.size.area() as u64);
    let most_waves = u64::from(turns * MAX_WAVES);
    let tile_score = u64::from(setup.rules.tile_score * MAX_WAVES);
    let bonus = u64::from(setup.rules.move_bonus) * u64::from(counts.moves_left(setup));
    let extras_fit = state.board.more.extras().is_none_or(|extras| {
        // A cell loses a layer a wave at most, and an item each time that items leave.
        let removed = |kind: usize| extras.removed[kind] <= 2 * most_waves * area;
        (0..Kind::MAX).all(removed) && extras.made.iter().all(|&made| made <= counts.cleared)
    });
    counts.dead_boards <= turns
        && counts.waves <= most_waves
        && counts.cleared <= counts.waves * area
        && counts.score <= counts.cleared * tile_score + bonus
        && (counts.collected.iter()).all(|&tiles| tiles <= counts.cleared)
        && extras_fit
}

/// Also lists the legal moves of a game that goes on.
fn status_fits<M: Mechanics>(state: &mut State<M>, setup: &Setup) -> bool {
    let counts = state.counts;
    let at_rest = state.board.pending_clears(setup).next().is_none();
    let has_moves = counts.moves_left(setup) > 0;
    let has_begun = counts.waves > 0 || counts.moves > 0;
    let fits = match counts.status {
        Status::Playing => at_rest && has_moves && state.find_moves(setup),
        Status::OutOfMoves => at_rest && !has_moves,
        Status::NoLegalSwap => at_rest && counts.dead_boards > 0 && !state.find_moves(setup),
        Status::Won | Status::Unsettled => has_begun,
        Status::CountdownExpired => at_rest && has_begun && setup.has_countdowns,
        Status::Undealt => !has_begun,
    };
    // A win is judged only after a move or a hammer, even where the goals are met from the start.
    fits && (has_begun && state.meets_goals(setup)) == (counts.status == Status::Won)
}

//! A game in mid-play as plain data, and the checks that make it a game again.

use serde::{Deserialize, Serialize};

use super::engine::{Bits, MAX_WAVES, Setup, State};
use super::{Color, Game, Level, Position, Special, Square, Status, Tile};
use crate::{Cell, Random};

const VERSION: u32 = 1;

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
    /// Five planes, each row by row: the color from 1, the special's place in [`SPECIALS`], and
    /// the layers of jelly, crate and lock.
    board: Vec<u8>,
}

const PLANES: usize = 5;

/// What each number of the plane of specials stands for. New ones go at the end.
const SPECIALS: [Option<Special>; 7] = [
    None,
    Some(Special::RowStripe),
    Some(Special::ColumnStripe),
    Some(Special::Bomb),
    Some(Special::ColorBomb),
    Some(Special::LitBomb),
    Some(Special::LitPair),
];

/// What is stored of `square` in each plane.
fn numbers(square: &Square) -> [u8; PLANES] {
    let color = square.tile.and_then(Tile::color);
    let special = square.tile.and_then(Tile::special);
    let special = SPECIALS.iter().position(|&listed| listed == special);
    let [jelly, crates, locks] = square.layers;
    let color = color.map_or(0, |color| color as u8 + 1);
    [color, special.unwrap_or(0) as u8, jelly, crates, locks]
}

impl From<Game> for Saved {
    fn from(Game { position, random }: Game) -> Self {
        let cells = position.board().map(numbers).into_vec();
        let plane = |plane: usize| cells.iter().map(move |numbers| numbers[plane]);
        let board = (0..PLANES).flat_map(plane).collect();
        let Position { level, state } = position;
        Self {
            version: VERSION,
            level,
            random,
            status: state.status,
            moves: state.moves,
            dead_boards: state.dead_boards,
            score: state.score,
            cleared: state.cleared,
            waves: state.waves,
            collected: state.collected,
            board,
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
        let state = restore(&saved).map_err(|part| format!("the saved game is damaged: {part}"))?;
        let (level, random) = (saved.level, saved.random);
        let position = Position { level, state };
        Ok(Self { position, random })
    }
}

fn restore(saved: &Saved) -> Result<State, String> {
    let setup = saved.level.setup();
    let mut state = State {
        status: saved.status,
        moves: saved.moves,
        dead_boards: saved.dead_boards,
        score: saved.score,
        cleared: saved.cleared,
        waves: saved.waves,
        collected: saved.collected,
        ..State::default()
    };
    let area = setup.size.area();
    if saved.board.len() != PLANES * area {
        return Err("the board is not of the level's size".into());
    }
    for (index, cell) in setup.size.cells().enumerate() {
        let numbers = std::array::from_fn(|plane| saved.board[plane * area + index]);
        let placed = place(&mut state, setup, cell, numbers);
        placed.ok_or_else(|| format!("the level can't have what is at {cell}"))?;
    }
    if !counts_are_possible(&state, setup) {
        return Err("its counts are impossible".into());
    }
    if !status_fits(&mut state, setup) {
        return Err("its status doesn't fit its board".into());
    }
    Ok(state)
}

/// Puts the stored `numbers` in `cell`, if the level allows them there.
fn place(state: &mut State, setup: &Setup, cell: Cell, numbers: [u8; PLANES]) -> Option<()> {
    let [color, special, layers @ ..] = numbers;
    let [_, crates, locks] = layers;
    let tile = match (color, special) {
        (0, 0) => None,
        _ => Some(tile(&Color::ALL[..setup.colors], color, special)?),
    };
    let fits = match tile {
        Some(_) => setup.outline.contains(cell) && crates == 0,
        None => locks == 0 || state.status == Status::Undealt,
    };
    let mut at_start = setup.start.layers.iter().map(|digits| digits.get(cell));
    let only_worn = layers.iter().all(|&count| Some(count) <= at_start.next());
    state.board.set_tile(cell, tile);
    for (digits, count) in state.board.layers.iter_mut().zip(layers) {
        digits.set(cell, count);
    }
    (fits && only_worn).then_some(())
}

/// The tile that is stored as these numbers, if there is one.
fn tile(colors: &[Color], color: u8, special: u8) -> Option<Tile> {
    let shade = *colors.get(usize::from(color.saturating_sub(1)))?;
    let tile = Tile::new(shade, *SPECIALS.get(usize::from(special))?);
    let is_same = (tile.color().is_some(), tile.special().is_some()) == (color > 0, special > 0);
    is_same.then_some(tile)
}

/// Whether play could have reached the counts, so that more play can't overflow them.
fn counts_are_possible(state: &State, setup: &Setup) -> bool {
    let tile_score = u64::from(setup.rules.tile_score * MAX_WAVES);
    state.moves <= setup.moves
        && state.dead_boards <= state.moves
        && state.waves <= u64::from(state.moves * MAX_WAVES)
        && state.cleared <= state.waves * setup.size.area() as u64
        && state.score <= state.cleared * tile_score
        && state.collected.iter().all(|&tiles| tiles <= state.cleared)
}

/// Also lists the legal swaps of a game that goes on.
fn status_fits(state: &mut State, setup: &Setup) -> bool {
    let at_rest = state.board.pending_clears(setup) == Bits::default();
    let has_moves = state.moves < setup.moves;
    let fits = match state.status {
        Status::Playing => at_rest && has_moves && state.find_swaps(setup),
        Status::OutOfMoves => at_rest && !has_moves,
        Status::NoLegalSwap => at_rest && state.dead_boards > 0 && !state.find_swaps(setup),
        Status::Won | Status::Unsettled => state.moves > 0,
        Status::Undealt => state.moves == 0,
    };
    fits && state.meets_goals(setup) == (state.status == Status::Won)
}

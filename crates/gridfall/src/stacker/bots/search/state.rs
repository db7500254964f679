//! A position within a search, and the values of the moves from it.

use fearless_simd::{Level, Simd, dispatch};

use super::ahead::Ahead;
use super::inputs::{self, Inputs};
use super::network::{Active, Network, Sums};
use super::stack::{ROWS, Stack};
use crate::stacker::engine::attack::garbage_after;
use crate::stacker::versus::garbage::rising;
use crate::stacker::{AttackRules, Board, Piece, Placement, Placements, Position, Rules, View};

/// How many rows of garbage are taken to share a hole.
const ROWS_A_HOLE: usize = 2;

/// A position between two pieces.
///
/// Its hold has the *spare* piece. A player with an empty hold has the same choices as one who
/// holds the current piece and gets the next, so a search starts by moving that piece there. Then
/// every move takes exactly one piece from the queue, and plays either it or the spare one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub(super) position: Position,
    pub(super) pending: u16,
    pub(super) garbage_rows: u8,
}

/// One move of a search: the piece that comes into play, and what is known of those after it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ply {
    pub(super) piece: Piece,
    pub(super) ahead: Ahead,
    /// The network's first layer, with the inputs of `ahead`.
    sums: Sums,
}

/// A move that doesn't lose.
#[derive(Clone, Copy, Debug)]
pub(super) struct Valued {
    pub(super) placement: Placement,
    pub(super) attack: u32,
    /// The network's value of the state after it.
    pub(super) value: i32,
}

/// The moves from one state, with room for working out their values.
#[derive(Clone, Debug, Default)]
pub(super) struct Moves {
    pub(super) list: Vec<Valued>,
    /// Each move's own inputs, and whether it shares the rest with the other quiet moves.
    inputs: Vec<(Inputs, bool)>,
    active: Vec<Active>,
}

/// What stays the same throughout a search.
#[derive(Clone, Copy, Debug)]
pub(super) struct Evaluator<'a> {
    pub(super) network: &'a Network,
    pub(super) rules: Rules,
    pub(super) attack: AttackRules,
    pub(super) level: Level,
}

impl State {
    /// A hash that is the same on every platform.
    pub(super) fn key(&self) -> u64 {
        let position = &self.position;
        let counts = position.held().map_or(7, |piece| piece as u64)
            | u64::from(position.combo()) << 3
            | u64::from(self.pending) << 19
            | u64::from(position.back_to_back()) << 35;
        let mix = |key: u64, &word: &u64| {
            let product = u128::from(key ^ word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        position.board().columns().iter().fold(mix(1, &counts), mix)
    }

    /// The spare piece after `played` was chosen over it or over the `incoming` one.
    #[inline(always)]
    fn spare_after(&self, incoming: Piece, played: Piece) -> Option<Piece> {
        match played == incoming {
            true => self.position.held(),
            false => Some(incoming),
        }
    }
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(network: &'a Network, view: &View<'_>) -> Self {
        Self {
            network,
            rules: view.rules(),
            attack: *view.attack(),
            level: crate::simd::level(),
        }
    }

    pub(super) fn ply(&self, piece: Piece, ahead: Ahead) -> Ply {
        let mut inputs = Inputs::NONE;
        inputs::of_pieces(&ahead, &mut inputs);
        let sums = dispatch!(self.level, simd => self.network.add(simd, &Sums::ZERO, &inputs));
        Ply { piece, ahead, sums }
    }

    /// The state after a move and its attack, or `None` where the move loses.
    #[inline]
    pub(super) fn after(&self, state: &State, ply: &Ply, at: Placement) -> Option<(State, u32)> {
        let spare = state.spare_after(ply.piece, at.piece());
        let mut position = state.position.with_held(spare);
        let outcome = position.lock(self.rules, at);
        let (chain, garbage_rows) = (state.position.back_to_back(), state.garbage_rows.into());
        let attack = self.attack.total(&outcome, chain, garbage_rows);
        let mut pending = u32::from(state.pending).saturating_sub(attack);
        let mut garbage_rows = garbage_after(&outcome, garbage_rows);
        if outcome.lines == 0 && pending > 0 {
            let rows = rising(&self.attack, pending);
            position = with_garbage(&position, rows)?;
            (pending, garbage_rows) = (pending - rows as u32, garbage_rows + rows);
        }
        let fits = |piece| position.spawn(self.rules, piece).is_some();
        let goes_on = match ply.ahead.pieces().first() {
            Some(&next) => fits(next),
            None => ply.ahead.possible().all(fits),
        };
        let after = State {
            position,
            pending: pending as u16,
            garbage_rows: garbage_rows as u8,
        };
        (goes_on && outcome.ending.is_none()).then_some((after, attack))
    }

    /// Replaces `moves` with those of the ply's piece, and of the spare one if it `may_swap`.
    pub(super) fn moves(&self, state: &State, ply: &Ply, may_swap: bool, moves: &mut Moves) {
        moves.list.clear();
        let spare = state.position.held();
        let spare = spare.filter(|&spare| may_swap && spare != ply.piece);
        for piece in [Some(ply.piece), spare].into_iter().flatten() {
            let all = state.position.placements(self.rules, piece);
            dispatch!(self.level, simd => self.value_all(simd, state, ply, piece, &all, moves));
        }
    }

    /// Most moves clear nothing and are far from the top. They only add four cells to the stack,
    /// so they skip the rules, and share all inputs but the board's.
    ///
    /// Each stage runs over all the moves before the next begins. One move's stages wait on each
    /// other, but the processor can overlap the same stage of several moves.
    #[inline(always)]
    fn value_all<S: Simd>(
        &self,
        simd: S,
        state: &State,
        ply: &Ply,
        piece: Piece,
        all: &Placements,
        moves: &mut Moves,
    ) {
        let (position, first) = (&state.position, moves.list.len());
        let safe = (self.rules.visible_height() - 1).min(ROWS);
        let is_calm = state.pending == 0 && position.board().height() <= safe;
        let before = Stack::new(simd, position.board());
        for placement in all.iter() {
            let index = moves.list.len() - first;
            if index == moves.inputs.len() {
                moves.inputs.push((Inputs::NONE, true));
            }
            let (inputs, is_quiet) = &mut moves.inputs[index];
            let (mut stack, mut after) = (before.with(placement), None);
            let mut rows = stack.rows();
            *is_quiet = is_calm && placement.top() <= safe && rows.lacking[0] == 0;
            if !*is_quiet {
                after = self.after(state, ply, placement);
                let Some((after, _)) = &after else { continue };
                stack = Stack::new(simd, after.position.board());
                rows = stack.rows();
            }
            inputs.clear();
            inputs::of_stack(stack, &rows, inputs);
            let attack = after.as_ref().map_or(0, |(after, attack)| {
                inputs::of_counts(&after.position, inputs);
                *attack
            });
            moves.list.push(Valued {
                placement,
                attack,
                value: 0,
            });
        }

        let quiet = position.with_held(state.spare_after(ply.piece, piece));
        let mut counts = Inputs::NONE;
        inputs::of_counts(&quiet.with_combo(0), &mut counts);
        let shared = [ply.sums, self.network.add(simd, &ply.sums, &counts)];
        moves.active.clear();
        for (inputs, is_quiet) in &moves.inputs[..moves.list.len() - first] {
            let sums = self
                .network
                .add(simd, &shared[usize::from(*is_quiet)], inputs);
            moves.active.push(sums.activate(simd));
        }
        for (valued, active) in moves.list[first..].iter_mut().zip(&moves.active) {
            valued.value = self.network.value(simd, active);
        }
    }
}

/// `position` with `rows` of garbage, unless they push it out of the board.
///
/// A player isn't told where the holes will be. The first are put under the highest column, where
/// no plan can count on them, and they move every few rows, as real ones do.
#[cold]
fn with_garbage(position: &Position, rows: usize) -> Option<Position> {
    let mut board = *position.board();
    let heights = board.heights();
    let highest = (0..Board::WIDTH).max_by_key(|&x| heights[x])?;
    let hole = |row: usize| (highest + row / ROWS_A_HOLE * 3) % Board::WIDTH;
    let stays = (0..rows).all(|row| board.raise(1, hole(row)));
    let raised = Position::new(board).with_back_to_back(position.back_to_back());
    stays.then(|| raised.with_held(position.held()))
}

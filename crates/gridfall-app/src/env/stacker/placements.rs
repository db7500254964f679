//! The stacker, a placement a step.

use std::sync::LazyLock;

use gridfall::draw::Scene;
use gridfall::stacker::{
    Board, Feature, Game, Orientation, Outcome, Piece, Placement, Placements, Rules,
};

use super::{Colored, HEADROOM, Setup};
use crate::env::{Column, EnvError, Move, Played, Task};

/// The actions of one piece at one depth: an orientation and a column.
const SLOTS: usize = Orientation::ALL.len() * Board::WIDTH;

/// The features that are observed. The list is fixed, whatever features the library gains.
const FEATURES: [Feature; 9] = [
    Feature::LandingHeight,
    Feature::ErodedCells,
    Feature::RowTransitions,
    Feature::ColumnTransitions,
    Feature::CoveredCells,
    Feature::Wells,
    Feature::CoverDepth,
    Feature::CoveredRows,
    Feature::Diversity,
];

/// For each piece, a bit for each slot that it fits on the empty board.
static OPEN_SLOTS: LazyLock<[u64; 7]> =
    LazyLock::new(|| Piece::ALL.map(|it| Rules::GUIDELINE.placements(&Board::EMPTY, it).mask()));

/// The bits of each byte, from the lowest.
static BITS: [[bool; 8]; 256] = {
    let (mut all, mut at) = ([[false; 8]; 256], 0);
    while at < 8 * 256 {
        all[at / 8][at % 8] = (at / 8) >> (at % 8) & 1 == 1;
        at += 1;
    }
    all
};

/// The actions have the shape `[depth, pieces, orientations, columns]`.
#[derive(Clone, Copy)]
pub(super) struct Places {
    setup: Setup,
    /// How many of a slot's resting places are actions, from the highest down.
    depth: usize,
    /// 2 where the second piece is the one that a hold brings, else 1.
    pieces: usize,
    features: bool,
}

impl Places {
    pub(super) fn new(setup: Setup, depth: usize, features: bool) -> Result<Self, EnvError> {
        if depth > 1 && setup.rules.drops_straight() {
            return Err(EnvError::Options(
                "depth goes with rules=\"guideline\" or \"tetrio\"".into(),
            ));
        }
        Ok(Self {
            setup,
            depth,
            pieces: if setup.rules.has_hold() { 2 } else { 1 },
            features,
        })
    }

    /// The number of actions at one depth.
    #[inline]
    fn stride(&self) -> usize {
        self.pieces * SLOTS
    }

    /// Calls `visit` with the placements of each piece in play, and their [`Numbering`].
    #[inline]
    fn each_piece(&self, game: &Game, mut visit: impl FnMut(&Placements, Numbering)) {
        let Some(view) = game.view() else { return };
        let pieces = std::iter::once(view.current()).chain(view.alternate());
        for (index, piece) in pieces.enumerate() {
            let numbering = Numbering {
                first: index * SLOTS,
                stride: self.stride(),
                last: None,
            };
            visit(&view.placements(piece), numbering);
        }
    }

    fn write_features(&self, game: &Game, values: &mut [f32]) {
        let rows = values.as_chunks_mut::<{ FEATURES.len() }>().0;
        self.each_piece(game, |placements, mut numbering| {
            for (placement, features) in placements.features() {
                if let Some(row) = rows.get_mut(numbering.next(placement)) {
                    *row = FEATURES.map(|feature| features.get(feature));
                }
            }
        });
    }

    fn write_losing(&self, game: &Game, losing: &mut [u8]) {
        // No placement loses that leaves the stack within the visible rows.
        let is_high = game.board().height() + HEADROOM > game.rules().visible_height();
        let Some(view) = game.view().filter(|_| is_high) else {
            return;
        };
        self.each_piece(game, |placements, mut numbering| {
            for placement in placements.iter() {
                if let Some(loses) = losing.get_mut(numbering.next(placement)) {
                    *loses = view.loses(placement).into();
                }
            }
        });
    }
}

/// Gives the actions of one piece's placements, which come slot by slot and from the top.
struct Numbering {
    first: usize,
    stride: usize,
    /// The slot and the action of the last placement.
    last: Option<(usize, usize)>,
}

impl Numbering {
    #[inline]
    fn next(&mut self, placement: Placement) -> usize {
        let slot = slot(placement);
        let action = match self.last {
            Some((above, action)) if above == slot => action + self.stride,
            _ => self.first + slot,
        };
        self.last = Some((slot, action));
        action
    }
}

#[inline]
fn slot(placement: Placement) -> usize {
    placement.orientation() as usize * Board::WIDTH + placement.x()
}

/// Locks the current piece in the slot `wanted`, below `depth` higher places.
#[inline]
fn place(game: &mut Game, wanted: usize, depth: usize) -> Option<Outcome> {
    if depth == 0 {
        // No place is higher than the straight drop, which the game mostly takes without a search.
        let (orientation, x) = (wanted / Board::WIDTH, wanted % Board::WIDTH);
        let piece = game.current();
        let above = |&orientation| Placement::new(piece, orientation, x, 0);
        let dropped = piece.orientations().get(orientation).and_then(above);
        let dropped = dropped.map(|it| game.board().landing(it));
        if let Some(outcome) = dropped.and_then(|placement| game.place(placement).ok()) {
            return Some(outcome);
        }
    }
    let placements = game.placements();
    let mut in_slot = placements.iter().filter(|&it| slot(it) == wanted);
    game.place(in_slot.nth(depth)?).ok()
}

impl Task for Places {
    type Game = Colored<Game>;

    fn actions(&self) -> usize {
        self.depth * self.stride()
    }

    fn deal(&self, seed: u64, number: u64) -> Self::Game {
        self.setup.deal(seed, number, |game| game)
    }

    #[inline]
    fn act(&self, state: &mut Self::Game, action: usize) -> (f64, bool) {
        let (depth, action) = (action / self.stride(), action % self.stride());
        let (before, total) = (state.game, self.setup.total);
        if action >= SLOTS && state.game.hold().is_err() {
            return (0.0, true);
        }
        let Some(outcome) = place(&mut state.game, action % SLOTS, depth) else {
            state.game = before;
            return (0.0, true);
        };
        state.follow(&outcome);
        ((total(&state.game) - total(&before)) as f64, false)
    }

    fn move_of(&self, state: &Self::Game, action: usize) -> Option<Move> {
        let mut found = None;
        self.each_piece(&state.game, |placements, mut numbering| {
            let mut placements = placements.iter();
            found = found.or_else(|| placements.find(|&it| numbering.next(it) == action));
        });
        found.map(Move::Place)
    }

    fn played(&self, state: &Self::Game) -> Played {
        Played::Stacker(Box::new(state.game), state.field.clone())
    }

    #[inline]
    fn write_mask(&self, state: &Self::Game, mask: &mut [bool]) {
        let game = &state.game;
        if game.is_over() {
            return;
        }
        if self.depth == 1 {
            // The search is most of a step's cost. Where every slot is within reach, its highest
            // place is as legal as on the empty board.
            let is_open = game.rules().reaches_every_drop(game.board());
            let slots = |piece: Piece| match is_open {
                true => OPEN_SLOTS[piece as usize],
                false => game.position().placements(game.rules(), piece).mask(),
            };
            let pieces = [Some(game.current()), game.alternate()];
            for (legal, piece) in mask.as_chunks_mut::<SLOTS>().0.iter_mut().zip(pieces) {
                let bytes = piece.map_or(0, slots).to_le_bytes();
                for (eight, byte) in legal.as_chunks_mut().0.iter_mut().zip(bytes) {
                    *eight = BITS[usize::from(byte)];
                }
            }
            return;
        }
        self.each_piece(game, |placements, mut numbering| {
            for placement in placements.iter() {
                if let Some(legal) = mask.get_mut(numbering.next(placement)) {
                    *legal = true;
                }
            }
        });
    }

    fn is_over(&self, state: &Self::Game) -> bool {
        state.game.is_over()
    }

    fn scene(&self, state: &Self::Game) -> Scene {
        state.game.scene(state.field.as_deref())
    }

    fn observation(&self) -> Vec<Column<Self::Game>> {
        let (task, rules) = (*self, self.setup.rules);
        let rows = rules.height().min(rules.visible_height() + HEADROOM);
        let mut columns = task.setup.observation(rows, |it: &Self::Game| &it.game);
        if self.features {
            let shape = [self.actions(), FEATURES.len()];
            columns.extend([
                Column::new(
                    "features",
                    &shape,
                    u16::MAX.into(),
                    move |it: &Self::Game, row| {
                        task.write_features(&it.game, row);
                    },
                ),
                Column::new("losing", &shape[..1], 1, move |it: &Self::Game, row| {
                    task.write_losing(&it.game, row);
                }),
            ]);
        }
        columns
    }

    fn info(&self) -> Vec<Column<Self::Game>> {
        super::info(|state: &Self::Game| &state.game)
    }
}

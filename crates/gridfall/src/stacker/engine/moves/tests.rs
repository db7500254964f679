//! The generator against a plain breadth-first search that shares no code or table with it.

use std::collections::{BTreeMap, HashSet, VecDeque};

use super::*;
use crate::stacker::testing::boards;
use crate::stacker::{Game, Input, LiveGame, Spin};

type Cells = [(usize, usize); 4];

/// A piece as SRS is classically told: cells that turn about a center, and offsets whose
/// differences are the kicks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    piece: Piece,
    facing: usize,
    center: (i32, i32),
    spin: Spin,
}

fn is_full(board: &Board, (x, y): (i32, i32)) -> bool {
    x < 0 || y < 0 || board.is_full(x as usize, y as usize)
}

impl State {
    fn around(self, offset: (i32, i32)) -> (i32, i32) {
        let (dx, dy) = (0..self.facing).fold(offset, |(x, y), _| (y, -x));
        (self.center.0 + dx, self.center.1 + dy)
    }

    fn cells(self) -> [(i32, i32); 4] {
        let [a, b, c] = match self.piece {
            Piece::I => [(-1, 0), (1, 0), (2, 0)],
            Piece::O => [(1, 0), (0, 1), (1, 1)],
            Piece::T => [(-1, 0), (1, 0), (0, 1)],
            Piece::L => [(-1, 0), (1, 0), (1, 1)],
            Piece::J => [(-1, 0), (1, 0), (-1, 1)],
            Piece::S => [(-1, 0), (0, 1), (1, 1)],
            Piece::Z => [(1, 0), (0, 1), (-1, 1)],
        };
        [(0, 0), a, b, c].map(|offset| self.around(offset))
    }

    fn offsets(self) -> [(i32, i32); 5] {
        match (self.piece, self.facing) {
            (Piece::O, facing) => [[(0, 0), (0, -1), (-1, -1), (-1, 0)][facing]; 5],
            (Piece::I, 0) => [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
            (Piece::I, 1) => [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
            (Piece::I, 2) => [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
            (Piece::I, _) => [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
            (_, 1) => [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
            (_, 3) => [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
            _ => [(0, 0); 5],
        }
    }

    fn shifted(mut self, board: &Board, dx: i32, dy: i32) -> Option<Self> {
        self.center = (self.center.0 + dx, self.center.1 + dy);
        self.spin = Spin::None;
        (!self.cells().iter().any(|&cell| is_full(board, cell))).then_some(self)
    }

    fn turned(self, board: &Board, quarters: usize) -> Option<Self> {
        let facing = (self.facing + quarters) % 4;
        let turned = Self { facing, ..self };
        (0..5).find_map(|kick| {
            let (from, to) = (self.offsets()[kick], turned.offsets()[kick]);
            let mut state = turned.shifted(board, from.0 - to.0, from.1 - to.1)?;
            let full = |dx, dy| usize::from(is_full(board, state.around((dx, dy))));
            let (front, back) = (full(-1, 1) + full(1, 1), full(-1, -1) + full(1, -1));
            if self.piece == Piece::T && front + back >= 3 {
                let is_full_spin = front == 2 || kick == 4;
                state.spin = if is_full_spin { Spin::Full } else { Spin::Mini };
            }
            Some(state)
        })
    }
}

fn sorted(mut cells: Cells) -> Cells {
    cells.sort_unstable();
    cells
}

/// Each resting place with its best spin, and the fewest inputs that lock it with that spin.
fn twin(board: &Board, piece: Piece, spawn_y: usize) -> BTreeMap<Cells, (Spin, usize)> {
    let spawn = State {
        piece,
        facing: 0,
        center: (4, spawn_y as i32),
        spin: Spin::None,
    };
    let mut queue = VecDeque::from_iter(spawn.shifted(board, 0, 0).map(|spawn| (spawn, 1)));
    let (mut seen, mut places) = (HashSet::from([spawn]), BTreeMap::new());
    while let Some((state, inputs)) = queue.pop_front() {
        let fall = std::iter::successors(Some(state), |state| state.shifted(board, 0, -1));
        let rest = fall.last().unwrap();
        let cells = sorted(rest.cells().map(|(x, y)| (x as usize, y as usize)));
        let best = places.entry(cells).or_insert((rest.spin, inputs));
        if rest.spin > best.0 {
            *best = (rest.spin, inputs);
        }
        let shifts = [(-1, 0), (1, 0), (0, -1)].map(|(dx, dy)| state.shifted(board, dx, dy));
        let turns = [1, 3].map(|quarters| state.turned(board, quarters));
        let new = shifts
            .into_iter()
            .chain(turns)
            .flatten()
            .filter(|&next| seen.insert(next));
        queue.extend(new.map(|next| (next, inputs + 1)));
    }
    places
}

#[test]
fn every_level_finds_the_twins_places_and_spins() {
    let mut spins = BTreeMap::<Spin, usize>::new();
    for (number, board) in boards(900).enumerate() {
        let spawn_y = [19, 20, board.height().min(30) + number % 4][number % 3];
        for piece in Piece::ALL {
            let twin = twin(&board, piece, spawn_y).into_iter();
            let expected: Vec<_> = twin.map(|(cells, (spin, _))| (cells, spin)).collect();
            for (name, level) in crate::simd::levels() {
                let mut all = Placements::none(Rules::GUIDELINE, &board, piece);
                all.search(level, Placement::centered(piece, spawn_y));
                let mut found: Vec<_> = all.iter().map(|p| (sorted(p.cells()), p.spin())).collect();
                found.sort_unstable();
                assert_eq!(
                    found, expected,
                    "{name}, {piece} from row {spawn_y}, {board:?}"
                );
                assert_eq!(all.len(), expected.len());
            }
            for (_, spin) in expected {
                *spins.entry(spin).or_default() += 1;
            }
        }
    }
    assert!(
        spins[&Spin::Mini] > 100 && spins[&Spin::Full] > 100,
        "{spins:?}"
    );
}

#[test]
fn inputs_are_shortest_and_play_out_to_their_placement() {
    for (number, board) in boards(120).enumerate() {
        let piece = [Piece::T, Piece::ALL[number % 7]][number % 2];
        let game = Game::new(Rules::GUIDELINE, 0, 0)
            .with_pieces(&[piece])
            .unwrap();
        let game = game.with_board(board).unwrap();
        let Some(spawn) = LiveGame::new(game).falling() else {
            continue;
        };
        let (all, expected) = (game.placements(), twin(&board, piece, spawn.y()));
        for placement in all.iter() {
            let inputs = all.inputs(placement).unwrap();
            let cells = sorted(placement.cells());
            assert_eq!((placement.spin(), inputs.len()), expected[&cells]);
            let mut live = LiveGame::new(game);
            let play = |&input: &Input| live.input(input).unwrap();
            let outcomes: Vec<_> = inputs.iter().filter_map(play).collect();
            let placed = { game }.place(placement).unwrap();
            assert_eq!(outcomes.len(), 1);
            assert_eq!(outcomes[0].placement.canonical(), placed.placement);
            assert_eq!(
                (placed.placement, placed.score),
                (placement, outcomes[0].score)
            );
        }
    }
}

#[test]
fn a_game_accepts_exactly_the_listed_placements() {
    for (number, board) in boards(140).enumerate() {
        let rules = [Rules::GUIDELINE, Rules::research(40).unwrap()][number % 3 / 2];
        let piece = Piece::ALL[number % 7];
        let game = Game::new(rules, 0, 0).with_pieces(&[piece]).unwrap();
        let game = game.with_board(board).unwrap();
        let all = game.placements();
        for (slot, y) in (0..40).flat_map(|slot| (0..=40).map(move |y| (slot, y))) {
            let (orientation, x) = (Orientation::ALL[slot / 10], slot % 10);
            assert_eq!(
                all.mask() >> slot & 1 == 1,
                all.highest(orientation, x).is_some()
            );
            if let Some(placement) = Placement::new(piece, orientation, x, y) {
                let mut after = game;
                let placed = after.place(placement).ok().map(|outcome| outcome.placement);
                assert_eq!(placed, all.find(placement), "{placement:?} {board:?}");
                assert_eq!(after == game, placed.is_none());
            }
        }
    }
}

#[test]
fn perft_counts_what_the_twin_counts_on_every_level() {
    for (number, board) in boards(60).enumerate() {
        let queue = [Piece::ALL[number % 7], Piece::ALL[number / 7 % 7]];
        let below = |cells: Cells| {
            let after = Board::from_fn(|x, y| board.is_full(x, y) || cells.contains(&(x, y)));
            twin(&after, queue[1], 19).len() as u64
        };
        let expected = twin(&board, queue[0], 19).into_keys().map(below).sum();
        for (name, level) in crate::simd::levels() {
            let mut perft = Perft::new(&queue).with_board(board);
            perft.level = level;
            let count = perft.count(&crate::Runner::new(1));
            assert_eq!(count, Some(expected), "{name}, {queue:?}, {board:?}");
        }
    }
}

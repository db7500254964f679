//! A plain breadth-first search that shares no code or table with the generator.

use std::collections::{BTreeMap, HashSet, VecDeque};

use crate::stacker::{Board, Piece, Spin, SpinRule};

pub(super) type Cells = [(usize, usize); 4];
type Offset = (i32, i32);

/// For a piece, a first orientation and a number of clockwise quarters: the moves of the piece's
/// center that the turn tries, each with whether it upgrades a spin.
pub(super) type Tests = BTreeMap<(Piece, usize, usize), Vec<(Offset, bool)>>;

/// SRS as it is classically told: offsets whose differences are the kicks.
fn offsets(piece: Piece, orientation: usize) -> [Offset; 5] {
    match (piece, orientation) {
        (Piece::O, _) => [[(0, 0), (0, -1), (-1, -1), (-1, 0)][orientation]; 5],
        (Piece::I, 0) => [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
        (Piece::I, 1) => [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
        (Piece::I, 2) => [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
        (Piece::I, _) => [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
        (_, 1) => [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        (_, 3) => [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
        _ => [(0, 0); 5],
    }
}

/// The move of the center by SRS's test number `test`. Test 0 turns the piece in place.
pub(super) fn srs_test(piece: Piece, from: usize, quarters: usize, test: usize) -> Offset {
    let [from, to] = [from, (from + quarters) % 4].map(|it| offsets(piece, it)[test]);
    (from.0 - to.0, from.1 - to.1)
}

pub(super) fn srs() -> Tests {
    let mut tests = Tests::new();
    for (piece, from) in (0..28).map(|n| (Piece::ALL[n / 4], n % 4)) {
        for quarters in [1, 3] {
            let test = |n| (srs_test(piece, from, quarters, n), n == 4);
            tests.insert((piece, from, quarters), (0..5).map(test).collect());
        }
    }
    tests
}

/// A piece as cells that turn about a center.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    piece: Piece,
    orientation: usize,
    center: Offset,
    spin: Spin,
}

impl State {
    fn around(self, offset: Offset) -> Offset {
        let (dx, dy) = (0..self.orientation).fold(offset, |(x, y), _| (y, -x));
        (self.center.0 + dx, self.center.1 + dy)
    }

    fn cells(self) -> [Offset; 4] {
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
}

pub(super) fn sorted(mut cells: Cells) -> Cells {
    cells.sort_unstable();
    cells
}

pub(super) struct Twin<'a> {
    pub(super) board: &'a Board,
    pub(super) tests: &'a Tests,
    pub(super) rule: SpinRule,
}

impl Twin<'_> {
    /// Each resting place with each of its spins, and the fewest inputs that lock it so.
    pub(super) fn places(&self, piece: Piece, spawn_y: usize) -> BTreeMap<(Cells, Spin), usize> {
        self.search(piece, [(0, (4, spawn_y as i32))])
    }

    /// As [`places`](Self::places), from every position that is wholly above the stack.
    pub(super) fn places_from_above(&self, piece: Piece) -> BTreeMap<(Cells, Spin), usize> {
        let everywhere = (0..1600).map(|n| (n as usize % 4, (n / 4 % 10, n / 40)));
        let is_above = |&(orientation, center): &(usize, Offset)| {
            let cells = new(piece, orientation, center).cells();
            cells
                .iter()
                .all(|cell| cell.1 >= self.board.height() as i32)
        };
        self.search(piece, everywhere.filter(is_above))
    }

    fn search(
        &self,
        piece: Piece,
        starts: impl IntoIterator<Item = (usize, Offset)>,
    ) -> BTreeMap<(Cells, Spin), usize> {
        let fitting = |(orientation, center)| self.shifted(new(piece, orientation, center), (0, 0));
        let mut seen: HashSet<_> = starts.into_iter().filter_map(fitting).collect();
        let mut queue: VecDeque<_> = seen.iter().map(|&start| (start, 1)).collect();
        let mut places = BTreeMap::new();
        while let Some((state, inputs)) = queue.pop_front() {
            let fall = std::iter::successors(Some(state), |&state| self.shifted(state, (0, -1)));
            let rest = fall.last().unwrap();
            let cells = sorted(rest.cells().map(|(x, y)| (x as usize, y as usize)));
            places.entry((cells, rest.spin)).or_insert(inputs);
            let shifts = [(-1, 0), (1, 0), (0, -1)].map(|offset| self.shifted(state, offset));
            let turns = [1, 2, 3].map(|quarters| self.turned(state, quarters));
            for next in shifts.into_iter().chain(turns).flatten() {
                if seen.insert(next) {
                    queue.push_back((next, inputs + 1));
                }
            }
        }
        places
    }

    fn is_full(&self, (x, y): Offset) -> bool {
        x < 0 || y < 0 || self.board.is_full(x as usize, y as usize)
    }

    fn shifted(&self, state: State, (dx, dy): Offset) -> Option<State> {
        let center = (state.center.0 + dx, state.center.1 + dy);
        let moved = new(state.piece, state.orientation, center);
        (!moved.cells().iter().any(|&cell| self.is_full(cell))).then_some(moved)
    }

    fn turned(&self, state: State, quarters: usize) -> Option<State> {
        let tests = self
            .tests
            .get(&(state.piece, state.orientation, quarters))?;
        let turned = new(
            state.piece,
            (state.orientation + quarters) % 4,
            state.center,
        );
        tests.iter().find_map(|&(offset, upgrades)| {
            let state = self.shifted(turned, offset)?;
            let spin = self.spin(state, upgrades);
            Some(State { spin, ..state })
        })
    }

    fn spin(&self, state: State, upgrades: bool) -> Spin {
        let full = |dx, dy| usize::from(self.is_full(state.around((dx, dy))));
        let (front, back) = (full(-1, 1) + full(1, 1), full(-1, -1) + full(1, -1));
        let (is_t, name) = (state.piece == Piece::T, self.rule.name());
        let can_move = |&offset: &Offset| self.shifted(state, offset).is_some();
        if is_t && front + back >= 3 {
            [Spin::Mini, Spin::Full][usize::from(front == 2 || upgrades)]
        } else if name == "t" || [(0, 1), (0, -1), (1, 0), (-1, 0)].iter().any(can_move) {
            Spin::None
        } else if is_t {
            [Spin::None, Spin::Mini][usize::from(name.ends_with('+'))]
        } else {
            [Spin::Full, Spin::Mini][usize::from(name.contains("mini"))]
        }
    }
}

fn new(piece: Piece, orientation: usize, center: Offset) -> State {
    State {
        piece,
        orientation,
        center,
        spin: Spin::None,
    }
}

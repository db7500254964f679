//! What to do with the pieces in sight.

use gridfall::Runner;
use gridfall::stacker::solve::Solver;
use gridfall::stacker::{Board, BuiltinBot, Piece, Placement, Player, View, bot_random};

/// The next move, and the rest of a perfect clear where the pieces in sight have one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Where the next piece goes.
    pub placement: Placement,
    /// Whether to hold first.
    pub holds: bool,
    /// The number of pieces in the perfect clear, the next one included. `None` where there is no
    /// perfect clear, and the move is a bot's.
    pub perfect_clear: Option<usize>,
    /// The cells of the later pieces, in the rows that the board has now.
    later: Vec<((usize, usize), Piece)>,
}

impl Hint {
    /// The hint for `view`, unless its piece has no place.
    pub(super) fn of(view: &View<'_>) -> Option<Self> {
        Self::of_perfect_clear(view).or_else(|| {
            let bot = if view.rules().is_research() {
                "dt20"
            } else {
                "search"
            };
            let placement = BuiltinBot::named(bot)?.pick(view, &mut bot_random(0, 0))?;
            Some(Self {
                placement,
                holds: placement.piece() != view.current(),
                perfect_clear: None,
                later: Vec::new(),
            })
        })
    }

    fn of_perfect_clear(view: &View<'_>) -> Option<Self> {
        let (rules, position) = (view.rules(), view.position());
        let (mut board, can_hold) = (*position.board(), position.can_hold(rules));
        let queue = [&[view.current()], view.previews()].concat();
        let moves =
            Solver::new(rules).hint(&board, position.held(), can_hold, &queue, &Runner::new(1))?;
        // For each row of the board as the moves leave it, the row that it is now.
        let mut rows: Vec<usize> = (0..Board::HEIGHT).collect();
        let mut cells = Vec::new();
        for placement in moves.iter().map(|each| each.placement()) {
            let own = placement.cells();
            cells.extend(own.map(|(x, y)| ((x, rows[y]), placement.piece())));
            let is_line =
                |y| (0..Board::WIDTH).all(|x| board.is_full(x, y) || own.contains(&(x, y)));
            rows = (0..rows.len())
                .filter(|&y| !is_line(y))
                .map(|y| rows[y])
                .collect();
            board.lock(placement)?;
        }
        let first = moves.first()?;
        Some(Self {
            placement: first.placement(),
            holds: first.holds(),
            perfect_clear: Some(moves.len()),
            later: cells.split_off(first.placement().cells().len()),
        })
    }

    /// The later piece of the perfect clear that fills `cell`.
    pub fn later_piece_at(&self, cell: (usize, usize)) -> Option<Piece> {
        let found = self.later.iter().find(|(filled, _)| *filled == cell);
        found.map(|&(_, piece)| piece)
    }

    /// Whether a lock at `placement` was the first move of a perfect clear that has more.
    pub(super) fn goes_on_after(&self, placement: Placement) -> bool {
        let mut cells = placement.cells().into_iter();
        !self.later.is_empty() && cells.all(|cell| self.placement.cells().contains(&cell))
    }
}

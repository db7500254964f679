//! The moves and holds of a perfect clear for one queue.

use super::gaps::Gaps;
use super::search::Hold;
use super::{MAX_LINES, Pattern, PerfectClear, Solver};
use crate::Runner;
use crate::stacker::{Board, Field, Piece, Placement};

/// The most pieces in a perfect clear that a hint never misses.
const CERTAIN: usize = 8;

/// The most positions that a hint goes through for each longer one.
const HINT_BUDGET: u64 = 30_000;

/// One turn of a perfect clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    holds: bool,
    placement: Placement,
}

impl Move {
    /// Whether the player holds before placing the piece.
    pub const fn holds(self) -> bool {
        self.holds
    }

    /// Where the piece locks, on the board as it is at this turn. It has no spin.
    pub const fn placement(self) -> Placement {
        self.placement
    }
}

impl Solver {
    /// The moves of the lowest perfect clear that a player could make with the pieces in sight.
    /// `queue` starts with the piece in play, and `can_hold` tells whether that one may be held.
    ///
    /// It is `None` where there is none. Up to eight pieces that is certain. With more, the search
    /// may give up on a number of lines, so as to stay quick enough for a game.
    ///
    /// ```
    /// use gridfall::Runner;
    /// use gridfall::stacker::solve::Solver;
    /// use gridfall::stacker::{Field, Piece};
    ///
    /// let board = "XXXXXX____".parse::<Field>()?.board();
    /// let hint = Solver::default().hint(&board, Some(Piece::I), true, &[Piece::S], &Runner::new(1));
    /// assert!(hint.is_some_and(|moves| moves.len() == 1 && moves[0].holds()));
    /// # Ok::<(), gridfall::text::InputError>(())
    /// ```
    pub fn hint(
        &self,
        board: &Board,
        held: Option<Piece>,
        can_hold: bool,
        queue: &[Piece],
        runner: &Runner,
    ) -> Option<Vec<Move>> {
        queue.first()?;
        let held = held.filter(|_| self.hold);
        let pieces = held.iter().chain(queue).copied().take(Pattern::MAX_PIECES);
        let (field, pattern) = (Field::from(*board), Pattern::of(&Vec::from_iter(pieces)));
        let hold = Hold {
            is_full: held.is_some(),
            is_locked: !can_hold,
        };
        (1..=MAX_LINES).find_map(|lines| {
            let problem = self.perfect_clear(&field, lines, &pattern).ok()?;
            let budget = if problem.pieces() > CERTAIN {
                HINT_BUDGET
            } else {
                u64::MAX
            };
            problem.first_moves(hold, budget, runner)
        })
    }
}

impl PerfectClear {
    /// The moves for the first queue, if they are found within `budget` positions.
    pub(super) fn first_moves(
        &self,
        hold: Hold,
        budget: u64,
        runner: &Runner,
    ) -> Option<Vec<Move>> {
        match self.is_low() {
            true => self.first_moves_in::<u64>(hold, budget, runner),
            false => self.first_moves_in::<u128>(hold, budget, runner),
        }
    }

    fn first_moves_in<G: Gaps>(
        &self,
        hold: Hold,
        budget: u64,
        runner: &Runner,
    ) -> Option<Vec<Move>> {
        let (mut search, mut gaps) = (self.search::<G>(runner), self.start::<G>());
        search.budget = budget;
        let mut moves = Vec::new();
        for step in search.trace(gaps, 0, hold)? {
            let placement = search.space.placement(gaps, step.piece, step.after)?;
            moves.push(Move {
                holds: step.holds,
                placement,
            });
            gaps = step.after;
        }
        Some(moves)
    }
}

//! The answer to a perfect clear's question.

use std::time::Duration;

use gridfall::Runner;
use gridfall::stacker::fumen::Page;
use gridfall::stacker::solve::{Build, Chance, Move, PerfectClear, STEPS, Solutions, SolveError};
use gridfall::stacker::{Diagram, Field, Orientation, Piece};
use serde::{Serialize, Serializer};

use super::Answer;
use super::figures::{Card, Counts, share};
use super::sheet::{Gallery, Sheet};

/// What to find beyond the chance.
#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    /// Every solution.
    pub solutions: bool,
    /// A smallest set of solutions, and how long to look for it.
    pub minimal: Option<Duration>,
    /// The pieces that can be left over.
    pub saves: bool,
    /// The most failing queues to list, where the default won't do.
    pub failing: Option<usize>,
}

impl Wanted {
    /// How far an answer moves [`Runner::finished`].
    pub fn steps(&self) -> u64 {
        STEPS * if self.saves { 8 } else { 1 }
    }
}

/// The chance of a perfect clear, and whatever else was [`Wanted`].
#[derive(Serialize)]
pub struct PerfectClearAnswer {
    #[serde(skip)]
    board: Field,
    lines: usize,
    pieces: usize,
    #[serde(flatten)]
    counts: Counts,
    /// Whether every search ran to its end.
    complete: bool,
    #[serde(flatten)]
    way: Option<Way>,
    #[serde(skip_serializing_if = "Option::is_none")]
    saves: Option<Saves>,
    #[serde(flatten)]
    minimal: Option<Minimal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Vec<Card>>,
}

/// A perfect clear for the only queue.
#[derive(Serialize)]
struct Way {
    moves: Vec<Turn>,
    solution: Card,
}

#[derive(Serialize)]
struct Turn {
    hold: bool,
    piece: Piece,
    orientation: Orientation,
    x: usize,
    y: usize,
    cells: [(usize, usize); 4],
}

/// For each piece, the number of queues that can leave it over.
struct Saves([usize; 7]);

impl Serialize for Saves {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(Piece::ALL.into_iter().zip(self.0))
    }
}

#[derive(Serialize)]
struct Minimal {
    /// No set is smaller.
    minimal_bound: usize,
    /// How many solutions have queues that no one other serves as well, if there was time to tell.
    undominated: Option<usize>,
    minimal: Vec<Card>,
    #[serde(skip)]
    among: usize,
}

impl PerfectClearAnswer {
    /// The lines to clear: those `given`, or else those that the board's text names, or else four.
    pub fn lines(given: Option<usize>, board: &Diagram) -> usize {
        given.or(board.lines()).unwrap_or(4)
    }

    /// Answers `problem`. `clock` gives the time since any fixed moment.
    ///
    /// # Errors
    ///
    /// Where saves are wanted and no piece is left over, or there are too many solutions.
    pub fn new(
        problem: &PerfectClear,
        wanted: Wanted,
        runner: &Runner,
        clock: impl Fn() -> Duration,
    ) -> Result<Self, SolveError> {
        let saves = wanted.saves.then(|| problem.saves(runner)).transpose()?;
        let needs_solutions = wanted.solutions || wanted.minimal.is_some();
        let solutions = needs_solutions.then(|| problem.solutions(runner));
        let solutions = solutions.transpose()?;
        let chance = match &solutions {
            Some(solutions) => solutions.chance().clone(),
            None => problem.chance(runner),
        };
        let is_lone_success = (chance.success(), chance.total()) == (1, 1);
        let moves = is_lone_success.then(|| problem.moves(runner)).flatten();
        let minimal = solutions.as_ref().zip(wanted.minimal).map(|(all, limit)| {
            let start = clock();
            Minimal::new(all, || runner.is_canceled() || clock() - start > limit)
        });
        let listed = solutions.filter(|_| wanted.solutions);
        Ok(Self {
            board: problem.field().clone(),
            lines: problem.lines(),
            pieces: problem.pieces(),
            counts: Counts::new(&chance, wanted.failing),
            complete: !runner.is_canceled(),
            way: moves.map(|moves| Way::new(problem, &moves)).transpose()?,
            saves: saves.map(|saves| Saves(saves.each_ref().map(Chance::success))),
            minimal,
            solutions: listed.map(|solutions| solutions.all().iter().map(Card::of).collect()),
        })
    }
}

impl Answer for PerfectClearAnswer {
    fn sheet(&self) -> Sheet<'_> {
        let total = self.counts.total;
        let (mut facts, mut galleries) = (self.counts.facts("success"), Vec::new());
        if let Some(way) = &self.way {
            facts.push(("moves", way.text()));
            galleries.push(Gallery {
                heading: "The moves",
                cards: vec![(String::new(), &way.solution)],
            });
        }
        if let Some(Saves(saves)) = &self.saves {
            let line = |(piece, &count)| format!("{piece} {}\n", share(count, total));
            let lines = Piece::ALL.into_iter().zip(saves).map(line);
            facts.push(("saves", lines.collect()));
        }
        if let Some(solutions) = &self.solutions {
            facts.push(("solutions", solutions.len().to_string()));
        }
        if let Some(minimal) = &self.minimal {
            facts.push(("minimal", minimal.text()));
            galleries.push(Gallery::numbered("The minimal set", &minimal.minimal));
        }
        let solutions = self.solutions.iter();
        galleries.extend(solutions.map(|cards| Gallery::numbered("All solutions", cards)));
        Sheet {
            title: "Perfect clear",
            board: Some((&self.board, self.lines)),
            facts,
            galleries,
            total,
        }
    }
}

impl Way {
    fn new(problem: &PerfectClear, moves: &[Move]) -> Result<Self, SolveError> {
        // The first page has no piece, and clears the board's full rows.
        let mut pages = vec![Page::default()];
        pages[0].field = problem.field().clone();
        for (last, turn) in moves.iter().enumerate() {
            let mut page = pages[last].next();
            page.piece = Some(turn.placement());
            pages.push(page);
        }
        let turn = |turn: &Move| Turn {
            hold: turn.holds(),
            piece: turn.placement().piece(),
            orientation: turn.placement().orientation(),
            x: turn.placement().x(),
            y: turn.placement().y(),
            cells: turn.placement().cells(),
        };
        Ok(Self {
            moves: moves.iter().map(turn).collect(),
            solution: Card::new(&Build::from_pages(&pages)?, 1),
        })
    }

    fn text(&self) -> String {
        let line = |(number, turn): (usize, &Turn)| {
            let Turn { piece, x, y, .. } = turn;
            let hold = if turn.hold { "hold, then " } else { "" };
            let orientation = turn.orientation.name();
            format!("{number}. {hold}{piece} {orientation} at x {x}, y {y}\n")
        };
        (1..).zip(&self.moves).map(line).collect()
    }
}

impl Minimal {
    fn new(solutions: &Solutions, stop: impl Fn() -> bool) -> Self {
        let undominated = solutions.undominated(&stop).map(|kept| kept.len());
        let (all, minimal) = (solutions.all(), solutions.minimal(stop));
        let cards = minimal.chosen().iter().map(|&index| Card::of(&all[index]));
        Self {
            minimal_bound: minimal.bound(),
            undominated,
            minimal: cards.collect(),
            among: all.len(),
        }
    }

    fn text(&self) -> String {
        let (found, bound) = (self.minimal.len(), self.minimal_bound);
        let verdict = match found == bound {
            true => "and no smaller set serves the same queues".into(),
            false => format!("the best set found in the time; no set has fewer than {bound}"),
        };
        format!("{found} of {}, {verdict}", self.among)
    }
}

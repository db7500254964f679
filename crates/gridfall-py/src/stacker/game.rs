//! A game, a placement at a time.

use gridfall::Random;
use gridfall::stacker::{
    self, Board, Feature, Field, MoveError, Piece, Placements, Player, Spin, View,
};
use numpy::{IntoPyArray, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use super::history::{History, Move};
use super::placement::{Outcome, Placement};
use super::start::Start;
use crate::arguments::{Int, choice, invalid, variant_name};
use crate::scene::Scene;

/// A stacker game, played a placement at a time.
///
/// It is the game that `sim` deals as `number` of `seed`. `rules` is `"guideline"`, `"tetrio"` or
/// `"research"`, and `height` goes with the last. `kicks` is `"srs"`, `"srs+"`, `"jstris"` or the
/// `Path` of a kick file, and `spins` is `"t"`, `"all-mini"`, `"all-mini+"`, `"all"` or `"all+"`.
///
/// `board` is the stack to start from: a fumen, a drawing, or an array of 0 and 1. `queue` sets the
/// first pieces, as in `"TIO"`, and `bag` what is left in the bag after them. Without a `queue`, a
/// fumen's quiz sets the pieces and `held`. `combo` and `back_to_back` count the clears before.
#[pyclass(module = "gridfall.stacker")]
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Game {
    pub(super) game: stacker::Game,
    field: Field,
    history: History,
    pub(super) bot_random: Random,
}

picklable!(Game);
drawable!(Game);
repr!(Game: rules, pieces, lines, score, is_over);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(
        signature = (
            rules = "guideline", *, height = None, kicks = None, spins = None, seed = Int(0),
            number = Int(0), board = None, queue = "", bag = None, held = None, combo = Int(0),
            back_to_back = Int(0), level = Int(1),
        ),
        text_signature = "(rules='guideline', *, height=None, kicks=None, spins=None, seed=0, \
            number=0, board=None, queue='', bag=None, held=None, combo=0, back_to_back=0, level=1)"
    )]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        rules: &str,
        height: Option<Int>,
        kicks: Option<&Bound<'_, PyAny>>,
        spins: Option<&str>,
        seed: Int,
        number: Int,
        board: Option<&Bound<'_, PyAny>>,
        queue: &str,
        bag: Option<&str>,
        held: Option<char>,
        combo: Int,
        back_to_back: Int,
        level: Int,
    ) -> PyResult<Self> {
        let (seed, number) = (seed.word("seed")?, number.word("number")?);
        let rules = super::changed(super::rules(rules, height)?, kicks, spins)?;
        let level = level.within("level", 1..=stacker::Game::MAX_FIRST_LEVEL)?;
        let dealt = stacker::Game::new(rules, seed, number).with_level(level);
        let start = Start {
            board,
            queue,
            bag,
            held,
            combo,
            back_to_back,
        };
        let (game, field, queue) = start.apply(dealt.map_err(invalid)?)?;
        Ok(Self::of(
            game,
            field,
            queue,
            stacker::bot_random(seed, number),
        ))
    }

    /// Every place where the current piece can rest, those that end the game included.
    ///
    /// With `hold`, those of the piece that a hold would bring.
    #[pyo3(signature = (*, hold = false))]
    fn placements(&self, hold: bool) -> Vec<Placement> {
        let listed = self.listed(hold);
        let placements = listed.iter().flat_map(Placements::iter);
        placements.map(Placement).collect()
    }

    /// A row for each of `placements(hold=hold)`, with a column for each of `FEATURES`.
    #[pyo3(signature = (*, hold = false))]
    fn features<'py>(&self, py: Python<'py>, hold: bool) -> PyResult<Bound<'py, PyArray2<f32>>> {
        let mut values = Vec::new();
        for (_, features) in self.listed(hold).iter().flat_map(Placements::features) {
            values.extend(Feature::ALL.iter().map(|&feature| features.get(feature)));
        }
        let shape = [values.len() / Feature::ALL.len(), Feature::ALL.len()];
        values.into_pyarray(py).reshape(shape)
    }

    /// Each spin that some path gives the piece at `placement`, from `"none"` to the best.
    fn spins(&self, placement: Placement) -> PyResult<Vec<&'static str>> {
        let all = self.view_of(placement)?.placements(placement.0.piece());
        Ok(all.spins(placement.0).map(Spin::name).collect())
    }

    /// The fewest inputs that lock a new piece at `placement`, gravity aside. `spin` is as in `place`.
    #[pyo3(signature = (placement, *, spin = None))]
    fn inputs(&self, placement: Placement, spin: Option<&str>) -> PyResult<Vec<&'static str>> {
        let view = self.view_of(placement)?;
        let inputs = match spin {
            Some(name) => view.inputs_with_spin(placement.0, named_spin(name)?),
            None => view.inputs(placement.0),
        };
        let inputs = inputs.map_err(invalid)?;
        Ok(inputs.into_iter().map(stacker::Input::name).collect())
    }

    /// The placement that `bot` would take, or `None` when the game is over. See `sim` for bots.
    ///
    /// `pending` tells it of lines of garbage that wait to rise.
    #[pyo3(signature = (bot, *, pending = Int(0)), text_signature = "($self, bot, *, pending=0)")]
    fn choose(&mut self, bot: &Bound<'_, PyAny>, pending: Int) -> PyResult<Option<Placement>> {
        let (py, mut bot) = (bot.py(), super::bot::bot(bot)?);
        let view = view_with(&self.game, pending)?;
        Ok(py
            .detach(|| bot.pick(&view?, &mut self.bot_random))
            .map(Placement))
    }

    /// Locks a piece at `placement`, after a hold where it isn't the current piece.
    ///
    /// It scores the best spin that reaches those cells, unless `spin` names another of `spins`. An
    /// illegal move raises `ValueError` and changes nothing.
    #[pyo3(signature = (placement, *, spin = None))]
    pub(super) fn place(&mut self, placement: Placement, spin: Option<&str>) -> PyResult<Outcome> {
        let outcome = match spin {
            Some(name) => self.game.place_with_spin(placement.0, named_spin(name)?),
            None => self.game.place(placement.0),
        };
        let outcome = outcome.map_err(invalid)?;
        self.field.follow(&outcome);
        self.history.push(&mut self.game, Move::Place(placement.0));
        Ok(outcome.into())
    }

    /// Swaps the current piece with the held one, or with the next where none is held.
    fn hold(&mut self) -> PyResult<()> {
        self.game.hold().map_err(invalid)?;
        self.history.push(&mut self.game, Move::Hold);
        Ok(())
    }

    /// Pushes `rows` rows in from below, each full but for column `hole`.
    pub(super) fn add_garbage(&mut self, rows: Int, hole: Int) -> PyResult<()> {
        let (rows, hole) = (rows.index(), hole.index());
        self.game.add_garbage(rows, hole).map_err(invalid)?;
        self.field.add_garbage(rows, hole);
        let (rows, hole) = (rows as u8, hole as u8);
        self.history
            .push(&mut self.game, Move::Garbage { rows, hole });
        Ok(())
    }

    /// A game that goes on by itself from here, with the same pieces to come.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// The game as a fumen, with a page for each of its first 100,000 pieces.
    fn to_fumen(&self, py: Python<'_>) -> PyResult<String> {
        py.detach(|| self.history.to_fumen()).map_err(invalid)
    }

    /// The visible rows, with the pieces to come and the totals.
    fn scene(&self) -> Scene {
        Scene(self.game.scene(Some(&self.field)))
    }

    /// A new array of 0 and 1 with every row, hidden ones included. The floor's row is the last.
    #[getter]
    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<u8>>> {
        let mut rows = vec![[0; Board::WIDTH]; self.game.rules().height()];
        self.game.board().write_rows(&mut rows);
        let shape = [rows.len(), Board::WIDTH];
        rows.into_flattened().into_pyarray(py).reshape(shape)
    }

    /// The stack's rows, top first, in the letters `_IOTLJSZX`.
    #[getter]
    fn field(&self) -> Vec<String> {
        super::rows_of(&self.field)
    }

    /// `"guideline"`, `"tetrio"` or `"research"`.
    #[getter]
    fn rules(&self) -> &'static str {
        self.game.rules().name()
    }

    /// The letter of the piece to place.
    #[getter]
    fn current(&self) -> char {
        self.game.current().letter()
    }

    /// The letters of the pieces after it: five, or none under research rules.
    #[getter]
    fn previews(&self) -> String {
        let previews = self.game.previews().iter();
        previews.map(|piece| piece.letter()).collect()
    }

    /// The letter of the piece in hold.
    #[getter]
    fn held(&self) -> Option<char> {
        self.game.held().map(Piece::letter)
    }

    /// The letters in the bag that the piece after the previews comes from, if it comes from one.
    #[getter]
    fn bag(&self) -> Option<String> {
        Some(
            self.game
                .view()?
                .bag()?
                .pieces()
                .map(Piece::letter)
                .collect(),
        )
    }

    /// The points so far.
    #[getter]
    fn score(&self) -> u64 {
        self.game.score()
    }

    /// The rows cleared so far.
    #[getter]
    fn lines(&self) -> u64 {
        self.game.lines()
    }

    /// The pieces locked so far.
    #[getter]
    fn pieces(&self) -> u64 {
        self.game.pieces()
    }

    /// The level, which rises every ten lines.
    #[getter]
    fn level(&self) -> u64 {
        self.game.level()
    }

    /// The combo count that the next piece scores if it clears a line.
    #[getter]
    fn combo(&self) -> u32 {
        self.game.combo()
    }

    /// Whether a difficult clear would now score as back-to-back.
    #[getter]
    fn back_to_back(&self) -> bool {
        self.game.back_to_back()
    }

    /// How many of the latest clears were all difficult ones.
    #[getter]
    fn back_to_back_count(&self) -> u32 {
        self.game.position().back_to_back()
    }

    /// `"block_out"`, `"lock_out"` or `"overflow"`, once the game has ended.
    #[getter]
    fn ending(&self) -> Option<String> {
        self.game.ending().and_then(variant_name)
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.game.is_over()
    }
}

/// The view of `game` with the argument `pending`, unless the game is over.
pub(super) fn view_with(game: &stacker::Game, pending: Int) -> PyResult<Option<View<'_>>> {
    let pending = pending.within("pending", 0..=u32::MAX)?;
    Ok(game.view().map(|view| view.with_pending(pending)))
}

pub(super) fn named_spin(name: &str) -> PyResult<Spin> {
    choice(
        "spin",
        name,
        Spin::ALL.iter().map(|&spin| (spin.name(), spin)),
    )
}

impl Game {
    /// `game` at its start, with the colors of `field`, and a `queue` that it had no room for yet.
    pub(crate) fn of(
        game: stacker::Game,
        field: Field,
        queue: Vec<Piece>,
        bot_random: Random,
    ) -> Self {
        Self {
            game,
            history: History::new(game, field.clone(), queue),
            field,
            bot_random,
        }
    }

    /// The view, where the piece of `placement` is in play.
    fn view_of(&self, placement: Placement) -> PyResult<View<'_>> {
        let view = self
            .game
            .view()
            .ok_or_else(|| invalid(MoveError::GameOver))?;
        match view.pieces().any(|piece| piece == placement.0.piece()) {
            true => Ok(view),
            false => Err(invalid(MoveError::WrongPiece)),
        }
    }

    fn listed(&self, hold: bool) -> Option<Placements> {
        let view = self.game.view()?;
        let piece = if hold {
            view.alternate()?
        } else {
            view.current()
        };
        Some(view.placements(piece))
    }
}

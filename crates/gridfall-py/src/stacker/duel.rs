//! Two games, played in turns.

use std::collections::BTreeMap;

use gridfall::stacker::versus::{self, Exchange, Side};
use gridfall::stacker::{self, Field, Player};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use super::game::{Game, named_spin};
use super::placement::{Outcome, Placement};
use crate::arguments::{Int, invalid, invalid_at};

/// Two players who place one piece each in turn and send each other garbage, until one tops out.
///
/// Side 0 moves first, and both get the pieces of game `number` of `seed`. `rules`, `kicks` and
/// `spins` are as for a `Game`. `attack` changes the numbers of versus play by name, as in
/// `{"perfect_clear": 7, "clear": [0, 1, 2, 5]}`.
#[pyclass(module = "gridfall.stacker")]
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Duel {
    duel: Box<versus::Duel>,
    /// The same two games, with their colors and histories.
    games: Box<[Game; 2]>,
}

picklable!(Duel);
repr!(Duel: to_move, pending, attack, winner);

#[derive(FromPyObject)]
enum Setting {
    Number(Int),
    Table(Vec<Int>),
}

#[pymethods]
impl Duel {
    #[new]
    #[pyo3(
        signature = (
            rules = "guideline", *, kicks = None, spins = None, attack = None, seed = Int(0),
            number = Int(0),
        ),
        text_signature = "(rules='guideline', *, kicks=None, spins=None, attack=None, seed=0, number=0)"
    )]
    fn new(
        rules: &str,
        kicks: Option<&Bound<'_, PyAny>>,
        spins: Option<&str>,
        attack: Option<BTreeMap<String, Setting>>,
        seed: Int,
        number: Int,
    ) -> PyResult<Self> {
        let (seed, number) = (seed.word("seed")?, number.word("number")?);
        let rules = super::changed(super::rules(rules, None)?, kicks, spins)?;
        let mut numbers = *rules.attack();
        for (name, setting) in attack.unwrap_or_default() {
            let values = match setting {
                Setting::Number(number) => vec![number],
                Setting::Table(table) => table,
            };
            let values: Vec<_> = values.iter().map(|value| value.index() as u64).collect();
            let refused = |error| invalid_at(format_args!("attack[{name:?}]"), error);
            numbers.set(&name, &values).map_err(refused)?;
        }
        let game = stacker::Game::new(rules, seed, number);
        let duel = versus::Duel::between([game; 2], Exchange::new(numbers, seed, number));
        let game = Game::of(
            game,
            Field::EMPTY,
            Vec::new(),
            stacker::bot_random(seed, number),
        );
        Ok(Self {
            duel: Box::new(duel.map_err(invalid)?),
            games: Box::new([game.clone(), game]),
        })
    }

    /// A copy of the game of `side`, or else of the side to move: for its placements, board and fumen.
    #[pyo3(signature = (side = None))]
    fn game(&self, side: Option<Int>) -> PyResult<Game> {
        let side = side.map_or(Ok(self.to_move()), |side| side.within("side", 0..=1))?;
        Ok(self.games[side].clone())
    }

    /// The placement that `bot` would take for the side to move, or `None` when the duel is over.
    fn choose(&mut self, bot: &Bound<'_, PyAny>) -> PyResult<Option<Placement>> {
        let (py, mut bot) = (bot.py(), super::bot::bot(bot)?);
        let random = &mut self.games[self.duel.to_move() as usize].bot_random;
        Ok(py
            .detach(|| bot.pick(&self.duel.view()?, random))
            .map(Placement))
    }

    /// Plays a piece for the side to move, as `Game.place` does, and settles its garbage.
    #[pyo3(signature = (placement, *, spin = None))]
    fn place(&mut self, placement: Placement, spin: Option<&str>) -> PyResult<Turn> {
        let turn = match spin {
            Some(name) => self.duel.place_with_spin(placement.0, named_spin(name)?),
            None => self.duel.place(placement.0),
        };
        let turn = turn.map_err(invalid)?;
        let game = &mut self.games[turn.side as usize];
        game.place(placement, spin)?;
        for &hole in &turn.holes {
            game.add_garbage(Int(1), Int(hole as i128))?;
        }
        Ok(Turn {
            side: turn.side as usize,
            outcome: turn.outcome.into(),
            canceled: turn.canceled,
            sent: turn.sent,
            holes: turn.holes,
        })
    }

    /// A duel that goes on by itself from here, with the same pieces and holes to come.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// Whose turn it is: 0 or 1.
    #[getter]
    fn to_move(&self) -> usize {
        self.duel.to_move() as usize
    }

    /// The side whose opponent has topped out.
    #[getter]
    fn winner(&self) -> Option<usize> {
        self.duel.winner().map(|side| side as usize)
    }

    /// Whether a side has topped out.
    #[getter]
    fn is_over(&self) -> bool {
        self.duel.winner().is_some()
    }

    /// The lines that wait to rise into each side's board.
    #[getter]
    fn pending(&self) -> (u32, u32) {
        Side::BOTH
            .map(|side| self.duel.exchange().pending(side))
            .into()
    }

    /// The attack that each side has made, canceling included.
    #[getter]
    fn attack(&self) -> (u32, u32) {
        Side::BOTH
            .map(|side| self.duel.exchange().attack(side))
            .into()
    }

    /// The lines that each side has sent to the other.
    #[getter]
    fn sent(&self) -> (u32, u32) {
        Side::BOTH
            .map(|side| self.duel.exchange().sent(side))
            .into()
    }
}

/// What one piece did in a `Duel`.
#[pyclass(frozen, eq, get_all, module = "gridfall.stacker")]
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turn {
    /// Whose piece it was: 0 or 1.
    side: usize,
    /// The lock, with its attack.
    outcome: Outcome,
    /// The player's own pending lines that the attack removed.
    canceled: u32,
    /// The lines that went to the opponent.
    sent: u32,
    /// The hole of each row that then rose into the player's board, in the order of rising.
    holes: Vec<usize>,
}

picklable!(Turn);
repr!(Turn: side, canceled, sent, holes);

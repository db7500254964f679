//! What boosters do.

use fearless_simd::dispatch;

use super::deal::Colors;
use super::log::Log;
use super::mask::Mask;
use super::mechanics::Mechanics;
use super::phases::{Cause, Report};
use super::setup::Setup;
use super::state::State;
use crate::match3::{BoostError, Booster, Event, Special, Status, Swap};
use crate::{Cell, Random};

impl<M: Mechanics> State<M> {
    /// Uses `booster`, or leaves the state, `random` and the events as they were.
    pub(crate) fn boost(
        &mut self,
        setup: &Setup,
        booster: Booster,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) -> Result<Report, BoostError> {
        match (self.counts.status, booster) {
            (Status::Playing, _) | (Status::OutOfMoves, Booster::Moves(_)) => {}
            _ => return Err(BoostError::GameOver),
        }
        if self.counts.boosters >= Booster::MAX_USES {
            return Err(BoostError::TooMany);
        }
        let (mut after, mut luck, mut happened) =
            (*self, *random, vec![Event::Boosted { booster }]);
        let log = Log(Some(&mut happened));
        let report = match booster {
            Booster::Moves(moves) => after.add_moves(setup, moves, &mut luck, log),
            Booster::Hammer(cell) => after.hammer(setup, cell, &mut luck, log),
            Booster::Shuffle => after.shuffle(setup, &mut luck, log),
            Booster::Special(special) => after.place_special(setup, special, &mut luck, log),
        }?;
        after.counts.boosters += 1;
        (*self, *random) = (after, luck);
        events.append(&mut happened);
        Ok(report)
    }

    fn add_moves(
        &mut self,
        setup: &Setup,
        moves: u32,
        random: &mut Random,
        log: Log,
    ) -> Result<Report, BoostError> {
        if !(1..=Booster::MAX_MOVES - self.counts.extra_moves).contains(&moves) {
            return Err(BoostError::MovesOutOfRange);
        }
        self.counts.extra_moves += moves;
        Ok(self.go_on(setup, random, log))
    }

    fn hammer(
        &mut self,
        setup: &Setup,
        cell: Cell,
        random: &mut Random,
        log: Log,
    ) -> Result<Report, BoostError> {
        let breakable = dispatch!(setup.simd, simd => self.board.breakable(simd, setup).bits());
        if !setup.size.contains(cell) || !breakable.contains(cell) {
            return Err(BoostError::NothingToBreak);
        }
        Ok(self.run(setup, Cause::Hammer, Swap::in_place(cell), random, log))
    }

    fn shuffle(
        &mut self,
        setup: &Setup,
        random: &mut Random,
        mut log: Log,
    ) -> Result<Report, BoostError> {
        match self.rearrange(setup, Colors::Same, random, &mut log) {
            true => Ok(Report::default()),
            false => Err(BoostError::NoShuffle),
        }
    }

    fn place_special(
        &mut self,
        setup: &Setup,
        special: Special,
        random: &mut Random,
        mut log: Log,
    ) -> Result<Report, BoostError> {
        if self.counts.moves > 0 {
            return Err(BoostError::TooLate);
        }
        match special {
            Special::LitBomb | Special::LitPair => return Err(BoostError::NoSuchSpecial),
            Special::Flyer if !setup.has_flyers => return Err(BoostError::NoSuchSpecial),
            _ => {}
        }
        let board = &mut self.board;
        let cell = dispatch!(setup.simd, simd => {
            board.plain(simd, setup).pick(random).inspect(|&cell| {
                board.specials.fill(Mask::cell(simd, cell), special);
                board.colors.fill(!board.colored(simd, setup), 0);
            })
        });
        let cell = cell.ok_or(BoostError::NoPlainTile)?;
        let made = board
            .tile(setup, cell)
            .map(|tile| Event::Made { cell, tile });
        log.with(|events| events.extend(made));
        Ok(self.go_on(setup, random, log))
    }

    fn go_on(&mut self, setup: &Setup, random: &mut Random, log: Log) -> Report {
        Report {
            redealt: self.resume(setup, random, log),
            ..Report::default()
        }
    }
}

//! What entries drop in place of plain tiles. What a seed deals is a stored format.

use fearless_simd::Simd;

use super::bits::Bits;
use super::board::Board;
use super::mask::Mask;
use super::mechanics::Extras;
use super::per_cell::PerCell;
use super::setup::Setup;
use crate::Random;
use crate::match3::design::{Design, Mark, Spawn};
use crate::match3::{Goal, Kind};

#[derive(Clone, Debug)]
pub(super) struct Spawns {
    /// The entries that drop anything but plain tiles.
    pub(super) cells: Bits,
    /// For each cell, what it drops, with the end of that thing's share of the numbers below 2^32.
    shares: PerCell<Vec<(Spawn, u64)>>,
    /// How many of each kind a goal asks for.
    wanted: [u64; Kind::MAX],
}

impl Spawns {
    pub(super) fn new(design: &Design) -> Self {
        let shares = |mark: &Mark| {
            let mut sum = 0.0;
            let end = |&(spawn, chance): &(Spawn, f64)| {
                sum += chance;
                (spawn, (sum * (1_u64 << 32) as f64).round() as u64)
            };
            mark.spawns.iter().map(end).collect()
        };
        let mut wanted = [0; Kind::MAX];
        for &goal in &design.goals {
            if let Goal::Count { kind, count } = goal {
                wanted[kind.index()] = count;
            }
        }
        Self {
            cells: design.spawns().map(|(cell, _)| cell).collect(),
            shares: PerCell(design.cells.map(shares)),
            wanted,
        }
    }
}

impl Board<Extras> {
    /// Lets each of the plain tiles that have just entered at `cells` become what its entry drops.
    #[inline(always)]
    pub(super) fn spawn<S: Simd>(&mut self, setup: &Setup, cells: Mask<S>, random: &mut Random) {
        let simd = cells.simd();
        let spawning = cells & setup.spawns.cells;
        if spawning.is_empty() {
            return;
        }
        for cell in spawning.bits().cells() {
            let drawn = self.draw(simd, setup, &setup.spawns.shares[cell], random);
            let cell = Mask::cell(simd, cell);
            match drawn {
                Some(Spawn::Kind(kind)) => self.place(cell, kind),
                Some(Spawn::Special(special)) => {
                    self.specials.fill(cell, special);
                    self.colors.fill(cell - self.colored(simd, setup), 0);
                }
                Some(Spawn::Countdown(moves)) => self.more.countdowns.spawn(cell, moves),
                None => {}
            }
        }
    }

    /// Takes one word. A kind that a goal is starved of comes whatever the word and its `most` are.
    #[inline(always)]
    fn draw<S: Simd>(
        &self,
        simd: S,
        setup: &Setup,
        shares: &[(Spawn, u64)],
        random: &mut Random,
    ) -> Option<Spawn> {
        let number = random.word() >> 32;
        for &(spawn, _) in shares {
            if let Spawn::Kind(kind) = spawn
                && self.is_starved_of(simd, setup, kind)
            {
                return Some(spawn);
            }
        }
        match shares.iter().find(|&&(_, end)| number < end)?.0 {
            Spawn::Kind(kind) if !self.has_room_for(simd, setup, kind) => None,
            spawn => Some(spawn),
        }
    }

    /// Whether a goal needs more of `kind`, and none on the board can serve. An item that has
    /// fallen to where no exit can be reached serves only if it can be broken.
    #[inline(always)]
    fn is_starved_of<S: Simd>(&self, simd: S, setup: &Setup, kind: Kind) -> bool {
        if self.more.removed[kind.index()] >= setup.spawns.wanted[kind.index()] {
            return false;
        }
        let (rules, mut serving) = (setup.kinds.of(kind), self.holding(simd, kind));
        if rules.leaves && !rules.breaks() {
            serving = serving & setup.ways_out;
        }
        serving.is_empty()
    }
}

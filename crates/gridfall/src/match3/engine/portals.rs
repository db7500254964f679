//! Where each cell's tile falls and slides to, given the gaps, walls and portals.

use fearless_simd::Simd;

use super::bits::Bits;
use super::mask::{Jump, Mask};
use super::per_cell::PerCell;
use super::setup::Flaw;
use super::walls::Walls;
use crate::match3::Side;
use crate::match3::design::{Design, MAX_PORTALS};
use crate::{Cell, Grid};

/// The ways down a board. A cell falls into one other at most and is fed by one at most, so the
/// cells form chains.
#[derive(Clone, Debug)]
pub(super) struct Routes {
    falls_to: PerCell<Option<Cell>>,
    /// The cells whose tiles don't fall straight down: into a portal, or not at all.
    pub(super) cut: Bits,
    pub(super) portals: Vec<Jump>,
    /// The cells that portals lead to.
    pub(super) portal_ends: Bits,
    /// Every fall by one cell, each before the one that feeds it.
    pub(super) fall_order: Vec<Jump>,
    /// The cells whose tiles may slide to the lower left.
    pub(super) slides_left: Bits,
    /// The cells whose tiles may slide to the lower right.
    pub(super) slides_right: Bits,
}

/// Some of a level's portals, a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct PortalSet(u64);

const _: () = assert!(MAX_PORTALS <= u64::BITS as usize);

impl Routes {
    pub(super) fn new(design: &Design, outline: Bits, walls: &Walls) -> Result<Self, Flaw> {
        let size = design.cells.size();
        let portals: Vec<_> = (design.cells.iter())
            .filter_map(|(from, mark)| mark.portal_to.map(|to| Jump::new(from, to)))
            .collect();
        let straight_down = |from: Cell| {
            let below = (from.row() + 1..size.rows()).map(|row| Cell::new(row, from.column()));
            let mut open = below.take_while(|&cell| !walls.has(cell, Side::Above));
            let to = open.find(|&cell| outline.contains(cell))?;
            let by_portal = |portal: &Jump| portal.from == from || portal.to == to;
            (outline.contains(from) && !portals.iter().any(by_portal)).then_some(to)
        };
        let mut falls_to = PerCell(Grid::from_fn(size, straight_down));
        portals
            .iter()
            .for_each(|portal| falls_to[portal.from] = Some(portal.to));
        let depths = depths(&falls_to);
        if let Some(portal) = portals.iter().find(|portal| depths[portal.from].is_none()) {
            return Err(Flaw::PortalLoop(portal.from));
        }
        // A slide goes round a corner, by one way or the other, and only ever to a deeper cell.
        let slides = |side: Side| {
            let may_slide = |from: Cell| {
                let (beside, below) = (side.of(from)?, Side::Below.of(from)?);
                let is_deeper = *depths.0.get(side.of(below)?)? > depths[from];
                let by_side = !walls.has(from, side) && !walls.has(beside, Side::Below);
                let by_below = !walls.has(from, Side::Below) && !walls.has(below, side);
                (is_deeper && (by_side || by_below)).then_some(from)
            };
            outline.cells().filter_map(may_slide).collect()
        };
        let mut fall_order: Vec<_> = (outline.cells())
            .filter_map(|from| falls_to[from].map(|to| Jump::new(from, to)))
            .collect();
        if !portals.is_empty() {
            fall_order.sort_by_key(|fall| depths[fall.from]);
        }
        fall_order.reverse();
        Ok(Self {
            portal_ends: portals.iter().map(|portal| portal.to).collect(),
            fall_order,
            cut: (outline.cells())
                .filter(|&cell| straight_down(cell).is_none())
                .collect(),
            slides_left: slides(Side::Left),
            slides_right: slides(Side::Right),
            falls_to,
            portals,
        })
    }

    /// The cell that a tile at `cell` falls into, once that is empty.
    pub(super) fn falls_to(&self, cell: Cell) -> Option<Cell> {
        self.falls_to[cell]
    }

    /// Adds to `used` each portal that leads from one of `sources` to one of `targets`, and
    /// returns the cells that those lead from.
    #[inline(always)]
    pub(super) fn feeding<S: Simd>(
        &self,
        sources: Mask<S>,
        targets: Mask<S>,
        used: &mut PortalSet,
    ) -> Mask<S> {
        let mut feeding = Mask::none(sources.simd());
        for (index, portal) in self.portals.iter().enumerate() {
            let source = portal.carry_back(targets) & sources;
            used.0 |= u64::from(!source.is_empty()) << index;
            feeding = feeding | source;
        }
        feeding
    }

    /// Where the members of `plane` come out of the `used` portals.
    #[inline(always)]
    pub(super) fn carry<S: Simd>(&self, simd: S, mut used: PortalSet, plane: &Bits) -> Mask<S> {
        let mut carried = Mask::none(simd);
        while used.0 != 0 {
            carried =
                carried | self.portals[used.0.trailing_zeros() as usize].carry(plane.load(simd));
            used.0 &= used.0 - 1;
        }
        carried
    }
}

/// How far down each cell is: its row, plus what the portals that feed it have lifted tiles by.
/// Every fall leads to a deeper cell. The cells of a loop have no depth.
fn depths(falls_to: &PerCell<Option<Cell>>) -> PerCell<Option<usize>> {
    let fed: Bits = falls_to.0.iter().filter_map(|(_, &to)| to).collect();
    let mut depths = PerCell(falls_to.0.map(|_| None));
    for head in falls_to
        .0
        .size()
        .cells()
        .filter(|&cell| !fed.contains(cell))
    {
        let (mut lift, mut least) = (0, 0_usize);
        for cell in std::iter::successors(Some(head), |&cell| falls_to[cell]) {
            lift = least.saturating_sub(cell.row()).max(lift);
            depths[cell] = Some(cell.row() + lift);
            least = cell.row() + lift + 1;
        }
    }
    depths
}

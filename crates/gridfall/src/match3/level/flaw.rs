//! Tells a designer why the engine refuses a board.

use super::layout::Layout;
use crate::match3::design::Design;
use crate::match3::engine::{BeltFault, Flaw};
use crate::text::InputError;

/// The error for `flaw`, at its cell of the layout.
pub(super) fn explain(flaw: Flaw, design: &Design, layout: &Layout) -> InputError {
    match flaw {
        Flaw::FixedRun(cell) if design.rules.squares => layout
            .error(cell, "the fixed colors here make a run or a square")
            .with_help("a board starts with no three of a color in a line, nor four in a square"),
        Flaw::FixedRun(cell) => layout
            .error(cell, "the fixed colors here make a run")
            .with_help("a board starts with no three of a color in a line"),
        Flaw::Undealable => layout
            .drawing
            .error("this layout can't be dealt: no start was found with a legal swap and no run")
            .with_help("give it more free cells side by side, or more colors that can enter"),
        Flaw::PortalLoop(cell) => layout
            .error(cell, "this portal is part of a loop: what falls into it comes back to it")
            .with_help("tiles fall into `portal_in` and come out at `portal_out`; check that the two are not swapped"),
        Flaw::BrokenBelt(cell, fault) => {
            let (why, help) = match fault {
                BeltFault::Lone => ("it is one cell long", "point it at a neighbor that has a `belt` too"),
                BeltFault::Merges => ("two cells feed this one", "turn one of them, or part the two belts with a wall"),
                BeltFault::HeadOn => ("this cell and the next point at each other", "turn one of them, or part the two with a wall"),
            };
            layout.error(cell, format!("this belt is broken: {why}")).with_help(help)
        }
        Flaw::NoWayOut(cell, kind) => {
            let name = design.kinds[kind.index()].name();
            layout
                .error(cell, format!("{name} has no way out from here: no fall, slide, belt or swap leads to an exit"))
                .with_help("open a way down, or mark an `exit` that it can reach")
        }
    }
}

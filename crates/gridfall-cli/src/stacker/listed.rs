//! A move as `moves` lists it.

use gridfall::stacker::{Input, Orientation, Piece, Placement, Placements, Spin, View};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Move {
    #[serde(skip)]
    pub(super) placement: Placement,
    pub(super) piece: Piece,
    pub(super) orientation: Orientation,
    pub(super) x: usize,
    pub(super) y: usize,
    pub(super) cells: [(usize, usize); 4],
    pub(super) lines: usize,
    pub(super) spin: Spin,
    /// Every spin that some path gives the piece in these cells.
    pub(super) spins: Vec<Spin>,
    /// The points at level 1.
    pub(super) score: u64,
    pub(super) attack: u32,
    /// Whether the piece tops out, or blocks out the next one where that is given.
    pub(super) loses: bool,
    pub(super) inputs: Vec<Input>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) value: Option<f64>,
}

impl Move {
    /// The move to `placement`, which is one of `all` that a piece of `view` has.
    pub(super) fn new(view: &View<'_>, all: &Placements, placement: Placement) -> Self {
        let outcome = { *view.position() }.lock(view.rules(), placement);
        let inputs = view.inputs_with_spin(placement, placement.spin());
        Self {
            placement,
            piece: placement.piece(),
            orientation: placement.orientation(),
            x: placement.x(),
            y: placement.y(),
            cells: placement.cells(),
            lines: outcome.lines,
            spin: placement.spin(),
            spins: all.spins(placement).collect(),
            score: outcome.score,
            attack: outcome.attack,
            loses: view.loses(placement),
            inputs: inputs.expect("a listed placement has a path"),
            value: None,
        }
    }

    /// The inputs, with repeats counted, as in `left*2 hard_drop`.
    pub(super) fn keys(&self) -> String {
        let run = |run: &[Input]| match run.len() {
            1 => run[0].name().to_owned(),
            count => format!("{}*{count}", run[0].name()),
        };
        let runs: Vec<_> = self.inputs.chunk_by(|a, b| a == b).map(run).collect();
        runs.join(" ") + if self.loses { " (loses)" } else { "" }
    }
}

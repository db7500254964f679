//! The line that `search` plans, as `moves` shows it.

use gridfall::stacker::fumen::Page;
use gridfall::stacker::versus::protocol::Situation;
use gridfall::stacker::{Search, View};
use serde::Serialize;

use super::listed::Move;

#[derive(Serialize)]
pub(super) struct Planned {
    /// Each move is on the board as the earlier ones leave it. There is at least one.
    pub(super) line: Vec<Move>,
    value: f64,
    nodes: u64,
}

impl Planned {
    /// What `search` plans for `view`, unless the piece has no place.
    pub(super) fn new(search: &Search, view: &View<'_>) -> Option<Self> {
        let (plan, rules, mut situation) = (search.plan(view)?, view.rules(), Situation::of(view));
        // The plan may go on to a piece that it knows from the bag alone.
        let line = plan.line.iter().map_while(|&placement| {
            let before = situation.clone();
            situation.play(rules, placement).ok()?;
            let view = before.view(rules)?;
            Some(Move::new(
                &view,
                &view.placements(placement.piece()),
                placement,
            ))
        });
        Some(Self {
            line: line.collect(),
            value: plan.value,
            nodes: plan.nodes,
        })
    }

    pub(super) fn table(&self) -> String {
        let mut table =
            String::from("move  piece  facing  column  row  lines  spin  attack  inputs\n");
        for (each, number) in self.line.iter().zip(1..) {
            table += &format!(
                "{number:>4}  {:<5}  {:<6}  {:>6}  {:>3}  {:>5}  {:<4}  {:>6}  {}\n",
                each.piece,
                each.orientation.name(),
                each.x + 1,
                each.y + 1,
                each.lines,
                each.spin.name(),
                each.attack,
                each.keys(),
            );
        }
        table + &format!("value {:.2}, from {} nodes\n", self.value, self.nodes)
    }

    /// A page for each move, from the board of `first`.
    pub(super) fn pages(&self, first: &Page) -> Vec<Page> {
        let mut field = first.field.clone();
        let page = |each: &Move| {
            let mut page = Page::default();
            (page.field, page.piece) = (field.clone(), Some(each.placement));
            page.comment = each.keys().into();
            field.lock(each.placement);
            page
        };
        self.line.iter().map(page).collect()
    }
}

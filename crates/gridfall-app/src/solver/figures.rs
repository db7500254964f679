//! The parts that all answers are made of: counts of queues, and pictures with their shares.

use gridfall::stacker::solve::{Build, Chance, Solution};
use gridfall::stacker::{Field, Piece, fumen};
use serde::{Serialize, Serializer};

/// The failing queues that text shows, unless a number is asked for.
const SHOWN_QUEUES: usize = 24;

/// How many queues succeed, and which fail.
#[derive(Serialize)]
pub(super) struct Counts {
    pub(super) success: usize,
    pub(super) total: usize,
    /// The queues that an interrupted search left open.
    undecided: usize,
    failing: Failing,
}

/// The first failing queues, or all. They are spelled out only as they are written.
struct Failing(Chance, Option<usize>);

impl Serialize for Failing {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let queues = self.0.failing().take(self.1.unwrap_or(usize::MAX));
        to.collect_seq(queues.map(letters))
    }
}

impl Counts {
    /// The counts of `chance`, with at most `failing` of its failing queues.
    pub(super) fn new(chance: &Chance, failing: Option<usize>) -> Self {
        Self {
            success: chance.success(),
            total: chance.total(),
            undecided: chance.undecided(),
            failing: Failing(chance.clone(), failing),
        }
    }

    /// The lines that tell the share, under `label`, and the failing queues.
    pub(super) fn facts(&self, label: &'static str) -> Vec<(&'static str, String)> {
        let Failing(chance, limit) = &self.failing;
        let mut facts = vec![(label, share(self.success, self.total))];
        if self.undecided > 0 {
            let (open, failed) = (self.undecided, chance.failure());
            let text = format!("{open} queues are undecided, and {failed} are known to fail");
            facts.push(("stopped", text));
        }
        let shown = chance.failing().take(limit.unwrap_or(SHOWN_QUEUES));
        let mut shown: Vec<String> = shown.map(letters).collect();
        if !shown.is_empty() {
            let more = chance.failure() - shown.len();
            shown.extend((more > 0).then(|| format!("and {more} more")));
            facts.push(("failing", shown.join(" ")));
        }
        facts
    }
}

/// Placements, and how many queues can build them.
#[derive(Clone, Serialize)]
pub(super) struct Card {
    pub(super) success: usize,
    /// The pieces' letters, in the order of the fumen.
    pub(super) pieces: String,
    /// A page for each piece.
    pub(super) fumen: String,
    #[serde(serialize_with = "rows")]
    pub(super) field: Field,
}

impl Card {
    pub(super) fn new(build: &Build, success: usize) -> Self {
        // A build that grows past a fumen's rows keeps the pages that fit.
        let mut pages = build.pages();
        let fumen = loop {
            match fumen::encode(&pages) {
                Err(_) if pages.pop().is_some() => {}
                encoded => break encoded.unwrap_or_default(),
            }
        };
        Self {
            success,
            pieces: letters(build.pieces().map(|(piece, _)| piece)),
            fumen,
            field: build.picture(),
        }
    }

    pub(super) fn of(solution: &Solution) -> Self {
        Self::new(solution.build(), solution.chance().success())
    }
}

/// Writes a field as its rows, top first.
pub(super) fn rows<S: Serializer>(field: &Field, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(field.to_string().lines())
}

pub(super) fn letters(pieces: impl IntoIterator<Item = Piece>) -> String {
    pieces.into_iter().map(Piece::letter).collect()
}

/// `part` of `total` as a percentage, which is 0 or 100 only where that is exact, and as counts.
pub(super) fn share(part: usize, total: usize) -> String {
    let mut percent = 100.0 * part as f64 / total as f64;
    if 0 < part && part < total {
        percent = percent.clamp(0.01, 99.99);
    }
    format!("{percent:.2}% ({part} of {total})")
}

#[cfg(test)]
mod tests {
    use super::share;

    #[test]
    fn a_share_is_never_rounded_to_none_or_all() {
        assert_eq!(share(711, 840), "84.64% (711 of 840)");
        assert_eq!(share(1, 1_000_000), "0.01% (1 of 1000000)");
        assert_eq!(share(999_999, 1_000_000), "99.99% (999999 of 1000000)");
        assert_eq!(share(5, 5), "100.00% (5 of 5)");
    }
}

//! An answer laid out for people: a few facts, and galleries of pictures.

use gridfall::draw::Scene;
use gridfall::stacker::Field;

use super::figures::{Card, share};

/// The width that a fact's text is wrapped to.
const TEXT_WIDTH: usize = 68;
const LABEL_WIDTH: usize = 11;

/// An answer laid out for people.
pub struct Sheet<'a> {
    pub(super) title: &'static str,
    /// The board that was asked about, and how many of its rows to show.
    pub(super) board: Option<(&'a Field, usize)>,
    /// Labels with their texts, which may have several lines.
    pub(super) facts: Vec<(&'static str, String)>,
    pub(super) galleries: Vec<Gallery<'a>>,
    /// The number of queues.
    pub(super) total: usize,
}

pub(super) struct Gallery<'a> {
    pub(super) heading: &'static str,
    /// Each card with its name.
    pub(super) cards: Vec<(String, &'a Card)>,
}

impl<'a> Gallery<'a> {
    /// The gallery of `cards`, numbered from 1.
    pub(super) fn numbered(
        heading: &'static str,
        cards: impl IntoIterator<Item = &'a Card>,
    ) -> Self {
        let named = |(number, card): (usize, _)| (format!("{number}."), card);
        let cards = (1..).zip(cards).map(named).collect();
        Self { heading, cards }
    }
}

impl Sheet<'_> {
    /// The sheet for a terminal, with color codes, a part at a time. The facts come first where
    /// they are all there is, and last after pictures, so that they stay in sight.
    pub fn to_ansi(&self) -> impl Iterator<Item = String> {
        let pictures = self.galleries.iter().flat_map(|gallery| {
            let heading = (self.galleries.len() > 1).then(|| format!("{}\n\n", gallery.heading));
            let cards = gallery.cards.iter().map(|(name, card)| {
                let share = (self.total > 1).then(|| share(card.success, self.total));
                let title = format!("{name} {}  {}", card.pieces, share.unwrap_or_default());
                let scene = picture(title.trim(), &card.field, card.field.height());
                scene.note(&card.fumen).to_ansi() + "\n"
            });
            heading.into_iter().chain(cards)
        });
        pictures.chain(self.facts.iter().map(|(label, text)| fact(label, text)))
    }
}

pub(super) fn picture(title: &str, field: &Field, rows: usize) -> Scene {
    Scene::new(title, field.tiles(rows, None, None))
}

/// `text` beside its label, with long lines wrapped at spaces.
fn fact(mut label: &str, text: &str) -> String {
    let mut out = String::new();
    for mut line in text.lines() {
        while !line.is_empty() {
            let head = line.get(..=TEXT_WIDTH).and_then(|head| head.rfind(' '));
            let (head, rest) = line.split_at(head.unwrap_or(line.len()));
            out += &format!("{label:LABEL_WIDTH$}{head}\n");
            (label, line) = ("", rest.trim_start());
        }
    }
    out
}

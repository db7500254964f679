//! Which holes each block seals and how to work that out, in pictures and words.

use std::ops::Range;

use super::drawing::Point;
use super::space::Rectangle;
use super::{Drawing, Kind};
use crate::draw::{Paint, Patch, Plan, Rect, Scene, Slab};
use crate::{Phrase, phrase};

/// The most blocks of a pile that needs no close-up.
pub(super) const SMALL: usize = 24;
/// A close-up reaches at least this far past its block and holes, in x and in y.
const MARGIN: [i128; 2] = [5, 3];
/// The most answers that a sentence lists.
const MOST_ANSWERS: usize = 40;
/// The most contacts that a sentence lists, and that a picture draws.
const LISTED_CONTACTS: usize = 6;
const DRAWN_CONTACTS: usize = 500;
/// The number of letters that name holes.
const LETTERS: usize = 26;

impl From<&Rectangle> for Rect {
    fn from(Rectangle { x, y }: &Rectangle) -> Self {
        Self {
            x: x.start.into()..x.end.into(),
            y: y.start.into()..y.end.into(),
        }
    }
}

impl Kind {
    /// What a sentence calls a hole of this kind.
    pub(super) fn phrase(self) -> Phrase {
        let chinese = match self {
            Self::Left => "左边界规范洞",
            Self::LeftFoot => "左边界下边洞",
            Self::LeftCorner => "左下角洞",
            Self::BottomLeft => "底边界左边洞",
            Self::Bottom => "底边界规范洞",
            Self::BottomRight => "底边界右边洞",
            Self::RightCorner => "右下角洞",
            Self::RightFoot => "右边界下边洞",
            Self::Right => "右边界规范洞",
        };
        phrase!("a {kind} hole", "一个{chinese}", kind = self)
    }
}

impl Drawing {
    /// The whole pile, with each hole shaded and named. A large pile is scaled down, and comes
    /// with a close-up of the last block that sealed a hole.
    pub fn scene(&self) -> Scene {
        match self.blocks.len() {
            ..=SMALL => self.whole(),
            _ => self.working(),
        }
    }

    /// How to find the answer: the whole pile, and then the last block that sealed a hole with its
    /// contacts, which are one more than its holes.
    pub fn working(&self) -> Scene {
        let last = self.blocks.len().checked_sub(1);
        let focus = self.holes.last().map(|hole| hole.block).or(last);
        let step = focus.map(|index| {
            // A hole keeps the letter that the whole pile gives it.
            let holes = self.sealed_by(index);
            let is_named = self.blocks.len() <= SMALL && holes.end <= LETTERS;
            self.step(index, if is_named { holes.start } else { 0 })
        });
        Scene::sheet([self.whole()].into_iter().chain(step))
    }

    /// The pile as the block at `index` has just landed, or the last block where there are fewer,
    /// with that block's contacts. Of a large pile it shows the part around that block.
    pub fn scene_at(&self, index: usize) -> Scene {
        match self.blocks.len().checked_sub(1) {
            Some(last) => self.step(index.min(last), 0),
            None => self.whole(),
        }
    }

    fn whole(&self) -> Scene {
        let count = self.blocks.len();
        let title = phrase!(
            "{blocks}, {holes}",
            "{blocks}，{holes}",
            blocks = Phrase::count(count, "block", "块积木"),
            holes = Phrase::count(self.holes.len(), "hole", "个洞")
        );
        let named = Named {
            holes: 0..if count <= SMALL { self.holes.len() } else { 0 },
            first_letter: 0,
        };
        let answers = (0..count.min(MOST_ANSWERS)).map(|index| self.sealed_by(index).len());
        let answers: Vec<String> = answers.map(|answer| answer.to_string()).collect();
        let answers = answers.join(" ");
        let answers = match count {
            0 => None,
            1..=MOST_ANSWERS => Some(phrase!(
                "The answers, block by block: {answers}.",
                "各块积木的答案依次是：{answers}。"
            )),
            _ => Some(phrase!(
                "The answers, block by block: {answers} and so on.",
                "各块积木的答案依次是：{answers} 等等。"
            )),
        };
        let plan = self.plan(self.bounds(count), count, None, &named);
        Scene::plan(title, plan)
            .notes(self.described(&named))
            .notes(answers)
    }

    /// The block at `index` as it lands. Its holes are named from the letter at `first_letter`.
    fn step(&self, index: usize, first_letter: usize) -> Scene {
        let (number, holes) = (index + 1, self.sealed_by(index));
        let mut title = phrase!(
            "Block {number} seals {holes}",
            "{number} 号积木封住 {holes}",
            holes = Phrase::count(holes.len(), "hole", "个洞")
        );
        let mut view = self.bounds(number);
        if index >= SMALL {
            title = phrase!("{title} (close-up)", "{title}（局部）", title);
            view = self.around(index).within(&view).unwrap_or(view);
        }
        let named = Named {
            holes,
            first_letter,
        };
        let contacts = self.contacts(index);
        let courses = contacts.iter().map(|&contact| self.course(index, contact));
        let mut plan = self.plan(view, number, Some(index), &named);
        if contacts.len() <= DRAWN_CONTACTS {
            let line =
                |course: Vec<Point>| course.iter().map(|&(x, y)| [x.into(), y.into()]).collect();
            plan.highlights = courses.clone().map(line).collect();
        }

        let Rectangle { x, y } = &self.blocks[index];
        let (left, right, height, bottom) = (x.start, x.end, y.end - y.start, y.start);
        let place = phrase!(
            "Block {number} spans x = {left} to {right}, is {height} high, and lands at height {bottom}.",
            "{number} 号积木从 x = {left} 到 {right}，高 {height}，落在高度 {bottom} 处。"
        );
        let mut places: Vec<Phrase> = courses
            .take(LISTED_CONTACTS)
            .map(|course| describe(&course))
            .collect();
        places.extend((contacts.len() > LISTED_CONTACTS).then(|| phrase!("and so on", "等等")));
        let touches = phrase!(
            "Its contacts with the pile and the ground (*): {places}.",
            "它与已有积木和地面的接触 (*)：{places}。",
            places = Phrase::join(places, &Phrase::fixed("; ", "；"))
        );
        let (count, sealed) = (contacts.len(), named.holes.len());
        let formula = phrase!(
            "Each gap between two contacts is a new hole: holes = contacts - 1 = {count} - 1 = {sealed}.",
            "相邻两处接触之间就是一个新的洞：洞数 = 接触数 - 1 = {count} - 1 = {sealed}。"
        );
        let scene = Scene::plan(title, plan).notes(self.described(&named));
        scene.notes([place, touches, formula])
    }

    /// The least rectangle around the first `count` blocks.
    fn bounds(&self, count: usize) -> Rect {
        let blocks = self.blocks[..count].iter().map(Rect::from);
        let all = blocks.reduce(|all, rect| all.union(&rect));
        all.unwrap_or(Rect { x: 0..1, y: 0..1 })
    }

    /// The block at `index` and its holes, with a margin.
    fn around(&self, index: usize) -> Rect {
        let holes = self.holes[self.sealed_by(index)].iter();
        let parts = holes.flat_map(|hole| self.rectangles(hole));
        let block = Rect::from(&self.blocks[index]);
        let Rect { x, y } = parts.fold(block, |all, part| all.union(&part.into()));
        let [x, y] = [(x, MARGIN[0]), (y, MARGIN[1])].map(|(range, least)| {
            let margin = least.max((range.end - range.start) / 4);
            range.start - margin..range.end + margin
        });
        Rect { x, y }
    }

    /// What lies in `view` after `count` blocks, of which the one at `focus` stands out.
    fn plan(&self, view: Rect, count: usize, focus: Option<usize>, named: &Named) -> Plan {
        let slabs = (self.blocks[..count].iter().enumerate()).filter_map(|(index, block)| {
            Some(Slab {
                rect: Rect::from(block).within(&view)?,
                number: index + 1,
                paint: if focus == Some(index) {
                    Paint::Yellow
                } else {
                    Paint::Blue
                },
            })
        });
        let holes = self.holes[..self.sealed_by(count).start].iter().enumerate();
        let patches = holes.flat_map(|(index, hole)| {
            let label = named.letter(index);
            let rects = self
                .rectangles(hole)
                .filter_map(|part| Rect::from(part).within(&view));
            rects.map(move |rect| Patch { rect, label })
        });
        Plan::new(view.clone(), slabs, patches)
    }

    /// A sentence for each hole that has a letter, and one that counts the rest.
    fn described(&self, named: &Named) -> Vec<Phrase> {
        let lettered = named.holes.clone().map_while(|index| {
            let (letter, hole) = (named.letter(index)?, &self.holes[index]);
            let (block, area) = (hole.block + 1, self.area(hole));
            Some(phrase!(
                "{letter}: block {block} seals {hole} of area {area}.",
                "{letter}：{block} 号积木封住{hole}，面积为 {area}。",
                hole = hole.kind.phrase()
            ))
        });
        let mut notes: Vec<Phrase> = lettered.collect();
        let more = named.holes.len() - notes.len();
        let more = (more > 0).then(|| Phrase::count(more, "more hole", "个洞"));
        notes.extend(more.map(|more| phrase!("And {more}.", "另外还有 {more}。", more)));
        notes
    }
}

/// The holes that a picture names.
struct Named {
    /// Their indices.
    holes: Range<usize>,
    /// The place in the alphabet of the first one's letter.
    first_letter: usize,
}

impl Named {
    fn letter(&self, hole: usize) -> Option<char> {
        let place = self
            .holes
            .contains(&hole)
            .then(|| hole - self.holes.start)?;
        ('A'..='Z').nth(self.first_letter + place)
    }
}

fn describe(course: &[Point]) -> Phrase {
    let [first, last] = [course[0], course[course.len() - 1]].map(|(x, y)| format!("({x},{y})"));
    match course.len() {
        1 => phrase!("the point {first}", "点 {first}"),
        _ => phrase!("{first} to {last}", "{first} 到 {last}"),
    }
}

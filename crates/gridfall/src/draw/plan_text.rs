//! A plan as terminal text.

use super::Paint;
use super::plan::{Axis, Plan, Room, place};
use super::shrunk::{Ink, SHRUNK, quarters};
use crate::Language;

/// A character is about twice as high as wide.
const ROOM: Room = Room {
    length: [72.0, 56.0],
    least_gap: [3.0, 2.0],
    longest_unit: [4.0, 2.0],
};

const SHADE: Mark = Mark::Sign('░', Some(Paint::Red));
const HIGHLIGHT: Mark = Mark::Sign('*', Some(Paint::Green));

/// The character for each set of lines. From the lowest, the bits of its index stand for lines
/// that go up, down, left and right.
const JOINTS: [char; 16] = [
    ' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼',
];

#[derive(Clone, Copy)]
enum Mark {
    Lines(usize),
    Sign(char, Option<Paint>),
}

/// Rows of marks, bottom first.
struct Canvas(Vec<Vec<Mark>>);

pub(super) fn write(plan: &Plan, language: Language, color: bool, out: &mut String) {
    let (canvas, axes, remark) = match plan.axes(&ROOM) {
        Some((axes, remark)) => (outlined(plan, &axes), axes, remark),
        None => {
            let samples = plan.shrunk().text;
            let axes = quarters(&plan.view, &samples);
            let marks = samples.map(|ink| match ink {
                Ink::Blank => Mark::Lines(0),
                Ink::Slab => Mark::Sign('█', Some(Paint::Gray)),
                Ink::Patch => SHADE,
            });
            let rows = marks.rows().map(<[Mark]>::to_vec);
            (
                Canvas(rows.chain([Vec::new()]).collect()),
                axes,
                Some(SHRUNK),
            )
        }
    };
    let [x, y] = axes;
    let margin = plan.view.y.end.to_string().len();
    for (level, marks) in canvas.0.iter().enumerate().rev() {
        let height = y.marks.iter().find(|mark| mark.1 as usize == level);
        let mut line = format!(
            "{:>margin$} ",
            height.map_or(String::new(), |mark| mark.0.to_string())
        );
        for &mark in marks {
            match mark {
                Mark::Lines(lines) => line.push(JOINTS[lines]),
                Mark::Sign(sign, Some(paint)) if color => paint.write(&sign.to_string(), &mut line),
                Mark::Sign(sign, _) => line.push(sign),
            }
        }
        *out += &format!("{}\n", line.trim_end());
    }
    let mut ruler = String::new();
    for (coordinate, column) in x.marks {
        if ruler.is_empty() || column as usize > ruler.len() {
            ruler = format!("{ruler:<0$}{coordinate}", column as usize);
        }
    }
    *out += &format!("{:margin$} {ruler}\n", "");
    out.extend(remark.map(|remark| format!("{}\n", remark.get(language))));
}

fn outlined(plan: &Plan, axes: &[Axis; 2]) -> Canvas {
    let [width, height] = axes.each_ref().map(|axis| axis.length() as usize);
    let mut canvas = Canvas(vec![vec![Mark::Lines(0); width + 1]; height + 1]);
    let cells = |place: [f64; 4]| place.map(|at| at as usize);
    for patch in &plan.patches {
        canvas.fill(cells(place(&patch.rect, axes)), SHADE);
    }
    for (label, place) in plan.labels(axes) {
        canvas.label(cells(place), &label.to_string(), None);
    }
    if plan.view.y.start == 0 {
        canvas.outline([0, 0, width, 0]);
    }
    for slab in &plan.slabs {
        let place = cells(place(&slab.rect, axes));
        canvas.outline(place);
        canvas.label(place, &slab.number.to_string(), Some(slab.paint));
    }
    for points in &plan.highlights {
        let places = points
            .iter()
            .map(|&[x, y]| [axes[0].place(x), axes[1].place(y)]);
        let places: Vec<[usize; 2]> = places.map(|place| place.map(|at| at as usize)).collect();
        for (&[x0, y0], &[x1, y1]) in places
            .iter()
            .zip(places.iter().skip(1).chain(places.last()))
        {
            canvas.fill([x0.min(x1), y0.min(y1), x0.max(x1), y0.max(y1)], HIGHLIGHT);
        }
    }
    canvas
}

impl Canvas {
    fn fill(&mut self, [left, bottom, right, top]: [usize; 4], mark: Mark) {
        for row in &mut self.0[bottom..=top] {
            row[left..=right].fill(mark);
        }
    }

    fn outline(&mut self, [left, bottom, right, top]: [usize; 4]) {
        let mut join = |x: usize, y: usize, more: usize| {
            let mark = &mut self.0[y][x];
            *mark = Mark::Lines(if let Mark::Lines(lines) = *mark {
                lines | more
            } else {
                more
            });
        };
        for x in left..right {
            for y in [bottom, top] {
                join(x, y, 0b1000);
                join(x + 1, y, 0b0100);
            }
        }
        for y in bottom..top {
            for x in [left, right] {
                join(x, y, 0b0001);
                join(x, y + 1, 0b0010);
            }
        }
    }

    /// Writes `text` in the middle of a box, or `…` and its end where the box is too narrow.
    fn label(&mut self, [left, bottom, right, top]: [usize; 4], text: &str, paint: Option<Paint>) {
        let room = right - left - 1;
        let signs: Vec<char> = match text.len().checked_sub(room) {
            Some(over @ 1..) => ['…']
                .into_iter()
                .chain(text.chars().skip(over + 1))
                .collect(),
            _ => text.chars().collect(),
        };
        let marks = &mut self.0[bottom.midpoint(top)][left + 1 + (room - signs.len()) / 2..];
        for (mark, sign) in marks.iter_mut().zip(signs) {
            *mark = Mark::Sign(sign, paint);
        }
    }
}

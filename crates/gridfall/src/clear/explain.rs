//! Why cells vanish, in pictures and words.

use std::collections::BTreeMap;

use super::{Cascade, Direction, Run, Solution, Wave};
use crate::Cell;
use crate::draw::{self, Frame, LONGEST_SIDE, Paint, Scene, Tile, Window};
use crate::text::counted;

/// The most waves in one picture, and on a page.
const WAVES_IN_A_PICTURE: usize = 11;
const WAVES_ON_A_PAGE: usize = 200;
/// The most runs and crossings that the words under a wave name.
const MOST_RUNS: usize = 40;
const MOST_CROSSINGS: usize = 8;
/// The characters that a row of cells may take in a terminal.
const LINE: usize = 96;

impl Solution {
    /// Each wave with its runs and crossings marked, and then the result. A large board or a
    /// long cascade is shown in part.
    pub fn scene(&self) -> Scene {
        Scene::sheet(self.scenes(WAVES_IN_A_PICTURE))
    }

    /// A web page that steps through the waves.
    pub fn page(&self) -> String {
        draw::page("Clear", self.scenes(WAVES_ON_A_PAGE))
    }

    fn scenes(&self, most_waves: usize) -> Vec<Scene> {
        let digits = self
            .start
            .as_slice()
            .iter()
            .max()
            .map_or(1, |color| color.to_string().len());
        let columns = LONGEST_SIDE.min(LINE / (digits + 2));
        let window_on = |wave: Option<&Wave>| {
            let focus = wave.map_or(Cell::new(0, 0), |wave| wave.runs[0].start());
            Window::around(self.start.size(), focus, columns)
        };

        let mut scenes = Vec::new();
        let mut cascade = Cascade::new(&self.start, self.min_run);
        for (index, wave) in self.waves.iter().enumerate().take(most_waves) {
            if index > 0 {
                cascade.next();
            }
            let name = if self.cascades {
                format!("Wave {}", index + 1)
            } else {
                "Clear".into()
            };
            let (runs, cells) = (
                counted(wave.runs.len(), "run"),
                counted(wave.cleared, "cell"),
            );
            let title = format!("{name}: {runs}, {cells}");
            let window = window_on(Some(wave));
            let column = |x| cascade.column(x, window.rows.clone());
            let columns: Vec<Vec<u32>> = window.columns.clone().map(column).collect();
            let scene = wave_scene(&title, wave, &window, |cell| {
                columns[cell.column() - window.columns.start][cell.row() - window.rows.start]
            });
            let key = "Marked cells lie in a run, and all vanish at once.";
            scenes.push(if index == 0 { scene.note(key) } else { scene });
        }

        let window = window_on(self.waves.last());
        let tiles = window.grid(|cell| tile(self.board.get(cell).map_or(0, |&color| color), 0));
        let skipped = (self.waves.len() > most_waves)
            .then(|| format!("Only the first {most_waves} waves are shown."));
        let result = Scene::new("Result", tiles).rulers(window.corner());
        scenes.push(
            result
                .notes(window.remark())
                .note(self.summary())
                .notes(skipped),
        );
        scenes
    }

    fn summary(&self) -> String {
        let (cells, length) = (counted(self.cleared, "cell"), self.min_run.get());
        match (self.waves.len(), self.cascades) {
            (0, _) => {
                format!("No {length} cells of one color stand in a line, so nothing vanishes.")
            }
            (_, false) => format!("{cells} are now 0. Nothing falls."),
            (waves, true) => {
                let waves = counted(waves, "wave");
                format!("{cells} vanished in {waves}, and tiles fell after each. No run is left.")
            }
        }
    }
}

fn wave_scene(title: &str, wave: &Wave, window: &Window, color: impl Fn(Cell) -> u32) -> Scene {
    let is_shown =
        |cell: &Cell| window.rows.contains(&cell.row()) && window.columns.contains(&cell.column());
    let shown = || {
        wave.runs
            .iter()
            .filter(|run| run.cells().any(|cell| is_shown(&cell)))
    };
    let mut runs_through = BTreeMap::new();
    for cell in shown().flat_map(|run| run.cells()).filter(is_shown) {
        *runs_through.entry(cell).or_insert(0) += 1;
    }
    let tiles =
        window.grid(|cell| tile(color(cell), runs_through.get(&cell).map_or(0, |&runs| runs)));

    let mut notes: Vec<String> = shown().take(MOST_RUNS).map(|&run| describe(run)).collect();
    let unnamed = wave.runs.len() - notes.len();
    notes.extend((unnamed > 0).then(|| format!("And {}.", counted(unnamed, "more run"))));
    let crossings = runs_through.iter().filter(|&(_, &runs)| runs == 2);
    let crossing = |(cell, _)| format!("Two runs cross at {cell}.");
    notes.extend(crossings.take(MOST_CROSSINGS).map(crossing));
    Scene::new(title, tiles)
        .rulers(window.corner())
        .notes(window.remark())
        .notes(notes)
}

/// A cell of `color` that lies in so many `runs`.
fn tile(color: u32, runs: u8) -> Tile {
    if color == 0 {
        return Tile::new(" . ");
    }
    let paint = Paint::nth(color as usize - 1);
    let tile = match runs {
        0 => Tile::new(&format!(" {color} ")).backdrop(paint),
        1 => Tile::new(&format!("[{color}]"))
            .filled(paint)
            .frame(Frame::Solid, Paint::Black),
        _ => Tile::new(&format!("*{color}*"))
            .filled(paint)
            .frame(Frame::Double, Paint::Black),
    };
    tile.label(&color.to_string())
}

fn describe(run: Run) -> String {
    let (row, column) = (run.start().row() + 1, run.start().column() + 1);
    let place = match run.direction() {
        Direction::Horizontal => {
            format!("Row {row}, columns {column} to {}", run.end().column() + 1)
        }
        Direction::Vertical => format!("Column {column}, rows {row} to {}", run.end().row() + 1),
    };
    format!("{place}: {} of color {}.", run.length(), run.color())
}

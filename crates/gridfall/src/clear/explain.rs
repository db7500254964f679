//! Why cells vanish and how to work that out, in pictures and words.

use std::collections::BTreeMap;

use super::{Cascade, Direction, Run, Solution, Wave};
use crate::draw::{self, Frame, LONGEST_SIDE, Paint, Scene, Tile, Window};
use crate::{Cell, Grid, Language, Phrase, phrase};

/// The most waves in one picture, and on a page.
const WAVES_IN_A_PICTURE: usize = 11;
const WAVES_ON_A_PAGE: usize = 200;
/// The most runs and crossings that the words under a wave name.
const MOST_RUNS: usize = 40;
const MOST_CROSSINGS: usize = 8;
/// The number of characters that a row of cells may take in a terminal.
const LINE: usize = 96;

impl Solution {
    /// Each wave with its runs and crossings marked, and then the result. A large board or a
    /// long cascade is shown in part.
    pub fn scene(&self) -> Scene {
        Scene::sheet(self.waves_and_result(WAVES_IN_A_PICTURE))
    }

    /// How to find the answer: mark the runs of the rows, mark those of the columns, and only then
    /// erase. For a cascade it is the [`scene`](Self::scene), which marks each wave at once.
    pub fn working(&self) -> Scene {
        self.marking().map_or_else(|| self.scene(), Scene::sheet)
    }

    /// The parts of the [`working`](Self::working), with more of a long cascade's waves.
    pub fn steps(&self) -> Vec<Scene> {
        (self.marking()).map_or_else(|| self.waves_and_result(WAVES_ON_A_PAGE), Vec::from)
    }

    /// A web page that shows the [`steps`](Self::steps) one at a time.
    pub fn page(&self) -> String {
        self.page_in(Language::English)
    }

    /// The [`page`](Self::page) in `language`.
    pub fn page_in(&self, language: Language) -> String {
        draw::page_in(language, &phrase!("Clear", "消除"), self.steps())
    }

    /// The three steps of a single clear, if it has a run.
    fn marking(&self) -> Option<[Scene; 3]> {
        let wave = self.waves.first().filter(|_| !self.cascades)?;
        let window = self.window_on(Some(wave), self.shown_columns());
        let colors = window.grid(|cell| self.start.get(cell).map_or(0, |&color| color));
        let count = (wave.runs).partition_point(|run| run.direction() == Direction::Horizontal);
        let (across, down) = wave.runs.split_at(count);

        let title = phrase!(
            "Step 1: mark {runs} in the rows",
            "第 1 步：逐行标记，共 {runs}",
            runs = runs_counted(across.len())
        );
        let rows = Marks::new(&window, across).scene(title, &colors);
        let rows = rows.notes(described(&window, across)).notes([phrase!(
            "Keep the marks in a second array, and erase nothing yet.",
            "把标记记在另一个数组里，先不要消除。"
        )]);

        let marks = Marks::new(&window, &wave.runs);
        let title = phrase!(
            "Step 2: mark {runs} in the columns",
            "第 2 步：逐列标记，共 {runs}",
            runs = runs_counted(down.len())
        );
        let crossings: Vec<Phrase> = marks.crossings().collect();
        let why = (!crossings.is_empty()).then(|| {
            phrase!(
                "Erasing rows first would cut the column's run there.",
                "如果先消除了行，列上的这一段就会在那里断开。"
            )
        });
        let columns = marks.scene(title, &colors).notes(described(&window, down));

        let title = phrase!(
            "Step 3: erase every marked cell",
            "第 3 步：消除所有带标记的格子"
        );
        Some([
            rows,
            columns.notes(crossings).notes(why),
            self.result(title),
        ])
    }

    fn waves_and_result(&self, most_waves: usize) -> Vec<Scene> {
        let mut scenes = Vec::new();
        let mut cascade = Cascade::new(&self.start, self.min_run);
        let shown_columns = self.shown_columns();
        for (number, wave) in (1..).zip(self.waves.iter().take(most_waves)) {
            if number > 1 {
                cascade.next();
            }
            let window = self.window_on(Some(wave), shown_columns);
            let column = |x| cascade.column(x, window.rows.clone());
            let columns: Vec<Vec<u32>> = window.columns.clone().map(column).collect();
            let colors = Grid::from_fn(window.size(), |cell| columns[cell.column()][cell.row()]);

            let name = match self.cascades {
                true => phrase!("Wave {number}", "第 {number} 轮"),
                false => phrase!("Clear", "消除"),
            };
            let title = phrase!(
                "{name}: {runs}, {cells}",
                "{name}：{runs}，{cells}",
                name,
                runs = runs_counted(wave.runs.len()),
                cells = Phrase::count(wave.cleared, "cell", "格")
            );
            let key = (number == 1).then(|| {
                phrase!(
                    "Marked cells lie in a run. All are marked first, and then all vanish at once.",
                    "带标记的格子属于连续同色的一段。先全部标记，再同时消除。"
                )
            });
            let marks = Marks::new(&window, &wave.runs);
            let scene = marks
                .scene(title, &colors)
                .notes(described(&window, &wave.runs));
            scenes.push(scene.notes(marks.crossings()).notes(key));
        }
        let skipped = (self.waves.len() > most_waves).then(|| {
            phrase!(
                "Only the first {most_waves} waves are shown.",
                "只画出了前 {most_waves} 轮。"
            )
        });
        scenes.push(self.result(phrase!("Result", "结果")).notes(skipped));
        scenes
    }

    /// The most columns that fit a terminal, with colors as long as this board's.
    fn shown_columns(&self) -> usize {
        let largest = self.start.as_slice().iter().max();
        let digits = largest.map_or(1, |color| color.to_string().len());
        LONGEST_SIDE.min(LINE / (digits + 2))
    }

    fn window_on(&self, wave: Option<&Wave>, columns: usize) -> Window {
        let focus = wave.map_or(Cell::new(0, 0), |wave| wave.runs[0].start());
        Window::around(self.start.size(), focus, columns)
    }

    fn result(&self, title: Phrase) -> Scene {
        let window = self.window_on(self.waves.last(), self.shown_columns());
        let colors = window.grid(|cell| self.board.get(cell).map_or(0, |&color| color));
        let (cells, length) = (
            Phrase::count(self.cleared, "cell", "格"),
            self.min_run.get(),
        );
        let summary = match (self.waves.len(), self.cascades) {
            (0, _) => phrase!(
                "No {length} cells of one color stand in a line, so nothing vanishes.",
                "没有 {length} 个同色的格子连成一线，所以什么也不消除。"
            ),
            (_, false) => phrase!(
                "{cells} are now 0. Nothing falls.",
                "有 {cells}变成了 0。棋子不下落。",
                cells
            ),
            (waves, true) => phrase!(
                "{cells} vanished in {waves}, and tiles fell after each. No run is left.",
                "{waves}共消除 {cells}，每轮之后棋子都会下落。现在已无可消除。",
                cells,
                waves = Phrase::count(waves, "wave", "轮")
            ),
        };
        Marks::new(&window, &[])
            .scene(title, &colors)
            .notes([summary])
    }
}

/// The cells of a window that lie in runs, each with the number of its runs.
struct Marks<'a> {
    window: &'a Window,
    runs_through: BTreeMap<Cell, u8>,
}

impl<'a> Marks<'a> {
    fn new(window: &'a Window, runs: &[Run]) -> Self {
        let mut runs_through = BTreeMap::new();
        let cells = runs.iter().flat_map(|run| run.cells());
        for cell in cells.filter(|&cell| window.contains(cell)) {
            *runs_through.entry(cell).or_insert(0) += 1;
        }
        Self {
            window,
            runs_through,
        }
    }

    /// The window, which holds `colors`, with the marks drawn.
    fn scene(&self, title: Phrase, colors: &Grid<u32>) -> Scene {
        let mut colors = colors.as_slice().iter();
        let tiles = self.window.grid(|cell| {
            let runs = self.runs_through.get(&cell).map_or(0, |&runs| runs);
            tile(colors.next().map_or(0, |&color| color), runs)
        });
        let scene = Scene::board(title, tiles).rulers(self.window.corner());
        scene.enlarged().notes(self.window.remark())
    }

    fn crossings(&self) -> impl Iterator<Item = Phrase> {
        let crossings = self.runs_through.iter().filter(|&(_, &runs)| runs == 2);
        crossings.take(MOST_CROSSINGS).map(|(cell, _)| {
            phrase!(
                "Two runs cross at {cell}.",
                "横竖两段在{cell}交叉。",
                cell = cell.phrase()
            )
        })
    }
}

fn runs_counted(count: usize) -> Phrase {
    Phrase::count(count, "run", "段")
}

/// A sentence for each of the first `runs` that show in `window`, and one that counts the rest.
fn described(window: &Window, runs: &[Run]) -> Vec<Phrase> {
    let shown = (runs.iter()).filter(|run| run.cells().any(|cell| window.contains(cell)));
    let mut notes: Vec<Phrase> = shown.take(MOST_RUNS).map(|&run| describe(run)).collect();
    let more = runs.len() - notes.len();
    let more = (more > 0).then(|| Phrase::count(more, "more run", "段"));
    notes.extend(more.map(|more| phrase!("And {more}.", "另外还有 {more}。", more)));
    notes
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

fn describe(run: Run) -> Phrase {
    let (row, column) = (run.start().row() + 1, run.start().column() + 1);
    let (bottom, right) = (run.end().row() + 1, run.end().column() + 1);
    let place = match run.direction() {
        Direction::Horizontal => phrase!(
            "Row {row}, columns {column} to {right}",
            "第 {row} 行，第 {column} 到 {right} 列"
        ),
        Direction::Vertical => phrase!(
            "Column {column}, rows {row} to {bottom}",
            "第 {column} 列，第 {row} 到 {bottom} 行"
        ),
    };
    let (length, color) = (run.length(), run.color());
    phrase!(
        "{place}: {length} of color {color}.",
        "{place}：连续 {length} 格颜色都是 {color}。",
        place
    )
}

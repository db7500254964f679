//! Why the piece rests where it does and how to work that out, in pictures and words.

use super::Solution;
use super::engine::Meeting;
use crate::draw::{self, Frame, LONGEST_SIDE, Paint, Scene, Tile, Window};
use crate::{Cell, Grid, Language, Phrase, Size, phrase};

/// The most rows of a fall that a page steps through.
const LONGEST_FALL: isize = 100;
/// The most things that one sentence lists.
const LONGEST_LIST: usize = 8;
/// The fewest empty rows that are folded into one.
const SHORTEST_FOLD: usize = 3;

const TITLE: Phrase = Phrase::fixed("Drop", "板块下落");

/// What a picture shows of the board and of the space above it.
struct View {
    window: Window,
    /// The number of rows above the board.
    sky: usize,
    /// The number of the board's top rows that one row of dots stands for.
    folded: usize,
}

impl Solution<'_> {
    /// Where the piece started, where it rests and what stopped it; then the board without its
    /// full rows, where any were removed. A large board is shown in part.
    pub fn scene(&self) -> Scene {
        Scene::sheet([self.rest()].into_iter().chain(self.after_clearing()))
    }

    /// How to find the answer: the gap under each column of the piece, of which the least is its
    /// fall. What [`scene`](Self::scene) shows follows.
    pub fn working(&self) -> Scene {
        let scenes = [self.gaps(), self.rest()];
        Scene::sheet(scenes.into_iter().chain(self.after_clearing()))
    }

    /// The fall row by row, and then the parts of the [`working`](Self::working).
    pub fn steps(&self) -> Vec<Scene> {
        let rest = self.landing().row();
        let fall = (self.start().max(rest - LONGEST_FALL)..rest).map(|row| self.falling(row));
        let scenes = fall.chain([self.gaps(), self.rest()]);
        scenes.chain(self.after_clearing()).collect()
    }

    /// A web page that shows the [`steps`](Self::steps) one at a time.
    pub fn page(&self) -> String {
        self.page_in(Language::English)
    }

    /// The [`page`](Self::page) in `language`.
    pub fn page_in(&self, language: Language) -> String {
        draw::page_in(language, &TITLE, self.steps())
    }

    /// The row of the pattern's top when the piece's lowest cell is just above the board.
    fn start(&self) -> isize {
        -(self.problem.shape.rows().end as isize)
    }

    /// The number of rows that the piece has fallen when its pattern's top is at `row`.
    fn fallen(&self, row: isize) -> Phrase {
        Phrase::count((row - self.start()) as u64, "row", "行")
    }

    fn falling(&self, row: isize) -> Scene {
        let title = match row - self.start() {
            0 => phrase!(
                "The piece starts just above the board",
                "板块从紧贴棋盘的上方开始下落"
            ),
            _ => phrase!(
                "It has fallen {rows}",
                "已下落 {rows}",
                rows = self.fallen(row)
            ),
        };
        let view = self.view(row);
        let scene = self.picture(title, &view, |y, x| self.holds(row, y, x).then(piece));
        scene.notes([phrase!(
            "Nothing is right under any of its cells, so it falls on.",
            "它的每一格下面都是空的，所以继续下落。"
        )])
    }

    fn gaps(&self) -> Scene {
        let (shape, column) = (&self.problem.shape, self.problem.column);
        let meetings = shape
            .meetings(&self.problem.board, column)
            .unwrap_or_default();
        let gap = |meeting: &Meeting| meeting.row - self.start();
        let least = self.landing().row() - self.start();
        let tile = |y: isize, x: usize| {
            if self.holds(self.start(), y, x) {
                return Some(piece());
            }
            let index = meetings.binary_search_by_key(&x, |meeting| meeting.obstacle.column());
            let meeting = &meetings[index.ok()?];
            let (gap, last) = (gap(meeting), meeting.obstacle.row() as isize - 1);
            let (paint, sign) = match gap == least {
                true => (Paint::Orange, '*'),
                false => (Paint::Cyan, ' '),
            };
            match last - y {
                0 if gap > 0 => Some(
                    Tile::new(&format!("{gap}{sign}"))
                        .backdrop(paint)
                        .label(format!("{gap}{sign}").trim_end()),
                ),
                above => (1..gap)
                    .contains(&above)
                    .then(|| Tile::new(" | ").backdrop(paint)),
            }
        };

        let each = meetings.iter().map(|meeting| {
            let (column, gap) = (meeting.obstacle.column() + 1, gap(meeting));
            phrase!("{gap} in column {column}", "第 {column} 列 {gap} 格")
        });
        let title = phrase!("Measure the gap under each column", "量出每一列下方的间距");
        self.picture(title, &self.folded_view(), tile).notes([
            phrase!(
                "In each column, count the empty cells from the piece's lowest cell down to the \
                 first full cell or the floor.",
                "在每一列里，从板块最低的一格往下数空格，直到遇到方块或底边。"
            ),
            phrase!(
                "The gaps are {gaps}.",
                "各列的间距：{gaps}。",
                gaps = listed(each, meetings.len(), " and ")
            ),
            phrase!(
                "The piece is rigid, so it falls by their minimum (*): {rows}.",
                "板块是一个整体，所以下落的距离是其中的最小值 (*)：{rows}。",
                rows = self.fallen(self.landing().row())
            ),
        ])
    }

    fn rest(&self) -> Scene {
        let (landing, column) = (self.landing(), self.problem.column + 1);
        let supports = landing.supports().iter().map(|cell| {
            phrase!(
                "the full cell at {cell}",
                "{cell}的方块",
                cell = cell.phrase()
            )
        });
        let floor = self.is_on_floor().then(|| phrase!("the floor", "底边"));
        let count = landing.supports().len() + usize::from(floor.is_some());
        let tile = |y: isize, x: usize| {
            if self.holds(landing.row(), y, x) {
                return Some(piece());
            }
            let is_support = landing.supports().contains(&Cell::new(y as usize, x));
            is_support.then(|| Tile::new(" X ").filled(Paint::Red).label("X"))
        };
        self.picture(TITLE, &self.folded_view(), tile).notes([
            phrase!(
                "The piece starts just above the board, with its pattern's left edge over column \
                 {column}.",
                "板块从紧贴棋盘的上方开始下落，图案的最左列对着第 {column} 列。"
            ),
            phrase!(
                "It falls {rows}, and rests with its first cell at {first}.",
                "它下落 {rows}后停住，第一格落在{first}。",
                rows = self.fallen(landing.row()),
                first = landing.cells()[0].phrase()
            ),
            phrase!(
                "It is stopped by {stoppers}.",
                "挡住它的是{stoppers}。",
                stoppers = listed(supports.chain(floor), count, ", and by ")
            ),
            phrase!(
                "o is the piece, and X a cell that stops it.",
                "o 是板块，X 是挡住它的方块。"
            ),
        ])
    }

    /// The cell of the pattern that lies at row `y` and column `x` while its top is at `row`.
    fn pattern_at(&self, row: isize, y: isize, x: usize) -> Option<bool> {
        // Rows and columns before the first wrap around, and so lie on no grid.
        let cell = Cell::new(
            (y - row) as usize,
            (x as isize - self.problem.column) as usize,
        );
        self.problem.shape.pattern().get(cell).copied()
    }

    /// Whether the piece fills row `y` and column `x` while its pattern's top is at `row`.
    fn holds(&self, row: isize, y: isize, x: usize) -> bool {
        self.pattern_at(row, y, x) == Some(true)
    }

    /// The board around the piece while its pattern's top is at `row`.
    fn view(&self, row: isize) -> View {
        let focus = Cell::new(row.max(0) as usize, self.landing().cells()[0].column());
        let window = Window::around(self.board.size(), focus, LONGEST_SIDE);
        View {
            sky: self.problem.shape.rows().len().min(LONGEST_SIDE),
            folded: window.rows.start,
            window,
        }
    }

    /// The view of the piece at rest, with all but one of the empty rows on top folded away.
    fn folded_view(&self) -> View {
        let mut view = self.view(self.landing().row());
        let Window { rows, columns, .. } = &view.window;
        let is_used = |&y: &usize| {
            let is_full = |x| self.problem.board.get(Cell::new(y, x)) == Some(&true);
            y >= self.landing().cells()[0].row() || columns.clone().any(is_full)
        };
        let first = rows.clone().find(is_used).unwrap_or(rows.start);
        if first > SHORTEST_FOLD {
            view.folded = view.folded.max(first - 1);
        }
        view
    }

    /// The board before the drop with the piece's start above it, except where `tile` gives a
    /// cell another look.
    fn picture(
        &self,
        title: Phrase,
        &View {
            ref window,
            sky,
            folded,
        }: &View,
        tile: impl Fn(isize, usize) -> Option<Tile>,
    ) -> Scene {
        let above = (-(sky as isize)..0).map(Some);
        let shown = (folded..window.rows.end).map(|y| Some(y as isize));
        let rows: Vec<Option<isize>> = above
            .chain((folded > 0).then_some(None))
            .chain(shown)
            .collect();
        let tiles = Grid::from_fn(Size::of(rows.len(), window.columns.len()), |shown| {
            let x = window.columns.start + shown.column();
            let Some(y) = rows[shown.row()] else {
                let tint = tile(folded as isize - 1, x).and_then(|tile| tile.paint());
                return tint
                    .into_iter()
                    .fold(Tile::new(" : ").label("⋮"), Tile::backdrop);
            };
            let on_board = self.problem.board.get(Cell::new(y as usize, x));
            tile(y, x).unwrap_or_else(|| match (on_board, self.pattern_at(self.start(), y, x)) {
                (Some(&full), _) => plain(full),
                (None, Some(true)) => Tile::new(" o ")
                    .frame(Frame::Dashed, Paint::Blue)
                    .label("o"),
                (None, Some(false)) => Tile::new(" ' "),
                (None, None) => Tile::gap(),
            })
        });
        Scene::board(title, tiles)
            .rulers_from(1 - sky as i128, window.columns.start as i128 + 1, folded)
            .notes(window.remark())
    }

    fn after_clearing(&self) -> Option<Scene> {
        let (count, lowest) = (1..).zip(self.cleared_rows()).last()?;
        let focus = Cell::new(lowest, self.landing().cells()[0].column());
        let window = Window::around(self.board.size(), focus, LONGEST_SIDE);
        let tiles = window.grid(|cell| plain(self.board.get(cell) == Some(&true)));
        let rows = self
            .cleared_rows()
            .map(|row| phrase!("{row}", "第 {row} 行", row = row + 1));
        let scene = Scene::board(phrase!("After clearing lines", "消行之后"), tiles);
        let scene = scene.rulers(window.corner()).notes(window.remark());
        Some(scene.notes([phrase!(
            "Full rows vanish, and all above them comes down: {rows}.",
            "这些满行被消去，它们上面的方块随之下移：{rows}。",
            rows = listed(rows, count, " and ")
        )]))
    }
}

fn piece() -> Tile {
    Tile::new("[o]").filled(Paint::Blue).label("o")
}

fn plain(full: bool) -> Tile {
    match full {
        true => Tile::new(" # ").filled(Paint::Gray),
        false => Tile::new(" . "),
    }
}

/// The first of `count` items with commas between them, and in English `and` before the last.
fn listed(items: impl Iterator<Item = Phrase>, count: usize, and: &'static str) -> Phrase {
    let mut items: Vec<Phrase> = items.take(LONGEST_LIST).collect();
    let mut last = items.pop().unwrap_or_default();
    if count > LONGEST_LIST {
        let more = count - items.len();
        last = phrase!("{more} more", "另外 {more} 个");
    }
    let others = (!items.is_empty()).then(|| Phrase::join(items, &Phrase::fixed(", ", "，")));
    Phrase::join(
        others.into_iter().chain([last]),
        &Phrase::fixed(and, "，还有"),
    )
}

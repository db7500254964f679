//! A failure of drop on one screen: where the piece belongs, beside where the program put it.

use gridfall::drop::Problem;
use gridfall::{Cell, Grid, Language, Phrase, phrase};
use unicode_width::UnicodeWidthStr;

/// The most lines that the boards' rows take, with those that stand for rows left out.
const MOST_LINES: usize = 11;
/// The width of a board with its row numbers, its walls and the gap after it.
const PANEL: usize = 29;

/// The boards of a drop, as its answer and a program's output have them.
pub(super) struct Landings {
    problem: Problem,
    expected: Grid<char>,
    /// `None` if the output is not 15 rows of 10 values.
    got: Option<Grid<char>>,
}

impl Landings {
    pub(super) fn new(problem: Problem, answer: &str, output: &str) -> Self {
        let expected = signs(problem.board(), answer).expect("the answer is a board");
        let got = signs(problem.board(), output);
        Self {
            problem,
            expected,
            got,
        }
    }

    /// Whether the output is a board, and so is drawn.
    pub(super) fn shows_output(&self) -> bool {
        self.got.is_some()
    }

    /// The boards side by side, the pattern beside them, and a legend. `highlight` marks a cell of
    /// the output that is wrong.
    pub(super) fn to_text(&self, language: Language, highlight: impl Fn(&str) -> String) -> String {
        let rows = self.shown_rows();
        let title = |title: Phrase| format!("     {}", title.get(language));
        let mut lines = vec![String::new(); (rows.len() + 3).max(6)];
        let mut add = |title: String, panel: Vec<(String, usize)>| {
            let mut panel = [(title.clone(), title.width())].into_iter().chain(panel);
            for line in &mut lines {
                let (text, width) = panel.next().unwrap_or_default();
                *line += &(text + &" ".repeat(PANEL.saturating_sub(width)));
            }
        };
        let board = |signs| self.board(signs, &rows, &highlight);
        add(
            title(phrase!("Where it belongs", "应该落在这里")),
            board(&self.expected),
        );
        if let Some(got) = &self.got {
            add(
                title(phrase!("Where yours went", "你的程序落在这里")),
                board(got),
            );
        }
        let column = self.problem.column() + 1;
        let heading = phrase!("Pattern at column {column}", "板块图案，第 {column} 列起");
        let sign = |&full: &bool| if full { "o " } else { ". " };
        let pattern = self.problem.shape().pattern().rows();
        let pattern = pattern.map(|row| (row.iter().map(sign).collect(), 0));
        add(
            heading.get(language).into(),
            [Default::default()].into_iter().chain(pattern).collect(),
        );

        lines.push(self.legend().get(language).into());
        lines
            .iter()
            .map(|line| format!("{}\n", line.trim_end()))
            .collect()
    }

    /// The lines of one board, each with its width on a screen.
    fn board(
        &self,
        signs: &Grid<char>,
        rows: &[Option<usize>],
        highlight: impl Fn(&str) -> String,
    ) -> Vec<(String, usize)> {
        let line = |row: &Option<usize>| {
            let Some(row) = *row else {
                return format!("   :{:21}:", "");
            };
            let cell = |column| {
                let at = Cell::new(row, column);
                let sign = signs.get(at).unwrap_or(&' ').to_string();
                match signs.get(at) == self.expected.get(at) {
                    true => sign,
                    false => highlight(&sign),
                }
            };
            let cells: Vec<String> = (0..signs.size().columns()).map(cell).collect();
            format!("{:2} | {} |", row + 1, cells.join(" "))
        };
        let ruler = "     1 2 3 4 5 6 7 8 9 10 ".to_owned();
        let floor = format!("   +{:-<21}+", "");
        let width = floor.len();
        let lines = [ruler]
            .into_iter()
            .chain(rows.iter().map(line))
            .chain([floor]);
        lines.map(|line| (line, width)).collect()
    }

    /// The rows to draw, with `None` for each stretch that is left out. Where not all fit, the
    /// piece comes first, then what is wrong, then the other full cells.
    fn shown_rows(&self) -> Vec<Option<usize>> {
        let expected: Vec<&[char]> = self.expected.rows().collect();
        let got: Vec<&[char]> = self.got.as_ref().unwrap_or(&self.expected).rows().collect();
        let all = || 0..expected.len();
        let piece = all().filter(|&row| expected[row].contains(&'o'));
        let below = piece
            .clone()
            .next_back()
            .map(|row| (row + 1).min(expected.len() - 1));
        let wrong = all().filter(|&row| expected[row] != got[row]);
        let full = all().filter(|&row| expected[row].contains(&'#'));

        let mut shown = vec![false; expected.len()];
        for row in piece.chain(wrong).chain(below).chain(full) {
            let before = std::mem::replace(&mut shown[row], true);
            if with_gaps(&shown).len() > MOST_LINES {
                shown[row] = before;
            }
        }
        with_gaps(&shown)
    }

    fn legend(&self) -> Phrase {
        let has = |sign| self.got.iter().any(|got| got.as_slice().contains(&sign));
        let parts = [
            (true, phrase!("o is the piece", "o 是板块")),
            (true, phrase!("# a full cell", "# 是原有的方块")),
            (
                has('x'),
                phrase!("x one that yours lost", "x 是被你弄丢的方块"),
            ),
            (
                has('?'),
                phrase!("? neither 0 nor 1", "? 既不是 0 也不是 1"),
            ),
        ];
        let parts = parts
            .into_iter()
            .filter_map(|(shown, part)| shown.then_some(part));
        phrase!(
            "{parts}.",
            "{parts}。",
            parts = Phrase::join(parts, &phrase!(", ", "，"))
        )
    }
}

/// The drop in a line, as in `column 3, pattern 0000/0111/0001/0000, full 12,4`.
pub(super) fn brief(problem: &Problem) -> Phrase {
    let digits = |row: &[bool]| {
        row.iter()
            .map(|&full| if full { '1' } else { '0' })
            .collect()
    };
    let rows: Vec<String> = problem.shape().pattern().rows().map(digits).collect();
    let (column, pattern) = (problem.column() + 1, rows.join("/"));
    let full = problem.board().iter().filter(|(_, full)| **full);
    let full: String = full
        .map(|(at, _)| format!(" ({},{})", at.row() + 1, at.column() + 1))
        .collect();
    match full.is_empty() {
        true => phrase!(
            "{pattern} at column {column}, empty board",
            "{pattern}，第 {column} 列，空的方格图"
        ),
        false => phrase!(
            "{pattern} at column {column}, full{full}",
            "{pattern}，第 {column} 列，方块{full}"
        ),
    }
}

/// The rows that are `shown`, with one `None` for each stretch of others below the first.
fn with_gaps(shown: &[bool]) -> Vec<Option<usize>> {
    let rows = (0..shown.len()).map(|row| shown[row].then_some(row));
    let mut rows: Vec<_> = rows.skip_while(Option::is_none).collect();
    rows.dedup();
    rows
}

/// What `text` has made of each cell of `board`, if it is a board of that size.
fn signs(board: &Grid<bool>, text: &str) -> Option<Grid<char>> {
    let lines = text.trim_ascii_end().lines();
    let values = Grid::from_rows(lines.map(str::split_ascii_whitespace)).ok()?;
    let sign = |at| match (board.get(at), values.get(at).copied()) {
        (Some(false), Some("0")) => '.',
        (Some(false), Some("1")) => 'o',
        (Some(true), Some("1")) => '#',
        (Some(true), Some("0")) => 'x',
        _ => '?',
    };
    (values.size() == board.size()).then(|| Grid::from_fn(board.size(), sign))
}

#[cfg(test)]
mod tests {
    use gridfall::cases::Mechanic;

    use super::*;

    #[test]
    fn any_output_fits_the_screen_and_shows_the_whole_piece() {
        let cases: Vec<_> = Mechanic::Drop.suite(0, 30).collect();
        for (case, other) in cases.iter().zip(cases.iter().rev()) {
            for output in [
                other.answer(),
                case.answer().replace('0', "2"),
                String::new(),
            ] {
                let landings = Landings::new(case.as_drop().unwrap(), &case.answer(), &output);
                let text = landings.to_text(Language::English, str::to_owned);
                assert!(text.lines().count() <= MOST_LINES + 4, "{text}");
                assert!(text.lines().all(|line| line.width() <= 80), "{text}");
                let first_board = text.lines().filter_map(|line| line.split('|').nth(1));
                assert_eq!(
                    first_board.collect::<String>().matches('o').count(),
                    4,
                    "{text}"
                );
            }
        }
    }
}

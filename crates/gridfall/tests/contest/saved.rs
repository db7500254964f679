//! Inputs as people save and type them give the clean file's answer.

use std::io::{self, Read};

use gridfall::clear::Board;
use gridfall::text::Input;
use gridfall::{Grid, Random, Size, holes};

use super::{PROBLEMS, cases, solve};

/// Gives a few bytes at a time, as a slow pipe does. With one, no short cut ever applies.
pub(crate) struct Trickle<'a>(pub(crate) &'a [u8], pub(crate) usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = buffer.len().min(self.1);
        self.0.read(&mut buffer[..count])
    }
}

fn each_value(text: &str, separator: &str, change: impl Fn(&str) -> String) -> String {
    let line = |line: &str| {
        line.split(' ')
            .map(&change)
            .collect::<Vec<_>>()
            .join(separator)
            + "\n"
    };
    text.lines().map(line).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn variants(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let crlf = clean.replace('\n', "\r\n");
    let wide = |c: char| char::from_u32(c as u32 + 0xfee0).unwrap();
    let (first, rest) = clean.split_once('\n').unwrap();
    let texts = [
        ("CRLF", crlf.clone()),
        ("CR", clean.replace('\n', "\r")),
        ("BOM", format!("\u{feff}{clean}")),
        ("tabs", clean.replace(' ', "\t")),
        ("double tabs", clean.replace(' ', "\t\t")),
        ("commas", clean.replace(' ', ",")),
        ("commas and spaces", clean.replace(' ', ", ")),
        ("semicolons", crlf.replace(' ', ";")),
        (
            "quotes",
            each_value(clean, ",", |value| format!("\"{value}\"")),
        ),
        (
            "quoted lines",
            clean.lines().map(|line| format!("\"{line}\"\n")).collect(),
        ),
        (
            "decimals",
            each_value(clean, ",", |value| format!("{value}.0")),
        ),
        (
            "empty trailing cells",
            clean.replace(' ', ",").replace('\n', ",,\"\"\n,,,\n"),
        ),
        ("trailing spaces", clean.replace('\n', " \n")),
        (
            "aligned",
            each_value(clean, "", |value| format!("{value:>12}")),
        ),
        ("no-break spaces", clean.replace(' ', "\u{a0}")),
        (
            "full width",
            each_value(clean, "\u{3000}", |value| value.chars().map(wide).collect()),
        ),
        (
            "blank lines",
            format!("\n \n{}", clean.replace('\n', "\n\n")),
        ),
        (
            "comments",
            format!("# one\n{}", clean.replace('\n', " # two, 3\n#4\n")),
        ),
        ("no final newline", clean.trim_end().to_owned()),
        ("Ctrl-Z", format!("{crlf}\x1a\r\n")),
        ("Markdown", format!("Input:\n```text\n{clean}```\n")),
        ("one line", clean.replace('\n', " ")),
        ("title", format!("Sample Input 1\n\n{clean}")),
        (
            "two titles",
            format!("P4729 积木游戏\n输入样例：\n{first}\n{rest}"),
        ),
    ];
    let mut all: Vec<_> = texts.map(|(name, text)| (name, text.into_bytes())).into();
    all.extend([
        (
            "UTF-16",
            utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes),
        ),
        (
            "UTF-16BE",
            utf16(&format!("\u{feff}输入\n{clean}"), u16::to_be_bytes),
        ),
        ("UTF-16 with no mark", utf16(clean, u16::to_le_bytes)),
        (
            "GBK title",
            [b"\xca\xe4\xc8\xeb\xd1\xf9\xc0\xfd\r\n", crlf.as_bytes()].concat(),
        ),
    ]);
    all
}

/// Inputs that span several buffers, with values of every length.
fn long_input(problem: &str) -> Option<String> {
    let mut random = Random::new(0, 0, 0);
    let mut text = Vec::new();
    match problem {
        "clear" => {
            let most = |row| [3, 3, 12, 255, u32::MAX][row / 30];
            let grid = Grid::from_fn(Size::new(150, 301).unwrap(), |cell| {
                random.below(most(cell.row()))
            });
            Board::from(grid).write(&mut text).unwrap();
        }
        "holes" => {
            let block = |index: u32| {
                let [left, width] =
                    [(); 2].map(|()| i64::from(random.below(5 * 10u32.pow(index % 9))));
                holes::Block::new(left, left + width + 1, width + 1).unwrap()
            };
            holes::write(&(0..7000).map(block).collect::<Vec<_>>(), &mut text).unwrap();
        }
        _ => return None,
    }
    String::from_utf8(text).ok()
}

#[test]
fn every_way_to_save_gives_the_clean_answer() {
    for problem in PROBLEMS {
        let stored = cases(problem).into_iter().map(|[_, input, _]| input);
        for clean in stored.chain(long_input(problem)) {
            let expected = solve(problem, Input::new(Trickle(clean.as_bytes(), 1))).unwrap();
            for (name, bytes) in [("clean", clean.clone().into_bytes())]
                .into_iter()
                .chain(variants(&clean))
            {
                for step in [1, 101, usize::MAX] {
                    let answer = solve(problem, Input::new(Trickle(&bytes, step)));
                    assert!(
                        answer.as_ref() == Ok(&expected),
                        "{problem}, {name}, by {step}: {:?}",
                        answer.err()
                    );
                }
                let strict = solve(problem, Input::new(&bytes[..]).strict(true));
                assert!(
                    bytes == clean.as_bytes() || strict.is_err(),
                    "strict took {problem} with {name}"
                );
            }
        }
    }
}

/// Whole buffers take the short cut and single bytes don't, so this holds the two equal.
#[test]
fn the_short_cut_agrees_with_the_scanner_on_damaged_text() {
    let mut random = Random::new(1, 0, 0);
    let row = "1 2 2 ".repeat(15) + "30\n";
    let inputs = [
        ("clear", format!("3 46\n{}", row.repeat(3))),
        ("drop", include_str!("cases/drop/sample.in").to_owned()),
        (
            "holes",
            format!("8\n{}", "-1 3 2\n0 123456789 7\n".repeat(4)),
        ),
    ];
    let mut accepted = 0;
    for (problem, clean) in inputs.iter().cycle().take(30_000) {
        let separator = [" ", ",", "\t"][random.below(3) as usize];
        let mut bytes = clean.replace(' ', separator).into_bytes();
        for _ in 0..=random.below(2) {
            const DAMAGE: &[u8] = b"  \n\n\r,;\t09-.#\"x/:";
            let at = random.below(bytes.len() as u32) as usize;
            let byte = DAMAGE[random.below(DAMAGE.len() as u32) as usize];
            bytes.splice(
                at..at + random.below(2) as usize,
                [byte].repeat(random.below(3) as usize),
            );
        }
        let [slow, fast] = [1, usize::MAX].map(|step| {
            solve(problem, Input::new(Trickle(&bytes, step))).map_err(|error| error.line())
        });
        assert_eq!(slow, fast, "{:?}", String::from_utf8_lossy(&bytes));
        accepted += usize::from(slow.is_ok());
    }
    assert!((3000..27_000).contains(&accepted), "{accepted}");
}

#[test]
fn drop_rows_may_be_typed_without_spaces() {
    for [_, input, output] in cases("drop") {
        let packed = input.replace(' ', "");
        for text in [packed.replace('\n', " "), packed] {
            assert_eq!(
                solve("drop", Input::new(text.as_bytes())).as_ref(),
                Ok(&output)
            );
        }
    }
}

#[test]
fn holes_headers_are_honored_and_the_count_is_optional() {
    let texts = [
        "1 3 2\n4 7 5\n",
        "L,R,H\n1,3,2\n4,7,5\n",
        "height,left,right\n2,1,3\n5,4,7\n",
        "Blocks\n\"Right\";\"Height (cm)\";\"Left\"\n3;2;1\n7;5;4\n",
        "# H L R\n2 1 3\n5 4 7\n",
        "2\nh l r\n2 1 3\n5 4 7\n",
        "Sample input one\n2\n1 3 2 4 7 5\n",
    ];
    let expected = [(1, 3, 2), (4, 7, 5)].map(|(l, r, h)| holes::Block::new(l, r, h).unwrap());
    for text in texts {
        assert_eq!(
            holes::read(Input::new(text.as_bytes())).unwrap(),
            expected,
            "{text}"
        );
    }
}

#[test]
fn a_given_size_makes_the_size_line_optional() {
    let read = |text: &str, rows, columns| {
        let board = Board::read(Input::new(text.as_bytes()), Size::new(rows, columns).ok());
        board.ok().map(|board| Grid::from(board).into_vec())
    };
    assert_eq!(read("1 2 3\n4 5 6\n", 2, 3), Some(vec![1, 2, 3, 4, 5, 6]));
    assert_eq!(
        read("2 3\n1 2 3\n4 5 6\n", 2, 3),
        Some(vec![1, 2, 3, 4, 5, 6])
    );
    assert_eq!(read("2 2\n3 4\n", 2, 2), Some(vec![2, 2, 3, 4]));
    assert_eq!(read("2 2\n3 4\n5 6\n", 2, 2), Some(vec![3, 4, 5, 6]));
    assert_eq!(read("2 1\n7\n8\n", 2, 1), Some(vec![7, 8]));
    assert_eq!(read("3 2\n1 2 3\n4 5 6\n", 2, 3), None);
    assert_eq!(read("1 2\n3 4\n5 6\n", 2, 2), None);
}

//! Wrong inputs get an error at the place.

use std::io::{self, Read};

use gridfall::Language;
use gridfall::text::Input;

use super::solve;

const DROP: &str = include_str!("cases/drop/sample.in");

/// Checks the place and the message of each input's error, and that it has a translation.
fn assert_refused(problem: &str, strict: bool, cases: &[(&str, (u64, u64), &str)]) {
    for &(text, place, message) in cases {
        let error = solve(problem, Input::new(text.as_bytes()).strict(strict)).expect_err(text);
        assert!(error.to_string().contains(message), "{text:?} gave {error}");
        assert_eq!(
            (error.line(), error.column()),
            place,
            "{text:?} gave {error}"
        );
        let input = Input::new(text.as_bytes()).strict(strict);
        let chinese = solve(problem, input.language(Language::Chinese)).unwrap_err();
        assert_eq!(chinese, error.in_language(Language::Chinese));
        let said = chinese.to_string();
        let mut words = said.split(|c: char| !c.is_ascii_lowercase());
        let is_english = |word: &str| word.len() > 1 && !text.contains(word);
        assert_eq!(
            words.find(|word| is_english(word) && *word != "size"),
            None,
            "{said}"
        );
    }
}

/// The sample of drop with its lines from `line` on replaced by `lines`.
fn drop_with(line: usize, lines: &str) -> String {
    let mut all: Vec<&str> = DROP.lines().collect();
    all.splice(line - 1..line - 1 + lines.lines().count(), lines.lines());
    all.join("\n") + "\n"
}

#[test]
fn holes_faults() {
    assert_refused(
        "holes",
        false,
        &[
            ("", (1, 1), "no data"),
            ("# nothing\n", (2, 1), "no data"),
            ("PK\x03\x04", (1, 3), "not a text file"),
            ("1\n1 3 2\n\x1a4", (3, 1), "not a text file"),
            ("2\n1 3 2\n", (3, 1), "ends before block 2 of 2"),
            ("1\n1 3 2\n4 7 2\n", (3, 1), "should end after block 1"),
            ("2\n1 3\n4 7 2\n", (2, 4), "block 1 has 2, but needs 3"),
            (
                "2\n1 3 2 9\n4 7 2\n",
                (2, 7),
                "block 1 should end after 3 values",
            ),
            (
                "3\n1 3 2\n4 7 2 1 2 3\n",
                (3, 7),
                "block 2 should end after 3 values",
            ),
            ("1 3 2\n4 7 2 9\n", (2, 7), "block 2 should end"),
            ("2 1 3 2 4 7", (1, 3), "it lacks 1 value"),
            ("1\n1,,2\n", (2, 3), "a cell is empty"),
            ("1\n3 3 2\n", (2, 1), "L must be less than R"),
            (
                "1\r\n1 3 0\r\n",
                (2, 5),
                "H must be from 1 to 1000000000, not 0",
            ),
            ("1\r1 3 2.5\r", (2, 5), "`2.5` is a fraction"),
            (
                "1\n1 3 1,000\n",
                (2, 5),
                "`1,000` could be one number or two",
            ),
            ("1\n2,5;3;1\n", (2, 1), "`2,5` could be one number or two"),
            ("1\n1,3,\"1,000\"\n", (2, 6), "`1,000` could be"),
            ("1\n1;3;1 000\n", (2, 6), "two kinds of separator"),
            ("1,000\n1 3 2\n", (1, 3), "without commas"),
            ("1\n１ ３ x\n", (2, 5), "`x` is not a whole number"),
            ("l 3 2\n", (1, 1), "`l` is not a whole number"),
            ("1\nSample\n1 3 2\n", (2, 1), "`Sample` is not"),
            ("1\n1 3 \"2\n", (2, 7), "not closed"),
            ("1\n-1000000001 0 1\n", (2, 1), "L must be from -1000000000"),
            (
                "1\n0 18446744073709551617 1\n",
                (2, 3),
                "not 18446744073709551617",
            ),
            ("1,3,2\n#N/A,7,2\n", (2, 1), "spreadsheet's error"),
            ("#REF!,7,2\n", (1, 1), "spreadsheet's error"),
            ("L,R,H\n1,3,\n", (2, 4), "block 1 has 2"),
            ("1\n1\t3\t\t2\n", (2, 4), "a cell may be empty"),
            ("1\n1\t\t3\t2\n", (2, 5), "a cell may be empty"),
            ("-1\n", (1, 1), "the count must be"),
            ("999999999999\n1 3 2\n", (3, 1), "ends before block 2"),
            ("x,width,h\n1,3,2\n", (1, 1), "names are not known"),
            ("start end size\n1 3 2\n", (1, 1), "names are not known"),
            ("id,L,R,H\n1,1,3,2\n", (1, 1), "names are not known"),
        ],
    );
}

#[test]
fn clear_faults() {
    assert_refused(
        "clear",
        false,
        &[
            ("2 3\n1 2\n3 4 5 6\n", (2, 4), "row 1 has 2, but needs 3"),
            (
                "3 2\n1 2 3\n4 5 6\n",
                (2, 5),
                "row 1 should end after 2 values",
            ),
            ("2 2 3 1 2\n3 4 5 1 4\n", (1, 5), "--size"),
            ("1 2\n1 2\n3 4\n", (3, 1), "should end after row 1"),
            ("0 3\n", (1, 1), "rows must be from 1"),
            ("20000 20000\n", (1, 1), "at most 268435456 cells"),
            ("16384 16384\n1\n", (2, 2), "row 1 has 1"),
            ("1 2\n1 4294967296\n", (2, 3), "from 0 to 4294967295"),
            ("1 2\n-1 1\n", (2, 1), "from 0 to 4294967295"),
        ],
    );
}

#[test]
fn drop_faults() {
    assert_refused(
        "drop",
        false,
        &[
            (&drop_with(1, "O 0 0 0 0 0 0 0 0 0"), (1, 1), "`O` is not"),
            (
                &drop_with(2, "0 0 2 0 0 0 0 0 0 0"),
                (2, 5),
                "must be 0 or 1",
            ),
            (&drop_with(2, "0002000000"), (2, 4), "must be 0 or 1"),
            (
                &drop_with(3, "000000000"),
                (3, 10),
                "row 3 has 9, but needs 10",
            ),
            (&drop_with(17, "0 0 0 0\n0 0 0 0"), (19, 1), "no full cell"),
            (&drop_with(20, "8"), (20, 1), "fits at columns 0 to 7"),
            (&drop_with(20, "-1"), (20, 1), "left side"),
            (
                &drop_with(20, "99999999999999999999"),
                (20, 1),
                "right side",
            ),
            (&drop_with(1, "1 1 1 1 1 1 1 1 1 1"), (20, 1), "board's top"),
        ],
    );
}

#[test]
fn strict_holds_to_the_contests_limits() {
    assert_refused(
        "holes",
        true,
        &[
            ("0\n", (1, 1), "from 1 to 100000 in the contest"),
            ("1 3 2\n", (1, 3), "the count should end"),
            ("1\n-1 3 2\n", (2, 1), "from 0 to 100000"),
            ("1\n1 100001 2\n", (2, 3), "from 0 to 100000"),
            ("1\n1 3 1001\n", (2, 5), "from 1 to 1000"),
            ("1\n01 3 2\n", (2, 1), "not a plain number"),
            ("1\n1  3 2\n", (2, 3), "not a space"),
            ("1\n1 3 2\n\n", (3, 1), "not the line's end"),
        ],
    );
    assert_refused(
        "clear",
        true,
        &[
            ("31 1\n", (1, 1), "from 1 to 30"),
            ("1 2\n1 0\n", (2, 3), "from 1 to 9"),
            ("1 2\n1 10\n", (2, 3), "from 1 to 9"),
        ],
    );
    assert_refused(
        "drop",
        true,
        &[
            (
                &drop_with(4, "0 0 0 0 0 0 0 0 0 1"),
                (4, 19),
                "top four rows",
            ),
            (&drop_with(18, "1 0 0 0"), (19, 1), "not a tetromino"),
            (&drop_with(20, "0"), (20, 1), "from 1 to 7"),
        ],
    );
}

#[test]
fn a_fault_far_along_a_line_has_its_column() {
    let text = format!("1 200001\n{}x\n", "1 ".repeat(200_000));
    assert_refused("clear", false, &[(&text, (2, 400_001), "`x`")]);
}

#[test]
fn endless_input_is_refused() {
    for byte in [0, b'7', b'a', 0xff] {
        assert!(solve("holes", Input::new(io::repeat(byte))).is_err());
    }
    let words = "word\n".repeat(200);
    let error = solve(
        "clear",
        Input::new(words.as_bytes().chain(io::repeat(b'\n'))),
    )
    .unwrap_err();
    assert_eq!(error.line(), 101);
}

//! Samples pasted with their output, and rows copied from a program.

use gridfall::Language;
use gridfall::text::Input;

use super::saved::Trickle;
use super::{PROBLEMS, cases, solve};

/// The answer to `text`, and its notes. It must not matter how the bytes arrive, and a strict
/// reader must refuse them.
fn answer(problem: &str, text: &[u8]) -> (String, Vec<String>) {
    let mut notes = Vec::new();
    let input = Input::new(text).on_note(|note| notes.push(note.to_owned()));
    let answer = solve(problem, input);
    assert_eq!(answer, solve(problem, Input::new(Trickle(text, 1))));
    assert!(solve(problem, Input::new(text).strict(true)).is_err());
    let text = String::from_utf8_lossy(text);
    (
        answer.unwrap_or_else(|error| panic!("{text}: {error}")),
        notes,
    )
}

#[test]
fn a_pasted_output_is_skipped_with_a_note() {
    let headings: [&[u8]; 8] = [
        "样例输出\n".as_bytes(),
        "\n输出 #1 复制\r\n".as_bytes(),
        "【输出样例2】\n".as_bytes(),
        b"\xd1\xf9\xc0\xfd\xca\xe4\xb3\xf6\r\n",
        b"Sample Output 1\n",
        b"Output for the Sample Input:\n",
        b"# the end\nExpected answer\n",
        b"```\n\n### Output\n\n```\n",
    ];
    for problem in PROBLEMS {
        for [_, input, output] in cases(problem) {
            for heading in headings {
                let text = [input.as_bytes(), heading, output.as_bytes(), b"Hint\n"].concat();
                let (answer, notes) = answer(problem, &text);
                assert_eq!(answer, output);
                assert!(matches!(&notes[..], [note] if note.contains("sample's output")));
            }
        }
    }
}

#[test]
fn without_a_count_only_a_real_heading_ends_the_blocks() {
    let blocks = "0 1 1\n2 3 1\n# output\n0 3 1\nOutput\n0\n0\n1\n";
    assert_eq!(answer("holes", blocks.as_bytes()).0, "0\n0\n1\n");
}

#[test]
fn a_board_in_brackets_needs_no_size() {
    for text in [
        "board = [[4,4,4],[1,2,1]]\n",
        "[[4, 4, 4],\n [1, 2, 1]]",
        "[[4 4 4]\n [1 2 1]]\n",
        "array([[4, 4, 4],\r\n       [1, 2, 1]], dtype=uint8)\r\n",
        "b = np.array([[4., 4., 4.], [1., 2., 1.]])",
        "[4, 4, 4]\n[1, 2, 1]\n",
        "[\n  [\n    4,\n    4,\n    4\n  ],\n  [\n    1,\n    2,\n    1\n  ]\n]\n",
        "board = [  # top first\n    (4, 4, 4,),\n    (1, 2, 1),  # the floor\n]\n",
        "int a[2][3] = {{4, 4, 4}, {1, 2, 1}};\n",
        "[[\"4\",\"4\",\"4\"],['1','2','1']]",
        "2 3\n[[4,4,4],[1,2,1]]\n",
        "Example 1:\nInput: board = [[4,4,4],[1,2,1]]\nOutput: [[0,0,0],[1,2,1]]\nExplanation: no\n",
        "输入：board = [[4,4,4],[1,2,1]]\n输出：[[0,0,0],[1,2,1]]\n",
    ] {
        assert_eq!(
            answer("clear", text.as_bytes()).0,
            "0 0 0\n1 2 1\n",
            "{text}"
        );
    }
}

fn bracketed(lines: &[&str]) -> String {
    format!("[[{}]]", lines.join("],[").replace(' ', ", "))
}

#[test]
fn all_three_problems_take_brackets() {
    for problem in PROBLEMS {
        for [_, input, output] in cases(problem) {
            let lines: Vec<&str> = input.lines().collect();
            let text = match problem {
                "drop" => {
                    let [board, pattern] = [&lines[..15], &lines[15..19]].map(bracketed);
                    format!(
                        "board = {board}, pattern = {pattern}\ncolumn = {}",
                        lines[19]
                    )
                }
                _ => bracketed(&lines[1..]),
            };
            assert_eq!(answer(problem, text.as_bytes()), (output, vec![]));
        }
    }
}

/// Each is refused at its line and column, in both languages.
#[test]
fn doubtful_pastes_are_refused() {
    for (text, place, message) in [
        ("1 2\n1 2\n1 2\n", (3, 1), "should end after row 1"),
        (
            "1 2\n1 2\nOutput of my program\n",
            (3, 1),
            "not a whole number",
        ),
        ("[[1,2],[3]]", (1, 10), "row 2 has 1, but needs 2"),
        ("[[1,2],[3,4,5]]", (1, 12), "row 2 should end after 2"),
        ("[[1,2],[3,4]", (1, 13), "not closed"),
        ("[[1,2],[]]", (1, 9), "a number is expected"),
        ("[[1,,2]]", (1, 5), "a number is expected"),
        ("[[1,2],3,[4,5]]", (1, 8), "a row in brackets"),
        ("[[1,[2]]]", (1, 5), "no more brackets"),
        ("[[[1,2]],[[3,4]]]", (1, 3), "no more brackets"),
        ("[[1,2]]\n[[0,0]]\n", (2, 3), "should end after row 1"),
        ("[1 2\n 3 4]", (1, 5), "brackets of its own"),
        ("[1 2; 3 4]", (1, 5), "a comma or a bracket"),
        ("[[1,000 2]]", (1, 9), "two kinds of separator"),
        ("[[1 2 ... 3 4]]", (1, 7), "left out"),
        ("[[1,-2]]", (1, 5), "not -2"),
    ] {
        let error = solve("clear", Input::new(text.as_bytes())).expect_err(text);
        assert!(error.message().contains(message), "{text:?} gave {error}");
        assert_eq!(
            (error.line(), error.column()),
            place,
            "{text:?} gave {error}"
        );
        assert!(!error.in_language(Language::Chinese).message().is_ascii());
    }
}

#[test]
fn a_title_may_hold_brackets() {
    for title in ["Case (1)", "Range: [1, 5]", "[Sample]", "# [[1]]"] {
        let text = format!("{title}\n1 3\n7 7 7 # [[2]]\n");
        assert_eq!(answer("clear", text.as_bytes()).0, "0 0 0\n");
    }
}

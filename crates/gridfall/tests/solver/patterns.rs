//! The notation for queues.

use gridfall::stacker::solve::{Pattern, Solver};

use super::ask;

fn parse(text: &str) -> Pattern {
    text.parse().unwrap()
}

#[test]
fn spellings_of_one_pattern_agree() {
    let plain = parse("T,[SZO]p3,*;I,[LJ]p2,[LJSZO],*");
    for text in [
        "t[szo]!*;i[lj]![^ti]*",
        "'T, [S,Z,O] P3, *p1'\r\n\r\n# the other\r\n\"I,[JL]p2,[ ^TI ],[IOTLJSZ]\" # held\r\n",
        "\u{feff}T，[SZO]!，*；I[LJ]![^IT]*;;",
        &plain.to_string(),
    ] {
        assert_eq!(parse(text), plain, "{text}");
    }
    assert_eq!(plain.to_string(), "T,[OSZ]p3,*;I,[LJ]p2,[OLJSZ],*");
}

#[test]
fn queues_are_cut_and_merged() {
    let three_pieces = "XXXXXXX___\n".repeat(4);
    let total = |hold, pattern| {
        let problem = ask(Solver::default().with_hold(hold), &three_pieces, 4, pattern);
        problem.unwrap().total()
    };
    assert_eq!(total(true, "*p7"), 840);
    assert_eq!(total(false, "*p7"), 210);
    assert_eq!(total(true, "*p7,*p7,*p7"), 840);
    assert_eq!(total(true, "*p4;T*p3;*p4"), 840 + 90);
    assert_eq!(total(true, "****;TIOL"), 2401);
}

#[test]
fn a_fault_is_shown_at_its_place_with_a_mend() {
    for (text, line, column, fault, words) in [
        ("", 1, 1, "", "no pieces"),
        ("# TIO", 1, 1, "", "no pieces"),
        ("T,Q", 1, 3, "Q", "not a piece"),
        ("TI\n方", 2, 1, "方", "not a piece"),
        ("*7", 1, 2, "7", "follows `p`"),
        ("Tp2", 1, 2, "p", "right after * or a set"),
        ("*p8", 1, 2, "p8", "from 1 to 7"),
        ("[SZ]p0", 1, 5, "p0", "from 1 to 2"),
        ("[SZ]p", 1, 5, "p", "from 1 to 2"),
        (
            "*p99999999999999999999",
            1,
            2,
            "p99999999999999999999",
            "from 1 to 7",
        ),
        ("[SZs]", 1, 4, "s", "twice"),
        ("T,[SZ", 1, 3, "[", "not closed"),
        ("[]", 1, 1, "[]", "no pieces"),
        ("[^IOTLJSZ]", 1, 1, "[^IOTLJSZ]", "no pieces"),
        ("[S^Z]", 1, 3, "^", "comes first"),
        (
            "*p4\n T*p4",
            2,
            2,
            "T*p4",
            "has 5 pieces, and the first has 4",
        ),
        ("*!*!*!*p2", 1, 7, "*p2", "at most 22"),
    ] {
        let error = text.parse::<Pattern>().unwrap_err();
        let found = (
            error.line(),
            error.column(),
            &error.excerpt()[error.highlight()],
        );
        assert_eq!(found, (line, column, fault), "{text}");
        assert!(
            error.to_string().contains(words) && error.help().is_some(),
            "{error}"
        );
    }
}

//! Large inputs under a cap on memory.

use crate::desk::{Desk, Ran};

const CELLS: usize = 1 << 22;

/// Runs gridfall on the file `in` with a heap of at most `megabytes`.
fn capped(desk: &Desk, megabytes: usize, words: &str) -> Ran {
    let kilobytes = megabytes * 1024;
    desk.shell(&format!(
        "ulimit -d {kilobytes}; \"$GRIDFALL\" {words} in -o out"
    ))
}

#[test]
fn thin_boards_take_what_square_ones_do() {
    let desk = Desk::new();
    for rows in [1, 4, 2048, CELLS / 4, CELLS] {
        desk.write(
            "in",
            format!("{rows} {} {}", CELLS / rows, "7 ".repeat(CELLS)),
        );
        capped(&desk, 24, "clear --cascade").ok();
        assert!(!desk.read("out").contains('7'));
    }
    desk.write(
        "in",
        "0\n".repeat(4) + &"1\n".repeat(CELLS) + "1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1\n",
    );
    capped(
        &desk,
        24,
        &format!("drop --clear-lines --size {}x1", CELLS + 4),
    )
    .ok();
    assert!(!desk.read("out").contains('1'));
}

#[test]
fn a_comb_is_drawn_in_little_memory() {
    let desk = Desk::new();
    let teeth = (0..200_000).map(|x| format!("{} {} 1\n", 2 * x, 2 * x + 1));
    desk.write("in", teeth.collect::<String>() + "0 400000 1\n");
    // The cap counts the unused half of each list too, and the program itself.
    capped(&desk, 90, "holes --explain").ok();
    assert!(desk.read("out").contains("200000 - 1 = 199999"));
}

#[test]
fn a_lack_of_memory_is_an_error_that_leaves_no_file() {
    let desk = Desk::new();
    desk.write("in", format!("1 {CELLS}\n{}", "7 ".repeat(CELLS)));
    capped(&desk, 16, "clear --json").assert_refused("not enough memory");
    // Here the draft is already open.
    let teeth = (0..500_000).map(|x| format!("{} {} 1\n", 2 * x, 2 * x + 1));
    desk.write("in", teeth.collect::<String>());
    capped(&desk, 16, "holes").assert_refused("not enough memory");
    assert_eq!(desk.names(), ["in"]);
}

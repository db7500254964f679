//! Files are written whole or not at all.

use crate::desk::Desk;
use crate::example;

#[test]
fn an_error_leaves_the_output_file_as_it_was() {
    for problem in ["drop", "clear", "holes"] {
        let desk = Desk::new();
        let input = example(problem);
        assert_eq!(desk.feed(&format!("{problem} -o out"), &input).ok(), "");
        let answer = desk.read("out");
        assert_eq!(answer, desk.feed(problem, &input).ok());

        assert_eq!(
            desk.feed(&format!("{problem} -o out"), &(input + "x\n"))
                .code,
            2
        );
        assert_eq!(desk.read("out"), answer);
        assert_eq!(desk.names(), ["out"]);
    }
}

#[test]
fn a_file_can_be_replaced_by_its_own_answer() {
    let desk = Desk::new();
    desk.write("both", example("holes"));
    desk.feed("holes both -o both", "").ok();
    assert_eq!(desk.read("both"), "0\n0\n1\n0\n0\n2\n");
}

#[test]
fn a_path_that_cannot_be_used_is_named() {
    let desk = Desk::new();
    for (flag, path) in [
        ("-o", "no/such"),
        ("--picture", "no/such.png"),
        ("-o", "."),
        ("-o", "new/"),
        ("--json", "no\x1bsuch"),
    ] {
        let ran = desk.feed(&format!("holes {flag} {path}"), &example("holes"));
        ran.assert_refused(&path.replace('\x1b', "␛"));
    }
    assert!(desk.names().is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for problem in ["drop", "clear", "holes"] {
        let ran = crate::desk::run(&format!("{problem} -o /dev/full"), &example(problem));
        assert!(
            ran.code == 2 && ran.err.contains("No space left"),
            "{}",
            ran.err
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_its_file_keeps_its_mode() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = Desk::new();
    let [link, file] = ["link", "file"].map(|name| desk.path(name));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    desk.feed("holes -o link", "0 1 1\n").ok();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), "0\n");
    assert_eq!(
        fs::metadata(&file).unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[cfg(unix)]
#[test]
fn a_dangling_link_stays_a_link_and_a_circle_is_refused() {
    let desk = Desk::new();
    desk.shell("mkdir in && ln -s in/next link && ln -s ../file in/next && ln -s self self")
        .ok();
    desk.feed("holes -o link", "0 1 1\n").ok();
    assert!(desk.path("link").is_symlink());
    assert_eq!(desk.read("file"), "0\n");
    desk.feed("holes -o self", "0 1 1\n")
        .assert_refused("cannot write self");
    assert_eq!(desk.names(), ["file", "in", "link", "self"]);
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let desk = Desk::new();
    desk.write("file", "old");
    // Only root can give it away. For anyone else, the owner to keep is themselves.
    let _ = chown(desk.path("file"), Some(1234), Some(4321));
    let owner = || {
        desk.path("file")
            .metadata()
            .map(|it| (it.uid(), it.gid()))
            .unwrap()
    };
    let before = owner();
    desk.feed("holes -o file", "0 1 1\n").ok();
    assert_eq!((owner(), &*desk.read("file")), (before, "0\n"));
}

#[cfg(unix)]
#[test]
fn a_file_that_the_shell_opened_is_written_in_its_turn() {
    for (path, descriptor) in [
        ("/dev/fd/1", 1),
        ("/dev/stderr", 2),
        ("/dev/fd/7", 7),
        ("link", 7),
    ] {
        for (redirect, kept) in [(">>", "old\n"), (">", "")] {
            let desk = Desk::new();
            desk.write("log", "old\n");
            let say = |word| format!("echo {word} >&{descriptor}");
            let solve = format!("echo 0 1 1 | \"$GRIDFALL\" holes -o {path}");
            let steps = [say("first"), solve, say("last")].join("; ");
            let line = format!("ln -s /dev/fd/7 link; {{ {steps}; }} {descriptor}{redirect} log");
            desk.shell(&line).ok();
            assert_eq!(
                desk.read("log"),
                format!("{kept}first\n0\nlast\n"),
                "{line}"
            );
        }
    }
}

#[test]
fn two_results_for_one_file_are_refused_before_either_is_written() {
    let desk = Desk::with_examples();
    for words in [
        "drop examples/drop.txt -o a.svg --picture a.svg",
        "clear examples/clear.txt -o a.svg --picture ./a.svg --explain",
        "holes examples/holes.txt -o examples/../a.svg --picture a.svg",
        "match3 playtest examples/levels/1-first-steps.toml --report a --save a",
    ] {
        desk.run(words).assert_refused("goes to the same file");
        assert_eq!(desk.names(), ["examples"]);
    }
}

//! Files are written whole or not at all.

use crate::desk::{Desk, run};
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
        let ran = run(&format!("{problem} -o /dev/full"), &example(problem));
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

/// Sends `signal` to `child` once it has begun a draft in `desk`.
#[cfg(unix)]
fn signal_while_writing(child: &mut std::process::Child, desk: &Desk, signal: &str) {
    while desk.names().is_empty() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    let kill = format!("kill -{signal} {}", child.id());
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_draft() {
    for signal in ["INT", "TERM"] {
        let desk = Desk::new();
        let mut child = desk.spawn("holes -o out");
        let _open_input = child.stdin.take();
        signal_while_writing(&mut child, &desk, signal);
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert!(desk.names().is_empty());
    }
}

#[cfg(unix)]
#[test]
fn nohup_outlives_a_hangup() {
    use std::io::Write;
    use std::process::{Command, Stdio};
    let desk = Desk::new();
    let mut child = Command::new("nohup")
        .args([crate::desk::GRIDFALL, "holes", "-o", "out"])
        .current_dir(desk.path(""))
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    signal_while_writing(&mut child, &desk, "HUP");
    // The blocks keep it busy for long enough that a handler would have ended it.
    child
        .stdin
        .take()
        .unwrap()
        .write_all(super::many_blocks(100_000).as_bytes())
        .unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(desk.names(), ["out"]);
}

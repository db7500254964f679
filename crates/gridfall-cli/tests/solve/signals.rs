//! Signals end a command, and leave nothing unfinished behind.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use nix::sys::signal::Signal::{self, SIGHUP, SIGINT, SIGTERM};

use crate::desk::{Desk, GRIDFALL, send};

/// Sends `signal` to `child` once it has begun a draft in `desk`.
fn signal_while_writing(child: &mut Child, desk: &Desk, signal: Signal) {
    while desk.names().is_empty() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(5));
    }
    send(child, signal);
}

#[test]
fn a_signal_leaves_no_draft_and_shows_in_the_exit_code() {
    for (signal, code) in [(SIGHUP, 129), (SIGINT, 130), (SIGTERM, 143)] {
        for words in ["holes -o out", "stacker sim --games 99999999 --save out"] {
            let desk = Desk::new();
            let mut child = desk.spawn(words);
            let _open_input = child.stdin.take();
            signal_while_writing(&mut child, &desk, signal);
            assert_eq!(child.wait().unwrap().code(), Some(code), "{words}");
            assert!(
                desk.names()
                    .iter()
                    .all(|name| name == "out" && words.contains("sim"))
            );
        }
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    for (signal, name) in [(SIGHUP, "HUP"), (SIGINT, "INT")] {
        let desk = Desk::new();
        let line = format!("trap '' {name}; exec \"$0\" holes -o out");
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &line, GRIDFALL])
            .current_dir(desk.path(""));
        let mut child = shell.stdin(Stdio::piped()).spawn().unwrap();
        signal_while_writing(&mut child, &desk, signal);
        // The blocks keep it busy for long enough that a handler would have ended it.
        let blocks = crate::many_blocks(100_000);
        child
            .stdin
            .take()
            .unwrap()
            .write_all(blocks.as_bytes())
            .unwrap();
        assert!(child.wait().unwrap().success());
        assert_eq!(desk.names(), ["out"]);
    }
}

#[test]
fn a_second_ctrl_c_ends_a_command_that_is_stuck() {
    // It writes far more than the pipe holds, and nobody reads on.
    let desk = Desk::new();
    nix::unistd::mkfifo(
        &desk.path("holes-1-random.in"),
        nix::sys::stat::Mode::S_IRWXU,
    )
    .unwrap();
    let mut child = desk.spawn("gen holes --kind random --size 100000 --dir .");
    let mut pipe = std::fs::File::open(desk.path("holes-1-random.in")).unwrap();
    pipe.read_exact(&mut [0]).unwrap();
    while child.try_wait().unwrap().is_none() {
        send(&child, SIGINT);
        std::thread::sleep(Duration::from_millis(100));
    }
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

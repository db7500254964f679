//! Both games, in a terminal that the tests hold the other end of.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use nix::fcntl::OFlag;
use nix::pty::{PtyMaster, grantpt, posix_openpt, ptsname_r, unlockpt};
use nix::sys::signal::Signal;
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;

use crate::desk::{Desk, send};

const GAMES: [&str; 2] = ["stacker play --seed 1", "match3 play --seed 1"];
const ENTER_SCREEN: &str = "\x1b[?1049h";
const LEAVE_SCREEN: &str = "\x1b[?1049l";

/// A game, and the window that it runs in.
struct Window {
    keyboard: PtyMaster,
    game: Child,
    shown: Vec<u8>,
    /// What was shown up to the hint on how to quit.
    opening: String,
}

impl Window {
    /// Starts `command`, and waits for its first frame.
    fn open(command: Command) -> Self {
        let mut window = Self::start(command);
        window.opening = window.read_until("quit");
        window
    }

    fn start(mut command: Command) -> Self {
        let flags = OFlag::O_RDWR | OFlag::O_NOCTTY | OFlag::O_CLOEXEC;
        let keyboard = posix_openpt(flags).unwrap();
        grantpt(&keyboard)
            .and_then(|()| unlockpt(&keyboard))
            .unwrap();
        let path = ptsname_r(&keyboard).unwrap();
        let terminal = File::options().read(true).write(true).open(path).unwrap();
        let mut resize = Command::new("stty");
        resize.args(["rows", "40", "cols", "100"]);
        assert!(
            resize
                .stdin(terminal.try_clone().unwrap())
                .status()
                .unwrap()
                .success()
        );
        let end = || terminal.try_clone().unwrap();
        command.stdin(end()).stdout(end()).stderr(end());
        let game = command
            .env("TERM", "xterm")
            .process_group(0)
            .spawn()
            .unwrap();
        drop((command, terminal));
        Self {
            keyboard,
            game,
            shown: Vec::new(),
            opening: String::new(),
        }
    }

    /// Reads until `text` is shown, and gives all up to there.
    fn read_until(&mut self, text: &str) -> String {
        while !self.shown.ends_with(text.as_bytes()) {
            let mut byte = [0];
            let read = self.keyboard.read_exact(&mut byte);
            read.unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&self.shown)));
            self.shown.extend(byte);
            // A game may ask what the terminal is. This one has no keyboard protocol.
            if self.shown.ends_with(b"\x1b[c") {
                self.press(&["\x1b[?62c"]);
            }
        }
        String::from_utf8(std::mem::take(&mut self.shown)).unwrap()
    }

    /// Sends each of `parts`, with the gaps of a slow connection.
    fn press(&mut self, parts: &[&str]) {
        for part in parts {
            self.keyboard.write_all(part.as_bytes()).unwrap();
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// The line that the game prints once it has left its screen, and has ended well.
    fn summary(mut self) -> String {
        self.read_until(LEAVE_SCREEN);
        let line = self.read_until("\n");
        assert!(self.game.wait().unwrap().success());
        line
    }
}

/// What the stacker saves after `keys`.
fn stacker_after(keys: &[&str]) -> String {
    let desk = Desk::new();
    let mut window = Window::open(desk.command("stacker play --seed 1 --save game"));
    window.press(keys);
    assert!(window.summary().contains("pieces 1,"));
    desk.read("game")
}

#[test]
fn a_key_is_the_same_in_parts_and_on_another_layout() {
    let plain = stacker_after(&["\x1b[D", "z", "\x1b[D", " ", "q"]);
    let slow = ["\x1b", "[D", "я", "\x1b", "O", "D", " ", "й"];
    assert_eq!(stacker_after(&slow), plain);
    assert_ne!(stacker_after(&["z", " ", "q"]), plain);
}

#[test]
fn a_letter_with_ctrl_or_alt_is_not_that_letter() {
    assert_eq!(
        stacker_after(&["\x18", "\x1bx", " ", "q"]),
        stacker_after(&[" ", "q"])
    );
}

#[test]
fn esc_alone_quits() {
    for game in GAMES {
        let desk = Desk::new();
        let mut window = Window::open(desk.command(game));
        window.press(&["\x1b"]);
        assert!(window.summary().contains("eed 1"));
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_is_continued() {
    for game in GAMES {
        let desk = Desk::new();
        let mut window = Window::open(desk.command(game));
        window.press(&["\x1a"]);
        window.read_until(LEAVE_SCREEN);
        let pid = Pid::from_raw(window.game.id() as i32);
        let stopped = waitpid(pid, Some(WaitPidFlag::WUNTRACED)).unwrap();
        assert_eq!(stopped, WaitStatus::Stopped(pid, Signal::SIGTSTP));
        send(&window.game, Signal::SIGCONT);
        window.read_until("quit");
        window.press(&["q"]);
        window.summary();
    }
}

#[test]
fn without_color_the_cursor_is_still_shown() {
    for (variable, value, has_color) in [
        ("NO_COLOR", "1", false),
        ("CLICOLOR", "0", false),
        ("CLICOLOR", "1", true),
    ] {
        let desk = Desk::new();
        let mut command = desk.command("match3 play --seed 1");
        command.env_remove("NO_COLOR").env(variable, value);
        let mut window = Window::open(command);
        window.press(&["d", "q"]);
        let shown = window.read_until(LEAVE_SCREEN);
        let (_, after) = shown.rsplit_once("\x1b[7m").unwrap();
        assert_eq!(shown.contains("38;5;"), has_color, "{variable}");
        assert_eq!(after.starts_with('\x1b'), has_color, "{after:?}");
        window.game.wait().unwrap();
    }
}

#[test]
fn both_games_have_an_ascii_form() {
    for game in GAMES {
        for (flag, is_ascii) in [("", false), (" --ascii", true)] {
            let desk = Desk::new();
            let mut window = Window::open(desk.command(&format!("{game}{flag}")));
            window.press(&["q"]);
            let rest = window.read_until(LEAVE_SCREEN);
            assert_eq!((window.opening + &rest).is_ascii(), is_ascii, "{game}");
            window.game.wait().unwrap();
        }
    }
}

#[test]
fn games_end_with_their_terminal() {
    let moments = [ENTER_SCREEN, "quit"];
    for (game, moment) in GAMES
        .into_iter()
        .flat_map(|game| moments.map(|at| (game, at)))
    {
        let desk = Desk::new();
        let mut window = Window::start(desk.command(game));
        window.read_until(moment);
        let Window {
            keyboard, mut game, ..
        } = window;
        // Let it reach its wait for the terminal's answer, or for a key.
        std::thread::sleep(Duration::from_millis(300));
        drop(keyboard);

        // The time only turns a hang into a failure.
        let ended = (0..6000).find_map(|_| {
            std::thread::sleep(Duration::from_millis(10));
            game.try_wait().unwrap()
        });
        game.kill().and_then(|()| game.wait()).unwrap();
        let code = ended.and_then(|status| status.code());
        assert!(matches!(code, Some(0 | 2)), "{ended:?}");
    }
}

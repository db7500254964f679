//! A game ends when its terminal's window is closed.

use std::fs::File;
use std::io::Read;
use std::process::Command;
use std::time::Duration;

use nix::fcntl::OFlag;
use nix::pty::{grantpt, posix_openpt, ptsname_r, unlockpt};

#[test]
fn games_end_with_their_terminal() {
    for game in ["stacker", "match3"] {
        let flags = OFlag::O_RDWR | OFlag::O_NOCTTY | OFlag::O_CLOEXEC;
        let mut window = posix_openpt(flags).unwrap();
        grantpt(&window).and_then(|()| unlockpt(&window)).unwrap();
        let path = ptsname_r(&window).unwrap();
        let terminal = || File::options().read(true).write(true).open(&path).unwrap();
        let mut child = Command::new(crate::desk::GRIDFALL)
            .args([game, "play"])
            .stdin(terminal())
            .stdout(terminal())
            .stderr(terminal())
            .spawn()
            .unwrap();
        window.read_exact(&mut [0]).unwrap();
        // Let it reach its wait for a key.
        std::thread::sleep(Duration::from_millis(300));
        drop(window);

        // The time only turns a hang into a failure.
        let ended = (0..6000).find_map(|_| {
            std::thread::sleep(Duration::from_millis(10));
            child.try_wait().unwrap()
        });
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(
            matches!(ended.and_then(|status| status.code()), Some(0 | 2 | 130)),
            "{game}: {ended:?}"
        );
    }
}

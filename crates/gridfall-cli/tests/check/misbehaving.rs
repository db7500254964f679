//! Programs that do something other than answer.

use crate::{Desk, script};

const FEW: &str = "clear --count 1 --quick --time-limit 20";

#[test]
fn debugging_blanks_and_windows_line_ends_pass() {
    let program = script(
        r"import builtins
assert os.fstat(0).st_size > 0
os.write(2, b'\xff debugging\n' * 10000)
builtins.print = lambda *row: os.write(1, (' '.join(row) + ' \r\n').encode())
solve()
print()",
    );
    assert_eq!(Desk::new().report(FEW, &program)["verdict"], "AC");
}

#[test]
fn each_way_to_fail_has_its_verdict() {
    for (code, verdict, reason) in [
        ("pass", "WA", "It printed nothing"),
        (
            "while True: print('1 ' * 999)",
            "WA",
            "far more than the answer",
        ),
        ("solve(); sys.exit(3)", "RE", "It exited with code 3."),
        #[cfg(unix)]
        ("os.kill(os.getpid(), 11)", "RE", "SIGSEGV"),
    ] {
        let report = Desk::new().report(FEW, &script(code));
        let failure = &report["failure"];
        assert_eq!(report["verdict"], verdict, "{code}");
        assert!(
            failure["reason"].as_str().unwrap().contains(reason),
            "{failure}"
        );
        assert_eq!(failure["input"], "1 1\n1\n");
    }
}

#[test]
fn one_that_never_ends_is_late_and_not_shrunk() {
    for code in ["time.sleep(60)", "while True: os.write(2, b'x' * 99999)"] {
        let report = Desk::new().report("clear --time-limit 0.3 --threads 1", &script(code));
        assert_eq!(report["verdict"], "TLE");
        assert!(
            report["failure"]["input"]
                .as_str()
                .unwrap()
                .starts_with("4 5\n")
        );
    }
}

#[test]
fn one_that_is_late_once_passes_alone() {
    let program = script(
        "try: os.mkdir('once'); time.sleep(60)
except FileExistsError: solve()",
    );
    assert_eq!(
        Desk::new().report("clear --count 1 --quick", &program)["verdict"],
        "AC"
    );
}

#[cfg(unix)]
#[test]
fn time_in_which_it_does_not_run_is_not_counted() {
    let program = script("if input() == '4 5': time.sleep(0.6)");
    let report = Desk::new().report("clear --time-limit 0.4", &program);
    assert_eq!(report["verdict"], "WA");
}

#[cfg(target_os = "linux")]
#[test]
fn the_time_and_memory_of_its_children_count() {
    for (code, limits, verdict) in [
        ("while True: pass", "--time-limit 0.2", "TLE"),
        (
            "a = b'x' * (80 << 20)",
            "--time-limit 20 --memory-limit 64",
            "MLE",
        ),
    ] {
        let program = script(&format!(
            "if os.fork(): os.wait(); solve(); sys.exit()\n{code}"
        ));
        let report = Desk::new().report(&format!("clear --threads 1 {limits}"), &program);
        assert_eq!(report["verdict"], verdict);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn one_that_opens_its_input_by_name_has_read_it() {
    let report = Desk::new().report(FEW, &script("print(open('/dev/stdin').read())"));
    assert_eq!(report["failure"]["ignored_input"], false);
}

#[test]
fn a_command_that_uses_files_finds_its_own_and_leaves_none() {
    let desk = Desk::new();
    desk.write(
        "mine.py",
        "open('b', 'w').write(open('a').read().split(maxsplit=2)[2])",
    );
    let report = desk.report(
        "clear --files a,b",
        &[crate::PYTHON.as_str(), "-S", "mine.py"],
    );
    assert_eq!(
        report["failure"]["got"]
            .as_str()
            .unwrap()
            .matches('1')
            .count(),
        3
    );
    assert_eq!(desk.names(), ["gridfall-failures", "mine.py"]);
}

#[test]
fn one_that_does_not_repeat_itself_is_called_out() {
    let ran = Desk::new().check(FEW, &script("print(os.getpid())"));
    assert!(
        ran.out
            .contains("It did something else when it got this input again"),
        "{ran:?}"
    );
}

#[cfg(target_os = "linux")]
mod children {
    use std::path::Path;
    use std::process::Stdio;
    use std::time::Duration;

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::*;
    use crate::Ran;

    /// Starts a child in its group and one that leaves it, and lists them and itself in `pids`.
    const LITTER: &str = "pids = [os.getpid()]
for leaves in False, True:
    pids.append(os.fork())
    if pids[-1] == 0:
        if leaves: os.setsid()
        time.sleep(60)
        os._exit(0)
while os.getpgid(pids[-1]) == os.getpid(): time.sleep(0.001)
with open('pids', 'a') as file: file.write(''.join(f'{pid} ' for pid in pids))
";

    fn assert_all_gone(desk: &Desk) {
        let pids = desk.read("pids");
        assert!(!pids.is_empty());
        for pid in pids.split_whitespace() {
            assert!(!Path::new("/proc").join(pid).exists(), "{pid} lives");
        }
    }

    /// Runs `code`, and presses Ctrl-C once it has made the folder `now`.
    fn interrupted(code: &str) -> Ran {
        let desk = Desk::new();
        let program = script(&format!(
            "{LITTER}{code}\nos.makedirs('now', exist_ok=True)\ntime.sleep(60)"
        ));
        let mut command = desk.checker(FEW, &program);
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        while !desk.path("now").exists() && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(10));
        }
        kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
        let ran = Ran::from(child.wait_with_output().unwrap());
        assert_eq!(ran.code, 130);
        assert_all_gone(&desk);
        ran
    }

    #[test]
    fn those_left_behind_are_ended() {
        let desk = Desk::new();
        let report = desk.report(FEW, &script(&format!("{LITTER}solve()")));
        assert_eq!(report["verdict"], "AC");
        assert_all_gone(&desk);
    }

    #[test]
    fn they_end_before_the_next_run_begins() {
        let desk = Desk::new();
        desk.write("pids", "");
        let alive = "if any(os.path.exists(f'/proc/{pid}') for pid in open('pids').read().split()): sys.exit(7)";
        let program = script(&format!(
            "{alive}\n{LITTER}\nif len(open('pids').read().split()) < 9: solve()"
        ));
        let report = desk.report(&format!("{FEW} --threads 1"), &program);
        assert_eq!(
            (&report["verdict"], &report["passed"]),
            (&"WA".into(), &2.into())
        );
    }

    #[test]
    fn ctrl_c_ends_them_all() {
        assert_eq!(interrupted("").out, "");
    }

    #[test]
    fn ctrl_c_while_shrinking_shows_the_failure_so_far() {
        let out = interrupted("if input() == '4 5': sys.exit()").out;
        assert!(
            out.contains("when shrinking stopped:\n  4 5\n") && out.contains("Saved as"),
            "{out}"
        );
    }
}

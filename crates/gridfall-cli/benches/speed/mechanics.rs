//! `holes` and `clear` beside `wc -w`, and the run finder beside a cell-by-cell one.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use gridfall::Grid;
use gridfall::clear::{self, Board, Color, MinRun};
use gridfall::holes::{self, Block, Survey};

use crate::inputs::{blocks, board, long_cascade};
use crate::timing::{gridfall, race, run};

const MILLION: i64 = 1_000_000;

/// The CPU seconds of `gridfall ARGS` and of `wc -w` on `text`, with the former's output.
fn beside_wc(args: &str, text: &[u8], rounds: usize) -> (f64, f64, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    let ours = || {
        let mut command = gridfall(args);
        command.arg(file.path());
        command
    };
    let (mut silent, mut wc) = (ours(), Command::new("wc"));
    silent.stdout(File::create("/dev/null").unwrap());
    wc.env("LC_ALL", "C").arg("-w").arg(file.path());
    let [silent, wc] = race(rounds, [silent, wc]);
    (silent.cpu, wc.cpu, run(&mut ours()).out)
}

fn report(name: &str, ours: f64, wc: f64) {
    println!(
        "  {name:28} {:7.1} ms   wc -w {:7.1} ms   {:.2}x its time",
        ours * 1e3,
        wc * 1e3,
        ours / wc
    );
}

pub(crate) fn holes_text(blocks: &[Block]) -> Vec<u8> {
    let mut text = Vec::new();
    holes::write(blocks, &mut text).unwrap();
    text
}

pub(crate) fn clear_text(board: Grid<u32>) -> Vec<u8> {
    let mut text = Vec::new();
    Board::from(board).write(&mut text).unwrap();
    text
}

pub(crate) fn holes() {
    for shape in ["wide", "narrow", "dense", "spread", "spread-wide"] {
        let blocks = blocks(shape, MILLION);
        let (ours, wc, out) = beside_wc("holes", &holes_text(&blocks), 11);
        let mut survey = Survey::new();
        let expected = blocks
            .iter()
            .map(|&block| survey.place(block).unwrap().1.len());
        assert!(
            out.lines()
                .map(|line| line.parse::<usize>().unwrap())
                .eq(expected)
        );
        report(&format!("1M blocks, {shape}"), ours, wc);
    }

    // The peak is read while the process still waits for the end of its input.
    let mut child = gridfall("holes")
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin
        .write_all(&holes_text(&blocks("narrow", 10 * MILLION)))
        .unwrap();
    let status = fs::read_to_string(
        Path::new("/proc")
            .join(child.id().to_string())
            .join("status"),
    );
    drop(stdin);
    assert!(child.wait().unwrap().success());
    let peak = status
        .iter()
        .flat_map(|text| text.lines())
        .find_map(|line| line.strip_prefix("VmHWM:"));
    println!(
        "  10M blocks, narrow: peak memory {}",
        peak.unwrap_or("unknown").trim()
    );
}

pub(crate) fn clear() {
    let board = board(4096, 4096);
    let expected = clear_text(cell_by_cell(&board, board.clone()));
    let (ours, wc, out) = beside_wc("clear", &clear_text(board), 11);
    assert!(expected == format!("4096 4096\n{out}").as_bytes());
    report("4096x4096, 5 colors", ours, wc);
}

/// The textbook way: each cell that starts three equal ones, to the right or down, erases them
/// from `copy`.
fn cell_by_cell<C: Color>(board: &Grid<C>, mut copy: Grid<C>) -> Grid<C> {
    let (size, cells) = (board.size(), board.as_slice());
    let result = copy.as_mut_slice();
    for row in 0..size.rows() {
        for column in 0..size.columns() {
            let at = row * size.columns() + column;
            for (fits, step) in [
                (column + 2 < size.columns(), 1),
                (row + 2 < size.rows(), size.columns()),
            ] {
                if fits && cells[at] == cells[at + step] && cells[at] == cells[at + 2 * step] {
                    (0..3).for_each(|n| result[at + n * step] = C::default());
                }
            }
        }
    }
    copy
}

pub(crate) fn finder() {
    fn compare<C: Color>(name: &str, board: &Grid<C>) {
        let (mut ours, mut twin) = (f64::MAX, f64::MAX);
        for _ in 0..7 {
            let copy = board.clone();
            let start = Instant::now();
            let expected = cell_by_cell(board, copy);
            twin = twin.min(start.elapsed().as_secs_f64());
            let mut cleared = board.clone();
            let start = Instant::now();
            clear::clear(&mut cleared, MinRun::THREE);
            ours = ours.min(start.elapsed().as_secs_f64());
            assert!(cleared == expected);
        }
        println!(
            "  {name:28} {:7.1} ms   twin  {:7.1} ms   {:.1}x its speed",
            ours * 1e3,
            twin * 1e3,
            twin / ours
        );
    }
    let board = board(4096, 4096);
    compare("4096x4096, u8", &board.map(|&color| color as u8));
    compare("4096x4096, u32", &board);
}

/// Each command at a usual size and at ten times that. A ratio near 10 is linear.
pub(crate) fn growth() {
    let tenfold = |name: &str, args: &str, text: &dyn Fn(usize) -> Vec<u8>| {
        let [small, large] = [1, 10].map(|scale| beside_wc(args, &text(scale), 2).0);
        println!(
            "  {args:18} {name:16} {:7.1} ms  {:7.1} ms  {:5.1}x",
            small * 1e3,
            large * 1e3,
            large / small
        );
    };
    for args in ["holes", "holes --json"] {
        for shape in ["wide", "narrow", "dense", "spread", "comb", "ladder"] {
            tenfold(shape, args, &|scale| {
                holes_text(&blocks(shape, scale as i64 * 200_000))
            });
        }
    }
    for args in ["clear", "clear --cascade"] {
        tenfold("1000 columns", args, &|scale| {
            clear_text(board(scale * 1000, 1000))
        });
        tenfold("one row", args, &|scale| {
            clear_text(board(1, scale * 1_000_000))
        });
        tenfold("one column", args, &|scale| {
            clear_text(board(scale * 1_000_000, 1))
        });
    }
    tenfold("one tall column", "clear --cascade", &|scale| {
        clear_text(long_cascade(scale * 300_000, 1))
    });
    tenfold("comb", "holes --explain", &|scale| {
        holes_text(&blocks("comb", scale as i64 * 100_000))
    });
    tenfold("a wave a 3 rows", "clear --cascade", &|scale| {
        clear_text(long_cascade(scale * 900, 1000))
    });
}

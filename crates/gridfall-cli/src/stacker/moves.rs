//! `gridfall stacker moves`.

use std::path::PathBuf;

use gridfall::stacker::fumen::Page;
use gridfall::stacker::{
    BuiltinBot, Game, Input, Orientation, Piece, Placement, Spin, View, Weights,
};
use serde::Serialize;

use super::flags::{self, RuleFlags};
use super::source;
use crate::failure::{Failure, note};
use crate::output;
use crate::picture::PictureFile;

/// List every place where a piece can rest, with its lines, spin and shortest inputs
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gridfall stacker moves examples/stacker/t-slot.txt --piece T --bot dt20"
)]
pub(super) struct Args {
    /// A fumen or a link to one, or a file with a fumen or a drawn board [default: standard input]
    #[arg(value_name = "BOARD")]
    source: Option<PathBuf>,
    /// The piece to place: I, O, T, L, J, S or Z
    #[arg(long, value_parser = one_piece)]
    piece: Piece,
    /// Rank by dellacherie, bcts, dt10, dt20 or a weights file
    #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "dellacherie")]
    bot: Option<PathBuf>,
    /// The page of a fumen to take the board from, counted from 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    page: usize,
    #[command(flatten)]
    rules: RuleFlags,
    /// Draw the first placement as .svg or .png, or step through them all in .html
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parser())]
    picture: Option<PictureFile>,
    /// Print the placements as JSON
    #[arg(long)]
    json: bool,
}

fn one_piece(letter: &str) -> Result<Piece, String> {
    match flags::pieces(letter)?[..] {
        [piece] => Ok(piece),
        _ => Err("give one letter".into()),
    }
}

#[derive(Serialize)]
struct Json<'a> {
    piece: Piece,
    placements: &'a [Move],
}

#[derive(Serialize)]
struct Move {
    #[serde(skip)]
    placement: Placement,
    orientation: Orientation,
    x: usize,
    y: usize,
    cells: [(usize, usize); 4],
    lines: usize,
    spin: Spin,
    /// Whether the piece tops out. That the next one might be blocked out is not counted.
    loses: bool,
    inputs: Vec<Input>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<f64>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let rules = args.rules.rules()?;
    let weights = match args.bot.as_deref().map(flags::bot).transpose()? {
        Some(BuiltinBot::Weighted(weights)) => Some(weights),
        Some(_) => {
            return Err(Failure::message(
                "only a bot with weights can rank placements",
            ));
        }
        None => None,
    };
    let mut pages = source::pages(args.source.as_deref())?;
    let mut page = pages.swap_remove(source::page_index(&pages, args.page)?);
    let game = Game::new(rules, 0, 0).with_pieces(&[args.piece]);
    let game = game.and_then(|game| game.with_board(source::board(&mut page)));
    let (game, queue) = (game.map_err(Failure::message)?, [args.piece]);
    let view = View::new(rules, game.position(), &queue).expect("the queue has a piece");
    let moves = list(&view, weights.as_ref());
    if moves.is_empty() {
        note("the piece has no room to appear");
    }
    if let Some(file) = &args.picture {
        source::picture(file, &pictured(&page, &moves), 0)?;
    }
    if args.json {
        let (piece, placements) = (args.piece, &moves);
        return output::print_json(&Json { piece, placements });
    }
    output::print(&table(&moves, weights.is_some()))
}

/// The placements, best first where there are `weights`.
fn list(view: &View<'_>, weights: Option<&Weights>) -> Vec<Move> {
    let all = view.placements(view.current());
    let describe = |(placement, features): (Placement, _)| {
        let outcome = { *view.position() }.lock(view.rules(), placement);
        Some(Move {
            placement,
            orientation: placement.orientation(),
            x: placement.x(),
            y: placement.y(),
            cells: placement.cells(),
            lines: outcome.lines,
            spin: placement.spin(),
            loses: view.loses(placement),
            inputs: all.inputs(placement)?,
            value: weights.map(|weights| weights.value(&features)),
        })
    };
    let mut moves: Vec<_> = all.features().filter_map(describe).collect();
    moves.sort_by(|a, b| match (a.value, b.value) {
        (Some(first), Some(second)) => a.loses.cmp(&b.loses).then(second.total_cmp(&first)),
        _ => std::cmp::Ordering::Equal,
    });
    moves
}

fn table(moves: &[Move], ranked: bool) -> String {
    let value = |text: String| {
        if ranked {
            format!("{text:>9}  ")
        } else {
            String::new()
        }
    };
    let mut table = value("value".into()) + "facing  column  row  lines  spin  inputs\n";
    for each in moves {
        table += &value(format!("{:.2}", each.value.unwrap_or_default()));
        table += &format!(
            "{:<6}  {:>6}  {:>3}  {:>5}  {:<4}  {}\n",
            each.orientation.name(),
            each.x + 1,
            each.y + 1,
            each.lines,
            each.spin.name(),
            keys(each),
        );
    }
    table
}

/// The inputs, with repeats counted, as in `left*2 hard_drop`.
fn keys(each: &Move) -> String {
    let run = |run: &[Input]| match run.len() {
        1 => run[0].name().to_owned(),
        count => format!("{}*{count}", run[0].name()),
    };
    let runs: Vec<_> = each.inputs.chunk_by(|a, b| a == b).map(run).collect();
    runs.join(" ") + if each.loses { " (loses)" } else { "" }
}

/// A page for each move, or the board alone where there is none.
fn pictured(board: &Page, moves: &[Move]) -> Vec<Page> {
    let page = |each: Option<&Move>| {
        let mut page = Page::default();
        page.field = board.field.clone();
        page.piece = each.map(|each| each.placement);
        page.comment = each.map(keys).unwrap_or_default().into();
        page
    };
    (0..moves.len().max(1))
        .map(|index| page(moves.get(index)))
        .collect()
}

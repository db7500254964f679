//! `gridfall stacker moves`.

use std::path::PathBuf;

use gridfall::stacker::fumen::Page;
use gridfall::stacker::{
    BuiltinBot, Game, Input, Orientation, Piece, Placement, Spin, View, Weights,
};
use serde::Serialize;

use super::flags::{self, Pieces, PositionFlags};
use super::rules::RuleFlags;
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
    /// A fumen or a link to one, a file with a fumen or a drawn board, or `empty` [default: standard input]
    #[arg(value_name = "BOARD")]
    source: Option<PathBuf>,
    /// The piece to place: I, O, T, L, J, S or Z [default: the first of --queue, or of a fumen's quiz]
    #[arg(long, value_parser = flags::one_piece)]
    piece: Option<Piece>,
    /// The pieces to come, such as TIO; they follow --piece, if that is given
    #[arg(long, value_name = "PIECES", value_parser = flags::pieces)]
    queue: Option<Pieces>,
    #[command(flatten)]
    position: PositionFlags,
    /// List a place once for each spin that reaches it, and not just for the best
    #[arg(long)]
    each_spin: bool,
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

#[derive(Serialize)]
struct Json<'a> {
    piece: Piece,
    placements: &'a [Move],
}

#[derive(Serialize)]
struct Move {
    #[serde(skip)]
    placement: Placement,
    piece: Piece,
    orientation: Orientation,
    x: usize,
    y: usize,
    cells: [(usize, usize); 4],
    lines: usize,
    spin: Spin,
    /// Every spin that some path gives the piece in these cells.
    spins: Vec<Spin>,
    /// The points at level 1.
    score: u64,
    /// Whether the piece tops out, or blocks out the next one where that is given.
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
    let mut page = source::page(args.source.as_deref(), args.page)?;
    let position = args.position.position(source::board(&mut page));
    Game::new(rules, 0, 0)
        .with_position(position)
        .map_err(Failure::message)?;
    let mut queue = Vec::from_iter(args.piece);
    queue.extend(args.queue.iter().flatten());
    if queue.is_empty() {
        queue.extend(page.quiz().map(|(_, pieces)| pieces[0]));
    }
    let view = View::new(rules, &position, &queue).ok_or_else(|| {
        Failure::message("give the piece to place with --piece, since the board has no quiz")
    })?;
    let moves = list(&view, weights.as_ref(), args.each_spin);
    if moves.is_empty() {
        note("the piece has no room to appear");
    }
    if let Some(file) = &args.picture {
        source::picture(file, &pictured(&page, &moves), 0)?;
    }
    if args.json {
        let (piece, placements) = (view.current(), &moves);
        return output::print_json(&Json { piece, placements });
    }
    output::print(&table(&moves, weights.is_some(), position.held().is_some()))
}

/// The placements of the current piece and the held one, best first where there are `weights`.
fn list(view: &View<'_>, weights: Option<&Weights>, each_spin: bool) -> Vec<Move> {
    let is_listed = |&piece: &Piece| piece == view.current() || view.position().held().is_some();
    let mut moves = Vec::new();
    for all in view
        .pieces()
        .filter(is_listed)
        .map(|piece| view.placements(piece))
    {
        for (best, features) in all.features() {
            let spins = all
                .spins(best)
                .filter(|&spin| each_spin || spin == best.spin());
            let placements = spins.filter_map(|spin| all.find_with_spin(best, spin));
            moves.extend(placements.map(|placement| {
                let outcome = { *view.position() }.lock(view.rules(), placement);
                let inputs = view.inputs_with_spin(placement, placement.spin());
                Move {
                    placement,
                    piece: placement.piece(),
                    orientation: placement.orientation(),
                    x: placement.x(),
                    y: placement.y(),
                    cells: placement.cells(),
                    lines: outcome.lines,
                    spin: placement.spin(),
                    spins: all.spins(best).collect(),
                    score: outcome.score,
                    loses: view.loses(placement),
                    inputs: inputs.expect("a listed placement has a path"),
                    value: weights.map(|weights| weights.value(&features)),
                }
            }));
        }
    }
    moves.sort_by(|a, b| match (a.value, b.value) {
        (Some(first), Some(second)) => a.loses.cmp(&b.loses).then(second.total_cmp(&first)),
        _ => std::cmp::Ordering::Equal,
    });
    moves
}

fn table(moves: &[Move], ranked: bool, has_hold: bool) -> String {
    let lead = |value: &str, piece: &str| {
        let value = ranked.then(|| format!("{value:>9}  "));
        let piece = has_hold.then(|| format!("{piece:<5}  "));
        String::from_iter([value, piece].into_iter().flatten())
    };
    let mut table = lead("value", "piece") + "facing  column  row  lines  spin  inputs\n";
    for each in moves {
        let value = format!("{:.2}", each.value.unwrap_or_default());
        table += &lead(&value, &each.piece.to_string());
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

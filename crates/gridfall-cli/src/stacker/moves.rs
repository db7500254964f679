//! `gridfall stacker moves`.

use std::path::PathBuf;

use gridfall::stacker::fumen::Page;
use gridfall::stacker::{Bag, BuiltinBot, Game, Piece, View, Weights};
use serde::Serialize;

use super::flags::{self, Pieces, PositionFlags};
use super::listed::Move;
use super::rules::RuleFlags;
use super::thinking::Thinking;
use super::{plan, source};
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
    /// Rank by dellacherie, bcts, dt10, dt20 or a weights file, or show the line that search plans
    #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "dellacherie")]
    bot: Option<PathBuf>,
    #[command(flatten)]
    thinking: Thinking,
    /// Tell search what is left in the bag after the queue [default: it is unknown]
    #[arg(long, value_name = "PIECES", value_parser = flags::bag)]
    bag: Option<Bag>,
    /// Tell search of this many lines of garbage that wait to rise
    #[arg(long, value_name = "N", default_value_t = 0)]
    pending: u32,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<plan::Planned>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let rules = args.rules.rules()?;
    let bot = match &args.bot {
        Some(name) => Some(args.thinking.bot(name)?),
        None => args.thinking.unused().map(|()| None)?,
    };
    let (weights, search) = match bot {
        Some(BuiltinBot::Weighted(weights)) => (Some(weights), None),
        Some(BuiltinBot::Search(search)) => (None, Some(search)),
        Some(_) => {
            let message =
                "only a bot with weights can rank placements, and only search plans a line";
            return Err(Failure::message(message));
        }
        None => (None, None),
    };
    if search.is_none() && (args.bag.is_some() || args.pending > 0) {
        return Err(Failure::message(
            "--bag and --pending are for the bot `search`: add --bot search",
        ));
    }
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
    let view = view.with_bag(args.bag).with_pending(args.pending);
    let plan = search.and_then(|search| plan::Planned::new(&search, &view));
    let mut moves = list(&view, weights.as_ref(), args.each_spin, plan.is_some());
    if let Some(plan) = &plan {
        moves.sort_by_key(|each| each.placement != plan.line[0].placement);
    }
    if moves.is_empty() {
        note("the piece has no room to appear");
    }
    if let Some(file) = &args.picture {
        let pages = plan
            .as_ref()
            .map_or_else(|| pictured(&page, &moves), |it| it.pages(&page));
        source::picture(file, &pages, 0)?;
    }
    match plan {
        _ if args.json => {
            let (piece, placements) = (view.current(), &moves);
            output::print_json(&Json {
                piece,
                placements,
                plan,
            })
        }
        Some(plan) => output::print(&plan.table()),
        None => output::print(&table(&moves, weights.is_some(), position.held().is_some())),
    }
}

/// The placements of the current piece and the held one, best first where there are `weights`.
/// With `any_hold`, those of the piece that an empty hold would bring are listed too.
fn list(view: &View<'_>, weights: Option<&Weights>, each_spin: bool, any_hold: bool) -> Vec<Move> {
    let holds = any_hold || view.position().held().is_some();
    let is_listed = |&piece: &Piece| piece == view.current() || holds;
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
            moves.extend(placements.map(|placement| Move {
                value: weights.map(|weights| weights.value(&features)),
                ..Move::new(view, &all, placement)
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
            each.keys(),
        );
    }
    table
}

/// A page for each move, or the board alone where there is none.
fn pictured(board: &Page, moves: &[Move]) -> Vec<Page> {
    let page = |each: Option<&Move>| {
        let mut page = Page::default();
        page.field = board.field.clone();
        page.piece = each.map(|each| each.placement);
        page.comment = each.map(Move::keys).unwrap_or_default().into();
        page
    };
    (0..moves.len().max(1))
        .map(|index| page(moves.get(index)))
        .collect()
}

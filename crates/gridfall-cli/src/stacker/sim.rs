//! `gridfall stacker sim`.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Instant;

use gridfall::stacker::fumen::Recording;
use gridfall::stacker::{BuiltinBot, Outcome, Rules, Sim, Summary, Tally};

use super::flags;
use super::rules::RuleFlags;
use super::thinking::Thinking;
use crate::failure::{Failure, note};
use crate::flags::{FirstGame, Seed, Threads};
use crate::{locale, output, progress};

const MAX_BARS: u64 = 12;
const BAR_WIDTH: u64 = 40;

/// Let a bot play many games, and report the lines that it clears and its attack
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gridfall stacker sim --rules research --height 10 --bot bcts --games 1000"
)]
pub(super) struct Args {
    #[command(flatten)]
    rules: RuleFlags,
    /// random, dellacherie, bcts, dt10, dt20, search, or a file of weights or a network
    #[arg(long, value_name = "NAME", default_value = "dellacherie")]
    bot: PathBuf,
    #[command(flatten)]
    thinking: Thinking,
    /// Games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Stop a game after this many pieces; 0 for no cap [default: 1000000, or 200 for search]
    #[arg(long, value_name = "N")]
    max_pieces: Option<u64>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    first_game: FirstGame,
    #[command(flatten)]
    threads: Threads,
    /// Save the first game as a fumen
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let (rules, bot) = (args.rules.rules()?, args.thinking.bot(&args.bot)?);
    let max_pieces = args.max_pieces.unwrap_or(bot.default_max_pieces());
    let games = args.first_game.range(args.games)?;
    let sim = Sim::new(rules, args.seed.seed).with_max_pieces(max_pieces);
    if let Some(file) = flags::open_save(args.save.as_deref())? {
        flags::save(file, &record(&sim, bot, games.start)?)?;
    }
    let (runner, start) = (args.threads.runner(), Instant::now());
    let tally = progress::watch(&runner, args.games, "games", || {
        sim.run(&bot, games, &runner)
    });
    let tally = tally.map_err(Failure::message)?;
    let (summary, seconds) = (tally.summary(), start.elapsed().as_secs_f64());
    if seconds >= 0.1 {
        let speed = match summary.pieces as f64 / seconds {
            speed @ ..1e5 => format!("{speed:.0}"),
            speed => format!("{:.2}M", speed / 1e6),
        };
        note(format_args!("{seconds:.2} s, {speed} pieces a second"));
    }
    if runner.is_canceled() {
        note("interrupted: the games under way count as capped");
    }
    if args.json {
        if summary.capped > 0 {
            note(lower_bound(&summary));
        }
        output::print_json(&summary)?;
    } else {
        let text = report(rules, &summary) + &histogram(&tally, &summary);
        output::print(&locale::signs(&text))?;
    }
    if runner.is_canceled() {
        return Err(Failure::Interrupted);
    }
    Ok(())
}

/// Plays one game for as long as a fumen can hold it.
fn record(sim: &Sim, mut bot: BuiltinBot, number: u64) -> Result<Recording, Failure> {
    let mut recording = Recording::default();
    let watch = |outcome: &Outcome| {
        recording.push(outcome);
        match recording.is_full() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    };
    sim.play(&mut bot, number, watch)
        .map_err(Failure::message)?;
    Ok(recording)
}

fn lower_bound(summary: &Summary) -> String {
    let Summary { capped, games, .. } = summary;
    format!("{capped} of {games} games stopped before their end, so the mean is a lower bound")
}

fn report(rules: Rules, summary: &Summary) -> String {
    let lines = summary.lines;
    let mut text = format!("games   {}\npieces  {}\n", summary.games, summary.pieces);
    text += &format!(
        "lines   mean {:.2} ± {:.2}, median {}, min {}, max {}\n",
        lines.mean, lines.se, lines.median, lines.min, lines.max
    );
    if rules.scores_points() {
        text += &format!("score   mean {:.0}\n", summary.mean_score);
        text += &format!("attack  {:.3} a piece\n", summary.attack_per_piece);
    }
    if summary.capped > 0 {
        text += &format!("capped  {}\n", lower_bound(summary));
    }
    text
}

/// The games by lines cleared, in bars of a round width. It is empty where all games are alike.
fn histogram(tally: &Tally, summary: &Summary) -> String {
    let (min, max) = (summary.lines.min, summary.lines.max);
    if min == max {
        return String::new();
    }
    let mut round = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let width = round
        .find(|width| max / width - min / width < MAX_BARS)
        .unwrap_or(u64::MAX);
    let first = min / width;
    let mut bars = vec![0; (max / width - first + 1) as usize];
    for (lines, games) in tally.lines() {
        bars[(lines / width - first) as usize] += games;
    }
    let tallest = bars.iter().copied().fold(1, u64::max);
    let label = |bar: u64| match width {
        1 => bar.to_string(),
        _ => format!("{}-{}", bar * width, bar * width + width - 1),
    };
    let label_width = label(max / width).len().max("lines".len());
    let count_width = tallest.to_string().len().max("games".len());
    let mut text = format!("\n{:>label_width$}  {:>count_width$}\n", "lines", "games");
    for (bar, games) in (first..).zip(bars) {
        let drawn = "█".repeat((games * BAR_WIDTH).div_ceil(tallest) as usize);
        text += format!(
            "{:>label_width$}  {games:>count_width$}  {drawn}",
            label(bar)
        )
        .trim_end();
        text.push('\n');
    }
    text
}

//! `gridfall stacker match`.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Mutex;

use gridfall::{Random, Runner};
use gridfall_app::stacker::versus::{Bout, GameRecord, Referee, Report, Sprt, Standings};

use super::clock::TIMING;
use super::player::{Player, VersusFlags};
use super::watch::Audience;
use crate::failure::{Failure, note};
use crate::flags::{FirstGame, Seed, Threads};
use crate::output::Output;
use crate::stacker::flags;
use crate::stacker::rules::RuleFlags;
use crate::stacker::thinking::Thinking;
use crate::{interrupt, locale, output, progress};

/// Referee games between two bots, and report which is stronger
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gridfall stacker match search dt20 --games 10\n  \
    gridfall stacker match search './my-bot --fast' --games 200 --ms 20 --sprt"
)]
pub(in crate::stacker) struct Args {
    /// A built-in bot, a file of weights or a network, or a command that speaks the Tetris Bot Protocol
    a: String,
    /// Its opponent
    b: String,
    /// Games to play; each deal is played twice, with the first move swapped
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    versus: VersusFlags,
    /// Call a game a draw when each player has placed this many pieces; 0 for never
    #[arg(long, value_name = "N", default_value_t = 1000)]
    max_pieces: u64,
    /// Stop once it is clear which of two leads in Elo A is nearer to
    #[arg(long, value_name = "ELO0,ELO1", num_args = 0..=1, default_missing_value = "0,50")]
    sprt: Option<Sprt>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    first_game: FirstGame,
    #[command(flatten)]
    threads: Threads,
    /// Save each player's side of each game as a fumen in this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Show the games in the terminal, one after another
    #[arg(long, conflicts_with = "threads")]
    watch: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

struct Match<'a> {
    args: &'a Args,
    referee: Referee,
    players: [Player; 2],
}

pub(in crate::stacker) fn run(args: &Args) -> Result<(), Failure> {
    let rules = args.rules.rules()?;
    let player = |text| args.versus.player(text, &args.thinking);
    let players = [player(&args.a)?, player(&args.b)?];
    let referee = Referee {
        rules,
        attack: args.versus.attack(rules)?,
        seed: args.seed.seed,
        max_pieces: args.max_pieces,
        tells_garbage: players.iter().all(|it| matches!(it, Player::Builtin(_))),
    };
    referee.start(0).map_err(Failure::message)?;
    if let Some(folder) = &args.save {
        let created = std::fs::create_dir_all(folder);
        created.map_err(|error| Failure::writing(folder.display(), &error))?;
    }
    let games = args.first_game.range(args.games)?;
    let entries = [players[0].entry(&args.a), players[1].entry(&args.b)];
    let mut standings = Standings::new(games.start, args.sprt);
    let contest = Match {
        args,
        referee,
        players,
    };
    match args.watch {
        true => contest.show(games, &mut standings)?,
        false => contest.play_all(games, &mut standings)?,
    }
    let report = Report::new(&standings, &entries, TIMING);
    report.warnings().for_each(note);
    match args.json {
        true => output::print_json(&report)?,
        false => output::print(&locale::signs(&report.to_string()))?,
    }
    if interrupt::requested() {
        note("interrupted: the games under way don't count");
        return Err(Failure::Interrupted);
    }
    Ok(())
}

impl Match<'_> {
    fn play_all(&self, games: Range<u64>, standings: &mut Standings) -> Result<(), Failure> {
        let (runner, standings) = (self.args.threads.runner(), Mutex::new(standings));
        let play = |failure: &mut Option<Failure>, number| {
            let played = self.play(number, |_| Ok(!runner.is_canceled()));
            let mut standings = standings.lock().expect("adding a game doesn't panic");
            match played {
                Ok(record) => record.into_iter().for_each(|it| standings.add(it)),
                Err(error) => *failure = Some(error),
            }
            if failure.is_some() || standings.is_decided() {
                runner.cancel();
            }
        };
        let merge = |first: &mut Option<Failure>, other| *first = first.take().or(other);
        let work = || Runner::fold(&runner, games, || None, play, merge);
        progress::watch(&runner, self.args.games, "games", work).map_or(Ok(()), Err)
    }

    fn show(&self, games: Range<u64>, standings: &mut Standings) -> Result<(), Failure> {
        let mut audience = Audience::open([&self.args.a, &self.args.b], self.referee.rules)?;
        for number in games {
            let Some(record) =
                self.play(number, |bout| audience.show(bout, standings.results()))?
            else {
                break;
            };
            standings.add(record);
            if standings.is_decided() {
                break;
            }
        }
        Ok(())
    }

    /// Plays a game, for as long as `goes_on` says so of each of its states, and saves it.
    fn play(
        &self,
        number: u64,
        mut goes_on: impl FnMut(&Bout) -> Result<bool, Failure>,
    ) -> Result<Option<GameRecord>, Failure> {
        let Referee { rules, seed, .. } = self.referee;
        let mut bout = self.referee.start(number).map_err(Failure::message)?;
        let start = |player: usize| {
            let stream = number / 2 * 2 + bout.side(player) as u64;
            self.players[player].start(rules, Random::for_bot(seed, stream))
        };
        let mut players = [start(0)?, start(1)?];
        let record = loop {
            let record = bout.step(&mut players);
            // Ctrl-C cuts a bot's turn short, which is no fault of the bot's.
            if interrupt::requested() || !goes_on(&bout)? {
                return Ok(None);
            }
            if let Some(record) = record {
                break record;
            }
        };
        if let Some(folder) = &self.args.save {
            for (player, letter) in ["a", "b"].into_iter().enumerate() {
                let path = folder.join(format!("game-{number}-{letter}.fumen"));
                flags::save(Output::create(Some(&path))?, bout.recording(player))?;
            }
        }
        Ok(Some(record))
    }
}

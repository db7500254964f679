//! The result of a match, as text and as JSON.

use std::fmt;

use gridfall::stacker::versus::Results;
use gridfall::text::printable;
use serde::Serialize;

use super::{Accepted, Finish, Forfeit, GameRecord, Sprt, Standings};
use crate::table::{aligned, percent};

/// The most forfeits that the text lists.
const LISTED_FORFEITS: usize = 5;
const LETTERS: [&str; 2] = ["A", "B"];

/// What a match's times are measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Timing {
    /// The time that a player had a processor.
    Cpu,
    /// The time that passed.
    Wall,
}

/// A player as it entered a match.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Entry {
    /// Its name or command, as the user gave it.
    pub name: String,
    /// The milliseconds that it has for a move, if it has a budget of time.
    pub ms: Option<u64>,
    /// The nodes that it has for a move, if it has a budget of those.
    pub nodes: Option<u64>,
}

/// The result of a match, from A's side.
#[derive(Debug, Serialize)]
pub struct Report {
    games: u64,
    #[serde(flatten)]
    results: Results,
    score: f64,
    score_interval: [f64; 2],
    /// JSON has null for an infinite lead.
    elo: f64,
    elo_interval: [f64; 2],
    clock: Timing,
    #[serde(skip_serializing_if = "Option::is_none")]
    sprt: Option<Test>,
    players: [Totals; 2],
}

#[derive(Debug, Serialize)]
struct Test {
    #[serde(flatten)]
    sprt: Sprt,
    llr: f64,
    accepted: Option<Accepted>,
}

#[derive(Debug, Serialize)]
struct Totals {
    #[serde(flatten)]
    entry: Entry,
    pieces: u64,
    attack_per_piece: f64,
    ms_per_move: f64,
    nodes_per_second: f64,
    top_outs: usize,
    resignations: usize,
    forfeits: usize,
    faults: Vec<Faulted>,
}

#[derive(Debug, Serialize)]
struct Faulted {
    game: u64,
    #[serde(flatten)]
    forfeit: Forfeit,
}

impl Report {
    /// The report on `standings`.
    pub fn new(standings: &Standings, entries: &[Entry; 2], clock: Timing) -> Self {
        let results = standings.results();
        let test = |sprt: Sprt| {
            let (llr, accepted) = sprt.test(&results);
            Test {
                sprt,
                llr,
                accepted,
            }
        };
        Self {
            games: results.games(),
            results,
            score: results.score(),
            score_interval: results.interval(),
            elo: Results::elo(results.score()),
            elo_interval: results.interval().map(Results::elo),
            clock,
            sprt: standings.sprt.map(test),
            players: [0, 1].map(|player| Totals::new(standings, player, &entries[player])),
        }
    }

    /// Remarks on what makes the result less than fair, for standard error.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.players
            .iter()
            .zip(LETTERS)
            .filter_map(|(player, letter)| {
                let (budget, used) = (player.entry.ms?, player.ms_per_move);
                let text =
                    format!("{letter} took {used:.1} ms a move, and its budget is {budget} ms");
                (used > 1.25 * budget as f64 + 0.5).then_some(text)
            })
    }

    fn table(&self) -> String {
        let row = |heading: &str, cell: fn(&Totals) -> String| {
            let [a, b] = self.players.each_ref().map(cell);
            vec![heading.to_owned(), a, b]
        };
        let time = match self.clock {
            Timing::Cpu => "CPU time a move",
            Timing::Wall => "clock time a move",
        };
        aligned(&[
            ["", "A", "B"].map(String::from).into(),
            row("attack a piece", |it| format!("{:.3}", it.attack_per_piece)),
            row("budget a move", |it| match (it.entry.ms, it.entry.nodes) {
                (Some(ms), _) => format!("{ms} ms"),
                (None, Some(nodes)) => format!("{nodes} nodes"),
                (None, None) => "-".into(),
            }),
            row(time, |it| format!("{:.1} ms", it.ms_per_move)),
            row("nodes a second", |it| match it.nodes_per_second {
                0.0 => "-".into(),
                speed => format!("{:.2}M", speed / 1e6),
            }),
            row("lost by topping out", |it| it.top_outs.to_string()),
            row("lost by resigning", |it| it.resignations.to_string()),
            row("lost by forfeit", |it| it.forfeits.to_string()),
        ])
    }
}

impl Totals {
    fn new(standings: &Standings, player: usize, entry: &Entry) -> Self {
        let sum = |of: &dyn Fn(&GameRecord) -> f64| standings.games.iter().map(of).sum::<f64>();
        let ratio = |a: f64, b: f64| if b > 0.0 { a / b } else { 0.0 };
        let pieces = sum(&|game| game.pieces[player] as f64);
        let seconds = sum(&|game| game.effort[player].time.as_secs_f64());
        let count = |how| {
            standings
                .losses(player)
                .filter(|(_, it)| **it == how)
                .count()
        };
        let faulted = |(game, finish): (u64, &Finish)| match finish.clone() {
            Finish::Forfeit(forfeit) => Some(Faulted { game, forfeit }),
            _ => None,
        };
        let faults: Vec<_> = standings.losses(player).filter_map(faulted).collect();
        Self {
            entry: entry.clone(),
            pieces: pieces as u64,
            attack_per_piece: ratio(sum(&|game| game.attack[player] as f64), pieces),
            ms_per_move: ratio(1e3 * seconds, pieces),
            nodes_per_second: ratio(sum(&|game| game.effort[player].nodes as f64), seconds).round(),
            top_outs: count(Finish::TopOut),
            resignations: count(Finish::Resignation),
            forfeits: faults.len(),
            faults,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (player, letter) in self.players.iter().zip(LETTERS) {
            writeln!(f, "{letter}      {}", printable(&player.entry.name))?;
        }
        let Results {
            wins,
            losses,
            draws,
            ..
        } = self.results;
        writeln!(
            f,
            "games  {}: A won {wins}, lost {losses} and drew {draws}",
            self.games
        )?;
        let [low, high] = self.score_interval.map(percent);
        writeln!(
            f,
            "score  {} (95% interval {low} to {high})",
            percent(self.score)
        )?;
        let [low, high] = self.elo_interval;
        writeln!(
            f,
            "Elo    {:+.0} (95% interval {low:+.0} to {high:+.0})",
            self.elo
        )?;
        if let Some(Test {
            sprt,
            llr,
            accepted,
        }) = &self.sprt
        {
            let verdict = match accepted {
                Some(Accepted::Elo0) => {
                    format!("accepted {:+} Elo over {:+}", sprt.elo0, sprt.elo1)
                }
                Some(Accepted::Elo1) => {
                    format!("accepted {:+} Elo over {:+}", sprt.elo1, sprt.elo0)
                }
                None => format!("undecided between {:+} and {:+} Elo", sprt.elo0, sprt.elo1),
            };
            writeln!(
                f,
                "SPRT   {verdict} (LLR {llr:.2}, bounds ±{:.2})",
                Sprt::BOUND
            )?;
        }
        write!(f, "\n{}", self.table())?;
        for (player, letter) in self.players.iter().zip(LETTERS) {
            for (index, it) in player.faults.iter().take(LISTED_FORFEITS).enumerate() {
                let (gap, detail) = (
                    if index == 0 { "\n" } else { "" },
                    printable(&it.forfeit.detail),
                );
                writeln!(f, "{gap}game {}: {letter} {detail}", it.game)?;
            }
        }
        Ok(())
    }
}

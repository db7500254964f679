//! The bot's side of the protocol.

use std::time::Duration;

use gridfall::stacker::versus::protocol::{FromBot, Move, Situation, ToBot};
use gridfall::stacker::{Board, Placement, Rules, Search, Thinker};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::Clock;
use super::briefing::RULES_ATTRIBUTE;

/// The longest queue that is followed.
const MAX_QUEUE: usize = 10_000;
/// The nodes that a suggestion rests on at least: a quarter of a millisecond's worth.
const LEAST_NODES: u64 = 2000;
/// Words of the messages that change the game. A broken line that has one may have been such a message.
const GAME_WORDS: [&str; 7] = [
    "start", "queue", "board", "play", "move", "location", "piece",
];

/// What a line from the front end calls for.
#[derive(Debug, Default, PartialEq)]
pub struct Reply {
    /// A message to send.
    pub message: Option<FromBot>,
    /// A remark for standard error.
    pub note: Option<String>,
    /// Whether to exit.
    pub quits: bool,
}

/// The bot `search`, as it answers a front end's lines and thinks between them.
pub struct Responder {
    search: Search,
    /// The rules to play by, unless the front end names others.
    own_rules: Rules,
    /// The rules in force, or `None` after some were refused.
    rules: Option<Rules>,
    /// Where set, it thinks only when asked, and for this many nodes.
    nodes: Option<u64>,
    clock: Clock,
    /// The game, from a good `start` until a `stop` or a line that leaves the board in doubt.
    situation: Option<Situation>,
    thinker: Option<Thinker<'static>>,
    /// The moves since the thinker was given its view, or `None` where that view is the present one.
    unseen: Option<Vec<Placement>>,
    thought: Duration,
}

impl Responder {
    /// The bot with the evaluation of `search`. With `nodes`, its moves depend on the messages alone.
    pub fn new(search: Search, rules: Rules, nodes: Option<u64>, clock: Clock) -> Self {
        Self {
            search,
            own_rules: rules,
            rules: Some(rules),
            nodes,
            clock,
            situation: None,
            thinker: None,
            unseen: None,
            thought: Duration::ZERO,
        }
    }

    /// The first message to send.
    pub fn info() -> FromBot {
        FromBot::Info {
            name: "gridfall".into(),
            version: env!("CARGO_PKG_VERSION").into(),
            author: "gridfall".into(),
            features: vec!["randomizer".into(), "move_info".into()],
        }
    }

    /// Takes a line from the front end.
    pub fn read(&mut self, line: &str) -> Reply {
        let line = line.trim_start_matches('\u{feff}').trim();
        let mut reply = Reply::default();
        match serde_json::from_str(line) {
            Ok(ToBot::Unknown) => reply.note = Some(self.pass_over(line)),
            Ok(message) => reply.note = self.obey(message, &mut reply).err(),
            Err(_) if line.is_empty() => {}
            Err(error) => {
                let matters = GAME_WORDS.iter().any(|word| line.contains(word));
                let cause = format!("a line is no message of the protocol ({error})");
                reply.note = Some(if matters {
                    self.lose_track(&cause)
                } else {
                    cause
                });
            }
        }
        reply
    }

    /// Gives up the game, since a line that may have changed it was lost. Gives the note to show.
    pub fn lose_track(&mut self, cause: &str) -> String {
        self.situation = None;
        format!("{cause}; there will be no moves until the next `start`")
    }

    /// Thinks for a moment, and tells whether there is more to think about.
    pub fn think(&mut self) -> bool {
        self.nodes.is_none() && self.think_until(|nodes| nodes + Search::SLICE)
    }

    /// The note for a message of an unknown type. It may be a known one, misspelled.
    fn pass_over(&mut self, line: &str) -> String {
        let message: Value = serde_json::from_str(line).unwrap_or_default();
        let mut letters = message["type"].as_str().unwrap_or_default().to_lowercase();
        letters.retain(char::is_alphabetic);
        let cause = format!(
            "the protocol has no message of the type {}",
            message["type"]
        );
        match letters.as_str() {
            "start" | "play" | "newpiece" => self.lose_track(&cause),
            _ => cause,
        }
    }

    fn obey(&mut self, message: ToBot, reply: &mut Reply) -> Result<(), String> {
        match message {
            ToBot::Rules(attributes) => {
                let rules = self.rules_of(&attributes);
                (self.rules, self.situation, self.thinker) = (rules.clone().ok(), None, None);
                let reason = "unsupported_rules".into();
                reply.message = Some(
                    self.rules
                        .map_or(FromBot::Error { reason }, |_| FromBot::Ready),
                );
                rules?;
            }
            ToBot::Start(situation) => {
                self.rules
                    .ok_or("`start` follows rules that were refused")?;
                self.situation = Some(situation);
                self.unseen = Some(Vec::new());
            }
            ToBot::Play { made } => self.play(made)?,
            ToBot::NewPiece { piece } => {
                self.situation
                    .as_mut()
                    .ok_or("`new_piece` came with no game")?
                    .push(piece);
                self.unseen.get_or_insert_default();
            }
            ToBot::Suggest => {
                reply.message = Some(self.suggestion());
                self.situation
                    .as_ref()
                    .ok_or("`suggest` came with no game")?;
            }
            ToBot::Stop => self.situation = None,
            ToBot::Quit => reply.quits = true,
            _ => {}
        }
        match self
            .situation
            .as_ref()
            .is_some_and(|it| it.queue().len() > MAX_QUEUE)
        {
            true => Err(self.lose_track(&format!("the queue has over {MAX_QUEUE} pieces"))),
            false => Ok(()),
        }
    }

    fn rules_of(&self, attributes: &Map<String, Value>) -> Result<Rules, String> {
        for (name, size) in [("width", Board::WIDTH), ("height", Board::HEIGHT)] {
            if attributes
                .get(name)
                .is_some_and(|given| *given != json!(size))
            {
                return Err(format!("this bot needs a board whose {name} is {size}"));
            }
        }
        match attributes.get(RULES_ATTRIBUTE).map(Rules::deserialize) {
            None => Ok(self.own_rules),
            Some(Ok(rules)) if !rules.is_research() => Ok(rules),
            Some(_) => Err(format!("this bot can't play by that `{RULES_ATTRIBUTE}`")),
        }
    }

    fn play(&mut self, made: Move) -> Result<(), String> {
        let game = self.situation.as_mut().zip(self.rules);
        let (situation, rules) = game.ok_or("`play` came with no game")?;
        let placement = made.placement().ok_or("it lies off the board".to_owned());
        let played =
            placement.and_then(|at| situation.play(rules, at).map_err(|it| it.to_string()));
        match played {
            Ok(outcome) => self.unseen.get_or_insert_default().push(outcome.placement),
            Err(cause) => {
                return Err(self.lose_track(&format!("the move can't be played: {cause}")));
            }
        }
        Ok(())
    }

    fn suggestion(&mut self) -> FromBot {
        let nodes = self.nodes.unwrap_or(LEAST_NODES);
        self.think_until(|_| nodes);
        let has_view = self.situation.is_some() && self.unseen.is_none();
        let plan = self
            .thinker
            .as_ref()
            .filter(|_| has_view)
            .and_then(Thinker::plan);
        let figures = plan.as_ref().map(|plan| {
            let speed = plan.nodes as f64 / self.thought.as_secs_f64().max(1e-6);
            let extra = format!("value {:.2}", plan.value);
            json!({"nodes": plan.nodes, "nps": speed.round(), "depth": plan.line.len(), "extra": extra})
        });
        FromBot::Suggestion {
            moves: Vec::from_iter(plan.map(|plan| plan.line[0].into())),
            move_info: figures.unwrap_or_default(),
        }
    }

    /// Brings the thinker up to date, and lets it go on to `goal` of its present nodes.
    fn think_until(&mut self, goal: impl FnOnce(u64) -> u64) -> bool {
        let game = self.situation.as_ref().zip(self.rules);
        let Some(view) = game.and_then(|(situation, rules)| situation.view(rules)) else {
            return false;
        };
        let start = (self.clock)();
        if let Some(played) = self.unseen.take() {
            self.thought = Duration::ZERO;
            self.thinker
                .iter_mut()
                .for_each(|thinker| thinker.advance(&played, &view));
        }
        let thinker = self
            .thinker
            .get_or_insert_with(|| self.search.thinker(&view));
        let goes_on = thinker.think(goal(thinker.nodes()));
        self.thought += (self.clock)().saturating_sub(start);
        goes_on
    }
}

//! The games of a match.

use gridfall::stacker::fumen::Recording;
use gridfall::stacker::versus::{Duel, Exchange, Side, Turn};
use gridfall::stacker::{AttackRules, Game, Rules, SetupError};
use serde::Serialize;

use super::{Contestant, Effort, Fault, Forfeit};

/// The terms of a match between the players A and B, whose indices are 0 and 1.
#[derive(Clone, Copy, Debug)]
pub struct Referee {
    /// The rules.
    pub rules: Rules,
    /// The numbers of versus play.
    pub attack: AttackRules,
    /// The seed of all deals.
    pub seed: u64,
    /// A game is drawn when each player has placed this many pieces. 0 is never.
    pub max_pieces: u64,
    /// Whether the players are told of their garbage. The protocol has no way to.
    pub tells_garbage: bool,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "ending", rename_all = "snake_case")]
pub enum Finish {
    /// The loser topped out.
    TopOut,
    /// The loser had no move to suggest.
    Resignation,
    /// The loser broke the rules.
    Forfeit(Forfeit),
    /// Both players reached the cap on pieces.
    Draw,
}

/// A finished game. Its arrays are indexed by player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    /// The game's number. Games 2n and 2n + 1 have the same deal, and A starts the even one.
    pub number: u64,
    /// The player who won.
    pub winner: Option<usize>,
    /// How it ended.
    pub finish: Finish,
    /// The pieces placed.
    pub pieces: [u64; 2],
    /// The attack made.
    pub attack: [u64; 2],
    /// What the moves cost.
    pub effort: [Effort; 2],
}

/// A game under way.
pub struct Bout {
    referee: Referee,
    number: u64,
    duel: Duel,
    /// Each player's colors and fumen.
    recordings: [Recording; 2],
}

impl Referee {
    /// Starts the game numbered `number`.
    ///
    /// # Errors
    ///
    /// Under research rules.
    pub fn start(&self, number: u64) -> Result<Bout, SetupError> {
        let game = Game::new(self.rules, self.seed, number / 2);
        let exchange = Exchange::new(self.attack, self.seed, number / 2);
        Ok(Bout {
            referee: *self,
            number,
            duel: Duel::between([game; 2], exchange)?,
            recordings: Default::default(),
        })
    }
}

impl Bout {
    /// The two games.
    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// The side that `player` has.
    pub fn side(&self, player: usize) -> Side {
        Side::BOTH[player ^ (self.number % 2) as usize]
    }

    /// The colors and the fumen of the game of `player`.
    pub fn recording(&self, player: usize) -> &Recording {
        &self.recordings[player]
    }

    /// Has the next player move, and gives the game's record if that ends it.
    pub fn step(&mut self, players: &mut [Box<dyn Contestant>; 2]) -> Option<GameRecord> {
        let mover = usize::from(self.side(1) == self.duel.to_move());
        let finish = match self.play(players[mover].as_mut()) {
            Ok(turn) => {
                record(&mut self.recordings[mover], &turn);
                let is_capped = self.duel.game(Side::Second).pieces() == self.referee.max_pieces;
                match self.duel.winner() {
                    Some(_) => Finish::TopOut,
                    None if is_capped && turn.side == Side::Second => Finish::Draw,
                    None => return None,
                }
            }
            Err(finish) => finish,
        };
        Some(GameRecord {
            number: self.number,
            winner: (finish != Finish::Draw).then_some(1 - mover),
            finish,
            pieces: [0, 1].map(|player| self.duel.game(self.side(player)).pieces()),
            attack: [0, 1].map(|player| self.duel.exchange().attack(self.side(player)).into()),
            effort: players.each_ref().map(|player| player.effort()),
        })
    }

    fn play(&mut self, player: &mut dyn Contestant) -> Result<Turn, Finish> {
        let view = self.duel.view().ok_or(Finish::TopOut)?;
        let view = match self.referee.tells_garbage {
            true => view,
            false => view.with_pending(0),
        };
        let chosen = player.choose(&view).map_err(Finish::Forfeit)?;
        let placed = self.duel.place(chosen.ok_or(Finish::Resignation)?);
        placed.map_err(|error| {
            let (fault, detail) = (Fault::IllegalMove, format!("made an illegal move: {error}"));
            Finish::Forfeit(Forfeit { fault, detail })
        })
    }
}

/// Adds the piece of `turn` to `recording`, and the garbage that rose after it.
pub(crate) fn record(recording: &mut Recording, turn: &Turn) {
    recording.push(&turn.outcome);
    for &hole in &turn.holes {
        recording.add_garbage(1, hole);
    }
}

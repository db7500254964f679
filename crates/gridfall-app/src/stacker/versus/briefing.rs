//! The front end's side of the protocol: what a bot must be told, and which of its moves counts.

use gridfall::stacker::versus::protocol::{Move, Situation, ToBot};
use gridfall::stacker::{Placement, Rules, View};
use serde_json::{Map, json};

use super::{Fault, Forfeit};

/// Our own attribute of the `rules` message. It is there where the rules are not the guideline's.
pub(super) const RULES_ATTRIBUTE: &str = "gridfall_rules";

/// The `rules` message for `rules`.
pub fn rules_message(rules: Rules) -> ToBot {
    let mut attributes = Map::from_iter([("randomizer".into(), json!("seven_bag"))]);
    if rules != Rules::GUIDELINE {
        attributes.insert(RULES_ATTRIBUTE.into(), json!(rules));
    }
    ToBot::Rules(attributes)
}

/// Keeps track of what one bot believes of its game.
#[derive(Debug, Default)]
pub struct Briefing {
    told: Option<Situation>,
    /// The move that it was last granted, in its own spelling and with the spin that it claimed.
    granted: Option<Move>,
}

impl Briefing {
    /// The messages that bring the bot up to `view`.
    ///
    /// They are its move and the new pieces, if those lead there. After garbage, or a spin that it
    /// claimed wrongly, they don't, and the bot is started again.
    pub fn update(&mut self, view: &View<'_>) -> Vec<ToBot> {
        let now = Situation::of(view);
        let Some(before) = self.told.replace(now.clone()) else {
            return vec![ToBot::Start(now)];
        };
        let granted = self.granted.take();
        let followed = granted.and_then(|made| follow(before, made, &now, view.rules()));
        followed.unwrap_or_else(|| vec![ToBot::Stop, ToBot::Start(now)])
    }

    /// The first of the suggested `moves` that `view` allows, with the best spin that reaches it.
    ///
    /// # Errors
    ///
    /// Where it allows none.
    pub fn grant(&mut self, view: &View<'_>, moves: &[Move]) -> Result<Placement, Forfeit> {
        let all: Vec<_> = view.pieces().map(|piece| view.placements(piece)).collect();
        let legal = |&made: &Move| {
            let wanted = made.placement()?;
            Some((made, all.iter().find_map(|all| all.find(wanted))?))
        };
        let (made, placement) = moves.iter().find_map(legal).ok_or_else(|| Forfeit {
            fault: Fault::IllegalMove,
            detail: format!(
                "suggested no legal move; its first was {}",
                json!(moves.first())
            ),
        })?;
        self.granted = Some(made);
        Ok(placement)
    }
}

/// The messages that lead from `told` to `now` by the move `made`, if any do.
fn follow(mut told: Situation, made: Move, now: &Situation, rules: Rules) -> Option<Vec<ToBot>> {
    told.play(rules, made.placement()?).ok()?;
    let mut messages = vec![ToBot::Play { made }];
    for &piece in now.queue().get(told.queue().len()..)? {
        told.push(piece);
        messages.push(ToBot::NewPiece { piece });
    }
    (told == *now).then_some(messages)
}

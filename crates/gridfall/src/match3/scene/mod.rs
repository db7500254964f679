//! Levels, positions and replays as pictures.

mod board;
mod key;
mod look;

use super::{Action, Booster, Goal, Level, Position, Replay, Status};
use crate::draw::{self, Frame, Paint, Scene};
use crate::text::counted;
use crate::{Cell, Grid};

impl Position {
    /// The board, with the moves, score and goals below it.
    pub fn scene(&self) -> Scene {
        self.scene_before(None)
    }

    /// The scene with the `next` action framed and named.
    fn scene_before(&self, next: Option<Action>) -> Scene {
        let level = self.level();
        let mut tiles = level.tiles(&self.board());
        let framed = match next {
            Some(Action::Move(swap)) => vec![swap.from(), swap.to()],
            Some(Action::Boost(Booster::Hammer(cell))) => vec![cell],
            _ => Vec::new(),
        };
        for cell in framed {
            if let Some(tile) = tiles.get_mut(cell) {
                *tile = tile.clone().frame(Frame::Dashed, Paint::Black);
            }
        }
        let progress = |(goal, done): (Goal, u64)| {
            format!("{} {done}/{}", level.goal_name(goal), goal.target())
        };
        let key = level.key();
        let mut notes = vec![self.standing(), goals_note(self.progress().map(progress))];
        notes.extend((!key.is_empty()).then(|| format!("Key: {}.", key.join(", "))));
        notes.extend(next.map(|action| format!("Next: {action}.")));
        board_scene(level.name(), tiles, notes)
    }

    /// The moves, the score and how the game ended, as a sentence.
    fn standing(&self) -> String {
        let (played, limit) = (self.moves_played(), self.move_limit());
        let so_far = format!("{played} of {limit} moves played, score {}", self.score());
        match self.status() {
            Status::Playing => format!("{so_far}."),
            Status::Won if !self.level().stars().is_empty() => {
                format!("{so_far}: won with {}.", counted(self.stars(), "star"))
            }
            ending => format!("{so_far}: {ending}."),
        }
    }
}

impl Replay {
    /// The board as dealt and after each move or booster, with the action that follows it.
    pub fn scenes(&self) -> impl Iterator<Item = Scene> {
        let mut game = self.start();
        let before = move |action| {
            let scene = game.position().scene_before(Some(action));
            game.act(action).ok().map(|_| scene)
        };
        self.actions().map_while(before).chain([self.end().scene()])
    }
}

impl Level {
    /// The layout before the deal, with the rules, the goals and a key below it.
    pub fn scene(&self) -> Scene {
        let goal = |&goal: &Goal| format!("{} {}", self.goal_name(goal), goal.target());
        let colors = self
            .colors()
            .iter()
            .map(|color| format!("{} {color}", color.symbol()));
        let stars: Vec<_> = self.stars().iter().map(u64::to_string).collect();
        let rules = self.design().rules;
        let options = [
            (rules.squares, "Squares make flyers."),
            (rules.tap, "Specials are tapped."),
        ];
        let options = options.into_iter().filter(|&(is_on, _)| is_on);
        let size = format!("{}, {}.", self.size(), counted(self.moves(), "move"));
        let mut notes = vec![
            options.fold(size, |note, (_, option)| note + " " + option),
            goals_note(self.goals().iter().map(goal)),
        ];
        notes.extend((!stars.is_empty()).then(|| format!("Stars at {} points.", stars.join(", "))));
        notes.push(format!(
            "Colors: {}.",
            colors.collect::<Vec<_>>().join(", ")
        ));
        notes.extend(self.layout_key());
        board_scene(self.name(), self.layout_tiles(), notes)
    }
}

fn board_scene(title: &str, tiles: Grid<draw::Tile>, notes: Vec<String>) -> Scene {
    let scene = Scene::new(title, tiles).rulers(Cell::new(0, 0));
    notes.into_iter().fold(scene, Scene::note)
}

fn goals_note(goals: impl Iterator<Item = String>) -> String {
    match &goals.collect::<Vec<_>>()[..] {
        [] => "No goals: all moves are played.".into(),
        goals => format!("Goals: {}.", goals.join(", ")),
    }
}

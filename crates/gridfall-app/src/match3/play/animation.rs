//! Turns the events of a move or a booster into a series of frames.

use std::collections::VecDeque;
use std::time::Duration;

use gridfall::match3::{Event, Kind, Position, Square};
use gridfall::{Cell, Grid};

/// One picture of an animation: the board just before some events that happen together.
pub struct Frame {
    /// The board.
    pub board: Grid<Square>,
    /// Those events, for a front end that draws their motion.
    pub events: Vec<Event>,
    /// The cells that those events are about to change.
    pub(super) flashing: Vec<Cell>,
    pub(super) caption: String,
    /// How long it is shown.
    pub duration: Duration,
}

/// What a frame shows.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Move,
    Wave(u32),
    Flight,
    Fall,
    Leaving(Kind),
    Belts,
    Growth(Kind),
    Shuffle,
}

/// The frames between `before` and what `events` make of it.
pub(super) fn frames(before: &Position, events: &[Event]) -> VecDeque<Frame> {
    let (level, mut board) = (before.level(), before.board());
    let is_boosted = matches!(events.first(), Some(Event::Boosted { .. }));
    let (mut frames, mut current) = (VecDeque::<Frame>::new(), None);
    for &event in events {
        let phase = match event {
            Event::Swapped(_) | Event::Tapped { .. } | Event::Boosted { .. } => Some(Phase::Move),
            Event::Wave(number) => Some(Phase::Wave(number)),
            Event::Flew { .. } => Some(Phase::Flight),
            Event::Step => Some(Phase::Fall),
            Event::Left { kind, .. } => Some(Phase::Leaving(kind)),
            Event::Belts => Some(Phase::Belts),
            Event::Placed { kind, .. } if !level.kind(kind).paints() => Some(Phase::Growth(kind)),
            Event::Shuffled { .. } => Some(Phase::Shuffle),
            _ => None,
        };
        if let Some(phase) = phase.filter(|&phase| Some(phase) != current || phase == Phase::Fall) {
            let name = |kind| level.kind(kind).name();
            let earlier = || {
                frames
                    .back()
                    .map_or(String::new(), |frame| frame.caption.clone())
            };
            let (caption, milliseconds) = match phase {
                Phase::Move => (String::new(), 120),
                Phase::Wave(number) => (format!("Wave {number}"), 220),
                Phase::Flight => ("A flyer strikes.".into(), 350),
                Phase::Fall => (earlier(), 60),
                Phase::Leaving(kind) => (format!("Collected: {}.", name(kind)), 450),
                Phase::Belts => ("The belts move.".into(), 300),
                Phase::Growth(kind) => (format!("More {}.", name(kind)), 450),
                Phase::Shuffle if is_boosted => ("Shuffling.".into(), 450),
                Phase::Shuffle => ("No legal swap: shuffling.".into(), 900),
            };
            let (board, duration) = (board.clone(), Duration::from_millis(milliseconds));
            frames.push_back(Frame {
                board,
                events: Vec::new(),
                flashing: Vec::new(),
                caption,
                duration,
            });
            current = Some(phase);
        }
        if let Some(frame) = frames.back_mut() {
            frame.events.push(event);
            frame.flashing.extend(changed_cell(event));
        }
        event.apply(&mut board);
    }
    frames
}

/// The cell that `event` draws the eye to.
fn changed_cell(event: Event) -> Option<Cell> {
    match event {
        Event::Cleared { cell, .. }
        | Event::Damaged { cell, .. }
        | Event::Worn { cell, .. }
        | Event::Tapped { cell, .. }
        | Event::Left { cell, .. }
        | Event::Placed { cell, .. }
        | Event::Flew { to: cell, .. }
        | Event::Carried { from: cell, .. } => Some(cell),
        _ => None,
    }
}

//! Turns a move's events into a series of frames.

use std::collections::VecDeque;
use std::time::Duration;

use gridfall::match3::{Event, Square};
use gridfall::{Cell, Grid};

const SWAP: Duration = Duration::from_millis(120);
const CLEAR: Duration = Duration::from_millis(220);
const STEP: Duration = Duration::from_millis(60);
const SHUFFLE: Duration = Duration::from_millis(900);

/// One picture of an animation.
pub(super) struct Frame {
    pub(super) board: Grid<Square>,
    /// The cells that are about to be hit.
    pub(super) flashing: Vec<Cell>,
    pub(super) caption: String,
    pub(super) duration: Duration,
}

/// The frames between `board` and what `events` make of it.
pub(super) fn frames(mut board: Grid<Square>, events: &[Event]) -> VecDeque<Frame> {
    let is_shuffle = |event: &Event| matches!(event, Event::Shuffled { .. });
    let together = |a: &Event, b: &Event| {
        !matches!(b, Event::Wave(_) | Event::Step) && is_shuffle(a) == is_shuffle(b)
    };
    let hit = |event: &Event| match *event {
        Event::Cleared { cell, .. } | Event::Damaged { cell, .. } => Some(cell),
        _ => None,
    };
    let (mut frames, mut caption) = (VecDeque::new(), String::new());
    // Each frame shows the board before a group of events that happen together.
    for group in events.chunk_by(together) {
        let duration = match group[0] {
            Event::Swapped(_) => SWAP,
            Event::Wave(number) => {
                caption = format!("Wave {number}");
                CLEAR
            }
            Event::Shuffled { .. } => {
                caption = "No legal swap: shuffling.".into();
                SHUFFLE
            }
            _ => STEP,
        };
        frames.push_back(Frame {
            board: board.clone(),
            flashing: group.iter().filter_map(hit).collect(),
            caption: caption.clone(),
            duration,
        });
        group.iter().for_each(|event| event.apply(&mut board));
    }
    frames
}

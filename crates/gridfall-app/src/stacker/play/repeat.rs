//! The repeats of a key that is held down.

use gridfall::stacker::{Board, Input, LiveGame};

/// Time is counted in parts of which a millisecond and a tick are both a whole number.
const MILLISECOND: u32 = LiveGame::TICKS_PER_SECOND;
const TICK: u32 = 1000;

/// How held keys repeat, in milliseconds. With no time between repeats, the piece goes as far as it
/// can at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// Delayed auto shift: the time from a press of left or right to its first repeat.
    pub das: u16,
    /// Auto repeat rate: the time between its later repeats.
    pub arr: u16,
    /// The time between the rows of a soft drop.
    pub soft_drop: u16,
}

impl Handling {
    /// Ten ticks to the first repeat, and two between the others.
    pub const DEFAULT: Self = Self {
        das: 166,
        arr: 33,
        soft_drop: 33,
    };
}

/// The keys that are down, and the time to their next repeats.
#[derive(Clone, Debug)]
pub(super) struct Repeater {
    handling: Handling,
    /// The sideways keys that are down, in the order of their presses. Only the last repeats.
    sideways: Vec<Input>,
    until_shift: u32,
    /// `None` while the soft drop's key is up.
    until_drop: Option<u32>,
}

impl Repeater {
    pub(super) fn new(handling: Handling) -> Self {
        Self {
            handling,
            sideways: Vec::new(),
            until_shift: 0,
            until_drop: None,
        }
    }

    /// Notes that a key went down, and tells whether it was up. Some systems report a repeat of
    /// their own as another press.
    pub(super) fn press(&mut self, input: Input) -> bool {
        match input {
            Input::Left | Input::Right if self.sideways.contains(&input) => return false,
            Input::SoftDrop if self.until_drop.is_some() => return false,
            Input::Left | Input::Right => {
                self.sideways.push(input);
                self.until_shift = parts(self.handling.das);
            }
            Input::SoftDrop => self.until_drop = Some(parts(self.handling.soft_drop)),
            _ => {}
        }
        true
    }

    pub(super) fn release(&mut self, input: Input) {
        if self.sideways.last() == Some(&input) {
            // The opposite key takes over if it is still down, after a delay of its own.
            self.until_shift = parts(self.handling.das);
        }
        self.sideways.retain(|&held| held != input);
        self.until_drop.take_if(|_| input == Input::SoftDrop);
    }

    pub(super) fn release_all(&mut self) {
        *self = Self::new(self.handling);
    }

    /// Lets a tick pass, and gives the repeats that fall in it.
    pub(super) fn tick(&mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        if let Some(&input) = self.sideways.last() {
            let count = repeats(&mut self.until_shift, self.handling.arr);
            inputs.extend(std::iter::repeat_n(input, count));
        }
        if let Some(until_drop) = &mut self.until_drop {
            let count = repeats(until_drop, self.handling.soft_drop);
            inputs.extend(std::iter::repeat_n(Input::SoftDrop, count));
        }
        inputs
    }
}

fn parts(milliseconds: u16) -> u32 {
    u32::from(milliseconds) * MILLISECOND
}

/// The number of repeats in one tick, where the next is `until` away and more follow at `interval`.
/// It leaves the time from the tick's end to the next in `until`.
fn repeats(until: &mut u32, interval: u16) -> usize {
    let mut count = 0;
    while *until <= TICK && count < Board::HEIGHT {
        *until += parts(interval);
        count += 1;
    }
    *until = until.saturating_sub(TICK);
    count
}

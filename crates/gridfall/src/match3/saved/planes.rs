//! A saved board: planes of one number for each cell.
//!
//! | plane | holds |
//! | --- | --- |
//! | 0 | the color's index plus 1, or 0 for none |
//! | 1 | the special's place in [`SPECIALS`] |
//! | 2 to 5 | the layers under the tile, filling the cell, covering it and loose in it |
//! | 6 to 9 | the index of the kind at each of those places, or 0 where there are no layers |
//! | 10 | the countdown's moves plus 1, or 0 for none |
//!
//! A level with only the basic mechanics has the first five.

use crate::match3::design::{MAX_COUNTDOWN, MAX_LAYERS};
use crate::match3::engine::Setup;
use crate::match3::{Blocker, Color, Kind, Place, Special, Square, Status, Tile};
use crate::{Cell, Grid};

const BASIC_PLANES: usize = 5;
const PLANES: usize = 11;

/// What each number of the plane of specials stands for. New ones go at the end.
const SPECIALS: [Option<Special>; 8] = [
    None,
    Some(Special::RowStripe),
    Some(Special::ColumnStripe),
    Some(Special::Bomb),
    Some(Special::ColorBomb),
    Some(Special::LitBomb),
    Some(Special::LitPair),
    Some(Special::Flyer),
];

fn planes_of(setup: &Setup) -> usize {
    if setup.is_basic { BASIC_PLANES } else { PLANES }
}

pub(super) fn write(setup: &Setup, board: &Grid<Square>) -> Vec<u8> {
    let cells = board.map(numbers).into_vec();
    let plane = |plane: usize| cells.iter().map(move |numbers| numbers[plane]);
    (0..planes_of(setup)).flat_map(plane).collect()
}

/// What is stored of `square` in each plane.
fn numbers(square: &Square) -> [u8; PLANES] {
    let special = square.tile.and_then(Tile::special);
    let mut numbers = [0; PLANES];
    numbers[0] = (square.tile.and_then(Tile::color)).map_or(0, |color| color as u8 + 1);
    numbers[1] = SPECIALS.iter().position(|&it| it == special).unwrap_or(0) as u8;
    for blocker in Place::ALL.into_iter().filter_map(|it| square.blocker(it)) {
        numbers[2 + blocker.kind.place() as usize] = blocker.layers;
        numbers[6 + blocker.kind.place() as usize] = blocker.kind.index() as u8;
    }
    numbers[10] = (square.tile.and_then(Tile::countdown)).map_or(0, |moves| moves + 1);
    numbers
}

/// The tile and the blockers of each cell of a game in `status`, or what is wrong with `bytes`.
pub(super) fn read(
    setup: &Setup,
    bytes: &[u8],
    status: Status,
) -> Result<Vec<(Cell, Square)>, String> {
    let (area, planes) = (setup.size.area(), planes_of(setup));
    if bytes.len() != planes * area {
        return Err("the board is not of the level's size".into());
    }
    let read_cell = |(index, cell): (usize, Cell)| {
        let stored: Vec<u8> = bytes[index..].iter().step_by(area).copied().collect();
        // A square has one stored form, so numbers that contradict each other don't come back.
        let square = square(setup, &stored)
            .filter(|square| numbers(square)[..planes] == stored)
            .filter(|square| can_hold(setup, cell, square, status));
        let square = square.ok_or_else(|| format!("the level can't have what is at {cell}"))?;
        Ok((cell, square))
    };
    setup.size.cells().enumerate().map(read_cell).collect()
}

/// The square that is `stored`, if each of its numbers stands for something that the level has.
fn square(setup: &Setup, stored: &[u8]) -> Option<Square> {
    let number = |plane: usize| stored.get(plane).copied();
    let mut square = Square::default();
    if stored[..2] != [0, 0] {
        let color = Color::ALL[..setup.colors].get(usize::from(stored[0].saturating_sub(1)))?;
        let special = *SPECIALS.get(usize::from(stored[1]))?;
        let countdown = number(10).and_then(|count| count.checked_sub(1));
        let is_known = (special != Some(Special::Flyer) || setup.has_flyers)
            && countdown.is_none_or(|moves| setup.has_countdowns && moves <= MAX_COUNTDOWN);
        square.tile = Some(Tile {
            countdown,
            ..is_known.then(|| setup.rules.tile(*color, special))?
        });
    }
    for place in Place::ALL {
        let layers = number(2 + place as usize).unwrap_or(0);
        if layers > 0 {
            let index = number(6 + place as usize).map_or(place as usize, usize::from);
            let fits = |kind: &&Kind| kind.index() == index && kind.place() == place;
            let kind = *setup.kinds.present.iter().find(fits)?;
            let most = match place {
                Place::Loose => (1 << setup.kinds.loose_digits) - 1,
                _ if setup.kinds.of(kind).paints => 1,
                _ => MAX_LAYERS,
            };
            square.set(
                place,
                Blocker::new(kind, (layers <= most).then_some(layers)?),
            );
        }
    }
    Some(square)
}

/// Whether play can leave `square` at `cell` of a game in `status`.
fn can_hold(setup: &Setup, cell: Cell, square: &Square, status: Status) -> bool {
    let (tile, is_filled) = (square.tile, square.blocker(Place::Cell).is_some());
    let tile_fits = tile.is_none_or(|tile| match tile.countdown {
        Some(moves) => tile.special.is_none() && (moves > 0 || status == Status::CountdownExpired),
        None => true,
    });
    let covers_something = square.blocker(Place::Over).is_none()
        || status == Status::Undealt
        || tile.is_some() != is_filled;
    // Without belts and growth, obstacles stay where they start and only wear.
    let only_worn = || {
        let layers = |blocker: Option<Blocker>| blocker.map_or(0, Blocker::layers);
        let start = |place| layers(setup.start.blocker(setup, cell, place));
        (Place::FIXED.into_iter()).all(|place| layers(square.blocker(place)) <= start(place))
    };
    (setup.outline.contains(cell) || *square == Square::default())
        && tile_fits
        && !(tile.is_some() && is_filled)
        && covers_something
        && (!setup.is_basic || only_worn())
}

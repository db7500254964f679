//! Holds the engine equal to a literal twin, on random levels and with every instruction set.

mod runs;
mod twin;
mod twin_deal;
mod twin_wave;

use std::collections::HashSet;

use super::{Bot, BuiltinBot, Event, Game, Level, Obstacle, Status, Swap};
use crate::Random;
use twin::Twin;

/// A level with a random size, outline and rules, and a random density of each feature.
fn random_level(random: &mut Random) -> Option<Level> {
    let mut pick = |low: u32, high: u32| low + random.below(high - low + 1);
    let largest = [5, 9, 16][pick(0, 2) as usize];
    let (rows, columns, colors) = (pick(1, largest), pick(1, largest), pick(3, 8));
    let mut marks = ".".repeat(60);
    for feature in [
        "###", "v", "rgb", "-|*@", "-|**-|", "jJ", "lL", "123", "ABCD",
    ] {
        marks += &feature.repeat(pick(0, 4).saturating_sub(1) as usize);
    }
    let mut layout = String::new();
    for _ in 0..rows {
        layout.extend(
            (0..columns)
                .map(|_| marks.as_bytes()[pick(1, marks.len() as u32) as usize - 1] as char),
        );
        layout.push('\n');
    }
    // Three colors on a large board cascade for ever, which is slow and tested elsewhere.
    let colors = if rows * columns > 36 {
        colors.max(5)
    } else {
        colors
    };
    let weights: Vec<_> = (0..colors).map(|_| pick(2, 4)).collect();
    let goals = [
        "",
        "red = 40",
        "jelly = 'all'\nblue = 9",
        "crates = 3\nlocks = 1\nscore = 900",
    ];
    let (goals, stripes) = (
        goals[pick(0, 3) as usize],
        ["across", "along", "swipe"][pick(0, 2) as usize],
    );
    let [specials, shuffle, slide, twice, multiplier] =
        [5, 5, 1, 1, 3].map(|odds| pick(0, odds) > 0);
    let text = format!(
        "colors = {colors}\nweights = {weights:?}\nmoves = 15\nlayout = '''\n{layout}'''
        [legend]
        A = {{ jelly = 7, crate = 5 }}
        B = {{ jelly = 3, lock = 4, special = 'bomb' }}
        C = {{ entry = true, crate = 1 }}
        D = {{ lock = 1, special = 'color_bomb' }}
        [goals]\n{goals}
        [rules]
        specials = {specials}\nshuffle = {shuffle}\nslide = {slide}\nstripes = '{stripes}'
        bombs_fire_twice = {twice}\nwave_multiplier = {multiplier}\ntile_score = 7"
    );
    text.parse().ok()
}

/// `count` random levels, taking turns at the instruction sets.
fn random_levels(seed: u64, count: usize) -> impl Iterator<Item = Level> {
    let mut random = Random::new(seed, 0, 0);
    let levels = std::iter::repeat_with(move || random_level(&mut random)).flatten();
    let sets = crate::simd::levels().into_iter().cycle();
    levels
        .zip(sets)
        .take(count)
        .map(|(level, (_, simd))| level.with_simd(simd))
}

/// A random legal swap, dragged either way.
fn any_swap(game: &Game, random: &mut Random) -> Option<Swap> {
    let swap = BuiltinBot::Random.choose(game.position(), random)?;
    [Some(swap), Swap::new(swap.to(), swap.from())][random.below(2) as usize]
}

/// Calls `check` at every position of a random game on each of some random levels.
fn each_position(seed: u64, mut check: impl FnMut(&Game)) {
    let mut random = Random::new(seed, 0, 1);
    for level in random_levels(seed, 100) {
        let mut game = Game::new(&level, seed, 0);
        check(&game);
        while let Some(swap) = any_swap(&game, &mut random) {
            game.play(swap).unwrap();
            check(&game);
        }
    }
}

#[test]
fn games_equal_the_twins_and_events_rebuild_the_board() {
    let mut random = Random::new(1, 0, 1);
    let (mut pairs, mut fired, mut endings) = (HashSet::new(), HashSet::new(), HashSet::new());
    let mut shuffles = 0;
    for (number, level) in (0..).zip(random_levels(1, 1200)) {
        let (mut game, mut twin) = (Game::new(&level, 5, number), Twin::deal(&level, 5, number));
        twin.assert_equals(&game);
        while let Some(swap) = any_swap(&game, &mut random) {
            let (mut quiet, mut board, mut events) =
                (game.clone(), game.position().board(), vec![]);
            assert_eq!(game.play_with_events(swap, &mut events), quiet.play(swap));
            assert_eq!(game, quiet);
            twin.play(swap);
            twin.assert_equals(&game);
            for event in events {
                event.apply(&mut board);
                match event {
                    Event::Combined { dragged, other, .. } => {
                        pairs.insert((dragged.special(), other.special()));
                    }
                    Event::Fired { special, .. } => _ = fired.insert(special),
                    _ => {}
                }
            }
            assert_eq!(
                board,
                game.position().board(),
                "{swap} in {}",
                level.to_toml()
            );
        }
        endings.insert(game.position().status());
        shuffles += game.position().shuffles();
    }
    // Four specials pair in 16 ways, and a color bomb with a plain tile in two.
    assert_eq!((pairs.len(), fired.len()), (18, 6));
    assert!(endings.is_superset(&[Status::Won, Status::OutOfMoves, Status::NoLegalSwap].into()));
    assert!(shuffles > 100);
}

#[test]
fn the_random_bot_indexes_the_list_of_legal_swaps() {
    let mut random = Random::new(2, 0, 2);
    each_position(2, |game| {
        let swaps: Vec<_> = game.position().legal_swaps().collect();
        let index = { random }.below(swaps.len() as u32) as usize;
        let chosen = BuiltinBot::Random.choose(game.position(), &mut random);
        assert_eq!(chosen, swaps.get(index).copied());
    });
}

#[test]
fn observations_and_masks_say_what_the_board_does() {
    each_position(3, |game| {
        let (position, size) = (game.position(), game.position().level().size());
        let mut planes = vec![9; 6 * size.area()];
        position.write_observation(&mut planes).unwrap();
        for (index, square) in position.board().into_vec().into_iter().enumerate() {
            let color = square
                .tile
                .and_then(|tile| tile.color())
                .map_or(0, |c| c as u8 + 1);
            let special = square
                .tile
                .and_then(|tile| tile.special())
                .map_or(0, |s| s as u8);
            let [jelly, crates, locks] = Obstacle::ALL.map(|obstacle| square.layers(obstacle));
            let written: Vec<u8> = planes[index..]
                .iter()
                .step_by(size.area())
                .copied()
                .collect();
            assert_eq!(
                written,
                [color, special, jelly, crates, locks, u8::from(!square.gap)]
            );
        }
        let mut mask = vec![true; 2 * size.area()];
        position.write_legal_mask(&mut mask).unwrap();
        for (index, legal) in mask.into_iter().enumerate() {
            let swap = Swap::from_index(size, index);
            assert_eq!(legal, swap.is_some_and(|swap| position.is_legal(swap)));
            assert!(swap.is_none_or(|swap| swap.index(size) == Some(index)));
        }
        assert_eq!(Swap::from_index(size, 2 * size.area()), None);
        assert!(position.write_observation(&mut planes[1..]).is_err());
    });
}

#[test]
fn an_illegal_swap_changes_nothing() {
    let largest = crate::Size::of(16, 16);
    each_position(4, |game| {
        let mut tried = game.clone();
        let swaps = (0..2 * largest.area()).filter_map(|index| Swap::from_index(largest, index));
        for swap in swaps.filter(|&swap| !game.position().is_legal(swap)) {
            let mut events = Vec::new();
            assert!(tried.play_with_events(swap, &mut events).is_err() && events.is_empty());
        }
        assert_eq!(&tried, game);
    });
}

#[test]
fn a_saved_game_comes_back_whole_and_a_damaged_one_never_panics() {
    let mut random = Random::new(5, 0, 2);
    let (mut accepted, mut refused) = (0, 0);
    each_position(5, |game| {
        let mut saved = serde_json::to_value(game).unwrap();
        assert_eq!(
            &serde_json::from_value::<Game>(saved.clone()).unwrap(),
            game
        );
        let key =
            ["board", "board", "moves", "score", "dead_boards", "waves"][random.below(6) as usize];
        let mut part = &mut saved[key];
        if let Some(length) = part.as_array().map(Vec::len) {
            part = &mut part[random.below(length as u32) as usize];
        }
        *part = [0, 1, 2, 4, 5, 7, 15, 255, u64::from(u32::MAX), u64::MAX]
            [random.below(10) as usize]
            .into();
        let Ok(mut game) = serde_json::from_value::<Game>(saved) else {
            return refused += 1;
        };
        accepted += 1;
        while let Some(swap) = any_swap(&game, &mut random) {
            game.play(swap).unwrap();
        }
        assert!(game.position().shuffles() <= game.position().moves_played());
    });
    assert!(accepted > 50 && refused > 50);
}

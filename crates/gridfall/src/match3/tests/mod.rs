//! Holds the engine equal to a literal twin, on random levels and with every instruction set.

mod mixed_level;
mod play;
mod runs;
mod saved;
mod twin;
mod views;

use super::{Action, Booster, Bot, BuiltinBot, Game, Level, Special, Status, Swap};
use crate::{Cell, Random};

/// A level of basic mechanics, with a random size, outline and rules, and a random density of each feature.
fn basic_level(random: &mut Random) -> Option<Level> {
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

/// A level that mixes all mechanics.
fn mixed_level(random: &mut Random) -> Option<Level> {
    let side = [5, 7, 7, 9, 9, 16][random.below(6) as usize];
    let choose = &mut |bound| random.below(bound as u32) as usize;
    mixed_level::mixed_level(choose, side).parse().ok()
}

/// Endless random levels, one in three of them basic, taking turns at the instruction sets.
fn random_levels(seed: u64) -> impl Iterator<Item = Level> {
    let mut random = Random::new(seed, 0, 0);
    let levels = std::iter::repeat_with(move || match random.below(3) {
        0 => basic_level(&mut random),
        _ => mixed_level(&mut random),
    });
    let sets = crate::simd::levels().into_iter().cycle();
    (levels.flatten().zip(sets)).map(|(level, (_, simd))| level.with_simd(simd))
}

/// A random legal move, dragged either way, or now and then a booster that may be illegal.
fn any_action(game: &Game, random: &mut Random) -> Option<Action> {
    let position = game.position();
    let (size, is_start) = (position.level().size(), position.moves_played() == 0);
    let [row, column] = [size.rows(), size.columns()].map(|it| random.below(it as u32 + 1));
    let booster = match random.below(if is_start { 8 } else { 40 }) {
        0 => Booster::Special(Special::ALL[random.below(7) as usize]),
        1 => Booster::Shuffle,
        2 | 3 => Booster::Hammer(Cell::new(row as usize, column as usize)),
        4 => Booster::Moves(random.below(3)),
        5..15 if position.status() == Status::OutOfMoves => Booster::Moves(1),
        _ => {
            let swap = BuiltinBot::Random.choose(position, random)?;
            let reversed = Swap::new(swap.to(), swap.from()).filter(|_| random.below(2) == 0);
            return Some(Action::Move(reversed.unwrap_or(swap)));
        }
    };
    Some(Action::Boost(booster))
}

/// Calls `check` at every position of a random game on each of some random levels.
fn each_position(seed: u64, mut check: impl FnMut(&Game)) {
    let mut random = Random::new(seed, 0, 1);
    for level in random_levels(seed).take(150) {
        let mut game = Game::new(&level, seed, 0);
        check(&game);
        while let Some(action) = any_action(&game, &mut random) {
            if game.act(action).is_ok() {
                check(&game);
            }
        }
    }
}

//! A level reads the same in both notations, survives edits, and can be drawn and played.

#![no_main]

use gridfall::match3::{Edit, Game, Level};

/// The layout, and a dealt board after its first legal move.
fn pictures(level: &Level) -> [String; 2] {
    let mut game = Game::new(level, 0, 0);
    if let Some(swap) = game.position().legal_swaps().next() {
        game.play(swap).unwrap();
    }
    [level.scene(), game.position().scene()].map(|scene| scene.to_text())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let level = match text.parse::<Level>() {
        Ok(level) => level,
        Err(error) => return assert!(error.excerpt().get(error.highlight()).is_some()),
    };
    assert!(level.text().parse::<Level>().unwrap() == level);
    let drawn = pictures(&level);
    assert!(!drawn.concat().contains('\x1b'));
    for converted in [level.to_toml(), level.to_json()] {
        // Indentation can take a large level past the limit.
        if converted.len() <= Level::MAX_BYTES {
            assert_eq!(pictures(&converted.parse().unwrap()), drawn);
        }
    }
    if text.len() < Level::MAX_BYTES / 2 {
        let edits = [Edit::Moves(7), Edit::Stars(vec![1, 2])];
        let edited = level.edited(&edits).unwrap();
        assert_eq!((edited.moves(), edited.stars()), (7, &[1, 2][..]));
    }
});

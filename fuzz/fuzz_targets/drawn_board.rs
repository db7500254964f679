//! A drawn board and a weights file survive a round trip, and every listed placement on the
//! board has inputs and can be played.

#![no_main]

use gridfall::stacker::{Field, Game, Piece, Rules, Weights};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = gridfall::text::decode(bytes) else {
        return;
    };
    if let Ok(weights) = text.parse::<Weights>() {
        assert_eq!(weights.to_string().parse(), Ok(weights));
    }
    let Ok(field) = text.parse::<Field>() else {
        return;
    };
    assert_eq!(field.to_string().parse().as_ref(), Ok(&field));
    let piece = Piece::ALL[bytes.len() % Piece::ALL.len()];
    let game = Game::new(Rules::GUIDELINE, 0, 0)
        .with_pieces(&[piece])
        .unwrap();
    let Ok(game) = game.with_board(field.board()) else {
        return;
    };
    gridfall_fuzz::play_placements(game);
});

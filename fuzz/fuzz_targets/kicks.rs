//! A kick file survives a save, and under it every listed placement has inputs and can be played.

#![no_main]

use gridfall::stacker::{Field, Game, Kicks, Piece, Rules};

const OVERHANGS: &str = "XX______XX\nX___XX___X\nXX_XXX_X_X\nX___XX___X\nXX_XXXXX_X\n";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(Ok(kicks)) = gridfall::text::decode(bytes).map(|text| text.parse::<Kicks>()) else {
        return;
    };
    let saved = serde_json::to_string(&kicks).unwrap();
    assert_eq!(serde_json::from_str::<Kicks>(&saved).unwrap(), kicks);
    let rules = [Rules::GUIDELINE, Rules::TETRIO][bytes.len() % 2];
    let piece = Piece::ALL[bytes.len() % Piece::ALL.len()];
    let game = Game::new(rules.with_kicks(kicks).unwrap(), 0, 0)
        .with_pieces(&[piece])
        .and_then(|game| game.with_board(OVERHANGS.parse::<Field>().unwrap().board()))
        .unwrap();
    gridfall_fuzz::play_placements(game);
});

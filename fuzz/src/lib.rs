//! Checks that several targets share.

use gridfall::stacker::Game;

/// Checks that every fifth listed placement has inputs, and can be played.
pub fn play_placements(game: Game) {
    let placements = game.placements();
    for placement in placements.iter().step_by(5) {
        assert!(placements.inputs(placement).is_some());
        assert!({ game }.place(placement).is_ok());
    }
}

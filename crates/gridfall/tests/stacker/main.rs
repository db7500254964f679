//! The stacker, through its public interface.

mod attack;
mod formats;
mod fumen;
mod guideline;
mod kicks;
mod live;
mod perft;
mod positions;
mod protocol;
mod research;
mod saved;
mod search;
mod tetrio;
mod texts;
mod versus;

use gridfall::stacker::{Board, Field, Game, Orientation, Outcome, Piece, Placement, Rules};

fn board(drawing: &str) -> Board {
    drawing.parse::<Field>().unwrap().board()
}

fn pieces(letters: &str) -> Vec<Piece> {
    letters
        .chars()
        .map(|letter| Piece::from_letter(letter).unwrap())
        .collect()
}

fn game(rules: Rules, drawing: &str, queue: &str) -> Game {
    let game = Game::new(rules, 0, 0).with_pieces(&pieces(queue)).unwrap();
    game.with_board(board(drawing)).unwrap()
}

/// Places the current piece.
fn place(game: &mut Game, orientation: Orientation, x: usize, y: usize) -> Outcome {
    let placement = Placement::new(game.current(), orientation, x, y).unwrap();
    game.place(placement).unwrap()
}

//! Quiz comments, `#Q=[hold](current)next`, which move on by themselves as pieces lock.

use crate::stacker::Piece;

struct Quiz<'a> {
    hold: Option<char>,
    current: Option<char>,
    /// The pieces to come, then perhaps `;` and the comment that follows the quiz.
    rest: &'a str,
}

/// The comment of the page after one that had `comment` and locked the piece `used`. `None` where
/// the comment is no quiz.
pub(super) fn advance(comment: &str, used: Option<Piece>) -> Option<String> {
    if !comment.starts_with("#Q=") {
        return None;
    }
    let compact: String = comment.split_whitespace().collect();
    let mut quiz = Quiz::parse(&compact)?;
    quiz.refill();
    if let Some(used) = used.map(Piece::letter) {
        if quiz.current == Some(used) {
            quiz.current = quiz.draw();
        } else if quiz.hold == Some(used) {
            (quiz.hold, quiz.current) = (quiz.current, quiz.draw());
        } else if quiz.hold.is_none() && quiz.rest.starts_with(used) {
            quiz.draw();
            (quiz.hold, quiz.current) = (quiz.current, quiz.draw());
        }
        quiz.refill();
    }
    let Quiz {
        hold,
        current,
        rest,
    } = quiz;
    Some(match current {
        Some(current) => format!("#Q=[{}]({current}){rest}", String::from_iter(hold)),
        None => rest.strip_prefix(';').unwrap_or(rest).to_owned(),
    })
}

/// The held piece and the queue of the quiz in `comment`. `None` where it has no piece to place.
pub(super) fn pieces(comment: &str) -> Option<(Option<Piece>, Vec<Piece>)> {
    let compact: String = comment.split_whitespace().collect();
    let mut quiz = Quiz::parse(&compact)?;
    quiz.refill();
    let letters = std::iter::once(quiz.current?).chain(quiz.rest.chars());
    let queue: Vec<_> = letters.map_while(Piece::from_letter).collect();
    (!queue.is_empty()).then(|| (quiz.hold.and_then(Piece::from_letter), queue))
}

impl<'a> Quiz<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let (hold, text) = text.strip_prefix("#Q=[")?.split_once("](")?;
        let (current, rest) = text.split_once(')')?;
        let slot = |text: &str| {
            let letter = text.chars().next();
            let named = letter.is_none_or(|letter| Piece::from_letter(letter).is_some());
            (named && text.len() <= 1).then_some(letter)
        };
        Some(Self {
            hold: slot(hold)?,
            current: slot(current)?,
            rest,
        })
    }

    fn draw(&mut self) -> Option<char> {
        let next = self.rest.chars().next().filter(|&next| next != ';')?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    /// Where no piece is current, brings in the held one or else the next.
    fn refill(&mut self) {
        if self.current.is_none() {
            self.current = self.hold.take().or_else(|| self.draw());
        }
    }
}

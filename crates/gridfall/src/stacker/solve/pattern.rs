//! The notation for a set of queues.

use std::fmt::{self, Write};
use std::iter::Peekable;
use std::ops::Range;
use std::str::{CharIndices, FromStr};

use super::SolveError;
use crate::stacker::Piece;
use crate::text::{InputError, counted};

const EVERY_PIECE: u8 = 0x7f;
const LEGEND: &str = "write pieces (IOTLJSZ), * for any, or a set such as [SZ] or [^TI]; \
    after * or a set, p4 draws four and ! draws all";

/// A set of queues of one length, in solution-finder's notation.
///
/// | text | means |
/// | --- | --- |
/// | `T`, `*` | that piece; any piece |
/// | `[SZ]`, `[^TI]` | one of these; any other |
/// | `*p4`, `[SZO]p2` | every ordered draw of that many, without replacement |
/// | `[SZO]!` | every order of the whole set |
/// | `I,*p4` or `I*p4` | one after the other |
/// | `T*p3;I*p3` | either; a new line does the same |
///
/// Letters may be in either case, and `#` starts a comment.
///
/// ```
/// use gridfall::stacker::solve::Pattern;
///
/// let pattern: Pattern = "i, [^ti]p3  # I is held".parse()?;
/// assert_eq!(pattern.pieces(), 4);
/// assert_eq!(pattern.to_string(), "I,[OLJSZ]p3");
/// # Ok::<(), gridfall::text::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// A draw for each piece of each alternative.
    draws: Vec<Draw>,
    pieces: usize,
}

/// Where one piece of a queue comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Draw {
    /// The bag, with a bit for each piece by its index.
    pub(super) bag: u8,
    /// How many pieces the draws just before this one took from the same bag.
    pub(super) taken: u8,
}

impl Pattern {
    /// The most pieces in a queue.
    pub const MAX_PIECES: usize = 22;

    /// The number of pieces in each queue.
    pub fn pieces(&self) -> usize {
        self.pieces
    }

    /// The pattern of one queue, which has at least one piece.
    pub(super) fn of(queue: &[Piece]) -> Self {
        let draw = |&piece: &Piece| Draw {
            bag: 1 << piece as u8,
            taken: 0,
        };
        Self {
            draws: queue.iter().map(draw).collect(),
            pieces: queue.len(),
        }
    }

    /// Checks that the queues have `needed` pieces or more.
    pub(super) fn require(&self, needed: usize) -> Result<(), SolveError> {
        match self.pieces {
            given if given < needed => Err(SolveError::ShortQueues { needed, given }),
            _ => Ok(()),
        }
    }

    pub(super) fn alternatives(&self) -> impl Iterator<Item = &[Draw]> {
        self.draws.chunks(self.pieces)
    }
}

impl FromStr for Pattern {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let chars = text.char_indices().peekable();
        let mut parser = Parser { text, chars };
        let (mut draws, mut pieces) = (Vec::new(), 0);
        while parser.chars.peek().is_some() {
            let before = draws.len();
            let span = parser.alternative(&mut draws)?;
            let length = draws.len() - before;
            if pieces == 0 {
                pieces = length;
            } else if length != 0 && length != pieces {
                let length = counted(length, "piece");
                let message = format!("this pattern has {length}, and the first has {pieces}");
                let help = "patterns that `;` or a new line unites must be of one length; \
                    use `,` to put one after another";
                return Err(parser.error(span, &message, help));
            }
        }
        match pieces {
            0 => Err(parser.error(0..0, "the pattern has no pieces", LEGEND)),
            _ => Ok(Self { draws, pieces }),
        }
    }
}

struct Parser<'a> {
    text: &'a str,
    chars: Peekable<CharIndices<'a>>,
}

impl Parser<'_> {
    /// Adds the draws of the elements up to the next `;` or line end, and gives their span.
    fn alternative(&mut self, draws: &mut Vec<Draw>) -> Result<Range<usize>, InputError> {
        self.skip_while(is_spacing);
        let (before, start) = (draws.len(), self.place());
        let mut end = start;
        while let Some((at, c)) = self.chars.next() {
            let (bag, count) = match c {
                ';' | '；' | '\n' | '\r' => break,
                '#' => {
                    self.skip_while(|c| c != '\n' && c != '\r');
                    continue;
                }
                '*' => (EVERY_PIECE, self.count(EVERY_PIECE)?),
                '[' => {
                    let bag = self.set(at)?;
                    (bag, self.count(bag)?)
                }
                _ if is_spacing(c) => continue,
                _ => (self.piece(at, c)?, 1),
            };
            end = self.place();
            draws.extend((0..count).map(|taken| Draw { bag, taken }));
            if draws.len() - before > Pattern::MAX_PIECES {
                let message = format!("a queue has at most {} pieces", Pattern::MAX_PIECES);
                let help = "shorten it, or put `;` between queues";
                return Err(self.error(at..end, &message, help));
            }
        }
        Ok(start..end)
    }

    /// Reads the rest of the set whose `[` is at `start`.
    fn set(&mut self, start: usize) -> Result<u8, InputError> {
        self.skip_while(is_blank);
        let is_complement = self.chars.next_if(|&(_, c)| c == '^').is_some();
        let mut bag = 0;
        loop {
            match self.chars.next() {
                Some((_, ']')) => break,
                None | Some((_, '\n' | '\r' | ';' | '#' | '[')) => {
                    let help = "put `]` after its pieces";
                    return Err(self.error(start..start + 1, "this set is not closed", help));
                }
                Some((_, c)) if is_spacing(c) => {}
                Some((at, c)) => {
                    let piece = self.piece(at, c)?;
                    if bag & piece != 0 {
                        let help = "name each piece once; for two of a piece, use two elements";
                        let message = format!("`{c}` is in this set twice");
                        return Err(self.error(at..at + 1, &message, help));
                    }
                    bag |= piece;
                }
            }
        }
        if is_complement {
            bag ^= EVERY_PIECE;
        }
        let end = self.place();
        match bag {
            0 => Err(self.error(start..end, "this set has no pieces", LEGEND)),
            bag => Ok(bag),
        }
    }

    /// Reads the `pN` or `!` after `bag`, if there is one, and gives the number of draws.
    fn count(&mut self, bag: u8) -> Result<u8, InputError> {
        let size = bag.count_ones() as u8;
        self.skip_while(is_blank);
        let start = self.place();
        match self.chars.next_if(|(_, c)| "pP!".contains(*c)) {
            None => return Ok(1),
            Some((_, '!')) => return Ok(size),
            Some(_) => self.skip_while(|c| c.is_ascii_digit()),
        }
        let end = self.place();
        let count = self.text[start + 1..end].parse().ok();
        count.filter(|n| (1..=size).contains(n)).ok_or_else(|| {
            let pieces = counted(size, "piece");
            let message = format!("`p` takes a number from 1 to {size}: the set has {pieces}");
            let help = "for more pieces, draw from another bag, as in *p7,*p4";
            self.error(start..end, &message, help)
        })
    }

    /// The bit of the piece that `c` names.
    fn piece(&self, at: usize, c: char) -> Result<u8, InputError> {
        let bit = Piece::from_letter(c).map(|piece| 1 << piece as u8);
        bit.ok_or_else(|| {
            let help = match c {
                '0'..='9' => "a number follows `p`, as in *p4",
                'p' | 'P' | '!' => "`p` and `!` come right after * or a set, as in *p4 or [SZ]!",
                '^' => "`^` comes first in a set, as in [^TI]",
                _ => LEGEND,
            };
            self.error(
                at..at + c.len_utf8(),
                &format!("`{c}` is not a piece"),
                help,
            )
        })
    }

    fn skip_while(&mut self, skips: impl Fn(char) -> bool) {
        while self.chars.next_if(|&(_, c)| skips(c)).is_some() {}
    }

    /// The byte that the next character starts at.
    fn place(&mut self) -> usize {
        self.chars.peek().map_or(self.text.len(), |&(at, _)| at)
    }

    fn error(&self, span: Range<usize>, message: &str, help: &str) -> InputError {
        InputError::at(self.text, span, message).with_help(help)
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() && c != '\n' && c != '\r'
}

/// Quotes are spacing too, since some shells pass them on and spreadsheets add them.
fn is_spacing(c: char) -> bool {
    is_blank(c) || ",，\"'\u{feff}".contains(c)
}

/// Writes the pattern on one line, without comments or complements.
impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, draws) in self.alternatives().enumerate() {
            let mut separator = if index == 0 { "" } else { ";" };
            let mut follows_piece = false;
            for element in draws.chunk_by(|_, next| next.taken > 0) {
                let bag = element[0].bag;
                let in_bag = |&piece: &Piece| bag >> piece as u8 & 1 == 1;
                let pieces = Piece::ALL.into_iter().filter(in_bag);
                let letters: String = pieces.map(Piece::letter).collect();
                if !(follows_piece && letters.len() == 1) {
                    f.write_str(separator)?;
                }
                match letters.len() {
                    1 => f.write_str(&letters)?,
                    7 => f.write_char('*')?,
                    _ => write!(f, "[{letters}]")?,
                }
                if element.len() > 1 {
                    write!(f, "p{}", element.len())?;
                }
                (separator, follows_piece) = (",", letters.len() == 1);
            }
        }
        Ok(())
    }
}

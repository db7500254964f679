//! Text pictures in ASCII, for terminals that draw box lines and shapes two cells wide.

/// The ASCII form of a sign in a text picture. Any other character stays as it is.
///
/// One character gives one, so a picture keeps its shape.
#[doc(hidden)]
pub const fn ascii(sign: char) -> char {
    match sign {
        '─' | '━' | '↔' => '-',
        '═' => '=',
        '│' | '┃' | '║' | '↕' => '|',
        // The corners and joints of every kind of box line.
        '\u{2500}'..='\u{257f}' => '+',
        '░' => '/',
        '▒' | '▓' | '█' => '#',
        // A match-3 color has one shape, and becomes the letter that levels write it with.
        '●' => 'r',
        '▲' => 'g',
        '◆' => 'b',
        '★' => 'y',
        '✚' => 'p',
        '▼' => 'o',
        '■' => 'c',
        '♥' => 'k',
        '←' => '<',
        '→' => '>',
        '↑' => '^',
        '↓' => 'v',
        '✱' | '✓' => '*',
        '·' => '.',
        '×' => 'x',
        '…' | '±' => '~',
        _ => sign,
    }
}

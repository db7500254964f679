//! Text pictures in ASCII, for terminals that draw box lines and shapes two cells wide.

/// Whether the variable `GRIDFALL_ASCII` is set, to anything but nothing or `0`. Only front ends
/// heed it.
#[doc(hidden)]
pub fn is_ascii_wanted() -> bool {
    std::env::var_os("GRIDFALL_ASCII").is_some_and(|value| !value.is_empty() && value != "0")
}

/// The ASCII form of a sign in a text picture. Any other character stays as it is.
///
/// One character gives one, so a picture keeps its shape.
#[doc(hidden)]
pub const fn ascii(sign: char) -> char {
    match sign {
        '─' | '━' | '↔' => '-',
        '═' => '=',
        '│' | '┃' | '↕' => '|',
        // A match-3 wall must differ from a frame and from a stripe.
        '║' => ':',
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

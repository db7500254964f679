//! Reading lines on a thread of their own, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

/// The most bytes in a line.
pub(super) const MAX_LINE: u64 = 1 << 20;
/// The lines that may wait to be taken. After those, the writer has to wait.
const BACKLOG: usize = 16;

pub(super) enum Line {
    /// A line's text, with what is not UTF-8 replaced.
    Text(String),
    /// A line of over [`MAX_LINE`] bytes, which is passed over.
    TooLong,
}

/// The lines of `source`, until it ends or fails.
pub(super) fn lines_of(source: impl Read + Send + 'static) -> io::Result<Receiver<Line>> {
    let (sender, receiver) = sync_channel(BACKLOG);
    let mut source = BufReader::new(source);
    let read = move || -> Option<()> {
        loop {
            let mut bytes = Vec::new();
            source
                .by_ref()
                .take(MAX_LINE + 1)
                .read_until(b'\n', &mut bytes)
                .ok()?;
            if *bytes.last()? != b'\n' && bytes.len() as u64 > MAX_LINE {
                sender.send(Line::TooLong).ok()?;
                source.skip_until(b'\n').ok()?;
            } else {
                sender
                    .send(Line::Text(String::from_utf8_lossy(&bytes).into()))
                    .ok()?;
            }
        }
    };
    thread::Builder::new().spawn(read).map(|_| receiver)
}

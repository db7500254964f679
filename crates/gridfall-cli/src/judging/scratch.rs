//! The temporary folder of one program.

use std::io;
use std::path::Path;

use gridfall::phrase;
use tempfile::TempDir;

use crate::failure::Failure;
use crate::interrupt;

/// A folder that is removed when this is dropped, or when a signal ends the command.
pub(super) struct Scratch(TempDir);

impl Scratch {
    pub(super) fn new() -> Result<Self, Failure> {
        let folder = interrupt::unfinished(|| TempDir::with_prefix("gridfall-"));
        folder.map(Self).map_err(failure)
    }

    pub(super) fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // It goes before it is forgotten, so that a signal in between leaves nothing.
        let _ = std::fs::remove_dir_all(self.path());
        interrupt::keep(self.path());
    }
}

/// The failure for an `error` met with a temporary file.
pub(super) fn failure(error: io::Error) -> Failure {
    let folder = std::env::temp_dir();
    let folder = folder.display();
    Failure::cannot(
        &phrase!(
            "use a temporary file in {folder}",
            "在 {folder} 使用临时文件"
        ),
        &error,
    )
}

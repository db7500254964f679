//! A file that is written beside its place, and takes that place only once it is whole.

use std::fs::{File, Metadata};
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

use crate::interrupt;

/// The places of all open drafts.
static PLACES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub(crate) struct Draft {
    file: NamedTempFile,
    place: Place,
}

/// A path that no other open draft is for, since the later one would replace the earlier.
struct Place(PathBuf);

impl Draft {
    /// A draft for `path`, which holds no link. It gets the owner and mode of the `existing` file.
    pub(crate) fn new(path: PathBuf, existing: Option<&Metadata>) -> io::Result<Self> {
        let place = Place::claim(path)?;
        let folder = place.0.parent().unwrap_or(&place.0);
        // `create_new` gives the permissions of an ordinary new file, not a temporary one's.
        let file = interrupt::unfinished(|| {
            let mut builder = tempfile::Builder::new();
            builder
                .prefix(".gridfall-")
                .make_in(folder, |path| File::create_new(path))
        })?;
        if let Some(existing) = existing {
            #[cfg(unix)]
            copy_owner(existing, file.as_file());
            file.as_file().set_permissions(existing.permissions())?;
        }
        Ok(Self { file, place })
    }

    pub(crate) fn file(&mut self) -> &mut File {
        self.file.as_file_mut()
    }

    /// Puts the file in its place.
    pub(crate) fn finish(self) -> io::Result<()> {
        let unfinished = self.file.path().to_owned();
        let moved = self.file.persist(&self.place.0);
        interrupt::keep(&unfinished);
        moved.map(drop).map_err(|failed| failed.error)
    }
}

/// Keeps as much of the ownership as the system allows: only root may give a file away, and
/// others may give it a group of theirs.
#[cfg(unix)]
fn copy_owner(from: &Metadata, to: &File) {
    use std::os::unix::fs::{MetadataExt, fchown};
    let _ = fchown(to, None, Some(from.gid()));
    let _ = fchown(to, Some(from.uid()), None);
}

impl Place {
    fn claim(path: PathBuf) -> io::Result<Self> {
        let mut places = places();
        if places.contains(&path) {
            return Err(io::Error::other(
                "another result of this command goes to the same file",
            ));
        }
        places.push(path.clone());
        Ok(Self(path))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        places().retain(|path| *path != self.0);
    }
}

fn places() -> MutexGuard<'static, Vec<PathBuf>> {
    PLACES.lock().unwrap_or_else(PoisonError::into_inner)
}

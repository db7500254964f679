//! A problem with its tests, as an archive that an online judge imports.

mod hydro;
mod kattis;
mod luogu;
mod problem;
mod statement;

use std::io::{self, Cursor, Write};

use gridfall::cases::Mechanic;
use gridfall::{Language, Phrase};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub use self::problem::Problem;
use super::limits::Limits;
use super::test::Test;

/// An online judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    /// Hydro, and the sites that run it.
    Hydro,
    /// Luogu.
    Luogu,
    /// Kattis, and the judges that read its problem package format.
    Kattis,
}

/// What to give to a judge.
pub struct Package {
    /// The zip archive.
    pub archive: Vec<u8>,
    /// The statement in Markdown, for a judge that takes none in the archive.
    pub statement: Option<String>,
    /// Why the judge may refuse it.
    pub warning: Option<Phrase>,
}

impl Judge {
    /// All of them.
    pub const ALL: [Self; 3] = [Self::Hydro, Self::Luogu, Self::Kattis];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hydro => "hydro",
            Self::Luogu => "luogu",
            Self::Kattis => "kattis",
        }
    }

    /// The most tests in a package. Each is worth at least a point, and Hydro by default takes
    /// 100 files a problem.
    pub fn most_tests(self) -> usize {
        match self {
            Self::Hydro => 49,
            Self::Luogu | Self::Kattis => 100,
        }
    }

    /// The usual limits of `problem`, as far as the judge allows them for `count` tests.
    pub fn limits(self, problem: Mechanic, count: usize) -> Limits {
        let mut limits = Limits::of(problem);
        if self == Self::Hydro {
            limits.time = limits.time.min(hydro::longest_time(count));
        }
        limits
    }

    /// Packs `problem` for an archive that will be called `name`, without its ending. `language`
    /// is that of the title or the statement, where the judge takes only one.
    ///
    /// # Errors
    ///
    /// Fails if the archive cannot be put together in memory.
    pub fn pack(self, problem: &Problem, name: &str, language: Language) -> io::Result<Package> {
        let files = match self {
            Self::Hydro => hydro::files(problem, language),
            Self::Luogu => luogu::files(problem),
            Self::Kattis => kattis::files(problem, name),
        };
        Ok(Package {
            archive: archive(files)?,
            statement: (self == Self::Luogu).then(|| luogu::statement(problem, language)),
            warning: hydro::warning(problem).filter(|_| self == Self::Hydro),
        })
    }
}

/// The suite of `count` tests as a zip archive of pairs `NAME.in` and `NAME.out`, for no judge in
/// particular.
///
/// # Errors
///
/// Fails if the archive cannot be put together in memory.
pub fn suite_archive(problem: Mechanic, seed: u64, count: usize) -> io::Result<Vec<u8>> {
    let pair = |test: Test| {
        let [input, answer] = ["in", "out"].map(|ending| format!("{}.{ending}", test.name));
        [(input, test.input), (answer, test.answer)]
    };
    archive(Test::suite(problem, seed, count).flat_map(pair).collect())
}

/// A zip archive of `files`, each a path and a text.
///
/// # Errors
///
/// Fails if the archive cannot be put together in memory, as when two paths are the same.
pub fn archive(files: Vec<(String, String)>) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

#[cfg(test)]
mod tests;

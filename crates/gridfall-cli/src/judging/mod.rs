//! Compiling and running a person's program as a judge does, for `check` and `grade`.

pub(crate) mod compile;
pub(crate) mod flags;
mod process;
pub(crate) mod program;
mod scratch;
pub(crate) mod search;
mod streams;
mod system;

pub(crate) use system::Process;

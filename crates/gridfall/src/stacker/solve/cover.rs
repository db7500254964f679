//! Which queues can build given placements.

use std::sync::Arc;

use super::orders::Orders;
use super::queues::Queues;
use super::slot::Stack;
use super::{Build, Chance, Pattern, SolveError, Solver};
use crate::Runner;

/// Which queues can make each of several builds.
#[derive(Clone, Debug)]
pub struct Cover {
    each: Vec<Chance>,
    any: Chance,
    all: Chance,
}

impl Cover {
    /// The queues for each build, in the order that they were given in.
    pub fn each(&self) -> &[Chance] {
        &self.each
    }

    /// The queues that can make at least one.
    pub fn any(&self) -> &Chance {
        &self.any
    }

    /// The queues that can make whichever is wanted.
    pub fn all(&self) -> &Chance {
        &self.all
    }
}

impl Solver {
    /// The queues of `pattern` that can place exactly the pieces of each of `builds`, in some
    /// order. That is a search for each. Queues are not cut, so builds of any size compare.
    ///
    /// # Errors
    ///
    /// Where the queues are too many or shorter than one of the builds, or the builds' sets of
    /// queues would pass 1 GiB.
    pub fn cover(
        &self,
        builds: &[Build],
        pattern: &Pattern,
        runner: &Runner,
    ) -> Result<Cover, SolveError> {
        for build in builds {
            pattern.require(build.slots.len())?;
        }
        let queues = Arc::new(Queues::new(pattern, pattern.pieces())?);
        let limit = Chance::most(&queues);
        if builds.len() > limit {
            return Err(SolveError::TooManyBuilds { limit });
        }
        let chance = |build: &Build| {
            let mut orders = Orders::new(self, Stack::of(&build.field));
            let start = orders.start(&build.slots);
            Chance::search(self, &queues, None, start, || orders.clone(), runner)
        };
        let each: Vec<Chance> = builds.iter().map(chance).collect();
        Ok(Cover {
            any: Chance::any(&queues, each.iter()),
            all: Chance::all(&queues, &each),
            each,
        })
    }
}

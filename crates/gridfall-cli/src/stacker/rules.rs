//! The flags that choose a game's rules.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridfall::stacker::{Kicks, Rules, SpinRule};

use super::flags;
use crate::failure::Failure;

const DEFAULT_HEIGHT: usize = 20;

/// The rules by which pieces move, for commands that count no spins.
#[derive(clap::Args)]
pub(super) struct KickFlags {
    /// The rule set
    #[arg(long, value_enum, default_value_t = RuleSet::Guideline)]
    rules: RuleSet,
    /// Other kicks than the rule set's: srs, srs+, jstris, or a kick file of solution-finder's
    #[arg(long, value_name = "NAME")]
    kicks: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(super) struct RuleFlags {
    #[command(flatten)]
    kicks: KickFlags,
    /// Another rule for spins than the rule set's
    #[arg(long, value_name = "MODE", value_parser = spin_rule())]
    spins: Option<SpinRule>,
    /// Rows of the board under research rules, from 4 to 40 [default: 20]
    #[arg(long, value_name = "H")]
    height: Option<usize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum RuleSet {
    /// 7-bag, hold, SRS, T-spins and scoring
    Guideline,
    /// The same with SRS+, half turns, spins of any piece, and TETR.IO's spawn and top-out
    Tetrio,
    /// Uniform pieces, dropped straight
    Research,
}

fn spin_rule() -> impl TypedValueParser<Value = SpinRule> {
    let names = PossibleValuesParser::new(SpinRule::ALL.iter().map(|rule| rule.name()));
    names.map(|name| SpinRule::named(&name).expect("it is one of the names"))
}

impl KickFlags {
    pub(super) fn rules(&self) -> Result<Rules, Failure> {
        self.rules_of_height(None)
    }

    fn rules_of_height(&self, height: Option<usize>) -> Result<Rules, Failure> {
        let rules = match (self.rules, height) {
            (RuleSet::Guideline, None) => Rules::GUIDELINE,
            (RuleSet::Tetrio, None) => Rules::TETRIO,
            (RuleSet::Research, _) => {
                Rules::research(height.unwrap_or(DEFAULT_HEIGHT)).map_err(Failure::message)?
            }
            (_, Some(_)) => {
                let message = "--height is for research rules: add --rules research";
                return Err(Failure::message(message));
            }
        };
        match &self.kicks {
            Some(name) => rules.with_kicks(kicks(name)?).map_err(Failure::message),
            None => Ok(rules),
        }
    }
}

impl RuleFlags {
    pub(super) fn rules(&self) -> Result<Rules, Failure> {
        let rules = self.kicks.rules_of_height(self.height)?;
        let changed = self
            .spins
            .map_or(Ok(rules), |spins| rules.with_spins(spins));
        changed.map_err(Failure::message)
    }
}

/// The built-in kicks called `name`, or else those in the file of that name.
fn kicks(name: &Path) -> Result<Kicks, Failure> {
    if let Some(kicks) = name.to_str().and_then(Kicks::named) {
        return Ok(kicks);
    }
    flags::parse_file(name, "a kick table", || {
        let names: Vec<_> = Kicks::BUILT_IN.iter().map(|kicks| kicks.name()).collect();
        format!(
            "there is no kick table or file called `{}`; the tables are {}",
            name.display(),
            names.join(", ")
        )
    })
}

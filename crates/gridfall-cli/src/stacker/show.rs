//! `gridfall stacker show`.

use std::path::PathBuf;

use gridfall::stacker::fumen::{self, Page};
use serde::{Serialize, Serializer};

use super::source;
use crate::failure::Failure;
use crate::locale;
use crate::output;
use crate::picture::PictureFile;

/// Draw the pages of a fumen
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gridfall stacker show 'v115@vhCRQJUmBXnB' --picture pages.html"
)]
pub(super) struct Args {
    /// A fumen or a link to one, or a file with a fumen or a drawn board [default: standard input]
    #[arg(value_name = "FUMEN")]
    source: Option<PathBuf>,
    /// Show this page alone, counted from 1
    #[arg(long, value_name = "N")]
    page: Option<usize>,
    /// Draw one page as .svg or .png, or step through the pages in .html
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parser())]
    picture: Option<PictureFile>,
    /// Print each page's board and comment as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(serialize_with = "each_page")]
    pages: &'a [Page],
}

#[derive(Serialize)]
struct JsonPage<'a> {
    field: Vec<String>,
    comment: &'a str,
}

fn each_page<S: Serializer>(pages: &[Page], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(pages.iter().map(|page| JsonPage {
        field: page.field.to_string().lines().map(String::from).collect(),
        comment: &page.comment,
    }))
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let pages = source::pages(args.source.as_deref())?;
    let first = source::page_index(&pages, args.page.unwrap_or(1))?;
    let count = args.page.map_or(pages.len(), |_| 1);
    if let Some(file) = &args.picture {
        source::picture(file, &pages, first)?;
    }
    if args.json {
        let pages = &pages[first..][..count];
        return output::print_json(&Json { pages });
    }
    for (index, scene) in fumen::scenes(&pages).skip(first).take(count).enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        output::print(&(gap.to_owned() + &locale::text(&scene)))?;
    }
    Ok(())
}

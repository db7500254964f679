//! `gridfall-notices TARGET PACKAGE...` prints the license files of every crate that is compiled
//! into those packages. `TARGET` is a target triple, or `host-tuple`.
//!
//! Every build of a wheel or of the npm package runs it, so it must build in seconds, which
//! cargo-about doesn't.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use serde::Deserialize;

const LICENSE_FILES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
    /// Where it was downloaded from. Our own crates have none.
    source: Option<String>,
    manifest_path: PathBuf,
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, target, packages @ ..] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: gridfall-notices TARGET PACKAGE...".into());
    };
    // Only the tree knows which features are on, and only the metadata where the sources are.
    let packages = packages.join(" --package ");
    let tree = cargo(&format!(
        "tree --edges normal,no-proc-macro --prefix none --target {target} --package {packages}"
    ))?;
    let metadata = cargo(&format!(
        "metadata --format-version 1 --filter-platform {target}"
    ))?;
    let mut crates = serde_json::from_str::<Metadata>(&metadata)?.packages;
    crates.retain(|one| {
        let name = [&*one.name, &format!("v{}", one.version)];
        one.source.is_some() && tree.lines().any(|line| line.split(' ').take(2).eq(name))
    });

    println!("gridfall contains Rust's standard library (MIT OR Apache-2.0) and these crates.\n");
    let mut users = BTreeMap::<String, Vec<&str>>::new();
    for one in &crates {
        let license = one.license.as_deref().unwrap_or("see below");
        let line = format!(
            "{} {} ({license}) {}",
            one.name,
            one.version,
            one.authors.join(", ")
        );
        println!("{}", line.trim_end());
        for text in license_texts(one.manifest_path.parent().ok_or("a crate has no folder")?)? {
            users.entry(text).or_default().push(&one.name);
        }
    }
    for (text, names) in users {
        println!("\n{:=<80}\n{}\n\n{text}", "", names.join(", "));
    }
    Ok(())
}

fn cargo(args: &str) -> Result<String, Box<dyn Error>> {
    let output = Command::new(env!("CARGO"))
        .args(args.split(' '))
        .arg("--locked")
        .stderr(Stdio::inherit())
        .output()?;
    if !output.status.success() {
        return Err(format!("cargo {args} failed").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// The license files at any depth under `folder`, since a font or a table may bring its own.
fn license_texts(folder: &Path) -> Result<Vec<String>, Box<dyn Error>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if entry.file_type()?.is_dir() {
            texts.extend(license_texts(&entry.path())?);
        } else if LICENSE_FILES.iter().any(|start| name.starts_with(start)) {
            texts.push(
                String::from_utf8_lossy(&fs::read(entry.path())?)
                    .trim()
                    .to_owned(),
            );
        }
    }
    Ok(texts)
}

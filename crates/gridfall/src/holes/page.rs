//! A web page that steps through the blocks of a pile.
//!
//! A picture for each step would grow with the square of the blocks. So the page holds the
//! rectangles once, and a short script draws the step that is asked for.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use super::Drawing;
use super::explain::SMALL;
use super::space::Rectangle;
use crate::draw::{DIFFERENT_SCALES, assemble};
use crate::{Language, Phrase, phrase};

/// The page's sentences by name. The script fills in each `{word}`.
const WORDS: [(&str, Phrase); 9] = [
    (
        "whole",
        Phrase::fixed("Show the whole pile", "显示整堆积木"),
    ),
    (
        "sealsOne",
        Phrase::fixed("Block {block} seals 1 hole", "{block} 号积木封住 1 个洞"),
    ),
    (
        "seals",
        Phrase::fixed(
            "Block {block} seals {holes} holes",
            "{block} 号积木封住 {holes} 个洞",
        ),
    ),
    (
        "place",
        Phrase::fixed(
            "It spans x = {left} to {right}, is {height} high, and lands at height {bottom}.",
            "它从 x = {left} 到 {right}，高 {height}，落在高度 {bottom} 处。",
        ),
    ),
    (
        "contacts",
        Phrase::fixed(
            "The thick lines and dots are its contacts with the pile and the ground.",
            "粗线和圆点是它与已有积木和地面的接触。",
        ),
    ),
    (
        "formula",
        Phrase::fixed(
            "Each gap between two contacts is a new hole: holes = contacts - 1 = {contacts} - 1 = {holes}.",
            "相邻两处接触之间就是一个新的洞：洞数 = 接触数 - 1 = {contacts} - 1 = {holes}。",
        ),
    ),
    (
        "hole",
        Phrase::fixed(
            "{letter}: {kind} of area {area}.",
            "{letter}：{kind}，面积为 {area}。",
        ),
    ),
    (
        "more",
        Phrase::fixed("And {more} more.", "另外还有 {more} 个。"),
    ),
    ("scales", DIFFERENT_SCALES),
];

const VIEW: &str = r#"<template id="view"><h2></h2><canvas role="img"></canvas>
<div><div id="notes"></div><label><input type="checkbox" id="whole"> </label></div></template>
"#;

impl Drawing {
    /// A web page that steps through the blocks, with the contacts and holes of each.
    pub fn page(&self) -> String {
        self.page_in(Language::English)
    }

    /// The [`page`](Self::page) in `language`.
    pub fn page_in(&self, language: Language) -> String {
        let mut script = String::new();
        // Writing to a string cannot fail.
        let _ = self.write_data(&mut script, language);
        script += include_str!("page.js");
        assemble(language, &phrase!("Holes", "积木与洞"), VIEW, &script)
    }

    fn write_data(&self, out: &mut String, language: Language) -> fmt::Result {
        writeln!(
            out,
            "const startsWhole = {};",
            self.blocks.len() <= 2 * SMALL
        )?;
        writeln!(out, "const words = {{")?;
        for (name, phrase) in WORDS {
            writeln!(out, "{name}: {:?},", phrase.get(language))?;
        }
        writeln!(out, "}};\nconst blocks = [")?;
        for block in &self.blocks {
            write_rectangle(out, block)?;
            writeln!(out)?;
        }
        writeln!(out, "];\nconst holes = [")?;
        let mut kinds = BTreeMap::new();
        for hole in &self.holes {
            let kind = hole.kind as u8;
            kinds.entry(kind).or_insert_with(|| hole.kind.phrase());
            // An area goes as text, since it may pass what a script's numbers hold exactly.
            write!(out, "[{},{kind},\"{}\",[", hole.block, self.area(hole))?;
            for rectangle in self.rectangles(hole) {
                write_rectangle(out, rectangle)?;
            }
            writeln!(out, "]],")?;
        }
        writeln!(out, "];\nconst kinds = {{")?;
        for (kind, phrase) in kinds {
            writeln!(out, "{kind}: {:?},", phrase.get(language))?;
        }
        writeln!(out, "}};")
    }
}

fn write_rectangle(out: &mut String, Rectangle { x, y }: &Rectangle) -> fmt::Result {
    write!(out, "[{},{},{},{}],", x.start, x.end, y.start, y.end)
}

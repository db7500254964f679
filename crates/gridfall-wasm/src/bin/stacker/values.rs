//! Boards and placements as JavaScript sees them.

use gridfall::stacker::{Field, Piece, Placement};
use serde::Deserialize;
use serde_json::{Value, json};

use gridfall_wasm::convert::merged;

/// The rows of the stack from the top, each as ten letters.
pub fn rows(field: &Field) -> Vec<String> {
    field.to_string().lines().map(str::to_owned).collect()
}

pub fn letters(pieces: &[Piece]) -> String {
    pieces.iter().map(|piece| piece.letter()).collect()
}

/// `placement` with the cells that it covers.
pub fn placed(placement: Placement) -> Value {
    merged(&placement, json!({ "cells": placement.cells() }))
}

/// A board, given as a list of its rows or as one text.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a board is a text, or a list of its rows")]
pub enum Drawing {
    Rows(Vec<String>),
    Text(String),
}

impl Drawing {
    pub fn text(&self) -> String {
        match self {
            Self::Rows(rows) => rows.join("\n"),
            Self::Text(text) => text.clone(),
        }
    }
}

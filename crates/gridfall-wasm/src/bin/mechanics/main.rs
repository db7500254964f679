//! The part for drop, clear and holes. `files` and `lesson` are for the studio alone.
#![allow(unreachable_pub, reason = "wasm-bindgen exports what is `pub`")]

#[cfg(target_arch = "wasm32")]
mod files;
#[cfg(target_arch = "wasm32")]
mod lesson;
#[cfg(target_arch = "wasm32")]
mod problems;

fn main() {}

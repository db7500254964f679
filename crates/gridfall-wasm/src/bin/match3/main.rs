//! The part for match-3. `draft` and `play` are for the studio alone.
#![allow(unreachable_pub, reason = "wasm-bindgen exports what is `pub`")]

#[cfg(target_arch = "wasm32")]
mod action;
#[cfg(target_arch = "wasm32")]
mod bot;
#[cfg(target_arch = "wasm32")]
mod draft;
#[cfg(target_arch = "wasm32")]
mod game;
#[cfg(target_arch = "wasm32")]
mod level;
#[cfg(target_arch = "wasm32")]
mod play;
#[cfg(target_arch = "wasm32")]
mod playtest;
#[cfg(target_arch = "wasm32")]
mod tune;

fn main() {}

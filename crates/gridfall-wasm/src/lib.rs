//! gridfall for JavaScript: conversions to and from its values, and nothing else.
//!
//! The engine comes in three parts, so that a page downloads only what it uses. Each is a program
//! under `bin` whose exports are its interface, and this library holds what they share.
//!
//! `web/package` wraps them as the npm package, and declares the types that are named here. Doc
//! comments on exported items become that package's own.
#![cfg(target_arch = "wasm32")]

pub mod convert;
pub mod error;
pub mod progress;
#[allow(missing_docs, reason = "`web/package` describes each type")]
pub mod ts;

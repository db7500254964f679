//! Match-3: the reports of playtests.

pub mod playtest;

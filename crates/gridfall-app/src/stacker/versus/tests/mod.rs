//! Matches, and the protocol.

mod referee;
mod responder;

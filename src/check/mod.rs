//! Compares a page with its own game and a game with another, and seals files with a checksum.

mod diff;
pub mod seal;
mod verify;

pub use diff::{changes, consequences};
pub use verify::verify;

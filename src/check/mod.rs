//! Compares: a page with its own game, and one game with another.

mod diff;
mod verify;

pub use diff::{changes, consequences};
pub use verify::verify;

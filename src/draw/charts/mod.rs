//! The charts of a board's odds.

pub mod heat_map;
pub mod histogram;

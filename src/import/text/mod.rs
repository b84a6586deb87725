//! Text to lines and cells.

pub mod delimited;
pub mod foreign;
pub mod marks;
pub mod spaced;

//! Boards: a table of ladders, snakes and squares, a counted list of them, or JSON that holds nothing else.

pub mod action;
mod columns;
pub mod counted;
mod entry;
mod fit;
mod guess;
pub mod loose;
mod settings;
pub mod table;

pub use fit::fit;

//! SVG, drawn at build time. Colours are attributes, so that a picture is whole without a style sheet.

mod board;
mod geometry;
mod heat_map;
mod histogram;
mod ladder;
mod layout;
mod pieces;
mod route;
mod shapes;
mod snake;
mod token;

pub use board::{Captions, Usage, board};
pub use heat_map::{HeatScale, heat_map};
pub use histogram::{Column, Histogram};
pub use layout::{Layout, SIDE};
pub use pieces::Slot;
pub use token::{PIPS, token};

const INK: &str = "#33291f";
const PAPER: &str = "#fffaf0";
const FONTS: &str = "system-ui,Helvetica,Arial,sans-serif";

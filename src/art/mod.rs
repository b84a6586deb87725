//! SVG, drawn at build time. Colours are attributes, so that a picture is whole without a style sheet.

mod anchors;
mod badge;
mod board;
mod captions;
mod connections;
mod crowding;
mod cutouts;
mod geometry;
mod heat_map;
mod histogram;
mod label;
mod ladder;
mod layout;
mod letters;
mod palette;
mod paper;
mod paragraph;
mod pieces;
mod route;
mod signs;
mod snake;
mod squares;
mod token;
mod winding;
mod words;

pub use board::{Usage, board, squares_with_a_bubble};
pub use captions::Captions;
pub use cutouts::{counter, die_net, fits_a_cube};
pub use geometry::{Point, SIDE, point};
pub use heat_map::{HeatScale, heat_map};
pub use histogram::{Column, Histogram};
pub use layout::Layout;
pub use paper::Paper;
pub use pieces::Slot;
pub use signs::sample;
pub use token::{PIPS, token};

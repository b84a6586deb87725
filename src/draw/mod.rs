//! SVG, drawn at build time. Colours are attributes, so that a picture is whole without a style sheet.
//!
//! Each folder uses only those before it: `text`, `theme`, `layout`, `board`, `charts`.

pub mod board;
mod charts;
pub mod geometry;
pub mod layout;
pub mod palette;
pub mod picture;
pub mod text;
pub mod theme;

pub use board::figures::figures;
pub use board::samples::thumbnail;
pub use board::signs::legend;
pub use board::tokens::{PIPS, token};
pub use board::{Usage, board, squares_with_a_bubble};
pub use charts::heat_map::{HeatScale, heat_map};
pub use charts::histogram::{Column, Histogram};
pub use geometry::{Point, point};
pub use layout::labels::Labels;
pub use layout::paper::Paper;
pub use layout::slots::Slot;
pub use layout::{Layout, settled_labels};
pub use picture::{framed, stored};

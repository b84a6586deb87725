//! Pages to print: the poster, the cards and the worksheet.

mod cards;
mod poster;
mod sheet;
mod worksheet;

pub use cards::cards;
pub use poster::poster;
pub use worksheet::{ClassSet, Part, class_set, worksheet};

//! Reads pages back, with the parser that browsers use.

mod diff;
mod document;
mod verify;

pub use diff::{changes, consequences};
pub use document::{Document, PAGE_LIMIT, is_markup};
pub use verify::verify;

use crate::diagnostic::Report;
use crate::load::{self, Edit, Loaded};

pub fn load_file_or_page(name: &str, bytes: &[u8], edits: &[Edit]) -> Result<Loaded, Report> {
    if is_markup(bytes) { Document::parse(name, bytes)?.load_game(edits) } else { load::load_bytes(name, bytes, edits) }
}

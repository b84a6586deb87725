//! A page of this build must be the very page that its game makes.

mod differences;
mod place;
mod tree;

use super::{Coverage, Fault};
use crate::gamefile::Document;
use tree::Element;

/// `right` is the page that the game makes.
pub fn check(document: &Document, right: &Document) -> (Vec<Fault>, Coverage) {
    let was_played = document.first("body.playing").is_some();
    let [found, right] = [document, right].map(|page| Element::canonical(page.root(), was_played));
    let coverage = if was_played { Coverage::AllButWhatPlayChanges } else { Coverage::Everything };
    (differences::between(&found, &right), coverage)
}

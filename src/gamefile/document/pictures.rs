//! A page stores each picture once, in its markup, and its game refers to that.

use serde_json::Value;

use super::Document;
use crate::game::Picture;
use crate::gamefile::pictures::{Flaw, picture_at};

impl Document {
    /// `None` if `reference` is not of the form that a page's game uses.
    pub fn picture(&self, reference: &str) -> Option<Result<Picture, Flaw>> {
        let id = reference.strip_prefix('#').filter(|id| id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'))?;
        let uri = self.first(&format!("[id='{id}'] > image")).and_then(|image| image.attr("href"));
        Some(uri.ok_or(Flaw::Damaged).and_then(picture_at))
    }

    /// Whether each picture that its game refers to is there, as it was built.
    pub fn has_its_pictures(&self) -> bool {
        let is_intact = |reference: &str| {
            self.picture(reference).is_none_or(|found| found.is_ok_and(|picture| picture.id() == reference[1..]))
        };
        let game = self.json("game");
        let on_squares = game["board"]["squares"].as_object().into_iter().flat_map(|squares| squares.values());
        let of_words = on_squares.chain(game["questions"].as_array().into_iter().flatten()).map(|it| &it["picture"]);
        let references = of_words.chain([&game["look"]["logo"]]).filter_map(Value::as_str);
        std::collections::BTreeSet::from_iter(references).into_iter().all(is_intact)
    }
}

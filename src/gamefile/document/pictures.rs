//! A page stores each picture once, in its markup, and its game refers to that.

use serde_json::Value;

use super::Document;
use crate::game::Picture;
use crate::gamefile::pictures::{Flaw, picture_at};

impl Document {
    /// `None` if `reference` is not of the form that a page's game uses.
    pub fn picture(&self, reference: &str) -> Option<Result<Picture, Flaw>> {
        Some(self.stored_uri(picture_id(reference)?).ok_or(Flaw::Damaged).and_then(picture_at))
    }

    fn stored_uri(&self, id: &str) -> Option<&str> {
        self.first(&format!("[id='{id}'] > image"))?.attr("href")
    }

    /// Whether each picture that its game refers to is there, as it was built.
    pub fn has_its_pictures(&self) -> bool {
        // An id is the checksum of what was stored. Loading may strip metadata that an earlier release kept.
        let id_of = |uri: &str| Picture::new(&String::from_iter(uri.split_whitespace()), 0, 0).id();
        let is_intact = |id: &str| self.stored_uri(id).is_some_and(|uri| id_of(uri) == id);
        let game = self.json("game");
        let on_squares = game["board"]["squares"].as_object().into_iter().flat_map(|squares| squares.values());
        let of_words = on_squares.chain(game["questions"].as_array().into_iter().flatten()).map(|it| &it["picture"]);
        let references = of_words.chain([&game["look"]["logo"]]).filter_map(Value::as_str);
        std::collections::BTreeSet::from_iter(references.filter_map(picture_id)).into_iter().all(is_intact)
    }
}

fn picture_id(reference: &str) -> Option<&str> {
    reference.strip_prefix('#').filter(|id| id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'))
}

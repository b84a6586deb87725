//! The presets' own texts follow the language.

use super::{Catalog, ENGLISH};

/// `text` in the language of `to`, if it is one of the presets' texts in that of `from`.
pub fn retold(text: &str, from: &Catalog, to: &Catalog) -> Option<String> {
    let mut ids = ENGLISH.patterns().map(|(id, _)| id).filter(|id| id.starts_with("preset-"));
    ids.find(|id| from.text(id) == text).map(|id| to.text(id))
}

//! Which sentence to say. The sentences themselves are in `catalogs`, a folder of Fluent files for each language.
//!
//! A sentence that depends on play is rendered with `{slots}` for its values. The transcript fills them with
//! [`fill`], and the player fills the same templates in the browser.

pub mod board;
mod catalog;
pub mod endonyms;
mod format;
mod languages;
mod message;
pub mod moves;
pub mod odds;
pub mod phrase;
pub mod practice;
pub mod presets;
pub mod prompts;
pub mod rules;
pub mod scenarios;

pub use catalog::{Catalog, ISOLATES};
pub use format::english;
pub use format::marks::regional_phrases;
pub use languages::{ENGLISH, LANGUAGES, Language};
pub use message::{Count, Decimal, Message, Value};
pub(crate) use message::{message, say};

/// Fills each `{slot}` in one pass, so that braces in a value stay as they are.
pub fn fill(template: &str, value_of: impl Fn(&str) -> String) -> String {
    let mut parts = template.split('{');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |filled, part| match part.split_once('}') {
        Some((slot, rest)) => filled + &value_of(slot) + rest,
        None => filled + part,
    })
}

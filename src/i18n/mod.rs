//! Which sentence to say. The sentences themselves are in `catalogs`, one Fluent file for each language.
//!
//! A sentence that depends on play is rendered with `{slots}` for its values. The transcript fills them with
//! [`fill`], and the player fills the same templates in the browser.

pub mod board;
mod catalog;
#[cfg(test)]
mod idioms;
mod languages;
mod lists;
mod message;
pub mod moves;
mod numbers;
pub mod odds;
pub mod phrase;
pub mod poster;
pub mod practice;
pub mod presets;
pub mod prompts;
pub mod regions;
pub mod rules;
pub mod scenarios;
mod spanish;

pub use catalog::{Catalog, ISOLATES};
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

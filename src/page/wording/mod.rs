//! The catalog: every sentence on a page is made here, from the game.
//!
//! A sentence that depends on play is a template with `{slots}`. The transcript fills them with
//! [`fill`], and the player fills the same templates in the browser.

pub mod moves;
pub mod odds;
pub mod practice;
pub mod prompts;
pub mod rules;
pub mod scenarios;

/// Fills each `{slot}` in one pass, so that braces in a value stay as they are.
pub fn fill(template: &str, value_of: impl Fn(&str) -> String) -> String {
    let mut parts = template.split('{');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |filled, part| match part.split_once('}') {
        Some((slot, rest)) => filled + &value_of(slot) + rest,
        None => filled + part,
    })
}

//! Releases up to 0.2 sealed none of their files, so an edit to one shows only where it leaves their form.

use crate::load::{Document, text_of};

/// What none of those releases wrote in a page, a worksheet or a poster.
const FOREIGN: &str = "a, img, br, hr, em, strong, iframe, video, audio, link, head > script, body style, style ~ style, \
    script:not([type]) ~ *, body > :not(main, template[id], script), h1 ~ :not([class], [id]), \
    main > :not(h1, .intro, .game, #more, #rules, #words, #odds, .hint, .sheet, .sheets)";

/// Whether it is a document of such a release, with no sign of an edit.
pub fn seems_untouched(text: &str) -> bool {
    let Ok(document) = Document::of_text("", text) else { return false };
    let [title, heading] =
        ["title", "h1 bdi, h1:not(:has(bdi))"].map(|part| document.first(part).map(text_of).unwrap_or_default());
    let is_right = || document.verdict(&|_, _| {}).is_ok_and(|verdict| verdict.faults.is_empty());
    document.version().is_some_and(|version| version.starts_with("0.1.") || version.starts_with("0.2."))
        && text.is_ascii()
        && (title == heading || title.ends_with("...") || heading.ends_with("..."))
        && document.first(FOREIGN).is_none()
        && (document.block("game").is_none() || is_right())
}

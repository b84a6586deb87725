//! A page as a tree, by the parser that browsers use, and the game inside it.

mod attributes;
mod parser;

use std::collections::BTreeSet;

use scraper::{ElementRef, Html, Selector};
use serde_json::Value;

use crate::diagnostic::{Diagnostic, Report};
use crate::game::Picture;
use crate::gamefile::json::decode::decode;
use crate::gamefile::pictures::{Flaw, picture_at};
use crate::i18n::{Message, message};

pub const PAGE_LIMIT: usize = 64 << 20;

pub struct Document {
    pub(super) name: String,
    html: Html,
    /// The parser closes whatever is left open, so the tree cannot tell.
    pub is_whole: bool,
}

/// Whether the first thing after a byte order mark and space is `<`, in UTF-8 or UTF-16.
pub fn is_markup(bytes: &[u8]) -> bool {
    bytes.iter().find(|byte| !byte.is_ascii_whitespace() && !b"\0\xef\xbb\xbf\xfe\xff".contains(byte)) == Some(&b'<')
}

impl Document {
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, Report> {
        let not_ours = |why: Message| Diagnostic::error(message!("problem-page-not-ours", name = name, why = why));
        if bytes.len() > PAGE_LIMIT {
            return Err(
                Diagnostic::error(message!("problem-page-past-limit", name = name, most = PAGE_LIMIT >> 20)).into()
            );
        }
        if !is_markup(bytes) {
            return Err(Diagnostic::error(message!("problem-page-not-html", name = name)).into());
        }
        parser::check_tag_count(bytes).map_err(not_ours)?;
        // All that matters in a page is ASCII, so an editor's odd encoding does no harm.
        let text = decode(name, bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned());
        let document = Self::of_text(name, &text).map_err(not_ours)?;
        match document.block("game") {
            Some(_) => Ok(document),
            None if document.is_for_paper() => {
                let fault = Diagnostic::error(message!("problem-page-is-for-paper", name = name));
                Err(fault.advice(message!("problem-page-is-for-paper-advice")).into())
            }
            None => {
                Err(not_ours(message!("problem-page-cut-off")).advice(message!("problem-page-without-game")).into())
            }
        }
    }

    pub fn of_text(name: &str, text: &str) -> Result<Self, Message> {
        let html = parser::parse_within_limits(text)?;
        Ok(Self { name: name.to_owned(), html, is_whole: text.contains("</html") })
    }

    /// The version of the tool that wrote the page.
    pub fn version(&self) -> Option<&str> {
        self.first("meta[name=generator]")?.attr("content")?.strip_prefix("snakes ")
    }

    /// A page to play has a `.game`, even if it has lost its scripts.
    fn is_for_paper(&self) -> bool {
        self.version().is_some() && self.is_whole && self.first(".game, script").is_none()
    }

    pub fn block(&self, id: &str) -> Option<ElementRef<'_>> {
        self.first(&format!("script#{id}[type='application/json']"))
    }

    /// The block's JSON, or null if there is none.
    pub fn json(&self, id: &str) -> Value {
        self.block(id).and_then(|block| serde_json::from_str(&text_of(block)).ok()).unwrap_or_default()
    }

    pub fn root(&self) -> ElementRef<'_> {
        self.html.root_element()
    }

    pub fn first(&self, selector: &str) -> Option<ElementRef<'_>> {
        self.html.select(&compiled(selector)).next()
    }

    pub fn all(&self, selector: &str) -> Vec<ElementRef<'_>> {
        self.root().select(&compiled(selector)).collect()
    }

    /// A page stores each picture once, in its markup, and its game refers to that. `None` if `reference` is not of
    /// that form.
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
        let on_cards = on_squares.chain(game["questions"].as_array().into_iter().flatten()).map(|it| &it["picture"]);
        let references = on_cards.chain([&game["look"]["logo"]]).filter_map(Value::as_str);
        BTreeSet::from_iter(references.filter_map(picture_id)).into_iter().all(is_intact)
    }
}

fn picture_id(reference: &str) -> Option<&str> {
    reference.strip_prefix('#').filter(|id| id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'))
}

pub fn text_of(element: ElementRef) -> String {
    element.text().collect()
}

fn compiled(selector: &str) -> Selector {
    Selector::parse(selector).expect("selectors are made of literals and checked ids")
}

//! The languages that ship with the tool.

use std::sync::{Arc, OnceLock};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Pattern};

use super::message::Message;

/// A catalog of every message.
pub struct Language {
    pub tag: &'static str,
    source: &'static str,
    parsed: OnceLock<Arc<FluentResource>>,
}

/// A language's files, which are named after the source's folders and features.
macro_rules! language {
    ($tag:literal $(, $more:literal)*) => {
        language!(@ $tag:
            "language", "draw",
            "page/shell", "page/rules", "page/moves", "page/lesson", "page/live", "page/quiz", "page/practice",
            "page/homework", "page/odds",
            "print/poster", "print/cards", "print/worksheet", "print/problems",
            "gamefile/presets", "gamefile/problems", "gamefile/json", "gamefile/phrases", "gamefile/pictures",
            "review", "author/design", "author/repair", "import/vocabulary", "import/problems",
            "editor/shell", "editor/board", "editor/cards", "editor/settings", "editor/lessons", "editor/look",
            "editor/import", "editor/share" $(, $more)*
        )
    };
    (@ $tag:literal: $($file:literal),*) => {
        Language::new($tag, concat!($(include_str!(concat!("catalogs/", $tag, "/", $file, ".ftl")), "\n"),*))
    };
}

pub static LANGUAGES: [Language; 8] = [
    language!("en", "cli/commands", "cli/excerpts"),
    language!("ar"),
    language!("de"),
    language!("es"),
    language!("fr"),
    language!("hi"),
    language!("id"),
    language!("pt"),
];

/// It defines the messages and their variables, and fills any gap.
pub static ENGLISH: &Language = &LANGUAGES[0];

impl Language {
    const fn new(tag: &'static str, source: &'static str) -> Self {
        Self { tag, source, parsed: OnceLock::new() }
    }

    /// The catalog for a tag: `es` for `es-MX`.
    pub fn serving(tag: &str) -> Option<&'static Self> {
        let language = tag.split(['-', '_']).next()?;
        LANGUAGES.iter().find(|shipped| shipped.tag.eq_ignore_ascii_case(language))
    }

    pub(super) fn resource(&self) -> &Arc<FluentResource> {
        let parse = || FluentResource::try_new(self.source.to_owned()).unwrap_or_else(|(sound_part, _)| sound_part);
        self.parsed.get_or_init(|| Arc::new(parse()))
    }

    /// The message whose id is put together while the program runs. A test must say each such message.
    pub fn message(&'static self, id: &str) -> Message {
        let id = self.patterns().map(|(id, _)| id).find(|&known| known == id).expect("the catalog has this id");
        Message { id, values: Vec::new() }
    }

    /// Each message's id and pattern, in the catalog's order.
    pub fn patterns(&self) -> impl Iterator<Item = (&str, &Pattern<&str>)> {
        self.resource().entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name, message.value.as_ref()?)),
            _ => None,
        })
    }
}

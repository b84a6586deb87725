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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::{Catalog, Count, say};

    #[test]
    fn french_elides_before_one_minute_and_says_tu_to_a_child() {
        let french = Catalog::in_language("fr");
        let under = [1, 2].map(|minutes| say!(french, "odds-time-under", minutes = Count(minutes)));
        assert_eq!(under, ["Moins d’une minute", "Moins de 2 minutes"]);
        assert!(!french.text("preset-habits-intro").contains("ez "));
    }

    #[test]
    fn portuguese_counts_none_in_the_plural() {
        let portuguese = Catalog::in_language("pt");
        let (five, ladders, snakes) = (Count(5), Count(1), Count(0));
        let said =
            say!(portuguese, "board-description", rows = five, columns = five, ladders = ladders, snakes = snakes);
        assert!(said.ends_with("1 escada e 0 cobras"), "{said}");
    }

    #[test]
    fn a_tape_is_a_list_of_rolls_and_never_a_ribbon() {
        for (tag, ribbon) in [("ar", "شريط"), ("hi", "टेप"), ("id", " pita")] {
            let catalog = Catalog::in_language(tag);
            for (id, _) in Language::serving(tag).unwrap().patterns() {
                let text = catalog.template(&ENGLISH.message(id)).to_lowercase();
                assert!(!text.contains(ribbon), "{tag}: {id}");
            }
        }
    }
}

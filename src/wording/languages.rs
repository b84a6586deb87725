//! The languages that ship with the tool.

use std::sync::{Arc, OnceLock};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Pattern};

/// A catalog of every message.
pub struct Language {
    pub tag: &'static str,
    source: &'static str,
    parsed: OnceLock<Arc<FluentResource>>,
}

pub static LANGUAGES: [Language; 8] = [
    Language::new("en", include_str!("catalogs/en.ftl")),
    Language::new("ar", include_str!("catalogs/ar.ftl")),
    Language::new("de", include_str!("catalogs/de.ftl")),
    Language::new("es", include_str!("catalogs/es.ftl")),
    Language::new("fr", include_str!("catalogs/fr.ftl")),
    Language::new("hi", include_str!("catalogs/hi.ftl")),
    Language::new("id", include_str!("catalogs/id.ftl")),
    Language::new("pt", include_str!("catalogs/pt.ftl")),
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

    /// Each message's id and pattern, in the catalog's order.
    pub fn patterns(&self) -> impl Iterator<Item = (&str, &Pattern<&str>)> {
        self.resource().entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name, message.value.as_ref()?)),
            _ => None,
        })
    }
}

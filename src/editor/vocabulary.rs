//! The editor's own words, and the choices that are the same for every game.

use std::fmt::Display;

use serde_json::{Map, Value, json};

use crate::game::{Event, Players};
use crate::load::GAME_LIMIT;
use crate::review::event_name;
use crate::text::capitalized;
use crate::wording::{Catalog, ENGLISH, LANGUAGES, Language, message, say};

/// In the first of these languages that is shipped.
pub fn in_one_of(wanted: &[String]) -> Value {
    let language = wanted.iter().find_map(|tag| Language::serving(tag)).unwrap_or(ENGLISH);
    let catalog = Catalog::in_language(language.tag);
    let ids = ENGLISH.patterns().map(|(id, _)| id).filter(|id| id.starts_with("editor-"));
    let own_name = |shipped: &Language| choice(shipped.tag, say!(Catalog::in_language(shipped.tag), "language-name"));
    let event = |event: Event| choice(event.word(), capitalized(&catalog.say(&event_name(event))));
    json!({
        "language": language.tag,
        "direction": if catalog.is_right_to_left() { "rtl" } else { "ltr" },
        "words": ids.map(|id| (id.to_owned(), catalog.template(&message!(id)).into())).collect::<Map<_, _>>(),
        "languages": LANGUAGES.iter().map(own_name).collect::<Value>(),
        "events": Event::all().map(event).collect::<Value>(),
        "gameLimit": GAME_LIMIT,
        "playerCounts": (1..=Players::MOST).map(|count| choice(count, count)).collect::<Value>(),
    })
}

pub fn choice(value: impl Display, label: impl Display) -> Value {
    json!({ "value": value.to_string(), "label": label.to_string() })
}

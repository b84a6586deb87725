//! The editor's own words, and the choices that are the same for every game.

use std::fmt::Display;

use serde_json::{Map, Value, json};

use crate::game::{Event, Picture, Players};
use crate::gamefile::{GAME_LIMIT, MOST_PIXELS, PICTURE_FILE_LIMIT, PICTURES_LIMIT};
use crate::i18n::{Catalog, ENGLISH, LANGUAGES, Language, message, say};
use crate::review::event_name;
use crate::text::capitalized;

/// Rows and columns of sheets.
const TILINGS: [(usize, usize); 5] = [(1, 1), (2, 1), (2, 2), (3, 3), (4, 4)];

/// In the first of these languages that is shipped.
pub fn in_one_of(wanted: &[String]) -> Value {
    let language = wanted.iter().find_map(|tag| Language::serving(tag)).unwrap_or(ENGLISH);
    let catalog = Catalog::in_language(language.tag);
    let ids = ENGLISH.patterns().map(|(id, _)| id).filter(|id| id.starts_with("editor-") || id.starts_with("hint-"));
    let own_name = |shipped: &Language| choice(shipped.tag, say!(Catalog::in_language(shipped.tag), "language-name"));
    let event = |event: Event| choice(event.word(), capitalized(&catalog.say(&event_name(event))));
    let tiling = |(rows, columns): (usize, usize)| {
        let tiled = message!("editor-sheets-tiled", rows = rows, columns = columns);
        let label = if rows * columns == 1 { message!("editor-sheets-one") } else { tiled };
        choice(format!("{rows}x{columns}"), catalog.say(&label))
    };
    json!({
        "language": language.tag,
        "direction": if catalog.is_right_to_left() { "rtl" } else { "ltr" },
        "words": ids.map(|id| (id.to_owned(), catalog.template(&message!(id)).into())).collect::<Map<_, _>>(),
        "languages": LANGUAGES.iter().map(own_name).collect::<Value>(),
        "events": Event::all().map(event).collect::<Value>(),
        "gameLimit": GAME_LIMIT + PICTURES_LIMIT,
        "pictureLimits": {
            "longestSide": Picture::LONGEST_SIDE,
            "mostBytes": Picture::MOST_BYTES,
            "largestFile": PICTURE_FILE_LIMIT,
            "mostPixels": MOST_PIXELS,
        },
        "sheets": TILINGS.map(tiling),
        "playerCounts": (1..=Players::MOST).map(|count| choice(count, count)).collect::<Value>(),
    })
}

pub fn choice(value: impl Display, label: impl Display) -> Value {
    json!({ "value": value.to_string(), "label": label.to_string() })
}

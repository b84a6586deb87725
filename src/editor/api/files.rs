//! Games to start from, and files that go out.

use serde_json::{Value, json};
use unicode_segmentation::UnicodeSegmentation;

use super::outcome::Refusal;
use super::teacher::Teacher;
use crate::draw::thumbnail;
use crate::export::svg;
use crate::game::{Keyword, Theme};
use crate::i18n::message;
use crate::text::joined;
use crate::{Edit, Export, Game, Loaded, Loader};

const EMPTY: &str = "empty";
/// What the editor opens on: it shows the most of what can be made.
const FIRST: &str = "habits";
const STARTS: [(&str, &str); 7] = [
    (EMPTY, "editor-preset-empty"),
    (FIRST, "editor-preset-habits"),
    ("quiz", "editor-preset-quiz"),
    ("speaking", "editor-preset-speaking"),
    ("classic", "editor-preset-classic"),
    ("chutes", "editor-preset-chutes"),
    ("lesson", "editor-preset-lesson"),
];

/// In the teacher's language.
pub fn preset(name: Option<&str>, teacher: &Teacher) -> Result<Game, Refusal> {
    let edits = [Edit::set("language", &teacher.language)];
    let loaded = match name.unwrap_or(FIRST) {
        EMPTY => Loader::new().edits(&edits).read(EMPTY, br#"{ "board": { "rows": 8, "columns": 8 } }"#),
        name => Loaded::preset(name, &edits),
    };
    loaded.map(|loaded| loaded.game).map_err(|report| teacher.refusal(&report))
}

pub fn presets(teacher: &Teacher) -> Result<Value, Refusal> {
    let offered = |&(name, about): &(&str, &'static str)| {
        let game = preset(Some(name), teacher)?;
        let title = if name == EMPTY { teacher.say(message!("editor-preset-empty-title")) } else { game.title.clone() };
        Ok(json!({ "name": name, "title": title, "about": teacher.say(message!(about)), "figure": svg(&game) }))
    };
    Ok(json!({ "presets": STARTS.iter().map(offered).collect::<Result<Value, Refusal>>()? }))
}

pub fn themes() -> Value {
    let drawn = |&(name, theme): &(&str, Theme)| json!({ "name": name, "figure": thumbnail(theme).0 });
    json!({ "themes": Theme::WORDS.iter().map(drawn).collect::<Value>() })
}

/// A poster takes so many rows and columns of `sheets`.
pub fn export(
    game: &Game,
    kind: &str,
    sheets: Option<(usize, usize)>,
    teacher: &Teacher,
) -> Result<(Value, Vec<u8>), Refusal> {
    let stem = stem(game);
    let kind = match kind {
        "page" => Export::Page,
        "poster" => sheets.map_or(Export::POSTER, |(rows, columns)| Export::Poster { rows, columns }),
        "worksheet" => Export::WORKSHEET,
        "cards" => Export::Cards,
        "scorm" => Export::Scorm,
        "svg" => Export::Svg,
        "iframe" => Export::Iframe { src: stem.clone() + Export::Page.ending() },
        "matrix" => Export::Matrix { exact: false },
        _ => return Err(teacher.refuse(message!("editor-failed"))),
    };
    let made = game.export(&kind).map_err(|report| teacher.refusal(&report))?;
    let notes = teacher.notes(&made.report);
    Ok((json!({ "name": stem + kind.ending(), "mediaType": kind.media_type(), "notes": notes }), made.bytes))
}

/// The title's first words, as a name that any file system and any address can hold.
pub fn stem(game: &Game) -> String {
    const LONGEST: usize = 40;
    let title = game.title.to_lowercase();
    let plain = |word: &str| word.replace(|c: char| c.is_ascii_punctuation() || c == '’', "");
    let name = joined(title.unicode_words().map(plain).filter(|word| !word.is_empty()), "-");
    match name.chars().take(LONGEST).collect::<String>().trim_end_matches('-') {
        "" => "snakes".to_owned(),
        name => name.to_owned(),
    }
}

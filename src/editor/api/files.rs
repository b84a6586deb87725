//! Games to start from, and files that go out.

use serde::Serialize;
use unicode_segmentation::UnicodeSegmentation;

use super::locale::Locale;
use super::outcome::{Refusal, Rewrite};
use crate::draw::thumbnail;
use crate::export::svg;
use crate::game::file::MOST_CARDS;
use crate::game::{Keyword, Theme};
use crate::gamefile::NumberFacts;
use crate::i18n::{Count, message};
use crate::text::joined;
use crate::{Edit, Export, Game, Loaded, Loader};

const EMPTY: &str = "empty";
/// What the editor opens on: it shows the most of what can be made.
const FIRST: &str = "habits";
const STARTS: [(&str, &str); 9] = [
    (EMPTY, "editor-preset-empty"),
    (FIRST, "editor-preset-habits"),
    ("quiz", "editor-preset-quiz"),
    ("class", "editor-preset-class"),
    ("tables", "editor-preset-tables"),
    ("speaking", "editor-preset-speaking"),
    ("classic", "editor-preset-classic"),
    ("chutes", "editor-preset-chutes"),
    ("lesson", "editor-preset-lesson"),
];

/// A game to start from.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PresetView {
    name: &'static str,
    title: String,
    about: String,
    /// SVG.
    figure: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ThemeView {
    name: &'static str,
    /// SVG.
    figure: String,
}

/// Describes the file that comes with the reply.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Exported {
    name: String,
    media_type: &'static str,
    notes: Vec<String>,
}

/// A preset, in the editor's language.
pub fn preset(name: Option<&str>, locale: &Locale) -> Result<Game, Refusal> {
    let edits = [Edit::set("language", &locale.language)];
    let loaded = match name.unwrap_or(FIRST) {
        EMPTY => Loader::new().edits(&edits).read(EMPTY, br#"{ "board": { "rows": 8, "columns": 8 } }"#),
        name => Loaded::preset(name, &edits),
    };
    loaded.map(|loaded| loaded.game).map_err(|report| locale.refusal(&report))
}

/// The `tables` preset, with other cards.
pub fn of_facts(facts: &NumberFacts, locale: &Locale) -> Result<Game, Refusal> {
    let cards = match facts.cards(&locale.catalog) {
        cards if cards.is_empty() => return Err(locale.refuse(message!("editor-facts-none"))),
        cards if cards.len() > MOST_CARDS => {
            return Err(locale.refuse(message!("editor-facts-too-many", most = Count(MOST_CARDS))));
        }
        cards => cards,
    };
    locale.checked(Rewrite::of(&preset(Some("tables"), locale)?).set("questions", cards))
}

pub fn presets(locale: &Locale) -> Result<Vec<PresetView>, Refusal> {
    let offered = |&(name, about): &(&'static str, &'static str)| {
        let game = preset(Some(name), locale)?;
        let title = if name == EMPTY { locale.say(message!("editor-preset-empty-title")) } else { game.title.clone() };
        Ok(PresetView { name, title, about: locale.say(message!(about)), figure: svg(&game) })
    };
    STARTS.iter().map(offered).collect()
}

pub fn themes() -> Vec<ThemeView> {
    Theme::WORDS.iter().map(|&(name, theme)| ThemeView { name, figure: thumbnail(theme).0 }).collect()
}

/// `sheets` is the rows and columns of paper that a poster is tiled over.
pub fn export(
    game: &Game,
    kind: &str,
    sheets: Option<(usize, usize)>,
    locale: &Locale,
) -> Result<(Exported, Vec<u8>), Refusal> {
    let stem = stem(game);
    let kind = match kind {
        "page" => Export::Page,
        "poster" => sheets.map_or(Export::POSTER, |(rows, columns)| Export::Poster { rows, columns }),
        "worksheet" => Export::WORKSHEET,
        "cards" => Export::Cards,
        "homework" => Export::Homework,
        "scorm" => Export::Scorm,
        "svg" => Export::Svg,
        "iframe" => Export::Iframe { src: stem.clone() + Export::Page.ending() },
        "matrix" => Export::Matrix { exact: false },
        _ => return Err(locale.refuse(message!("editor-failed"))),
    };
    let made = game.export(&kind).map_err(|report| locale.refusal(&report))?;
    let notes = locale.notes(&made.report);
    Ok((Exported { name: stem + kind.ending(), media_type: kind.media_type(), notes }, made.bytes))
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

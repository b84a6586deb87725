//! Games that come in, and files that go out.

use serde_json::{Value, json};
use unicode_segmentation::UnicodeSegmentation;

use super::change::Changed;
use super::list;
use super::refusal::{Reader, Refusal, briefly, sentences};
use crate::export::svg;
use crate::text::joined;
use crate::wording::message;
use crate::{Edit, Export, Game, Level, Loaded, Location, Problem};

const EMPTY: &str = "empty";
/// What the editor opens on: it shows the most of what can be made.
const FIRST: &str = "habits";
const STARTS: [(&str, &str); 5] = [
    (EMPTY, "editor-preset-empty"),
    (FIRST, "editor-preset-habits"),
    ("classic", "editor-preset-classic"),
    ("chutes", "editor-preset-chutes"),
    ("lesson", "editor-preset-lesson"),
];

/// In the reader's language.
pub fn preset(name: Option<&str>, reader: &Reader) -> Result<Game, Refusal> {
    let edits = [Edit::set("language", &reader.language)];
    let loaded = match name.unwrap_or(FIRST) {
        EMPTY => Loaded::read(EMPTY, br#"{ "board": { "rows": 8, "columns": 8 } }"#, &edits),
        name => Loaded::preset(name, &edits),
    };
    loaded.map(|loaded| loaded.game).map_err(|report| reader.refusal(&report))
}

pub fn presets(reader: &Reader) -> Result<Value, Refusal> {
    let offered = |&(name, about): &(&str, &'static str)| {
        let game = preset(Some(name), reader)?;
        let title = if name == EMPTY { reader.say(message!("editor-preset-empty-title")) } else { game.title.clone() };
        Ok(json!({ "name": name, "title": title, "about": reader.say(message!(about)), "figure": svg(&game) }))
    };
    Ok(json!({ "presets": STARTS.iter().map(offered).collect::<Result<Value, Refusal>>()? }))
}

pub fn open(name: Option<&str>, bytes: &[u8], reader: &Reader) -> Result<Changed, Refusal> {
    let source = name.map_or_else(|| reader.say(message!("editor-pasted")), str::to_owned);
    let placed = |problem: &Problem| {
        let said = sentences(problem);
        reader.say(match &problem.place {
            Some(Location::Cell { row, column: Some(column), .. }) => {
                message!("editor-at-cell", row = *row, column = column, problem = said)
            }
            Some(Location::Cell { row, .. }) => message!("editor-at-row", row = *row, problem = said),
            Some(Location::Text { line, .. }) if *line > 1 => message!("editor-at-line", line = *line, problem = said),
            _ => return said,
        })
    };
    let read = Loaded::read(&source, bytes, &[]);
    if let Some(game) = name.is_none().then(|| list::board(bytes, read.as_ref().err(), reader)).flatten() {
        return Ok(Changed { notes: vec![reader.say(message!("editor-list-spread"))], ..game.into() });
    }
    match read {
        Ok(Loaded { game, report, .. }) => {
            let opened = reader.say(message!("editor-opened"));
            let notes = briefly(reader.problems(&report).iter().map(placed));
            Ok(Changed { notes: [vec![opened], notes].concat(), ..game.into() })
        }
        Err(report) => {
            let mut refusal = reader.refuse(match name {
                Some(name) => message!("editor-open-failed", name = reader.catalog.isolated(name)),
                None => message!("editor-paste-failed"),
            });
            let problems = reader.problems(&report);
            refusal.reasons.extend(briefly(problems.iter().filter(|one| one.severity == Level::Error).map(placed)));
            Err(refusal)
        }
    }
}

pub fn export(game: &Game, kind: &str, reader: &Reader) -> Result<(Value, Vec<u8>), Refusal> {
    let stem = stem(game);
    let kind = match kind {
        "page" => Export::Page,
        "poster" => Export::Poster,
        "worksheet" => Export::Worksheet(None),
        "scorm" => Export::Scorm,
        "svg" => Export::Svg,
        "iframe" => Export::Iframe { src: stem.clone() + Export::Page.ending() },
        "matrix" => Export::Matrix { exact: false },
        _ => return Err(reader.refuse(message!("editor-failed"))),
    };
    let made = game.export(&kind).map_err(|report| reader.refusal(&report))?;
    let notes = reader.notes(&made.report);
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

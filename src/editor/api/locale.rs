//! The editor's language: its words, its refusals, and reading the numbers that are typed in it.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Serialize;

use super::change::Change;
use super::outcome::{Offer, Refusal, Rewrite};
use crate::diagnostic::Fix;
use crate::game::{Event, Picture, Players};
use crate::gamefile::{GAME_LIMIT, MOST_PIXELS, PICTURE_FILE_LIMIT, PICTURES_LIMIT};
use crate::i18n::endonyms::ENDONYMS;
use crate::i18n::{Catalog, ENGLISH, LANGUAGES, Language, Message, message, say};
use crate::review::event_name;
use crate::text::{capitalized, joined};
use crate::{Game, Level, Problem, Report};

/// The editor's language, which need not be the game's.
pub struct Locale {
    pub language: String,
    pub catalog: Catalog,
}

impl Locale {
    /// More would push the board out of sight.
    pub const MOST_SENTENCES: usize = 6;

    pub fn new(language: String) -> Self {
        Self { catalog: Catalog::in_language(&language), language }
    }

    pub fn say(&self, message: Message) -> String {
        self.catalog.say(&message)
    }

    pub fn refuse(&self, reason: Message) -> Refusal {
        Refusal::new(self.say(reason))
    }

    pub fn problems(&self, report: &Report) -> Vec<Problem> {
        report.problems_in(&self.language)
    }

    /// A report's errors or, if it has none, its warnings.
    pub fn refusal(&self, report: &Report) -> Refusal {
        let gravest = if report.errors() > 0 { Level::Error } else { Level::Warning };
        Refusal { reasons: self.sentences(report, gravest), offer: None }
    }

    pub fn sentences(&self, report: &Report, level: Level) -> Vec<String> {
        briefly(self.problems(report).iter().filter(|problem| problem.severity == level).map(sentences))
    }

    pub fn notes(&self, report: &Report) -> Vec<String> {
        briefly(self.problems(report).iter().map(sentences))
    }

    /// A button for a fix that edits the game. The other kinds have buttons of their own.
    pub fn fixing(&self, fix: &Fix, after: Option<&Change>) -> Option<Box<Offer>> {
        let change = Change::Fix { fix: fix.clone(), after: after.cloned().map(Box::new) };
        (!fix.edits().is_empty()).then(|| Box::new(Offer { label: self.say(message!("editor-fix")), change }))
    }

    pub fn checked(&self, rewrite: Rewrite) -> Result<Game, Refusal> {
        rewrite.checked().map_err(|report| self.refusal(&report))
    }

    /// The numbers in a text, as they were typed, whatever marks or spaces are between them.
    pub fn numbers(&self, typed: &str) -> Result<Vec<String>, Refusal> {
        if typed.contains(char::is_alphabetic) {
            return Err(self.refuse(message!("editor-needs-numbers")));
        }
        Ok(typed.split(|c: char| !c.is_numeric()).filter(|part| !part.is_empty()).map(str::to_owned).collect())
    }

    /// From a number field, which sends the digits 0 to 9.
    pub fn number(&self, typed: &str) -> Result<u32, Refusal> {
        typed.trim().parse().map_err(|_| self.refuse(message!("editor-needs-whole-number")))
    }

    pub fn number_in(&self, typed: &str, least: u32, most: u32) -> Result<u32, Refusal> {
        let refusal =
            || self.refuse(message!("editor-needs-number-between", least = least as usize, most = most as usize));
        self.number(typed).ok().filter(|number| (least..=most).contains(number)).ok_or_else(refusal)
    }
}

/// A problem with its advice.
pub fn sentences(problem: &Problem) -> String {
    joined([&problem.message].into_iter().chain(&problem.hint), " ")
}

/// The first few, each once.
pub fn briefly(sentences: impl Iterator<Item = String>) -> Vec<String> {
    let mut kept = Vec::new();
    for sentence in sentences {
        if kept.len() == Locale::MOST_SENTENCES {
            kept.push("…".to_owned());
            break;
        } else if !kept.contains(&sentence) {
            kept.push(sentence);
        }
    }
    kept
}

/// Rows and columns of sheets.
const TILINGS: [(usize, usize); 5] = [(1, 1), (2, 1), (2, 2), (3, 3), (4, 4)];

/// The editor's own words, and the choices and limits that are the same for every game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Vocabulary {
    language: &'static str,
    #[cfg_attr(test, ts(type = r#""ltr" | "rtl""#))]
    direction: &'static str,
    /// Each message, with `{slots}` for its values.
    words: BTreeMap<String, String>,
    languages: Vec<Choice>,
    /// Those that a deck may teach.
    taught_languages: Vec<Choice>,
    events: Vec<Choice>,
    /// The most bytes that a game file may have, with its pictures.
    game_limit: usize,
    picture_limits: PictureLimits,
    /// The ways to tile a poster.
    sheets: Vec<Choice>,
    player_counts: Vec<Choice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PictureLimits {
    longest_side: usize,
    most_bytes: usize,
    largest_file: usize,
    most_pixels: u64,
}

/// An option in a menu.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    value: String,
    label: String,
}

/// In the first of these languages that is shipped.
pub fn vocabulary(wanted: &[String]) -> Vocabulary {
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
    Vocabulary {
        language: language.tag,
        direction: if catalog.is_right_to_left() { "rtl" } else { "ltr" },
        words: ids.map(|id| (id.to_owned(), catalog.template(&message!(id)))).collect(),
        languages: LANGUAGES.iter().map(own_name).collect(),
        taught_languages: ENDONYMS.map(|(tag, name)| choice(tag, name)).into(),
        events: Event::all().map(event).collect(),
        game_limit: GAME_LIMIT + PICTURES_LIMIT,
        picture_limits: PictureLimits {
            longest_side: Picture::LONGEST_SIDE,
            most_bytes: Picture::MOST_BYTES,
            largest_file: PICTURE_FILE_LIMIT,
            most_pixels: MOST_PIXELS,
        },
        sheets: TILINGS.map(tiling).into(),
        player_counts: (1..=Players::MOST).map(|count| choice(count, count)).collect(),
    }
}

pub fn choice(value: impl Display, label: impl Display) -> Choice {
    Choice { value: value.to_string(), label: label.to_string() }
}

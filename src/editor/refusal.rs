//! How the editor speaks to the person at it, and says no.

use serde::Serialize;
use serde_json::Value;

use super::change::Change;
use crate::text::{capitalized, joined};
use crate::wording::{Catalog, Message};
use crate::{Game, Level, Problem, Report};

/// Why nothing was changed.
#[derive(Serialize)]
pub struct Refusal {
    pub reasons: Vec<String>,
    pub offer: Option<Box<Offer>>,
}

/// A larger change that would do what was asked.
#[derive(Serialize)]
pub struct Offer {
    pub label: String,
    pub change: Change,
}

/// The person at the editor, whose language need not be the game's.
pub struct Reader {
    pub language: String,
    pub catalog: Catalog,
}

impl Refusal {
    pub fn new(reason: String) -> Self {
        Self { reasons: vec![reason], offer: None }
    }

    pub fn offering(self, label: String, change: Change) -> Self {
        Self { offer: Some(Box::new(Offer { label, change })), ..self }
    }
}

impl Reader {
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

    /// The gravest of what a report says.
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

    /// Every change goes through the same door as any file.
    pub fn checked(&self, file: &Value) -> Result<Game, Refusal> {
        Game::load(file.to_string().as_bytes()).map_err(|report| self.refusal(&report))
    }
}

/// A problem with its hint.
pub fn sentences(problem: &Problem) -> String {
    // What only the command line has words for comes as clauses, and may speak of its flags.
    let hints = problem.hint.iter().flat_map(|hint| hint.lines()).filter(|line| !line.contains(" --"));
    let whole = |text: &str| match problem.id {
        Some(_) => text.to_owned(),
        None => capitalized(text) + if text.ends_with(['.', '?', ':']) { "" } else { "." },
    };
    joined([problem.message.as_str()].into_iter().chain(hints).map(whole), " ")
}

/// The first few, each once.
pub fn briefly(sentences: impl Iterator<Item = String>) -> Vec<String> {
    let mut kept = Vec::new();
    for sentence in sentences {
        if kept.len() == Reader::MOST_SENTENCES {
            kept.push("…".to_owned());
            break;
        } else if !kept.contains(&sentence) {
            kept.push(sentence);
        }
    }
    kept
}

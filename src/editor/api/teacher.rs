//! How the editor speaks to the person at it, and says no.

use super::change::Change;
use super::outcome::{Offer, Refusal, Rewrite};
use crate::diagnostic::Fix;
use crate::i18n::{Catalog, Message, message};
use crate::text::joined;
use crate::{Game, Level, Problem, Report};

/// The person at the editor, whose language need not be the game's.
pub struct Teacher {
    pub language: String,
    pub catalog: Catalog,
}

impl Teacher {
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
        if kept.len() == Teacher::MOST_SENTENCES {
            kept.push("…".to_owned());
            break;
        } else if !kept.contains(&sentence) {
            kept.push(sentence);
        }
    }
    kept
}

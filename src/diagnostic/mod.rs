//! Problems as data: what is wrong, where, and how to mend it. Only a front end draws them.

mod fix;
mod problem;
mod report;
mod source;

pub use fix::{Fix, Shape};
pub use problem::{Location, Problem};
pub use report::{Landmark, Report};
pub use source::{Source, Span};

use crate::i18n::{Message, Value, english, message};
use crate::text::{joined, nearest, quoted};

/// How much a [`Problem`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Nothing can be made until it is mended.
    Error,
    /// The game works, but probably not as its author meant.
    Warning,
    /// Something was assumed or done that its author should know of.
    Note,
}

/// One problem: a message of the catalog, its place, and perhaps a fix.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub level: Level,
    pub message: Message,
    /// The place at fault comes first, then any that it clashes with. A label is seen only beside the text.
    labels: Vec<(Span, Option<Message>)>,
    advice: Vec<Message>,
    /// Boxed, to keep each `Result` that can hold a diagnostic small.
    pub fix: Option<Box<Fix>>,
}

impl Diagnostic {
    pub fn new(level: Level, message: Message) -> Self {
        Self { level, message, labels: Vec::new(), advice: Vec::new(), fix: None }
    }

    pub fn error(message: Message) -> Self {
        Self::new(Level::Error, message)
    }

    pub fn warning(message: Message) -> Self {
        Self::new(Level::Warning, message)
    }

    pub fn note(message: Message) -> Self {
        Self::new(Level::Note, message)
    }

    pub fn at(mut self, span: Span) -> Self {
        self.labels.push((span, None));
        self
    }

    pub fn label(mut self, span: Span, label: Message) -> Self {
        self.labels.push((span, Some(label)));
        self
    }

    /// Adds a sentence on how to mend it.
    pub fn advice(mut self, advice: Message) -> Self {
        self.advise(advice);
        self
    }

    pub fn advise(&mut self, advice: Message) {
        self.advice.push(advice);
    }

    /// Advises the nearest of `choices`, or lists them all.
    pub fn suggesting(self, written: &str, choices: &[&str]) -> Self {
        let all = || Value::list("list-and", choices.iter().map(|choice| quoted(choice)));
        self.advice(match nearest(written, choices) {
            Some(choice) => message!("problem-did-you-mean", choice = quoted(choice)),
            None if choices.is_empty() => message!("problem-no-choices"),
            None => message!("problem-choices", choices = all()),
        })
    }

    pub fn fix(self, fix: Fix) -> Self {
        Self { fix: Some(fix.into()), ..self }
    }

    /// The place at fault.
    pub fn span(&self) -> Option<Span> {
        self.labels.first().map(|&(span, _)| span)
    }

    pub fn is(&self, id: &str) -> bool {
        self.message.id == id
    }

    /// As it stands after `error:`.
    pub fn in_english(&self) -> String {
        as_clause(&self.message)
    }

    /// As it stands after `help:`, with a line for each sentence.
    pub fn advice_in_english(&self) -> Option<String> {
        (!self.advice.is_empty()).then(|| joined(self.advice.iter().map(as_clause), "\n"))
    }

    /// Each place, and its label or an empty one.
    pub fn labels_in_english(&self) -> Vec<(Span, String)> {
        self.labels.iter().map(|(span, label)| (*span, label.as_ref().map(as_clause).unwrap_or_default())).collect()
    }
}

/// An English sentence as a terminal shows it, with no capital and no full stop.
fn as_clause(message: &Message) -> String {
    let (mut clause, template) = english::with_catalog(|english| {
        (english.show(Value::from(message.clone()).as_in_a_file()), english.template(&message!(message.id)))
    });
    let begins_with_a_name = template.starts_with('{') || template.chars().nth(1).is_some_and(char::is_uppercase);
    if let Some(initial) = clause.get_mut(..1).filter(|_| !begins_with_a_name) {
        initial.make_ascii_lowercase();
    }
    clause.strip_suffix('.').unwrap_or(&clause).to_owned()
}

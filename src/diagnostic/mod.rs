//! Messages as data: what is wrong, where, and how to mend it. Only a front end draws them.

mod fix;
mod problem;
mod report;
mod source;

pub use fix::{Fix, Shape};
pub use problem::{Location, Problem};
pub use report::{Landmark, Report};
pub use source::{Source, Span};

use crate::text::{listed, nearest, quoted};
use crate::wording::{Catalog, Message, Value, message};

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

/// Some parts are boxed, because many a `Result` has room for one of these.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub level: Level,
    /// In English, as are the labels and the hint.
    pub message: String,
    /// The place at fault comes first, then any that it clashes with.
    pub labels: Box<[(Span, String)]>,
    pub hint: Option<String>,
    /// The message, if it can be said in any language.
    pub said: Option<Box<Message>>,
    /// A hint that can be said in any language, to someone who may never see the game as a file.
    pub advice: Box<[Message]>,
    pub fix: Option<Box<Fix>>,
}

/// English that is not in the catalog yet, or a message that is.
pub struct Said(String, Option<Message>);

impl From<Message> for Said {
    fn from(message: Message) -> Self {
        Self(as_clause(&message), Some(message))
    }
}

impl From<String> for Said {
    fn from(text: String) -> Self {
        Self(text, None)
    }
}

impl From<&str> for Said {
    fn from(text: &str) -> Self {
        Self(text.to_owned(), None)
    }
}

impl Diagnostic {
    pub fn new(level: Level, message: impl Into<Said>) -> Self {
        let Said(message, said) = message.into();
        Self {
            level,
            message,
            labels: Box::default(),
            hint: None,
            said: said.map(Box::new),
            advice: Box::default(),
            fix: None,
        }
    }

    /// From one of the catalog's sentences.
    pub fn said(level: Level, message: Message) -> Self {
        Self::new(level, message)
    }

    pub fn error(message: impl Into<Said>) -> Self {
        Self::new(Level::Error, message)
    }

    pub fn warning(message: impl Into<Said>) -> Self {
        Self::new(Level::Warning, message)
    }

    #[allow(dead_code)]
    pub fn note(message: impl Into<Said>) -> Self {
        Self::new(Level::Note, message)
    }

    #[allow(dead_code)]
    pub fn fix(self, fix: Fix) -> Self {
        Self { fix: Some(fix.into()), ..self }
    }

    /// As it stands after `error:`.
    #[allow(dead_code)]
    pub fn in_english(&self) -> String {
        self.message.clone()
    }

    /// As it stands after `help:`.
    #[allow(dead_code)]
    pub fn advice_in_english(&self) -> Option<String> {
        self.hint.clone()
    }

    pub fn at(self, span: Span) -> Self {
        self.label(span, "")
    }

    pub fn label(mut self, span: Span, label: impl Into<Said>) -> Self {
        self.labels = self.labels.into_iter().chain([(span, label.into().0)]).collect();
        self
    }

    /// For someone who writes the file or the command. It takes the place of any advice there.
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// Adds a line on how to mend it.
    pub fn advice(mut self, advice: Message) -> Self {
        self.advise(advice);
        self
    }

    pub fn advise(&mut self, advice: Message) {
        let earlier = self.hint.take().map_or_else(String::new, |hint| hint + "\n");
        self.hint = Some(earlier + &as_clause(&advice));
        self.advice = self.advice.iter().cloned().chain([advice]).collect();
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

    /// The place at fault.
    pub fn span(&self) -> Option<Span> {
        self.labels.first().map(|&(span, _)| span)
    }

    /// The place at fault, then any that it clashes with. A label may be empty.
    #[allow(dead_code)]
    pub fn labels_in_english(&self) -> Vec<(Span, String)> {
        self.labels.to_vec()
    }

    /// Whether its message has this id.
    pub fn is(&self, id: &str) -> bool {
        self.id() == Some(id)
    }

    /// What the editor says in its place: less, but in any language.
    pub fn plainly(self, message: Message) -> Self {
        Self { said: Some(message.into()), ..self }
    }

    /// Hints at the nearest of `choices`, or lists them all as `the {plural} are ...`.
    pub fn suggest(self, written: &str, choices: &[&str], plural: &str) -> Self {
        self.hint(match nearest(written, choices) {
            Some(choice) => format!("did you mean {}?", quoted(choice)),
            None if choices.is_empty() => format!("there are no {plural}"),
            None => format!("the {plural} are {}", listed(choices.iter().map(|choice| quoted(choice)), "and")),
        })
    }

    /// The id of its sentence in the catalog, if it has one.
    pub fn id(&self) -> Option<&'static str> {
        self.said.as_ref().map(|message| message.id)
    }
}

/// An English sentence as it stands after `error:`, with no capital and no full stop.
fn as_clause(message: &Message) -> String {
    // A file can hold thousands of faults.
    thread_local!(static ENGLISH: Catalog = Catalog::english());
    let (mut clause, template) = ENGLISH.with(|english| {
        (english.show(Value::from(message.clone()).as_in_a_file()), english.template(&message!(message.id)))
    });
    let begins_with_a_name = template.starts_with('{');
    let is_an_acronym = clause.chars().nth(1).is_some_and(char::is_uppercase);
    if let Some(initial) = clause.get_mut(..1).filter(|_| !begins_with_a_name && !is_an_acronym) {
        initial.make_ascii_lowercase();
    }
    clause.strip_suffix('.').unwrap_or(&clause).to_owned()
}

impl std::fmt::Display for Message {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&as_clause(self))
    }
}

//! A question as Moodle keeps it, with a grade for each answer, and the card that it comes to. GIFT and XML share it.

use crate::diagnostic::{Diagnostic, Report};
use crate::game::Card;
use crate::i18n::{Count, Message, message};
use crate::import::card::{CardCells, left_out};
use crate::import::cell::Cell;
use crate::import::findings::Findings;
use crate::import::text::html::Shown;

/// The choices of a true or false, until the game's language is known.
pub const TRUTHS: [&str; 2] = ["True", "False"];
pub const FULL_CREDIT: f64 = 100.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    Choice,
    /// Its answers are the [`TRUTHS`].
    Truth,
    Short,
    Number,
    /// It has no answers at all.
    Description,
    /// Matching, an essay and the like.
    #[default]
    Other,
}

#[derive(Default)]
pub struct Question {
    /// Where it stands, with what to call it if it has no words.
    pub place: Cell,
    pub kind: Kind,
    pub shown: Shown,
    pub answers: Vec<Answer>,
    /// What is said after any answer.
    pub feedback: String,
    /// What must follow a number.
    pub unit: String,
    pub is_case_sensitive: bool,
    pub keeps_order: bool,
}

#[derive(Default)]
pub struct Answer {
    pub shown: Shown,
    /// In percent.
    pub credit: f64,
    pub feedback: String,
    pub tolerance: String,
}

pub fn ask_all(questions: impl Iterator<Item = Question>, findings: &mut Findings, report: &mut Report) {
    let mut first_loss = None;
    for question in questions {
        let card = question.card().map(|card| {
            let kept = question.explanation();
            if question.answers.iter().any(|answer| !answer.feedback.is_empty() && Some(&answer.feedback) != kept) {
                first_loss.get_or_insert(question.place.span);
            }
            explained(card, kept.map(|text| question.place.with(text)), report)
        });
        findings.ask(card, report);
    }
    if let Some(span) = first_loss {
        report.add(Diagnostic::note(message!("problem-bank-other-feedback")).at(span));
    }
}

/// A card can be played without an explanation that is too long.
pub fn explained(card: CardCells, explanation: Option<Cell>, report: &mut Report) -> CardCells {
    match explanation {
        Some(long) if is_too_long(&long.text) => {
            report.add(long.unread().advice(too_long()));
            card
        }
        explanation => CardCells { explanation, ..card },
    }
}

fn is_too_long(text: &str) -> bool {
    text.chars().count() > Card::LONGEST
}

fn too_long() -> Message {
    message!("problem-left-out-long", most = Count(Card::LONGEST))
}

impl Question {
    /// What its author knows it by.
    pub fn name(&self) -> Cell {
        self.place.with(if self.shown.text.is_empty() { &self.place.text } else { &self.shown.text })
    }

    fn card(&self) -> Result<CardCells, Diagnostic> {
        let text = self.place.with(&self.shown.text);
        let refuse = |reason| left_out(&self.name(), reason);
        if let Some(reason) = self.flaw() {
            return Err(refuse(reason));
        }
        let picture = self.shown.picture().map_err(refuse)?.map(|picture| self.place.with(picture));
        let card = match self.kind {
            Kind::Short => self.short(&text),
            Kind::Number => self.number(&text).map_err(refuse)?,
            _ => self.choice(&text)?,
        };
        Ok(CardCells { picture, ..card })
    }

    fn flaw(&self) -> Option<Message> {
        let mut parts = self.answers.iter().map(|answer| &answer.shown).chain([&self.shown]);
        let is_typed = matches!(self.kind, Kind::Short | Kind::Number);
        Some(match self.kind {
            Kind::Other => message!("problem-left-out-kind"),
            Kind::Description => message!("problem-left-out-none-right"),
            _ if self.shown.text.is_empty() && !self.shown.has_media() => message!("problem-left-out-no-question"),
            _ if self.answers.iter().any(|answer| answer.shown.has_media()) => message!("problem-left-out-media"),
            _ if parts.any(|part| is_too_long(&part.text)) => too_long(),
            _ if is_typed && self.right().next().is_none() => message!("problem-left-out-none-right"),
            _ if is_typed && self.right().any(Answer::has_a_wildcard) => message!("problem-left-out-wildcard"),
            _ => return None,
        })
    }

    fn right(&self) -> impl Iterator<Item = &Answer> {
        self.answers.iter().filter(|answer| answer.credit >= FULL_CREDIT && !answer.shown.text.is_empty())
    }

    /// What is said of one wrong choice among several does not explain the right one.
    fn explanation(&self) -> Option<&String> {
        let others = self.answers.iter().filter(|_| self.kind == Kind::Truth);
        let of_answers = self.right().chain(others).map(|answer| &answer.feedback);
        std::iter::once(&self.feedback).chain(of_answers).find(|text| !text.is_empty())
    }

    fn choice(&self, text: &Cell) -> Result<CardCells, Diagnostic> {
        let offered: Vec<&Answer> = self.answers.iter().filter(|answer| !answer.shown.text.is_empty()).collect();
        let has_a_whole = self.right().next().is_some();
        let is_right = |answer: &Answer| if has_a_whole { answer.credit >= FULL_CREDIT } else { answer.credit > 0.0 };
        let right: Vec<usize> = (0..offered.len()).filter(|&place| is_right(offered[place])).collect();
        let choices: Vec<Cell> = offered.iter().map(|answer| text.with(&answer.shown.text)).collect();
        let card = CardCells::chosen(text, &choices, &right)?;
        Ok(CardCells { shuffle: self.keeps_order.then(|| text.with("false")), ..card })
    }

    fn short(&self, text: &Cell) -> CardCells {
        let answers = self.right().map(|answer| text.with(&answer.shown.text.replace("\\*", "*")));
        CardCells { exact: self.is_case_sensitive.then(|| text.with("true")), ..CardCells::typed(text, answers) }
    }

    fn number(&self, text: &Cell) -> Result<CardCells, Message> {
        let margins: Option<Vec<f64>> = self.right().map(Answer::margin).collect();
        let margins = margins.filter(|margins| margins.iter().all(|&margin| margin == margins[0]));
        let margin = margins.ok_or_else(|| message!("problem-left-out-range"))?[0];
        let answers = self.right().map(|answer| text.with(&format!("{} {}", answer.shown.text, self.unit)));
        let within = (margin > 0.0).then(|| text.with(&margin.to_string()));
        Ok(CardCells { within, ..CardCells::typed(text, answers) })
    }
}

impl Answer {
    fn has_a_wildcard(&self) -> bool {
        self.shown.text.replace("\\*", "").contains('*')
    }

    /// `None` unless both it and its tolerance are numbers.
    fn margin(&self) -> Option<f64> {
        let number = |text: &str| text.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite());
        number(&self.shown.text)?;
        if self.tolerance.trim().is_empty() { Some(0.0) } else { number(&self.tolerance).map(f64::abs) }
    }
}

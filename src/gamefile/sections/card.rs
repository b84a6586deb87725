//! A text with its answers: on a card of the deck, or on a square.

use crate::diagnostic::{Diagnostic, Report, Span};
use crate::formula::{self, Fault};
use crate::game::{Card, as_seen};
use crate::gamefile::json::fields::{Fields, twice};
use crate::gamefile::json::tree::{Node, Value};
use crate::gamefile::pictures::PictureReader;
use crate::gamefile::shorthand::is_plain_text;
use crate::i18n::{Count, Message, message};
use crate::text::{ascii_digits, quoted};

/// Where a card stands, for the messages about it.
pub enum CardPlace {
    /// As it was written.
    Square(String),
    /// Counted from 1.
    Card(usize),
}

impl CardPlace {
    /// `None` if the card is empty or faulty.
    pub fn read(&self, node: &Node, pictures: &mut PictureReader, report: &mut Report) -> Option<Card> {
        let errors = report.errors();
        let card = match &node.value {
            Value::Null => Card::default(),
            Value::Object(_) if !is_plain_text(node) => self.question(node, pictures, report)?,
            _ => Card { text: self.text(node, report).unwrap_or_default(), ..Card::default() },
        };
        if card.shows_something() {
            return Some(card);
        }
        // A faulty picture is reported only where it is first named.
        let may_have_lost_its_picture = errors > 0 && node.member("picture").is_some();
        if report.errors() > errors || may_have_lost_its_picture {
            return None;
        }
        let fault = match self {
            Self::Square(_) if card == Card::default() => return None,
            Self::Square(square) => Diagnostic::error(message!("problem-answer-without-question", square = square))
                .advice(message!("problem-answer-without-question-advice")),
            &Self::Card(number) => Diagnostic::error(message!("problem-card-without-text", number = number))
                .advice(message!("problem-card-without-text-advice")),
        };
        report.fail(fault.at(node.span))
    }

    fn question(&self, node: &Node, pictures: &mut PictureReader, report: &mut Report) -> Option<Card> {
        let errors = report.errors();
        let fields = Fields::read(node, if matches!(self, Self::Card(_)) { "questions" } else { "squares" }, report)?;
        let text = fields.get("text").and_then(|node| self.text(node, report)).unwrap_or_default();
        let picture = fields.get("picture").and_then(|node| pictures.read(node, report));
        let answer = fields.get("answer").and_then(|node| self.answer(node, report));
        let [also, backwards] = ["also", "also_backwards"].map(|key| {
            fields.get(key).and_then(|node| match node.written() {
                // One answer is a list of one, though it may hold a comma.
                Some(text) if !text.starts_with('[') => Some(std::slice::from_ref(node)),
                _ => node.list(r#"["1/2"]"#, report),
            })
        });
        let choices = fields.get("choices").and_then(|node| node.list(r#"["Wasp", "Bee"]"#, report));
        let (also, choices) = (self.answers(also, report), self.answers(choices, report));
        let is_the_answer = |choice: &&String| answer.as_ref().is_some_and(|answer| looks_like(answer, choice));
        let answer = choices.iter().map(|(choice, _)| choice).find(is_the_answer).cloned().or(answer);
        let texts = |answers: &[(String, Span)]| answers.iter().map(|(text, _)| text.clone()).collect();
        let card = Card {
            text,
            picture,
            answer,
            also: texts(&also),
            also_backwards: texts(&self.answers(backwards, report)),
            choices: texts(&choices),
            explanation: fields.get("explanation").and_then(|node| explanation(node, report)),
            exact: fields.get("exact").and_then(|node| node.boolean(report)).unwrap_or(false),
            within: fields.get("within").and_then(|node| within(node, report)),
            shuffle: fields.get("shuffle").and_then(|node| node.boolean(report)).unwrap_or(true),
        };
        if report.errors() == errors
            && card.shows_something()
            && let Some(fault) = faults_in(&card, &choices, &fields).or_else(|| idle_tolerance(&card, &fields))
        {
            report.add(fault);
        }
        Some(card)
    }

    /// Blanks are left out.
    fn answers(&self, items: Option<&[Node]>, report: &mut Report) -> Vec<(String, Span)> {
        let items = items.unwrap_or_default().iter().filter(|item| !item.is_null());
        items.filter_map(|item| Some((self.answer(item, report)?, item.span))).collect()
    }

    fn text(&self, node: &Node, report: &mut Report) -> Option<String> {
        bounded(node, report, |count, most| match self {
            Self::Square(square) => message!("problem-words-too-long", square = square, count = count, most = most),
            &Self::Card(number) => message!("problem-card-too-long", number = number, count = count, most = most),
        })
    }

    fn answer(&self, node: &Node, report: &mut Report) -> Option<String> {
        bounded(node, report, |count, most| match self {
            Self::Square(square) => message!("problem-answer-too-long", square = square, count = count, most = most),
            &Self::Card(number) => {
                message!("problem-card-answer-too-long", number = number, count = count, most = most)
            }
        })
    }
}

/// `fault` gives the message about a text that is too long, from its length and the limit.
fn bounded(node: &Node, report: &mut Report, fault: impl Fn(Count, Count) -> Message) -> Option<String> {
    let text = node.prose(report)?;
    match text.chars().count() {
        ..=Card::LONGEST => {
            for (typed, fault) in formula::faults(&text) {
                report.add(unread_formula(typed, fault).at(node.span));
            }
            Some(text)
        }
        length => report.fail(Diagnostic::error(fault(Count(length), Count(Card::LONGEST))).at(node.span)),
    }
}

fn unread_formula(typed: &str, fault: Fault) -> Diagnostic {
    let warning = Diagnostic::warning(message!("problem-formula-unread", formula = quoted(typed)));
    warning.advice(match fault {
        Fault::At(place) => message!("problem-formula-unread-advice", place = quoted(&place)),
        Fault::TooLarge => {
            message!(
                "problem-formula-too-large",
                longest = Count(formula::LONGEST),
                commands = Count(formula::MOST_COMMANDS),
                deepest = Count(formula::DEEPEST)
            )
        }
    })
}

/// Warns of a card, written at `node`, that no pupil could get right by typing.
pub fn check_typing(card: &Card, node: &Node, report: &mut Report) {
    let Some(answer) = card.answer.as_ref().filter(|_| card.is_typed()) else { return };
    let is_reported = formula::faults(answer).next().is_some();
    if !is_reported && !card.also.iter().chain([answer]).any(|answer| formula::can_be_typed(answer)) {
        let warning = Diagnostic::warning(message!("problem-cannot-be-typed", answer = quoted(answer)));
        report.add(
            warning.at(node.member("answer").unwrap_or(node).span).advice(message!("problem-cannot-be-typed-advice")),
        );
    }
}

fn explanation(node: &Node, report: &mut Report) -> Option<String> {
    bounded(node, report, |count, most| message!("problem-explanation-too-long", count = count, most = most))
}

fn within(node: &Node, report: &mut Report) -> Option<f64> {
    node.written().and_then(tolerance).or_else(|| node.is_not(message!("problem-wanted-tolerance"), report))
}

/// A number from 0 up, with a decimal point or comma. "1,000" could be one or a thousand, and is neither.
pub fn tolerance(written: &str) -> Option<f64> {
    let digits = ascii_digits(written);
    let digits = digits.trim().trim_start_matches('±').trim_start();
    let is_ambiguous =
        digits.split_once(',').is_some_and(|(whole, rest)| rest.len() == 3 && !matches!(whole, "" | "0"));
    let number: f64 = digits.replace(',', ".").parse().ok()?;
    (number.is_finite() && number.is_sign_positive() && !is_ambiguous).then_some(number)
}

fn idle_tolerance(card: &Card, fields: &Fields) -> Option<Diagnostic> {
    (card.within.is_some() && !card.takes_a_tolerance()).then(|| {
        Diagnostic::warning(message!("problem-idle-tolerance", question = quoted(&card.text)))
            .at(fields.span_of("within"))
    })
}

fn looks_like(one: &str, other: &str) -> bool {
    as_seen(one) == as_seen(other)
}

/// What keeps a question from being asked fairly.
fn faults_in(card: &Card, choices: &[(String, Span)], fields: &Fields) -> Option<Diagnostic> {
    let question = &quoted(&card.text);
    let Some(answer) = &card.answer else {
        let (fault, key) = match (&card.choices[..], &card.also[..]) {
            ([], []) => return None,
            ([], _) => (message!("problem-also-without-answer", question = question), "also"),
            _ => (message!("problem-choices-without-answer", question = question), "choices"),
        };
        return Some(
            Diagnostic::error(fault).at(fields.span_of(key)).advice(message!("problem-without-answer-advice")),
        );
    };
    if choices.is_empty() {
        return None;
    }
    if !(Card::FEWEST_CHOICES..=Card::MOST_CHOICES).contains(&choices.len()) {
        let (least, most, given) = (Card::FEWEST_CHOICES, Count(Card::MOST_CHOICES), choices.len());
        let fault = message!("problem-choice-count", question = question, least = least, most = most, given = given);
        return Some(Diagnostic::error(fault).at(fields.span_of("choices")));
    }
    for (index, (choice, span)) in choices.iter().enumerate() {
        if let Some((_, first)) = choices[..index].iter().find(|(earlier, _)| looks_like(earlier, choice)) {
            let fault = message!("problem-choice-twice", question = question, choice = quoted(choice));
            return Some(twice(fault, *span, *first).advice(message!("problem-given-twice-advice")));
        }
    }
    (!card.choices.contains(answer)).then(|| {
        let fault = message!("problem-answer-not-a-choice", question = question, answer = quoted(answer));
        let choices: Vec<&str> = card.choices.iter().map(String::as_str).collect();
        Diagnostic::error(fault).at(fields.span_of("answer")).suggesting(answer, &choices)
    })
}

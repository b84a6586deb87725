//! The card that an entry makes, or why it makes none.

use super::grammar::Entry;
use super::line::Line;
use crate::diagnostic::Diagnostic;
use crate::i18n::{Message, message};
use crate::import::card::{CardCells, left_out};
use crate::import::cell::Cell;
use crate::import::key::{self, Choice, Label, Pointing};
use crate::import::text::marks::{Mark, TICKS, is_ornament};
use crate::import::vocabulary::{QuizHeader, Word, truths, vocabulary};
use crate::text::joined;

/// What a whole document shows about its keys.
pub struct Habits {
    pointing: Option<Pointing>,
    has_letters: bool,
    /// The words for true and false, with those of the document's language first.
    truths: Vec<&'static [String; 2]>,
}

impl Habits {
    pub fn of(entries: &[Entry]) -> Self {
        let mut truths = Vec::from_iter(truths());
        let keys = || entries.iter().flat_map(|entry| entry.keys.iter().map(move |key| (&*key.text, entry)));
        truths.sort_by_cached_key(|[truth, _]| !keys().any(|(key, _)| key.starts_with(truth)));
        Self {
            pointing: key::habit(keys().map(|(key, entry)| (key, entry.choices()))),
            has_letters: entries.iter().any(|entry| entry.below.iter().any(|line| line.mark == Mark::Letter(2))),
            truths,
        }
    }
}

impl Entry {
    pub fn question(&self) -> Cell {
        let more = self.more.iter().map(|line| if line.number().is_some() { &line.whole.text } else { &line.words });
        let lines = [&self.first.words].into_iter().chain(more).filter(|text| !text.is_empty());
        self.first.whole.with(&joined(lines, "\n"))
    }

    pub fn card(&self, habits: &Habits) -> Result<CardCells, Diagnostic> {
        let question = self.question();
        let refused = |reason| left_out(if question.text.is_empty() { &self.first.whole } else { &question }, reason);
        let (mut card, remark) = match &self.below[..] {
            _ if self.is_mismatched => return Err(refused(message!("problem-key-list-mismatch"))),
            _ if self.pictures.len() > 1 => return Err(refused(message!("problem-left-out-media"))),
            _ if question.text.is_empty() && self.pictures.is_empty() => {
                return Err(refused(message!("problem-left-out-no-question")));
            }
            [] | [_] => self.open_card(&question, habits).map_err(refused)?,
            below => {
                let choices = self.choices();
                let (right, remark) = self.right(&choices, habits).map_err(refused)?;
                let cells: Vec<Cell> = below.iter().zip(choices).map(|(line, own)| line.whole.with(own.text)).collect();
                (CardCells::chosen(&question, &cells, &right)?, remark)
            }
        };
        let explanation = remark.iter().chain(&self.explanation).filter(|cell| !cell.text.is_empty());
        let text = joined(explanation.clone().map(|cell| &cell.text), "\n");
        card.explanation = explanation.map(|cell| cell.with(&text)).next();
        card.picture = self.pictures.first().cloned();
        Ok(card)
    }

    /// A card with no choices of its own, and the remark after its key.
    fn open_card(&self, question: &Cell, habits: &Habits) -> Result<(CardCells, Option<Cell>), Message> {
        let under = self.below.first().map(|line| {
            let words = &line.words;
            line.whole.with(unticked(words).unwrap_or(words).trim_start_matches(['→', '➡', '👉', '\u{fe0f}']))
        });
        let mut answers = self.keys.iter().chain(&under);
        let Some(answer) = answers.next() else { return Ok((CardCells::plain(Some(question), None), None)) };
        if answers.any(|other| other.text != answer.text) {
            return Err(message!("problem-key-several"));
        }
        let is_a_choice = |line: &Line| matches!(line.mark, Mark::Letter(_)) && !line.whole.text.contains(':');
        if habits.has_letters && self.below.iter().any(is_a_choice) {
            return Err(message!("problem-left-out-none-right"));
        }
        // A label with no choices to point at shows that they were not understood.
        let label = answer.text.trim_start_matches('(').split([')', '(', '–']).next().unwrap_or_default();
        if habits.has_letters && matches!(key::label(label), Some(Label::Letter(..=4))) {
            return Err(message!("problem-left-out-not-a-choice", text = answer.quoted()));
        }
        let as_a_truth = habits.truths.iter().find_map(|truths| {
            let choices = truths.each_ref().map(|text| Choice { label: None, text });
            let key = key::resolve(&answer.text, &choices, None).ok()?;
            answer.text.to_lowercase().starts_with(&truths[key.place].to_lowercase()).then_some(())?;
            let card = CardCells::chosen(question, &truths.each_ref().map(|text| answer.with(text)), &[key.place]);
            Some((card.ok()?, Some(answer.with(key.remark))))
        });
        Ok(as_a_truth.unwrap_or_else(|| (CardCells::plain(Some(question), Some(answer)), None)))
    }

    /// The places of the right choices, and the remark after the key. Keys and ticks must agree.
    fn right(&self, choices: &[Choice], habits: &Habits) -> Result<(Vec<usize>, Option<Cell>), Message> {
        let (mut right, mut remark) = (self.ticked(), None);
        for cell in &self.keys {
            let key = key::resolve(&cell.text, choices, habits.pointing)?;
            if !right.is_empty() && right != [key.place] {
                return Err(message!("problem-key-several"));
            }
            (right, remark) = (vec![key.place], Some(cell.with(key.remark)));
        }
        Ok((right, remark))
    }

    fn choices(&self) -> Vec<Choice<'_>> {
        let is_labelled = self.below.iter().all(|line| matches!(line.mark, Mark::Letter(_) | Mark::Number(_)));
        let has_a_star_for_a_tick = self.keys.is_empty() && !self.below.iter().any(is_ticked);
        let choices = self.below.iter().map(|line| {
            let (label, text) = match line.mark {
                Mark::Letter(own) if is_labelled => (Some(Label::Letter(own)), &line.words),
                Mark::Number(own) if is_labelled => (Some(Label::Number(own)), &line.words),
                Mark::Letter(_) | Mark::Number(_) | Mark::Roman(_) => {
                    let text = line.whole.text.trim_start_matches(['-', '*', '•', ' ']);
                    return Choice { label: None, text: unticked(text).unwrap_or(text) };
                }
                _ => (None, &line.words),
            };
            let starless = text.strip_suffix(" *").or(text.strip_suffix('*').filter(|_| has_a_star_for_a_tick));
            let text = unticked(text)
                .or(starless)
                .or(uncrossed(text))
                .map(str::trim)
                .filter(|text| !text.is_empty())
                .unwrap_or(text);
            Choice { label, text }
        });
        choices.collect()
    }

    /// A star or bold type is a tick only where nothing surer is, and not on every choice.
    pub fn ticked(&self) -> Vec<usize> {
        let is_starred = |line: &Line| {
            line.words.ends_with(" *") || self.keys.is_empty() && line.words.len() > 1 && line.words.ends_with('*')
        };
        let signs: [&dyn Fn(&Line) -> bool; 4] = [&is_ticked, &|line| line.is_starred, &is_starred, &Line::is_bold];
        let places =
            signs.map(|sign| (0..self.below.len()).filter(|&place| sign(&self.below[place])).collect::<Vec<_>>());
        places.into_iter().find(|places| (1..self.below.len()).contains(&places.len())).unwrap_or_default()
    }
}

fn is_ticked(line: &Line) -> bool {
    line.is_ticked || unticked(&line.words).is_some()
}

/// The words before a tick, `(correct)` or `← correct`.
fn unticked(text: &str) -> Option<&str> {
    let remark = text.rfind(['(', '[', '←', '✅', '✓', '✔']).filter(|&at| Word::Answer.is(&text[at..]));
    let words = remark.map_or(text, |at| &text[..at]).trim_end_matches([' ', '\u{fe0f}']);
    let bracketed = ["(✓)", "(✔)"].iter().find_map(|tick| words.strip_suffix(tick));
    let words = words.strip_suffix(TICKS).or(bracketed).or(remark.and(Some(words)))?.trim_end();
    Some(words).filter(|words| !words.chars().all(is_ornament))
}

/// The words before a cross or `(wrong)`, which would give the answer away.
fn uncrossed(text: &str) -> Option<&str> {
    let remark = text.rsplit_once('(').filter(|(_, remark)| vocabulary().meaning(remark) == Some(QuizHeader::Wrong));
    text.strip_suffix(['❌', '✗']).or(remark.map(|(words, _)| words))
}

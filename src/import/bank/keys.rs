//! A column of keys is read in one way for all its rows: as the right choice's text, or as its place.

use crate::diagnostic::Diagnostic;
use crate::i18n::message;
use crate::import::card::left_out;
use crate::import::cell::{Cell, number};
use crate::import::key::{self, Choice, Label};
use crate::import::sheet::Row;

#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Text,
    /// A letter, or a number from 1.
    Place,
    FromZero,
}

/// A row's key, and its choices with their labels from 1.
pub struct Keyed<'a> {
    pub key: &'a Cell,
    pub choices: Vec<(Cell, i64)>,
}

/// The readings that the rows leave open, the best first. `said` is what the header says.
pub fn readings(rows: &[Keyed], said: Option<Reading>, may_count_from_zero: bool) -> Vec<Reading> {
    let explained = |reading| rows.iter().filter(|row| row.read(reading).is_some()).count();
    let has_a_zero = rows.iter().any(|row| number(&row.key.text) == Some(0) && row.read(Reading::Text).is_none());
    let mut open = vec![Reading::Text, Reading::Place];
    open.extend((has_a_zero || may_count_from_zero).then_some(Reading::FromZero));
    let mut open: Vec<(Reading, usize)> = open.into_iter().map(|reading| (reading, explained(reading))).collect();
    let is_most = |count: usize| 2 * count > rows.len();
    match said {
        Some(Reading::Text) => open.truncate(1),
        Some(_) if open[1..].iter().any(|&(_, count)| is_most(count)) => _ = open.remove(0),
        _ => {}
    }
    open.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    // Any small number is a place, so one slip among texts must not settle the column for places.
    let best = open[0].1;
    let stays = |&(reading, count): &(Reading, usize)| {
        count == best || is_most(count) && (reading == Reading::Text || best < rows.len())
    };
    open.into_iter().filter(stays).map(|(reading, _)| reading).collect()
}

/// Whether the column `key` names one of the `choices` in most rows.
pub fn are_keys(rows: &[&Row], choices: &[usize], key: usize) -> bool {
    let names_one = |row: &&&Row| {
        let choices = choices.iter().zip(1..).filter_map(|(&at, label)| Some((row.at(at)?.clone(), label))).collect();
        let keyed = row.at(key).map(|key| Keyed { key, choices });
        keyed.is_some_and(|keyed| keyed.read(Reading::Text).or(keyed.read(Reading::Place)).is_some())
    };
    2 * rows.iter().filter(names_one).count() > rows.len()
}

impl Keyed<'_> {
    pub fn read(&self, reading: Reading) -> Option<usize> {
        let find = |fits: &dyn Fn(&str, i64) -> bool| self.choices.iter().position(|(own, at)| fits(&own.text, *at));
        let (text, label) = (&self.key.text, key::label(&self.key.text));
        match (reading, label) {
            // `A` is a label, and not the article.
            (Reading::Text, Some(Label::Letter(_))) => find(&|own, _| own == text),
            (Reading::Text, _) => {
                find(&|own, _| own == text).or_else(|| find(&|own, _| own.to_lowercase() == text.to_lowercase()))
            }
            (Reading::Place, Some(Label::Letter(place) | Label::Number(place))) => find(&|_, own| own == place),
            (Reading::FromZero, Some(Label::Number(place))) => find(&|_, own| own - 1 == place),
            _ => None,
        }
    }

    /// The place of the right choice, from 0.
    pub fn right(&self, question: &Cell, readings: &[Reading]) -> Result<usize, Diagnostic> {
        let text = self.key.quoted();
        let found: Vec<(Reading, usize)> = readings.iter().filter_map(|&own| Some((own, self.read(own)?))).collect();
        if let Some(other) = found.iter().find(|(_, place)| *place != found[0].1) {
            let doubt = match [found[0].0, other.0].contains(&Reading::Text) {
                true => Diagnostic::error(message!("problem-bank-place-or-text", text = text))
                    .advice(message!("problem-bank-place-or-text-advice")),
                false => Diagnostic::error(message!("problem-bank-zero-or-one", text = text)),
            };
            return Err(doubt.at(self.key.span));
        }
        if let Some(place) = self.read(readings[0]) {
            return Ok(place);
        }
        // Against its column, a key counts only if it can mean one thing: words, or a letter among words.
        let has_letters = self.choices.iter().any(|(own, _)| matches!(key::label(&own.text), Some(Label::Letter(_))));
        let label = key::label(&self.key.text);
        if matches!(label, Some(Label::Number(_))) || label.is_some() && has_letters {
            let reason = match self.read(Reading::Text).or(self.read(Reading::Place)) {
                Some(_) => message!("problem-left-out-other-way", text = text),
                None => message!("problem-left-out-not-a-choice", text = text),
            };
            return Err(left_out(question, reason));
        }
        let choices = self.choices.iter().map(|(own, at)| Choice { label: Some(Label::Letter(*at)), text: &own.text });
        let key = key::resolve(&self.key.text, &Vec::from_iter(choices), None);
        key.map(|key| key.place).map_err(|reason| left_out(question, reason))
    }
}

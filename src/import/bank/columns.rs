//! The card that a row makes under the columns of a question, its choices and its right answer.

use super::headers;
use super::keys::{self, Keyed, Reading};
use crate::diagnostic::Diagnostic;
use crate::i18n::message;
use crate::import::card::{CardCells, left_out};
use crate::import::cell::{Cell, number};
use crate::import::key::{self, Label};
use crate::import::roles::{ColumnRole, Roles};
use crate::import::sheet::Row;
use crate::import::vocabulary::{Cue, folded, truths, vocabulary};

/// What may part the choices in one cell. The first that most cells have is meant.
const GAPS: [&str; 8] = ["\n", "|", ";", "؛", " / ", ", ", "،", ","];

#[derive(Default)]
pub struct QuizColumns {
    pub roles: Roles,
    /// The number of a first row that explains the columns.
    pub instructions: Option<usize>,
    /// The column of each choice, and its label, which is its place if its header gives none.
    labels: Vec<(usize, i64)>,
    gap: Option<&'static str>,
    readings: Vec<Reading>,
    /// The words for true and false, if every question with no choices has one of them for its answer.
    truths: Option<&'static [String; 2]>,
}

impl QuizColumns {
    /// Settles what is the same for all the rows.
    pub fn new(roles: Roles, header: Option<&Row>, rows: &[&Row], may_count_from_zero: bool) -> Self {
        let mut columns = Self { roles, ..Self::default() };
        let label = |column| headers::meaning(&header?.at(column)?.text)?.1;
        let labels = columns.all(ColumnRole::Choice).zip(1..).map(|(at, place)| (at, label(at).unwrap_or(place)));
        columns.labels = labels.collect();
        columns.gap = columns.usual_gap(rows);

        let keyed = rows.iter().filter_map(|row| columns.keyed(row));
        let (keyed, plain): (Vec<Keyed>, Vec<Keyed>) = keyed.partition(|row| !row.choices.is_empty());
        let explains = |row: &&&Row| {
            let is_a_sentence = |own: Keyed| own.key.text.split(' ').nth(2).is_some() && !own.choices.is_empty();
            let is_unread = |own: &Keyed| own.right(own.key, &[Reading::Text]).is_err();
            let has_texts =
                keyed.iter().any(|own| own.read(Reading::Text).is_some() && own.read(Reading::Place).is_none());
            columns.keyed(row).filter(is_unread).is_some_and(is_a_sentence) && rows.len() > 1 && !has_texts
        };
        let instructions = rows.first().filter(explains).copied().filter(|_| header.is_some());
        let said =
            || header.into_iter().chain(instructions).filter_map(|row| columns.cells(row, ColumnRole::Answer).next());
        let says = |cue| said().any(|cell| vocabulary().mentions(&cell.text, cue));
        let said = match (says(Cue::ByPlace) || said().any(|cell| cell.text.contains('#')), says(Cue::ByText)) {
            (true, false) => Some(Reading::Place),
            (false, true) => Some(Reading::Text),
            _ => None,
        };
        let readings = keys::readings(&keyed[usize::from(instructions.is_some())..], said, may_count_from_zero);
        let has_all = |words: &&[String; 2]| plain.iter().all(|row| truth(words, row.key).is_some());
        Self {
            readings,
            truths: truths().iter().find(has_all),
            instructions: instructions.map(|row| row.number),
            ..columns
        }
    }

    pub fn all(&self, wanted: ColumnRole) -> impl Iterator<Item = usize> {
        self.roles.iter().filter(move |(_, role)| **role == wanted).map(|(&column, _)| column)
    }

    pub fn cells<'a>(&self, row: &'a Row, wanted: ColumnRole) -> impl Iterator<Item = &'a Cell> {
        self.all(wanted).filter_map(|column| row.at(column))
    }

    /// A mark that the right answers have too is part of the words.
    fn usual_gap(&self, rows: &[&Row]) -> Option<&'static str> {
        let is_alone = self.all(ColumnRole::Wrong).count() == 1;
        let role = if is_alone { ColumnRole::Wrong } else { ColumnRole::Choices };
        let cells = |role| rows.iter().flat_map(move |row| self.cells(row, role));
        let mostly =
            |role, gap: &str| 2 * cells(role).filter(|cell| cell.text.contains(gap)).count() > cells(role).count();
        let is_plain = |gap: &str| !gap.contains([',', '،', '/']) && cells(role).any(|cell| cell.text.contains(gap));
        GAPS.into_iter().find(|gap| (mostly(role, gap) || is_plain(gap)) && !mostly(ColumnRole::Answer, gap))
    }

    fn parts(&self, cell: &Cell) -> Vec<Cell> {
        let Some(gap) = self.gap else { return vec![cell.clone()] };
        let parts: Vec<Cell> =
            cell.text.split(gap).map(|part| cell.with(part)).filter(|part| !part.text.is_empty()).collect();
        let unlettered = parts.iter().zip(1..).map(|(part, place)| {
            let (label, words) = part.text.split_once([')', '.'])?;
            (key::label(label) == Some(Label::Letter(place)) && !words.is_empty()).then(|| part.with(words))
        });
        unlettered.collect::<Option<_>>().unwrap_or(parts)
    }

    fn choices(&self, row: &Row) -> Vec<(Cell, i64)> {
        let apart = self.labels.iter().filter_map(|&(column, label)| Some((row.at(column)?.clone(), label)));
        apart.chain(self.cells(row, ColumnRole::Choices).flat_map(|cell| self.parts(cell)).zip(1..)).collect()
    }

    fn keyed<'a>(&self, row: &'a Row) -> Option<Keyed<'a>> {
        Some(Keyed { key: self.cells(row, ColumnRole::Answer).next()?, choices: self.choices(row) })
    }

    /// `None` for a row that holds only what a template fills in beforehand.
    pub fn card(&self, row: &Row) -> Option<Result<CardCells, Diagnostic>> {
        let one = |role| self.cells(row, role).next();
        let Some(question) = one(ColumnRole::Question) else {
            let stray = one(ColumnRole::Choice).or(one(ColumnRole::Answer))?;
            return Some(Err(left_out(stray, message!("problem-left-out-no-question"))));
        };
        let [explanation, picture] = [ColumnRole::Explanation, ColumnRole::Picture]
            .map(|role| one(role).filter(|cell| !cell.is_dash()).cloned());
        Some(self.asked(row, question).map(|card| CardCells { explanation, picture, ..card }))
    }

    fn asked(&self, row: &Row, question: &Cell) -> Result<CardCells, Diagnostic> {
        let is = |cue| self.cells(row, ColumnRole::Kind).any(|kind| vocabulary().mentions(&kind.text, cue));
        let answers: Vec<&Cell> = self.cells(row, ColumnRole::Answer).collect();
        let wrong: Vec<Cell> = self.cells(row, ColumnRole::Wrong).flat_map(|cell| self.parts(cell)).collect();
        let labelled = self.choices(row);
        let choices: Vec<Cell> = labelled.iter().map(|(choice, _)| choice.clone()).collect();
        let has_choices = self.roles.values().any(|role| matches!(role, ColumnRole::Choice | ColumnRole::Choices));
        let is_by_place = has_choices && self.readings[0] != Reading::Text && !is(Cue::Typed);
        match answers.first() {
            _ if is(Cue::Unplayable) => Err(left_out(question, message!("problem-left-out-kind"))),
            None if is(Cue::Typed) => Ok(CardCells::typed(question, choices.into_iter())),
            _ if !wrong.is_empty() => {
                let right = answers.iter().map(|&cell| (cell.clone(), true));
                let mut all: Vec<(Cell, bool)> = right.chain(wrong.into_iter().map(|cell| (cell, false))).collect();
                all.sort_by_key(|(cell, _)| cell.column);
                let right: Vec<usize> = (0..all.len()).filter(|&place| all[place].1).collect();
                CardCells::chosen(question, &Vec::from_iter(all.into_iter().map(|(cell, _)| cell)), &right)
            }
            Some(_) if !choices.is_empty() => {
                let right = |&key: &&Cell| Keyed { key, choices: labelled.clone() }.right(question, &self.readings);
                let mut places = answers.iter().map(right).collect::<Result<Vec<usize>, _>>()?;
                places.dedup();
                CardCells::chosen(question, &choices, &places)
            }
            None if has_choices => Err(left_out(question, message!("problem-left-out-none-right"))),
            Some(key) if is_by_place && (number(&key.text).is_some() || key::label(&key.text).is_some()) => {
                Err(left_out(question, message!("problem-left-out-not-a-choice", text = key.quoted())))
            }
            Some(key) if let Some(words) = self.truths => {
                let choices = words.each_ref().map(|word| key.with(word));
                CardCells::chosen(question, &choices, truth(words, key).as_slice())
            }
            _ => Ok(CardCells::typed(question, answers.into_iter().chain(self.cells(row, ColumnRole::Also)).cloned())),
        }
    }
}

fn truth(words: &[String; 2], key: &Cell) -> Option<usize> {
    words.iter().position(|word| folded(word) == folded(&key.text))
}

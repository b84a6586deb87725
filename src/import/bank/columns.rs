//! The columns of a question, its choices and its right answer, and the card that a row makes under them.

use super::headers;
use crate::diagnostic::{Diagnostic, Report};
use crate::import::card::{CardCells, left_out};
use crate::import::cell::{Cell, column_letters, number};
use crate::import::sheet::Row;
use crate::import::text::marks::{letter, lettered};
use crate::import::vocabulary::{Cue, QuizHeader, vocabulary};
use crate::wording::{Message, Value, message};

pub struct QuizColumns {
    pub question: usize,
    pub right: Option<usize>,
    /// The number of a first row that explains the columns.
    pub instructions: Option<usize>,
    /// With the label of each, which is its place if its header gives none.
    choices: Vec<(usize, i64)>,
    others: Vec<(usize, QuizHeader)>,
    /// `None` if neither the header nor the rows say.
    pointing: Option<Pointing>,
}

/// How the right choice is given.
#[derive(Clone, Copy, PartialEq)]
enum Pointing {
    ByPlace,
    ByText,
}

impl QuizColumns {
    pub fn of(header: &Row, rows: &[&Row]) -> Option<Self> {
        let named = header.cells.iter().filter_map(|cell| Some((cell.column, headers::meaning(&cell.text)?)));
        let (choices, others): (Vec<_>, Vec<_>) = named.partition(|(_, (meaning, _))| *meaning == QuizHeader::Choice);
        let mut choices: Vec<_> =
            choices.iter().zip(1..).map(|(&(at, (_, label)), place)| (at, label.unwrap_or(place))).collect();
        let mut others: Vec<_> = others.into_iter().map(|(column, (meaning, _))| (column, meaning)).collect();
        let mut take = |wanted| Some(others.remove(others.iter().position(|&(_, meaning)| meaning == wanted)?).0);
        let question = take(QuizHeader::Question).or_else(|| take(QuizHeader::Text))?;
        let mut right = take(QuizHeader::Right).or_else(|| take(QuizHeader::Answer));
        // Under Q and A, the A is no choice.
        if choices.len() == 1 && header.numbers() == 0 {
            right = right.or(choices.pop().map(|(column, _)| column));
        }
        let mut columns = Self { question, right, instructions: None, choices, others, pointing: None };
        columns.study(header, rows);
        Some(columns)
    }

    pub fn has_answers(&self) -> bool {
        self.right.is_some() || self.choices.len() > 1
    }

    /// Those that hold choices or more answers.
    pub fn further(&self) -> Vec<usize> {
        let others = self
            .others
            .iter()
            .filter(|(_, own)| matches!(own, QuizHeader::Wrong | QuizHeader::Also | QuizHeader::Right));
        let choices = self.choices.iter().filter(|_| self.choices.len() > 1);
        choices.map(|&(column, _)| column).chain(others.map(|&(column, _)| column)).collect()
    }

    /// Settles for the whole column whether it gives the right choice's place or its text.
    fn study(&mut self, header: &Row, rows: &[&Row]) {
        let Some(right) = self.right.filter(|_| !self.choices.is_empty()) else { return };
        let found = |row: &Row| row.at(right).map(|cell| (self.by_place(row, cell), self.by_text(row, cell)));
        let (mut by_place, mut by_text) = (0, 0);
        for (places, text) in rows.iter().filter_map(|row| found(row)) {
            by_place += usize::from(places.is_some() && text.is_none());
            by_text += usize::from(places.is_none() && text.is_some());
        }
        let explains = |row: &&&Row| {
            let is_a_sentence = row.at(right).is_some_and(|cell| cell.text.split(' ').nth(2).is_some());
            is_a_sentence && found(row) == Some((None, None)) && by_text == 0 && rows.len() > 1
        };
        let instructions = rows.first().filter(explains);
        let said = || [&header].into_iter().chain(instructions).filter_map(|row| row.at(right));
        let says = |cue| said().any(|cell| vocabulary().mentions(&cell.text, cue));
        let has_letters = self
            .choices
            .iter()
            .all(|&(column, _)| header.at(column).is_some_and(|name| !name.text.contains(char::is_numeric)))
            && rows.iter().filter_map(|row| row.at(right)).all(|cell| letter(&cell.text).is_some());
        let says_place = says(Cue::ByPlace) || has_letters || said().any(|cell| cell.text.contains('#'));
        self.pointing = match (says_place, says(Cue::ByText), by_place, by_text) {
            (false, true, ..) | (false, _, 0, 1..) => Some(Pointing::ByText),
            (_, _, 1.., 0) | (true, false, 0, 0) | (true, false, 1.., _) => Some(Pointing::ByPlace),
            _ => None,
        };
        self.instructions = instructions.map(|row| row.number);
    }

    fn filled<'a>(&self, row: &'a Row) -> impl Iterator<Item = (&'a Cell, i64)> {
        self.choices.iter().filter_map(|&(column, label)| Some((row.at(column)?, label)))
    }

    /// Among the choices that are filled: `2`, `B`, `Option 2`, `B) Bee`, or several of those.
    fn by_place(&self, row: &Row, right: &Cell) -> Option<Vec<usize>> {
        let place = |part: &str| {
            let bare = part.trim_matches(|c: char| c.is_whitespace() || "().".contains(c));
            let named = || headers::meaning(bare).and_then(|(_, label)| label);
            let label = number(bare).or(letter(bare)).or_else(named)?;
            self.filled(row).position(|(_, own)| own == label)
        };
        let with_text = lettered(&right.text).and_then(|(label, text)| {
            self.filled(row).position(|(choice, own)| own == label as i64 && choice.text == text)
        });
        let parts = right.text.split([',', ';', '&']).filter(|part| !part.trim().is_empty());
        let several = || parts.map(place).collect::<Option<Vec<usize>>>();
        with_text.or_else(|| place(&right.text)).map(|place| vec![place]).or_else(several)
    }

    fn by_text(&self, row: &Row, right: &Cell) -> Option<usize> {
        let exact = self.filled(row).position(|(choice, _)| choice.text == right.text);
        exact.or_else(|| {
            self.filled(row).position(|(choice, _)| choice.text.to_lowercase() == right.text.to_lowercase())
        })
    }

    fn cells<'a>(&self, row: &'a Row, wanted: QuizHeader) -> impl Iterator<Item = &'a Cell> {
        self.others.iter().filter(move |&&(_, meaning)| meaning == wanted).filter_map(|&(column, _)| row.at(column))
    }

    /// `None` for a row that holds only what a template fills in beforehand.
    pub fn card(&self, row: &Row) -> Option<Result<CardCells, Diagnostic>> {
        let right = self.right.and_then(|column| row.at(column));
        let choices: Vec<Cell> = self.filled(row).map(|(choice, _)| choice.clone()).collect();
        let Some(question) = row.at(self.question) else {
            let stray = choices.first().or(right).or(row.lone().filter(|cell| cell.number().is_none()))?;
            return Some(Err(left_out(stray, message!("problem-left-out-no-question"))));
        };
        let is = |cue| self.cells(row, QuizHeader::Kind).any(|kind| vocabulary().mentions(&kind.text, cue));
        let answers = right.into_iter().chain(self.cells(row, QuizHeader::Right));
        let mut wrong = self.cells(row, QuizHeader::Wrong).peekable();
        Some(match right {
            _ if is(Cue::Unplayable) => Err(left_out(question, message!("problem-left-out-kind"))),
            None if is(Cue::Typed) => Ok(CardCells::typed(question, choices.into_iter())),
            _ if wrong.peek().is_some() => {
                let mut all: Vec<(&Cell, bool)> =
                    answers.map(|cell| (cell, true)).chain(wrong.map(|cell| (cell, false))).collect();
                all.sort_by_key(|(cell, _)| cell.column);
                let right: Vec<usize> = (0..all.len()).filter(|&place| all[place].1).collect();
                CardCells::chosen(question, &all.into_iter().map(|(cell, _)| cell.clone()).collect::<Vec<_>>(), &right)
            }
            Some(right) if !choices.is_empty() => self.right_places(row, question, right).and_then(|mut places| {
                places.extend(
                    self.cells(row, QuizHeader::Right)
                        .filter_map(|more| self.by_text(row, more).or(self.by_place(row, more)?.pop())),
                );
                CardCells::chosen(question, &choices, &places)
            }),
            None if !self.choices.is_empty() => Err(left_out(question, message!("problem-left-out-none-right"))),
            Some(right)
                if self.pointing == Some(Pointing::ByPlace) && !is(Cue::Typed) && number(&right.text).is_some() =>
            {
                Err(left_out(question, message!("problem-left-out-not-a-choice", text = right.quoted())))
            }
            _ => Ok(CardCells::typed(question, answers.chain(self.cells(row, QuizHeader::Also)).cloned())),
        })
    }

    fn right_places(&self, row: &Row, question: &Cell, right: &Cell) -> Result<Vec<usize>, Diagnostic> {
        let is_a_number = number(&right.text).is_some();
        match (self.by_place(row, right), self.by_text(row, right), self.pointing) {
            (Some(places), Some(text), None) if places != [text] => {
                let doubt = Diagnostic::error(message!("problem-bank-place-or-text", text = right.quoted()));
                Err(doubt.at(right.span).advice(message!("problem-bank-place-or-text-advice")))
            }
            (Some(places), _, Some(Pointing::ByPlace)) | (Some(places), None, None) => Ok(places),
            (_, Some(text), _) => Ok(vec![text]),
            (Some(places), None, _) if !is_a_number => Ok(places),
            _ => Err(left_out(question, message!("problem-left-out-not-a-choice", text = right.quoted()))),
        }
    }

    /// Of a column that is read.
    pub fn purpose(&self, index: usize) -> Message {
        let column = column_letters(index);
        match index {
            _ if index == self.question => message!("problem-column-question", column = column),
            _ if Some(index) == self.right => message!("problem-column-answer", column = column),
            _ if self.others.contains(&(index, QuizHeader::Also)) => message!("problem-column-also", column = column),
            _ => message!("problem-column-choice", column = column),
        }
    }

    /// Names the columns that are not read, and gives the sentence that says what the others are taken for.
    pub fn describe(&self, header: &Row, rows: &[&Row], report: &mut Report) -> Message {
        let (further, mut uses, mut unread) = (self.further(), Vec::new(), Vec::new());
        let rows = rows.iter().filter(|row| Some(row.number) != self.instructions);
        let mut firsts = std::collections::BTreeMap::new();
        rows.flat_map(|row| &row.cells).for_each(|cell| _ = firsts.entry(cell.column).or_insert(cell));
        for (index, first) in firsts {
            let column = column_letters(index);
            let is_aside =
                |&(own, meaning): &(usize, _)| own == index && matches!(meaning, QuizHeader::Aside | QuizHeader::Kind);
            match header.at(index) {
                _ if index == self.question || Some(index) == self.right || further.contains(&index) => {
                    uses.push(self.purpose(index))
                }
                _ if self.others.iter().any(is_aside) || index < self.question && first.number().is_some() => {}
                Some(name) => unread.push(format!("{column} ({})", name.quoted())),
                None => report.add(first.unread().advice(message!("problem-sheet-stray-cell-advice"))),
            }
        }
        if !unread.is_empty() {
            let is_most = unread.len() > uses.len();
            let unread = message!("problem-sheet-unread-columns", columns = Value::list("list-and", unread));
            report.add(if is_most { Diagnostic::warning(unread) } else { Diagnostic::note(unread) });
        }
        message!("problem-sheet-columns", uses = Value::list("list-and", uses))
    }
}

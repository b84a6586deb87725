//! The one decision: each reader says how sure it is of a sheet or a text, and the surest reads it.

use super::Fit;
use super::bank::{self, anki, gift, pairs};
use super::roles::Options;
use super::sheet::Row;
use super::text::delimited::{self, Split};
use super::{board, document};
use crate::diagnostic::{Diagnostic, Fix, Shape};
use crate::i18n::message;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Board,
    Bank,
    Anki,
    /// Or Moodle XML, which has the same questions.
    Gift,
    Document(Shape),
}

/// A reader's claim, and the way that it takes the text apart.
#[derive(Clone, Copy)]
pub struct Claim {
    pub form: Form,
    pub fit: Fit,
    /// `None` for whole lines.
    separator: Option<u8>,
}

impl Form {
    pub fn shape(self) -> Shape {
        match self {
            Self::Board => Shape::Board,
            Self::Document(shape) => shape,
            _ => Shape::Questions,
        }
    }
}

impl Claim {
    /// A document's second column is only its indent.
    pub fn has_columns(self, rows: &[Row]) -> bool {
        match self.form {
            Form::Board | Form::Bank => true,
            Form::Document(_) => rows.iter().any(|row| row.cells.len() > 1),
            Form::Anki | Form::Gift => false,
        }
    }

    /// The error that asks for the shape, where even the surest reader is in doubt.
    pub fn doubt(self, name: &str, rows: &[Row]) -> Option<Diagnostic> {
        let is_prose =
            rows.len() < 2 || 2 * rows.iter().filter(|row| row.as_cell().text.ends_with(',')).count() >= rows.len();
        if self.form == Form::Document(Shape::List) && is_prose {
            let fault = Diagnostic::error(message!("problem-sheet-no-board", name = name));
            return Some(fault.advice(message!("problem-sheet-forms-advice")).fix(Fix::ReadAs(Shape::List)));
        }
        let first = rows.first().filter(|_| self.fit == Fit::Doubtful)?;
        let (fault, shape) = match self.form {
            Form::Board => {
                let fault = Diagnostic::error(message!("problem-sheet-counts-or-squares"));
                (fault.advice(message!("problem-sheet-sparse-advice")), Shape::Board)
            }
            Form::Bank => {
                let fault = Diagnostic::error(message!("problem-sheet-unknown-columns"));
                (fault.advice(message!("problem-bank-headers-advice")), Shape::Questions)
            }
            _ => (Diagnostic::error(message!("problem-sheet-list-or-questions")), Shape::Questions),
        };
        Some(fault.at(first.span()).fix(Fix::ReadAs(shape)))
    }
}

pub fn of_cells(rows: &[Row], options: &Options) -> Claim {
    let claims = [
        (Form::Board, board::fit(rows, None)),
        (Form::Bank, bank::fit(rows).max(pairs::fit(rows))),
        (Form::Gift, gift::fit(rows)),
    ];
    surest(claims.map(|(form, fit)| Claim { form, fit, separator: None }).into(), rows, options)
}

/// The same for a text, with the cells that it has in that form.
pub fn of_text(text: &str, is_csv: bool, options: &Options) -> (Claim, Split) {
    let rows = |separator| delimited::cells(text, separator).sheet.rows();
    let claim = |form, fit, separator| Claim { form, fit, separator: Some(separator) };
    let lines = delimited::lines(text, is_csv);
    let line_rows = lines.sheet.rows();
    let separators = delimited::SEPARATORS.into_iter().filter(|&own| own != b' ' && text.contains(char::from(own)));
    let regular = separators.clone().find(|&own| delimited::has_columns(text, own));
    let likeliest = delimited::likeliest_separator(text);

    let mut claims = Vec::from_iter(anki::separator(text).map(|own| claim(Form::Anki, Fit::Certain, own)));
    claims.push(claim(Form::Board, board::fit(&rows(likeliest), Some(likeliest)), likeliest));
    claims.extend(regular.map(|own| claim(Form::Bank, pairs::fit(&rows(own)), own)));
    // A quiz in Markdown may have its keys in a table.
    let is_a_quiz = text.contains("\n|") && document::fit(&line_rows) == (Shape::Questions, Fit::Certain);
    claims.extend(separators.filter(|_| !is_a_quiz).map(|own| claim(Form::Bank, bank::fit(&rows(own)), own)));
    claims.push(Claim { form: Form::Gift, fit: gift::fit(&line_rows), separator: None });
    let mut claim = surest(claims, &line_rows, options);
    // A list that a spreadsheet saved has a separator after its numbers, or after its items.
    if claim.form == Form::Document(Shape::List) {
        claim.separator = regular.filter(|&own| own == b'\t' || pairs::fit(&rows(own)) == Fit::No);
    }
    (claim, claim.separator.map_or(lines, |own| delimited::cells(text, own)))
}

/// Of two that are as sure, the first is the more particular.
fn surest(mut claims: Vec<Claim>, lines: &[Row], options: &Options) -> Claim {
    let asked = options.asked_shape();
    claims.retain(|claim| asked.is_none_or(|asked| asked == claim.form.shape()));
    // Numbers that may be squares are not surely questions either.
    if claims.iter().any(|claim| claim.form == Form::Board && claim.fit == Fit::Doubtful) {
        claims.retain(|claim| claim.form != Form::Bank || claim.fit == Fit::Certain);
    }
    // Any text is lines, so they yield to whatever else it may be, unless they are plainly questions.
    let (shape, fit) = document::fit(lines);
    let is_free =
        claims.iter().all(|claim| claim.fit == Fit::No || claim.form == Form::Gift && claim.fit == Fit::Doubtful);
    let fit = if is_free { fit.max(Fit::Doubtful) } else { fit.when(fit == Fit::Certain) };
    let document = Claim { form: Form::Document(asked.unwrap_or(shape)), fit, separator: None };
    if options.columns.is_some() && asked != Some(Shape::List) {
        claims.retain(|claim| matches!(claim.form, Form::Board | Form::Bank));
    } else if asked != Some(Shape::Board) {
        claims.push(document);
    }
    claims.into_iter().rev().max_by_key(|claim| claim.fit).unwrap_or(document)
}

/// Whether its headers or its numbers leave no doubt that it is meant for a game.
pub fn is_plainly_a_game(rows: &[Row]) -> bool {
    let ends_with_a_square = rows.last().is_some_and(|row| row.cells[0].number().is_some());
    let fit = board::fit(rows, None).max(bank::fit(rows));
    fit == Fit::Certain || fit == Fit::Likely && ends_with_a_square
}

//! What one row of a table, or one item of a list, says: a connection or a square, and its words.

use std::collections::BTreeMap;

use super::action::action_in_cell;
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::game::ConnectionKind;
use crate::i18n::message;
use crate::import::card::CardCells;
use crate::import::cell::Cell;
use crate::import::findings::{Findings, Spot};
use crate::import::ledger::Role;
use crate::import::roles::ColumnRole;
use crate::import::vocabulary::vocabulary;

pub struct Entry<'a> {
    pub span: Span,
    pub cells: BTreeMap<ColumnRole, &'a Cell>,
    /// What the columns of a question give.
    pub card: Option<CardCells>,
    /// The kind that a heading over it gives, and where that is.
    pub listed_as: Option<(ConnectionKind, Span)>,
    /// Whether it is in a list of every square, where most have nothing.
    pub may_be_bare: bool,
}

impl<'a> Entry<'a> {
    pub fn pair(from: &'a Cell, to: &'a Cell) -> Self {
        let cells = BTreeMap::from([(ColumnRole::From, from), (ColumnRole::To, to)]);
        Self { span: from.span.through(to.span), cells, card: None, listed_as: None, may_be_bare: false }
    }

    pub fn add_to(&self, findings: &mut Findings, report: &mut Report) {
        let added = self.try_to_add(findings, report).map_err(|fault| report.add(fault));
        let role = if added.is_ok() { Role::Square } else { Role::LeftOut };
        self.cells.values().for_each(|cell| findings.ledger.enter(cell.span, role));
    }

    fn try_to_add(&self, findings: &mut Findings, report: &mut Report) -> Result<(), Diagnostic> {
        let [text, end_text, answer] =
            [ColumnRole::Words, ColumnRole::EndWords, ColumnRole::Answer].map(|header| self.get(header));
        let action = self.get(ColumnRole::Action);
        let is_bare = text.or(end_text).or(answer).or(action).is_none() && self.card.is_none();
        let square = match self.ends()? {
            (Some(from), Some(to)) => {
                let (from, to) = self.directed(from, to)?;
                if let Some(kind) = self.get(ColumnRole::Kind).filter(|_| self.own_kind().is_none()) {
                    findings.unknown_kind.get_or_insert_with(|| kind.clone());
                }
                findings.connect(from, to);
                findings.write(from, self.words(text, answer), report);
                findings.write(to, CardCells::plain(end_text, None), report);
                from
            }
            (Some(square), None) => {
                if self.own_kind().is_some() || is_bare && !self.may_be_bare || end_text.and(answer).is_some() {
                    return Err(Diagnostic::error(message!("problem-sheet-no-end")).at(self.span));
                }
                findings.write(square, self.words(text, answer.or(end_text)), report);
                square
            }
            (None, None) if is_bare => return Ok(()),
            (None, None) if self.card.is_some() && text.or(end_text).or(action).is_none() => {
                findings.ask(Ok(self.words(None, None)), report);
                return Ok(());
            }
            (None, _) => return Err(Diagnostic::error(message!("problem-sheet-no-square")).at(self.span)),
        };
        if let Some(cell) = action {
            let unknown =
                Diagnostic::error(message!("problem-sheet-not-an-action", text = cell.quoted())).at(cell.span);
            let action = action_in_cell(&cell.text).ok_or(unknown.advice(message!("problem-sheet-action-advice")))?;
            findings.actions.push((square, action, cell.span));
        }
        Ok(())
    }

    /// A square has one text, so its question goes under its other words.
    fn words(&self, text: Option<&Cell>, answer: Option<&Cell>) -> CardCells {
        let Some(card) = self.card.clone() else { return CardCells::plain(text, answer) };
        let both =
            text.zip(card.text.as_ref()).map(|(text, asked)| asked.with(&format!("{}\n{}", text.text, asked.text)));
        CardCells { text: both.or(card.text), ..card }
    }

    fn get(&self, header: ColumnRole) -> Option<&'a Cell> {
        self.cells.get(&header).copied().filter(|cell| header == ColumnRole::Answer || !cell.is_dash())
    }

    fn ends(&self) -> Result<(Option<Spot>, Option<Spot>), Diagnostic> {
        let one_of = |headers: &[ColumnRole]| {
            let mut found: Option<Spot> = None;
            for cell in headers.iter().filter_map(|&header| self.get(header)) {
                let spot = Spot { number: cell.as_number()?, span: cell.span };
                if let Some(other) = found.replace(spot).filter(|other| other.number != spot.number) {
                    let differ = message!("problem-sheet-differ", first = other.number, second = spot.number);
                    return Err(Diagnostic::error(differ).at(spot.span).at(other.span));
                }
            }
            Ok(found)
        };
        let start = one_of(&[ColumnRole::Square, ColumnRole::From, ColumnRole::Bottom])?;
        Ok((start, one_of(&[ColumnRole::To, ColumnRole::Top])?))
    }

    fn own_kind(&self) -> Option<(ConnectionKind, Span)> {
        let cell = self.get(ColumnRole::Kind)?;
        Some((vocabulary().meaning(&cell.text)?, cell.span))
    }

    /// The start and the end, if they agree with the kind.
    fn directed(&self, from: Spot, to: Spot) -> Result<(Spot, Spot), Diagnostic> {
        let Some((kind, said_at)) = self.own_kind().or(self.listed_as) else { return Ok((from, to)) };
        let is_by_height = self.get(ColumnRole::Bottom).is_some() && self.get(ColumnRole::Top).is_some();
        let fault = match kind {
            // A snake is entered at its top.
            ConnectionKind::Slide if to.number > from.number && is_by_height => return Ok((to, from)),
            ConnectionKind::Slide if to.number > from.number => {
                message!("problem-snake-goes-up", from = from.number, to = to.number)
            }
            ConnectionKind::Climb if to.number < from.number => {
                message!("problem-ladder-goes-down", from = from.number, to = to.number)
            }
            _ => return Ok((from, to)),
        };
        let fault = Diagnostic::error(fault).at(from.span.through(to.span)).at(said_at);
        Err(fault.advice(message!("problem-sheet-wrong-way-advice")))
    }
}

//! What one row of a table, or one item of a list, says: a connection or a square, and its words.

use std::collections::BTreeMap;

use super::cell::Cell;
use super::draft::{Draft, Spot};
use super::vocabulary::{Header, vocabulary};
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::game::ConnectionKind;
use crate::text::quoted;
use crate::wording::message;

pub struct Entry<'a> {
    /// Such as `row 7` or `item 3`.
    pub place: String,
    pub span: Span,
    pub cells: BTreeMap<Header, &'a Cell>,
    /// The kind that a heading over it gives, and where that is.
    pub listed_as: Option<(ConnectionKind, Span)>,
    /// Whether it is in a list of every square, where most have nothing.
    pub may_be_bare: bool,
}

impl<'a> Entry<'a> {
    pub fn pair(place: String, from: &'a Cell, to: &'a Cell) -> Self {
        let cells = BTreeMap::from([(Header::From, from), (Header::To, to)]);
        Self { place, span: from.span.through(to.span), cells, listed_as: None, may_be_bare: false }
    }

    pub fn add_to(&self, draft: &mut Draft, report: &mut Report) {
        if let Err(fault) = self.try_to_add(draft, report) {
            report.add(fault);
        }
    }

    fn try_to_add(&self, draft: &mut Draft, report: &mut Report) -> Result<(), Diagnostic> {
        let place = &self.place;
        let [text, end_text, answer] = [Header::Text, Header::EndText, Header::Answer].map(|header| self.get(header));
        let no_square = message!("problem-sheet-no-square");
        let (from, to) = match self.ends()? {
            (Some(from), Some(to)) => (from, to),
            (Some(square), None) => return self.add_square(square, draft, report),
            (None, Some(_)) => {
                return Err(self
                    .fault("has an end but no start")
                    .hint("give the square where it starts")
                    .plainly(no_square));
            }
            (None, None) if text.or(end_text).or(answer).is_none() => return Ok(()),
            (None, None) => {
                return Err(self
                    .fault("has words but no square")
                    .hint("give the number of their square")
                    .plainly(no_square));
            }
        };
        let (from, to) = self.directed(from, to)?;
        if let Some(kind) = self.get(Header::Kind).filter(|_| self.own_kind().is_none()) {
            draft.unknown_kind(kind);
        }
        draft.connect(place, from, to);
        draft.write(place, from, text, answer, report);
        draft.write(place, to, end_text, None, report);
        Ok(())
    }

    fn add_square(&self, square: Spot, draft: &mut Draft, report: &mut Report) -> Result<(), Diagnostic> {
        let [text, end_text, answer] = [Header::Text, Header::EndText, Header::Answer].map(|header| self.get(header));
        let lacks_an_end = |what: &str| {
            self.fault(&format!("has {what} on {}, but no end", square.number))
                .hint("give the square where it ends")
                .plainly(message!("problem-sheet-no-end"))
        };
        match (self.own_kind(), text.or(end_text).or(answer)) {
            (Some((kind, _)), _) => return Err(lacks_an_end(&format!("a {}", kind.noun()))),
            (None, None) if !self.may_be_bare => return Err(lacks_an_end("a start")),
            _ if end_text.is_some() && answer.is_some() => return Err(lacks_an_end("words for the end of something")),
            _ => {}
        }
        draft.write(&self.place, square, text, answer.or(end_text), report);
        Ok(())
    }

    fn get(&self, header: Header) -> Option<&'a Cell> {
        self.cells.get(&header).copied().filter(|cell| header == Header::Answer || !cell.is_dash())
    }

    fn ends(&self) -> Result<(Option<Spot>, Option<Spot>), Diagnostic> {
        let one_of = |headers: &[Header], what: &str| {
            let mut found: Option<Spot> = None;
            for cell in headers.iter().filter_map(|&header| self.get(header)) {
                let spot = Spot { number: cell.as_number(&self.place, what)?, span: cell.span };
                if let Some(other) = found.replace(spot).filter(|other| other.number != spot.number) {
                    let both = format!("gives both {} and {} as {what}", other.number, spot.number);
                    return Err(self
                        .fault(&both)
                        .plainly(message!("problem-sheet-unclear"))
                        .hint("give each ladder, snake or square a row of its own"));
                }
            }
            Ok(found)
        };
        let start = one_of(&[Header::Square, Header::From, Header::Bottom], "the square")?;
        Ok((start, one_of(&[Header::To, Header::Top], "the square to go to")?))
    }

    fn own_kind(&self) -> Option<(ConnectionKind, Span)> {
        let cell = self.get(Header::Kind)?;
        Some((vocabulary().meaning(&cell.text)?, cell.span))
    }

    /// The start and the end, if they agree with the kind.
    fn directed(&self, from: Spot, to: Spot) -> Result<(Spot, Spot), Diagnostic> {
        let Some((kind, said_at)) = self.own_kind().or(self.listed_as) else { return Ok((from, to)) };
        let is_by_height = self.get(Header::Bottom).is_some() && self.get(Header::Top).is_some();
        let (way, other, id) = match kind {
            // A snake is entered at its top.
            ConnectionKind::Slide if to.number > from.number && is_by_height => return Ok((to, from)),
            ConnectionKind::Slide if to.number > from.number => ("up", "ladder", "problem-snake-goes-up"),
            ConnectionKind::Climb if to.number < from.number => ("down", "snake", "problem-ladder-goes-down"),
            _ => return Ok((from, to)),
        };
        let noun = kind.noun();
        Err(Diagnostic::error(format!(
            "{} is called a {noun}, but {} to {} goes {way}",
            self.place, from.number, to.number
        ))
        .at(from.span.through(to.span))
        .label(said_at, format!("this says {}", quoted(noun)))
        .plainly(message!(id, from = from.number, to = to.number))
        .advice(message!("problem-wrong-way-advice"))
        .hint(format!("swap the two numbers, or call it a {other}")))
    }

    fn fault(&self, what: &str) -> Diagnostic {
        Diagnostic::error(format!("{} {what}", self.place)).at(self.span)
    }
}

//! The scenarios, with their starts and their claims.

use std::collections::BTreeMap;

use super::{players, tape};
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::game::{Dice, Expect, Place, Players, Scenario, Seat, Square};
use crate::gamefile::json::fields::{Fields, given_twice, twice};
use crate::gamefile::json::tree::{Node, normalized};
use crate::gamefile::json::values::{each, whole_number};
use crate::i18n::{Catalog, Count, message, say};
use crate::text::quoted;

const LONGEST_ID: usize = 40;

/// What a scenario depends on, as far as it could be read.
pub struct Setting<'a> {
    pub finish: Option<Square>,
    pub players: Option<&'a Players>,
    pub dice: Option<&'a Dice>,
    pub start: Option<Square>,
    pub catalog: &'a Catalog,
}

/// Where the parts of a scenario were written.
#[derive(Clone, Debug, Default)]
pub struct ScenarioSpans {
    pub id: Span,
    pub rolls: Vec<Span>,
    pub expect: Span,
    pub finals: Vec<Span>,
}

pub fn read(node: Option<&Node>, setting: &Setting, report: &mut Report) -> (Vec<Scenario>, Vec<ScenarioSpans>) {
    let items = node.and_then(|node| node.list(r#"[{ "rolls": [3, 1, 3] }]"#, report)).unwrap_or_default();
    if let Some(first_too_many) = items.get(Scenario::MOST) {
        let message = message!("problem-scenario-count", most = Count(Scenario::MOST), given = items.len());
        report.add(Diagnostic::error(message).at(first_too_many.span));
    }
    let mut read: Vec<(Scenario, ScenarioSpans)> = Vec::new();
    for (index, item) in items.iter().enumerate().take(Scenario::MOST) {
        let earlier_rolls = read.iter().map(|(_, spans)| spans.rolls.len()).sum();
        let Some((scenario, spans)) = setting.scenario(item, index, earlier_rolls, report) else { continue };
        if let Some((_, first)) = read.iter().find(|(earlier, _)| earlier.id == scenario.id) {
            let fault = twice(message!("problem-id-twice", id = quoted(&scenario.id)), spans.id, first.id);
            report.add(fault.advice(message!("problem-id-twice-advice")));
        }
        read.push((scenario, spans));
    }
    read.into_iter().unzip()
}

impl Setting<'_> {
    fn scenario(
        &self,
        node: &Node,
        index: usize,
        earlier_rolls: usize,
        report: &mut Report,
    ) -> Option<(Scenario, ScenarioSpans)> {
        let fields = Fields::read(node, "scenarios", report)?;
        let id = fields.get("id").and_then(|node| id(node, report)).unwrap_or_else(|| Scenario::default_id(index));
        let rolls = fields.require("rolls", message!("problem-no-rolls"), "[3, 1, 3]", report);
        let rolls = rolls.and_then(|node| node.list_or_one("[3, 1, 3]", report)).unwrap_or_default();
        let plain = Scenario::plain(&id, tape::read(rolls, earlier_rolls, self.dice, report).unwrap_or_default());
        let (expect, finals) = self.expect(&fields.section("expect", report), report);
        let unnamed = match (0..Scenario::MOST).find(|&index| id == Scenario::default_id(index)) {
            None => plain.name,
            Some(0) => say!(self.catalog, "scenario-main"),
            Some(index) => say!(self.catalog, "scenario-numbered", number = index + 1),
        };
        let scenario = Scenario {
            name: fields.get("name").and_then(|node| node.prose(report)).unwrap_or(unnamed),
            note: fields.get("note").and_then(|node| node.prose(report)),
            start: self.positions(fields.get("start"), Self::staged_place, report),
            first: fields.get("first").and_then(|node| self.seat(node, report)).unwrap_or(plain.first),
            expect,
            ..plain
        };
        let spans = ScenarioSpans {
            id: fields.span_of("id"),
            rolls: rolls.iter().map(|roll| roll.span).collect(),
            expect: fields.member("expect").map_or(fields.span, |member| member.key.span),
            finals,
        };
        Some((scenario, spans))
    }

    fn expect(&self, fields: &Fields, report: &mut Report) -> (Expect, Vec<Span>) {
        let finals = fields.get("finals").and_then(|node| node.list_or_one("[11, 1, 6]", report));
        let shows =
            fields.get("shows").and_then(|node| node.list_or_one(r#"["climb", "slide"]"#, report)).unwrap_or_default();
        let shows = each(shows, |item| item.keyword(report)).unwrap_or_default();
        // Here null is a claim of its own: that there is no such player.
        let mut player = |key| fields.member(key).map(|_| fields.get(key).and_then(|node| self.seat(node, report)));
        let expect = Expect {
            shows,
            next: player("next"),
            winner: player("winner"),
            finals: finals.and_then(|items| each(items, |item| self.place(item, report))),
            positions: self.positions(fields.get("positions"), Self::place, report),
        };
        (expect, finals.unwrap_or_default().iter().map(|item| item.span).collect())
    }

    fn positions(
        &self,
        node: Option<&Node>,
        read_place: fn(&Self, &Node, &mut Report) -> Option<Place>,
        report: &mut Report,
    ) -> BTreeMap<Seat, Place> {
        let mut positions = BTreeMap::new();
        let members = node.and_then(|node| node.map(r#"{ "A": 23 }"#, report)).unwrap_or_default();
        let mut first_spans = BTreeMap::new();
        for member in members {
            let (seat, place) = (self.seat(&member.key, report), read_place(self, &member.value, report));
            if let Some(first) = seat.and_then(|seat| first_spans.insert(seat, member.key.span)) {
                report.add(given_twice(&member.key.shown(), member.key.span, first));
            }
            positions.extend(seat.zip(place));
        }
        positions
    }

    fn seat(&self, node: &Node, report: &mut Report) -> Option<Seat> {
        players::seat(node, self.players?, report)
    }

    /// Any square, or one past the finish: a claim that has gone stale earns only a warning.
    fn place(&self, node: &Node, report: &mut Report) -> Option<Place> {
        let written = normalized(node.written().unwrap_or_default());
        // The same on every platform, however large.
        let count = |text| whole_number(text).and_then(|number| usize::try_from(number.min(u32::MAX.into())).ok());
        let place = match written.strip_prefix("finish").map(str::trim_start) {
            None => count(&written).map(Place::On),
            Some("") => Some(Place::BeforeFinish(0)),
            Some(rest) => rest.strip_prefix('-').and_then(count).map(Place::BeforeFinish),
        };
        match (place, self.finish) {
            (None, _) => node.is_not(message!("problem-wanted-square"), report),
            (Some(Place::BeforeFinish(distance)), Some(finish)) if distance > finish => report.fail(
                Diagnostic::error(message!("problem-place-off-board", square = node.shown(), finish = finish))
                    .at(node.span),
            ),
            _ => place,
        }
    }

    fn staged_place(&self, node: &Node, report: &mut Report) -> Option<Place> {
        let (place, finish) = (self.place(node, report)?, self.finish?);
        let message = match place.square(finish) {
            square if square > finish => message!("problem-staged-past-finish", square = square, finish = finish),
            square if square == finish => message!("problem-staged-on-finish"),
            0 if self.start == Some(1) => message!("problem-staged-on-zero"),
            _ => return Some(place),
        };
        let advice = message!("problem-staged-advice", first = self.start.unwrap_or(0), last = finish - 1);
        report.fail(Diagnostic::error(message).at(node.span).advice(advice))
    }
}

fn id(node: &Node, report: &mut Report) -> Option<String> {
    let id = node.text(report)?.trim();
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    let advice = match id {
        "live" => message!("problem-id-live-advice"),
        _ if (1..=LONGEST_ID).contains(&id.len()) && id.chars().all(is_allowed) => return Some(id.to_owned()),
        _ => message!("problem-bad-id-advice", most = LONGEST_ID),
    };
    report.fail(Diagnostic::error(message!("problem-bad-id", id = node.shown())).at(node.span).advice(advice))
}

//! A board as it is gathered from any form, and the tree of the game file that it comes to.

use std::collections::BTreeMap;

use super::cell::Cell;
use super::size;
use super::vocabulary::Setting;
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::load::tree::{Member, Node, Value};
use crate::text::quoted;
use crate::wording::{Count, Message, message};

/// A square's number, and where it was written.
#[derive(Clone, Copy)]
pub struct Spot {
    pub number: i64,
    pub span: Span,
}

#[derive(Default)]
pub struct Findings {
    pub players: Vec<Cell>,
    /// What the columns were taken for.
    pub columns: Option<Message>,
    /// The first word for a kind that is neither a ladder's nor a snake's.
    pub unknown_kind: Option<Cell>,
    settings: BTreeMap<Setting, Cell>,
    connections: Vec<(Spot, Spot)>,
    squares: BTreeMap<i64, Words>,
}

struct Words {
    square: Spot,
    text: Option<Cell>,
    answer: Option<Cell>,
}

impl Findings {
    pub fn get(&self, setting: Setting) -> Option<&Cell> {
        self.settings.get(&setting)
    }

    pub fn set(&mut self, setting: Setting, cell: &Cell, report: &mut Report) {
        let is_a_side = matches!(setting, Setting::Rows | Setting::Columns);
        let text = cell.number().filter(|_| is_a_side).map_or_else(|| cell.text.clone(), |side| side.to_string());
        let cell = Cell { text, ..cell.clone() };
        check(self.settings.entry(setting).or_insert_with(|| cell.clone()), &cell, report);
    }

    pub fn connect(&mut self, from: Spot, to: Spot) {
        self.connections.push((from, to));
    }

    pub fn write(&mut self, square: Spot, text: Option<&Cell>, answer: Option<&Cell>, report: &mut Report) {
        if text.or(answer).is_none() {
            return;
        }
        let words = self.squares.entry(square.number).or_insert(Words { square, text: None, answer: None });
        for (kept, cell) in [(&mut words.text, text), (&mut words.answer, answer)] {
            let Some(cell) = cell else { continue };
            check(kept.get_or_insert_with(|| cell.clone()), cell, report);
        }
    }

    /// Says what was read, and makes the tree. What is sound goes on to the checks of every game.
    pub fn finish(self, whole: Span, report: &mut Report) -> Node {
        if let Some((_, to)) = self.connections.iter().find(|(_, to)| to.number == 0) {
            report.add(Diagnostic::note(message!("problem-sheet-ends-on-zero")).at(to.span));
        }
        if let Some(kind) = &self.unknown_kind {
            report
                .add(Diagnostic::note(message!("problem-sheet-unknown-kind", text = quoted(&kind.text))).at(kind.span));
        }
        if report.errors() == 0 {
            let ladders = self.connections.iter().filter(|(from, to)| to.number > from.number).count();
            let summary = Diagnostic::note(message!(
                "problem-sheet-read",
                name = &report.source(whole).name,
                ladders = Count(ladders),
                snakes = Count(self.connections.len() - ladders),
                worded = Count(self.squares.len())
            ));
            report.add(self.columns.iter().cloned().fold(summary, Diagnostic::advice));
        }
        self.tree(whole)
    }

    fn tree(&self, whole: Span) -> Node {
        // What was not written anywhere is at the first thing that was.
        let first =
            self.connections.first().map(|(from, _)| from).or(self.squares.values().next().map(|words| &words.square));
        let start = first.map_or(whole, |spot| spot.span).first_byte();
        let object = |members| Node { span: start, value: Value::Object(members) };
        let member = |key: &str, value: Node| Member { key: Node::text_at(value.span.first_byte(), key), value };
        let setting = |setting| self.get(setting).map(|cell| member(key(setting), cell.as_node()));
        let connections = |is_ladder: bool| {
            let own = self.connections.iter().filter(|(from, to)| (to.number > from.number) == is_ladder);
            object(own.map(|(from, to)| Member { key: from.as_node(), value: to.as_node() }).collect())
        };
        let words = |words: &Words| {
            let parts = [("text", &words.text), ("answer", &words.answer)];
            let parts = parts.iter().filter_map(|(key, cell)| Some(member(key, cell.as_ref()?.as_node())));
            Member { key: words.square.as_node(), value: Node { span: words.square.span, ..object(parts.collect()) } }
        };

        let mut board: Vec<Member> = [Setting::Rows, Setting::Columns].into_iter().filter_map(setting).collect();
        if board.is_empty() {
            board.extend(["rows", "columns"].map(|key| member(key, size::left_open(start))));
        }
        board.push(member("ladders", connections(true)));
        board.push(member("snakes", connections(false)));
        board.push(member("squares", object(self.squares.values().map(words).collect())));
        let mut game: Vec<Member> = [Setting::Title, Setting::Language].into_iter().filter_map(setting).collect();
        game.push(member("board", object(board)));
        if let (Some(first), Some(last)) = (self.players.first(), self.players.last()) {
            let names = Value::List(self.players.iter().map(Cell::as_node).collect());
            game.push(member("players", Node { span: first.span.through(last.span), value: names }));
        }
        object(game)
    }
}

impl Spot {
    fn as_node(self) -> Node {
        Node { span: self.span, value: Value::Number(self.number.to_string().into()) }
    }
}

/// `cell` is given for the place that `first` has taken, and may be that cell.
fn check(first: &Cell, cell: &Cell, report: &mut Report) {
    cell.spoilt().into_iter().for_each(|problem| report.add(problem));
    if first.text != cell.text {
        let differ = message!("problem-sheet-differ", first = quoted(&first.text), second = quoted(&cell.text));
        report.add(Diagnostic::error(differ).at(cell.span).at(first.span));
    }
}

fn key(setting: Setting) -> &'static str {
    match setting {
        Setting::Title => "title",
        Setting::Rows => "rows",
        Setting::Columns => "columns",
        Setting::Language => "language",
    }
}

//! A board as it is gathered from any form, and the tree of the game file that it comes to.

use std::collections::BTreeMap;

use super::cell::{Cell, Content};
use super::size;
use super::vocabulary::Setting;
use crate::diagnostic::{Diagnostic, Level, Report, Span};
use crate::load::tree::{Member, Node, Value};
use crate::text::{counted, listed, quoted};
use crate::wording::{Value as Said, message};

/// A square's number, and where it was written.
#[derive(Clone, Copy)]
pub struct Spot {
    pub number: i64,
    pub span: Span,
}

#[derive(Default)]
pub struct Draft {
    pub players: Vec<Cell>,
    /// More lines for the message that says what was read.
    pub remarks: Vec<String>,
    /// The letters of the columns that were passed over.
    pub unread: Vec<String>,
    settings: Vec<(Setting, Given)>,
    connections: Vec<(Spot, Spot)>,
    squares: BTreeMap<i64, Words>,
    first_way_off: Option<(String, Span)>,
    unknown_kinds: Vec<String>,
}

struct Words {
    square: Spot,
    text: Option<Given>,
    answer: Option<Given>,
}

/// A cell, and the row or item that it is in.
struct Given {
    place: String,
    cell: Cell,
}

impl Draft {
    pub fn get(&self, setting: Setting) -> Option<&Cell> {
        self.settings.iter().find(|(own, _)| *own == setting).map(|(_, given)| &given.cell)
    }

    pub fn set(&mut self, place: &str, setting: Setting, cell: &Cell, report: &mut Report) {
        if let Some(fault) = cell.spoilt(place) {
            report.add(fault);
        }
        let is_a_side = matches!(setting, Setting::Rows | Setting::Columns);
        let text = cell.number().filter(|_| is_a_side).map_or_else(|| cell.text.clone(), |side| side.to_string());
        let given = Given { place: place.to_owned(), cell: Cell { text, ..cell.clone() } };
        match self.settings.iter().find(|(own, _)| *own == setting) {
            Some((_, first)) => first.check_against(&given, &format!("values for the {}", key(setting)), report),
            None => self.settings.push((setting, given)),
        }
    }

    pub fn connect(&mut self, place: &str, from: Spot, to: Spot) {
        if to.number == 0 {
            self.first_way_off.get_or_insert_with(|| (place.to_owned(), to.span));
        }
        self.connections.push((from, to));
    }

    pub fn write(
        &mut self,
        place: &str,
        square: Spot,
        text: Option<&Cell>,
        answer: Option<&Cell>,
        report: &mut Report,
    ) {
        if text.or(answer).is_none() {
            return;
        }
        let words = self.squares.entry(square.number).or_insert(Words { square, text: None, answer: None });
        for (kept, cell, what) in [(&mut words.text, text, "words"), (&mut words.answer, answer, "answers")] {
            let Some(cell) = cell else { continue };
            if let Some(fault) = cell.spoilt(place).or_else(|| format_lost(place, cell)) {
                report.add(fault);
            }
            let given = Given { place: place.to_owned(), cell: cell.clone() };
            match kept {
                Some(first) => first.check_against(&given, &format!("{what} for square {}", square.number), report),
                None => *kept = Some(given),
            }
        }
    }

    pub fn unknown_kind(&mut self, cell: &Cell) {
        let shown = quoted(&cell.text);
        if self.unknown_kinds.len() < 5 && !self.unknown_kinds.contains(&shown) {
            self.unknown_kinds.push(shown);
        }
    }

    /// Says what was read from `origin`, and makes the tree. What is sound goes on to the checks of every game.
    pub fn finish(mut self, origin: &str, whole: Span, report: &mut Report) -> Node {
        for words in self.squares.values().filter(|words| words.text.is_none()) {
            let Some(Given { place, cell }) = &words.answer else { continue };
            let fault =
                Diagnostic::error(format!("{place} has an answer, but square {} has no question", words.square.number));
            let fault = fault.plainly(message!("problem-answer-without-question", square = words.square.number));
            report.add(fault.at(cell.span).hint("write the question in the column for the square's words"));
        }
        self.squares.retain(|_, words| words.text.is_some());
        if let Some((place, span)) = &self.first_way_off {
            let note = Diagnostic::new(Level::Note, format!("{place} ends on 0, so it is a snake back to the start"));
            report.add(
                note.at(*span)
                    .hint("for a square with no snake, leave the end empty")
                    .plainly(message!("problem-sheet-ends-on-zero")),
            );
        }
        if report.errors() == 0 {
            report.add(self.summary(origin));
        }
        self.tree(whole)
    }

    fn summary(&self, origin: &str) -> Diagnostic {
        let ladders = self.connections.iter().filter(|(from, to)| to.number > from.number).count();
        let snakes = self.connections.len() - ladders;
        let mut parts = vec![counted(ladders, "ladder"), counted(snakes, "snake")];
        parts.extend((!self.squares.is_empty()).then(|| format!("words on {}", counted(self.squares.len(), "square"))));
        parts.extend((!self.players.is_empty()).then(|| counted(self.players.len(), "player")));
        parts.extend(self.get(Setting::Title).map(|title| format!("the title {}", quoted(&title.text))));
        let mut remarks = self.remarks.clone();
        if !self.unknown_kinds.is_empty() {
            remarks.push(format!("where the kind is {}, the direction decides", listed(&self.unknown_kinds, "or")));
        }
        let mut note = Diagnostic::new(Level::Note, format!("read {} from {origin}", listed(parts, "and")))
            .plainly(message!("problem-sheet-read", ladders = ladders, snakes = snakes, worded = self.squares.len()));
        if !self.unread.is_empty() {
            note =
                note.advice(message!("problem-sheet-unread-columns", columns = Said::list("list-and", &self.unread)));
        }
        if remarks.is_empty() { note } else { note.hint(remarks.join("\n")) }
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
            let parts = parts.iter().filter_map(|(key, given)| Some(member(key, given.as_ref()?.cell.as_node())));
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

impl Given {
    fn check_against(&self, again: &Self, what: &str, report: &mut Report) {
        if self.cell.text != again.cell.text {
            report.add(
                Diagnostic::error(format!("{} and {} give different {what}", self.place, again.place))
                    .label(again.cell.span, "this")
                    .label(self.cell.span, "and this")
                    .hint("keep one of them, or make them the same")
                    .plainly(message!(
                        "problem-sheet-differ",
                        first = quoted(&self.cell.text),
                        second = quoted(&again.cell.text)
                    )),
            );
        }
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

fn format_lost(place: &str, cell: &Cell) -> Option<Diagnostic> {
    let message = format!("{place} has a number that is read as {}, however the sheet shows it", quoted(&cell.text));
    let hint = "to keep a fraction, a price or a decimal comma, format the cell as text and type it again";
    let plain = message!("problem-sheet-reformatted", text = quoted(&cell.text));
    (cell.content == Content::Formatted).then(|| Diagnostic::warning(message).at(cell.span).hint(hint).plainly(plain))
}

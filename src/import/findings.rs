//! A game as it is gathered from any form, and the tree of the game file that it comes to.

use std::collections::BTreeMap;

use super::card::{CardCells, field, left_out, member};
use super::cell::{Cell, column_letters};
use super::ledger::{Ledger, Role};
use super::roles::{ColumnRole, Roles};
use super::sheet::Row;
use super::text::spaced::is_arrow;
use super::vocabulary::Setting;
use crate::diagnostic::{Diagnostic, Fix, Report, Shape, Span};
use crate::game::Action;
use crate::gamefile::tree::{Member, Node, Value};
use crate::gamefile::{PictureResolver, size};
use crate::i18n::{self, Count, Message, message};

/// A square's number, and where it was written.
#[derive(Clone, Copy)]
pub struct Spot {
    pub number: i64,
    pub span: Span,
}

/// A square's words, which several rows may give.
type Fields = BTreeMap<&'static str, Vec<Cell>>;

#[derive(Default)]
pub struct Findings<'a> {
    pub ledger: Ledger,
    pub players: Vec<Cell>,
    pub actions: Vec<(Spot, Action, Span)>,
    /// Those of a list, which get their squares once there are ladders and snakes.
    pub items: Vec<String>,
    /// What the columns were taken for.
    pub columns: Option<Message>,
    pub roles: Roles,
    pub has_header: bool,
    /// The first word for a kind that is neither a ladder's nor a snake's.
    pub unknown_kind: Option<Cell>,
    shelf: Option<&'a PictureResolver<'a>>,
    settings: BTreeMap<Setting, Cell>,
    intro: Option<Cell>,
    connections: Vec<(Spot, Spot)>,
    squares: BTreeMap<i64, (Spot, Fields)>,
    deck: Vec<CardCells>,
}

impl<'a> Findings<'a> {
    pub fn new(shelf: &'a PictureResolver<'a>) -> Self {
        Self { shelf: Some(shelf), ..Self::default() }
    }

    pub fn get(&self, setting: Setting) -> Option<&Cell> {
        self.settings.get(&setting)
    }

    pub fn set(&mut self, setting: Setting, cell: &Cell, report: &mut Report) {
        cell.check(report);
        self.ledger.enter(cell.span, Role::Setting);
        let is_a_side = matches!(setting, Setting::Rows | Setting::Columns);
        let text = cell.number().filter(|_| is_a_side).map_or_else(|| cell.text.clone(), |side| side.to_string());
        let cell = Cell { text, ..cell.clone() };
        compare(self.settings.entry(setting).or_insert_with(|| cell.clone()), &cell, report);
    }

    /// The first heading is the title, and the next is the intro.
    pub fn head(&mut self, heading: &Cell, report: &mut Report) {
        let heading = Cell { text: heading.text.trim_start_matches('#').trim().to_owned(), ..heading.clone() };
        if self.get(Setting::Title).is_none() {
            report.add(Diagnostic::note(message!("problem-sheet-title", text = heading.quoted())));
            self.set(Setting::Title, &heading, report);
        } else if self.intro.is_none() {
            self.ledger.enter(heading.span, Role::Setting);
            self.intro = Some(heading);
        } else {
            report.add(heading.unread());
        }
    }

    pub fn connect(&mut self, from: Spot, to: Spot) {
        for end in [from, to] {
            self.ledger.enter(end.span, Role::Square);
        }
        self.connections.push((from, to));
    }

    pub fn write(&mut self, square: Spot, card: CardCells, report: &mut Report) {
        if card.cells().next().is_none() {
            return;
        }
        card.cells().for_each(|cell| cell.check(report));
        for span in card.cells().map(|cell| cell.span).chain([square.span]) {
            self.ledger.enter(span, Role::Square);
        }
        let (_, kept) = self.squares.entry(square.number).or_insert_with(|| (square, Fields::new()));
        for (key, cells) in card.fields() {
            let first = kept.entry(key).or_insert_with(|| cells.to_vec());
            first.iter().zip(cells).for_each(|(first, again)| compare(first, again, report));
        }
    }

    /// Adds a card to the deck, or says why it is left out. Its role is for the other cells that it came from.
    pub fn ask(&mut self, card: Result<CardCells, Diagnostic>, report: &mut Report) -> Role {
        let Ok(card) = card.and_then(|card| self.with_its_picture(card, report)).map_err(|why| report.add(why)) else {
            return Role::LeftOut;
        };
        card.cells().for_each(|cell| cell.check(report));
        card.cells().for_each(|cell| self.ledger.enter(cell.span, Role::Card));
        self.deck.push(card);
        Role::Card
    }

    /// Tells of the first card that has no answer.
    pub fn note_unanswered(&self, report: &mut Report) {
        if let Some(text) = self.deck.iter().filter(|card| card.answer.is_none()).find_map(|card| card.text.as_ref()) {
            report.add(Diagnostic::note(message!("problem-bank-no-answer", text = text.quoted())).at(text.span));
        }
    }

    /// Keeps what the columns are taken for, and accounts for those that are not read.
    pub fn take_columns(&mut self, header: Option<&Row>, rows: &[&Row], roles: &Roles, report: &mut Report) {
        let mut columns: BTreeMap<usize, Vec<&Cell>> = BTreeMap::new();
        rows.iter().flat_map(|row| &row.cells).for_each(|cell| columns.entry(cell.column).or_default().push(cell));
        let is_filled = |cells: &[&Cell]| cells.iter().any(|cell| !cell.is_dash());
        let is_an_end = |column| matches!(roles.get(column), Some(ColumnRole::To | ColumnRole::Top));
        let has_ends = columns.iter().any(|(column, cells)| is_an_end(column) && is_filled(cells));
        let (mut uses, mut unread) = (Vec::new(), Vec::new());
        for (index, cells) in &columns {
            let letters = column_letters(*index);
            let role = match (roles.get(index), header.and_then(|header| header.at(*index))) {
                (Some(ColumnRole::Ignore), _) => Role::Heading,
                (Some(role), _) => {
                    uses.extend(role.purpose(letters, has_ends).filter(|_| is_filled(cells)));
                    continue;
                }
                _ if cells.iter().all(|cell| is_arrow(&cell.text)) => Role::Separator,
                (None, Some(name)) => {
                    unread.push(format!("{letters} ({})", name.quoted()));
                    Role::LeftOut
                }
                (None, None) if cells[0].number().is_some() && roles.keys().any(|read| read > index) => {
                    unread.push(letters);
                    Role::LeftOut
                }
                (None, None) => continue,
            };
            cells.iter().for_each(|cell| self.ledger.enter(cell.span, role));
        }
        if !unread.is_empty() {
            let is_most = unread.len() > uses.len();
            let unread = message!("problem-sheet-unread-columns", columns = i18n::Value::list("list-and", unread));
            report.add(if is_most { Diagnostic::warning(unread) } else { Diagnostic::note(unread) });
        }
        if self.roles.is_empty() && !uses.is_empty() {
            self.columns = Some(message!("problem-sheet-columns", uses = i18n::Value::list("list-and", uses)));
            (self.roles, self.has_header) = (roles.clone(), header.is_some());
        }
    }

    /// A question may make no sense without its picture.
    fn with_its_picture(&self, card: CardCells, report: &Report) -> Result<CardCells, Diagnostic> {
        let file = card.picture.as_ref().filter(|picture| !picture.text.starts_with("data:"));
        let Some((file, shelf)) = file.zip(self.shelf) else { return Ok(card) };
        match shelf(&report.source(file.span).name, &file.text) {
            Ok(_) => Ok(card),
            Err(fault) => Err(left_out(card.text.as_ref().unwrap_or(file), fault.message)),
        }
    }

    /// Says what was read, and makes the tree. What is sound goes on to the checks of every game.
    pub fn finish(&self, shape: Shape, whole: Span, report: &mut Report) -> Option<Node> {
        if let Some((_, to)) = self.connections.iter().find(|(_, to)| to.number == 0) {
            report.add(Diagnostic::note(message!("problem-sheet-ends-on-zero")).at(to.span));
        }
        if let Some(kind) = &self.unknown_kind {
            report.add(Diagnostic::note(message!("problem-sheet-unknown-kind", text = kind.quoted())).at(kind.span));
        }
        let name = &report.source(whole).name.clone();
        let ladders = self.connections.iter().filter(|(from, to)| to.number > from.number).count();
        let (snakes, cards) = (Count(self.connections.len() - ladders), Count(self.deck.len()));
        let summary = match shape {
            Shape::Board => {
                let (ladders, worded) = (Count(ladders), Count(self.squares.len()));
                message!("problem-sheet-read", name = name, ladders = ladders, snakes = snakes, worded = worded)
            }
            _ if self.items.is_empty() && self.deck.is_empty() => {
                let fault = Diagnostic::error(message!("problem-sheet-nothing-to-play", name = name));
                return report.fail(fault.fix(Fix::ReadAs(Shape::List)));
            }
            Shape::List => message!("problem-list-read", name = name, count = Count(self.items.len())),
            Shape::Questions => message!("problem-bank-read", name = name, count = cards),
        };
        if report.errors() == 0 {
            report.add(self.columns.iter().cloned().fold(Diagnostic::note(summary), Diagnostic::advice));
            if shape == Shape::Board && !self.deck.is_empty() {
                report.add(Diagnostic::note(message!("problem-sheet-deck", count = cards)));
            }
        }
        Some(self.tree(shape, whole))
    }

    /// The warning about a board that is mostly empty, as one made of prices or years would be.
    pub fn sparseness(&self) -> Option<Diagnostic> {
        let ends = self.connections.iter().flat_map(|&(from, to)| [from, to]);
        let used: Vec<Spot> = ends.chain(self.squares.values().map(|&(square, _)| square)).collect();
        let highest = used.iter().max_by_key(|spot| spot.number).filter(|_| self.get(Setting::Rows).is_none())?;
        size::is_sparse(highest.number, used.len()).then(|| {
            let sparse = message!("problem-sheet-sparse", square = highest.number, used = Count(used.len()));
            Diagnostic::warning(sparse).at(highest.span).advice(message!("problem-sheet-sparse-advice"))
        })
    }

    fn tree(&self, shape: Shape, whole: Span) -> Node {
        // What was not written anywhere is at the first thing that was.
        let first = self.connections.first().map(|(from, _)| from).or(self.squares.values().next().map(|(at, _)| at));
        let start = first.map_or(whole, |spot| spot.span).first_byte();
        let object = |span, members| Node { span, value: Value::Object(members) };
        let setting = |setting| self.get(setting).map(|cell| member(key(setting), cell.as_node()));
        let connections = |is_ladder: bool| {
            let own = self.connections.iter().filter(|(from, to)| (to.number > from.number) == is_ladder);
            object(start, own.map(|(from, to)| Member { key: from.as_node(), value: to.as_node() }).collect())
        };
        let words = |(square, fields): &(Spot, Fields)| Member {
            key: square.as_node(),
            value: object(square.span, fields.iter().map(|(key, cells)| field((key, cells))).collect()),
        };
        let action = |&(square, action, span): &(Spot, Action, Span)| Member {
            key: square.as_node(),
            value: match serde_json::json!(action) {
                serde_json::Value::String(word) => Node::text_at(span, &word),
                distance => Node { span, value: Value::Number(distance.to_string().into()) },
            },
        };

        let mut board: Vec<Member> = [Setting::Rows, Setting::Columns].into_iter().filter_map(setting).collect();
        if board.is_empty() {
            let sides = size::sides(shape, self.items.len() + self.deck.len(), start);
            board.extend(["rows", "columns"].into_iter().zip(sides).map(|(key, side)| member(key, side)));
        }
        board.push(member("ladders", connections(true)));
        board.push(member("snakes", connections(false)));
        board.push(member("squares", object(start, self.squares.values().map(words).collect())));
        if !self.actions.is_empty() {
            board.push(member("actions", object(start, self.actions.iter().map(action).collect())));
        }
        let mut game: Vec<Member> = [Setting::Title, Setting::Language].into_iter().filter_map(setting).collect();
        game.extend(self.intro.iter().map(|intro| member("intro", intro.as_node())));
        game.push(member("board", object(start, board)));
        if let (Some(first), Some(last)) = (self.players.first(), self.players.last()) {
            let names = Value::List(self.players.iter().map(Cell::as_node).collect());
            game.push(member("players", Node { span: first.span.through(last.span), value: names }));
        }
        if !self.deck.is_empty() {
            let card = |card: &CardCells| {
                object(card.text.as_ref().map_or(start, |text| text.span), card.fields().map(field).collect())
            };
            game.push(member(
                "questions",
                Node { span: start, value: Value::List(self.deck.iter().map(card).collect()) },
            ));
        }
        object(start, game)
    }
}

impl Spot {
    fn as_node(self) -> Node {
        Node { span: self.span, value: Value::Number(self.number.to_string().into()) }
    }
}

/// `again` is given for the place that `first` has taken.
fn compare(first: &Cell, again: &Cell, report: &mut Report) {
    if first.text != again.text {
        let differ = message!("problem-sheet-differ", first = first.quoted(), second = again.quoted());
        report.add(Diagnostic::error(differ).at(again.span).at(first.span));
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

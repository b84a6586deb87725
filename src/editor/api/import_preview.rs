//! The preview of a sheet or a list, to look over before it is accepted: its rows with their faults, and what they make.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::locale::{Locale, briefly, sentences};
use super::open::{ImportRequest, placed};
use super::outcome::Refusal;
use super::stand_ins;
use crate::diagnostic::Fix;
use crate::game::{Action, Card, Square};
use crate::i18n::{Count, Message, message};
use crate::import::{ColumnRole, Import, Role, SourceRow, column_letters};
use crate::text::shortened;
use crate::{Game, Level, Loaded, Location, Problem, Report, Shape};

/// What came of reading a file.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Reading {
    /// The script must prepare these pictures, and ask again.
    NeedsPictures {
        wanted: Vec<String>,
        /// A game file needs them all. A sheet only loses the cards that lack theirs.
        #[serde(rename = "needsAll")]
        needs_all: bool,
    },
    Read {
        /// A game file or a page is opened as it is, and has no preview.
        understood: Option<Box<ImportPreview>>,
        /// The address of each new stand-in.
        pictures: BTreeMap<String, String>,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ImportPreview {
    #[cfg_attr(test, ts(as = "Option<String>"))]
    shape: Option<Shape>,
    /// Whether it can be accepted.
    is_sound: bool,
    /// Whether every card is a text with its answer, as those of two columns are.
    is_pairs: bool,
    /// The language that a new game would have.
    language: String,
    rows: Vec<Row>,
    has_header: bool,
    /// Only a sheet has any.
    columns: Vec<Column>,
    meanings: Vec<Meaning>,
    summary: String,
    cards: Vec<PreviewItem>,
    /// The faults that belong to no row.
    problems: Vec<String>,
    notes: Vec<String>,
    /// A warning that it would replace words.
    covers: Option<String>,
}

/// A card, an item or a square that the import makes.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PreviewItem {
    number: Option<usize>,
    effect: String,
    text: String,
    right: Vec<String>,
    wrong: Vec<String>,
    explanation: String,
    picture: Option<String>,
}

pub fn read(incoming: &ImportRequest, bytes: &[u8], current: &Game, locale: &Locale) -> Result<Reading, Refusal> {
    let (read, import) = incoming.read(bytes, locale);
    let wanted = incoming.wanted();
    if !wanted.is_empty() {
        return Ok(Reading::NeedsPictures { wanted, needs_all: import.shape().is_none() });
    }
    let report = report_of(&read);
    let may_be_another =
        report.diagnostics.iter().any(|problem| matches!(problem.fix.as_deref(), Some(Fix::ReadAs(_))));
    let can_be_mended = incoming.shape.is_some() || may_be_another || !import.rows.is_empty();
    let (game, pictures) = match &read {
        Ok(_) if import.shape().is_none() => return Ok(Reading::Read { understood: None, pictures: BTreeMap::new() }),
        Err(_) if !can_be_mended => return Err(incoming.refusal(report, locale)),
        Err(_) => (None, BTreeMap::new()),
        Ok(loaded) => {
            let (mut game, pictures) =
                stand_ins::with_stand_ins(loaded.game.clone()).map_err(|fault| locale.refusal(&fault.into()))?;
            game.language = incoming.language(&game, locale);
            import.retell(&mut game);
            (Some(game), pictures)
        }
    };
    let shape = import.shape().or(incoming.shape);
    let squares = incoming.squares(&import.items, current).unwrap_or_default();
    let cards = game.as_ref().map(|game| made(game, &import, &squares, locale)).unwrap_or_default();
    let has_words = |words: &&Card| !words.text.is_empty() || words.answer.is_some();
    let covered = squares.iter().filter_map(|square| current.words.get(square)).filter(has_words).count();
    let (notes, faults): (Vec<_>, Vec<_>) =
        locale.problems(report).into_iter().partition(|problem| problem.severity == Level::Note);
    let (rows, unplaced) = rows(&import, faults, locale);
    let understood = ImportPreview {
        shape,
        is_sound: read.is_ok(),
        is_pairs: shape == Some(Shape::Questions)
            && game.as_ref().is_some_and(|game| game.deck.iter().all(Card::is_typed)),
        language: game.as_ref().map_or(&locale.language, |game| &game.language).clone(),
        rows,
        has_header: import.has_header,
        columns: columns(&import),
        meanings: meanings(&import, locale),
        summary: locale.say(message!("editor-import-made", number = cards.len())),
        cards,
        problems: briefly(unplaced.iter().map(|problem| placed(problem, locale))),
        notes: notes.iter().map(|note| placed(note, locale)).collect(),
        covers: (covered > 0).then(|| locale.say(message!("editor-import-covers", count = Count(covered)))),
    };
    Ok(Reading::Read { understood: Some(Box::new(understood)), pictures })
}

fn report_of(read: &Result<Loaded, Report>) -> &Report {
    read.as_ref().map_or_else(|report| report, |loaded| &loaded.report)
}

/// The items of a list are counted, unless they have their `squares`.
fn made(game: &Game, import: &Import, squares: &[Square], locale: &Locale) -> Vec<PreviewItem> {
    let item = |(index, text): (usize, &String)| PreviewItem {
        number: squares.get(index).copied().or(Some(index + 1)),
        text: text.clone(),
        ..PreviewItem::default()
    };
    match import.shape() {
        Some(Shape::List) => import.items.iter().enumerate().map(item).collect(),
        Some(Shape::Questions) => game
            .deck
            .iter()
            .zip(1..)
            .map(|(card, number)| PreviewItem { number: Some(number), ..card.into() })
            .collect(),
        _ => board(game, locale),
    }
}

fn board(game: &Game, locale: &Locale) -> Vec<PreviewItem> {
    let board = &game.board;
    let effect = |square| {
        let leads = board.connection_from(square).map(|one| super::board::name(one, locale));
        leads.or_else(|| Some(locale.say(action(board.action_on(square)?)))).unwrap_or_default()
    };
    let squares: BTreeSet<Square> =
        (0..=board.finish()).filter(|square| game.words.contains_key(square) || !effect(*square).is_empty()).collect();
    let on_squares = squares.into_iter().map(|square| {
        let words = game.words.get(&square).map(PreviewItem::from).unwrap_or_default();
        PreviewItem { number: Some(square), effect: effect(square), ..words }
    });
    let in_deck = game
        .deck
        .iter()
        .map(|card| PreviewItem { effect: locale.say(message!("editor-import-in-deck")), ..card.into() });
    on_squares.chain(in_deck).collect()
}

fn action(action: Action) -> Message {
    match action {
        Action::Step(distance @ ..0) => message!("editor-import-back", count = Count(distance.unsigned_abs())),
        Action::Step(distance) => message!("editor-import-forward", count = Count(distance.unsigned_abs())),
        Action::Start => message!("editor-import-to-start"),
        Action::MissTurn => message!("editor-import-miss-turn"),
        Action::RollAgain => message!("editor-import-roll-again"),
    }
}

impl From<&Card> for PreviewItem {
    fn from(card: &Card) -> Self {
        let right: Vec<String> = card.answer.iter().chain(&card.also).cloned().collect();
        Self {
            text: card.text.clone(),
            wrong: card.choices.iter().filter(|choice| !right.contains(choice)).cloned().collect(),
            right,
            explanation: card.explanation.clone().unwrap_or_default(),
            picture: card.picture.as_ref().map(|picture| picture.address().to_owned()),
            ..Self::default()
        }
    }
}

/// Enough to recognise a cell, which may hold a whole picture.
const LONGEST_SHOWN: usize = 400;

const OF_QUESTIONS: [ColumnRole; 9] = {
    use ColumnRole::*;
    [Question, Answer, Choice, Choices, Wrong, Also, Explanation, Picture, Ignore]
};
const OF_A_BOARD: [ColumnRole; 9] = {
    use ColumnRole::*;
    [From, To, Square, Words, EndWords, Answer, Action, Kind, Ignore]
};

/// A row of the sheet, or a line of the text.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Row {
    number: usize,
    /// By column.
    cells: Vec<Option<Cell>>,
    remarks: Vec<Remark>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cell {
    text: String,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    role: Option<Role>,
}

/// A fault in a row.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Remark {
    text: String,
    is_error: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Column {
    letter: String,
    #[cfg_attr(test, ts(as = "String"))]
    meaning: ColumnRole,
}

/// An option in a column's menu.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Meaning {
    #[cfg_attr(test, ts(as = "String"))]
    value: ColumnRole,
    label: String,
}

/// Each row with the faults that are in it, and then the faults that are in none.
fn rows(import: &Import, faults: Vec<Problem>, locale: &Locale) -> (Vec<Row>, Vec<Problem>) {
    let is_refused = faults.iter().any(|fault| fault.severity == Level::Error);
    let mut rows: Vec<Row> = import.rows.iter().map(|row| row_view(row, is_refused)).collect();
    let mut unplaced = Vec::new();
    for fault in faults {
        let (number, column) = match &fault.place {
            Some(Location::Cell { row, column, .. }) => (*row, column.as_ref()),
            Some(Location::Text { line, .. }) => (*line, None),
            None => (0, None),
        };
        let Ok(index) = rows.binary_search_by_key(&number, |row| row.number) else {
            unplaced.push(fault);
            continue;
        };
        let (row, said) = (&mut rows[index], sentences(&fault));
        // What is said of a whole row points to its start.
        let first = row.cells.iter().position(Option::is_some).map(column_letters);
        let text = match column.filter(|&column| Some(column) != first.as_ref()) {
            Some(column) => locale.say(message!("editor-import-in-column", column = column, problem = said)),
            None => said,
        };
        row.remarks.push(Remark { text, is_error: fault.severity == Level::Error });
    }
    (rows, unplaced)
}

/// A refusal leaves every row out, and marks on them all would hide its cause.
fn row_view(row: &SourceRow, is_refused: bool) -> Row {
    let width = row.cells.last().map_or(0, |last| last.column + 1);
    let mut cells = vec![None; width];
    for cell in &row.cells {
        let role = Some(cell.role).filter(|&role| !is_refused || role != Role::LeftOut);
        cells[cell.column] = Some(Cell { text: shortened(&cell.text, LONGEST_SHOWN), role });
    }
    Row { number: row.number, cells, remarks: Vec::new() }
}

/// One column alone leaves nothing to choose.
fn columns(import: &Import) -> Vec<Column> {
    let column = |(index, &meaning)| Column { letter: column_letters(index), meaning };
    import.columns.iter().enumerate().filter(|_| import.columns.len() > 1).map(column).collect()
}

/// What a column can be in this shape, and whatever else one was taken for.
fn meanings(import: &Import, locale: &Locale) -> Vec<Meaning> {
    let mut roles = Vec::from(if import.shape() == Some(Shape::Board) { OF_A_BOARD } else { OF_QUESTIONS });
    for role in &import.columns {
        if !roles.contains(role) {
            roles.push(*role);
        }
    }
    roles.into_iter().map(|role| Meaning { value: role, label: locale.say(role_name(role)) }).collect()
}

fn role_name(role: ColumnRole) -> Message {
    match role {
        ColumnRole::Ignore => message!("editor-import-unused"),
        ColumnRole::Question => message!("editor-import-question"),
        ColumnRole::Answer => message!("editor-import-answer"),
        ColumnRole::Also => message!("editor-import-also"),
        ColumnRole::Wrong => message!("editor-import-wrong"),
        ColumnRole::Choice => message!("editor-import-choice"),
        ColumnRole::Choices => message!("editor-import-choices"),
        ColumnRole::Explanation => message!("editor-import-explanation"),
        ColumnRole::Picture => message!("editor-import-picture"),
        ColumnRole::Kind => message!("editor-import-kind"),
        ColumnRole::Square => message!("editor-import-square"),
        ColumnRole::From => message!("editor-import-from"),
        ColumnRole::To => message!("editor-import-to"),
        ColumnRole::Bottom => message!("editor-import-bottom"),
        ColumnRole::Top => message!("editor-import-top"),
        ColumnRole::Words => message!("editor-import-words"),
        ColumnRole::EndWords => message!("editor-import-end-words"),
        ColumnRole::Action => message!("editor-import-effect"),
    }
}

//! What was understood of a sheet or a list, to look over before it is accepted.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::open::{Incoming, placed};
use super::outcome::Refusal;
use super::teacher::{Teacher, briefly};
use super::{shelf, source};
use crate::diagnostic::Fix;
use crate::game::{Action, Card, Square};
use crate::i18n::{Count, Message, message};
use crate::import::Import;
use crate::{Game, Level, Loaded, Report, Shape};

/// A card, an item or a square.
#[derive(Default, Serialize)]
struct Made<'a> {
    number: Option<usize>,
    effect: String,
    text: &'a str,
    right: Vec<&'a String>,
    wrong: Vec<&'a String>,
    explanation: &'a str,
    picture: Option<&'a str>,
}

/// The reply to a request to understand a file. A game file or a page is opened as it is, and has nothing to show.
pub fn of(incoming: &Incoming, bytes: &[u8], hers: &Game, teacher: &Teacher) -> Result<Value, Refusal> {
    let (read, import) = incoming.read(bytes, teacher);
    let wanted = incoming.wanted();
    if !wanted.is_empty() {
        return Ok(json!({ "wanted": wanted, "needsAll": import.shape().is_none() }));
    }
    let report = report_of(&read);
    let may_be_another =
        report.diagnostics.iter().any(|problem| matches!(problem.fix.as_deref(), Some(Fix::ReadAs(_))));
    let can_be_mended = incoming.shape.is_some() || may_be_another || !import.rows.is_empty();
    let (game, pictures) = match &read {
        Ok(_) if import.shape().is_none() => return Ok(json!({ "understood": null })),
        Err(_) if !can_be_mended => return Err(incoming.refusal(report, teacher)),
        Err(_) => (None, Map::new()),
        Ok(loaded) => {
            let (mut game, pictures) = shelf::shelved(&loaded.game).map_err(|fault| teacher.refusal(&fault.into()))?;
            game.language = incoming.language(&game, teacher);
            import.retell(&mut game);
            (Some(game), pictures)
        }
    };
    let shape = import.shape().or(incoming.shape);
    let squares = incoming.squares(&import.items, hers).unwrap_or_default();
    let cards = game.as_ref().map(|game| made(game, &import, &squares, teacher)).unwrap_or_default();
    let has_words = |words: &&Card| !words.text.is_empty() || words.answer.is_some();
    let covered = squares.iter().filter_map(|square| hers.words.get(square)).filter(has_words).count();
    let (notes, faults): (Vec<_>, Vec<_>) =
        teacher.problems(report).into_iter().partition(|problem| problem.severity == Level::Note);
    let (rows, unplaced) = source::rows(&import, faults, teacher);
    let understood = json!({
        "shape": shape,
        "isSound": read.is_ok(),
        "language": game.as_ref().map_or(&teacher.language, |game| &game.language),
        "rows": rows,
        "hasHeader": import.has_header,
        "columns": source::columns(&import),
        "meanings": source::meanings(&import, teacher),
        "summary": teacher.say(message!("editor-import-made", number = cards.len())),
        "cards": cards,
        "problems": briefly(unplaced.iter().map(|problem| placed(problem, teacher))),
        "notes": notes.iter().map(|note| placed(note, teacher)).collect::<Value>(),
        "covers": (covered > 0).then(|| teacher.say(message!("editor-import-covers", count = Count(covered)))),
    });
    Ok(json!({ "understood": understood, "pictures": pictures }))
}

fn report_of(read: &Result<Loaded, Report>) -> &Report {
    read.as_ref().map_or_else(|report| report, |loaded| &loaded.report)
}

/// The items of a list are counted, unless they have their `squares`.
fn made<'a>(game: &'a Game, import: &'a Import, squares: &[Square], teacher: &Teacher) -> Vec<Made<'a>> {
    let item = |(index, text): (usize, &'a String)| Made {
        number: squares.get(index).copied().or(Some(index + 1)),
        text,
        ..Made::default()
    };
    match import.shape() {
        Some(Shape::List) => import.items.iter().enumerate().map(item).collect(),
        Some(Shape::Questions) => {
            game.deck.iter().zip(1..).map(|(card, number)| Made { number: Some(number), ..card.into() }).collect()
        }
        _ => board(game, teacher),
    }
}

fn board<'a>(game: &'a Game, teacher: &Teacher) -> Vec<Made<'a>> {
    let board = &game.board;
    let effect = |square| {
        let leads = board.connection_from(square).map(|one| super::board::name(one, teacher));
        leads.or_else(|| Some(teacher.say(action(board.action_on(square)?)))).unwrap_or_default()
    };
    let squares: BTreeSet<Square> =
        (0..=board.finish()).filter(|square| game.words.contains_key(square) || !effect(*square).is_empty()).collect();
    let on_squares = squares.into_iter().map(|square| {
        let words = game.words.get(&square).map(Made::from).unwrap_or_default();
        Made { number: Some(square), effect: effect(square), ..words }
    });
    let in_deck =
        game.deck.iter().map(|card| Made { effect: teacher.say(message!("editor-import-in-deck")), ..card.into() });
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

impl<'a> From<&'a Card> for Made<'a> {
    fn from(card: &'a Card) -> Self {
        let right: Vec<&String> = card.answer.iter().chain(&card.also).collect();
        Self {
            text: &card.text,
            wrong: card.choices.iter().filter(|choice| !right.contains(choice)).collect(),
            right,
            explanation: card.explanation.as_deref().unwrap_or_default(),
            picture: card.picture.as_ref().map(|picture| picture.address()),
            ..Self::default()
        }
    }
}

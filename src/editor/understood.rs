//! What was understood of a sheet or a list, as a small table to look over before it is accepted.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::open::{Incoming, placed};
use super::outcome::Refusal;
use super::teacher::Teacher;
use crate::diagnostic::Fix;
use crate::game::{Action, Card, Square};
use crate::wording::{Count, Message, message};
use crate::{Game, Level, Shape};

const MOST_ROWS: usize = 200;

/// Null for a game file or a page, which are opened as they are.
pub fn of(incoming: &Incoming, bytes: &[u8], hers: &Game, teacher: &Teacher) -> Result<Value, Refusal> {
    let (read, brought) = incoming.read(bytes, teacher);
    let report = read.as_ref().map_or_else(|report| report, |loaded| &loaded.report);
    let may_be_another =
        report.diagnostics.iter().any(|problem| matches!(problem.fix.as_deref(), Some(Fix::ReadAs(_))));
    match read {
        Ok(_) if brought.shape().is_none() => return Ok(Value::Null),
        Err(_) if incoming.shape.is_none() && !may_be_another => return Err(incoming.refusal(report, teacher)),
        _ => {}
    }
    let first = incoming.square.map(|square| square.max(1));
    let (headings, rows) = match (&read, brought.shape()) {
        (Ok(_), Some(Shape::List)) => list(&brought.items, first),
        (Ok(loaded), Some(Shape::Questions)) => {
            let mut game = Game { language: hers.language.clone(), ..loaded.game.clone() };
            brought.retell(&mut game);
            deck(&game, teacher)
        }
        (Ok(loaded), _) => board(&loaded.game, teacher),
        (Err(_), _) => Default::default(),
    };
    let is_filled = |&column: &usize| rows.iter().any(|row| !row[column].is_empty());
    let columns: Vec<usize> = (0..headings.len()).filter(is_filled).collect();
    let shown = |row: &Vec<String>| columns.iter().map(|&column| row[column].clone()).collect::<Value>();
    let problems = teacher.problems(report);
    let said = |is_wanted: fn(Level) -> bool| {
        problems.iter().filter(|one| is_wanted(one.severity)).map(|one| placed(one, teacher)).collect::<Value>()
    };
    let has_words = |(_, words): &(&Square, &Card)| !words.text.is_empty() || words.answer.is_some();
    let covered =
        first.map_or(0, |first| hers.words.range(first..first + brought.items.len()).filter(has_words).count());
    Ok(json!({
        "shape": brought.shape().or(incoming.shape),
        "isSound": read.is_ok(),
        "headings": columns.iter().map(|&column| teacher.say(headings[column].clone())).collect::<Value>(),
        "rows": rows.iter().take(MOST_ROWS).map(shown).collect::<Value>(),
        "more": rows.len().checked_sub(MOST_ROWS + 1).map(|more| teacher.say(message!("editor-import-more", count = Count(more + 1)))),
        "problems": said(|level| level != Level::Note),
        "notes": said(|level| level == Level::Note),
        "covers": (covered > 0).then(|| teacher.say(message!("editor-import-covers", count = Count(covered)))),
    }))
}

type Table = (Vec<Message>, Vec<Vec<String>>);

fn list(items: &[String], first: Option<Square>) -> Table {
    let counting = if first.is_some() { message!("editor-import-square") } else { message!("editor-import-number") };
    let rows = (first.unwrap_or(1)..).zip(items).map(|(number, item)| vec![number.to_string(), item.clone()]);
    (vec![counting, message!("editor-import-words")], rows.collect())
}

fn deck(game: &Game, teacher: &Teacher) -> Table {
    let row = |(number, card): (usize, &Card)| [vec![number.to_string()], cells(card, teacher)].concat();
    let headings = [message!("editor-import-number"), message!("editor-import-question")];
    (headings.into_iter().chain(answer_headings()).collect(), (1..).zip(&game.deck).map(row).collect())
}

fn board(game: &Game, teacher: &Teacher) -> Table {
    let board = &game.board;
    let effect = |square| {
        let leads = board.connection_from(square).map(|one| super::board::name(one, teacher));
        leads.or_else(|| Some(teacher.say(action(board.action_on(square)?)))).unwrap_or_default()
    };
    let squares: BTreeSet<Square> =
        (0..=board.finish()).filter(|square| game.words.contains_key(square) || !effect(*square).is_empty()).collect();
    let on_squares = squares.into_iter().map(|square| {
        let words = game.words.get(&square).cloned().unwrap_or_default();
        [vec![square.to_string(), effect(square)], cells(&words, teacher)].concat()
    });
    let in_deck = game.deck.iter().map(|card| {
        [vec![String::new(), teacher.say(message!("editor-import-in-deck"))], cells(card, teacher)].concat()
    });
    let headings =
        [message!("editor-import-square"), message!("editor-import-effect"), message!("editor-import-words")];
    (headings.into_iter().chain(answer_headings()).collect(), on_squares.chain(in_deck).collect())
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

fn answer_headings() -> [Message; 2] {
    [message!("editor-import-answer"), message!("editor-import-wrong")]
}

/// The text, the right answers and the wrong choices, which are all that a list or a sheet can give.
fn cells(card: &Card, teacher: &Teacher) -> Vec<String> {
    let Card { text, answer, also, choices, picture: _, explanation: _, exact: _, within: _, shuffle: _ } = card;
    let right: Vec<&String> = answer.iter().chain(also).collect();
    let wrong: Vec<&String> = choices.iter().filter(|choice| !right.contains(choice)).collect();
    vec![text.clone(), teacher.catalog.series(&right), teacher.catalog.series(&wrong)]
}

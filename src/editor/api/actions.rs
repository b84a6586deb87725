//! What squares do, and offers to make a square do what its words say.

use serde_json::{Map, Value, json};

use super::change::Change;
use super::outcome::{Offer, Refusal, Rewrite};
use super::teacher::Teacher;
use crate::diagnostic::Fix;
use crate::game::{Action, Game, Square};
use crate::i18n::{Count, Message, message};
use crate::import::{action_named, could_act};

/// As the menu and the field beside it hold them.
pub fn shown(game: &Game, teacher: &Teacher) -> Value {
    let action = |(square, &action): (&Square, &Action)| {
        let (kind, steps) = match action {
            Action::Step(distance) => (json!(if distance > 0 { "on" } else { "back" }), distance.unsigned_abs()),
            word => (json!(word), 1),
        };
        (square.to_string(), json!({ "kind": kind, "steps": steps, "label": teacher.say(name(action)) }))
    };
    game.board.actions.iter().map(action).collect::<Map<_, _>>().into()
}

/// `kind` is `on`, `back`, a game file's word, or empty for no action.
pub fn set(game: &Game, square: Square, kind: &str, steps: &str, teacher: &Teacher) -> Result<Rewrite, Refusal> {
    let action = match kind {
        "" => Value::Null,
        "on" => json!(teacher.number(steps)?),
        "back" => json!(-i64::from(teacher.number(steps)?)),
        word => json!(word),
    };
    Ok(Rewrite::of(game).set(&format!("board.actions.{square}"), action))
}

/// An offer for each square whose words name an action that it could have and has not, and one for them all.
pub fn offers(game: &Game, teacher: &Teacher) -> Value {
    let named = game.words.iter().filter_map(|(&square, words)| Some((square, action_named(&words.text)?)));
    let idle: Vec<(Square, Action)> = named.filter(|&(square, action)| could_gain(game, square, action)).collect();
    let offer = |reason: Message, label: Message, actions: &[(Square, Action)]| {
        let set = |(square, action): &(Square, Action)| (format!("board.actions.{square}"), json!(action).to_string());
        let change = Change::Fix { fix: Fix::Set(actions.iter().map(set).collect()), after: None };
        json!({ "text": teacher.say(reason), "offer": Offer { label: teacher.say(label), change } })
    };
    let each = idle.iter().map(|&(square, action)| {
        let label = message!("editor-action-offer", action = name(action));
        (square.to_string(), offer(message!("editor-action-idle"), label, &[(square, action)]))
    });
    let list = teacher.catalog.series(&teacher.catalog.runs(idle.iter().map(|&(square, _)| square)));
    let all = (!idle.is_empty())
        .then(|| offer(message!("editor-actions-idle", list = list), message!("editor-actions-offer"), &idle));
    json!({ "each": each.collect::<Map<_, _>>(), "all": all })
}

fn could_gain(game: &Game, square: Square, action: Action) -> bool {
    could_act(game, square, action) && game.board.action_on(square) != Some(action)
}

fn name(action: Action) -> Message {
    match action {
        Action::Step(distance @ 1..) => message!("editor-action-on-by", count = Count(distance.unsigned_abs())),
        Action::Step(distance) => message!("editor-action-back-by", count = Count(distance.unsigned_abs())),
        Action::Start => message!("editor-action-start"),
        Action::MissTurn => message!("editor-action-miss"),
        Action::RollAgain => message!("editor-action-again"),
    }
}

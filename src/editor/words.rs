//! The words of a square or a card, as the editor's fields hold them.

use serde_json::{Value, json};

use super::change::Field;
use super::outcome::Rewrite;
use crate::game::{Card, Game, Picture, Square};
use crate::text::joined;
use crate::wording::Catalog;
use crate::wording::presets::retold;

/// Stands for a question or an answer that is still to come, so that the fields can be filled and emptied in any order.
pub const MISSING: &str = "?";

/// The choices are shown as the answer and the wrong ones, so the answer is always among them.
pub fn fields(words: &Card) -> Value {
    let lines = |answers: &[String]| joined(answers.iter().map(|answer| answer.replace('\n', " ")), "\n");
    json!({
        "text": if lacks_text(words) && words.answer.is_some() { "" } else { &words.text },
        "answer": answer(words).unwrap_or_default(),
        "wrong": lines(&wrong_choices(words)),
        "also": lines(&words.also),
    })
}

/// Beside a picture no text is needed, so a question mark there is her own.
pub fn lacks_text(words: &Card) -> bool {
    words.text == MISSING && words.picture.is_none()
}

pub fn is_unfinished(words: &Card) -> bool {
    lacks_text(words) || words.answer.is_some() && answer(words).is_none()
}

fn answer(words: &Card) -> Option<&str> {
    words.answer.as_deref().filter(|&answer| answer != MISSING || words.choices.is_empty() && words.also.is_empty())
}

fn wrong_choices(words: &Card) -> Vec<String> {
    words.choices.iter().filter(|&choice| Some(choice) != words.answer.as_ref()).cloned().collect()
}

/// `old`, once one of its fields holds what was typed. The answer keeps its place among the choices.
pub fn retyped(old: &Card, field: Field, typed: &str) -> Card {
    let filled = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
    let mut text = fields(old)["text"].as_str().and_then(filled);
    let (mut answer, mut choices, mut also) = (answer(old).and_then(filled), wrong_choices(old), old.also.clone());
    match field {
        Field::Text => text = filled(typed),
        Field::Answer => answer = filled(typed),
        Field::Wrong => choices = typed.lines().filter_map(filled).collect(),
        Field::Also => also = typed.lines().filter_map(filled).collect(),
    }
    let missing = || MISSING.to_owned();
    let answer = answer.or_else(|| (!choices.is_empty() || !also.is_empty()).then(missing));
    if let Some(answer) = answer.as_ref().filter(|_| !choices.is_empty()) {
        let place = old.choices.iter().position(|choice| Some(choice) == old.answer.as_ref());
        choices.insert(place.unwrap_or(0).min(choices.len()), answer.clone());
    }
    let text = text.or_else(|| (answer.is_some() && old.picture.is_none()).then(missing)).unwrap_or_default();
    Card { text, answer, also, choices, ..old.clone() }
}

pub fn set_picture(words: &mut Card, picture: Picture) {
    if lacks_text(words) {
        words.text.clear();
    }
    words.picture = Some(picture);
}

pub fn remove_picture(words: &mut Card) {
    words.picture = None;
    if words.text.is_empty() && words.answer.is_some() {
        words.text = MISSING.to_owned();
    }
}

pub fn write(game: &Game, square: Square, field: Field, typed: &str) -> Rewrite {
    let mut rewrite = Rewrite::of(game);
    let words = rewrite.game.words.entry(square).or_default();
    *words = retyped(words, field, typed);
    rewrite
}

/// A preset's introduction is about its words, and goes with them. Pictures stay.
pub fn clear(game: &Game) -> Rewrite {
    let catalog = Catalog::of(game);
    let intro = game.intro.clone().filter(|intro| retold(intro, &catalog, &catalog).is_none());
    let pictured = game.words.iter().filter(|(_, words)| words.picture.is_some());
    let words = pictured.map(|(&square, words)| (square, Card { picture: words.picture.clone(), ..Card::default() }));
    Rewrite::of(&Game { words: words.collect(), intro, ..game.clone() })
}

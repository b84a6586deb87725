//! The squares' words, as the editor's two fields hold them.

use serde_json::{Value, json};

use super::outcome::Rewrite;
use crate::game::{Game, Square, Words};
use crate::wording::Catalog;
use crate::wording::presets::retold;

/// Stands for the question while there is only an answer, so that the fields can be filled and emptied in any order.
const UNASKED: &str = "?";

pub fn fields(Words { text, answer, .. }: &Words) -> Value {
    let text = if text == UNASKED && answer.is_some() { "" } else { text };
    json!({ "text": text, "answer": answer.as_deref().unwrap_or_default() })
}

/// `part` is `text` or `answer`.
pub fn write(game: &Game, square: Square, part: &str, typed: &str) -> Rewrite {
    let mut words = game.words.get(&square).map_or(json!({}), fields);
    words[part] = json!(typed);
    let is_blank = |part: &str| words[part].as_str().is_none_or(|text| text.trim().is_empty());
    if is_blank("text") && !is_blank("answer") {
        words["text"] = json!(UNASKED);
    }
    Rewrite::of(game).set(&format!("board.squares.{square}"), words)
}

/// A preset's introduction is about its words, and goes with them.
pub fn clear(game: &Game) -> Rewrite {
    let catalog = Catalog::of(game);
    let intro = game.intro.clone().filter(|intro| retold(intro, &catalog, &catalog).is_none());
    Rewrite::of(&Game { words: Default::default(), intro, ..game.clone() })
}

//! The board as it is drawn, the words on it, and the poster.

mod art;
mod cards;
mod pictures;
mod poster;
mod signs;
mod themes;
mod tokens;
mod words;
mod worksheets;

use scraper::{Html, Selector};
use serde_json::{Value, json};
use snakes::Export;

use crate::harness::{Visit, load, preset};

const PROMPT: &str = "Tell the group about a time when you felt proud of something that you had made.";

fn exported(file: &Value, kind: Export) -> String {
    String::from_utf8(load(file).export(&kind).unwrap().bytes).unwrap()
}

/// A page of these games' figures, one under another.
fn gallery(files: &[Value]) -> Visit {
    let figure = |file| exported(file, Export::Svg).split_once('\n').unwrap().1.to_owned();
    let figures: String = files.iter().map(figure).collect();
    Visit::of(&format!("<!DOCTYPE html><meta charset=utf-8><style>svg{{display:block}}</style>{figures}"))
}

/// Runs `body` with the helpers of `measure.js`.
#[track_caller]
fn measured(visit: &Visit, body: &str) -> Value {
    visit.eval(&format!("{} {body}", include_str!("measure.js").replace("export ", "")))
}

/// The text of each element that matches.
fn texts(markup: &str, selector: &str) -> Vec<String> {
    Html::parse_document(markup)
        .select(&Selector::parse(selector).unwrap())
        .map(|found| found.text().collect())
        .collect()
}

/// A preset's board, with `words` on its squares in rotation.
fn worded(name: &str, words: &[&str]) -> Value {
    let mut board = preset(name)["board"].take();
    let squares = 1..=board["rows"].as_u64().unwrap() * board["columns"].as_u64().unwrap();
    board["squares"] =
        squares.zip(words.iter().cycle()).map(|(square, text)| (square.to_string(), json!(text))).collect();
    json!({ "board": board })
}

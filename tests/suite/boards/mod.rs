//! Boards, lists and question banks as people keep them. The files in `fixtures/boards` were saved by LibreOffice Calc.

mod banks;
mod converting;
mod counted_and_loose;
mod documents;
mod exports;
mod lists;
mod refusals;
mod sheets;
mod tables;
mod workbooks;

pub use workbooks::{parts, zipped};

use serde_json::{Value, json};

use crate::harness::*;

pub fn saved(name: &str) -> Vec<u8> {
    std::fs::read(in_project(&format!("tests/fixtures/boards/{name}"))).unwrap()
}

/// Runs `convert` on a file whose name gives nothing away.
fn converted(file: impl AsRef<[u8]>) -> Ran {
    Folder::with("board", file).run("convert board")
}

#[track_caller]
fn board(file: impl AsRef<[u8]>) -> Value {
    converted(file).json()["board"].take()
}

/// With a ladder given, which spares the time that a layout takes.
#[track_caller]
fn read(file: impl AsRef<[u8]>) -> (Value, String) {
    read_with(file, &[snakes::Edit::set("board.ladders.2", "3")])
}

/// The tidy game file that the library makes of it, and what it says.
#[track_caller]
fn read_with(file: impl AsRef<[u8]>, edits: &[snakes::Edit]) -> (Value, String) {
    let loaded = snakes::Loader::new().edits(edits).read("board", file.as_ref());
    let loaded = loaded.unwrap_or_else(|report| panic!("{}\n{report}", String::from_utf8_lossy(file.as_ref())));
    (serde_json::from_str(&loaded.game.to_file()).unwrap(), loaded.report.to_string())
}

#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> String {
    snakes::Game::load(file.as_ref()).unwrap_err().to_string()
}

/// What most of the samples hold.
fn two_connections() -> Value {
    json!({ "rows": 10, "columns": 10, "ladders": { "6": 25 }, "snakes": { "41": 13 } })
}

fn with_words(squares: Value) -> Value {
    let mut board = two_connections();
    board["squares"] = squares;
    board
}

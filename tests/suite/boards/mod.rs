//! Boards as people keep them. The files in `fixtures/boards` were saved by LibreOffice Calc.

mod converting;
mod lists;
mod refusals;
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

/// What most of the samples hold.
fn two_connections() -> Value {
    json!({ "rows": 10, "columns": 10, "ladders": { "6": 25 }, "snakes": { "41": 13 } })
}

fn with_words(squares: Value) -> Value {
    let mut board = two_connections();
    board["squares"] = squares;
    board
}

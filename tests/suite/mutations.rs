//! Damaged game files and pages get an answer, never a panic.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use snakes::Game;

use crate::harness::*;

const SCRAPS: &[&str] = &[
    "",
    "0",
    "-1",
    "1e99",
    "100",
    "2.5",
    "null",
    "true",
    "[]",
    "{}",
    "\"",
    ",",
    ":",
    "[",
    "}",
    "\\",
    "\\ud800",
    "/*",
    "“",
    "🐍",
    "\r",
    "\0",
    "```",
    "\"finish-9\"",
    "<",
    "</script>",
    "<!--",
    "<table>",
    "<svg>",
    "<template>",
];

/// Replaces a few stretches of `original`. Numbers are hit often, since that keeps a file readable.
fn damaged(original: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    vec((any::<Index>(), any::<bool>(), 0..4_usize, select(SCRAPS)), 1..4).prop_map(move |edits| {
        let mut bytes = original.clone();
        for (place, hits_a_number, length, scrap) in edits {
            let start = place.index(bytes.len());
            let digit = bytes[start..].iter().position(u8::is_ascii_digit).filter(|_| hits_a_number);
            let (start, length) = digit.map_or((start, length), |offset| (start + offset, 1));
            bytes.splice(start..(start + length).min(bytes.len()), scrap.bytes());
        }
        bytes
    })
}

/// Whatever loads must make a page that holds it, and whatever does not must say why.
fn answer(bytes: &[u8]) {
    match Game::load(bytes).and_then(|game| Ok((game.page()?, game))) {
        Ok((page, game)) => assert_eq!(Game::load(page.as_bytes()).unwrap(), game),
        Err(report) => assert!(!report.to_string().trim().is_empty()),
    }
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(in_project(&format!("tests/fixtures/{name}"))).unwrap()
}

#[test]
fn damaged_game_files() {
    for_all(2000, damaged(fixture("format-1.json")), |bytes| answer(&bytes));
}

#[test]
fn damaged_game_files_are_shown_on_the_terminal() {
    let folder = Folder::new();
    for_all(200, damaged(fixture("format-1.json")), |bytes| {
        folder.write("snakes.json", bytes);
        assert!(matches!(folder.run("trace").status, Some(0 | 2)));
    });
}

#[test]
fn damaged_pages() {
    for_all(150, damaged(fixture("format-1.html")), |bytes| {
        answer(&bytes);
        assert!(snakes::verify(&bytes).is_ok() || Game::load(&bytes).is_err());
    });
}

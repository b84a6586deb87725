//! Damaged game files, tables, workbooks and pages get an answer, never a panic.

use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use snakes::Game;

use crate::boards::{parts, saved, zipped};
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
    ";",
    "\t",
    " ",
    "\n",
    "\nto,from\n",
    "\nsnakes\n",
    "99999999999999999999",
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

/// `is_read` checks one input. Some must be read, or a reader that refuses everything would pass.
fn try_damaged(cases: u32, original: Vec<u8>, is_read: impl Fn(&[u8]) -> bool) {
    assert!(is_read(&original), "the undamaged input was refused");
    let read = Cell::new(0);
    for_all(cases, damaged(original), |bytes| read.set(read.get() + u32::from(is_read(&bytes))));
    assert!(read.get() > 0, "all {cases} were refused");
}

/// A refusal must say why.
fn explained<T>(result: Result<T, snakes::Report>) -> Option<T> {
    result.inspect_err(|report| assert!(!report.to_string().trim().is_empty())).ok()
}

/// Whatever loads must make a page that holds it.
fn makes_a_page(bytes: &[u8]) -> bool {
    let built = explained(Game::load(bytes).and_then(|game| Ok((game.page()?, game))));
    built.map(|(page, game)| assert_eq!(Game::load(page.as_bytes()).unwrap(), game)).is_some()
}

/// Whatever is read must be a game that a game file can hold.
fn makes_a_file(read: Result<Game, snakes::Report>) -> bool {
    explained(read).map(|game| assert_eq!(Game::load(game.to_file().as_bytes()).unwrap(), game)).is_some()
}

fn succeeds(folder: &Folder, command: &str) -> bool {
    let status = folder.run(command).status;
    assert!(matches!(status, Some(0 | 2)));
    status == Some(0)
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(in_project(&format!("tests/fixtures/{name}"))).unwrap()
}

#[test]
fn damaged_game_files_get_an_answer_and_no_panic() {
    try_damaged(2000, fixture("format-1.json"), makes_a_page);
}

#[test]
fn damaged_game_files_are_shown_on_the_terminal() {
    let folder = Folder::new();
    try_damaged(200, fixture("format-1.json"), |bytes| {
        folder.write("snakes.json", bytes);
        succeeds(&folder, "trace")
    });
}

#[test]
fn damaged_pages_get_an_answer_and_no_panic() {
    try_damaged(150, fixture("format-1.html"), |bytes| {
        assert!(snakes::verify(bytes).is_ok() || Game::load(bytes).is_err());
        makes_a_page(bytes)
    });
}

#[test]
fn damaged_tables_and_lists_get_an_answer_and_no_panic() {
    let typed = [
        "Ours\nrows 5\ncolumns 6\nladder 3 14 You share\nsnake 27 12\n",
        "3, 14, \"Sí, gracias\", They smile\n27, 12\n17,, Half of 18?, 9\n",
        "1\n2\n27 12\n20 4\n1\n3 14\n2\nAna\nZoë\n",
        "[[3, 14], { \"type\": \"snake\", \"top\": 27, \"bottom\": 12, \"text\": \"Adiós\" }]",
        "{ 3: 14, 27: 12 }",
    ];
    let folder = Folder::new();
    for file in typed.map(Vec::from).into_iter().chain(["garden-windows.csv", "garden-utf16.txt"].map(saved)) {
        try_damaged(400, file.clone(), |bytes| makes_a_file(Game::load(bytes)));
        try_damaged(80, file, |bytes| {
            folder.write("board", bytes);
            succeeds(&folder, "convert board") || Game::load(bytes).is_ok()
        });
    }
}

#[test]
fn damaged_question_banks_and_prompts_get_an_answer_and_no_panic() {
    // With a ladder, no time goes on a layout.
    let edits = [snakes::Edit::set("board.ladders.2", "3")];
    for file in [
        "Días\n1. ¿12 + 7?\n2) 3 things\n3.\t\"Sí\", or no\n",
        "Template\nNo,Question,Option 1,Option 2,Correct (#)\n1,¿2 + 2?,4,2,1\n2,Sí?,A,B,\"1,2\"\n",
        "from\tto\tquestion\tanswer\taction\n4\t15\t¿7?\t8\n\t\t9?\t1\n6\t\t\t\tback 3\n",
        "¿1 + 1?\nA. 2\nB. 3 *\nANSWER: A\n\n- Dós\n    - 2\n",
        "::1::¿Qué 2? {~%50%1 =2#sí}\n\n3 \\{ {#4:0}\n\n[html]5<sup>2</sup> {T}",
        "#separator:tab\n#html:true\n#deck column:1\nmí\t<b>1</b>\t2&amp;3\nmí\t{{c1::4}} é\t\n",
    ] {
        try_damaged(250, file.into(), |bytes| {
            makes_a_file(snakes::Loader::new().edits(&edits).read("bank", bytes).map(|loaded| loaded.game))
        });
    }
}

/// Damage to the archive is mostly caught by its checksums, so the parts are damaged too, and packed again.
#[test]
fn damaged_workbooks_get_an_answer_and_no_panic() {
    let xlsx_parts = ["xl/worksheets/sheet2.xml", "xl/sharedStrings.xml", "xl/styles.xml", "xl/workbook.xml"];
    for (file, names) in [("garden.xlsx", &xlsx_parts[..]), ("garden.ods", &["content.xml"])] {
        try_damaged(200, saved(file), |bytes| makes_a_file(Game::load(bytes)));
        let whole = parts(&saved(file));
        for name in names {
            let index = whole.iter().position(|(own, _)| own == name).unwrap();
            try_damaged(400 / names.len() as u32, whole[index].1.clone(), |bytes| {
                let mut parts = whole.clone();
                parts[index].1 = bytes.to_vec();
                makes_a_file(Game::load(&zipped(&parts)))
            });
        }
    }
}

//! What could mean two things, and forms that are not read.

use super::*;

fn transcript(files: &[&str]) -> String {
    files.iter().map(|file| format!("{}\n\n{}----\n", file.trim_end(), converted(file).exits(2).err)).collect()
}

#[test]
fn a_table_that_could_mean_two_things() {
    let said = transcript(&[
        "kind,from,to\nladder,6,25\nladder,41,13",
        "tipo,desde,hasta\nserpiente,6,25",
        "Ladders\n6 25\nSnakes\n13 41",
        "Nro,Alku,Loppu\n1,6,25\n2,41,13",
        "6,25,You share,41,13,You grab",
        "bottom,top,,head,tail\n6,25,,41,13",
        "from,6,41\nto,25,13",
        "to,Alku\n25,6",
        "30,Half of 18?,9",
        "6,25,You share,They smile\n\n9,25,\"You\nhelp\",They cheer",
        "from,to\n6,25\n11-Mar,\n8,3/11/2024",
        "from;to\n6;+19\n1.000;13\n7;2o\n8;=A5+9",
        "from,to,text,answer\n6,,,\n,25,,\n,,You share,Yes\n30,,,9",
        "6,25,\"You share\n41,13,\"You grab\n",
        "6,25\n41;13\n8,30",
        "Snake,Ladder\n17,4\n54,9",
        "kind,top,bottom\nsnake,17,7\n,54,34",
    ]);
    insta::assert_snapshot!(said);
}

#[test]
fn numbers_beside_a_square_under_an_unknown_header_are_in_doubt() {
    converted("Square,Points\n4,10").exits(0).says("warning: the column \"Points\" is taken for the squares to go to");
    assert!(!converted("Square,Goes to\n4,10").exits(0).err.contains("warning"));
}

#[test]
fn the_checks_of_every_game_point_at_the_cells() {
    let said = transcript(&[
        "rows,5\ncolumns,5\nfrom,to,text\n6,26\n7,7\n25,3\n8,20\n8,2\n30,,Too far",
        "rows,5\nfrom,to\n6,20",
        "rows,0\ncolumns,six\nlanguage,Finnish\n6,20",
    ]);
    insta::assert_snapshot!(said);
}

#[test]
fn a_counted_list_that_does_not_add_up_is_refused() {
    let said = transcript(&[
        "2\n1\n6 25\n0\n1\n7 30\n0",
        "3\n41 13\n50 2\n1\n6 25",
        "1\n41 13\n1\n6 25\n2\nAna",
        "[[6, 25, 30], { \"from\": 41, \"to\": 13, \"type\": \"ladder\" }, { \"form\": 3 }]",
        "{ \"6\": 25, \"6\": 30, \"7\": \"high\" }",
    ]);
    insta::assert_snapshot!(said);
}

#[test]
fn other_forms_are_refused_with_the_forms_that_are_read() {
    let code = [
        "ladders = {6: 25}  # up\n",
        "// ours\nconst snakes: Record<number, number> = {\n  41: 13,\n};",
        "Map<Integer, Integer> up = new HashMap<>();",
        "up.put(6, 25);",
        "moves[6] = 25;",
    ];
    let yaml = ["ladders:\n  6: 25\nsnakes:\n  41: 13\n", "---\n- from: 6\n  to: 25\n", "up: [[6, 25]]\n"];
    let matrices =
        ["[[-1, -1, -1],\n [-1, 2, -1],\n [-1, 8, -1]]", "-1,-1,-1\n-1,2,-1\n", "[-1, -1, 8, -1]", "[[-1,-1],[-1,3]]"];
    let others =
        [saved("spoilt.xls"), zipped(&[("word/document.xml", "<w/>")]), b"%PDF-1.7".into(), b"{\\rtf1 Ours}".into()];
    for file in code.iter().chain(&yaml).map(|text| text.as_bytes().to_vec()).chain(others) {
        converted(file).exits(2).says("in a form that is not read").says(".xlsx or .ods with no password");
    }
    for file in matrices {
        converted(file).exits(2);
    }
    converted("Dear all,\nhere is our board.").exits(2).says("no board was found");
}

#[test]
fn a_game_file_with_a_slip_keeps_its_own_error() {
    for (file, error) in [
        ("{ \"board\": { \"ladders\": [[6, 25]\n[9, 30]] } }", "a comma is missing"),
        (
            "Here it is:\n{\n\"board\": {},\n\"scenarios\": [{ \"rolls\": [\n3, 1\n] }] }",
            "something stands before the opening {",
        ),
        ("\"title\": \"Ours\",\n\"board\": { \"ladders\": { \"6\": 25 } }\n}", "this file is not JSON"),
        ("# ours\n{ \"board\": {} }", "this file is not JSON"),
        ("/* ours\n6,25", "this comment is never closed"),
        ("{ \"ladder\": { \"6\": 25 } }", "\"ladder\" is not a key of a game"),
        ("[{ \"board\": {} }]", "a game file needs an object"),
    ] {
        converted(file).exits(2).says(error);
    }
}

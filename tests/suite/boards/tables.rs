//! Tables saved as text, or pasted from a sheet.

use serde_json::json;

use super::*;

#[test]
fn two_columns_of_numbers_are_read_however_they_were_saved() {
    for file in [
        "6,25\n41,13\n",
        "6;25\r\n41;13\r\n;\r\n",
        "6\t25\r41\t13",
        "6 25\n41   13",
        " 6, 25\n\n41, 13,\n",
        "\u{feff}sep=;\nfrom;to\n6;25\n41;13\n",
        "sep=:\n6:25\n41:13\n",
        ",,,\n,6,,25\n,,,\n,41,,13\n",
        "\"6\",\"25\"\n'41,=\"13\"\n",
        "6.0,25.00\n41.0,13.0\n",
        "6,0;25,0\n41,0;13,0\n",
        "٦,٢٥\n४१,१३\n",
        "6 -> 25\n41 -> 13\n",
        "```csv\n6,25\n41,13\n```\n",
        "| from | to |\n|---|---|\n| 6 | 25 |\n| 41 | 13 |\n",
        "# our board\n6,25\n// and a snake\n# 50,2\n41,13\n",
        "A,B\n6,25\n41,13\n",
        "Alku,Loppu\n6,25\n41,13\n",
        "ladder,6,25\nsnake,41,13\n",
        "6,25,L\n41,13,S\n",
        "ladder 6 25\nsnake 41 13\n",
        "Ladders\n6 25\nSnakes:\n41 13\n",
    ] {
        assert_eq!(board(file), two_connections(), "{file}");
    }
}

#[test]
fn known_headers_name_the_columns_in_any_order() {
    for file in [
        "to,from\n25,6\n13,41\n",
        " END ,Stárt\n25,6\n13,41\n",
        "tail head\n25 6\n13 41\n",
        "End square,Start square\n25,6\n13,41\n",
        "type,top,bottom\nLadder,25,6\nchute,41,13\n",
        "no.,from,to,length\n1,6,25,19\n2,41,13,28\n",
        "Ladders\nbottom,top\n6,25\n\nSnakes\ntop,bottom\n41,13\n",
        "Ladder top,Ladder bottom\n25,6\nSnake top,Snake bottom\n41,13\n",
        "tipo,hasta,desde\nescalera,25,6\nserpiente,13,41\n",
        "Cima de la escalera,Pie de la escalera\n25,6\nCola de la serpiente,Cabeza de la serpiente\n13,41\n",
        "Casa de chegada,Casa de partida\n25,6\n13,41\n",
        "Top of ladder,Foot of ladder\n25,6\nTail of snake,Head of snake\n13,41\n",
        "square,goes to\n5,\n6,25\n7,-\n41,13\n",
    ] {
        assert_eq!(board(file), two_connections(), "{file}");
    }
}

#[test]
fn words_go_to_the_start_and_the_end_and_an_answer_to_a_lone_square() {
    let right = with_words(json!({
        "6": "You share", "13": "It breaks", "25": "They smile", "30": { "text": "Half of 18?", "answer": "9" }, "41": "You grab",
    }));
    let rows = "6,25,You share,They smile\n41,13,You grab,It breaks\n30,,Half of 18?,9\n";
    for header in
        ["", "Alku,Loppu,Syy,Seuraus\n", "from,to,text,text\n", "from,to,text,Text 2\n", "Alku,Loppu,Text,Muu\n"]
    {
        assert_eq!(board(format!("{header}{rows}")), right, "{header}");
    }
    for file in [
        "answer\ttext at end\ttext at start\tto\tfrom\n\tThey smile\tYou share\t25\t6\n\tIt breaks\tYou grab\t13\t41\n9\t\tHalf of 18?\t\t30",
        "square,from,to,text,answer\n,6,25,You share\n,41,13,You grab\n25,,,They smile\n13,,,It breaks\n30,,,Half of 18?,9",
        "6 25 \"You share\" \"They smile\"\n41 13 \"You grab\" \"It breaks\"\n30 \"Half of 18?\" 9\n",
        "6 25 You share\n41 13 You grab\n25 They smile\n13 It breaks\n30 \"Half of 18?\" 9\n",
    ] {
        assert_eq!(board(file), right, "{file}");
    }
}

#[test]
fn an_answer_is_not_taken_for_an_end() {
    let asked = json!({ "30": { "text": "Half of 18", "answer": "9" } });
    for file in ["30,,Half of 18,9", "Alku,Loppu,Syy,Muu\n30,,Half of 18,9", "square,question,answer\n30,Half of 18,9"]
    {
        let board = board(file);
        assert_eq!((&board["squares"], &board["snakes"]), (&asked, &json!({})), "{file}");
    }
    assert_eq!(board("Alku,Loppu,Syy,Muu\n6,25,,High up\n41,13,,"), with_words(json!({ "25": "High up" })));
}

#[test]
fn quotes_separators_and_line_breaks_stay_in_the_words() {
    for (file, words) in [
        ("6,25,\"One,\r\nand \"\"two\"\"\"\r\n41,13", "One,\nand \"two\""),
        ("6;25;Count 1, 2, 3, 4\n41;13", "Count 1, 2, 3, 4"),
        ("6, 25, \"Yes, please\" \n41, 13", "Yes, please"),
        ("6\t25\t\"Please\" opens doors\n41\t13", "\"Please\" opens doors"),
        ("6,25,A 12\" ruler\n41,13", "A 12\" ruler"),
        ("6,25,\"Run it:\nx = [1]\n{\"\n41,13", "Run it:\nx = [1]\n{"),
        ("text,from,to\n# of legs?,6,25\n,41,13", "# of legs?"),
        ("6,25,7x8?\n41,13", "7x8?"),
        ("6,25,1/2\n41,13", "1/2"),
        ("6 25 Count to 10, slowly\n41 13", "Count to 10, slowly"),
    ] {
        assert_eq!(board(file), with_words(json!({ "6": words })), "{file}");
    }
}

#[test]
fn rows_above_the_table_set_the_title_the_size_and_the_language() {
    for above in [
        "[Draft] Year 5 kindness,,\nRows,7,\ncolumns:,8.0\nlanguage,en-GB\n,,\nfrom,to,\n",
        "language,en-GB\nrows,7,columns,8\ntitle,[Draft] Year 5 kindness\n",
        "Title: [Draft] Year 5 kindness\nRows: 7\nColumns: 8\nLanguage: en-GB\nAlku,Loppu\n",
    ] {
        let game = converted(format!("{above}6,25\n41,13\n")).json();
        assert_eq!(
            (&game["title"], &game["language"]),
            (&json!("[Draft] Year 5 kindness"), &json!("en-GB")),
            "{above}"
        );
        assert_eq!(game["board"], json!({ "rows": 7, "columns": 8, "ladders": { "6": 25 }, "snakes": { "41": 13 } }));
    }
}

#[test]
fn a_board_with_no_size_gets_the_smallest_square_from_ten_up() {
    for (file, side) in [("6,100", 10), ("6,101", 11), ("6,25\n145,,Nearly there", 13)] {
        let ran = converted(file).says(&format!("so {side} by {side} is assumed")).says("--set board.rows=");
        let board = &ran.json()["board"];
        assert_eq!([&board["rows"], &board["columns"]], [side, side]);
    }
    let folder = Folder::with("board.csv", "6,25");
    let ran = folder.run("convert board.csv --set board.rows=5 --set board.columns=6");
    assert!(!ran.err.contains("assumed"), "{}", ran.err);
    assert_eq!(ran.json()["board"]["rows"], 5);
    assert_eq!(folder.run("convert board.csv --set board.ladders.7=130").json()["board"]["rows"], 12);
}

#[test]
fn a_code_page_is_guessed_and_named() {
    for (encoding, words) in [
        (encoding_rs::WINDOWS_1252, "Tu as aidé un élève à l’école"),
        (encoding_rs::WINDOWS_1251, "Ты помог другу сделать уроки"),
        (encoding_rs::WINDOWS_1256, "غسلت يديك قبل الطعام"),
    ] {
        let file = format!("from;to;text\r\n6;25;{words}\r\n41;13;\r\n");
        let ran = converted(encoding.encode(&file).0).says(&format!("the encoding {} is assumed", encoding.name()));
        assert_eq!(ran.json()["board"], with_words(json!({ "6": words })));
    }
    converted(["6,25,élève à l’école".as_bytes(), b"\xff"].concat()).exits(2).says("neither UTF-8 nor UTF-16");
}

#[test]
fn what_was_read_and_what_was_not_is_said() {
    let folder = Folder::new();
    let said = |file: &str| {
        folder.write("board.csv", file);
        folder.run("convert board.csv").exits(0).err
    };
    let files = [
        "Kindness\nrows,7\ncolumns,7\nkind,from,to,text,notes\nladder,6,25,You share,new\nrocket,9,30\nsnake,41,0\n",
        "Kindness\nClass,5B\nfrom,to,text\n6,25,Yes, please\nMade in March\n",
        "title,Snakes, ladders\ntop,bottom\n120,13\n",
    ];
    insta::assert_snapshot!(files.map(said).join("----\n"));
}

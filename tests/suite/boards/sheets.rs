//! The columns of a sheet of questions: one way of reading for each, and nothing lost in silence.

use super::*;

/// Each card as `question=answer[choices]`, and what was said.
fn cards(file: &str) -> (Vec<String>, String) {
    let (game, said) = read(file);
    let words = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let card = |card: &Value| {
        let choices: Vec<String> = card["choices"].as_array().into_iter().flatten().map(words).collect();
        format!("{}={}[{}]", words(&card["text"]), words(&card["answer"]), choices.join("|"))
    };
    (game["questions"].as_array().unwrap_or_else(|| panic!("{file}\n{said}")).iter().map(card).collect(), said)
}

#[test]
fn choices_are_read_however_the_columns_hold_them() {
    for file in [
        "Question,Choices,Answer\nIce?,Cold; Hot; Dry,A\nFire?,Cold; Hot,B",
        "Question,Options,Correct\nIce?,\"a) Cold\nb) Hot\nc) Dry\",Cold\nFire?,\"a) Cold\nb) Hot\",Hot",
        "Question,Option 1,Option 2,Option 3,Correct\nIce?,Cold,Hot,Dry,0\nFire?,Cold,Hot,,1",
        "Question,Prompt,A,B,C,Key\n1,Ice?,Cold,Hot,Dry,A) Cold\n2,Fire?,Cold,Hot,,B) Hot",
        "Ice?\tCold\tHot\tDry\tA\nFire?\tCold\tHot\t\tB",
        "1;Ice?;Cold;Hot;Dry;Cold\n2;Fire?;Cold;Hot;;Hot",
        r#"[{"question": "Ice?", "options": ["Cold", "Hot", "Dry"], "correctIndex": 0},
            {"question": "Fire?", "options": ["Cold", "Hot"], "correctIndex": 1}]"#,
        r#"{"title": "Heat", "quiz": [{"question": "Ice?", "choices": {"a": "Cold", "b": "Hot", "c": "Dry"}, "answer": "a"},
            {"question": "Fire?", "choices": {"a": "Cold", "b": "Hot"}, "answer": "b"}]}"#,
    ] {
        let (cards, said) = cards(file);
        assert_eq!(cards, ["Ice?=Cold[Cold|Hot|Dry]", "Fire?=Hot[Cold|Hot]"], "{file}");
        assert!(!said.contains("warning"), "{file}\n{said}");
    }
}

#[test]
fn other_columns_give_their_cards() {
    for (file, right) in [
        ("Question,Answer,Wrong answers\nIce?,Cold,\"Hot, Dry\"", "Ice?=Cold[Cold|Hot|Dry]"),
        ("Question;Answer;Wrong\nHalf of 3?;1,5;2,5", "Half of 3?=1,5[1,5|2,5]"),
        ("Aussage;Wahr oder falsch\nEis ist warm.;FALSCH", "Eis ist warm.=Falsch[Wahr|Falsch]"),
        ("Question,Answer 1,Answer 2,Correct,,\nHalf of 8?,4,,,,typing", "Half of 8?=4[]"),
        ("Question,Answer\nA vowel?,\"a, e\"", "A vowel?=a, e[]"),
        ("Latin,English,Unit\nmensa,table,2\nrosa,rose,2", "mensa=table[]"),
        ("1815\tWaterloo\n1969\tThe Moon", "1815=Waterloo[]"),
    ] {
        assert_eq!(cards(file).0[0], right, "{file}");
    }
}

#[test]
fn a_key_that_can_be_read_in_two_ways_is_refused() {
    for (file, cause) in [
        ("Question,A,B,Correct\n_ owl,a,an,an\n_ hen,an,a,a\n_ fox,an,a,a", ""),
        ("Question,A,B,Correct\n_ hen,an,a,a\n_ fox,an,a,a", "could be the right choice itself"),
        ("Question,A,B,C,Correct\n1+2?,3,4,5,3\n3-2?,2,1,3,1\n5-3?,1,3,4,2", "could be the right choice itself"),
        (r#"[{"question": "Fire?", "options": ["Cold", "Hot", "Wet"], "answer": 1}]"#, "from 0 or from 1"),
    ] {
        match cause {
            "" => assert_eq!(cards(file).0[1], "_ hen=a[an|a]"),
            cause => assert_has(&refusal(file), cause),
        }
    }
}

#[test]
fn a_row_that_goes_against_its_column_is_left_out() {
    for (file, cause) in [
        ("Question,A,B,Correct\nIce?,Cold,Hot,Cold\nFire?,Cold,Hot,Hot\nSun?,Cold,Hot,2", "not given in the same way"),
        ("Question,Answer\nIce?,Cold\nFire?,Hot\nSun?,5,500", "an extra cell, \"500\""),
        ("Question,Answer,Picture\nIce?,Cold\nFire?,Hot\nSun?,Hot,sun.png", "sun.png"),
    ] {
        let (cards, said) = cards(file);
        assert_eq!(cards.len(), 2, "{file}");
        assert_has(&said, "row 4, column A: \"Sun?\" is left out");
        converted(file).exits(0).says(cause);
    }
}

#[test]
fn a_picture_is_taken_from_the_sheets_folder_and_no_other() {
    const DOT: &str =
        "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
    let dot = base64::Engine::decode(&base64::prelude::BASE64_STANDARD, DOT).unwrap();
    let folder = Folder::with("dot.png", &dot);
    std::fs::create_dir(folder.path("quiz")).unwrap();
    folder.write("quiz/dot.png", &dot);
    folder
        .write("quiz/bank.csv", "Question,Answer,Image,Explanation\nIn?,Yes,dot.png,It is near.\nOut?,No,../dot.png,");
    let deck = folder.run("convert quiz/bank.csv -o -").says("\"Out?\" is left out").json()["questions"].take();
    assert_eq!((deck.as_array().unwrap().len(), &deck[0]["explanation"]), (1, &json!("It is near.")));
    assert_has(&deck[0]["picture"].to_string(), "data:image/");
}

#[test]
fn doubt_about_the_shape_asks() {
    for (file, cause, shape) in [
        ("11,Sing\n12,Hum\n13,Hop", "could be squares, or only count the rows", "board"),
        ("Ana\tSmith\t5B\nBen\tJones\t5A", "no header is known", "questions"),
        ("Sing.\nHum.\nHop.\nWhat is ice? Water\nWhat is steam? Water", "questions or a list", "questions"),
    ] {
        let folder = Folder::with("sheet", file);
        folder.run("convert sheet").exits(2).says(cause).says(&format!("--as {shape}"));
        folder.run(&format!("convert sheet --as {shape}")).exits(0).says(shape);
    }
    assert!(!converted("").exits(2).says("this file is empty").err.contains("JSON"));
}

#[test]
fn every_word_of_a_ragged_sheet_is_in_the_game_or_its_row_is_reported() {
    let mut seed = 7_u64;
    let mut below = |count: u64| {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (seed >> 33) % count
    };
    let layouts = [
        ("question,answer,explanation", "www"),
        ("question,A,B,correct", "wwwk"),
        ("question,answer,wrong,wrong", "wwww"),
        ("", "ww"),
        ("from,to,text,text at end", "stww"),
        ("square,question,A,B,correct", "swwwk"),
    ];
    let mut played = 0;
    for _ in 0..300 {
        let (header, columns) = layouts[below(6) as usize];
        let separator = [",", ";", "\t"][below(3) as usize];
        let mut lines = vec![header.replace(',', separator)];
        for row in 2..8 {
            let columns = columns.chars().chain((below(8) == 0).then_some('w'));
            let cell = |(column, kind)| match kind {
                _ if below(20) == 0 => String::new(),
                's' => (row * 3).to_string(),
                't' => (row * 3 + 40).to_string(),
                'k' => "B".to_owned(),
                _ => format!("Word{row}x{column}"),
            };
            lines.push(Vec::from_iter(columns.enumerate().map(cell)).join(separator));
        }
        let file = lines.join("\n");
        let ladder = [snakes::Edit::set("board.ladders.2", "3")];
        let Ok(loaded) = snakes::Loader::new().edits(&ladder).read("sheet", file.as_bytes()) else { continue };
        let (game, said) = (loaded.game.to_file(), loaded.report.to_string());
        played += 1;
        for (row, line) in (1..).zip(&lines) {
            let is_kept = line.split(separator).all(|cell| !cell.starts_with("Word") || game.contains(cell));
            assert!(is_kept || said.contains(&format!("row {row},")), "row {row} of\n{file}\n{said}");
        }
    }
    assert!(played > 200, "{played}");
}

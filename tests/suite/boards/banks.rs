//! Question banks, as the descriptions of their templates have them.

use super::*;

fn deck(file: impl AsRef<[u8]>) -> Value {
    let (mut game, said) = read(file);
    assert_has(&said, "as questions");
    game["questions"].take()
}

fn sky() -> Value {
    json!([
        { "text": "What shines at night?", "answer": "Moon", "choices": ["Sun", "Moon", "Rain"] },
        { "text": "What is frozen?", "answer": "Hail", "choices": ["Hail", "Fog"] },
    ])
}

#[test]
fn a_bank_is_known_by_its_headers() {
    for file in [
        "|Quiz template\n|Fill in the rows below.\n\n|Question - max 120 characters|Answer 1 - max 75|Answer 2 - max 75|\
         Answer 3 - max 75|Time limit (sec) – 5, 10|Correct answer(s) - choose at least one\n\
         1|What shines at night?|Sun|Moon|Rain|20|2\n2|What is frozen?|Hail|Fog||20|1\n3|||||20",
        "Question Text|Question Type|Option 1|Option 2|Option 3|Correct Answer|Time in seconds\n\
         Text of the question|Its type|First|Second|Third|The number of the right one|Optional\n\
         What shines at night?|Multiple Choice|Sun|Moon|Rain|2|30\nWhat is frozen?|Multiple Choice|Hail|Fog||1|30",
        "Import Template||\nQuestion #|Question Text|Answer 1|Answer 2|Answer 3 (Optional)|Correct Answer(s) (Only #)\n\
         1|What shines at night?|Sun|Moon|Rain|2\n2|What is frozen?|Hail|Fog||1",
        "NO.|QUESTION|A|B|C|KEY|POINTS\n1|What shines at night?|Sun|Moon|Rain|b|5\n||\n2|What is frozen?|Hail|Fog||A)|5",
        "Answer|Question|Choice A|Choice B|Choice C\nmoon|What shines at night?|Sun|Moon|Rain\nHail|What is frozen?|Hail|Fog",
        "Question|Wrong 1|Correct Answer|Incorrect Answer 2 (Optional)\nWhat shines at night?|Sun|Moon|Rain\nWhat is frozen?||Hail|Fog",
    ] {
        for (separator, end) in [("\t", "\n"), (";", "\r\n"), ("|", "\n")] {
            let file = file.replace('|', separator).replace('\n', end);
            assert_eq!(deck(&file), sky(), "{file}");
            assert!(!read(&file).1.contains("not read") && !read(&file).1.contains("left out"), "{file}");
        }
    }
}

#[test]
fn a_right_choice_that_could_be_a_number_or_a_place_is_settled_or_asked_about() {
    let bank =
        |header: &str, more: &str| format!("Question,Option 1,Option 2,Option 3,{header}\n1 + 1?,3,1,2,2\n{more}");
    for (header, more, answer) in [
        ("Correct number", "", "1"),
        ("Correct answer(s) - choose at least one", "", "1"),
        ("Correct text", "", "2"),
        ("Correct", "4 + 4?,7,8,9,2", "1"),
        ("Correct", "4 + 4?,7,8,9,8", "2"),
    ] {
        assert_eq!(deck(bank(header, more))[0]["answer"], answer, "{header} {more}");
    }
    for more in ["", "4 + 4?,7,8,9,8\n3 + 3?,5,6,7,2"] {
        assert_has(&refusal(bank("Correct", more)), "row 2, column E: \"2\" could be the right choice itself");
    }
}

#[test]
fn a_question_that_cannot_be_played_is_named_and_left_out() {
    let bank = "Question,Type,A,B,C,Correct\nOne?,,x,y,z,A\nTwo?,,x,y,z,\"A,C\"\nThree?,Essay\nFour?,,x,y,,C\nFive?,,x,y\n\
                Six?,Fill-in-the-Blank,six,6";
    let right = json!([{ "text": "One?", "answer": "x", "choices": ["x", "y", "z"] }, { "text": "Six?", "answer": "six", "also": ["6"] }]);
    let gift = "One? {=x ~y ~z}\n\nTwo? {~%50%x ~%50%y ~z}\n\nThree? {}\n\nFour? {=a -> b =c -> d}\n\nFive? {=fi*}\n\nSix? {=six =6}";
    for (file, rows) in [(bank, [3, 4, 5, 6]), (gift, [3, 5, 7, 9])] {
        assert_eq!(deck(file), right);
        for (row, question) in rows.iter().zip(["Two?", "Three?", "Four?", "Five?"]) {
            assert_has(&read(file).1, &format!("row {row}, column A: \"{question}\" is left out"));
        }
        Folder::with("bank", file).run("build bank --strict -o -").exits(1).says("several right choices");
    }
}

#[test]
fn two_plain_columns_are_questions_and_answers() {
    let right = json!([{ "text": "18 - 9", "answer": "9" }, { "text": "\"Ice\" is what?", "answer": "Water" }]);
    for file in [
        "18 - 9\t9\n\"Ice\" is what?\tWater",
        "18 - 9,9\n\"\"\"Ice\"\" is what?\",Water",
        "Term;Definition\n18 - 9;9\n\"Ice\" is what?;Water",
        "Spreadsheet Import Template 2,\nQuestion,Correct Answer\n18 - 9,9\n\"\"\"Ice\"\" is what?\",Water",
        "1.\t18 - 9\t9\n2.\t\"Ice\" is what?\tWater",
        "1|18 - 9|9\n2|\"Ice\" is what?|Water",
        "#separator:Semicolon\n#html:true\n#deck column:1\n#tags column:4\nMine;18 - 9;<b>9</b>;sums\nMine;\"&quot;Ice&quot; is&nbsp;what?\";<div>Water</div>;",
        "1. 18 - 9\n    9\n2. \"Ice\" is what?\n    Water",
        "•\t18 - 9\no\t9\n•\t\"Ice\" is what?\no\tWater",
        "Q: 18 - 9\nA: 9\n\nQ: \"Ice\" is what?\nA: Water",
        "18 - 9\nAnswer: 9\n\"Ice\" is what?\nAnswer: Water",
    ] {
        assert_eq!(deck(file), right, "{file}");
        assert_eq!(read(file).0["title"], "Snakes and ladders", "{file}");
    }
}

#[test]
fn choices_stand_under_their_question_in_aiken_an_outline_or_gift() {
    for file in [
        "What shines at night?\nA. Sun\nB. Moon\nC. Rain\nANSWER: B\nWhat is frozen?\nA) Hail\nB) Fog\nanswer: a",
        "Sky\n\n1. What shines at night?\n  a) Sun\n  b) Moon *\n  c) Rain\n2. What is frozen?\n  *a) Hail\n  b) Fog",
        "What shines at night?\nSun\n*Moon\nRain\n\nWhat is frozen?\nHail ✓\nFog",
        "What shines at night?\nA. Sun\nB. *Moon\nC. Rain\nWhat is frozen?\nA. * Hail\nB. Fog",
        "// Sky\n$CATEGORY: sky\n\n::One::What shines at night? {\n~Sun#No\n=Moon\n~Rain\n}\nWhat is frozen?\n{\n=Hail ~Fog\n}",
    ] {
        assert_eq!(deck(file), sky(), "{file}");
    }
}

#[test]
fn typed_lines_and_a_spreadsheets_rows_may_be_pasted_together() {
    let cards = [
        ("What do bees make?", "Honey"),
        ("How many legs has a cat?", "4"),
        ("Name the largest planet.", "Jupiter"),
        ("Half of ten is", "five"),
        ("What is a baby frog?", "Tadpole"),
    ];
    for count in [3, 5] {
        let line = |(place, (text, answer)): (usize, &(&str, &str))| {
            format!("{text}{}{answer}\n", if place < 2 { ' ' } else { '\t' })
        };
        let right = cards[..count].iter().map(|(text, answer)| json!({ "text": text, "answer": answer }));
        assert_eq!(deck(String::from_iter(cards[..count].iter().enumerate().map(line))), Value::from_iter(right));
    }
}

#[test]
fn numbered_questions_in_csv_keep_their_answers() {
    let right = json!([{ "text": "What is 6 x 7?", "answer": "42" }, { "text": "Half of 18?", "answer": "9" }]);
    assert_eq!(deck("1,What is 6 x 7?,42\n2,Half of 18?,9"), right);
}

#[test]
fn gift_has_truths_missing_words_and_numbers() {
    let file =
        "Snow is warm. {FALSE#It is cold}\n\nRain falls {=down ~up} from clouds.\n\n[html]2<sup>3</sup> \\= ? {#8:0}";
    let right = json!([
        { "text": "Snow is warm.", "answer": "False", "choices": ["True", "False"], "explanation": "It is cold" },
        { "text": "Rain falls _____ from clouds.", "answer": "down", "choices": ["down", "up"] },
        { "text": "2³ = ?", "answer": "8" },
    ]);
    assert_eq!(deck(file), right);
    let game = read_with(file, &[snakes::Edit::set("language", "es")]).0;
    assert_eq!([&game["questions"][0]["answer"], &game["rules"]["ask"]], ["Falso", "landings"]);
    assert!(game["board"]["ladders"] != json!({}) && game["board"]["snakes"] != json!({}));
}

#[test]
fn a_bank_is_known_in_other_languages() {
    for header in [
        "Pregunta;Opción 1;Opción 2;Opción 3;Respuesta correcta",
        "Frage;Antwort A;Antwort B;Antwort C;Richtige Antwort",
        "Question;Réponse 1;Réponse 2;Réponse 3;Bonne réponse",
        "Pergunta;Alternativa A;Alternativa B;Alternativa C;Resposta correta",
        "Pertanyaan;Pilihan 1;Pilihan 2;Pilihan 3;Jawaban benar",
        "السؤال;الخيار ١;الخيار ٢;الخيار ٣;الإجابة الصحيحة",
        "प्रश्न;विकल्प 1;विकल्प 2;विकल्प 3;सही उत्तर",
    ] {
        assert_eq!(
            deck(format!("{header}\nWhat shines at night?;Sun;Moon;Rain;2\nWhat is frozen?;Hail;Fog;;1")),
            sky()
        );
    }
}

#[test]
fn a_pair_of_words_that_could_be_headers_stays_a_card_among_others() {
    assert_eq!(deck("word\tWort\nup\tdown\nfront\tback\nin\tout").as_array().unwrap().len(), 4);
}

#[test]
fn a_board_may_have_questions_and_actions() {
    let (game, said) = read(
        "from,to,text,question,answer,action\n6,25,You share,,,\n41,13,You grab,2 + 2?,4,\n30,,,3 + 3?,6,\n,,,4 + 4?,8,\n\
         7,,,,,Miss a turn\n9,,Oops,,,Go back 3 spaces\n11,,,,,+2\n50,,,,,start\n12,,,,,roll-again",
    );
    let asked = |text: &str, answer: &str| json!({ "text": text, "answer": answer });
    let squares =
        json!({ "6": "You share", "9": "Oops", "30": asked("3 + 3?", "6"), "41": asked("You grab\n2 + 2?", "4") });
    assert_eq!([&game["board"]["squares"], &game["questions"]], [&squares, &json!([asked("4 + 4?", "8")])]);
    assert_eq!(
        game["board"]["actions"],
        json!({ "7": "miss-turn", "9": -3, "11": 2, "12": "roll-again", "50": "start" })
    );
    assert_has(&said, "1 question is on no square");
    assert_has(&refusal("square,action\n7,back 2\n9,dance"), "row 3, column B: \"dance\" is not an action");
    let chosen = &read("square,question,A,B,correct\n4,What is frozen?,Hail,Fog,A").0["board"]["squares"]["4"];
    assert_eq!(chosen, &sky()[1]);
}

#[test]
fn words_may_stand_between_the_ends_or_under_the_header_action() {
    let right = with_words(json!({ "6": "You share", "13": "It breaks", "25": "They smile", "41": "You grab" }));
    for file in [
        "from,You do,to,So\n6,You share,25,They smile\n41,You grab,13,It breaks",
        "from,to,action,consequence\n6,25,You share,They smile\n41,13,You grab,It breaks",
    ] {
        assert_eq!(board(file), right, "{file}");
    }
}

#[test]
fn choices_that_are_numbers_under_letters_are_no_squares() {
    let sums = json!([
        { "text": "2 + 2?", "answer": "4", "choices": ["3", "4", "22"] },
        { "text": "3 x 3?", "answer": "9", "choices": ["9", "6", "33"] },
    ]);
    assert_eq!(deck("Question,A,B,C,Correct\n2 + 2?,3,4,22,B\n3 x 3?,9,6,33,A"), sums);
    assert_eq!(deck("Question,A,B,C,Answer\n2 + 2?,3,4,22,4\n3 x 3?,9,6,33,9"), sums);
}

#[test]
fn answers_are_found_after_their_questions_below_them_or_in_a_key() {
    let right =
        json!([{ "text": "What is 15 - 8?", "answer": "7" }, { "text": "Which planet is red?", "answer": "Mars" }]);
    for file in [
        "1. What is 15 - 8? 7\n2. Which planet is red? Mars",
        "What is 15 - 8? - 7\nWhich planet is red? - Mars",
        "What is 15 - 8?\n7\n\nWhich planet is red?\nMars\n",
        "1. What is 15 - 8?\n2. Which planet is red?\n\nAnswers\n1. 7\n2. Mars",
        "1. What is 15 - 8?\nRespuesta: 7\n2. Which planet is red?\nR: Mars",
    ] {
        assert_eq!(deck(file), right, "{file}");
    }
}

#[test]
fn prompts_that_are_read_as_questions_stay_whole() {
    for lines in [
        &["What is 15 - 8?", "Solve: 2x = 8", "What is your name? Spell it.", "Sing a song.", "Hum."][..],
        &["Translate: el perro", "Translate: el gato", "Translate: la rana"],
    ] {
        let game = Folder::with("list.txt", lines.join("\n")).run("convert list.txt --as questions").json();
        assert_eq!(game["questions"], json!(lines));
    }
}

#[test]
fn headers_that_name_no_question_do_not_become_a_card() {
    let (game, said) = read("Answer,Explanation\nParis,On the Seine\nRome,On the Tiber\n");
    assert_eq!(game["questions"][0], json!({ "text": "Paris", "answer": "On the Seine" }));
    assert_has(&said, "Explanation");
}

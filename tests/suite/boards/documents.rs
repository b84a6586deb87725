//! Quizzes as people and their chatbots write them.

use super::*;

/// The deck, which is empty if the file is refused, and whether anything was warned of.
fn cards(file: &str) -> (Value, bool) {
    match snakes::Loader::new().edits(&[snakes::Edit::set("board.ladders.2", "3")]).read("quiz", file.as_bytes()) {
        Ok(loaded) => {
            let mut game: Value = serde_json::from_str(&loaded.game.to_file()).unwrap();
            (game["questions"].take(), loaded.report.warnings() > 0)
        }
        Err(_) => (json!([]), true),
    }
}

/// Each card as `question = answer (choices)`.
fn brief(deck: &Value) -> Vec<String> {
    let brief = |card: &Value| {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let choices = Vec::from_iter(card["choices"].as_array().into_iter().flatten().map(text));
        format!("{}{} = {} ({})", text(card), text(&card["text"]), text(&card["answer"]), choices.join("|"))
    };
    deck.as_array().into_iter().flatten().map(brief).collect()
}

#[track_caller]
fn all_give(right: &[&str], files: &[&str]) {
    let misread = files.iter().filter(|file| {
        let (deck, is_warned) = cards(file);
        brief(&deck) != right || is_warned
    });
    let misread =
        Vec::from_iter(misread.map(|file| format!("{file}\n=> {:?}\n{}", brief(&cards(file).0), converted(file).err)));
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
}

#[test]
fn choices_are_read_as_chatbots_write_them() {
    all_give(
        &["What shines at night? = Moon (Sun|Moon|Rain)", "What is frozen? = Hail (Hail|Fog)"],
        &[
            "Sure! Here's a quiz: enjoy.\n\n# 🌙 Sky\n\n**Question 1:** What shines at night?\nA) Sun\nB) Moon\nC) Rain\n\n\
         ✅ **Correct Answer: B) Moon**\n\n***\n\n**Question 2:** What is frozen?\nA) Hail\nB) Fog\n\n✅ **Correct Answer: A) Hail**\n\n\
         Would you like me to:\n- add more?\n- make it harder?",
            "### 🌙 Question 1\n**What shines at night?**\n- A. Sun\n- B. Moon\n- C. Rain\n<details>\n<summary>Show answer</summary>\n\n\
         **B. Moon**\n</details>\n\n### ❄️ Question 2\n**What is frozen?**\n- A. Hail\n- B. Fog\n<details><summary>Answer</summary>A</details>",
            "## Part A\nChoose the best answer.\n1. What shines at night?\na) Sun\nb) Moon\nc) Rain\n## Part B\n1. What is frozen?\na) Hail\nb) Fog\n\
         ## 🔑 Answer Key (for teachers)\n**Part A**\n1. **b) Moon** – It reflects the light.\n\n**Part B**\n1. a – It is made of ice.",
            "1.What shines at night?\na.Sun\nb.Moon\nc.Rain\nThe correct answer is b.\n2. Question: What is frozen?\n\
             Options: A. Hail B. Fog\nAnswer: A\nDifficulty: Easy",
            "1️⃣ What shines at night?\nA. Sun\nB. Moon ✅\nC. Rain\n\n2️⃣ What is frozen?\nA. Hail (correct)\nB. Fog",
            "1. What shines at night? (a) Sun (b) Moon (c) Rain\n2. What is frozen? (a) Hail (b) Fog\n\nAnswers: 1-b, 2-a",
            "Q1. What shines at night? A) Sun, B) Moon, C) Rain Answer: B\nQ2. What is frozen? A) Hail, B) Fog Answer: Hail",
            "1. What shines at night?\n1) Sun\n2) Moon\n3) Rain\nAns: 2\n2. What is frozen?\n1) Hail\n2) Fog\nAns: Option 1",
            "1. What shines at night?\n   - a) Sun\n   - **b) Moon**\n   - c) Rain\n2. What is frozen?\n   - a) **Hail**\n   - b) Fog",
            "1. What shines at night?\nA. Sun\nB. Moon\nC. Rain\n2. What is frozen?\nA. Hail\nB. Fog\n\n## Answers\n\n\
         | Question | Answer |\n|---|---|\n| 1 | B |\n| 2 | A |",
            "Here is the file:\n\n```\nWhat shines at night?\nA. Sun\nB. Moon\nC. Rain\nANSWER: B\n\nWhat is frozen?\nA. Hail\nB. Fog\nANSWER: A\n```\nGood luck!",
            "السؤال ١: What shines at night?\nأ- Sun\nب- Moon\nج- Rain\nالإجابة الصحيحة: ب\nالسؤال ٢: What is frozen?\nأ) Hail\nب) Fog\nالإجابة: أ",
            "प्रश्न 1. What shines at night?\n(क) Sun\n(ख) Moon\n(ग) Rain\nउत्तर: (ख) Moon\nप्रश्न 2. What is frozen?\n(अ) Hail\n(ब) Fog\nउत्तर - अ",
            "<h1>Sky</h1><ol><li><p>What shines\n at <i>night</i>?</p><ol type=a><li>Sun<li>Moon<li>Rain</ol><p><b>Answer:</b> b</p>\
         <li>What is frozen?<ul><li><b>Hail</b><li>Fog</ul></ol>",
        ],
    );
}

#[test]
fn answers_are_read_as_chatbots_write_them() {
    all_give(
        &["Who wrote of Pooh? = A. A. Milne ()", "What is 6 x 7? = 42 ()"],
        &[
            "**Q1:** Who wrote of Pooh?\n**A:** A. A. Milne\n\n**Q2:** What is 6 x 7?\n**A:** 42",
            "1.\u{a0}Who\u{a0}wrote of Pooh?\u{a0}A. A. Milne\n2.\u{a0}What is 6 x 7?\u{a0}42",
            "Q: Who wrote of Pooh? A: A. A. Milne\nQ: What is 6 x 7? A: 42",
            "1. Who wrote of Pooh? (Answer: A. A. Milne)\n2. What is 6 x 7? → 42",
            "1. **Who wrote of Pooh?**\n   *Answer:* A. A. Milne\n2. **What is 6 x 7?**\n   👉 42",
            "Who wrote of Pooh?\nA. A. Milne\nWhat is 6 x 7?\n42",
            "| Question | Answer |\n|---|---|\n| **Who wrote of Pooh?** | A. A. Milne |\n| What is 6 x 7? | **42** |",
        ],
    );
    all_give(
        &["El sol es frío. = Falso (Verdadero|Falso)", "El mar es salado. = Verdadero (Verdadero|Falso)"],
        &[
            "## Verdadero o falso\n1. El sol es frío.\nRespuesta: Falso. Es una estrella.\n2. El mar es salado.\nRespuesta: Verdadero",
            "El sol es frío. Falso\nEl mar es salado. (Verdadero)",
            "1. El sol es frío. **Falso**\n2. El mar es salado. **Verdadero**",
        ],
    );
}

#[test]
fn signs_and_formulas_that_belong_to_a_question_survive() {
    for text in [
        r"Is $a_1 * b_1 \, \{x\}$ the same as \(a*b\) or \[c_1 \\ *d*\]?",
        "Is 2*3*4 < 5 * 6, and is a<b or c>d?",
        "Does __init__ fill ___ and ___ in snake_case_name?",
        "What do <b> and <br> do to a[i](x)?",
    ] {
        let file = format!("**1.** {text}\n**Answer:** Yes\n\n**2. {text}**\n**Answer:** No");
        all_give(&[&format!("{text} = Yes ()"), &format!("{text} = No ()")], &[&file]);
    }
}

#[test]
fn a_key_in_doubt_leaves_its_card_out() {
    for doubtful in [
        "A. Cow\nB. Hen\nAnswer: A. Hen",
        "A. Cow\nB. Hen\nAnswer: Hen (A)",
        "A. Cow\nB. Hen\nAnswer: A) Duck",
        "A. Cow\nB. Hen\nAnswer: A and B",
        "A. Cow ✅\nB. Hen\nAnswer: B",
        "A. Cow\nB. Hen\nAnswer: A\nAnswer: B",
        "A. B\nB. A\nAnswer: A",
        "A. 5\nB. 7\nAnswer: 2",
        "A. Cow\nB. Hen",
    ] {
        let (deck, is_warned) = cards(&format!("Which?\n{doubtful}\n\nAnd now?\nA. Up\nB. Down\nAnswer: A) Up"));
        assert_eq!((brief(&deck), is_warned), (vec!["And now? = Up (Up|Down)".to_owned()], true), "{doubtful}");
    }
    let restarted = "One\n1. Who?\n2. Why?\n\nTwo\n1. When?\n2. How?\n\nAnswers\n1. Now\n2. So";
    converted(restarted).exits(2).says("not numbered as the questions are");
}

#[test]
fn a_question_and_its_choices_may_take_several_lines() {
    all_give(
        &["Which of these\nis long? = Two (One that goes on|Two)"],
        &["1. Which of these\nis long?\nA. One that\ngoes on\nB. Two\nAnswer: B"],
    );
    all_give(
        &["What is shown?\nprint(2 * x) = 6 (5|6)"],
        &["1. What is shown?\n```python\nprint(2 * x)\n```\nA) 5\nB) 6\nAnswer: B"],
    );
    all_give(&["What is big? = cow (cow|ant)"], &["What is big?\na.cow\nb.ant\nAnswer:a"]);
}

#[test]
fn an_explanation_goes_with_its_card() {
    let file = "1. Who?\nA. Me\nB. You\nAnswer: B (as the book says)\n\n2. Why?\nAnswer: So\n\n**Explanation:**\n- One.\n- Two.";
    let deck = cards(file).0;
    assert_eq!([&deck[0]["explanation"], &deck[1]["explanation"]], ["as the book says", "One.\nTwo."]);
}

#[test]
fn prompts_stay_a_list_and_a_list_with_answers_asks() {
    let prompts = "What do you like? Say why.\nWhere do you live? Describe it.\nWho is tall? Why?";
    assert_eq!(cards(prompts), (Value::Null, false));
    assert_eq!(cards("Habitat: Where an animal lives.\nPrey: What it hunts."), (json!([]), true));
}

const KNOWN: [(&str, [&str; 4], usize); 10] = [
    ("Which bird cannot fly?", ["Robin", "Ostrich", "Swift", "Heron"], 1),
    ("What is 2*3*4?", ["9", "24", "1", "2"], 1),
    ("Who wrote about a bear?", ["Roald Dahl", "C. S. Lewis", "A. A. Milne", "E. Nesbit"], 2),
    ("¿Qué animal pone huevos?", ["La gallina", "El gato", "La vaca", "El perro"], 0),
    ("Which is true of x < 3?", ["x is small", "x > 4", "Both A and B", "None of the above"], 0),
    (r"What is $\frac{1}{2} + x_1$?", [r"$\frac{3}{4}$", "$x_2$", "$y$", "$0$"], 0),
    ("ما لون السماء؟", ["أحمر", "أخضر", "أصفر", "أزرق"], 3),
    ("A frog begins life as a ____.", ["calf", "chick", "tadpole", "cub"], 2),
    ("Wie viel ist 1,5 + 2?", ["2,5", "3", "4,5", "3,5"], 3),
    ("भारत की राजधानी क्या है?", ["मुंबई", "दिल्ली", "जयपुर", "पटना"], 1),
];

/// The words for a question, an answer, a list of answers and an explanation, and two greetings.
const TONGUES: [[&str; 6]; 8] = [
    ["Question", "Correct Answer", "Answer Key", "Explanation", "Sure! Here is your quiz:", "Would you like more?"],
    ["Pregunta", "Respuesta", "Respuestas", "Explicación", "¡Claro! Aquí tienes:", "¿Quieres que añada más?"],
    ["Frage", "Richtige Antwort", "Lösungen", "Erklärung", "Hier ist dein Quiz.", "Viel Spaß!"],
    ["Question", "Réponse ", "Corrigé", "Explication ", "Voici un quiz :", "Bonne chance !"],
    ["Questão", "Resposta", "Gabarito", "Explicação", "Aqui está o quiz:", "Boa sorte!"],
    ["Soal", "Jawaban", "Kunci Jawaban", "Pembahasan", "Berikut kuisnya:", "Semoga membantu!"],
    ["السؤال", "الإجابة", "الإجابات", "الشرح", "إليك الاختبار:", "هل تريد المزيد؟"],
    ["प्रश्न", "उत्तर", "उत्तर कुंजी", "व्याख्या", "यह रहा क्विज़:", "शुभकामनाएँ!"],
];

struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % count
    }

    fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())]
    }
}

/// Some of the known cards in a mix of styles, and what they are in brief.
fn generated(dice: &mut Dice) -> (String, Vec<String>) {
    let [question, answer, answers, explanation, hello, goodbye] = dice.pick(&TONGUES);
    let asked =
        dice.pick(&["@", "№. @", "№) @", "**№. @**", "**№.** @", "### №. @", "**§ №:** @", "## 🧠 § №\n@", "Q№: @"]);
    let chosen = dice.pick(&["§) @", "§. @", "(§) @", "- §) @", "   §. @", "- **§)** @", "- @"]);
    let keyed =
        dice.pick(&["§: @", "**§:** @", "**§: @**", "> ✅ **§:** @", "<details><summary>§</summary>\n@\n</details>"]);
    let (key, letters) = (dice.pick(&["§", "@", "§) @", "§ (@)", "§ – @"]), dice.pick(&["ABCD", "abcd"]));
    let (gap, end) = (dice.pick(&["\n", "\n\n", "  \n"]), dice.pick(&["\n", "\n\n", "\n\n---\n\n"]));
    let [has_choices, has_title, is_greeted] = [4, 2, 2].map(|odds| dice.below(odds) > 0);
    let [is_one_line, is_explained, has_sections, restarts] = [4, 3, 3, 2].map(|odds| dice.below(odds) == 0);
    let place = dice.pick(&["under", "under", "tick", if asked == "@" { "under" } else { "end" }]);
    let fill = |style: &str, name: &str, text: &str| style.replace('§', name).replace('@', text);
    let (mut file, mut list, mut right) = (String::new(), String::new(), Vec::new());
    file += &if is_greeted { format!("{hello}\n\n") } else { String::new() };
    file += if has_title { "# 🌍 Our quiz\n\n" } else { "" };
    let start = dice.below(KNOWN.len());
    for index in 0..3 + dice.below(5) {
        let (text, choices, at) = KNOWN[(start + index) % KNOWN.len()];
        let number = (1 + if has_sections && restarts { index % 3 } else { index }).to_string();
        if has_sections && index % 3 == 0 {
            [&mut file, &mut list].into_iter().for_each(|text| *text += &format!("\n## Round {}\n\n", index / 3 + 1));
        }
        file += &(fill(&asked.replace('№', &number), question, text) + gap);
        let tick = |own: usize| if place == "tick" && own == at { " ✅" } else { "" };
        if has_choices {
            let lines = (0..4).map(|own| fill(chosen, &letters[own..=own], choices[own]) + tick(own));
            file +=
                &(Vec::from_iter(lines).join(if is_one_line && chosen.starts_with(['§', '(']) { "  " } else { "\n" })
                    + gap);
        }
        let key = fill(if has_choices { key } else { "@" }, &letters[at..=at], choices[at]);
        let reason = if is_explained { format!("\n**{explanation}:** See page 4.") } else { String::new() };
        match place {
            "end" => list += &format!("{number}. {key}{reason}\n"),
            "tick" if has_choices => file += &reason,
            _ => file += &(fill(keyed, answer, &key) + &reason),
        }
        file += end;
        right.push(format!(
            "{text} = {} ({})",
            choices[at],
            if has_choices { choices.join("|") } else { String::new() }
        ));
    }
    file += &if place == "end" { format!("\n## {answers}\n{list}") } else { String::new() };
    file += &if is_greeted { format!("\n\n{goodbye}") } else { String::new() };
    (file, right)
}

#[test]
fn any_mix_of_styles_is_read_rightly_or_warned_of() {
    let (mut dice, mut missed) = (Dice(1), Vec::new());
    for _ in 0..600 {
        let (file, right) = generated(&mut dice);
        let (deck, is_warned) = cards(&file);
        let got = brief(&deck);
        assert!(got == right || is_warned, "{file}\n{got:#?}");
        missed.extend((got != right || is_warned).then(|| format!("{file}\n{got:#?}")));
    }
    missed.sort_by_key(String::len);
    assert!(missed.len() <= 12, "{} missed, such as:\n{}", missed.len(), missed[..4].join("\n=======\n"));
}

#[test]
fn a_card_with_several_keys_or_without_its_picture_is_left_out() {
    let doubtful = [
        "Which is blue?\nA) Sky\nB) Sea\nC) Blood\nAnswer: A) Sky and B) Sea",
        "Which are pets?\nA) Cat\nB) Dog\nC) Hen\nD) Lion\nAnswer: Cat, Dog, Hen",
        "[Image: a red flag] Whose is it?\nAnswer: China",
        "Whose flag is it?\n[Image: a red flag]\nAnswer: China",
        "Wem gehört die Fahne?\nBild: fahne.png\nAntwort: China",
    ];
    let page = "<p>1. What is 1 + 1?<p>Answer: 2<p>2. What is this? <svg><circle r=3 /></svg><p>Answer: A circle";
    let files = doubtful.map(|question| format!("1. What is 1 + 1?\nAnswer: 2\n\n2. {question}"));
    for file in files.iter().map(String::as_str).chain([page]) {
        let (deck, is_warned) = cards(file);
        assert_eq!((brief(&deck), is_warned), (vec!["What is 1 + 1? = 2 ()".to_owned()], true), "{file}");
    }
}

#[test]
fn a_card_has_neither_the_marks_nor_the_tags_around_its_words() {
    all_give(
        &["What is in DNA? = Acid (Salt|Acid)"],
        &[
            "1. What is in DNA?\na) Salt (incorrect)\nb) Acid (correct)",
            "<ol><li>What is <q>in</q> <abbr>DNA</abbr>?<ol><li>Salt<li><b>Acid</b></ol></ol>",
        ],
    );
}

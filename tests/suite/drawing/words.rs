use serde_json::{Value, json};
use snakes::{Edit, Export, Loaded};

use super::{PROMPT, exported, gallery, measured, texts, worded};
use crate::harness::{HOSTILE, Visit, changed, load, preset};

const SCRIPTS: [&str; 23] = [
    "WWWWW MMMMM WWW mmmmmm",
    "illi lil ill tilt fill it till frill trill",
    "Þú þvoðir þér um hendurnar",
    "ШИРОКИЕ ЖЁЛТЫЕ ЩИТЫ",
    "Έπλυνες τα χέρια σου",
    "Bạn đã rửa tay sạch sẽ",
    "आपने अपने हाथ साबुन से धोए",
    "स्वास्थ्य और स्वच्छता औषधि",
    "হাত ধুয়েছ সাবান দিয়ে",
    "கை கழுவு சோப்பு",
    "غسلت يديك بالماء والصابون!",
    "شمس صيف ضباب سبب تثبيت 12",
    "שטפת ידיים, כל הכבוד!",
    "饭前便后要洗手，细菌都跑掉了。",
    "ごはんのまえに、手をあらったよ。",
    "손을 깨끗이 씻었어요",
    "ล้างมือให้สะอาดก่อนกินข้าว",
    "🐍",
    "🍎🍌🥕🍎🍌🥕🍎🍌 👨‍👩‍👧‍👦 🇮🇳 1️⃣",
    "🧼 हाथ धोए, well done",
    "7 × 8 = ?\nThink!",
    "Kindness",
    PROMPT,
];

fn on_square_8(text: &str) -> Value {
    json!({ "board": { "rows": 6, "columns": 6, "squares": { "8": text } } })
}

fn lines(text: &str) -> Vec<String> {
    texts(&exported(&on_square_8(text), Export::Svg), "[data-words] text")
}

#[test]
fn no_script_spills_over_a_neighbour_or_a_number() {
    let files: Vec<Value> = SCRIPTS.iter().map(|text| worded("habits", &[text])).collect();
    let visit = gallery(&[files, vec![worded("lesson", &SCRIPTS), worded("chutes", &SCRIPTS)]].concat());
    let drawn = measured(&visit, "return boards.map((svg) => svg.querySelectorAll('.lettering').length)");
    assert!(drawn.as_array().unwrap().iter().all(|count| count.as_u64().unwrap() >= 20), "{drawn}");
    assert_eq!(measured(&visit, "return boards.flatMap(spills)"), json!([]));

    let restyled = |style: &str| {
        let restyle = format!("for (const words of document.querySelectorAll('.lettering')) words.style = '{style}';");
        measured(&visit, &format!("{restyle} return boards.slice(0, 6).flatMap(spills)"))
    };
    assert_eq!(restyled("font-family: Verdana, DejaVu Sans, monospace"), json!([]));
    assert_ne!(restyled("font-size: 40px"), json!([]));
}

#[test]
fn words_are_whole_or_else_a_sign() {
    let letters = |text: &str| text.split_whitespace().collect::<String>();
    for text in SCRIPTS {
        assert_eq!(letters(&lines(text).concat()), letters(text));
    }
    for text in [&"word ".repeat(200), "Donaudampfschifffahrtsgesellschaftskapitän", "﷽"] {
        let figure = exported(&on_square_8(text), Export::Svg);
        assert_eq!(texts(&figure, "[data-words='8'] .sign").len(), 1);
        assert!(texts(&figure, "[data-words] text").is_empty());
    }
}

#[test]
fn lines_break_where_their_script_allows() {
    assert_eq!(lines("You wash your hands"), ["You wash", "your hands"]);
    assert_eq!(lines("One\r\n\r\ntwo"), ["One", "two"]);
    assert_eq!(lines("🧼 Wash"), ["🧼", "Wash"]);
    assert_eq!(lines("洗手，细菌跑了。"), ["洗手，细", "菌跑了。"]);
    assert_eq!(lines("ล้างมือก่อนกินข้าว"), ["ล้างมือก่อน", "กินข้าว"]);
}

#[test]
fn each_squares_words_run_their_own_way() {
    let leftward = |text| texts(&exported(&on_square_8(text), Export::Svg), ".lettering[direction=rtl]").len();
    assert_eq!(["أحسنت!", "🧼 3 ידיים", "Say سلام"].map(leftward), [1, 1, 0]);
}

#[test]
fn every_board_shows_words_as_text_and_never_an_answer() {
    let squares = json!({ "2": { "text": "<b>&</b>?", "answer": "Aardvark" }, "4": HOSTILE });
    let mut file = preset("lesson");
    file["board"]["squares"] = squares;
    for kind in [Export::Page, Export::Svg, Export::WORKSHEET, Export::POSTER] {
        let markup = exported(&file, kind);
        assert_eq!(texts(&markup, "#board [data-words='2'] text").concat(), "<b>&</b>?");
        assert!(!texts(&markup, "#board").concat().contains("Aardvark"));
    }
    assert!(!exported(&preset("lesson"), Export::Page).contains("lettering"));
}

#[test]
fn a_phone_shows_signs_in_place_of_words_that_it_would_make_too_small() {
    let visit = Visit::of(&exported(&worded("habits", &["Kindness", "Kindness", "Kindness", PROMPT]), Export::Page));
    let shown = "const count = (part) => [...boards[0].querySelectorAll(part)].filter((g) => g.getBoundingClientRect().width).length;
        return [count('.lettering'), count('.sign'), Math.min(...letterSizes(boards[0]))]";
    let wide = measured(&visit, shown);
    visit.resize(375, 740);
    let narrow = measured(&visit, shown);
    let count = |shown: &Value, index: usize| shown[index].as_u64().unwrap();
    assert_eq!([&wide, &narrow].map(|shown| count(shown, 0) + count(shown, 1)), [36, 36]);
    assert!(count(&narrow, 1) > count(&wide, 1) && narrow[2].as_f64().unwrap() >= 6.5, "{wide} {narrow}");
}

fn catalog_ids() -> Vec<String> {
    let source =
        std::fs::read_to_string(crate::harness::in_project("src/i18n/catalogs/en/gamefile/presets.ftl")).unwrap();
    source
        .lines()
        .filter(|line| line.starts_with("preset-"))
        .map(|line| line.split(' ').next().unwrap().to_owned())
        .collect()
}

#[test]
fn every_text_of_every_preset_follows_the_language() {
    let phrases: Value = catalog_ids().into_iter().map(|id| (id.clone(), json!(format!("told {id}")))).collect();
    for name in ["lesson", "classic", "chutes", "habits"] {
        let game = Loaded::preset(name, &[Edit::set("phrases", &phrases.to_string())]).unwrap().game;
        let file: Value = serde_json::from_str(&game.to_file()).unwrap();
        let mut texts = vec![&file["title"], &file["intro"]];
        texts.extend(file["scenarios"].as_array().into_iter().flatten().map(|scenario| &scenario["name"]));
        for words in file["board"]["squares"].as_object().into_iter().flat_map(|squares| squares.values()) {
            texts.extend([words, &words["text"], &words["answer"]]);
        }
        for text in texts.into_iter().filter_map(Value::as_str) {
            assert!(text.starts_with("told preset-"), "{name}: {text:?} is not in the catalog");
        }
    }
}

#[test]
fn habits_has_words_at_both_ends_of_each_connection_and_room_for_longer_ones() {
    let mut board = preset("habits")["board"].take();
    for (from, to) in ["ladders", "snakes"].iter().flat_map(|kind| board[kind].as_object().unwrap()) {
        assert!(board["squares"][from].is_string() && board["squares"][to.to_string()].is_string(), "{from}");
    }
    for words in board["squares"].as_object_mut().unwrap().values_mut() {
        *words = json!(format!("{} und so weiter", words.as_str().or(words["text"].as_str()).unwrap()));
    }
    let page = load(&changed(preset("habits"), json!({ "board": board }))).page().unwrap();
    assert_eq!(texts(&page, "#board .lettering").len(), 19);
}

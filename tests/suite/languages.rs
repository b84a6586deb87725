//! The catalogs, `language` and `phrases`.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

use scraper::{Html, Node, Selector};
use serde_json::{Value, json};
use snakes::{Export, Game};

use crate::harness::*;
use crate::pages::{assert_sound_and_fit_for_mail, gzipped_size};

/// The tags of the shipped catalogs, English first.
pub fn tags() -> Vec<String> {
    let files = std::fs::read_dir(in_project("src/i18n/catalogs")).unwrap().map(|entry| entry.unwrap().path());
    let mut tags: Vec<String> = files.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned()).collect();
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    assert!(tags.len() >= 8);
    tags
}

fn catalog(tag: &str) -> BTreeMap<String, String> {
    serde_json::from_value(Folder::new().run(&format!("phrases --language {tag}")).json()).unwrap()
}

/// Games that between them reach every kind of move and every part of a page. Their own text has no letters.
fn wordless_games() -> Vec<Value> {
    let board = json!({
        "rows": 5, "columns": 5, "ladders": { "3": 11, "8": 17, "11": 20, "23": 24 }, "snakes": { "14": 6, "17": 7, "22": 12 },
        "squares": { "3": "1+2", "4": { "text": "2+2", "answer": "4" }, "5": "5 ".repeat(400) },
    });
    let every_roll = |faces: &[Value]| -> Vec<Value> {
        let staged = (0..25).step_by(3).flat_map(|start| faces.iter().map(move |roll| (start, roll)));
        staged.map(|(start, roll)| json!({ "start": { "A": start.max(1) }, "rolls": [roll, roll, roll] })).collect()
    };
    let one_die = every_roll(&(1..=6).map(Value::from).collect::<Vec<_>>());
    let two_dice = every_roll(&[json!([1, 1]), json!([2, 3])]);
    let rules = [
        (json!({}), &one_die),
        (
            json!({ "overshoot": "bounce", "chain": true, "enter_on": [6], "roll_again_on": [6], "third_in_a_row": "undo" }),
            &one_die,
        ),
        (json!({ "overshoot": "win", "start": 1, "roll_again_on": [1, 2], "third_in_a_row": "restart" }), &one_die),
        (
            json!({ "dice_per_roll": 2, "roll_again_on": "doubles", "third_in_a_row": "void", "enter_on": [2, 3, 4, 5, 9] }),
            &two_dice,
        ),
    ];
    let game = |(rules, scenarios)| {
        let page = json!({ "live": true, "odds": true, "practice": true });
        json!({ "board": board, "players": ["1", "2"], "rules": rules, "scenarios": scenarios, "page": page })
    };
    rules.map(game).into()
}

/// Every text that a reader can see or hear in what is made from `game`, the player's templates too.
fn texts_of(game: &Game) -> BTreeSet<String> {
    let export = |kind: Export| game.export(&kind).unwrap().bytes;
    let mut manifest = String::new();
    let mut package = zip::ZipArchive::new(std::io::Cursor::new(export(Export::Scorm))).unwrap();
    package.by_name("imsmanifest.xml").unwrap().read_to_string(&mut manifest).unwrap();
    let mut texts =
        BTreeSet::from_iter(manifest.split("<title>").skip(1).map(|rest| rest.split('<').next().unwrap().to_owned()));

    for kind in [Export::Page, Export::POSTER, Export::WORKSHEET, Export::Svg, Export::Iframe { src: "1".to_owned() }] {
        // A comment inside a text is only a line break.
        let html = Html::parse_document(&String::from_utf8(export(kind)).unwrap().replace("<!--\n-->", ""));
        for node in html.tree.nodes() {
            let holder = node.parent().and_then(|parent| parent.value().as_element());
            match (node.value(), holder.map(|holder| (holder.name(), holder.id()))) {
                (Node::Text(data), Some(("script", Some("play")))) => {
                    strings(&serde_json::from_str(data).unwrap(), &mut texts)
                }
                (Node::Text(style), Some(("style", _))) => {
                    let contents = style.split("content:\"").skip(1).map(|rest| rest.split('"').next().unwrap());
                    texts.extend(contents.filter(|content| !content.starts_with('\\')).map(str::to_owned));
                }
                (Node::Text(_), Some(("script", _))) => {}
                // The seats' letters, which the player replaces.
                (Node::Text(letter), Some(("text", _))) if letter.len() == 1 => {}
                (Node::Text(text), _) => drop(texts.insert(text.to_string())),
                (Node::Element(element), _) => {
                    let spoken = ["aria-label", "aria-valuetext", "aria-description", "title", "alt", "placeholder"];
                    texts.extend(spoken.iter().filter_map(|name| element.attr(name)).map(str::to_owned));
                }
                _ => {}
            }
        }
    }
    texts
}

/// The play data's texts, but for its names for things.
fn strings(data: &Value, found: &mut BTreeSet<String>) {
    match data {
        Value::String(text) => drop(found.insert(text.clone())),
        Value::Array(items) => items.iter().for_each(|item| strings(item, found)),
        Value::Object(members) => match members.get("pieces").and_then(Value::as_array) {
            Some(pieces) => drop(found.insert(pieces.iter().filter_map(Value::as_str).collect())),
            None => {
                let is_text = |key: &str| !["id", "kind", "key", "pips", "effects"].contains(&key);
                members.iter().filter(|(key, _)| is_text(key)).for_each(|(_, member)| strings(member, found));
            }
        },
        _ => {}
    }
}

fn without_slots(text: &str) -> String {
    text.split('{').map(|part| part.split_once('}').map_or(part, |(_, rest)| rest)).collect::<Vec<_>>().join(" ")
}

/// English, with each letter outside a placeable's or a variant's syntax made Greek.
fn pseudo_language() -> Value {
    let disguised = |pattern: &str| {
        let mut in_syntax = false;
        let letters = pattern.chars().map(|c| {
            in_syntax = matches!(c, '$' | '[') || in_syntax && (c.is_ascii_alphanumeric() || c == '_');
            if c.is_ascii_alphabetic() && !in_syntax { 'λ' } else { c }
        });
        letters.collect::<String>()
    };
    let phrases = catalog("en").into_iter().map(|(id, pattern)| (id, disguised(&pattern)));
    // Names must differ.
    phrases.chain([("players-default-names".to_owned(), "α, β, γ, δ, ε, ζ, η, θ".to_owned())]).collect()
}

fn with_latin_letters(texts: impl IntoIterator<Item = String>) -> Vec<String> {
    // As in 1.2e-5.
    let is_a_word = |word: &str| word.contains(|c: char| c.is_ascii_alphabetic()) && word != "e";
    texts.into_iter().filter(|text| without_slots(text).split(|c: char| !c.is_alphabetic()).any(is_a_word)).collect()
}

#[test]
fn no_text_of_a_page_or_an_export_goes_round_the_catalog() {
    assert!(with_latin_letters(texts_of(&load(&wordless_games()[0]))).len() > 100, "English must be noticed");
    for file in wordless_games() {
        let game = load(&changed(file, json!({ "phrases": pseudo_language() })));
        assert_eq!(with_latin_letters(texts_of(&game)), [""; 0]);
    }
}

#[test]
fn no_text_that_the_player_writes_goes_round_the_catalog() {
    // The browser writes a kept game's date, which in Arabic has no Latin letters.
    let file = changed(wordless_games().swap_remove(1), json!({ "language": "ar", "phrases": pseudo_language() }));
    let page = Visit::of(&load(&file).page().unwrap());
    page.reduce_motion();
    let seen = page.eval(
        "const seen = new Set();
         const note = () => [one('#panel').innerText, one('.overlay').innerText, ...all('[aria-label], [aria-valuetext]').map(part => part.ariaLabel + ' ' + part.ariaValueText)]
           .forEach(text => text.replaceAll('null', '').split('\\n').forEach(line => seen.add(line)));
         const press = (...selectors) => selectors.forEach(selector => { one(selector).click(); note(); });
         seedDie(2);
         press('#back', '#link');
         while (!one('#state').dataset.winner) press('#roll');
         press('#roll', '#history tbody tr', '#back', '#reset', '#back', '.seat [type=checkbox]', '.seat [type=checkbox]');
         for (const name of ['3', '2']) { choose('.seat input', name); note(); }
         choose('#turn', 3);
         press('[data-scenario=main]', '#practice');
         for (const guess of ['-', 2, 1, 3]) { choose('#guess', guess); press('#roll'); }
         press('#back', '#reset');
         await goTo('x'); note();
         return [...seen]",
    );
    let seen: Vec<String> = serde_json::from_value(seen).unwrap();
    assert!(seen.len() > 50);
    assert_eq!(seen.iter().find(|text| text.contains('{') || text.contains("undefined")), None);
    assert_eq!(with_latin_letters(seen), [""; 0]);
}

#[test]
fn the_phrases_that_are_printed_can_be_pasted_into_a_game_and_change_nothing() {
    for tag in tags() {
        let lesson = |phrases| load(&changed(preset("lesson"), json!({ "language": tag, "phrases": phrases })));
        assert_eq!(texts_of(&lesson(json!(catalog(&tag)))), texts_of(&lesson(json!({}))), "{tag}");
    }
}

#[test]
fn a_page_in_another_language_has_no_english_and_no_unfilled_slot() {
    let is_a_phrase = |text: &String| {
        without_slots(text).split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count() > 1
    };
    let presets = ["lesson", "classic", "chutes", "habits", "quiz", "speaking"];
    let all_texts = |tag: &str| -> BTreeSet<String> {
        let built =
            presets.map(|name| Folder::new().run(&format!("convert --preset {name} --set language={tag}")).json());
        let games = wordless_games().into_iter().map(|file| changed(file, json!({ "language": tag }))).chain(built);
        games.flat_map(|file| texts_of(&load(&with_a_tape(file)))).collect()
    };
    let english: BTreeSet<String> = all_texts("en").into_iter().filter(is_a_phrase).collect();
    for tag in &tags()[1..] {
        let texts = all_texts(tag);
        assert_eq!(texts.intersection(&english).collect::<Vec<_>>(), [""; 0].iter().collect::<Vec<_>>(), "{tag}");
        assert_eq!(texts.iter().find(|text| text.contains('$') || text.contains('\u{fdd0}')), None, "{tag}");
    }
}

/// A worksheet needs one.
fn with_a_tape(mut file: Value) -> Value {
    if file["scenarios"].as_array().is_none_or(Vec::is_empty) {
        file["scenarios"] = json!([{ "rolls": [1] }]);
    }
    file
}

#[test]
fn a_page_in_any_language_is_small_sound_and_the_same_underneath() {
    let run = |command: &str, tag: &str| {
        Folder::new().run(&format!(r#"{command} --set language={tag} --set players=["A","B"]"#)).exits(0).out
    };
    let values = |page: &str| {
        let html = Html::parse_document(page);
        html.select(&Selector::parse("[data-value]").unwrap())
            .map(|cell| cell.attr("data-value").unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    let english = run("build -o -", "en");
    assert_eq!(values(&english).len(), 8 * 6);
    for tag in tags() {
        let page = run("build --strict -o -", &tag);
        assert_sound_and_fit_for_mail(&page);
        assert!(gzipped_size(&page) <= 19_500, "{tag}: {}", gzipped_size(&page));
        assert_has(&page, &format!("<html lang=\"{tag}\"{}>", if tag == "ar" { " dir=\"rtl\"" } else { "" }));
        assert_eq!(Game::load(page.as_bytes()).unwrap().page().unwrap(), page, "{tag}");
        assert_eq!(values(&page), values(&english));
        for command in ["trace --json", "analyze --json"] {
            assert_eq!(run(command, &tag), run(command, "en"));
        }
        assert_sound_and_fit_for_mail(&run("build --preset habits --set page.odds=true --strict -o -", &tag));
    }
}

#[test]
fn figures_plurals_and_lists_follow_the_language_and_squares_do_not() {
    let page_in = |tag: &str| {
        let file = json!({ "language": tag, "board": { "rows": 40, "columns": 30 }, "rules": { "die": 1 }, "page": { "odds": true } });
        texts_of(&load(&with_a_tape(file))).into_iter().collect::<Vec<_>>().join("\n")
    };
    for (tag, parts) in [
        ("de", ["2.399", "100,00"]),
        ("es", ["2399", "100,00"]),
        ("es-MX", ["2,399", "100.00"]),
        ("de-CH", ["2’399", "100.00"]),
        ("fr", ["2\u{202f}399", "100,00"]),
        ("hi", ["2,399", "100.00"]),
    ] {
        let page = page_in(tag);
        parts.into_iter().chain([" 1200"]).for_each(|part| assert_has(&page, part));
    }
}

#[test]
fn an_authors_text_is_never_touched() {
    let folder = Folder::with("mine.json", preset("lesson").to_string());
    folder.run("convert mine.json --set language=es").exits(0).prints("Exact finish");
    let retold = folder.run("convert --preset lesson --set language=es --set scenarios.exact.name=Overshoot").json();
    assert_eq!(retold["scenarios"][1]["name"], "Overshoot");
    assert_eq!(retold["scenarios"][2]["name"], catalog("es")["preset-overshoot"]);
}

#[test]
fn a_language_of_ones_own_needs_phrases_and_warns_of_its_gaps() {
    let folder = Folder::new();
    folder.run("build --set language=he").exits(2).says("no catalog").says("en, ar, de, es, fr, hi, id and pt");
    folder.run("build --set language=Spanish").exits(2).says("not a language tag");
    let page = folder
        .run("build -o - --set language=he --set phrases.button-roll=הטל")
        .exits(0)
        .says("English fills the gaps")
        .out;
    assert_has(&page, "<html lang=\"he\" dir=\"rtl\">");
    assert_eq!(Game::load(page.as_bytes()).unwrap().page().unwrap(), page);
    folder.write(
        "whole.json",
        json!({ "board": {"rows": 2, "columns": 5}, "language": "el", "phrases": pseudo_language() }).to_string(),
    );
    folder.run("build whole.json --strict").exits(0);
}

#[test]
fn a_phrase_that_cannot_be_used_says_why() {
    let select = |inner: String| format!("{{ $roll ->\n *[other] {inner}\n}}");
    for (id, pattern, status, said) in [
        ("buton-roll", "Go".to_owned(), 0, "did you mean \"button-roll\"?"),
        ("move-plain", "{ $actor".to_owned(), 2, "is not a Fluent pattern"),
        ("move-plain", "{ $player } moved".to_owned(), 0, "unknown variable \"$player\""),
        ("move-plain", "{ move-plain }".to_owned(), 2, "stands alone"),
        ("move-plain", "{ NUMBER($to) }".to_owned(), 2, "stands alone"),
        ("move-plain", "Go\n.label = x".to_owned(), 2, "is not a Fluent pattern"),
        ("move-plain", "{ $actor }".repeat(5), 2, "would grow too long"),
        ("move-plain", "{".repeat(100_000), 2, "would grow too long"),
        ("move-plain", (0..9).fold("x".to_owned(), |inner, _| select(inner)), 2, "would grow too long"),
    ] {
        let file = changed(preset("lesson"), json!({ "phrases": { id: pattern } }));
        Folder::with("snakes.json", file.to_string()).run("build").exits(status).says(said).says("snakes.json:1:");
    }
}

#[test]
fn a_phrase_stays_text_and_cannot_add_a_message() {
    let long = "é".repeat(300);
    let phrases = json!({
        "move-climb": format!("<b>{{ $actor }}</b></script> {{\"{{\"}}odd{{\"}}\"}} {long}"),
        "button-roll": "[Go]\nbutton-back = Oops",
    });
    let page = Visit::of(&load(&changed(preset("lesson"), json!({ "phrases": phrases }))).page().unwrap());
    page.click("#roll");
    assert_eq!(page.status(), format!("<b>A</b></script> {{odd}} {long} B is next."));
    assert_eq!([page.text("#roll"), page.text("#back")], ["[Go] button-back = Oops", "Back"]);
}

#[test]
fn arabic_mirrors_the_panel_but_not_the_board_and_mixed_names_keep_their_order() {
    let left_to_right = "const order = (holder, parts) => {
          const text = one(holder).firstChild;
          return parts.map(part => {
            const range = new Range();
            range.setStart(text, text.data.indexOf(part));
            range.setEnd(text, text.data.indexOf(part) + part.length);
            const { x, y } = range.getBoundingClientRect();
            return [part, x];
          }).sort((a, b) => a[1] - b[1]).map(([part]) => part).join(' ');
        };
        const isLeftOf = (a, b) => middle(one(a))[0] < middle(one(b))[0];
        one('#status').style.whiteSpace = 'nowrap';
        rollTimes(1);";
    let mut page = Visit::blank();
    for (tag, name, expected) in [
        ("en", "ليلى", json!([true, true, "3 → 11", "ليلى 3 11"])),
        ("ar", "Ana", json!([true, false, "11 ← 3", "11 3 Ana"])),
    ] {
        page.open(
            &load(&changed(preset("lesson"), json!({ "language": tag, "players": [name, "B"] }))).page().unwrap(),
        );
        let arrow = if tag == "ar" { "←" } else { "→" };
        let seen = page.eval(&format!(
            "{left_to_right} return [isLeftOf('[data-square=\"1\"]', '[data-square=\"5\"]'), isLeftOf('#board', '#roll'),
               order('#history [data-field=connection]', ['3', '{arrow}', '11']), order('#status', ['{name}', '3', '11'])]"
        ));
        assert_eq!(seen, expected, "{tag}");
    }
}

#[test]
fn every_language_fits_the_narrowest_phone() {
    let mut page = Visit::blank();
    page.resize(320, 640);
    page.reduce_motion();
    for tag in tags() {
        for (name, flags) in [("lesson", "--set page.practice=true"), ("habits", "--set page.odds=true")] {
            page.open(
                &Folder::new().run(&format!("build --preset {name} {flags} --set language={tag} -o -")).exits(0).out,
            );
            let too_wide = page.eval(
                "seedDie(1); rollTimes(6); one('#practice')?.click();
                 return some('html, #panel, button, #status').filter(part => part.scrollWidth > part.clientWidth + 1).map(part => part.id || part.textContent.slice(0, 30))",
            );
            assert_eq!(too_wide, json!([]), "{name} in {tag}");
        }
    }
}

#[test]
fn phrases_that_no_page_uses_get_one_note() {
    let build = |phrases| {
        let file = changed(preset("lesson"), json!({ "phrases": phrases }));
        Folder::with("snakes.json", file.to_string()).run("build --strict").exits(0)
    };
    build(json!({ "editor-undo": "Oops" })).says("no page uses the message \"editor-undo\"");
    let many = build(json!({ "button-roll": "Go", "problem-name-empty": "Who?", "table-from": "off" }));
    assert_eq!(many.says("2. The first is \"problem-name-empty\"").err.matches("note:").count(), 1);
    assert!(!build(json!({ "button-roll": "Go", "preset-overshoot": "Too far" })).err.contains("note:"));
}

#[test]
fn unnamed_players_take_the_names_of_the_language_and_keep_their_seat_letters() {
    let names = |flags: &str| Folder::new().run(&format!("convert --preset lesson {flags}")).exits(0).json();
    for tag in tags() {
        let listed = catalog(&tag)["players-default-names"].clone();
        let listed: Vec<&str> = listed.split([',', '،']).map(str::trim).collect();
        assert_eq!(BTreeSet::from_iter(&listed).len(), 8, "{tag}");
        assert_eq!(listed[0].is_ascii(), !["ar", "hi"].contains(&&*tag), "{tag}");
        let file = names(&format!("--set language={tag}"));
        assert_eq!(file["players"], json!(listed[..2]));
        assert_eq!(file["scenarios"][2]["expect"]["next"], "B");
        assert_eq!(names(&format!("--set language={tag} --set players.2=Cy"))["players"][1], listed[1]);
    }
    assert_eq!(names("--set language=ar --set players=[\"A\",\"B\"]")["players"], json!(["A", "B"]));
    assert_eq!(names("--set phrases.players-default-names=X,X")["players"], json!(["A", "B"]));
}

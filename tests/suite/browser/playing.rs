//! What makes a live game feel like one: its ending, its figures, its die, its sounds and its speech.

use serde_json::{Value, json};

use super::homework::{begin, homework, opened, sums};
use super::rounds::{class, round};
use crate::cards::{pairs, with_cards};
use crate::harness::*;

const PODIUM: &str = "return all('#podium [data-player]').map(({ dataset }) => dataset.place + dataset.player)";

fn chutes() -> Visit {
    let page = Visit::output("chutes");
    page.reduce_motion();
    page
}

#[test]
fn a_game_ends_on_a_podium_by_square_and_then_by_right_answers_and_is_taken_up_again() {
    let page = class();
    round(&page, &["Cy"]);
    round(&page, &["Cy"]);
    page.eval("scriptDie(() => 1); rollTimes(1); one('#show-answer').click()");
    page.eval("one('[data-was-right=Ben]').click(); one('#move').click()");
    page.click("#end");
    page.reload();
    assert_eq!(page.eval(PODIUM), json!(["1Cy", "2Ben", "3Ana"]));
    assert_eq!(page.eval("return all('#missed li').filter((item) => item.checkVisibility()).length"), 3);
    assert_has(&page.text("#missed"), "Missed by Ana");

    page.click("#play-on");
    assert_eq!(page.eval(PODIUM), json!([]));
    round(&page, &["Ana"]);
    assert_eq!(page.eval("return snapshot().positions"), json!([["Ana", 1], ["Ben", 2], ["Cy", 2]]));
}

#[test]
fn a_win_ends_there_too_and_a_question_left_open_earns_no_square() {
    let page = opened(&load(&json!({ "board": { "rows": 1, "columns": 4 } })).page().unwrap());
    page.follow("#rolls=1,4");
    assert_eq!((page.eval(PODIUM), page.eval("return isShown('#play-on')")), (json!(["1B", "2A"]), json!(false)));

    let page = opened(&load(&sums(3)).page().unwrap());
    page.eval("rollTimes(1); one('#end').click()");
    assert_eq!(page.eval(PODIUM), json!(["1A", "1B"]));
}

#[test]
fn it_opens_on_the_board_and_one_roll_with_players_a_step_away() {
    let page = Visit::output("class");
    for (width, height) in [(1920, 1080), (1280, 720), (820, 1180)] {
        page.resize(width, height);
        let in_view = page.eval("return some('#board, #roll, #seats summary, #end').every(isInView)");
        assert_eq!((in_view, page.eval("return isShown('.seat input')")), (json!(true), json!(false)), "{width}");
    }
    assert_eq!(page.eval("return one('#board').getBoundingClientRect().height > innerHeight / 2"), true);
}

#[test]
fn a_child_picks_a_figure_that_nobody_else_keeps() {
    let page = chutes();
    let figures = "return all('[data-token]').map((token) => token.querySelector('[data-figure]')?.dataset.figure)";
    page.click("#seats summary");
    for (seat, figure, expected) in [(0, "fox", json!(["fox", null])), (1, "fox", json!([null, "fox"]))] {
        page.eval(&format!("all('.seat > button')[{seat}].click()"));
        page.click(&format!("#figures button:has([data-figure={figure}])"));
        assert_eq!(page.eval(figures), expected);
    }
    page.click("#seated");
    page.click("#roll");
    page.reload();
    assert_eq!(page.eval(figures), json!([null, "fox"]));
}

#[test]
fn the_die_can_be_tapped_and_a_real_one_can_take_its_place() {
    let page = chutes();
    page.eval("scriptDie(() => 1)");
    page.click("#dice");
    page.click("#own-die");
    page.click("#roll");
    page.click("[data-face='5']");
    page.reload();
    page.click("[data-face='3']");
    assert_eq!(page.eval("return rollsSoFar()"), "2,5,3");
}

const LISTENER: &str = "window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) { notes++; start.call(this, time) }";

fn notes(page: &Visit) -> Value {
    page.eval("const heard = notes > 0; notes = 0; return heard")
}

#[test]
fn sound_begins_after_a_tap_and_one_press_mutes_it_for_good() {
    let page = chutes();
    page.prepare(LISTENER);
    page.follow("#rolls=1,2");
    page.eval("rollTimes(1)");
    assert_eq!(notes(&page), false);
    page.click("#roll");
    assert_eq!(notes(&page), true);
    page.click("#sound");
    page.follow("");
    page.click("#roll");
    assert_eq!(notes(&page), false);

    let page = opened(&homework(&sums(3)));
    begin(&page, "Zoë");
    assert_eq!(page.eval("return one('#sound').checked"), false);
    let silent = load(&changed(sums(3), json!({ "page": { "sound": false } }))).page().unwrap();
    assert!(!["Oscillator", "speechSynthesis", "read-aloud"].iter().any(|trace| silent.contains(trace)));
}

#[test]
fn each_sound_is_short_and_soft_and_a_ladder_rises_where_a_snake_falls() {
    let tunes = std::fs::read_to_string(in_project("src/page/sound/tunes.js")).unwrap().replace("export ", "");
    let measures = chutes().eval(&format!(
        "{tunes}
         const measures = {{}};
         for (const name in TUNES) {{
           const context = new OfflineAudioContext(1, 3 * 44100, 44100);
           playTune(context.destination, name, 0);
           const wave = (await context.startRendering()).getChannelData(0);
           const end = wave.findLastIndex((level) => level !== 0);
           const crossings = (from) => wave.slice(from, from + 1000).filter((level, at, part) => level * part[at - 1] < 0);
           measures[name] = {{
             seconds: end / 44100,
             peak: wave.reduce((peak, level) => Math.max(peak, Math.abs(level)), 0),
             rises: crossings(end - 1000).length > crossings(0).length,
           }};
         }}
         return measures"
    ));
    for name in ["step", "ladder", "snake", "right", "wrong", "win", "timeUp"] {
        let [seconds, peak] = ["seconds", "peak"].map(|key| measures[name][key].as_f64().unwrap());
        assert!((0.05..1.5).contains(&seconds) && (0.1..0.5).contains(&peak), "{name}: {measures}");
    }
    let rises = ["ladder", "right", "snake", "wrong"].map(|name| measures[name]["rises"] == true);
    assert_eq!(rises, [true, true, false, false]);
}

/// As in a real browser, the voices come late, and some of them send their text away.
const VOICES: &str = "window.said = []; window.voices = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => said.push(`${voice.name}: ${text}`);
    window.install = (...more) => {
      voices.push(...more.map(([name, lang, localService]) => ({ name, lang, localService })));
      speechSynthesis.dispatchEvent(new Event('voiceschanged'));
    }";

#[test]
fn a_card_is_read_aloud_in_its_own_languages_by_the_devices_own_voices() {
    let words = pairs(&[("le chat", "cat"), ("le chien", "dog")]);
    let page = opened(&load(&with_cards(words, json!({ "choices": 2, "languages": ["fr", "en"] }))).page().unwrap());
    page.prepare(VOICES);
    page.follow("#rolls=&cards=0&open=3");
    assert_eq!(page.eval("install(['Remote', 'fr-FR', false]); return isShown('#read-aloud')"), false);
    page.eval("install(['French', 'fr_CA', true], ['English', 'en-GB', true])");
    page.click("#read-aloud");
    assert_eq!(
        page.eval("return [...new Set(said)].sort()"),
        json!(["English: cat", "English: dog", "French: le chat"])
    );
}

#[test]
fn a_picture_board_says_the_word_that_a_child_lands_on() {
    let page = Visit::output("first-words");
    page.reduce_motion();
    page.prepare(VOICES);
    page.follow("");
    page.eval("install(['English', 'en-US', true]); scriptDie(() => 0)");
    page.click("#read-aloud");
    page.click("#dice");
    page.wait_until("return said", json!(["English: apple"]));
}

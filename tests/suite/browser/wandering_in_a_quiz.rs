//! Works a quiz's controls in a seeded random order. After each gesture the marks and the missed list agree with the
//! events, and no event is gone.

use std::collections::BTreeMap;

use proptest::prelude::Rng;
use serde_json::{Value, json};
use snakes::{Faces, Game, Roll, Trace};

use crate::harness::*;

#[derive(Clone, Debug, PartialEq)]
enum Event {
    /// Every landing asks, so a throw comes with its card.
    Throw {
        face: usize,
        card: u64,
    },
    NearMiss,
    Response {
        text: &'static str,
        is_right: bool,
    },
}

#[derive(Default)]
struct Model {
    events: Vec<Event>,
    cursor: usize,
    /// The lines of play that Reset or a correction has left.
    left: Vec<Vec<Event>>,
}

const NEAR_MISS: &str = "cafe";

impl Model {
    fn is_open(&self) -> bool {
        self.cursor > 0 && !matches!(self.events[self.cursor - 1], Event::Response { .. })
    }

    fn forward(&mut self) {
        self.cursor = self.events.len().min(self.cursor + 1);
        self.cursor += usize::from(self.events.get(self.cursor) == Some(&Event::NearMiss));
    }

    fn back(&mut self) {
        self.cursor -= 1 + usize::from(self.events[self.cursor - 1] == Event::NearMiss);
    }

    fn answer(&mut self, text: &'static str) {
        let is_first_try = self.events[self.cursor - 1] != Event::NearMiss;
        let event = match text {
            NEAR_MISS if is_first_try => Event::NearMiss,
            _ => Event::Response { text, is_right: text.eq_ignore_ascii_case("café") },
        };
        let is_right = |event: &Event| match event {
            Event::Response { is_right, .. } => Some(*is_right),
            _ => None,
        };
        match self.events.get(self.cursor) {
            None => self.events.push(event),
            Some(old) if *old == event => {}
            Some(old) => {
                let end = if is_right(old) == is_right(&event) { self.cursor + 1 } else { self.events.len() };
                self.left.push(self.events.clone());
                self.events.splice(self.cursor..end, [event]);
            }
        }
        self.cursor += 1;
    }
}

/// Each answered roll, with its card and its response.
fn answered(events: &[Event]) -> Vec<(Roll, u64, &'static str)> {
    let plain = Vec::from_iter(events.iter().filter(|&event| *event != Event::NearMiss));
    let whole = plain.chunks(2).filter_map(|pair| match pair {
        &[&Event::Throw { face, card }, &Event::Response { text, is_right }] => {
            Some((if is_right { Faces::One(face).into() } else { Roll::wrong(Faces::One(face)) }, card, text))
        }
        _ => None,
    });
    whole.collect()
}

/// What [`VIEWS`] must give.
fn views(game: &Game, events: &[Event], is_open: bool) -> Value {
    let answered = answered(events);
    let trace: Trace = game.play(&Vec::from_iter(answered.iter().map(|(roll, ..)| *roll))).unwrap();
    let mut marks = BTreeMap::from([("A", [0, 0]), ("B", [0, 0])]);
    let mut missed: BTreeMap<u64, Vec<String>> = BTreeMap::new();
    for (played, (_, card, text)) in trace.moves.iter().zip(&answered) {
        let is_right = text.eq_ignore_ascii_case("café");
        let [right, total] = marks.get_mut(played.actor.as_str()).unwrap();
        (*right, *total) = (*right + usize::from(is_right), *total + 1);
        if !is_right {
            missed.entry(*card).or_default().push(format!("{} said: {text}", played.actor));
        }
    }
    let card = events.iter().rev().find_map(|event| match event {
        Event::Throw { card, .. } => Some(card),
        _ => None,
    });
    json!({
        "ends": Vec::from_iter(trace.moves.iter().map(|played| played.to)),
        "marks": Vec::from_iter(marks.into_values()),
        "missed": Vec::from_iter(missed),
        "open": card.filter(|_| is_open),
        "hint": events.last() == Some(&Event::NearMiss),
    })
}

const VIEWS: &str = "return {
      ends: all('#history [data-field=to]').map(cell => Number(cell.dataset.value)),
      marks: all('#marks li').map(({ dataset }) => [Number(dataset.right), Number(dataset.total)]),
      missed: all('#missed li').map(item => [item.value - 1, [...item.querySelectorAll('.miss span')].map(it => it.textContent)]),
      open: isShown('#question') ? Number(one('#question').dataset.question) : null,
      hint: isShown('#hint'),
    }";

#[test]
fn the_marks_and_the_missed_list_follow_the_events_and_no_gesture_deletes_one() {
    let deck = Value::from_iter((0..7).map(|number| json!({ "text": format!("Card {number}?"), "answer": "café" })));
    let game = load(&json!({ "board": { "rows": 20, "columns": 20, "snakes": { "6": 2 } }, "questions": deck }));
    let page = Visit::of(&game.page().unwrap());
    page.reduce_motion();
    let (mut model, mut rng) = (Model::default(), seeded_rng());
    let mut pick = |count: usize| rng.next_u32() as usize % count;
    let click = |selector: &str| format!("one('{selector}').click();");

    for _ in 0..200 {
        let script = match pick(30) {
            0..=6 if model.cursor > 0 => {
                model.back();
                click("#back")
            }
            7..=9 => {
                model.forward();
                click("#forward")
            }
            10 => {
                page.eval("while (location.hash !== window.last) { window.last = location.hash; await pause(50) }");
                page.reload();
                String::new()
            }
            11 if !model.events.is_empty() && pick(2) == 0 => {
                model.left.push(std::mem::take(&mut model.events));
                model.cursor = 0;
                click("#reset")
            }
            _ if model.is_open() => {
                // A browser keeps only 20 games.
                let may_correct = model.cursor == model.events.len() || model.left.len() < 14;
                let text = ["café", "Café", "tea", NEAR_MISS][pick(4)];
                if may_correct {
                    model.answer(text);
                    format!("choose('#typed', '{text}'); {}", click("#check"))
                } else {
                    model.forward();
                    click("#forward")
                }
            }
            _ => {
                let face = 1 + pick(6);
                let card = page.eval(&format!(
                    "scriptDie(() => {face} - 1); rollTimes(1); return Number(one('#question').dataset.question)"
                ));
                if model.cursor == model.events.len() {
                    model.events.push(Event::Throw { face, card: card.as_u64().unwrap() });
                }
                model.forward();
                String::new()
            }
        };
        println!("{script}");
        let expected = views(&game, &model.events[..model.cursor], model.is_open());
        assert_eq!(page.eval(&format!("{script} {VIEWS}")), expected);
    }

    assert!(model.left.len() >= 8, "too few lines were left");
    page.follow("");
    let kept = page.eval(&format!(
        "const [games, seen] = [all('[data-kept]').map(it => it.dataset.kept), []];
         for (const game of games) {{ await goTo(game); seen.push((() => {{ {VIEWS} }})()); }}
         return seen"
    ));
    for line in model.left.iter().chain([&model.events]) {
        let is_open = !matches!(line.last(), None | Some(Event::Response { .. }));
        assert!(line.is_empty() || kept.as_array().unwrap().contains(&views(&game, line, is_open)), "lost: {line:?}");
    }
}

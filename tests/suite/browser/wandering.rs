//! Works the controls in a seeded random order, and holds every view against the engine after each step.

use proptest::prelude::Rng;
use serde_json::{Value, json};
use snakes::{Faces, Game, Trace};

use crate::harness::*;

/// What should be on show: a scenario, or a live game.
#[derive(Clone, Default)]
struct Line {
    scenario: Option<usize>,
    players: usize,
    /// A live game's rolls, with any that were taken back.
    rolls: Vec<Faces>,
    step: usize,
    rows: usize,
    earlier: Option<Box<Line>>,
}

struct Model {
    file: Value,
    shown: Line,
    /// The live game, while a scenario is shown.
    aside: Line,
}

impl Model {
    fn trace(&self) -> Trace {
        let seated = || {
            let names = &["A", "B", "C", "D"][..self.shown.players];
            load(&changed(self.file.clone(), json!({ "players": names, "scenarios": [] })))
        };
        match self.shown.scenario {
            Some(index) => load(&self.file).traces().swap_remove(index),
            None => Game::play(&seated(), &self.shown.rolls).unwrap(),
        }
    }

    fn forward(&mut self, face: usize) {
        let trace = self.trace();
        let line = &mut self.shown;
        let is_won = trace.winner.is_some() && line.step == trace.moves.len();
        if is_won || line.scenario.is_some() && line.step == trace.moves.len() {
            return;
        }
        if line.scenario.is_none() && line.step == line.rolls.len() {
            line.rolls.push(Faces::One(face));
        }
        line.step += 1;
        line.rows = line.rows.max(line.step);
    }

    fn back(&mut self) {
        let line = &mut self.shown;
        if line.step > 0 {
            line.rows -= usize::from(line.step == line.rows);
            line.step -= 1;
        } else if let Some(earlier) = line.earlier.take_if(|_| line.rolls.is_empty()) {
            *line = *earlier;
        }
    }

    fn start_over(&mut self, players: usize) {
        let old = std::mem::take(&mut self.shown);
        let earlier = if old.rolls.is_empty() { old.earlier } else { Some(Box::new(old)) };
        self.shown = Line { players, earlier, ..Line::default() };
    }

    fn choose(&mut self, scenario: Option<usize>) {
        if self.shown.scenario.is_none() {
            self.aside = self.shown.clone();
        }
        self.shown = if scenario.is_some() { Line { scenario, ..Line::default() } } else { self.aside.clone() };
    }

    /// The address holds every roll, also those that were taken back.
    fn reload(&mut self) {
        for line in [&mut self.shown, &mut self.aside] {
            line.earlier = None;
        }
        self.aside.step = self.aside.rows;
    }

    /// Works one control in the model, and returns the script that works it in the page.
    fn act(&mut self, mut pick: impl FnMut(usize) -> usize) -> String {
        let key = |name| {
            format!("document.body.dispatchEvent(new KeyboardEvent('keydown', {{ key: '{name}', bubbles: true }}))")
        };
        let click = |selector: &str| format!("one('{selector}').click()");
        let is_live = self.shown.scenario.is_none();
        match pick(22) {
            action @ 0..=8 => {
                let face = 1 + pick(6);
                self.forward(face);
                format!(
                    "scriptDie(() => {}); {}",
                    face - 1,
                    if action < 7 { click("#roll") } else { key("ArrowRight") }
                )
            }
            9..=11 | 20.. if self.shown.rows > 1 => {
                self.shown.step = 1 + pick(self.shown.rows);
                click(&format!("#history tbody tr:nth-child({})", self.shown.step))
            }
            12 => {
                match (is_live, self.shown.rolls.len()) {
                    (false, _) => self.choose(Some(0)),
                    (true, 0) => {}
                    (true, _) => self.start_over(self.shown.players),
                }
                click("#reset")
            }
            13 if is_live => {
                self.start_over(1 + pick(4));
                format!("choose('#count', {})", self.shown.players)
            }
            13..=15 => {
                let scenario = [None, None, Some(0), Some(1)][pick(4)];
                self.choose(scenario);
                click(&format!("[data-scenario={}]", scenario.map_or("live", |index| ["main", "exact"][index])))
            }
            16 => {
                self.reload();
                String::new()
            }
            19 if is_live && self.shown.step < self.shown.rolls.len() => {
                self.forward(0);
                click("#forward")
            }
            action => {
                self.back();
                if action == 17 { key("PageUp") } else { click("#back") }
            }
        }
    }

    /// What [`VIEWS`] must give.
    fn views(&self, trace: &Trace) -> Value {
        let Line { step, scenario, .. } = self.shown;
        let last = step.checked_sub(1).map(|index| &trace.moves[index]);
        let winner = trace.winner.as_ref().filter(|_| step == trace.moves.len());
        let mut squares: Vec<_> = last.iter().flat_map(|played| [played.landing, Some(played.to)]).flatten().collect();
        squares.dedup();
        json!({
            "die": last.map_or("?".to_owned(), |played| played.roll.to_string()),
            "banner": winner.map(|name| format!("{name} wins!")).unwrap_or_default(),
            "again": winner.is_some() && scenario.is_none(),
            "used": if scenario.is_some() { step } else { 0 },
            "row": step,
            "marked": last.map(|played| played.to),
            "card": squares.iter().filter(|&&square| square % 3 == 0 && square > 0).collect::<Vec<_>>(),
            "chosen": scenario.map_or("live", |index| ["main", "exact"][index]),
            "inWindow": true,
        })
    }
}

const VIEWS: &str = "const mark = one('.marks .final.on');
    const [box, frame] = [mark, one('#window')].map(element => element?.getBoundingClientRect());
    return {
      die: one('#dice').textContent,
      banner: isShown('#banner') ? one('#banner').textContent : '',
      again: isShown('#again'),
      used: all('#tape .used').length,
      row: (one('#history [aria-current]')?.sectionRowIndex ?? -1) + 1,
      marked: mark && squareAt(middle(mark)),
      card: all('#card b').map(number => Number(number.textContent)),
      chosen: one('[aria-pressed=true]').dataset.scenario,
      inWindow: !box || !frame || (box.top >= frame.top - 4 && box.bottom <= frame.bottom + 4),
    }";

fn wander(rows: usize, columns: usize, steps: usize) -> [usize; 3] {
    let words = (3..=rows * columns).step_by(3).map(|square| (square.to_string(), json!("Hello")));
    let mut file = changed(preset("lesson"), json!({ "page": { "live": true, "practice": true } }));
    file["board"] =
        changed(file["board"].take(), json!({ "rows": rows, "columns": columns, "squares": Value::from_iter(words) }));
    file["rules"] = json!({ "overshoot": "bounce", "roll_again_on": [6], "third_in_a_row": "undo" });
    let page = Visit::of(&load(&file).page().unwrap());
    page.reduce_motion();

    let start = Line { players: 2, ..Line::default() };
    let (mut model, mut rng) = (Model { file, shown: start.clone(), aside: start }, seeded_rng());
    let [mut reloads, mut looks, mut wins] = [0; 3];
    for _ in 0..steps {
        let script = model.act(|count| (rng.next_u32() % count as u32) as usize);
        println!("{script}");
        if script.is_empty() {
            page.eval("while (location.hash !== window.last) { window.last = location.hash; await pause(50) }");
            page.reload();
        }
        page.eval(&script);
        let (trace, Line { step, rows, .. }) = (model.trace(), model.shown.clone());
        page.looks_back_at(&trace, step, rows);
        assert_eq!(page.eval(VIEWS), model.views(&trace));
        if let Some(played) = step.checked_sub(1).filter(|_| step < rows).map(|index| &trace.moves[index]) {
            assert_has(&page.status(), &format!("Move {step} of {rows}. {} rolled", played.actor));
        }
        reloads += usize::from(script.is_empty());
        looks += usize::from(step < rows);
        wins += usize::from(trace.winner.is_some() && step == trace.moves.len());
    }
    [reloads, looks, wins]
}

#[test]
fn every_view_shows_the_one_cursor_whatever_is_pressed() {
    let met = wander(5, 5, 300);
    assert!(met.iter().all(|&count| count >= 3), "too few reloads, looks back or wins: {met:?}");
}

#[test]
fn the_window_of_a_large_board_follows_the_cursor_whatever_is_pressed() {
    assert!(wander(22, 2, 80)[1] >= 3);
}

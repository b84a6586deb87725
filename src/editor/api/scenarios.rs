//! Changes to scenarios, and keeping what they show through other changes.

use serde_json::{Value, json};

use super::change::{Change, ScenarioChange};
use super::locale::Locale;
use super::outcome::{Changed, Refusal, Rewrite};
use crate::author::{self, Repair};
use crate::engine::trace;
use crate::game::file::written;
use crate::game::{Event, Game, Seat};
use crate::i18n::{Count, message};
use crate::{Level, Report};

pub fn add(game: &Game, locale: &Locale) -> Result<Changed, Refusal> {
    author::add_scenario(game, "", &[]).map(Changed::from).map_err(|report| locale.refusal(&report))
}

pub fn remove(game: &Game, indices: &[usize]) -> Game {
    let others = game.scenarios.iter().enumerate().filter(|(index, _)| !indices.contains(index));
    let mut game = Game { scenarios: others.map(|(_, scenario)| scenario.clone()).collect(), ..game.clone() };
    // Otherwise the page would have nothing to play.
    game.page.live |= game.scenarios.is_empty();
    game
}

pub fn edit(game: &Game, index: usize, change: &ScenarioChange, locale: &Locale) -> Result<Changed, Refusal> {
    let scenario = game.scenarios.get(index).ok_or_else(|| locale.refuse(message!("editor-scenario-gone")))?;
    let player = |seat: Seat| game.players.reference(seat.min(game.players.count() - 1));
    let set = |key: &str, value: Value| {
        locale.checked(Rewrite::of(game).set(&format!("scenarios.{}.{key}", scenario.id), value))
    };
    let mut shows = scenario.expect.shows.clone();
    let changed = match change {
        ScenarioChange::First(seat) => set("first", json!(player(*seat)))?,
        ScenarioChange::Start(seat, square) => {
            let mut start = written(game)["scenarios"][index]["start"].as_object().cloned().unwrap_or_default();
            start.remove(&player(*seat));
            start.extend(locale.numbers(square)?.into_iter().map(|square| (player(*seat), json!(square))));
            set("start", start.into())?
        }
        // New rolls say what the scenario is now about.
        ScenarioChange::Rolls(typed) => {
            let changed = set("rolls", tape(typed, game, locale)?)?;
            for lost in trace(&changed, &changed.scenarios[index]).lacks(&shows) {
                shows.retain(|&event| event != lost);
            }
            return showing(changed, index, shows, locale);
        }
        ScenarioChange::Show(name) => {
            shows.extend(Event::all().find(|event| event.word() == name));
            return showing(game.clone(), index, shows, locale);
        }
        ScenarioChange::Unshow(position) => {
            let mut changed = game.clone();
            let others = shows.into_iter().enumerate().filter(|(at, _)| at != position);
            changed.scenarios[index].expect.shows = others.map(|(_, event)| event).collect();
            changed
        }
    };
    Ok(changed.into())
}

/// An `x` after a roll says that its question is answered wrong.
fn tape(typed: &str, game: &Game, locale: &Locale) -> Result<Value, Refusal> {
    let mut faces = Vec::new();
    for run in typed.split_inclusive(['x', 'X', '×']) {
        let numbers = run.trim_end_matches(['x', 'X', '×']);
        let mut of_run = locale.numbers(numbers)?;
        if numbers != run {
            of_run.last_mut().ok_or_else(|| locale.refuse(message!("editor-needs-numbers")))?.push('x');
        }
        faces.append(&mut of_run);
    }
    let per_roll = game.rules.dice.per_roll;
    if !faces.len().is_multiple_of(per_roll) {
        return Err(locale.refuse(message!("editor-needs-pairs")));
    }
    Ok(faces.chunks(per_roll).map(|faces| faces.join("+")).collect())
}

/// Mends one scenario to show these events, and leaves the others alone.
fn showing(mut game: Game, index: usize, shows: Vec<Event>, locale: &Locale) -> Result<Changed, Refusal> {
    let mut scenario = game.scenarios[index].clone();
    scenario.expect.shows = shows;
    let mut repair = author::repair(&Game { scenarios: vec![scenario], ..game.clone() });
    if !repair.unmended.is_empty() {
        return Err(locale.refusal(&repair.report));
    }
    game.scenarios[index] = repair.game.scenarios.remove(0);
    Ok(game.into())
}

pub fn repair(game: &Game, locale: &Locale) -> Changed {
    let Repair { game, report, unmended } = author::repair(game);
    mended(game, &report, &unmended, locale)
}

/// Gives `game` the scenarios of `before`, which need not fit it, and mends them.
pub fn carry_over(before: &Game, game: Game, locale: &Locale) -> Changed {
    let misfit = Game { scenarios: before.scenarios.clone(), ..game };
    let Repair { game, report, unmended } = author::repair_after(&misfit, before);
    mended(game, &report, &unmended, locale)
}

/// Tells what was mended, and offers to remove what could not be.
pub fn mended(game: Game, report: &Report, unmended: &[String], locale: &Locale) -> Changed {
    let indices: Vec<usize> =
        (0..game.scenarios.len()).filter(|&at| unmended.contains(&game.scenarios[at].id)).collect();
    let label = locale.say(message!("editor-unmended-offer", count = Count(indices.len())));
    let undone =
        (!indices.is_empty()).then(|| locale.refusal(report).offering(label, Change::RemoveScenarios { indices }));
    let notes = if undone.is_some() { locale.sentences(report, Level::Note) } else { locale.notes(report) };
    Changed { game, notes, undone, suggestion: None }
}

/// If a change costs a scenario an event that it showed without stating it, states that event. The scenario then
/// warns until it is repaired.
pub fn with_lost_points_stated(mut game: Game, before: &Game) -> Game {
    for (index, stated) in author::with_points(&game, before).scenarios.into_iter().enumerate() {
        if !trace(&game, &stated).lacks(&stated.expect.shows).is_empty() {
            game.scenarios[index] = stated;
        }
    }
    game
}

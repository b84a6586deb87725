//! Makes scenarios show their events again after a game has changed. `docs/authoring.md` has the method.

mod choose;
mod heuristic;
mod notes;
mod scenario;
mod search;
mod state;
mod table;

use std::cell::LazyCell;

use crate::diagnostic::{Diagnostic, Level, Report};
use crate::engine::trace;
use crate::game::{Event, Expect, Game, Scenario};
use crate::i18n::{Catalog, Count, message, say};
use crate::review::actual_claims;
use scenario::{Failure, Repaired, can_stage, repair_scenario};
use table::MoveTable;

/// A game with its scenarios mended, as far as they can be.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Repair {
    /// Only its scenarios differ.
    pub game: Game,
    /// A note for each change, and a warning for each event that is still not shown.
    pub report: Report,
    /// The ids of the scenarios that still do not show all that they should.
    pub unmended: Vec<String>,
}

/// Makes each scenario show its `shows` again with the fewest changes, and brings its other claims up to date.
pub fn repair(game: &Game) -> Repair {
    repair_to(game, |scenario| scenario.expect.shows.clone())
}

/// The same, where a scenario that states no `shows` is meant to show what its namesake showed in `before`.
pub fn repair_after(game: &Game, before: &Game) -> Repair {
    repair_to(game, |scenario| point_of(scenario, before))
}

/// The game, in which a scenario that states no `shows` now states what its namesake showed in `before`.
pub fn with_points(game: &Game, before: &Game) -> Game {
    let mut game = game.clone();
    game.scenarios.iter_mut().for_each(|scenario| scenario.expect.shows = point_of(scenario, before));
    game
}

fn point_of(scenario: &Scenario, before: &Game) -> Vec<Event> {
    match before.scenarios.iter().find(|earlier| earlier.id == scenario.id) {
        Some(earlier) if scenario.expect.shows.is_empty() && fits(before, earlier) => trace(before, earlier).point(),
        _ => scenario.expect.shows.clone(),
    }
}

/// Adds a scenario with the shortest tape that shows these events. Without a name, it is numbered.
pub fn add_scenario(game: &Game, name: &str, shows: &[Event]) -> Result<Game, Report> {
    if game.scenarios.len() >= Scenario::MOST {
        let fault = message!("problem-scenario-count", most = Count(Scenario::MOST), given = game.scenarios.len() + 1);
        return Err(Diagnostic::error(fault).into());
    }
    let is_free = |&index: &usize| game.scenarios.iter().all(|other| other.id != Scenario::default_id(index));
    let index = (game.scenarios.len()..).find(is_free).unwrap_or_default();
    let name = match name.trim() {
        "" => say!(Catalog::of(game), "scenario-numbered", number = index + 1),
        name => name.to_owned(),
    };
    let expect = Expect { shows: shows.to_vec(), ..Expect::default() };
    let blank = Scenario { name, expect, ..Scenario::plain(&Scenario::default_id(index), Vec::new()) };

    let mut game = game.clone();
    let outcome = attempt(&game, &LazyCell::new(|| MoveTable::new(&game)), &blank, shows, rolls_in(&game.scenarios));
    if !outcome.failures.is_empty() {
        let mut report = Report::default();
        notes::failures(Level::Error, &blank, &outcome.failures).into_iter().for_each(|fault| report.add(fault));
        return Err(report);
    }
    game.scenarios.push(outcome.repaired.scenario);
    Ok(game)
}

struct Attempt {
    repaired: Repaired,
    failures: Vec<(Event, Failure)>,
}

/// The scenarios need not fit the game: their rolls may be of other dice, and their tokens off the board.
fn repair_to(game: &Game, point_of: impl Fn(&Scenario) -> Vec<Event>) -> Repair {
    let table = LazyCell::new(|| MoveTable::new(game));
    let mut repair = Repair { game: game.clone(), report: Report::default(), unmended: Vec::new() };
    for (index, old) in game.scenarios.iter().enumerate() {
        let wanted = point_of(old);
        let other_rolls = rolls_in(&repair.game.scenarios) - old.rolls.len();
        let Attempt { mut repaired, failures } = attempt(game, &table, &seated(game, old), &wanted, other_rolls);
        let scenario = &mut repaired.scenario;
        scenario.expect = actual_claims(game, scenario, &trace(game, scenario));
        if !repaired.changes.is_empty() || !failures.is_empty() {
            // The tape no longer shows which events were meant, so the scenario now states them.
            scenario.expect.shows = wanted;
        }
        let said =
            notes::changes(game, old, &repaired).into_iter().chain(notes::failures(Level::Warning, old, &failures));
        said.for_each(|diagnostic| repair.report.add(diagnostic));
        repair.unmended.extend((!failures.is_empty()).then(|| old.id.clone()));
        repair.game.scenarios[index] = repaired.scenario;
    }
    repair
}

fn attempt<'a>(
    game: &Game,
    table: &LazyCell<Option<MoveTable<'a>>, impl FnOnce() -> Option<MoveTable<'a>>>,
    scenario: &Scenario,
    wanted: &[Event],
    other_rolls: usize,
) -> Attempt {
    let as_it_is = Repaired::trimmed(game, scenario);
    let lost = trace(game, &as_it_is.scenario).lacks(wanted);
    if lost.is_empty() && fits(game, scenario) {
        return Attempt { repaired: as_it_is, failures: Vec::new() };
    }
    let (repaired, mut failures) =
        table.as_ref().map(|table| repair_scenario(table, scenario, wanted)).unwrap_or_default();
    match repaired.filter(|repaired| other_rolls + repaired.scenario.rolls.len() <= Scenario::MOST_ROLLS) {
        Some(repaired) => Attempt { repaired, failures },
        None => {
            failures.retain(|(_, failure)| !matches!(failure, Failure::GaveUp));
            let unexplained = |event: &Event| failures.iter().all(|(other, _)| other != event);
            let given_up: Vec<_> = lost.into_iter().filter(unexplained).map(|event| (event, Failure::GaveUp)).collect();
            failures.extend(given_up);
            Attempt { repaired: as_it_is, failures }
        }
    }
}

fn rolls_in(scenarios: &[Scenario]) -> usize {
    scenarios.iter().map(|scenario| scenario.rolls.len()).sum()
}

/// The scenario without the players that the game no longer has.
fn seated(game: &Game, scenario: &Scenario) -> Scenario {
    let mut scenario = scenario.clone();
    scenario.start.retain(|&seat, _| seat < game.players.count());
    scenario.first = Some(scenario.first).filter(|&seat| seat < game.players.count()).unwrap_or(0);
    scenario
}

fn fits(game: &Game, scenario: &Scenario) -> bool {
    scenario.rolls.iter().all(|roll| game.rules.dice.can_show(roll.faces))
        && scenario.start.values().all(|&place| can_stage(game, place))
        && scenario.first < game.players.count()
}

//! Scenarios that keep their point. `docs/authoring.md` has the method.

mod choose;
mod heuristic;
mod mend;
mod notes;
mod search;
mod state;
mod table;

use std::cell::LazyCell;

use crate::diagnostic::{Diagnostic, Level, Report};
use crate::engine::trace;
use crate::game::{Event, Expect, Game, Scenario};
use crate::i18n::{Catalog, Count, message, say};
use crate::review::actual_claims;
use mend::{Failure, Mended, can_stage, mend};
use table::Rolls;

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
    let outcome = attempt(&game, &LazyCell::new(|| Rolls::new(&game)), &blank, shows, rolls_in(&game.scenarios));
    if !outcome.failures.is_empty() {
        let mut report = Report::default();
        notes::failures(Level::Error, &blank, &outcome.failures).into_iter().for_each(|fault| report.add(fault));
        return Err(report);
    }
    game.scenarios.push(outcome.mended.scenario);
    Ok(game)
}

struct Attempt {
    mended: Mended,
    failures: Vec<(Event, Failure)>,
}

/// The scenarios need not fit the game: their rolls may be of other dice, and their tokens off the board.
fn repair_to(game: &Game, point_of: impl Fn(&Scenario) -> Vec<Event>) -> Repair {
    let rolls = LazyCell::new(|| Rolls::new(game));
    let mut repair = Repair { game: game.clone(), report: Report::default(), unmended: Vec::new() };
    for (index, old) in game.scenarios.iter().enumerate() {
        let wanted = point_of(old);
        let other_rolls = rolls_in(&repair.game.scenarios) - old.rolls.len();
        let Attempt { mut mended, failures } = attempt(game, &rolls, &seated(game, old), &wanted, other_rolls);
        let scenario = &mut mended.scenario;
        scenario.expect = actual_claims(game, scenario, &trace(game, scenario));
        if !mended.changes.is_empty() || !failures.is_empty() {
            // A point that was only implied is stated, now that the tape is no longer its record.
            scenario.expect.shows = wanted;
        }
        let said =
            notes::changes(game, old, &mended).into_iter().chain(notes::failures(Level::Warning, old, &failures));
        said.for_each(|diagnostic| repair.report.add(diagnostic));
        repair.unmended.extend((!failures.is_empty()).then(|| old.id.clone()));
        repair.game.scenarios[index] = mended.scenario;
    }
    repair
}

fn attempt<'a>(
    game: &Game,
    rolls: &LazyCell<Option<Rolls<'a>>, impl FnOnce() -> Option<Rolls<'a>>>,
    scenario: &Scenario,
    wanted: &[Event],
    other_rolls: usize,
) -> Attempt {
    let as_it_is = Mended::trimmed(game, scenario);
    let lost = trace(game, &as_it_is.scenario).lacks(wanted);
    if lost.is_empty() && fits(game, scenario) {
        return Attempt { mended: as_it_is, failures: Vec::new() };
    }
    let (mended, mut failures) = rolls.as_ref().map(|rolls| mend(rolls, scenario, wanted)).unwrap_or_default();
    match mended.filter(|mended| other_rolls + mended.scenario.rolls.len() <= Scenario::MOST_ROLLS) {
        Some(mended) => Attempt { mended, failures },
        None => {
            failures.retain(|(_, failure)| !matches!(failure, Failure::GaveUp));
            let unexplained = |event: &Event| failures.iter().all(|(other, _)| other != event);
            let given_up: Vec<_> = lost.into_iter().filter(unexplained).map(|event| (event, Failure::GaveUp)).collect();
            failures.extend(given_up);
            Attempt { mended: as_it_is, failures }
        }
    }
}

fn rolls_in(scenarios: &[Scenario]) -> usize {
    scenarios.iter().map(|scenario| scenario.rolls.len()).sum()
}

/// Without the players that the game no longer has.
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

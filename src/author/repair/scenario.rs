//! Repairs one scenario, so that it shows as many of its events as it can.

use super::choose::Change;
use super::search::{Limits, NoPlan, Plan, Search};
use super::table::MoveTable;
use crate::engine::{Token, trace};
use crate::game::{Action, ConnectionKind, Event, Faces, Game, Place, Scenario, ThirdInARow};
use crate::i18n::{Message, message};

const EXHAUSTIVE: Limits =
    Limits { beam_width: u32::MAX, greed: 0, most_changes: u32::MAX - 1, keeps_length: false, work: 600_000 };
const BEAM: Limits = Limits { beam_width: 24, ..EXHAUSTIVE };
const GREEDY: Limits = Limits { beam_width: 2, greed: 2, ..EXHAUSTIVE };
/// The work allowed, in all, for finding which events rule each other out.
const WORK_FOR_CONFLICTS: u64 = 1_000_000;

pub struct Repaired {
    pub scenario: Scenario,
    pub changes: Vec<Change>,
    /// Whether it is proved that fewer changes would not do.
    pub is_minimal: bool,
}

/// Why an event was left out.
pub enum Failure {
    /// No move of this game shows it.
    Obstacle(Message),
    /// No tape shows it after this event and those before.
    CannotFollow(Event),
    GaveUp,
}

impl Repaired {
    /// The scenario without what cannot be played, such as a roll after the win or one that is not on the dice.
    pub fn trimmed(game: &Game, old: &Scenario) -> Self {
        let mut scenario = old.clone();
        let mut changes = Vec::new();
        for (&seat, place) in scenario.start.iter_mut().filter(|(_, place)| !can_stage(game, **place)) {
            *place = Place::On(game.rules.start);
            changes.push(Change::Moved { seat, new: game.rules.start });
        }
        scenario.rolls.retain(|roll| game.rules.dice.can_show(roll.faces));
        scenario.rolls.truncate(trace(game, &scenario).moves.len());
        let mut kept = scenario.rolls.iter().peekable();
        let dropped = (1..).zip(&old.rolls).filter(|(_, faces)| kept.next_if_eq(faces).is_none());
        changes.extend(dropped.map(|(number, &old)| Change::Dropped { number, old }));
        Self { scenario, changes, is_minimal: true }
    }
}

/// The scenario is `None` if the search gave up on all of it.
pub fn repair_scenario(
    table: &MoveTable,
    scenario: &Scenario,
    wanted: &[Event],
) -> (Option<Repaired>, Vec<(Event, Failure)>) {
    let mut failures = Vec::new();
    let mut possible = wanted.to_vec();
    for event in Event::all().filter(|event| wanted.contains(event)) {
        if let Some(why) = obstacle(table, scenario, event) {
            possible.retain(|&other| other != event);
            failures.push((event, Failure::Obstacle(why)));
        }
    }
    let repaired = fewest_changes(table, scenario, &possible).or_else(|| {
        let compatible = compatible_events(table, scenario, &possible, &mut failures);
        (compatible != possible).then(|| fewest_changes(table, scenario, &compatible))?
    });
    (repaired, failures)
}

/// A narrow search finds a good plan quickly. That bounds the full search, which finds a better one or proves it best.
fn fewest_changes(table: &MoveTable, scenario: &Scenario, wanted: &[Event]) -> Option<Repaired> {
    let mut search = Search::new(table, scenario, wanted)?;
    let good = match search.run(BEAM) {
        Err(NoPlan::Impossible) => return None,
        Err(NoPlan::GaveUp) => search.run(GREEDY).ok(),
        Ok(plan) => Some(plan),
    };
    let better = match good.as_ref().map(|plan| plan.changes) {
        Some(0) => Err(NoPlan::Impossible),
        Some(changes) => search.run(Limits { most_changes: changes - 1, ..EXHAUSTIVE }),
        None => search.run(EXHAUSTIVE),
    };
    let is_minimal = !matches!(better, Err(NoPlan::GaveUp));
    let plan = better.ok().or(good)?;
    // With as few changes, a tape of the same length leaves each roll with its player.
    let same_length: Result<Plan, _> = search.run(Limits { most_changes: plan.changes, keeps_length: true, ..BEAM });
    let (scenario, changes) = search.follow(&same_length.unwrap_or(plan));
    Some(Repaired { scenario, changes, is_minimal })
}

/// Keeps each event that some tape shows after those kept before it.
fn compatible_events(
    table: &MoveTable,
    scenario: &Scenario,
    wanted: &[Event],
    failures: &mut Vec<(Event, Failure)>,
) -> Vec<Event> {
    let blank = Scenario { rolls: Vec::new(), ..scenario.clone() };
    let mut work_left = WORK_FOR_CONFLICTS;
    let mut kept = Vec::new();
    for &event in wanted {
        let trial = [&kept[..], &[event]].concat();
        let search = (work_left > 0).then(|| Search::new(table, &blank, &trial)).flatten();
        let found = search.map_or(Err(NoPlan::GaveUp), |mut search| {
            let work = work_left / 4;
            let found = search.run(Limits { work, ..GREEDY }).or_else(|_| search.run(Limits { work, ..EXHAUSTIVE }));
            // Starting a search counts too, so that a very long list ends.
            work_left = work_left.saturating_sub(search.work() + WORK_FOR_CONFLICTS / 100);
            found
        });
        match (found, kept.last()) {
            (Ok(_), _) => kept = trial,
            (Err(NoPlan::Impossible), Some(&earlier)) => failures.push((event, Failure::CannotFollow(earlier))),
            (Err(NoPlan::Impossible), None) => failures.push((event, Failure::Obstacle(out_of_reach()))),
            (Err(NoPlan::GaveUp), _) => failures.push((event, Failure::GaveUp)),
        }
    }
    kept
}

pub fn can_stage(game: &Game, place: Place) -> bool {
    let finish = game.board.finish();
    place.on_a_board(finish).is_some_and(|square| (game.rules.start..finish).contains(&square))
}

/// Why no tape can show an event, if none can.
fn obstacle(table: &MoveTable, scenario: &Scenario, event: Event) -> Option<Message> {
    let game = table.game;
    let can_be_shown = if event == Event::Share {
        game.players.count() > 1
    } else {
        let soonest = table.soonest(event);
        let mut squares =
            if scenario.is_staged() { table.staging_squares() } else { game.rules.start..game.rules.start + 1 };
        squares.any(|square| table.moves_until(&soonest, Token::on(square), 0).is_some())
    };
    (!can_be_shown).then(|| cause(game, event))
}

fn out_of_reach() -> Message {
    message!("problem-why-out-of-reach")
}

/// The engine has decided that the event cannot be shown. This only finds the words for it.
fn cause(game @ Game { board, rules, .. }: &Game, event: Event) -> Message {
    let has = |kind| board.connections().any(|connection| connection.kind == kind);
    let some_meet = board.connections().any(|connection| board.connection_from(connection.to).is_some());
    match event {
        Event::Climb if !has(ConnectionKind::Climb) => message!("problem-why-no-ladder"),
        Event::Slide if !has(ConnectionKind::Slide) => message!("problem-why-no-snake"),
        Event::Pass | Event::Endpoint if board.connections().next().is_none() => message!("problem-why-bare-board"),
        Event::Chain if !rules.chain => message!("problem-why-no-chaining"),
        Event::NoChain if rules.chain => message!("problem-why-chaining"),
        Event::Chain | Event::NoChain if !some_meet => message!("problem-why-none-meet"),
        Event::Share => message!("problem-why-one-player"),
        Event::Six if rules.has_extra_rolls() => message!("problem-why-extra-rolls"),
        Event::Six if !rules.dice.can_show(Faces::One(6)) => message!("problem-why-no-six"),
        Event::Again | Event::Penalty if !rules.has_extra_rolls() => message!("problem-why-no-extra-rolls"),
        Event::Penalty if rules.third_in_a_row == ThirdInARow::Play => message!("problem-why-no-penalty"),
        Event::Waiting if rules.enter_on.is_empty() => message!("problem-why-free-entry"),
        Event::Step if board.actions.iter().all(|(&square, _)| board.onward(square, rules.start).is_none()) => {
            message!("problem-why-no-step")
        }
        Event::Miss if !board.has(Action::MissTurn) => message!("problem-why-no-miss"),
        Event::Extra if !board.has(Action::RollAgain) => message!("problem-why-no-extra"),
        Event::Right | Event::Wrong if !game.asks() => message!("problem-why-no-questions"),
        _ => out_of_reach(),
    }
}

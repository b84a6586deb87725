//! What only playing can show about a game that loads: stale claims, idle rolls and dead ends.

use crate::diagnostic::{Diagnostic, Span};
use crate::engine::{Reach, Space, Trace, trace};
use crate::game::{Expect, Game, Overshoot, Place, Scenario, Seat, file};
use crate::json;
use crate::load::{Loaded, ScenarioSpots};
use crate::text::{counted, quoted, ranges, shortened};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Any game will do.
    Study,
    /// There must be something to play.
    Page,
}

/// Adds the warnings to the report, and the errors that keep a game from its purpose.
pub fn review(loaded: &mut Loaded, purpose: Purpose) {
    let Loaded { game, spots, report } = loaded;
    let reach = Reach::new(&Space::new(game));
    match unplayable(game, &reach).filter(|_| purpose == Purpose::Page) {
        Some(fault) => report.add(fault.at(spots.live.unwrap_or(spots.board))),
        None => dead_ends(game, &reach).into_iter().for_each(|fault| report.add(fault.at(spots.board))),
    }
    for (scenario, spots) in game.scenarios.iter().zip(&spots.scenarios) {
        let trace = trace(game, scenario);
        let faults = [idle_rolls(scenario, &trace, spots), stale_claims(game, scenario, &trace, spots)];
        faults.into_iter().flatten().for_each(|fault| report.add(fault));
    }
}

/// Why the game can have no page, if it cannot.
pub fn unplayable(game: &Game, reach: &Reach) -> Option<Diagnostic> {
    if game.page.live && !reach.can_be_won() {
        let fault =
            Diagnostic::error(format!("a live game on this board cannot be won: {}", out_of_reach(game, reach)));
        return Some(
            fault.hint(format!("{}; or give the page a scenario in place of the live game", way_out(game, reach))),
        );
    }
    (!game.page.live && game.scenarios.is_empty()).then(|| {
        Diagnostic::error("this page would have nothing to play: no scenario and no live game")
            .hint("add a scenario, or set \"live\" to true")
    })
}

fn dead_ends(game: &Game, reach: &Reach) -> Option<Diagnostic> {
    let fault = if reach.can_be_won() { "a token can get trapped for ever" } else { "this board cannot be won" };
    (!reach.traps.is_empty())
        .then(|| Diagnostic::warning(format!("{fault}: {}", out_of_reach(game, reach))).hint(way_out(game, reach)))
}

fn out_of_reach(game: &Game, reach: &Reach) -> String {
    let squares = shortened(&ranges(reach.traps.iter().copied(), "or"), 200);
    format!("the finish, {}, cannot be reached from {squares}", game.board.finish())
}

fn way_out(game: &Game, reach: &Reach) -> String {
    let least = game.rules.throws().iter().map(|throw| throw.faces.roll()).min().unwrap_or(1);
    match reach.traps.last() {
        Some(trap) if game.rules.overshoot == Overshoot::Stay && trap + least > game.board.finish() => {
            format!("the smallest roll, {least}, overshoots from {trap}: try \"overshoot\": \"win\" under \"rules\"")
        }
        _ => "look for a run of snakes that no roll can jump, or a finish that no roll hits exactly".to_owned(),
    }
}

fn idle_rolls(scenario: &Scenario, trace: &Trace, spots: &ScenarioSpots) -> Option<Diagnostic> {
    let played = trace.moves.len();
    let idle = spots.rolls.get(played)?.through(*spots.rolls.last()?);
    let message = format!(
        "in scenario {}, {} wins on move {played}, which leaves {} on the tape",
        quoted(&scenario.id),
        trace.winner.as_ref()?,
        counted(scenario.rolls.len() - played, "roll"),
    );
    Some(Diagnostic::warning(message).label(idle, "never played").hint("end the tape at the win"))
}

fn stale_claims(game: &Game, scenario: &Scenario, trace: &Trace, spots: &ScenarioSpots) -> Option<Diagnostic> {
    let claimed = &scenario.expect;
    let actual = actual_claims(game, claimed, trace);
    let square = |place: &Place| place.square(game.board.finish());
    let name = |seat: Option<Seat>| seat.map_or("nobody", |seat| game.players.name(seat));

    let (spot, mut differences) = match first_different_move(game, claimed, trace, spots) {
        Some((spot, difference)) => (spot, vec![difference]),
        None => (spots.expect, Vec::new()),
    };
    for ((&seat, was), is) in claimed.positions.iter().zip(actual.positions.values()).filter(|((_, was), is)| was != is)
    {
        let last_move = trace.moves.iter().rposition(|played| played.seat == seat);
        let when = last_move.map_or_else(String::new, |index| format!(" (move {})", index + 1));
        differences.push(format!("{} ends on {}, not {}{when}", name(Some(seat)), square(is), square(was)));
    }
    for (what, was, is) in [("is next", claimed.next, actual.next), ("wins", claimed.winner, actual.winner)] {
        if let Some((was, is)) = was.zip(is).filter(|(was, is)| was != is) {
            differences.push(format!("{} {what} after move {}, not {}", name(is), trace.moves.len(), name(was)));
        }
    }
    if differences.is_empty() {
        return None;
    }
    let to_paste = json::one_line(&json::value(&file::written_expect(&actual, &game.players)));
    let message = format!("scenario {} no longer does what it expects", quoted(&scenario.id));
    Some(
        Diagnostic::warning(format!("{message}: {}", differences.join("; ")))
            .at(spot)
            .hint(format!("if the change is meant, write:\n\"expect\": {}", json::escape_controls(&to_paste))),
    )
}

fn first_different_move(game: &Game, claimed: &Expect, trace: &Trace, spots: &ScenarioSpots) -> Option<(Span, String)> {
    let finals: Vec<_> = claimed.finals.as_ref()?.iter().map(|place| place.square(game.board.finish())).collect();
    if let Some(index) = trace.moves.iter().zip(&finals).position(|(played, &claim)| played.to != claim) {
        let (played, claim) = (&trace.moves[index], finals[index]);
        let difference = format!("move {} takes {} to {}, not {claim}", index + 1, played.actor, played.to);
        return Some((spots.finals[index], difference));
    }
    let difference = format!("it has {}, not {}", counted(trace.moves.len(), "move"), finals.len());
    (finals.len() != trace.moves.len()).then_some((spots.expect, difference))
}

/// The same claims as the author makes, in the same manner, with today's values.
fn actual_claims(game: &Game, claimed: &Expect, trace: &Trace) -> Expect {
    let finish = game.board.finish();
    let seat = |name: &Option<String>| name.as_ref().and_then(|name| game.players.find(name));
    let finals = |claims: &Vec<Place>| {
        let manner = |index: usize| claims.get(index).copied().unwrap_or(Place::On(0));
        trace.moves.iter().enumerate().map(|(index, played)| manner(index).moved_to(played.to, finish)).collect()
    };
    let position = |(&seat, place): (&Seat, &Place)| (seat, place.moved_to(trace.positions[seat].1, finish));
    Expect {
        shows: claimed.shows.clone(),
        finals: claimed.finals.as_ref().map(finals),
        positions: claimed.positions.iter().map(position).collect(),
        next: claimed.next.map(|_| seat(&trace.next)),
        winner: claimed.winner.map(|_| seat(&trace.winner)),
    }
}

//! A scenario's claims, held against its trace.

use super::voice::voiced;
use crate::diagnostic::{Diagnostic, Level, Span};
use crate::engine::{End, Trace};
use crate::game::{Event, Expect, Game, Place, Scenario, Seat, Square, file};
use crate::json;
use crate::load::ScenarioSpots;
use crate::text::counted;
use crate::wording::message;

/// The warnings for a scenario's `expect`: for its point, and for the rest. One that states no point, and whose other
/// claims have gone stale, is held to what it showed `earlier`.
pub fn broken_claims(
    game: &Game,
    scenario: &Scenario,
    trace: &Trace,
    spots: &ScenarioSpots,
    earlier: Option<Trace>,
) -> Vec<Diagnostic> {
    let stale = stale_claims(game, scenario, trace, spots);
    let unstated = earlier.filter(|_| stale.is_some() && scenario.expect.shows.is_empty()).map(|trace| trace.point());
    let point = unstated.as_ref().unwrap_or(&scenario.expect.shows);
    let lost = lost_point(scenario, point, trace).map(|fault| fault.at(spots.expect));
    let stale = stale.map(|fault| match lost {
        // Pasting new squares would only hide half of the fault.
        Some(_) => fault.hint("`snakes repair` brings these up to date too"),
        None => fault,
    });
    lost.into_iter().chain(stale).collect()
}

fn lost_point(scenario: &Scenario, point: &[Event], trace: &Trace) -> Option<Diagnostic> {
    let lost = Some(trace.lacks(point)).filter(|lost| !lost.is_empty())?;
    let id = if scenario.rolls.is_empty() { "problem-point-without-rolls" } else { "problem-point-lost" };
    let fault =
        voiced(Level::Warning, |voice| message!(id, scenario = voice.scenario(scenario), events = voice.events(&lost)));
    Some(fault.hint("`snakes repair` finds the nearest rolls that do").advice(message!("problem-point-lost-advice")))
}

fn stale_claims(game: &Game, scenario: &Scenario, trace: &Trace, spots: &ScenarioSpots) -> Option<Diagnostic> {
    let claimed = &scenario.expect;
    let actual = actual_claims(game, scenario, trace);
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
    let mut fault =
        voiced(Level::Warning, |voice| message!("problem-claims-stale", scenario = voice.scenario(scenario)));
    fault.message += &format!(": {}", differences.join("; "));
    let mut hint = format!("if the change is meant, write:\n\"expect\": {}", json::escape_controls(&to_paste));
    if claimed.shows.is_empty() {
        hint += "\nto keep its point instead, list its events under \"shows\" and run `snakes repair`";
    }
    Some(fault.at(spot).hint(hint).advice(message!("problem-claims-stale-advice")))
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

/// The same claims as the author makes, with today's values. One that still holds stays as it is written.
pub fn actual_claims(game: &Game, scenario: &Scenario, trace: &Trace) -> Expect {
    let (claimed, finish) = (&scenario.expect, game.board.finish());
    let (by_move, by_seat) = follow_from_the_finish(game, scenario, trace);
    let renewed = |claim: Option<&Place>, square: Square, follows: bool| match claim {
        Some(&claim) if follows || claim.on_a_board(finish) == Some(square) => claim.moved_to(square, finish),
        _ => Place::On(square),
    };
    let finals = |claims: &Vec<Place>| {
        let moves = trace.moves.iter().zip(&by_move).enumerate();
        moves.map(|(index, (played, &follows))| renewed(claims.get(index), played.to, follows)).collect()
    };
    let position = |(&seat, claim): (&Seat, &Place)| {
        Some((seat, renewed(Some(claim), trace.positions.get(seat)?.1, by_seat[seat])))
    };
    let last = trace.moves.last();
    Expect {
        shows: claimed.shows.clone(),
        finals: claimed.finals.as_ref().map(finals),
        positions: claimed.positions.iter().filter_map(position).collect(),
        next: claimed.next.map(|_| last.map_or(Some(scenario.first), |last| last.next)),
        winner: claimed.winner.map(|_| last.filter(|last| last.next.is_none()).map(|last| last.seat)),
    }
}

/// For each move's final square, and then each token's: whether it would move with the finish on a longer board.
fn follow_from_the_finish(game: &Game, scenario: &Scenario, trace: &Trace) -> (Vec<bool>, Vec<bool>) {
    let is_staged_so = |seat| matches!(scenario.start.get(&seat), Some(Place::BeforeFinish(_)));
    let mut by_seat: Vec<bool> = (0..game.players.count()).map(is_staged_so).collect();
    let mut by_move = Vec::new();
    for played in &trace.moves {
        let only_walked =
            played.connections.is_empty() && (played.landing.is_some() || !matches!(played.effect.end, End::On(_)));
        by_seat[played.seat] = played.to == game.board.finish() || by_seat[played.seat] && only_walked;
        by_move.push(by_seat[played.seat]);
    }
    (by_move, by_seat)
}

//! A scenario's claims, held against its trace.

use super::names::{any_event, scenario_name};
use crate::diagnostic::{Diagnostic, Fix, Span};
use crate::engine::{End, Trace};
use crate::game::{Event, Expect, Game, Place, Scenario, Seat, Square, file};
use crate::gamefile::ScenarioSpans;
use crate::i18n::{Count, Message, Value, message};
use crate::json;

/// The warnings for a scenario's `expect`: one if its point (`shows`) is lost, and one if its other claims are stale.
/// If it has no `shows` and its claims are stale, its point is what its `earlier` trace showed.
pub fn broken_claims(
    game: &Game,
    scenario: &Scenario,
    trace: &Trace,
    spans: &ScenarioSpans,
    earlier: Option<Trace>,
) -> Vec<Diagnostic> {
    let stale = stale_claims(game, scenario, trace, spans);
    let unstated = earlier.filter(|_| stale.is_some() && scenario.expect.shows.is_empty()).map(|trace| trace.point());
    let point = unstated.as_ref().unwrap_or(&scenario.expect.shows);
    let lost = lost_point(scenario, point, trace).map(|fault| fault.at(spans.expect));
    let stale = stale.map(|fault| match lost {
        // Pasting new squares would only hide half of the fault.
        Some(_) => fault.advice(message!("problem-claims-stale-too-advice")),
        None => offer_new_claims(fault, game, scenario, trace),
    });
    lost.into_iter().chain(stale).collect()
}

fn lost_point(scenario: &Scenario, point: &[Event], trace: &Trace) -> Option<Diagnostic> {
    let lost = Some(trace.lacks(point)).filter(|lost| !lost.is_empty())?;
    let id = if scenario.rolls.is_empty() { "problem-point-without-rolls" } else { "problem-point-lost" };
    let fault = Diagnostic::warning(message!(id, scenario = scenario_name(scenario), events = any_event(&lost)));
    Some(fault.advice(message!("problem-point-lost-advice")).fix(Fix::Repair))
}

fn stale_claims(game: &Game, scenario: &Scenario, trace: &Trace, spans: &ScenarioSpans) -> Option<Diagnostic> {
    let (claimed, actual) = (&scenario.expect, actual_claims(game, scenario, trace));
    let square = |place: &Place| place.square(game.board.finish());
    let name = |seat: Option<Seat>| -> Value {
        seat.map_or_else(|| message!("problem-claim-nobody").into(), |seat| game.players.name(seat).into())
    };

    let (spot, first) = first_different_move(game, claimed, trace, spans).unzip();
    let mut differences = Vec::from_iter(first);
    let ends = claimed.positions.iter().zip(actual.positions.values());
    for ((&seat, was), is) in ends.filter(|((_, was), is)| was != is) {
        let (player, was, is) = (name(Some(seat)), square(was), square(is));
        differences.push(match trace.moves.iter().rposition(|played| played.seat == seat) {
            Some(last) => message!("problem-claim-end-after", player = player, is = is, was = was, number = last + 1),
            None => message!("problem-claim-end", player = player, is = is, was = was),
        });
    }
    for (id, was, is) in
        [("problem-claim-next", claimed.next, actual.next), ("problem-claim-winner", claimed.winner, actual.winner)]
    {
        if let Some((was, is)) = was.zip(is).filter(|(was, is)| was != is) {
            differences.push(message!(id, is = name(is), was = name(was), number = trace.moves.len()));
        }
    }
    let all =
        differences.into_iter().reduce(|others, last| message!("problem-claims", others = others, last = last))?;
    let fault = message!("problem-claims-stale", scenario = scenario_name(scenario), differences = all);
    Some(Diagnostic::warning(fault).at(spot.unwrap_or(spans.expect)))
}

fn offer_new_claims(mut fault: Diagnostic, game: &Game, scenario: &Scenario, trace: &Trace) -> Diagnostic {
    if scenario.expect.shows.is_empty() {
        fault.advise(message!("problem-claims-keep-point-advice"));
    }
    let actual = file::written_expect(&actual_claims(game, scenario, trace), &game.players);
    let value = json::escape_controls(&json::one_line(&json::value(&actual)));
    let path = format!("scenarios.{}.expect", scenario.id);
    fault.advice(message!("problem-claims-stale-advice")).fix(Fix::Write { path, value })
}

fn first_different_move(
    game: &Game,
    claimed: &Expect,
    trace: &Trace,
    spans: &ScenarioSpans,
) -> Option<(Span, Message)> {
    let finals: Vec<_> = claimed.finals.as_ref()?.iter().map(|place| place.square(game.board.finish())).collect();
    if let Some(index) = trace.moves.iter().zip(&finals).position(|(played, &claim)| played.to != claim) {
        let (played, was) = (&trace.moves[index], finals[index]);
        let difference =
            message!("problem-claim-move", number = index + 1, player = &played.actor, is = played.to, was = was);
        return Some((spans.finals[index], difference));
    }
    let difference = message!("problem-claim-length", is = Count(trace.moves.len()), was = Count(finals.len()));
    (finals.len() != trace.moves.len()).then_some((spans.expect, difference))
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

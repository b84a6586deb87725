//! What a move shows. A page's sentences and a scenario's `shows` both start from here.

use super::effect::{Answer, Effect, End, Link, Outcome};
use super::step::Then;
use crate::game::{Action, ConnectionKind, Event, Events, Faces, Game, Square};

/// The events that follow from what a roll does to the token, wherever it stood and whoever is next.
pub fn effect_shows(game: &Game, effect: Effect, event: Event) -> bool {
    let (board, finish) = (&game.board, game.board.finish());
    let takes = |kind| effect.connections(game).any(|connection| connection.kind == kind);
    let fires = |action| effect.actions(game).any(|fired| fired.action == action);
    let is_a_start = |square| board.connection_from(square).is_some();
    match event {
        Event::Overshoot => effect.tentative > Some(finish),
        Event::Exact => effect.tentative == Some(finish),
        Event::Climb => takes(ConnectionKind::Climb),
        Event::Slide => takes(ConnectionKind::Slide),
        Event::Chain => effect.connections(game).nth(1).is_some(),
        Event::NoChain => matches!(effect.links(game).last(), Some(Link::Connection(last)) if is_a_start(last.to)),
        Event::Endpoint => {
            effect.landing.is_some_and(|at| at < finish && board.a_connection_ends_on(at) && !is_a_start(at))
        }
        Event::Waiting => effect.outcome == Outcome::Waiting,
        Event::Penalty => effect.outcome == Outcome::Penalty,
        Event::Win => effect.end == End::On(finish),
        Event::Step => effect.actions(game).any(|fired| matches!(fired.action, Action::Step(_) | Action::Start)),
        Event::Miss => fires(Action::MissTurn),
        Event::Extra => fires(Action::RollAgain),
        Event::Right => effect.answer == Some(Answer::Right),
        Event::Wrong => effect.answer == Some(Answer::Wrong),
        Event::Pass | Event::Share | Event::Six | Event::Again => false,
    }
}

/// All of a move's events. `shares` is whether it ends on the board, beside another token.
pub fn move_shows(game: &Game, from: Square, faces: Faces, (effect, then): (Effect, Then), shares: bool) -> Events {
    let passed = from + 1..effect.landing.and(effect.tentative).unwrap_or(0).min(game.board.finish());
    let shows = |&event: &Event| match event {
        Event::Pass => passed.clone().any(|square| game.board.connection_from(square).is_some()),
        Event::Share => shares,
        Event::Six => {
            faces == Faces::One(6) && !game.rules.has_extra_rolls() && then != Then::Wins && effect != Effect::NO_TURN
        }
        Event::Again => then.rolls_again(),
        _ => effect_shows(game, effect, event),
    };
    Event::all().filter(shows).collect()
}

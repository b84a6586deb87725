//! Why no tape can show an event. The engine decides that it cannot; this only finds the words.

use super::rolls::Rolls;
use crate::engine::Token;
use crate::game::{Action, ConnectionKind, Event, Faces, Game, Scenario, ThirdInARow};
use crate::i18n::{Message, message};

pub fn obstacle(rolls: &Rolls, scenario: &Scenario, event: Event) -> Option<Message> {
    let game = rolls.game;
    let can_be_shown = if event == Event::Share {
        game.players.count() > 1
    } else {
        let soonest = rolls.soonest(event);
        let mut squares = if scenario.is_staged() { rolls.stages() } else { game.rules.start..game.rules.start + 1 };
        squares.any(|square| rolls.moves_until(&soonest, Token::on(square), 0).is_some())
    };
    (!can_be_shown).then(|| cause(game, event))
}

pub fn out_of_reach() -> Message {
    message!("problem-why-out-of-reach")
}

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

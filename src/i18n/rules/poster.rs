//! The rules as a poster states them, for people at a table.

use super::{Fact, any_of, any_trap, facts};
use crate::engine::is_setback;
use crate::game::{Action, Ask, ConnectionKind, Dice, Game, Overshoot, Square, ThirdInARow};
use crate::i18n::{Catalog, say};

pub struct Topic {
    pub heading: String,
    /// Each kind of sign on the board, and what it means.
    pub signs: Vec<(Action, String)>,
    pub sentences: Vec<String>,
}

/// The sentences under each heading. One fact can add to several.
#[derive(Default)]
struct Sentences {
    needs: Vec<String>,
    start: Vec<String>,
    turn: Vec<String>,
    landing: Vec<String>,
    signs: Vec<String>,
    questions: Vec<String>,
    answering: Vec<String>,
    winning: Vec<String>,
}

/// In the order that players meet them. `has_bubbles` if some words are listed and not on their squares.
pub fn rules(game: &Game, catalog: &Catalog, traps: &[Square], has_bubbles: bool) -> Vec<Topic> {
    let under = sentences(game, catalog, traps);
    let topic = |heading, sentences| Topic { heading: catalog.text(heading), signs: Vec::new(), sentences };
    let topics = [
        topic("poster-need-heading", under.needs),
        topic("poster-start-heading", under.start),
        topic("poster-turn-heading", under.turn),
        topic("poster-landing-heading", under.landing),
        Topic { signs: signs(game, catalog), ..topic("poster-signs-heading", under.signs) },
        topic("poster-questions-heading", under.questions),
        topic("poster-answering-heading", under.answering),
        topic("poster-reading-heading", reading(game, catalog, has_bubbles)),
        topic("poster-winning-heading", under.winning),
    ];
    topics.into_iter().filter(|topic| !topic.signs.is_empty() || !topic.sentences.is_empty()).collect()
}

fn sentences(game: &Game, catalog: &Catalog, traps: &[Square]) -> Sentences {
    let mut under = Sentences::default();
    for fact in facts(game) {
        match fact {
            Fact::StartOffBoard => {
                let start = catalog.isolated(&say!(catalog, "board-start"));
                under.start.push(say!(catalog, "poster-start-off-board", start = start));
                under.start.push(say!(catalog, "poster-start-order"));
            }
            Fact::StartOnOne => {
                under.start.push(say!(catalog, "poster-start-on-one"));
                under.start.push(say!(catalog, "poster-start-order"));
            }
            Fact::EnterOn(rolls) => {
                under.start.push(say!(catalog, "poster-start-entry", rolls = any_of(rolls, catalog)));
            }
            Fact::Dice(own) => {
                let roll = if own.per_roll == 1 { "poster-turn-die" } else { "poster-turn-dice" };
                under.needs.extend([say!(catalog, "poster-need-counters"), dice(own, catalog)]);
                under.turn.extend([catalog.text(roll), say!(catalog, "poster-turn-sharing")]);
            }
            // At a table this goes without saying.
            Fact::NoExtraRoll => {}
            Fact::ExtraRollOn(rolls) => {
                under.turn.push(say!(catalog, "poster-again-rolls", rolls = any_of(rolls, catalog)));
            }
            Fact::ExtraRollOnDoubles => under.turn.push(say!(catalog, "poster-again-doubles")),
            Fact::ThirdInARow(third) => under.turn.push(catalog.text(third_in_a_row(third))),
            Fact::Connections { chain } => under.landing = landing(game, chain, catalog),
            Fact::Actions { chain } => under.signs = signs_together(game, chain, catalog),
            Fact::Questions(ask) => {
                if !game.deck.is_empty() {
                    under.needs.push(say!(catalog, "poster-need-cards"));
                }
                under.questions = questions(game, ask, catalog);
                under.answering = match ask {
                    Ask::Rounds => vec![say!(catalog, "poster-answer-rounds")],
                    _ => answering(game, ask, catalog),
                };
            }
            Fact::Finish(overshoot) => under.winning = winning(game, overshoot, traps, catalog),
        }
    }
    under
}

fn dice(dice: &Dice, catalog: &Catalog) -> String {
    match (dice.per_roll, dice.plain_sides().filter(|&sides| sides > 1)) {
        (1, Some(6)) => say!(catalog, "poster-need-die"),
        (_, Some(6)) => say!(catalog, "poster-need-dice"),
        (1, Some(sides)) => say!(catalog, "poster-need-die-sides", sides = sides),
        (_, Some(sides)) => say!(catalog, "poster-need-dice-sides", sides = sides),
        (1, None) => say!(catalog, "poster-need-die-listed", faces = catalog.all_of(&dice.faces)),
        (_, None) => say!(catalog, "poster-need-dice-listed", faces = catalog.all_of(&dice.faces)),
    }
}

fn third_in_a_row(third: ThirdInARow) -> &'static str {
    match third {
        ThirdInARow::Play => "poster-third-play",
        ThirdInARow::Void => "poster-third-void",
        ThirdInARow::Undo => "poster-third-undo",
        ThirdInARow::Restart => "poster-third-restart",
    }
}

fn landing(game: &Game, chain: bool, catalog: &Catalog) -> Vec<String> {
    let board = &game.board;
    let has = |kind: ConnectionKind| board.connections().any(|connection| connection.kind == kind);
    let can_chain = board.connections().any(|connection| board.connection_from(connection.to).is_some());
    those_that_apply(
        catalog,
        [
            (has(ConnectionKind::Climb), "poster-landing-ladder"),
            (has(ConnectionKind::Slide), "poster-landing-snake"),
            (can_chain, if chain { "poster-chains-on" } else { "poster-chains-off" }),
        ],
    )
}

/// One of each kind that the board has.
pub fn signs(game: &Game, catalog: &Catalog) -> Vec<(Action, String)> {
    let meaning = |action: Action| match action {
        Action::Step(1..) => (0, say!(catalog, "poster-sign-forward")),
        Action::Step(_) => (1, say!(catalog, "poster-sign-back")),
        Action::Start => (2, say!(catalog, "poster-sign-start")),
        Action::RollAgain => (3, say!(catalog, "poster-sign-roll-again")),
        Action::MissTurn => (4, say!(catalog, "poster-sign-miss-turn")),
    };
    let mut kinds: Vec<_> = game.board.actions.values().map(|&action| (meaning(action), action)).collect();
    kinds.sort_by_key(|&((rank, _), _)| rank);
    kinds.dedup_by_key(|&mut ((rank, _), _)| rank);
    kinds.into_iter().map(|((_, meaning), action)| (action, meaning)).collect()
}

/// What a sign does to the other rules.
fn signs_together(game: &Game, chain: bool, catalog: &Catalog) -> Vec<String> {
    let Game { board, rules, .. } = game;
    let has_a_sign = |square: Square| board.action_on(square).is_some();
    let leads_to_more = |from: Square| {
        let to = board.onward(from, rules.start);
        to.is_some_and(|to| has_a_sign(to) || has_a_sign(from) && board.connection_from(to).is_some())
    };
    let can_chain = (1..board.finish()).any(leads_to_more);
    let has_extra_rolls_and = |action| rules.has_extra_rolls() && board.has(action);
    those_that_apply(
        catalog,
        [
            (can_chain, if chain { "poster-signs-chain-on" } else { "poster-signs-chain-off" }),
            (has_extra_rolls_and(Action::RollAgain), "poster-signs-one-roll"),
            (
                has_extra_rolls_and(Action::RollAgain) && rules.third_in_a_row != ThirdInARow::Play,
                "poster-signs-count-afresh",
            ),
            (has_extra_rolls_and(Action::MissTurn), "poster-signs-no-roll"),
        ],
    )
}

/// When a question is asked, and where it comes from.
fn questions(game: &Game, ask: Ask, catalog: &Catalog) -> Vec<String> {
    let has_cards = !game.deck.is_empty();
    let has_own = game.words.keys().any(|&square| game.own_question(square).is_some() && game.asks_on(square));
    let when = match (ask, has_cards) {
        (Ask::Rounds, _) => "poster-ask-rounds",
        (Ask::Landings, true) => "poster-ask-landings",
        (Ask::Landings, false) => "poster-ask-own-landings",
        (_, true) => "poster-ask-connections",
        (_, false) => "poster-ask-own-connections",
    };
    those_that_apply(
        catalog,
        [
            (true, when),
            (has_cards, if ask == Ask::Rounds { "poster-ask-round-cards" } else { "poster-ask-cards" }),
            (has_cards && game.deck.iter().any(|card| card.answer.is_some()), "poster-ask-key"),
            (has_cards && game.deck.iter().any(|card| card.answer.is_none()), "poster-ask-judge"),
            (has_cards && has_own, "poster-ask-own-first"),
            (has_own, "poster-ask-own-answers"),
        ],
    )
}

/// What the answer decides.
fn answering(game: &Game, ask: Ask, catalog: &Catalog) -> Vec<String> {
    let Game { board, rules, .. } = game;
    let asks_at = |kind| board.connections().any(|one| one.kind == kind && game.asks_on(one.from));
    let asks_on_a_step_back = board.actions.keys().any(|&square| is_setback(game, square) && game.asks_on(square));
    let asks_on_a_setback = asks_at(ConnectionKind::Slide) || asks_on_a_step_back;
    let rolls_again = rules.has_extra_rolls() || board.has(Action::RollAgain);
    let is_everywhere = ask == Ask::Landings;
    those_that_apply(
        catalog,
        [
            (asks_at(ConnectionKind::Slide), "poster-answer-snake"),
            (asks_on_a_step_back, "poster-answer-step-back"),
            (!is_everywhere && asks_at(ConnectionKind::Climb), "poster-answer-ladder"),
            (is_everywhere && asks_on_a_setback, "poster-answer-elsewhere"),
            (is_everywhere && !asks_on_a_setback, "poster-answer-anywhere"),
            (game.asks_on(board.finish()), "poster-answer-finish"),
            (rolls_again, "poster-answer-ends-turn"),
        ],
    )
}

fn reading(game: &Game, catalog: &Catalog, has_bubbles: bool) -> Vec<String> {
    let is_for_fun = |&square: &Square| game.own_question(square).is_some() && !game.asks_on(square);
    let for_fun = if game.asks() { "poster-reading-other-questions" } else { "poster-reading-questions" };
    those_that_apply(
        catalog,
        [
            (!game.words.is_empty(), "poster-reading-aloud"),
            (has_bubbles, "poster-reading-signs"),
            (game.words.values().any(|words| !words.choices.is_empty()), "poster-reading-choices"),
            (game.words.keys().any(is_for_fun), for_fun),
        ],
    )
}

fn winning(game: &Game, overshoot: Overshoot, traps: &[Square], catalog: &Catalog) -> Vec<String> {
    let finish = game.board.finish();
    let overshoot = match overshoot {
        Overshoot::Stay => say!(catalog, "poster-overshoot-stay"),
        Overshoot::Bounce => say!(catalog, "poster-overshoot-bounce", finish = finish),
        Overshoot::Win => say!(catalog, "poster-overshoot-win"),
    };
    let mut sentences = vec![say!(catalog, "poster-winning", finish = finish), overshoot];
    if traps.contains(&game.rules.start) {
        sentences.push(say!(catalog, "poster-unwinnable"));
    } else if !traps.is_empty() {
        sentences.push(say!(catalog, "poster-traps", squares = any_trap(traps, catalog)));
    }
    sentences
}

fn those_that_apply<const N: usize>(catalog: &Catalog, messages: [(bool, &str); N]) -> Vec<String> {
    messages.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| catalog.text(id)).collect()
}

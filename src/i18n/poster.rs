//! The rules for people at a table.

use super::{Catalog, say};
use crate::game::{Action, Ask, ConnectionKind, Dice, Game, Overshoot, RollAgain, Rules, Square, ThirdInARow};
use crate::text::shortened;

pub struct Topic {
    pub heading: String,
    /// Each kind of sign on the board, and what it means.
    pub signs: Vec<(Action, String)>,
    pub sentences: Vec<String>,
}

/// In the order that players meet them. `has_bubbles` if some words are listed and not on their squares.
pub fn rules(game: &Game, catalog: &Catalog, traps: &[Square], has_bubbles: bool) -> Vec<Topic> {
    let topic = |heading, sentences| Topic { heading: catalog.text(heading), signs: Vec::new(), sentences };
    let topics = [
        topic("poster-need-heading", needs(game, catalog)),
        topic("poster-start-heading", start(&game.rules, catalog)),
        topic("poster-turn-heading", turn(&game.rules, catalog)),
        topic("poster-landing-heading", landing(game, catalog)),
        Topic { signs: signs(game, catalog), ..topic("poster-signs-heading", signs_together(game, catalog)) },
        topic("poster-questions-heading", questions(game, catalog)),
        topic("poster-answering-heading", answering(game, catalog)),
        topic("poster-reading-heading", reading(game, catalog, has_bubbles)),
        topic("poster-winning-heading", winning(game, catalog, traps)),
    ];
    topics.into_iter().filter(|topic| !topic.signs.is_empty() || !topic.sentences.is_empty()).collect()
}

fn needs(game: &Game, catalog: &Catalog) -> Vec<String> {
    let cards = (game.asks() && !game.deck.is_empty()).then(|| say!(catalog, "poster-need-cards"));
    [say!(catalog, "poster-need-counters"), dice(&game.rules.dice, catalog)].into_iter().chain(cards).collect()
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

fn start(rules: &Rules, catalog: &Catalog) -> Vec<String> {
    let place = match rules.start {
        0 => say!(catalog, "poster-start-off-board", start = catalog.isolated(&say!(catalog, "board-start"))),
        _ => say!(catalog, "poster-start-on-one"),
    };
    let mut sentences = vec![place, say!(catalog, "poster-start-order")];
    if !rules.enter_on.is_empty() {
        let rolls = catalog.any_of(catalog.runs(rules.enter_on.iter().copied()));
        sentences.push(say!(catalog, "poster-start-entry", rolls = rolls));
    }
    sentences
}

fn turn(rules: &Rules, catalog: &Catalog) -> Vec<String> {
    let roll = if rules.dice.per_roll == 1 { "poster-turn-die" } else { "poster-turn-dice" };
    let mut sentences = vec![catalog.text(roll), say!(catalog, "poster-turn-sharing")];
    sentences.push(match &rules.roll_again {
        RollAgain::Doubles => say!(catalog, "poster-again-doubles"),
        RollAgain::On(rolls) if rolls.is_empty() => return sentences,
        RollAgain::On(rolls) => {
            say!(catalog, "poster-again-rolls", rolls = catalog.any_of(catalog.runs(rolls.iter().copied())))
        }
    });
    sentences.push(catalog.text(match rules.third_in_a_row {
        ThirdInARow::Play => "poster-third-play",
        ThirdInARow::Void => "poster-third-void",
        ThirdInARow::Undo => "poster-third-undo",
        ThirdInARow::Restart => "poster-third-restart",
    }));
    sentences
}

fn landing(game: &Game, catalog: &Catalog) -> Vec<String> {
    let board = &game.board;
    let has = |kind: ConnectionKind| board.connections().any(|connection| connection.kind == kind);
    let can_chain = board.connections().any(|connection| board.connection_from(connection.to).is_some());
    said(
        catalog,
        [
            (has(ConnectionKind::Climb), "poster-landing-ladder"),
            (has(ConnectionKind::Slide), "poster-landing-snake"),
            (can_chain, if game.rules.chain { "poster-chains-on" } else { "poster-chains-off" }),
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
fn signs_together(game: &Game, catalog: &Catalog) -> Vec<String> {
    let Game { board, rules, .. } = game;
    let has_a_sign = |square: Square| board.action_on(square).is_some();
    let leads_to_more = |from: Square| {
        let to = board.onward(from, rules.start);
        to.is_some_and(|to| has_a_sign(to) || has_a_sign(from) && board.connection_from(to).is_some())
    };
    let earned_meets = |action| rules.has_extra_rolls() && board.has(action);
    said(
        catalog,
        [
            (
                (1..board.finish()).any(leads_to_more),
                if rules.chain { "poster-signs-chain-on" } else { "poster-signs-chain-off" },
            ),
            (earned_meets(Action::RollAgain), "poster-signs-one-roll"),
            (earned_meets(Action::RollAgain) && rules.third_in_a_row != ThirdInARow::Play, "poster-signs-count-afresh"),
            (earned_meets(Action::MissTurn), "poster-signs-no-roll"),
        ],
    )
}

/// When a question is asked, and where it comes from.
fn questions(game: &Game, catalog: &Catalog) -> Vec<String> {
    let has_cards = game.asks() && !game.deck.is_empty();
    let has_own = game.words.keys().any(|&square| game.own_question(square).is_some() && game.asks_on(square));
    let when = match (game.rules.ask, has_cards) {
        (Ask::Landings, true) => "poster-ask-landings",
        (Ask::Landings, false) => "poster-ask-own-landings",
        (_, true) => "poster-ask-connections",
        (_, false) => "poster-ask-own-connections",
    };
    said(
        catalog,
        [
            (game.asks(), when),
            (has_cards, "poster-ask-cards"),
            (has_cards && game.deck.iter().any(|card| card.answer.is_some()), "poster-ask-key"),
            (has_cards && game.deck.iter().any(|card| card.answer.is_none()), "poster-ask-judge"),
            (has_cards && has_own, "poster-ask-own-first"),
            (has_own, "poster-ask-own-answers"),
        ],
    )
}

/// What the answer decides.
fn answering(game: &Game, catalog: &Catalog) -> Vec<String> {
    let Game { board, rules, .. } = game;
    let asks_at = |kind| board.connections().any(|one| one.kind == kind && game.asks_on(one.from));
    let leads_back = |&square: &Square| board.onward(square, rules.start).is_some_and(|to| to < square);
    let asks_on_a_step_back = board.actions.keys().any(|square| leads_back(square) && game.asks_on(*square));
    let rolls_again = rules.has_extra_rolls() || board.has(Action::RollAgain);
    let is_everywhere = game.asks() && rules.ask == Ask::Landings;
    said(
        catalog,
        [
            (asks_at(ConnectionKind::Slide), "poster-answer-snake"),
            (asks_on_a_step_back, "poster-answer-step-back"),
            (!is_everywhere && asks_at(ConnectionKind::Climb), "poster-answer-ladder"),
            (is_everywhere && (asks_at(ConnectionKind::Slide) || asks_on_a_step_back), "poster-answer-elsewhere"),
            (is_everywhere && !asks_at(ConnectionKind::Slide) && !asks_on_a_step_back, "poster-answer-anywhere"),
            (game.asks_on(board.finish()), "poster-answer-finish"),
            (game.asks() && rolls_again, "poster-answer-ends-turn"),
        ],
    )
}

fn reading(game: &Game, catalog: &Catalog, has_bubbles: bool) -> Vec<String> {
    let is_for_fun = |&square: &Square| game.own_question(square).is_some() && !game.asks_on(square);
    let for_fun = if game.asks() { "poster-reading-other-questions" } else { "poster-reading-questions" };
    said(
        catalog,
        [
            (!game.words.is_empty(), "poster-reading-aloud"),
            (has_bubbles, "poster-reading-signs"),
            (game.words.values().any(|words| !words.choices.is_empty()), "poster-reading-choices"),
            (game.words.keys().any(is_for_fun), for_fun),
        ],
    )
}

fn winning(game: &Game, catalog: &Catalog, traps: &[Square]) -> Vec<String> {
    let finish = game.board.finish();
    let overshoot = match game.rules.overshoot {
        Overshoot::Stay => say!(catalog, "poster-overshoot-stay"),
        Overshoot::Bounce => say!(catalog, "poster-overshoot-bounce", finish = finish),
        Overshoot::Win => say!(catalog, "poster-overshoot-win"),
    };
    let mut sentences = vec![say!(catalog, "poster-winning", finish = finish), overshoot];
    if traps.contains(&game.rules.start) {
        sentences.push(say!(catalog, "poster-unwinnable"));
    } else if !traps.is_empty() {
        let squares = shortened(&catalog.any_of(catalog.runs(traps.iter().copied())), 200);
        sentences.push(say!(catalog, "poster-traps", squares = squares));
    }
    sentences
}

/// The messages that apply.
fn said<const N: usize>(catalog: &Catalog, messages: [(bool, &str); N]) -> Vec<String> {
    messages.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| catalog.text(id)).collect()
}

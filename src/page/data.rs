//! What the player is given: every move, worked out and put into words. `player/types.js` describes
//! the same shapes.

use std::collections::BTreeMap;

use serde::Serialize;

use super::writer::{Telling, Writer};
use super::{Host, course, homework, lesson, live, practice, quiz, rounds};
use crate::draw::{Layout, PIPS, Slot, settled_labels};
use crate::engine::Trace;
use crate::game::{Game, Players, Question, Square};
use crate::i18n::moves::TurnWords;
use crate::i18n::{Catalog, message, prompts};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PlayData<'a> {
    names: &'a [String],
    scenarios: Vec<lesson::ScenarioData<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    live: Option<live::LiveData>,
    #[serde(skip_serializing_if = "Option::is_none")]
    quiz: Option<quiz::QuizData<'a>>,
    tellings: Vec<Telling>,
    turn_words: Vec<TurnWords>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reasons: Vec<String>,
    words: BTreeMap<&'static str, String>,
    pips: [&'static str; 6],
    /// By the number of tokens on a square.
    crowds: BTreeMap<usize, Vec<Slot>>,
    /// By square, where it shows words or a picture, and then from one token up.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    aside: BTreeMap<Square, Vec<Vec<Slot>>>,
    /// By the number of players.
    waiting: BTreeMap<usize, Vec<Slot>>,
}

impl<'a> PlayData<'a> {
    pub fn new(game: &'a Game, traces: &'a [Trace], questions: &'a [Question], host: Host) -> Self {
        let catalog = Catalog::of(game);
        let mut writer = Writer::new(game, &catalog);
        let scenarios = lesson::scenario_data(game, traces, &mut writer);
        let live = game.page.live.then(|| live::table(game, &mut writer));
        let (fewest, most) =
            if game.page.live { (1, Players::MOST) } else { (game.players.count(), game.players.count()) };
        let layout = Layout::for_page(game);
        let labels = settled_labels(game, &layout);
        let aside = |&square: &Square| (square, Vec::from_iter(layout.aside(&labels, square).into_iter().take(most)));
        Self {
            names: &game.players.0,
            scenarios,
            live,
            quiz: quiz::are_put(game).then(|| quiz::QuizData::new(game, questions, host == Host::Anywhere, &catalog)),
            tellings: writer.tellings.items,
            turn_words: writer.turn_words.items,
            reasons: writer.reasons.items,
            words: words(game, host, &catalog),
            pips: PIPS,
            crowds: (1..=most).map(|count| (count, layout.crowd(count))).collect(),
            aside: labels.keys().map(aside).filter(|(_, crowds)| !crowds.is_empty()).collect(),
            waiting: (fewest..=most).map(|players| (players, layout.waiting(players))).collect(),
        }
    }
}

fn words(game: &Game, host: Host, catalog: &Catalog) -> BTreeMap<&'static str, String> {
    let sets = [
        (true, prompts::ALWAYS),
        (!game.scenarios.is_empty(), prompts::TAPES),
        (game.page.live, prompts::LIVE),
        (game.offers_practice(), practice::PROMPTS),
        (live::can_miss_a_turn(game), &[("missing", "player-missing"), ("skipped", "turn-skipped")]),
        (game.asks(), &[("marks", "question-marks")]),
        (quiz::are_put(game), quiz::PROMPTS),
        (rounds::are_ticked(game, host), rounds::PROMPTS),
        (quiz::has_a_timer(game), &[("timeIsUp", "question-time-is-up")]),
        (host == Host::Scorm, course::PROMPTS),
        (host != Host::Anywhere && quiz::are_put(game), homework::PROMPTS),
    ];
    let prompts = sets.into_iter().filter(|(is_on, _)| *is_on).flat_map(|(_, prompts)| prompts);
    prompts.map(|&(key, id)| (key, catalog.template(&message!(id)))).collect()
}

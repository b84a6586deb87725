//! What the class's results need of a game. The script marks the responses, by the marker that a page has.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::locale::Locale;
use super::outcome::{Refusal, Rewrite};
use crate::game::{Card, Game, Question, as_seen};
use crate::i18n::message;
use crate::{Report, formula, import};

/// A question that homework marks.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
pub struct GradedCard {
    id: String,
    /// From 1, as on the printed cards.
    number: usize,
    text: String,
    /// Its text as HTML.
    markup: String,
    /// Its stand-in.
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
    answer: String,
    also: Vec<String>,
    choices: Vec<String>,
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    within: Option<f64>,
    /// That of its answer.
    language: String,
    /// The plain form of each text that has a formula.
    plain: BTreeMap<String, String>,
}

/// Each once.
pub fn graded_cards(game: &Game) -> Vec<GradedCard> {
    let mut seen = BTreeSet::new();
    let graded = |(Question { card, id, languages, .. }, number): (Question, usize)| {
        Some(GradedCard {
            plain: super::cards::plain_forms(&card),
            markup: formula::markup(&card.text).0,
            answer: card.answer.filter(|_| seen.insert(id.clone()))?,
            id,
            number,
            text: card.text,
            picture: card.picture.map(|picture| picture.address().to_owned()),
            also: card.also,
            choices: card.choices,
            exact: card.exact,
            within: card.within,
            language: languages.map_or_else(|| game.language.clone(), |[_, answers]| answers),
        })
    };
    game.questions().into_iter().zip(1..).filter_map(graded).collect()
}

/// The card gains the response. For a backward card, that is the first card that it was made from.
pub fn accept(game: &Game, id: &str, response: &str) -> Rewrite {
    let mut rewrite = Rewrite::of(game);
    let Some(asked) = game.questions().into_iter().find(|question| question.id == id) else { return rewrite };
    let gain =
        |list: &mut Vec<String>| list.extend((!list.iter().any(|it| it == response)).then(|| response.to_owned()));
    let Game { deck, words, .. } = &mut rewrite.game;
    let is_its_source = |card: &Card| {
        let [text, answer] =
            [&asked.card.text, asked.card.answer.as_ref().unwrap_or(&String::new())].map(|it| as_seen(it));
        as_seen(&card.text) == answer && card.answer.as_deref().map(as_seen) == Some(text)
    };
    for card in deck.iter_mut().chain(words.values_mut()) {
        if card.id() == id {
            gain(&mut card.also);
        } else if game.deck_options.both_ways && is_its_source(card) {
            gain(&mut card.also_backwards);
        }
    }
    rewrite.notes.push(message!("editor-results-accepted", response = formula::plain(response).into_owned()));
    rewrite
}

/// The text of a workbook's cells, one on each line.
pub fn cells(name: &str, bytes: &[u8], locale: &Locale) -> Result<String, Refusal> {
    import::text_of_workbook(name, bytes).map_err(|fault| locale.refusal(&Report::from(fault)))
}

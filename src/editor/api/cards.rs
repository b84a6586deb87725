//! Cards, on squares and in the deck, and the one form that edits them. `ui/cards/card-form.js` is the other side.

use std::collections::BTreeMap;

use maud::html;
use serde::Serialize;

use super::change::{CardForm, DeckForm};
use super::locale::{Choice, Locale, choice};
use super::outcome::{Refusal, Rewrite};
use crate::formula;
use crate::game::{Ask, Card, DeckOptions, Game, Picture};
use crate::gamefile::tolerance;
use crate::i18n::{Value as Said, message};
use crate::text::{joined, quoted, shortened};

/// Stands for a question or an answer that is still to come, so that the fields can be filled and emptied in any order.
pub const MISSING: &str = "?";

impl CardForm {
    pub fn of(card: &Card) -> Self {
        let Card { text, picture: _, answer, also, also_backwards, choices, explanation, exact, within, shuffle } =
            card;
        let place = choices.iter().position(|choice| Some(choice) == answer.as_ref());
        Self {
            text: if lacks_text(card) && !card.is_only_text() { String::new() } else { text.clone() },
            answer: given_answer(card).unwrap_or_default().to_owned(),
            wrong: lines(&wrong_choices(card)),
            also: lines(also),
            also_backwards: lines(also_backwards),
            explanation: explanation.clone().unwrap_or_default(),
            exact: *exact,
            within: joined(within, ""),
            keeps_order: !shuffle,
            place: joined(place.filter(|&place| place != usual_place(card)), ""),
        }
    }

    /// What `old` becomes. Only its picture is no part of the form.
    pub fn card(&self, old: &Card, locale: &Locale) -> Result<Card, Refusal> {
        let Self { text, answer, wrong, also, also_backwards, explanation, exact, within, keeps_order, place } = self;
        let (wrong, also) = (listed(wrong, wrong_choices(old)), listed(also, old.also.clone()));
        let needs_an_answer = !wrong.is_empty() || !also.is_empty();
        let mut card = Card {
            text: filled(text).unwrap_or_default(),
            picture: old.picture.clone(),
            answer: filled(answer).or_else(|| needs_an_answer.then(|| MISSING.to_owned())),
            also,
            also_backwards: listed(also_backwards, old.also_backwards.clone()),
            choices: wrong,
            explanation: filled(explanation),
            exact: *exact,
            within: filled(within).map(|typed| read_tolerance(&typed, locale)).transpose()?,
            shuffle: !keeps_order,
        };
        if let Some(answer) = card.answer.clone().filter(|_| !card.choices.is_empty()) {
            let place = place.parse().unwrap_or_else(|_| usual_place(&card));
            card.choices.insert(place.min(card.choices.len()), answer);
        }
        hold_place_of_text(&mut card);
        Ok(card)
    }
}

impl DeckForm {
    pub fn of(DeckOptions { choices, both_ways, languages }: &DeckOptions) -> Self {
        Self { both_ways: *both_ways, choices: *choices, languages: languages.clone().unwrap_or_default().into() }
    }

    /// Where only one language is said, the other is the game's `own`.
    pub fn options(&self, own: &str) -> DeckOptions {
        let languages = <[String; 2]>::from(self.languages.clone());
        let languages = Some(languages).filter(|said| said.iter().any(|tag| !tag.is_empty()));
        let languages = languages.map(|said| said.map(|tag| if tag.is_empty() { own.to_owned() } else { tag }));
        DeckOptions { choices: self.choices, both_ways: self.both_ways, languages }
    }
}

/// The form's fields, and all else that is shown with them.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CardView {
    fields: CardForm,
    /// Its stand-in.
    picture: Option<String>,
    is_unfinished: bool,
    /// Where the answer may stand among the choices.
    places: Vec<Choice>,
    formulas: Option<Formulas>,
}

/// For a card that has any.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Formulas {
    /// The card as players will see it, as HTML.
    preview: String,
    /// The plain form of each text that has a formula.
    plain: BTreeMap<String, String>,
}

pub fn plain_forms(card: &Card) -> BTreeMap<String, String> {
    let texts = card.texts().filter(|text| formula::needs_markup(text));
    texts.map(|text| (text.clone(), formula::plain(text).into())).collect()
}

fn formulas(card: &Card) -> Option<Formulas> {
    let plain = plain_forms(card);
    let preview = || {
        html! {
            p dir="auto" { (formula::markup(&card.text)) }
            p.answers {
                @if let Some(answer) = &card.answer { b dir="auto" { (formula::markup(answer)) } }
                @for choice in wrong_choices(card) { bdi { (formula::markup(&choice)) } }
            }
            @if let Some(why) = &card.explanation { p dir="auto" { (formula::markup(why)) } }
        }
    };
    (!plain.is_empty()).then(|| Formulas { preview: preview().0, plain })
}

pub fn view(card: &Card, locale: &Locale) -> CardView {
    CardView {
        fields: CardForm::of(card),
        picture: card.picture.as_ref().map(|picture| picture.address().to_owned()),
        is_unfinished: is_unfinished(card),
        places: places(card, locale),
        formulas: formulas(card),
    }
}

/// Where the answer may stand among the choices. There is none to offer while they are shuffled.
fn places(card: &Card, locale: &Locale) -> Vec<Choice> {
    const LONGEST_QUOTED: usize = 30;
    if card.choices.is_empty() || card.shuffle && !card.has_choices_that_name_others() {
        return Vec::new();
    }
    let after = |wrong: String| {
        message!("editor-card-answer-after", choice = locale.catalog.isolated(&shortened(&wrong, LONGEST_QUOTED)))
    };
    let labels = [message!("editor-card-answer-first")].into_iter().chain(wrong_choices(card).into_iter().map(after));
    let usual = usual_place(card);
    let value = |place: usize| if place == usual { String::new() } else { place.to_string() };
    labels.enumerate().map(|(place, label)| choice(value(place), locale.say(label))).collect()
}

/// First, except that an answer such as "Both A and B" follows the choices that it may name.
fn usual_place(card: &Card) -> usize {
    if !card.answer.as_deref().is_some_and(Card::is_about_other_choices) {
        return 0;
    }
    wrong_choices(card).iter().rposition(|wrong| !Card::is_about_other_choices(wrong)).map_or(0, |last| last + 1)
}

fn read_tolerance(typed: &str, locale: &Locale) -> Result<f64, Refusal> {
    tolerance(typed).ok_or_else(|| {
        let (part, wanted) =
            (quoted(&locale.say(message!("editor-card-within"))), message!("problem-wanted-tolerance"));
        locale.refuse(message!("problem-wrong-kind", part = part, wanted = wanted, given = quoted(typed)))
    })
}

fn filled(typed: &str) -> Option<String> {
    Some(typed.trim().to_owned()).filter(|text| !text.is_empty())
}

fn lines(answers: &[String]) -> String {
    joined(answers.iter().map(|answer| answer.replace(['\r', '\n'], " ")), "\n")
}

/// An unchanged list keeps the line breaks that its field cannot show.
fn listed(typed: &str, old: Vec<String>) -> Vec<String> {
    if typed == lines(&old) { old } else { typed.lines().filter_map(filled).collect() }
}

/// Beside a picture no text is needed, so a question mark there is the user's own.
pub fn lacks_text(card: &Card) -> bool {
    card.text == MISSING && card.picture.is_none()
}

pub fn is_unfinished(card: &Card) -> bool {
    lacks_text(card) || card.answer.is_some() && given_answer(card).is_none()
}

fn given_answer(card: &Card) -> Option<&str> {
    card.answer.as_deref().filter(|&answer| answer != MISSING || card.choices.is_empty() && card.also.is_empty())
}

fn wrong_choices(card: &Card) -> Vec<String> {
    card.choices.iter().filter(|&choice| Some(choice) != card.answer.as_ref()).cloned().collect()
}

fn hold_place_of_text(card: &mut Card) {
    if !card.shows_something() && !card.is_only_text() {
        MISSING.clone_into(&mut card.text);
    }
}

pub fn set_picture(card: &mut Card, picture: Picture) {
    if lacks_text(card) {
        card.text.clear();
    }
    card.picture = Some(picture);
}

pub fn remove_picture(card: &mut Card) {
    card.picture = None;
    hold_place_of_text(card);
}

pub fn deck_views(deck: &[Card], before: &[Card], locale: &Locale) -> Vec<Option<CardView>> {
    let in_deck = |card: &Card| {
        let mut view = view(card, locale);
        if lacks_text(card) {
            view.fields.text.clear();
        }
        view
    };
    deck.iter().enumerate().map(|(place, card)| (before.get(place) != Some(card)).then(|| in_deck(card))).collect()
}

/// Says which cards lack their question or their right answer.
pub fn unfinished(game: &Game, locale: &Locale) -> Option<String> {
    let cards = game.deck.iter().zip(1..).filter(|(card, _)| is_unfinished(card));
    let numbers = locale.catalog.runs(cards.map(|(_, number)| number));
    let warning = message!("editor-cards-unfinished", list = locale.catalog.series(&numbers));
    (!numbers.is_empty()).then(|| locale.say(warning))
}

/// A card past the end of the deck joins it. One that is emptied stays, since the user may be about to fill it again.
pub fn write(game: &Game, index: usize, form: &CardForm, locale: &Locale) -> Result<Rewrite, Refusal> {
    let mut rewrite = Rewrite::of(game);
    let mut card = form.card(game.deck.get(index).unwrap_or(&Card::default()), locale)?;
    let is_blank = card == Card::default();
    hold_place_in_deck(&mut card);
    match rewrite.game.deck.get_mut(index) {
        Some(old) => *old = card,
        None if is_blank => {}
        None => _ = append(&mut rewrite.game, card),
    }
    Ok(rewrite)
}

/// Adds a card to the deck, and returns its index.
pub fn append(game: &mut Game, card: Card) -> usize {
    // As in a file, where a deck is asked unless the rules say otherwise.
    if game.deck.is_empty() && game.rules.ask == Ask::Never {
        game.rules.ask = Ask::Landings;
    }
    game.deck.push(card);
    game.deck.len() - 1
}

pub fn remove_picture_in_deck(card: &mut Card) {
    card.picture = None;
    hold_place_in_deck(card);
}

fn hold_place_in_deck(card: &mut Card) {
    if !card.shows_something() {
        card.text = MISSING.to_owned();
    }
}

/// `place` counts from 1, as the list does.
pub fn move_card(game: &Game, index: usize, place: &str, locale: &Locale) -> Result<Rewrite, Refusal> {
    let (mut rewrite, place) = (Rewrite::of(game), locale.number_in(place, 1, game.deck.len() as u32)?);
    if index < game.deck.len() {
        let card = rewrite.game.deck.remove(index);
        rewrite.game.deck.insert(place as usize - 1, card);
    }
    Ok(rewrite)
}

pub fn remove(game: &Game, index: usize) -> Rewrite {
    const LONGEST_QUOTED: usize = 60;
    let mut rewrite = Rewrite::of(game);
    if index < game.deck.len() {
        let text: Said = match rewrite.game.deck.remove(index).text.as_str() {
            "" => message!("editor-picture-alone").into(),
            text => shortened(text, LONGEST_QUOTED).into(),
        };
        rewrite.notes.push(message!("editor-card-removed", number = index + 1, text = text));
    }
    if !rewrite.game.has_questions() {
        rewrite.game.rules.ask = Ask::Never;
    }
    rewrite
}

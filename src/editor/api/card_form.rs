//! A square's card or the deck's, as the editor's one form holds it. `script/card-form.js` is the other side.

use serde_json::{Value, json};

use super::change::CardForm;
use super::outcome::Refusal;
use super::teacher::Teacher;
use super::vocabulary::choice;
use crate::game::{Card, Picture};
use crate::gamefile::tolerance;
use crate::i18n::message;
use crate::text::{joined, quoted, shortened};

/// Stands for a question or an answer that is still to come, so that the fields can be filled and emptied in any order.
pub const MISSING: &str = "?";

impl CardForm {
    pub fn of(card: &Card) -> Self {
        let Card { text, picture: _, answer, also, choices, explanation, exact, within, shuffle } = card;
        let place = choices.iter().position(|choice| Some(choice) == answer.as_ref());
        Self {
            text: if lacks_text(card) && !card.is_only_text() { String::new() } else { text.clone() },
            answer: given_answer(card).unwrap_or_default().to_owned(),
            wrong: lines(&wrong_choices(card)),
            also: lines(also),
            explanation: explanation.clone().unwrap_or_default(),
            exact: *exact,
            within: joined(within, ""),
            keeps_order: !shuffle,
            place: joined(place.filter(|&place| place != usual_place(card)), ""),
        }
    }

    /// What `old` becomes. Only its picture is no part of the form.
    pub fn card(&self, old: &Card, teacher: &Teacher) -> Result<Card, Refusal> {
        let Self { text, answer, wrong, also, explanation, exact, within, keeps_order, place } = self;
        let (wrong, also) = (listed(wrong, wrong_choices(old)), listed(also, old.also.clone()));
        let needs_an_answer = !wrong.is_empty() || !also.is_empty();
        let mut card = Card {
            text: filled(text).unwrap_or_default(),
            picture: old.picture.clone(),
            answer: filled(answer).or_else(|| needs_an_answer.then(|| MISSING.to_owned())),
            also,
            choices: wrong,
            explanation: filled(explanation),
            exact: *exact,
            within: filled(within).map(|typed| read_tolerance(&typed, teacher)).transpose()?,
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

/// The form's fields, and all else that is shown with them.
pub fn shown(card: &Card, teacher: &Teacher) -> Value {
    json!({
        "fields": CardForm::of(card),
        "picture": card.picture.as_ref().map(Picture::address),
        "isUnfinished": is_unfinished(card),
        "places": places(card, teacher),
    })
}

/// Where the answer may stand among the choices. There is none to offer while they are shuffled.
fn places(card: &Card, teacher: &Teacher) -> Vec<Value> {
    const LONGEST_QUOTED: usize = 30;
    if card.choices.is_empty() || card.shuffle && !card.has_choices_that_name_others() {
        return Vec::new();
    }
    let after = |wrong: String| {
        message!("editor-card-answer-after", choice = teacher.catalog.isolated(&shortened(&wrong, LONGEST_QUOTED)))
    };
    let labels = [message!("editor-card-answer-first")].into_iter().chain(wrong_choices(card).into_iter().map(after));
    let usual = usual_place(card);
    let value = |place: usize| if place == usual { String::new() } else { place.to_string() };
    labels.enumerate().map(|(place, label)| choice(value(place), teacher.say(label))).collect()
}

/// First, except that an answer such as "Both A and B" follows the choices that it may name.
fn usual_place(card: &Card) -> usize {
    if !card.answer.as_deref().is_some_and(Card::is_about_other_choices) {
        return 0;
    }
    wrong_choices(card).iter().rposition(|wrong| !Card::is_about_other_choices(wrong)).map_or(0, |last| last + 1)
}

fn read_tolerance(typed: &str, teacher: &Teacher) -> Result<f64, Refusal> {
    tolerance(typed).ok_or_else(|| {
        let (part, wanted) =
            (quoted(&teacher.say(message!("editor-card-within"))), message!("problem-wanted-tolerance"));
        teacher.refuse(message!("problem-wrong-kind", part = part, wanted = wanted, given = quoted(typed)))
    })
}

fn filled(typed: &str) -> Option<String> {
    Some(typed.trim().to_owned()).filter(|text| !text.is_empty())
}

fn lines(answers: &[String]) -> String {
    joined(answers.iter().map(|answer| answer.replace(['\r', '\n'], " ")), "\n")
}

/// A list that she has not changed keeps the line breaks that its field cannot show.
fn listed(typed: &str, old: Vec<String>) -> Vec<String> {
    if typed == lines(&old) { old } else { typed.lines().filter_map(filled).collect() }
}

/// Beside a picture no text is needed, so a question mark there is her own.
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

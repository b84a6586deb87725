//! The list of questions.

use serde_json::{Value, json};

use super::card_form::{self, MISSING};
use super::change::CardForm;
use super::outcome::{Refusal, Rewrite};
use super::teacher::Teacher;
use crate::game::{Ask, Card, Game};
use crate::i18n::{Value as Said, message};
use crate::text::shortened;

pub fn shown(game: &Game, teacher: &Teacher) -> Value {
    let shown = |card: &Card| {
        let mut shown = card_form::shown(card, teacher);
        if card_form::lacks_text(card) {
            shown["fields"]["text"] = json!("");
        }
        shown
    };
    game.deck.iter().map(shown).collect()
}

/// Says which cards lack their question or their right answer.
pub fn unfinished(game: &Game, teacher: &Teacher) -> Option<String> {
    let cards = game.deck.iter().zip(1..).filter(|(card, _)| card_form::is_unfinished(card));
    let numbers = teacher.catalog.runs(cards.map(|(_, number)| number));
    let warning = message!("editor-cards-unfinished", list = teacher.catalog.series(&numbers));
    (!numbers.is_empty()).then(|| teacher.say(warning))
}

/// A card past the end of the deck joins it. One that is emptied stays, since she may be about to fill it again.
pub fn write(game: &Game, index: usize, form: &CardForm, teacher: &Teacher) -> Result<Rewrite, Refusal> {
    let mut rewrite = Rewrite::of(game);
    let mut card = form.card(game.deck.get(index).unwrap_or(&Card::default()), teacher)?;
    let is_blank = card == Card::default();
    hold_place(&mut card);
    match rewrite.game.deck.get_mut(index) {
        Some(old) => *old = card,
        None if is_blank => {}
        None => _ = append(&mut rewrite.game, card),
    }
    Ok(rewrite)
}

/// Returns its index.
pub fn append(game: &mut Game, card: Card) -> usize {
    // As in a file, where a deck is asked unless the rules say otherwise.
    if game.deck.is_empty() && game.rules.ask == Ask::Never {
        game.rules.ask = Ask::Landings;
    }
    game.deck.push(card);
    game.deck.len() - 1
}

pub fn remove_picture(card: &mut Card) {
    card.picture = None;
    hold_place(card);
}

fn hold_place(card: &mut Card) {
    if !card.shows_something() {
        card.text = MISSING.to_owned();
    }
}

/// `place` counts from 1, as the list does.
pub fn move_card(game: &Game, index: usize, place: &str, teacher: &Teacher) -> Result<Rewrite, Refusal> {
    let (mut rewrite, place) = (Rewrite::of(game), teacher.number_in(place, 1, game.deck.len() as u32)?);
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
    if rewrite.game.questions().next().is_none() {
        rewrite.game.rules.ask = Ask::Never;
    }
    rewrite
}

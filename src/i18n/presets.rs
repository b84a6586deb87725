//! The presets' own texts follow the language.

use std::collections::{BTreeSet, HashMap};

use super::{Catalog, ENGLISH};
use crate::game::{Card, Game};

/// Each of the presets' texts in one language, and the same in another.
pub struct Retelling(HashMap<String, String>);

impl Retelling {
    pub fn new(from: &Catalog, to: &Catalog) -> Self {
        let ids: Vec<&str> = ENGLISH.patterns().map(|(id, _)| id).filter(|id| id.starts_with("preset-")).collect();
        // Where two have one text, the first wins.
        Self(ids.into_iter().rev().map(|id| (from.text(id), to.text(id))).collect())
    }

    pub fn of(&self, text: &str) -> Option<&str> {
        self.0.get(text).map(String::as_str)
    }

    fn text(&self, text: &mut String) {
        if let Some(retold) = self.of(text) {
            retold.clone_into(text);
        }
    }

    /// Only a preset's question has its answers translated. An author's may have the same answers by chance.
    fn card(&self, card: &mut Card) {
        let Card {
            text,
            answer,
            also,
            choices,
            explanation,
            also_backwards: _,
            picture: _,
            exact: _,
            within: _,
            shuffle: _,
        } = card;
        if self.of(text).is_some() {
            let answers = answer.iter_mut().chain(also).chain(choices);
            for text in answers.chain(explanation).chain([text]) {
                self.text(text);
            }
        }
    }
}

/// `text` in the language of `to`, if it is one of the presets' texts in that of `from`.
pub fn retold(text: &str, from: &Catalog, to: &Catalog) -> Option<String> {
    Retelling::new(from, to).0.remove(text)
}

/// The game with the presets' texts and the default names as another language has them. An author's stay as they are.
pub fn retold_game(game: &Game, tag: &str) -> Game {
    let (from, to) = (Catalog::of(game), Catalog::new(tag, &game.phrases));
    let (retelling, mut game) = (Retelling::new(&from, &to), game.clone());
    let of_scenarios = game.scenarios.iter_mut().flat_map(|one| one.note.iter_mut().chain([&mut one.name]));
    of_scenarios.chain(&mut game.intro).chain([&mut game.title]).for_each(|text| retelling.text(text));
    game.words.values_mut().chain(&mut game.deck).for_each(|card| retelling.card(card));
    let mut teams = game.players.0.clone();
    teams.iter_mut().for_each(|name| retelling.text(name));
    if teams.iter().collect::<BTreeSet<_>>().len() == teams.len() {
        game.players.0 = teams;
    }
    for (seat, (old, new)) in from.default_names().into_iter().zip(to.default_names()).enumerate() {
        if game.players.0.get(seat) == Some(&old) && !game.players.0.contains(&new) {
            game.players.0[seat] = new;
        }
    }
    game
}

//! One card, from the reader to the page.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::Picture;
use crate::json;
use crate::text::joined;

/// What an author put on a square, or in the deck.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Card {
    /// What the square or the card says. Beside a picture it may be left out.
    #[serde(skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = Card::LONGEST))]
    pub text: String,
    /// A PNG, JPEG, GIF or WebP: a path inside the game file's folder, or a `data:` URI.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<String>")]
    pub picture: Option<Picture>,
    /// The right answer. Without one, the class judges.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String", length(max = Card::LONGEST))]
    pub answer: Option<String>,
    /// Other answers that count as right when they are typed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(inner(length(max = Card::LONGEST)))]
    pub also: Vec<String>,
    /// Other answers that count as right when `deck.both_ways` asks the card backwards.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(inner(length(max = Card::LONGEST)))]
    pub also_backwards: Vec<String>,
    /// The answers to choose from, with the right one among them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(min = Card::FEWEST_CHOICES, max = Card::MOST_CHOICES), inner(length(max = Card::LONGEST)))]
    pub choices: Vec<String>,
    /// Why the answer is right.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = Card::LONGEST))]
    pub explanation: Option<String>,
    /// Whether a typed answer must be the very same text, with its capitals and accents. By default false.
    #[serde(skip_serializing_if = "json::is_false")]
    pub exact: bool,
    /// How far off a typed number may be, and still be right.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "json::shortest")]
    #[schemars(range(min = 0))]
    pub within: Option<f64>,
    /// Whether the choices are shuffled, where that keeps them true. By default true.
    #[serde(skip_serializing_if = "json::is_true")]
    pub shuffle: bool,
}

impl Default for Card {
    fn default() -> Self {
        Self {
            text: String::new(),
            picture: None,
            answer: None,
            also: Vec::new(),
            also_backwards: Vec::new(),
            choices: Vec::new(),
            explanation: None,
            exact: false,
            within: None,
            shuffle: true,
        }
    }
}

impl Card {
    /// In characters, for each of its texts.
    pub const LONGEST: usize = 1000;
    pub const FEWEST_CHOICES: usize = 2;
    pub const MOST_CHOICES: usize = 6;

    pub fn shows_something(&self) -> bool {
        !self.text.is_empty() || self.picture.is_some()
    }

    /// All that it can show. Any of these may hold a formula.
    pub fn texts(&self) -> impl Iterator<Item = &String> {
        let others = self.also.iter().chain(&self.also_backwards);
        [&self.text].into_iter().chain(&self.answer).chain(others).chain(&self.choices).chain(&self.explanation)
    }

    pub fn is_only_text(&self) -> bool {
        *self == Self { text: self.text.clone(), ..Self::default() }
    }

    /// Whether a player may type the answer, rather than choose it.
    pub fn is_typed(&self) -> bool {
        self.answer.is_some() && self.choices.is_empty()
    }

    /// Whether `within` can have an effect.
    pub fn takes_a_tolerance(&self) -> bool {
        let has_a_number = self.answer.iter().chain(&self.also).any(|answer| answer.chars().any(char::is_numeric));
        self.is_typed() && has_a_number && !self.exact
    }

    /// What records name it by: a letter and seven letters or digits, from its text, answer, picture and set of
    /// choices. Users store these, so the recipe must never change.
    pub fn id(&self) -> String {
        let Self {
            text,
            picture,
            answer,
            choices,
            also: _,
            also_backwards: _,
            explanation: _,
            exact: _,
            within: _,
            shuffle: _,
        } = self;
        let picture = picture.as_ref().map(|picture| format!("{:016x}", picture.checksum()));
        let parts = [as_seen(text), as_seen(answer.as_deref().unwrap_or_default()), picture.unwrap_or_default()];
        let choices: BTreeSet<String> = choices.iter().map(|choice| as_seen(choice)).collect();
        // No part holds a line break any more, so that keeps them apart.
        let mut rest = mixed(super::picture::fnv(&joined(parts.iter().chain(&choices), "\n")));
        let mut take = |lowest: u64| {
            let digit = lowest + rest % (36 - lowest);
            rest /= 36 - lowest;
            char::from_digit(digit as u32, 36).expect("it is below 36")
        };
        [10, 0, 0, 0, 0, 0, 0, 0].map(&mut take).into_iter().collect()
    }
}

/// Without the differences that cannot be seen: how an accent is encoded, and the kind of space.
pub fn as_seen(text: &str) -> String {
    joined(text.nfc().collect::<String>().split_whitespace(), " ")
}

/// The last step of SplitMix64, after which each bit depends on all the others.
pub(super) fn mixed(hash: u64) -> u64 {
    let hash = (hash ^ (hash >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let hash = (hash ^ (hash >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    hash ^ (hash >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn card(text: &str, answer: &str, choices: &[&str]) -> Card {
        let choices = choices.iter().map(|&choice| choice.to_owned()).collect();
        Card { text: text.to_owned(), answer: Some(answer.to_owned()), choices, ..Card::default() }
    }

    #[test]
    fn stored_ids_never_change() {
        let picture = Some(Picture::new("data:image/png;base64,AAAA", 1, 1));
        assert_eq!(card("7 × 8", "56", &[]).id(), "e8ciwg7a");
        assert_eq!(card("Which makes honey?", "Bee", &["Wasp", "Bee"]).id(), "k54wu0lz");
        assert_eq!(Card { picture, ..card("", "cat", &[]) }.id(), "b7qzzapc");
    }

    #[test]
    fn an_id_outlives_what_is_no_part_of_the_question() {
        let reworked = Card {
            also: vec!["Coffee".to_owned()],
            explanation: Some("It is French.".to_owned()),
            exact: true,
            within: Some(1.0),
            shuffle: false,
            ..card("Which\u{a0}drink?", "Cafe\u{301}", &["Cafe\u{301}", "Thé"])
        };
        assert_eq!(reworked.id(), card("Which drink?", "Café", &["Thé", "Café"]).id());
    }

    #[test]
    fn different_cards_have_different_ids() {
        let sums = (0..10_000).map(|n| card(&(n / 100).to_string(), &(n % 100).to_string(), &[]));
        let chosen = [card("1", "1", &["1", "2"]), card("1", "1", &["1", "3"]), card("1", "2", &["1", "2"])];
        let ids: BTreeSet<String> = sums.chain(chosen).map(|card| card.id()).collect();
        assert_eq!(ids.len(), 10_003);
        assert!(ids.iter().all(|id| id.len() == 8 && id.starts_with(|first: char| first.is_ascii_lowercase())));
    }
}

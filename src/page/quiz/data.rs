//! The cards, as the player gets them.

use serde::Serialize;

use crate::game::{Card, Game, Square};
use crate::i18n::{Catalog, say};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct QuizData<'a> {
    cards: Vec<CardData<'a>>,
    /// How often the computer is right.
    right_percent: usize,
    /// Whether the players may judge a spoken answer themselves.
    is_judged: bool,
}

#[derive(Serialize)]
struct CardData<'a> {
    id: String,
    number: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    square: Option<Square>,
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<PictureData>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<&'a str>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    also: &'a [String],
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    within: Option<f64>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    choices: &'a [String],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    groups: Vec<Vec<usize>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    labels: Vec<String>,
}

/// The page stores the picture itself once, under this id.
#[derive(Serialize)]
struct PictureData {
    id: String,
    width: usize,
    height: usize,
}

impl<'a> QuizData<'a> {
    pub fn new(game: &'a Game, is_judged: bool, catalog: &Catalog) -> Self {
        let cards = game.questions().enumerate().map(|(number, (square, card))| {
            let Card { text, picture, answer, also, choices, exact, within, explanation: _, shuffle: _ } = card;
            CardData {
                id: card.id(),
                number,
                square,
                text,
                picture: picture.as_ref().map(|it| PictureData { id: it.id(), width: it.width, height: it.height }),
                answer: answer.as_deref(),
                also,
                exact: *exact,
                within: *within,
                choices,
                groups: card.choice_groups(),
                labels: choice_labels(card, catalog),
            }
        });
        Self { cards: cards.collect(), right_percent: game.assume.right_percent, is_judged }
    }
}

/// What stands before each choice, on screen and on paper. There is nothing where a label could be taken for a choice.
pub fn choice_labels(card: &Card, catalog: &Catalog) -> Vec<String> {
    const LATIN: &str = "A B C D E F";
    if card.has_letters_as_choices() {
        return Vec::new();
    }
    // "A और B" needs those letters, whatever the page's own are.
    let is_latin_label = |word: &str| LATIN.split(' ').any(|label| label.eq_ignore_ascii_case(word));
    let words = || card.choices.iter().flat_map(|choice| choice.split(|c: char| !c.is_alphanumeric()));
    let keeps_her_order = card.choice_groups().len() == card.choices.len();
    let is_latin = keeps_her_order && words().any(is_latin_label);
    let letters = if is_latin { LATIN.to_owned() } else { say!(catalog, "cards-choice-letters") };
    let numbers = (1..).map(|number: u8| number.to_string());
    letters.split_whitespace().map(str::to_owned).chain(numbers).take(card.choices.len()).collect()
}

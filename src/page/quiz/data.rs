//! The cards, as the player gets them.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::formula;
use crate::game::{Card, Game, Question, Square, as_seen};
use crate::i18n::endonyms::endonym;
use crate::i18n::{Catalog, say};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct QuizData<'a> {
    cards: Vec<CardData<'a>>,
    /// How often the computer is right.
    right_percent: usize,
    /// Whether the players may judge a spoken answer themselves.
    is_judged: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    timer: Option<usize>,
    /// Each of [`with_formulas`], and its plain form.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    formulas: Vec<(&'a str, String)>,
    /// By the language of an answer.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    keyboards: BTreeMap<&'a str, Keyboard>,
}

#[derive(Serialize)]
struct Keyboard {
    wanted: String,
    keys: BTreeSet<char>,
}

#[derive(Serialize)]
struct CardData<'a> {
    id: &'a str,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    languages: &'a Option<[String; 2]>,
}

/// The page stores the picture itself once, under this id.
#[derive(Serialize)]
struct PictureData {
    id: String,
    width: usize,
    height: usize,
}

impl<'a> QuizData<'a> {
    pub fn new(game: &Game, questions: &'a [Question], is_judged: bool, catalog: &Catalog) -> Self {
        let cards = questions.iter().enumerate().map(|(number, Question { card, id, square, languages })| {
            let Card {
                text,
                picture,
                answer,
                also,
                choices,
                exact,
                within,
                explanation,
                shuffle: _,
                also_backwards: _,
            } = card;
            CardData {
                id,
                number,
                square: *square,
                text,
                picture: picture.as_ref().map(|it| PictureData { id: it.id(), width: it.width, height: it.height }),
                answer: answer.as_deref(),
                also,
                exact: *exact,
                within: *within,
                choices,
                groups: card.choice_groups(),
                labels: choice_labels(card, catalog),
                explanation: explanation.as_deref(),
                languages,
            }
        });
        Self {
            cards: cards.collect(),
            right_percent: game.assume.right_percent,
            is_judged,
            timer: game.page.timer,
            formulas: with_formulas(questions).into_iter().map(|text| (text, formula::plain(text).into())).collect(),
            keyboards: keyboards(questions, catalog),
        }
    }
}

/// The texts that the player cannot show letter by letter. It copies their markup from the page.
pub fn with_formulas(questions: &[Question]) -> BTreeSet<&str> {
    let texts = questions.iter().flat_map(|question| question.card.texts());
    texts.map(String::as_str).filter(|text| formula::needs_markup(text)).collect()
}

pub fn wanted_language(question: &Question, catalog: &Catalog) -> Option<String> {
    let [asked, wanted] = question.languages.as_ref()?;
    (asked != wanted).then(|| say!(catalog, "question-wanted-language", language = catalog.isolated(endonym(wanted))))
}

/// A language has the same keys on all its cards, or they would give an answer away.
fn keyboards<'a>(questions: &'a [Question], catalog: &Catalog) -> BTreeMap<&'a str, Keyboard> {
    let is_accented = |c: &char| c.is_alphabetic() && matches!(c, '\u{c0}'..='\u{24f}' | '\u{1e00}'..='\u{1eff}');
    let mut keyboards = BTreeMap::new();
    for question @ Question { card, languages, .. } in questions {
        let Some([_, language]) = languages else { continue };
        let wanted = wanted_language(question, catalog).unwrap_or_default();
        let keyboard = keyboards.entry(language.as_str()).or_insert(Keyboard { wanted, keys: BTreeSet::new() });
        for answer in card.answer.iter().chain(&card.also).filter(|_| card.is_typed()).map(|answer| as_seen(answer)) {
            let typed = if card.exact { answer } else { answer.to_lowercase() };
            keyboard.keys.extend(typed.chars().filter(is_accented));
        }
    }
    keyboards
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

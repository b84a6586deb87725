//! The deck as it is dealt: the author's own cards, those cards backwards, and choices made from the other answers.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::Serialize;

use super::answers::Answer;
use super::card::mixed;
use super::picture::fnv;
use super::{Card, Game, Square, as_seen};
use crate::json;

/// What is made of the cards that have an answer and no choices.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct DeckOptions {
    /// Gives each such card this many choices, from the answers of the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = Card::FEWEST_CHOICES, max = Card::MOST_CHOICES))]
    pub choices: Option<usize>,
    /// Also asks each such card backwards. By default false.
    #[serde(skip_serializing_if = "json::is_false")]
    pub both_ways: bool,
    /// The language of the cards' texts and that of their answers, as BCP 47 tags.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub languages: Option<[String; 2]>,
}

/// A card as it is asked.
pub struct Question {
    pub card: Card,
    /// Choices that were made for it are no part of this, so a longer list leaves pupils' marks as they are.
    pub id: String,
    /// Unless it is of the deck.
    pub square: Option<Square>,
    /// That of its text, and that of its answer.
    pub languages: Option<[String; 2]>,
}

impl Game {
    /// The author's cards in her order, and then the backward ones.
    pub(crate) fn dealt(&self) -> Vec<Question> {
        let side = |mut cards: Vec<Card>, languages: Option<[String; 2]>| {
            let ids: Vec<String> = cards.iter().map(Card::id).collect();
            if let Some(count) = self.deck_options.choices {
                give_choices(&mut cards, count);
            }
            let question = move |(card, id)| Question { card, id, square: None, languages: languages.clone() };
            cards.into_iter().zip(ids).map(question)
        };
        let languages = &self.deck_options.languages;
        let backward = languages.clone().map(|[texts, answers]| [answers, texts]);
        side(self.deck.clone(), languages.clone()).chain(side(self.backward_cards(), backward)).collect()
    }

    /// In the order of their numbers: the deck as it is dealt, and then the squares' own.
    pub(crate) fn questions(&self) -> Vec<Question> {
        let own = |(square, card): (Square, &Card)| Question {
            card: card.clone(),
            id: card.id(),
            square: Some(square),
            languages: None,
        };
        self.dealt().into_iter().chain(self.own_questions().map(own)).collect()
    }

    pub(crate) fn question_count(&self) -> usize {
        self.deck.len() + self.backward_cards().len() + self.own_questions().count()
    }

    /// One for each answer. It accepts the text of every card that accepts that answer.
    fn backward_cards(&self) -> Vec<Card> {
        let pairs =
            self.deck.iter().filter(|card| self.deck_options.both_ways && card.is_typed() && !card.text.is_empty());
        let key = |card: &Card, answer: &str| if card.exact { as_seen(answer) } else { as_seen(answer).to_lowercase() };
        let mut texts: BTreeMap<String, Vec<&String>> = BTreeMap::new();
        for card in pairs.clone() {
            for answer in card.answer.iter().chain(&card.also) {
                texts
                    .entry(key(card, answer))
                    .or_default()
                    .extend([&card.text].into_iter().chain(&card.also_backwards));
            }
        }
        let backward = |card: &Card| {
            let answer = card.answer.as_ref()?;
            let mut seen = BTreeSet::from([&card.text]);
            let others = texts.remove(&key(card, answer))?.into_iter().filter(|&text| seen.insert(text));
            Some(Card {
                text: answer.clone(),
                answer: Some(card.text.clone()),
                also: others.cloned().collect(),
                explanation: card.explanation.clone(),
                exact: card.exact,
                ..Card::default()
            })
        };
        pairs.filter_map(backward).collect()
    }
}

/// A card gets fewer than `count` if there are too few other answers of its kind, and stays typed if there is none.
fn give_choices(cards: &mut [Card], count: usize) {
    let mut typed: Vec<&mut Card> = cards.iter_mut().filter(|card| card.is_typed()).collect();
    let question = |card: &Card| (as_seen(&card.text).to_lowercase(), card.picture.as_ref().map(|it| it.checksum()));
    let own = |card: &Card| Answer::new(card.answer.as_deref().unwrap_or_default(), card.within);

    // Two cards that ask the same make each other's answers right.
    let mut right: BTreeMap<_, Vec<Answer>> = BTreeMap::new();
    for card in &typed {
        let also = card.also.iter().map(|other| Answer::new(other, card.within));
        right.entry(question(card)).or_default().extend(also.chain([own(card)]));
    }
    let texts: BTreeSet<&String> = typed.iter().filter_map(|card| card.answer.as_ref()).collect();
    let pool: Vec<Answer> = texts.into_iter().map(|text| Answer::new(text, None)).collect();

    for card in &mut typed {
        let (answer, seed) = (own(card), fnv(&card.id()));
        let wrong = wrong_choices(&answer, &right[&question(card)], &pool, seed, count - 1);
        if !wrong.is_empty() {
            card.choices = wrong.iter().map(|choice| choice.text.clone()).collect();
            card.choices.insert((mixed(seed) % (wrong.len() as u64 + 1)) as usize, answer.text);
        }
    }
}

/// Each candidate has a rank of its own for each card, so a new word in the list changes few other cards' choices.
fn wrong_choices<'a>(
    answer: &Answer,
    right: &[Answer],
    pool: &'a [Answer],
    seed: u64,
    count: usize,
) -> Vec<&'a Answer> {
    let luck = |other: &Answer| (mixed(seed ^ other.hash) >> 11) as f64 / (1u64 << 53) as f64;
    let rank = |other: &'a Answer| Some((answer.distance(other)? + luck(other), other));
    let mut ranked: Vec<(f64, &Answer)> = pool.iter().filter_map(rank).collect();
    let mut chosen: Vec<&Answer> = Vec::new();
    while chosen.len() < count
        && let Some(best) = (0..ranked.len()).min_by(|&one, &other| ranked[one].0.total_cmp(&ranked[other].0))
    {
        let (_, candidate) = ranked.swap_remove(best);
        if !right.iter().chain(chosen.iter().copied()).any(|other| other.may_mean(candidate)) {
            chosen.push(candidate);
        }
    }
    chosen
}

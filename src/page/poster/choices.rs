//! A question's choices and its answer, on paper.

use maud::{Markup, html};

use crate::draw::poster::with_emoji_marked;
use crate::game::{Card, Chance, Picture};
use crate::i18n::{Catalog, say};
use crate::page::quiz::choice_labels;

pub fn choices(question: &Card, catalog: &Catalog) -> Markup {
    html! {
        @if !question.choices.is_empty() {
            ul.choices {
                @for (letter, choice) in lettered(question, catalog) { li { @if let Some(letter) = letter { b { (letter) } " " } span { bdi { (with_emoji_marked(choice)) } } } }
            }
        }
    }
}

/// With its letter, if it is one of several choices, and with the other answers that count.
pub fn answer(question: &Card, catalog: &Catalog) -> Markup {
    let right = lettered(question, catalog).into_iter().find(|&(_, choice)| Some(choice) == question.answer.as_ref());
    let others = question.also.iter().map(|other| catalog.isolated(other));
    html! {
        dd.answer {
            @if let Some((Some(letter), _)) = right { b { (letter) } " " }
            bdi { (with_emoji_marked(question.answer.as_deref().unwrap_or_default())) }
        }
        @if !question.also.is_empty() { dd { (with_emoji_marked(&say!(catalog, "cards-also", answers = catalog.any_of(others)))) } }
    }
}

/// Many banks give the right choice first, so they are shuffled, and for one question always in the same way.
fn lettered<'a>(question: &'a Card, catalog: &Catalog) -> Vec<(Option<String>, &'a String)> {
    let asked = question.text.clone() + &question.picture.as_ref().map(Picture::id).unwrap_or_default();
    let seed = asked.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
    let (mut groups, mut chance) = (question.choice_groups(), Chance::new(seed));
    groups.iter_mut().for_each(|group| chance.shuffle(group));
    let choices = groups.into_iter().flatten().map(|index| &question.choices[index]);
    let mut labels = choice_labels(question, catalog).into_iter();
    choices.map(|choice| (labels.next(), choice)).collect()
}

//! A question's choices and its answer, on paper.

use maud::{Markup, html};

use crate::art::poster::with_emoji_marked;
use crate::game::{Chance, Picture, Words};
use crate::wording::{Catalog, say};

pub fn choices(question: &Words, catalog: &Catalog) -> Markup {
    html! {
        @if !question.choices.is_empty() {
            ul.choices {
                @for (letter, choice) in lettered(question, catalog) { li { b { (letter) } " " span { bdi { (with_emoji_marked(choice)) } } } }
            }
        }
    }
}

/// With its letter, if it is one of several choices, and with the other answers that count.
pub fn answer(question: &Words, catalog: &Catalog) -> Markup {
    let right = lettered(question, catalog).into_iter().find(|&(_, choice)| Some(choice) == question.answer.as_ref());
    let others = question.also.iter().map(|other| catalog.isolated(other));
    html! {
        dd.answer {
            @if let Some((letter, _)) = right { b { (letter) } " " }
            bdi { (with_emoji_marked(question.answer.as_deref().unwrap_or_default())) }
        }
        @if !question.also.is_empty() { dd { (with_emoji_marked(&say!(catalog, "cards-also", answers = catalog.any_of(others)))) } }
    }
}

/// Many banks give the right choice first, so they are shuffled, and for one question always in the same way.
fn lettered<'a>(question: &'a Words, catalog: &Catalog) -> Vec<(String, &'a String)> {
    let asked = question.text.clone() + &question.picture.as_ref().map(Picture::id).unwrap_or_default();
    let seed = asked.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
    let mut choices: Vec<_> = question.choices.iter().collect();
    Chance::new(seed).shuffle(&mut choices);
    let letters = say!(catalog, "cards-choice-letters");
    let letters = letters.split_whitespace().map(str::to_owned).chain((1..).map(|number: u8| number.to_string()));
    letters.zip(choices).collect()
}

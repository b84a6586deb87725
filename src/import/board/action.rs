//! The action that some words stand for, such as `Miss a turn` or `Go back two spaces`.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::game::Action;
use crate::i18n::{Catalog, LANGUAGES};
use crate::import::cell::number;
use crate::import::vocabulary::{ActionWord, folded, vocabulary};
use crate::text::ascii_digits;

/// The words must say that and nothing else, in any shipped language.
pub fn action_named(text: &str) -> Option<Action> {
    match vocabulary().meaning(text) {
        Some(ActionWord::MissTurn) => Some(Action::MissTurn),
        Some(ActionWord::RollAgain) => Some(Action::RollAgain),
        Some(ActionWord::Start) => Some(Action::Start),
        _ => step(text).filter(|&distance| distance != 0).map(Action::Step),
    }
}

/// In a column of actions a number will do, and so will a game file's word.
pub fn action_in_cell(text: &str) -> Option<Action> {
    let word = Action::WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(text)).map(|&(_, action)| action);
    let distance = number(text.trim_start_matches(['\'', '+'])).and_then(|distance| isize::try_from(distance).ok());
    word.or(distance.map(Action::Step)).or_else(|| action_named(text))
}

fn step(text: &str) -> Option<isize> {
    let text = folded(&ascii_digits(text.trim_end_matches('।')));
    // One language at a time, since `um` is a number in Portuguese and only a link in German.
    number_words().iter().find_map(|numbers| step_with(&text, numbers))
}

fn step_with(text: &str, numbers: &NumberWords) -> Option<isize> {
    let (mut distances, mut signs) = (Vec::new(), Vec::new());
    for word in text.split(' ') {
        match word.parse::<u16>().ok().or_else(|| numbers.get(word).copied()) {
            Some(distance) => distances.push(distance as isize),
            None => match vocabulary().meaning(word)? {
                ActionWord::Back => signs.push(-1),
                ActionWord::Forward => signs.push(1),
                ActionWord::Filler => {}
                _ => return None,
            },
        }
    }
    signs.dedup();
    match (&distances[..], &signs[..]) {
        ([distance], [sign]) => Some(distance * sign),
        _ => None,
    }
}

type NumberWords = BTreeMap<String, u16>;

/// Those of each language.
fn number_words() -> &'static [NumberWords] {
    static SHIPPED: OnceLock<Vec<NumberWords>> = OnceLock::new();
    let of = |tag| {
        let list = Catalog::in_language(tag).text("table-numbers");
        let numbers = list.split(',').zip(1..);
        numbers.flat_map(|(forms, number)| forms.split_whitespace().map(move |form| (folded(form), number))).collect()
    };
    SHIPPED.get_or_init(|| LANGUAGES.iter().map(|language| of(language.tag)).collect())
}

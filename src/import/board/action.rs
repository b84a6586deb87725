//! The action that some words stand for, such as `Miss a turn` or `Go back 3`.

use crate::game::Action;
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
    let (mut distances, mut signs) = (Vec::new(), Vec::new());
    for word in folded(&ascii_digits(text)).split(' ').take(10) {
        match word.parse::<u16>() {
            Ok(distance) => distances.push(distance as isize),
            Err(_) => match vocabulary().meaning(word)? {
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

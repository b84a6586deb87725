//! Which of its choices a question's key names. A key is never guessed.

use super::cell::number;
use super::text::marks::letter;
use super::vocabulary::{QuizHeader, Word, folded, vocabulary};
use crate::i18n::{Message, message};
use crate::text::quoted;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    /// From 1 for `A`.
    Letter(i64),
    Number(i64),
}

#[derive(Clone, Copy)]
pub struct Choice<'a> {
    /// As it was written. A choice with none is known by its place.
    pub label: Option<Label>,
    pub text: &'a str,
}

/// How the keys of a document or a column name their choices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointing {
    ByLabel,
    ByText,
}

#[derive(Debug, PartialEq)]
pub struct Key<'a> {
    /// Among the choices, from 0.
    pub place: usize,
    /// What the key goes on to say. It may be empty.
    pub remark: &'a str,
}

const GAPS: [char; 11] = ['.', ')', ']', ':', ',', ';', '-', '–', '—', '→', '،'];

/// The way that all of these keys point, where they leave no doubt.
pub fn habit<'a>(keys: impl Iterator<Item = (&'a str, Vec<Choice<'a>>)>) -> Option<Pointing> {
    let mut ways = keys.filter_map(|(key, choices)| match (by_label(key, &choices), by_text(key, &choices)) {
        (Some(_), None) => Some(Pointing::ByLabel),
        (None, Some(_)) => Some(Pointing::ByText),
        _ => None,
    });
    let first = ways.next()?;
    ways.all(|way| way == first).then_some(first)
}

/// The choice that `key` names by its text, its label or both, or else why the card is left out.
pub fn resolve<'a>(key: &'a str, choices: &[Choice], habit: Option<Pointing>) -> Result<Key<'a>, Message> {
    let place = match (by_text(key, choices), by_label(key, choices)) {
        (Some(text), Some(labelled)) if text != labelled && choices[labelled].label == label(key) => match habit {
            Some(Pointing::ByLabel) => labelled,
            Some(Pointing::ByText) => text,
            None => return Err(message!("problem-key-two-ways", text = quoted(key))),
        },
        (Some(place), _) | (None, Some(place)) => place,
        (None, None) => return in_parts(key, choices),
    };
    Ok(Key { place, remark: "" })
}

/// `B) Ostrich`, `Ostrich (B)`, or either half with a remark.
fn in_parts<'a>(key: &'a str, choices: &[Choice]) -> Result<Key<'a>, Message> {
    let contradiction = || message!("problem-key-contradiction", text = quoted(key));
    let labelled = after_label(key, choices);
    let agrees = by_both(key, choices).is_some();
    if !agrees && names_several(key, choices) {
        return Err(message!("problem-left-out-several-right"));
    }
    let (place, remark) = match (labelled, after_text(key, choices)) {
        (Some((place, _)), _) if agrees => (place, ""),
        (Some((place, rest)), text) => match (after_text(rest, choices), text) {
            (Some((named, remark)), _) if named == place => (place, remark),
            (None, Some(text)) if choices[text.0].text.chars().count() > 1 => text,
            (None, _) if is_a_remark_on(place, rest, choices) => (place, unwrapped(rest)),
            _ => return Err(contradiction()),
        },
        (None, Some(text)) => text,
        (None, None) => return Err(message!("problem-left-out-not-a-choice", text = quoted(key))),
    };
    match named(remark, choices) {
        Some(other) if other == place => Ok(Key { place, remark: "" }),
        Some(_) => Err(contradiction()),
        None => Ok(Key { place, remark }),
    }
}

/// `A and C`, `Cat, Dog` or `A) Sky or B) Sea`, whatever follows.
fn names_several(key: &str, choices: &[Choice]) -> bool {
    let spaced = key.replace([',', ';', '&', '/', '+', '،'], " , ");
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let parts = words.split(|word| *word == "," || Word::And.is(word)).filter(|part| !part.is_empty());
    let places: Vec<usize> = parts.map_while(|part| named(&part.join(" "), choices)).collect();
    places.iter().any(|place| *place != places[0])
}

/// The choice that all of `words` name.
fn named(words: &str, choices: &[Choice]) -> Option<usize> {
    by_text(words, choices).or_else(|| by_label(words, choices)).or_else(|| by_both(words, choices))
}

fn by_both(key: &str, choices: &[Choice]) -> Option<usize> {
    let (place, rest) = after_label(key, choices)?;
    by_text(rest, choices).filter(|&named| named == place)
}

/// Words after a label must speak of its choice, or be a sentence that speaks of no other.
fn is_a_remark_on(place: usize, words: &str, choices: &[Choice]) -> bool {
    let words = format!(" {} ", folded(words));
    let is_named = |choice: &Choice| words.contains(&format!(" {} ", folded(choice.text)));
    let is_a_sentence = words.split_whitespace().count() > 3;
    is_a_sentence && (is_named(&choices[place]) || !choices.iter().any(is_named))
}

fn by_text(key: &str, choices: &[Choice]) -> Option<usize> {
    let loose = |text: &str| unwrapped(text).trim_end_matches(['.', '।']).trim_matches(['"', '“', '”']).to_lowercase();
    // `A` is a label, and not the article.
    let is_a_label = choices.iter().any(|choice| choice.label.is_some() && choice.label == label(key));
    let exact = choices.iter().position(|choice| choice.text == key);
    exact.or_else(|| only(choices, |_, choice| !is_a_label && loose(choice.text) == loose(key)))
}

fn by_label(key: &str, choices: &[Choice]) -> Option<usize> {
    let wanted = label(key)?;
    let has_numbers = choices.iter().any(|choice| choice.text.starts_with(char::is_numeric));
    only(choices, |place, choice| match (wanted, choice.label) {
        (Label::Letter(_), Some(own @ Label::Letter(_))) | (Label::Number(_), Some(own @ Label::Number(_))) => {
            own == wanted
        }
        (Label::Number(_), _) if has_numbers => false,
        (Label::Letter(at) | Label::Number(at), _) => at == place as i64 + 1,
    })
}

fn only(choices: &[Choice], fits: impl Fn(usize, &Choice) -> bool) -> Option<usize> {
    let mut places = (0..choices.len()).filter(|&place| fits(place, &choices[place]));
    places.next().filter(|_| places.next().is_none())
}

/// `B`, `(b)`, `2.` or `Option B`.
pub fn label(written: &str) -> Option<Label> {
    let bare = without_name(written).trim_matches(|c: char| c.is_whitespace() || "()[].".contains(c));
    letter(bare).map(Label::Letter).or_else(|| number(bare).map(Label::Number))
}

fn without_name(key: &str) -> &str {
    let named = key.split_once(' ').filter(|(name, _)| vocabulary().meaning(name) == Some(QuizHeader::Choice));
    named.map_or(key, |(_, rest)| rest)
}

/// The choice whose label begins the key, and the words after that.
fn after_label<'a>(key: &'a str, choices: &[Choice]) -> Option<(usize, &'a str)> {
    let key = without_name(key).trim_start_matches(['(', '[']);
    let (label, after) = key.split_at(key.find(|c: char| !c.is_alphanumeric())?);
    let (place, gap) = (by_label(label, choices)?, after.trim_start());
    let rest = gap.strip_prefix(GAPS).unwrap_or(gap).trim_start();
    let rest = rest.strip_prefix(['–', '—']).or(rest.strip_prefix("- ")).unwrap_or(rest).trim_start();
    // In `A kid` the article is no label.
    let is_parted = rest.len() < gap.len() || rest.starts_with('(') || by_text(rest, choices) == Some(place);
    is_parted.then_some((place, rest))
}

/// The longest choice whose text begins the key and is set off from the words after it.
fn after_text<'a>(key: &'a str, choices: &[Choice]) -> Option<(usize, &'a str)> {
    if let Some(place) = by_text(key, choices) {
        return Some((place, ""));
    }
    let found = choices.iter().enumerate().filter_map(|(place, choice)| {
        let text = choice.text.trim_end_matches('.');
        let (head, rest) = key.split_at_checked(text.len())?;
        (head.to_lowercase() == text.to_lowercase()).then_some((place, set_off(rest)?, text.len()))
    });
    found.max_by_key(|&(.., length)| length).map(|(place, remark, _)| (place, remark))
}

/// The words after a stop or a dash, or in brackets.
pub fn set_off(rest: &str) -> Option<&str> {
    let rest = rest.trim_start();
    let parted = rest.strip_prefix(GAPS).filter(|words| words.starts_with(' ') || rest.starts_with('—'));
    parted.or(rest.starts_with('(').then_some(rest)).map(unwrapped)
}

/// Without the brackets around all of it.
pub fn unwrapped(text: &str) -> &str {
    let text = text.trim();
    let inside = text.strip_prefix('(').and_then(|rest| rest.trim_end_matches('.').strip_suffix(')'));
    inside.filter(|inside| !inside.contains(['(', ')'])).unwrap_or(text)
}

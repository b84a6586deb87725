//! A list of keys, after all the questions or after each section of them.

use std::collections::BTreeMap;

use super::grammar::{Entry, Gathered, begins_choices};
use super::inline::{after_a_number, side_by_side};
use super::line::{Kind, Line};
use crate::import::cell::Cell;
use crate::import::text::marks::{Mark, is_ornament, letter};
use crate::import::vocabulary::Word;

struct Listed {
    number: Option<i64>,
    key: Cell,
    explanation: Vec<Cell>,
}

/// Gives the entries from `from` on their keys, if a list of them begins `ahead`. Tells how many lines it has.
pub fn take(ahead: &[Line], from: usize, gathered: &mut Gathered) -> usize {
    let entries = &mut gathered.entries[from..];
    if !begins(ahead, entries) {
        return 0;
    }
    let is_numbered = entries.iter().any(|entry| entry.first.is_counted());
    let is_a_question = |entry: &&mut Entry| match is_numbered {
        true => entry.is_numbered(),
        false => entry.asks() || !entry.is_bare(),
    };
    let mut questions: Vec<&mut Entry> = entries.iter_mut().filter(is_a_question).collect();
    let has_numbers = ahead.iter().take(5).any(|line| numbered(line).is_some());
    let (mut keys, mut taken) = (Vec::<Listed>::new(), 0);
    for (index, line) in ahead.iter().enumerate() {
        let listed = |number, key: &str| Listed { number, key: line.whole.with(key), explanation: Vec::new() };
        let is_full = keys.len() >= questions.len();
        let is_under = !line.follows_a_gap && line.level == 0 && !line.is_bold() || line.whole.column > 0;
        match (numbered(line), keys.last_mut()) {
            (Some(_), Some(_)) if is_full || begins_choices(&ahead[index + 1..]) => break,
            (Some(own), _) => keys.extend(own.into_iter().map(|(number, key)| listed(Some(number), key))),
            (None, Some(last)) if line.kind == Kind::Key && !line.words.is_empty() => {
                // The line above only repeated the question.
                gathered.headings.push(std::mem::replace(&mut last.key, line.cell()));
            }
            (None, Some(last)) if last.key.text.is_empty() || last.key.text.ends_with('?') => {
                gathered.headings.push(std::mem::replace(&mut last.key, line.unticked()));
            }
            (None, Some(last)) if line.kind == Kind::Explanation => last.explanation.push(line.cell()),
            (None, _) if !has_numbers && line.kind == Kind::Words && !is_full => {
                keys.push(listed(None, if line.mark == Mark::Bullet { &line.words } else { &line.whole.text }));
            }
            (None, Some(last)) if is_under && has_numbers => last.explanation.push(line.cell()),
            _ if is_full || index > 0 && !ahead[index..].iter().take(3).any(|line| numbered(line).is_some()) => break,
            (None, Some(last)) if line.is_plain() && line.words.ends_with('.') => last.explanation.push(line.cell()),
            _ => gathered.headings.push(line.whole.clone()),
        }
        taken += 1;
    }
    let owners = owners(&questions, &keys);
    if owners.is_none() {
        questions.iter_mut().for_each(|question| question.is_mismatched = question.keys.is_empty());
    }
    for (index, Listed { key, explanation, .. }) in keys.into_iter().enumerate() {
        let Some(question) = owners.as_ref().map(|owners| &mut questions[owners[index]]) else {
            gathered.unread.push(key);
            continue;
        };
        let repeated = key.text.strip_prefix(&question.first.words).filter(|_| question.first.asks());
        let answer =
            repeated.map_or(&*key.text, |rest| rest.trim_start_matches(|c| is_ornament(c) || "–—".contains(c)));
        question.keys.push(key.with(answer.strip_prefix("- ").unwrap_or(answer)));
        question.explanation.extend(explanation);
    }
    taken
}

fn begins(ahead: &[Line], entries: &[Entry]) -> bool {
    let (line, Some(last)) = (&ahead[0], entries.last()) else { return false };
    let recent = || entries.iter().rev().take(4);
    let last_number = recent().find_map(|entry| entry.first.number()).unwrap_or(1);
    let goes_back = |line: &Line| numbered(line).is_some_and(|keys| keys[0].0 <= last_number);
    let is_a_heading = (line.level > 0 || line.is_bold()) && line.mark == Mark::None && !line.asks();
    match line.kind {
        Kind::Key if line.words.is_empty() => {
            let is_open = |entry: &Entry| entry.keys.is_empty() && (entry.asks() || !entry.below.is_empty());
            let is_one_of_many =
                entries.len() > 1 && recent().take(2).all(is_open) && !recent().any(|entry| !entry.keys.is_empty());
            let first = ahead[1..].iter().take(3).find(|line| numbered(line).is_some());
            first.is_some_and(goes_back) || is_one_of_many && first.is_none()
        }
        Kind::Key => side_by_side(&line.words).is_some(),
        // `Answers to part one` heads keys, and `Answer these` heads questions.
        Kind::Words if is_a_heading && Word::Answer.begins(&line.words) => {
            ahead.get(1).is_some_and(|next| goes_back(next) && !next.asks() && !Word::Prompt.begins(&next.words))
        }
        // Under a heading that is not known, or none, letters are keys all the same.
        Kind::Words => {
            let is_a_letter = |key: &str| letter(key.split([')', '.']).next().unwrap_or(key)).is_some();
            let awaits = |entry: &Entry| entry.keys.is_empty() && begins_choices(&entry.below);
            let is_first = numbered(line).is_some_and(|keys| keys[0].0 == 1 && is_a_letter(keys[0].1));
            is_first && (awaits(last) || recent().any(awaits) && !last.asks()) && !line.asks()
        }
        _ => false,
    }
}

/// The question of each key, unless their numbers leave any doubt.
fn owners(questions: &[&mut Entry], keys: &[Listed]) -> Option<Vec<usize>> {
    let number = |place: usize| questions[place].first.number();
    let all: Vec<usize> = (0..questions.len()).collect();
    let open: Vec<usize> = all.iter().copied().filter(|&place| questions[place].keys.is_empty()).collect();
    let by_number: BTreeMap<i64, usize> = all.iter().filter_map(|&place| Some((number(place)?, place))).collect();
    let is_in_step = |places: &Vec<usize>| {
        let agrees =
            |(&place, key): (&usize, &Listed)| number(place).zip(key.number).is_none_or(|(one, other)| one == other);
        places.len() == keys.len() && places.iter().zip(keys).all(agrees)
    };
    let is_rising = keys.is_sorted_by(|one, next| one.number < next.number);
    let are_distinct = by_number.len() == questions.len() && is_rising;
    let found = || keys.iter().map(|key| by_number.get(&key.number?).copied().filter(|_| are_distinct)).collect();
    [all, open].into_iter().find(is_in_step).or_else(found)
}

/// The keys on a line, each with its number.
fn numbered(line: &Line) -> Option<Vec<(i64, &str)>> {
    let text = if line.kind == Kind::Key || line.mark == Mark::Bullet { &line.words } else { &line.whole.text };
    let alone = || match line.number().filter(|_| line.is_counted()) {
        Some(number) => Some((number, &*line.words)),
        None => after_a_number(text).filter(|_| line.kind == Kind::Words),
    };
    side_by_side(text).or_else(|| alone().map(|(number, key)| vec![(number, uncued(key))]))
}

fn uncued(key: &str) -> &str {
    let key = key.split_once(':').filter(|(cue, _)| Word::Answer.is(cue)).map_or(key, |(_, key)| key);
    key.split('\t').next().unwrap_or(key).trim_matches(|c| " ✅✓✔\u{fe0f}".contains(c))
}

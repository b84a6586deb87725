//! What a bank's header says of its column.

use crate::import::cell::{Cell, number};
use crate::import::roles::{ColumnRole, Roles};
use crate::import::sheet::Row;
use crate::import::text::marks::letter;
use crate::import::vocabulary::{Cue, QuizHeader, folded, vocabulary};

/// What the known headers say that their columns hold. Those that only count or time the questions are ignored.
pub fn roles(header: &Row, rows: &[&Row]) -> Roles {
    let all = |column: usize, test: &dyn Fn(&Cell) -> bool| {
        let mut cells = rows.iter().filter_map(|row| row.at(column)).peekable();
        cells.peek().is_some() && cells.all(test)
    };
    let is_numbers = |column| all(column, &|cell| cell.number().is_some());
    let named: Vec<_> = header.cells.iter().filter_map(|cell| Some((cell.column, meaning(&cell.text)?.0))).collect();
    let columns = |wanted| named.iter().filter(move |(_, own)| *own == wanted).map(|&(column, _)| column);
    let question = columns(QuizHeader::Question).min_by_key(|&column| is_numbers(column));
    let Some(question) = question.or(columns(QuizHeader::Text).next()) else { return Roles::new() };
    let answer = columns(QuizHeader::Right).chain(columns(QuizHeader::Answer)).next();
    let is_one_choice = columns(QuizHeader::Choice).count() == 1 && header.numbers() == 0;
    let role = |&(column, meaning): &(usize, QuizHeader)| match meaning {
        _ if column == question => Some(ColumnRole::Question),
        _ if Some(column) == answer => Some(ColumnRole::Answer),
        // Under Q and A, the A is no choice.
        QuizHeader::Choice if is_one_choice => Some(answer.map_or(ColumnRole::Answer, |_| ColumnRole::Choices)),
        QuizHeader::Choice => Some(ColumnRole::Choice),
        QuizHeader::Right => Some(ColumnRole::Answer),
        QuizHeader::Wrong => Some(ColumnRole::Wrong),
        QuizHeader::Also => Some(ColumnRole::Also),
        QuizHeader::Explanation => Some(ColumnRole::Explanation),
        QuizHeader::Picture => Some(ColumnRole::Picture),
        QuizHeader::Kind => Some(ColumnRole::Kind),
        QuizHeader::Aside => Some(ColumnRole::Ignore),
        QuizHeader::Question | QuizHeader::Text | QuizHeader::Answer => None,
    };
    let mut roles: Roles = named.iter().filter_map(|own| Some((own.0, role(own)?))).collect();
    let width = rows.iter().flat_map(|row| row.cells.last()).map(|cell| cell.column + 1).max().unwrap_or(0);
    for column in 0..width {
        if column < question && is_numbers(column) {
            roles.entry(column).or_insert(ColumnRole::Ignore);
        } else if all(column, &|cell| vocabulary().meaning(&cell.text) == Some(Cue::Typed)) {
            // Blooket's column for this has no header.
            roles.entry(column).or_insert(ColumnRole::Kind);
        }
    }
    roles
}

pub fn has_answers(roles: &Roles) -> bool {
    let count = |wanted| roles.values().filter(|role| **role == wanted).count();
    count(ColumnRole::Answer) > 0 || count(ColumnRole::Choice) > 1
}

/// Its meaning, and the number or letter that it has as a choice. A template explains a header in its own cell:
/// `Answer 3 (optional)`, `Question - max 120 characters`.
pub fn meaning(written: &str) -> Option<(QuizHeader, Option<i64>)> {
    let end = ["(", "（", "[", " - ", " – ", " — ", ":"].iter().filter_map(|mark| written.find(mark)).min();
    let head = written[..end.filter(|&end| end > 0).unwrap_or(written.len())].trim();
    let found = named(head).or_else(|| named(head.lines().next()?));
    // Question # only counts them.
    let counts = head.ends_with('#') && found.is_none_or(|(meaning, _)| meaning == QuizHeader::Question);
    if counts { Some((QuizHeader::Aside, None)) } else { found }
}

fn named(head: &str) -> Option<(QuizHeader, Option<i64>)> {
    let head = folded(Some(head).filter(|head| head.len() < 100)?);
    let (before, last) = match head.trim_end_matches(char::is_numeric) {
        name if name.len() < head.len() => (name.trim_end(), &head[name.len()..]),
        _ => head.rsplit_once(' ').unwrap_or(("", &head)),
    };
    let label = number(last).or(letter(last)).filter(|label| (1..=10).contains(label));
    let labelled = label.and_then(|label| match word(before) {
        None if before.is_empty() => Some((QuizHeader::Choice, Some(label))),
        Some(QuizHeader::Choice | QuizHeader::Answer) => Some((QuizHeader::Choice, Some(label))),
        Some(meaning @ (QuizHeader::Wrong | QuizHeader::Right | QuizHeader::Also)) => Some((meaning, None)),
        _ => None,
    });
    labelled.or_else(|| Some((word(&head)?, None)))
}

/// A board's headers for words and answers do for a bank too.
pub fn word(text: &str) -> Option<QuizHeader> {
    let of_a_board = || match vocabulary().meaning(text)? {
        ColumnRole::Words => Some(QuizHeader::Text),
        ColumnRole::Answer => Some(QuizHeader::Answer),
        ColumnRole::Kind => Some(QuizHeader::Kind),
        _ => None,
    };
    // `Wrong option`, in either order.
    let compound = || {
        let (first, second) = text.split_once(' ').filter(|(_, second)| !second.contains(' '))?;
        match (word(first)?, word(second)?) {
            (QuizHeader::Choice, own @ QuizHeader::Wrong) | (own @ QuizHeader::Wrong, QuizHeader::Choice) => Some(own),
            _ => None,
        }
    };
    vocabulary().meaning(text).or_else(of_a_board).or_else(compound)
}

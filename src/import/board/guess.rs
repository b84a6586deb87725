//! Columns whose headers are unknown or missing: the first two of numbers are the ends, and the words follow them.

use std::collections::BTreeMap;

use crate::diagnostic::{Diagnostic, Span};
use crate::game::ConnectionKind;
use crate::i18n::{Message, message};
use crate::import::cell::Cell;
use crate::import::roles::ColumnRole;
use crate::import::sheet::Row;
use crate::import::text::spaced::is_arrow;
use crate::import::vocabulary::vocabulary;
use crate::text::quoted;

/// The column that has each role.
type Roles = BTreeMap<ColumnRole, usize>;

/// A column that no known header names.
struct Column<'a> {
    index: usize,
    /// There is at least one.
    cells: Vec<(&'a Row, &'a Cell)>,
}

/// A fault that the right headers would mend.
pub fn unclear(fault: Message, at: Span) -> Diagnostic {
    Diagnostic::error(fault).at(at).advice(message!("problem-sheet-unclear"))
}

/// `asking` are the columns of a question, which are not free.
pub fn the_rest(roles: &mut Roles, asking: &[usize], header: Option<&Row>, rows: &[&Row]) -> Result<(), Diagnostic> {
    let mut free = free_columns(roles, rows);
    free.retain(|column| !asking.contains(&column.index));
    free.retain(|column| {
        !column.mostly(|cell| is_arrow(&cell.text)) || column.cells.iter().any(|(_, cell)| cell.number().is_some())
    });
    let is_a_kind = |cell: &Cell| vocabulary().meaning::<ConnectionKind>(&cell.text).is_some();
    if let Some(at) =
        free.iter().position(|column| column.mostly(is_a_kind)).filter(|_| !roles.contains_key(&ColumnRole::Kind))
    {
        roles.insert(ColumnRole::Kind, free.remove(at).index);
    }
    let were_ends_named = start(roles).is_some();
    if !(were_ends_named && end(roles).is_some()) {
        refuse_a_table_on_its_side(rows)?;
        find_the_ends(roles, header, &free, rows[0])?;
        free.retain(|column| roles.values().all(|&taken| taken != column.index));
    }
    // Words between the two ends are those of the start.
    let is_between = |column: &&Column| start(roles) < Some(column.index) && Some(column.index) < end(roles);
    if let Some(between) =
        free.iter().filter(is_between).find(|column| !column.holds_squares()).map(|column| column.index)
    {
        roles.entry(ColumnRole::Words).or_insert(between);
    }
    if asking.is_empty() {
        find_the_words(roles, header, &free, were_ends_named);
    }
    Ok(())
}

fn free_columns<'a>(roles: &Roles, rows: &[&'a Row]) -> Vec<Column<'a>> {
    let mut columns: BTreeMap<usize, Vec<_>> = BTreeMap::new();
    for row in rows {
        for cell in row.cells.iter().filter(|cell| !cell.is_dash()) {
            columns.entry(cell.column).or_default().push((*row, cell));
        }
    }
    columns.retain(|index, _| roles.values().all(|taken| taken != index));
    columns.into_iter().map(|(index, cells)| Column { index, cells }).collect()
}

fn start(roles: &Roles) -> Option<usize> {
    [ColumnRole::From, ColumnRole::Bottom, ColumnRole::Square].iter().find_map(|role| roles.get(role).copied())
}

fn end(roles: &Roles) -> Option<usize> {
    [ColumnRole::To, ColumnRole::Top].iter().find_map(|role| roles.get(role).copied())
}

fn find_the_ends(roles: &mut Roles, header: Option<&Row>, free: &[Column], first: &Row) -> Result<(), Diagnostic> {
    let numeric: Vec<&Column> = free.iter().filter(|column| column.is_numeric()).collect();
    let from = match (start(roles), end(roles), &numeric[..]) {
        (Some(from), ..) => from,
        (None, None, [from, ..]) => *roles.entry(ColumnRole::From).or_insert(from.index),
        (None, Some(to), [from]) if from.index < to => *roles.entry(ColumnRole::From).or_insert(from.index),
        _ => return Err(unclear(message!("problem-sheet-no-starts"), header.unwrap_or(first).span())),
    };
    if end(roles).is_some() {
        return Ok(());
    }
    let is_named = |index: usize| roles.values().any(|&taken| taken == index);
    let after: Vec<&Column> = free.iter().filter(|column| column.index > from).collect();
    let is_guessed = free.iter().any(|column| column.index == from);
    let to = match after[..] {
        // A number among its words is enough, so that a slip in the others is reported.
        [next, ..] if next.has_a_number() && !(from + 1..next.index).any(is_named) => Some(next),
        [words, next, ..] if is_guessed && words.index == from + 1 && next.is_numeric() => {
            refuse_questions(words, next)?;
            roles.insert(ColumnRole::Words, words.index);
            Some(next)
        }
        _ => None,
    };
    let Some(to) = to else { return Ok(()) };
    roles.insert(ColumnRole::To, to.index);

    let rest: Vec<&Column> = after.into_iter().filter(|column| column.index > to.index).collect();
    let is_beside = |next: &Column| roles.values().all(|taken| !(to.index + 1..next.index).contains(taken));
    let third = rest.first().filter(|next| next.holds_squares() && is_beside(next));
    let is_a_pair =
        |pair: &&[&Column]| pair.iter().all(|one| one.holds_squares()) && pair[0].index + 1 == pair[1].index;
    match third.or_else(|| rest.windows(2).find(is_a_pair)?.first()) {
        Some(more) => Err(unclear(message!("problem-sheet-more-numbers"), more.cells[0].1.span)),
        None => Ok(()),
    }
}

fn find_the_words(roles: &mut Roles, header: Option<&Row>, free: &[Column], were_ends_named: bool) {
    let last = start(roles).max(end(roles));
    let mut after = free.iter().filter(|column| Some(column.index) > last);
    let name = |index: usize| header.and_then(|header| header.at(index));
    let is_free = |index: &usize| roles.values().all(|taken| taken != index);
    let second = if roles.contains_key(&ColumnRole::Words) {
        // Where all else is named, an unknown column is likelier to hold notes, unless it is called `Text 2` or so.
        let fits = |column: &&Column| name(column.index).is_some_and(|name| speaks_of_words(&name.text));
        let mirrors = roles.get(&ColumnRole::Words).is_some_and(|&text| Some(text) < last && Some(text) > start(roles));
        let is_next = |column: &&Column| mirrors && Some(column.index - 1) == last && !column.holds_squares();
        after.find(|column| {
            fits(column) || is_next(column) || !were_ends_named && (header.is_none() || name(column.index).is_some())
        })
    } else {
        let Some(first) = after.find(|column| !column.holds_squares()) else { return };
        // A column with a header keeps its place, though nothing is in it yet.
        let is_unfilled = |index: &usize| name(*index).is_some() && free.iter().all(|column| column.index != *index);
        let unfilled = end(roles).and_then(|to| (to + 1..first.index).filter(is_free).find(is_unfilled));
        roles.insert(ColumnRole::Words, unfilled.unwrap_or(first.index));
        if unfilled.is_some() { Some(first) } else { after.next() }
    };
    if let Some(second) = second {
        roles.entry(ColumnRole::EndWords).or_insert(second.index);
    }
}

fn speaks_of_words(name: &str) -> bool {
    let mut words = name.split(|c: char| c == ' ' || c.is_ascii_punctuation() || c.is_ascii_digit());
    words.any(|word| matches!(vocabulary().meaning(word), Some(ColumnRole::Words | ColumnRole::EndWords)))
}

/// `10 | 7 x 8? | 56` is a ladder by the rule, but hardly by its author's.
fn refuse_questions(words: &Column, numbers: &Column) -> Result<(), Diagnostic> {
    let asks =
        |(row, cell): &&(&Row, &Cell)| cell.text.contains(['?', '=', '؟', '？']) && row.at(numbers.index).is_some();
    let Some(number) = words.cells.iter().find(asks).and_then(|(row, _)| row.at(numbers.index)) else { return Ok(()) };
    Err(unclear(message!("problem-sheet-answer-or-end", text = quoted(&number.text)), number.span))
}

fn refuse_a_table_on_its_side(rows: &[&Row]) -> Result<(), Diagnostic> {
    let names = |ends: [ColumnRole; 2]| {
        let names_it = |row: &&&Row| vocabulary().meaning(&row.cells[0].text).is_some_and(|end| ends.contains(&end));
        rows.iter().take(6).find(names_it)
    };
    match names([ColumnRole::From, ColumnRole::Bottom]).zip(names([ColumnRole::To, ColumnRole::Top])) {
        Some((row, _)) => Err(unclear(message!("problem-sheet-runs-across"), row.cells[0].span)),
        None => Ok(()),
    }
}

impl Column<'_> {
    fn mostly(&self, is: impl Fn(&Cell) -> bool) -> bool {
        2 * self.cells.iter().filter(|(_, cell)| is(cell)).count() > self.cells.len()
    }

    fn is_numeric(&self) -> bool {
        !self.mostly(|cell| !cell.is_meant_as_number())
    }

    /// Stricter than [`Self::is_numeric`], since sums and fractions make good words.
    fn holds_squares(&self) -> bool {
        self.mostly(|cell| cell.number().is_some())
    }

    fn has_a_number(&self) -> bool {
        self.is_numeric() || self.cells.iter().any(|(_, cell)| cell.number().is_some())
    }
}

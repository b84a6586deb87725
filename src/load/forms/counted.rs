//! The form of programming exercises: a count and that many pairs, twice, and then perhaps the players.

use super::cell::Cell;
use super::draft::Draft;
use super::entry::Entry;
use super::sheet::Row;
use super::table;
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::load::tree::Node;
use crate::text::counted;

const FORM: &str = "write a count, that many lines of a start and an end, and then the same for the other kind";

pub fn is_counted(rows: &[Row]) -> bool {
    let mut rest = rows.iter().skip_while(|row| table::is_setting(row));
    rest.next().and_then(count).is_some() && !rest.any(table::is_header)
}

pub fn read(origin: &str, whole: Span, rows: &[Row], report: &mut Report) -> Option<Node> {
    let mut draft = Draft::default();
    let (settings, rest) = rows.split_at(rows.iter().take_while(|row| table::is_setting(row)).count());
    settings.iter().for_each(|row| table::apply_setting(row, &mut draft, report));
    fill(&mut draft, rest, report).map_err(|fault| report.add(fault)).ok()?;
    Some(draft.finish(origin, whole, report))
}

fn fill(draft: &mut Draft, rows: &[Row], report: &mut Report) -> Result<(), Diagnostic> {
    let mut rest = after_the_count_of_boards(rows)?;
    let mut groups: Vec<&[Row]> = Vec::new();
    let is_pair = |row: &Row| row.cells.len() == 2 && row.cells[0].is_meant_as_number();
    let is_name = |row: &Row| count(row).is_none() && !is_pair(row);
    while groups.len() < 2
        && !rest.is_empty()
        && !rest.get(1).is_some_and(|row| !groups.is_empty() && row.numbers() == 0)
    {
        groups.push(take(&mut rest, is_pair, "line", " of a start and an end")?);
    }
    if !rest.is_empty() {
        draft.players = take(&mut rest, is_name, "name", "")?.iter().map(name).collect();
    }
    if let Some(row) = rest.first() {
        let fault = Diagnostic::error(format!("{} comes after the end of the board and its players", row.place()));
        return Err(fault.at(row.span()).hint("remove it and the rows below it"));
    }
    for row in groups.iter().copied().flatten() {
        Entry::pair(row.place(), &row.cells[0], &row.cells[1]).add_to(draft, report);
    }
    if let Some(row) = out_of_line(&groups) {
        let message = format!("the lists are not one of snakes and one of ladders: see {}", row.place());
        let hint = "each line is read from its first number to its second, so a snake begins with its head";
        report.add(Diagnostic::warning(message).at(row.span()).hint(hint));
    }
    Ok(())
}

fn count(row: &Row) -> Option<i64> {
    row.lone()?.number()
}

/// A count right above another counts boards, unless it is the 0 of an empty list.
fn after_the_count_of_boards(rows: &[Row]) -> Result<&[Row], Diagnostic> {
    match (count(&rows[0]), rows.get(1).and_then(count)) {
        (Some(1), Some(_)) => Ok(&rows[1..]),
        (Some(boards @ 2..), Some(_)) => {
            Err(Diagnostic::error(format!("{} announces {boards} boards, but a game has one", rows[0].place()))
                .at(rows[0].span())
                .hint("keep one board in each file, and begin it with 1"))
        }
        _ => Ok(rows),
    }
}

/// Takes a count off the front of `rest`, and the rows that it counts.
fn take<'a>(rest: &mut &'a [Row], fits: impl Fn(&Row) -> bool, noun: &str, of: &str) -> Result<&'a [Row], Diagnostic> {
    let (first, below) = (&rest[0], &rest[1..]);
    let fault = |what: String| Diagnostic::error(format!("{} {what}", first.place())).at(first.span());
    let promised = count(first).ok_or_else(|| fault("should be a count, alone on its line".to_owned()).hint(FORM))?;
    let found = below.iter().take_while(|row| fits(row)).count();
    if promised != found as i64 {
        let fault = fault(format!("counts {promised}, but is followed by {}{of}", counted(found, noun)));
        return Err(match below.get(found).filter(|row| count(row).is_none()) {
            Some(row) => fault.label(row.span(), "this is not one").hint(FORM),
            None => fault.hint("mend the count, or the lines below it"),
        });
    }
    *rest = &below[found..];
    Ok(&below[..found])
}

fn name(row: &Row) -> Cell {
    Cell { text: row.texts().join(" "), span: row.span(), ..Cell::default() }
}

/// The first row that goes against its list, or the same way as the other list.
fn out_of_line<'a>(groups: &[&'a [Row]]) -> Option<&'a Row> {
    let goes_up = |row: &Row| row.cells[1].number() > row.cells[0].number();
    let [first @ [top, ..], second @ [_, ..]] = groups else { return None };
    let is_sound = |row: &&Row| row.numbers() == 2;
    let strays = first.iter().filter(|row| goes_up(row) != goes_up(top));
    strays.chain(second.iter().filter(|row| goes_up(row) == goes_up(top))).find(is_sound)
}

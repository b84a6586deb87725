//! The form of programming exercises: a count and that many pairs, twice, and then perhaps the players.

use super::entry::Entry;
use crate::diagnostic::{Diagnostic, Report};
use crate::i18n::{Count, message};
use crate::import::findings::Findings;
use crate::import::ledger::Role;
use crate::import::settings;
use crate::import::sheet::Row;

pub fn is_counted(rows: &[Row]) -> bool {
    let mut rest = rows.iter().skip_while(|row| settings::is_setting(row));
    rest.next().and_then(count).is_some() && !rest.any(Row::is_header)
}

pub fn read(rows: &[Row], findings: &mut Findings, report: &mut Report) -> Option<()> {
    let rest = settings::after_settings(rows, findings, report);
    fill(findings, rest, report).map_err(|fault| report.add(fault)).ok()
}

fn fill(findings: &mut Findings, rows: &[Row], report: &mut Report) -> Result<(), Diagnostic> {
    let mut rest = after_the_count_of_boards(rows)?;
    let mut groups: Vec<&[Row]> = Vec::new();
    let is_pair = |row: &Row| row.cells.len() == 2 && row.cells[0].is_meant_as_number();
    let is_name = |row: &Row| count(row).is_none() && !is_pair(row);
    while groups.len() < 2
        && !rest.is_empty()
        && !rest.get(1).is_some_and(|row| !groups.is_empty() && row.numbers() == 0)
    {
        groups.push(take(&mut rest, is_pair)?);
    }
    if !rest.is_empty() {
        findings.players = take(&mut rest, is_name)?.iter().map(Row::as_cell).collect();
    }
    if let Some(row) = rest.first() {
        return Err(Diagnostic::error(message!("problem-counted-more")).at(row.span()));
    }
    for row in groups.iter().copied().flatten() {
        Entry::pair(&row.cells[0], &row.cells[1]).add_to(findings, report);
    }
    let role = |row: &Row| if count(row).is_some() { Role::Heading } else { Role::Setting };
    rows.iter().for_each(|row| findings.ledger.enter(row.span(), role(row)));
    if let Some(row) = out_of_line(&groups) {
        let warning = Diagnostic::warning(message!("problem-counted-kinds")).at(row.span());
        report.add(warning.advice(message!("problem-counted-advice")));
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
            Err(Diagnostic::error(message!("problem-counted-boards", boards = boards)).at(rows[0].span()))
        }
        _ => Ok(rows),
    }
}

/// Takes a count off the front of `rest`, and the rows that it counts.
fn take<'a>(rest: &mut &'a [Row], fits: impl Fn(&Row) -> bool) -> Result<&'a [Row], Diagnostic> {
    let (first, below) = (&rest[0], &rest[1..]);
    let found = below.iter().take_while(|row| fits(row)).count();
    if count(first) != Some(found as i64) {
        let fault = message!("problem-counted-wrong", text = first.as_cell().quoted(), found = Count(found));
        return Err(Diagnostic::error(fault).at(first.span()).advice(message!("problem-counted-advice")));
    }
    *rest = &below[found..];
    Ok(&below[..found])
}

/// The first row that goes against its list, or the same way as the other list.
fn out_of_line<'a>(groups: &[&'a [Row]]) -> Option<&'a Row> {
    let goes_up = |row: &Row| row.cells[1].number() > row.cells[0].number();
    let [first @ [top, ..], second @ [_, ..]] = groups else { return None };
    let is_sound = |row: &&Row| row.numbers() == 2;
    let strays = first.iter().filter(|row| goes_up(row) != goes_up(top));
    strays.chain(second.iter().filter(|row| goes_up(row) == goes_up(top))).find(is_sound)
}

//! Her sheet or her text as the preview shows it: its rows with their faults, and a menu for each column.

use serde::Serialize;
use serde_json::{Value, json};

use super::teacher::{Teacher, sentences};
use crate::i18n::{Message, message};
use crate::import::{ColumnRole, Import, Role, SourceRow, column_letters};
use crate::text::shortened;
use crate::{Level, Location, Problem, Shape};

/// Enough to know a cell by. One may hold a whole picture.
const LONGEST_SHOWN: usize = 400;

const OF_QUESTIONS: [ColumnRole; 9] = {
    use ColumnRole::*;
    [Question, Answer, Choice, Choices, Wrong, Also, Explanation, Picture, Ignore]
};
const OF_A_BOARD: [ColumnRole; 9] = {
    use ColumnRole::*;
    [From, To, Square, Words, EndWords, Answer, Action, Kind, Ignore]
};

#[derive(Serialize)]
pub struct Row {
    number: usize,
    /// By column, with null for an empty one.
    cells: Vec<Value>,
    remarks: Vec<Value>,
}

/// Each row with the faults that are in it, and then the faults that are in none.
pub fn rows(import: &Import, faults: Vec<Problem>, teacher: &Teacher) -> (Vec<Row>, Vec<Problem>) {
    let is_refused = faults.iter().any(|fault| fault.severity == Level::Error);
    let mut rows: Vec<Row> = import.rows.iter().map(|row| shown(row, is_refused)).collect();
    let mut unplaced = Vec::new();
    for fault in faults {
        let (number, column) = match &fault.place {
            Some(Location::Cell { row, column, .. }) => (*row, column.as_ref()),
            Some(Location::Text { line, .. }) => (*line, None),
            None => (0, None),
        };
        let Ok(index) = rows.binary_search_by_key(&number, |row| row.number) else {
            unplaced.push(fault);
            continue;
        };
        let (row, said) = (&mut rows[index], sentences(&fault));
        // What is said of a whole row points to its start.
        let first = row.cells.iter().position(|cell| !cell.is_null()).map(column_letters);
        let text = match column.filter(|&column| Some(column) != first.as_ref()) {
            Some(column) => teacher.say(message!("editor-import-in-column", column = column, problem = said)),
            None => said,
        };
        row.remarks.push(json!({ "text": text, "isError": fault.severity == Level::Error }));
    }
    (rows, unplaced)
}

/// A refusal leaves every row out, and marks on them all would hide its cause.
fn shown(row: &SourceRow, is_refused: bool) -> Row {
    let mut cells = vec![Value::Null; row.cells.last().map_or(0, |last| last.column + 1)];
    for cell in &row.cells {
        let role = Some(cell.role).filter(|&role| !is_refused || role != Role::LeftOut);
        cells[cell.column] = json!({ "text": shortened(&cell.text, LONGEST_SHOWN), "role": role });
    }
    Row { number: row.number, cells, remarks: Vec::new() }
}

/// One column alone leaves nothing to choose.
pub fn columns(import: &Import) -> Value {
    let column = |(index, role)| json!({ "letter": column_letters(index), "meaning": role });
    import.columns.iter().enumerate().filter(|_| import.columns.len() > 1).map(column).collect()
}

/// What a column can be in this shape, and whatever else one was taken for.
pub fn meanings(import: &Import, teacher: &Teacher) -> Value {
    let mut roles = Vec::from(if import.shape() == Some(Shape::Board) { OF_A_BOARD } else { OF_QUESTIONS });
    for role in &import.columns {
        if !roles.contains(role) {
            roles.push(*role);
        }
    }
    roles.into_iter().map(|role| json!({ "value": role, "label": teacher.say(name(role)) })).collect()
}

fn name(role: ColumnRole) -> Message {
    match role {
        ColumnRole::Ignore => message!("editor-import-unused"),
        ColumnRole::Question => message!("editor-import-question"),
        ColumnRole::Answer => message!("editor-import-answer"),
        ColumnRole::Also => message!("editor-import-also"),
        ColumnRole::Wrong => message!("editor-import-wrong"),
        ColumnRole::Choice => message!("editor-import-choice"),
        ColumnRole::Choices => message!("editor-import-choices"),
        ColumnRole::Explanation => message!("editor-import-explanation"),
        ColumnRole::Picture => message!("editor-import-picture"),
        ColumnRole::Kind => message!("editor-import-kind"),
        ColumnRole::Square => message!("editor-import-square"),
        ColumnRole::From => message!("editor-import-from"),
        ColumnRole::To => message!("editor-import-to"),
        ColumnRole::Bottom => message!("editor-import-bottom"),
        ColumnRole::Top => message!("editor-import-top"),
        ColumnRole::Words => message!("editor-import-words"),
        ColumnRole::EndWords => message!("editor-import-end-words"),
        ColumnRole::Action => message!("editor-import-effect"),
    }
}

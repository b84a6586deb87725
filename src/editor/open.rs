//! Files and pasted text that come in.

use super::list;
use super::outcome::{Changed, Refusal};
use super::teacher::{Teacher, briefly, sentences};
use crate::wording::message;
use crate::{Level, Loaded, Location, Problem};

pub fn open(name: Option<&str>, bytes: &[u8], teacher: &Teacher) -> Result<Changed, Refusal> {
    let source = name.map_or_else(|| teacher.say(message!("editor-pasted")), str::to_owned);
    let placed = |problem: &Problem| {
        let said = sentences(problem);
        teacher.say(match &problem.place {
            Some(Location::Cell { row, column: Some(column), .. }) => {
                message!("editor-at-cell", row = *row, column = column, problem = said)
            }
            Some(Location::Cell { row, .. }) => message!("editor-at-row", row = *row, problem = said),
            Some(Location::Text { line, .. }) if *line > 1 => message!("editor-at-line", line = *line, problem = said),
            _ => return said,
        })
    };
    let read = Loaded::read(&source, bytes, &[]);
    if let Some(game) = name.is_none().then(|| list::board(bytes, read.as_ref().err(), teacher)).flatten() {
        return Ok(Changed { notes: vec![teacher.say(message!("editor-list-spread"))], ..game.into() });
    }
    match read {
        Ok(Loaded { game, report, .. }) => {
            let opened = teacher.say(message!("editor-opened"));
            let notes = briefly(teacher.problems(&report).iter().map(placed));
            Ok(Changed { notes: [vec![opened], notes].concat(), ..game.into() })
        }
        Err(report) => {
            let mut refusal = teacher.refuse(match name {
                Some(name) => message!("editor-open-failed", name = teacher.catalog.isolated(name)),
                None => message!("editor-paste-failed"),
            });
            let problems = teacher.problems(&report);
            refusal.reasons.extend(briefly(problems.iter().filter(|one| one.severity == Level::Error).map(placed)));
            Err(refusal)
        }
    }
}

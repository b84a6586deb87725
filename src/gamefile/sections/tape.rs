//! Tapes of rolls, from a scenario or typed as `3,1x,3`.

use crate::diagnostic::{Diagnostic, Fix, Report, Span};
use crate::game::{Dice, Faces, Roll, Scenario};
use crate::gamefile::json::tree::{Node, Value};
use crate::gamefile::json::values::{each, whole_number};
use crate::i18n::{self, Count, message};

/// What follows a roll whose question is answered wrong.
const WRONG: [char; 3] = ['x', 'X', '×'];

/// Reads a scenario's tape, which follows `earlier` rolls in other scenarios.
pub fn read(items: &[Node], earlier: usize, dice: Option<&Dice>, report: &mut Report) -> Option<Vec<Roll>> {
    check_length(items, earlier, report)?;
    let add = |fault: Diagnostic| report.add(fault.advice(message!("problem-rolls-advice")).fix(Fix::Repair));
    rolls(items, dice?, add)
}

/// Reads a tape that belongs to no scenario.
pub fn typed(items: &[Node], dice: &Dice, report: &mut Report) -> Option<Vec<Roll>> {
    check_length(items, 0, report)?;
    rolls(items, dice, |fault| report.add(fault))
}

fn check_length(items: &[Node], earlier: usize, report: &mut Report) -> Option<()> {
    let Some(first_too_many) = items.get(Scenario::MOST_ROLLS.checked_sub(earlier)?) else { return Some(()) };
    let fault = message!("problem-too-many-rolls", most = Count(Scenario::MOST_ROLLS));
    report.fail(Diagnostic::error(fault).at(first_too_many.span))
}

fn rolls(items: &[Node], dice: &Dice, mut add: impl FnMut(Diagnostic)) -> Option<Vec<Roll>> {
    match items {
        // A tape for another number of dice is one fault, however long it is.
        [first, .., last] if items.iter().all(|item| faces_of(item).len() != dice.per_roll) => {
            add(wrong_count(dice, first.span.through(last.span)));
            None
        }
        _ => each(items, |item| roll(item, dice).map_err(&mut add).ok()),
    }
}

/// Each face as it is written, in a list or in a sum, and the value that holds it.
fn faces_of(roll: &Node) -> Vec<(&str, &Node)> {
    match &roll.value {
        Value::List(faces) => faces.iter().map(|face| (face.written().unwrap_or_default(), face)).collect(),
        Value::Text(sum) => {
            // A face may have a sign, as any number may.
            sum.trim().trim_start_matches('+').split(['+', '＋']).map(|face| (face, roll)).collect()
        }
        _ => vec![(roll.written().unwrap_or_default(), roll)],
    }
}

fn roll(node: &Node, dice: &Dice) -> Result<Roll, Diagnostic> {
    let face = |(written, node): (&str, &Node)| {
        let number = whole_number(written);
        number.and_then(|face| usize::try_from(face).ok()).filter(|face| dice.faces.contains(face)).ok_or_else(|| {
            let face = number.map_or_else(|| node.shown(), |number| number.to_string());
            let faces = i18n::Value::runs("list-and", &dice.faces);
            Diagnostic::error(message!("problem-face-not-on-die", face = face, faces = faces)).at(node.span)
        })
    };
    let mut written = faces_of(node);
    let mut is_wrong = false;
    if let Some((last, _)) = written.last_mut()
        && let Some(face) = last.trim_end().strip_suffix(WRONG)
    {
        (*last, is_wrong) = (face, true);
    }
    let faces = match (&written[..], dice.per_roll) {
        (&[only], 1) => Faces::One(face(only)?),
        (&[first, second], 2) => Faces::Two(face(first)?, face(second)?),
        _ => return Err(wrong_count(dice, node.span)),
    };
    Ok(Roll { faces, is_wrong })
}

fn wrong_count(dice: &Dice, span: Span) -> Diagnostic {
    let (fault, label) = match dice.per_roll {
        1 => (message!("problem-roll-needs-one-face"), message!("problem-label-one-face")),
        _ => (message!("problem-roll-needs-two-faces"), message!("problem-label-two-faces")),
    };
    Diagnostic::error(fault).label(span, label)
}

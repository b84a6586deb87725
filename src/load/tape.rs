//! Tapes of rolls, from a scenario or typed as `3,1,3`.

use super::edit::Typed;
use super::tree::{Node, Value};
use super::values::{each, fault};
use super::{Loaded, ScenarioSpots};
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::game::{Dice, Faces, Roll, Scenario};
use crate::wording::{Count, Value as Said, message};

/// Reads a tape that follows `earlier` rolls in other scenarios.
pub fn read(items: &[Node], earlier: usize, dice: Option<&Dice>, report: &mut Report) -> Option<Vec<Roll>> {
    if let Some(first_too_many) = items.get(Scenario::MOST_ROLLS.checked_sub(earlier)?) {
        return report.fail(
            fault(message!("problem-too-many-rolls", most = Count(Scenario::MOST_ROLLS))).at(first_too_many.span),
        );
    }
    let dice = dice?;
    match items {
        // A tape for another number of dice is one fault, however long it is.
        [first, .., last] if items.iter().all(|item| faces_of(item).len() != dice.per_roll) => {
            report.fail(wrong_count(dice, first.span.through(last.span)))
        }
        _ => each(items, |item| roll(item, dice, report).map(Roll::from)),
    }
}

fn faces_of(roll: &Node) -> &[Node] {
    match &roll.value {
        Value::List(faces) => faces,
        _ => std::slice::from_ref(roll),
    }
}

fn wrong_count(dice: &Dice, span: Span) -> Diagnostic {
    let (id, hint) = match dice.per_roll {
        1 => ("problem-roll-needs-one-face", "for two dice, set \"dice_per_roll\" to 2 under \"rules\""),
        _ => ("problem-roll-needs-two-faces", "write each roll as a pair, such as [3, 4]"),
    };
    fault(message!(id)).at(span).advice(message!("problem-rolls-advice")).hint(hint)
}

fn roll(node: &Node, dice: &Dice, report: &mut Report) -> Option<Faces> {
    let shown = faces_of(node);
    if shown.len() != dice.per_roll {
        return report.fail(wrong_count(dice, node.span));
    }
    match each(shown, |node| face(node, dice, report))?[..] {
        [a, b] => Some(Faces::Two(a, b)),
        ref one => Some(Faces::One(one[0])),
    }
}

fn face(node: &Node, dice: &Dice, report: &mut Report) -> Option<usize> {
    let face = node.whole_number("a face", report)?;
    usize::try_from(face).ok().filter(|face| dice.faces.contains(face)).or_else(|| {
        let missing =
            fault(message!("problem-face-not-on-die", face = face, faces = faces_in_words(dice))).at(node.span);
        report.fail(
            missing.advice(message!("problem-rolls-advice")).hint("change this roll, or the \"die\" under \"rules\""),
        )
    })
}

/// `1 to 6`, or `1, 2 and 4`.
fn faces_in_words(dice: &Dice) -> Said {
    let mut faces = dice.faces.clone();
    faces.dedup();
    match faces[..] {
        [first, _, .., last] if last - first + 1 == faces.len() => {
            message!("list-range", first = first, last = last).into()
        }
        _ => Said::list("list-and", faces),
    }
}

/// Replaces the game's scenarios with one tape, such as `3,1,3` or `3+4,6+6`.
pub fn with_tape(loaded: Loaded, rolls: &Typed) -> Result<Loaded, Report> {
    let Loaded { mut game, mut spots, mut report } = loaded;
    let (text, whole) = rolls.enter(&mut report);
    let roll = |span: Span| {
        let faces = span.split(&text, |c| matches!(c, '+' | '＋')).map(|face| Node::text_at(face, &text[face.range()]));
        Node { span, value: Value::List(faces.collect()) }
    };
    let parts = whole.split(&text, |c| matches!(c, ',' | '،' | '，' | '、'));
    let items: Vec<Node> = parts.filter(|_| !rolls.text.trim().is_empty()).map(roll).collect();
    let Some(tape) = read(&items, 0, Some(&game.rules.dice), &mut report) else {
        return Err(report.hinting("problem-roll-needs-two-faces", "write each roll as a sum, such as 3+4"));
    };
    game.scenarios = vec![Scenario::plain("rolls", tape)];
    spots.scenarios = vec![ScenarioSpots { rolls: items.iter().map(|item| item.span).collect(), ..Default::default() }];
    Ok(Loaded { game, spots, report })
}

use super::fields::given_twice;
use super::tree::{Node, Value};
use super::values::each;
use crate::diagnostic::{Diagnostic, Report};
use crate::game::{Players, Seat};
use crate::text::quoted;

pub fn read(node: Option<&Node>, report: &mut Report) -> Option<Players> {
    let Some(node) = node else { return Some(Players::default()) };
    let Value::List(items) = &node.value else {
        return report.fail(node.must_be("\"players\"", "a list of names, such as [\"Ana\", \"Ben\"]"));
    };
    if !(1..=Players::MOST).contains(&items.len()) {
        let message = format!("a game has 1 to {} players, not {}", Players::MOST, items.len());
        return report.fail(Diagnostic::error(message).at(node.span));
    }
    let names = each(items, |item| name(item, report))?;
    for (seat, name) in names.iter().enumerate() {
        if let Some(first) = names[..seat].iter().position(|earlier| earlier == name) {
            let fault = given_twice(&format!("the name {}", quoted(name)), items[seat].span, items[first].span);
            report.add(fault.hint("give each player a name of their own"));
        }
    }
    Some(Players(names))
}

fn name(node: &Node, report: &mut Report) -> Option<String> {
    let name = node.text("a player's name", report)?.trim();
    let length = name.chars().count();
    if !(1..=Players::LONGEST_NAME).contains(&length) {
        let message = format!("a player's name has 1 to {} characters, not {length}", Players::LONGEST_NAME);
        return report.fail(Diagnostic::error(message).at(node.span));
    }
    Some(name.to_owned())
}

/// A player, by name or by seat letter.
pub fn seat(node: &Node, players: &Players, report: &mut Report) -> Option<Seat> {
    let written = node.text("a player", report)?;
    players.find(written).or_else(|| {
        let names: Vec<&str> = players.0.iter().map(String::as_str).collect();
        let fault = Diagnostic::error(format!("there is no player {}", node.shown())).at(node.span);
        report.fail(fault.suggest(written, &names, "players"))
    })
}

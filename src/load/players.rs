use super::fields::twice;
use super::tree::{Node, Value};
use super::values::{each, fault};
use crate::diagnostic::Report;
use crate::game::{Players, Seat};
use crate::text::quoted;
use crate::wording::{Count, message};

pub fn read(node: Option<&Node>, report: &mut Report) -> Option<Players> {
    let Some(node) = node else { return Some(Players::default()) };
    let Value::List(items) = &node.value else {
        return report.fail(node.must_be("\"players\"", "a list of names, such as [\"Ana\", \"Ben\"]"));
    };
    if !(1..=Players::MOST).contains(&items.len()) {
        let message = message!("problem-player-count", most = Count(Players::MOST), given = items.len());
        return report.fail(fault(message).at(node.span));
    }
    let names = each(items, |item| name(item, report))?;
    for (seat, name) in names.iter().enumerate() {
        if let Some(first) = names[..seat].iter().position(|earlier| earlier == name) {
            let same = fault(message!("problem-name-twice", name = quoted(name)));
            report.add(twice(same, items[seat].span, items[first].span).advice(message!("problem-name-twice-advice")));
        }
    }
    Some(Players(names))
}

fn name(node: &Node, report: &mut Report) -> Option<String> {
    let name = node.text("a player's name", report)?.trim();
    let message = match name.chars().count() {
        0 => message!("problem-name-empty"),
        1..=Players::LONGEST_NAME => return Some(name.to_owned()),
        length => message!("problem-name-too-long", most = Count(Players::LONGEST_NAME), given = length),
    };
    report.fail(fault(message).at(node.span))
}

/// A player, by name or by seat letter.
pub fn seat(node: &Node, players: &Players, report: &mut Report) -> Option<Seat> {
    let written = node.text("a player", report)?;
    players.find(written).or_else(|| {
        let names: Vec<&str> = players.0.iter().map(String::as_str).collect();
        let unknown = fault(message!("problem-no-such-player", name = node.shown())).at(node.span);
        report.fail(unknown.advice(message!("problem-no-such-player-advice")).suggest(written, &names, "players"))
    })
}

//! The players' names, and references to them.

use crate::diagnostic::{Diagnostic, Report};
use crate::game::{Players, Seat};
use crate::gamefile::json::fields::twice;
use crate::gamefile::json::tree::Node;
use crate::gamefile::json::values::each;
use crate::i18n::{Catalog, Count, Value, message};
use crate::text::{nearest, printable, quoted};

pub fn read(node: Option<&Node>, catalog: &Catalog, report: &mut Report) -> Option<Players> {
    let Some(node) = node else { return Some(unnamed(catalog)) };
    let items = node.list(r#"["Ana", "Ben"]"#, report)?;
    if !(1..=Players::MOST).contains(&items.len()) {
        let message = message!("problem-player-count", most = Count(Players::MOST), given = items.len());
        return report.fail(Diagnostic::error(message).at(node.span));
    }
    let names = each(items, |item| name(item, report))?;
    for (seat, name) in names.iter().enumerate() {
        if let Some(first) = names[..seat].iter().position(|earlier| earlier == name) {
            let same = message!("problem-name-twice", name = quoted(name));
            report.add(twice(same, items[seat].span, items[first].span).advice(message!("problem-name-twice-advice")));
        }
    }
    Some(Players(names))
}

/// The players of a game that lists none.
pub fn unnamed(catalog: &Catalog) -> Players {
    Players(catalog.default_names()[..Players::default().count()].to_vec())
}

fn name(node: &Node, report: &mut Report) -> Option<String> {
    let name = node.text(report)?.trim();
    let message = match name.chars().count() {
        0 => message!("problem-name-empty"),
        1..=Players::LONGEST_NAME => return Some(name.to_owned()),
        length => message!("problem-name-too-long", most = Count(Players::LONGEST_NAME), given = length),
    };
    report.fail(Diagnostic::error(message).at(node.span))
}

/// A player, by name or by seat letter.
pub fn seat(node: &Node, players: &Players, report: &mut Report) -> Option<Seat> {
    let written = node.text(report)?;
    players.find(written).or_else(|| {
        let names: Vec<&str> = players.0.iter().map(String::as_str).collect();
        let unknown = Diagnostic::error(message!("problem-no-such-player", name = node.shown())).at(node.span);
        let all = Value::list("list-and", names.iter().map(|name| printable(name)));
        report.fail(match nearest(written, &names) {
            Some(_) => unknown.suggesting(written, &names),
            None => unknown
                .advice(message!("problem-players-are", players = all))
                .advice(message!("problem-no-such-player-advice")),
        })
    })
}

//! The rules in words, with the table of connections.

use maud::{Markup, html};

use crate::engine::{Reach, Space};
use crate::game::{ConnectionKind, Game};
use crate::i18n::{Catalog, rules, say};

pub fn rules(game: &Game, catalog: &Catalog, is_live: bool) -> Markup {
    let mut declared = rules::of_play(game, catalog);
    if is_live {
        declared.extend(rules::traps(&Reach::new(&Space::new(game)).traps, catalog));
    }
    declared.push(rules::source_of_rolls(!game.scenarios.is_empty(), is_live, catalog));
    html! {
        section #rules {
            div {
                h2 { (say!(catalog, "rules-heading")) }
                p { (say!(catalog, "rules-own")) }
                dl { @for (heading, sentences) in declared { dt { (heading) } dd { (sentences) } } }
            }
            @if game.board.connections().next().is_some() {
                div {
                    h2 { (catalog.text(if is_live { "rules-live-connections-heading" } else { "rules-connections-heading" })) }
                    div.pair {
                        (connections(game, catalog, ConnectionKind::Climb, "rules-ladder-from"))
                        (connections(game, catalog, ConnectionKind::Slide, "rules-snake-from"))
                    }
                }
            }
        }
    }
}

fn connections(game: &Game, catalog: &Catalog, kind: ConnectionKind, heading: &str) -> Markup {
    let all: Vec<_> = game.board.connections().filter(|connection| connection.kind == kind).collect();
    html! {
        @if !all.is_empty() {
            table class=(kind.noun()) {
                thead { tr { th { (catalog.text(heading)) } th { (say!(catalog, "rules-connection-to")) } } }
                tbody { @for connection in all { tr { td { (connection.from) } td { (connection.to) } } } }
            }
        }
    }
}

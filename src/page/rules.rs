//! The rules in words, with the table of connections.

use maud::{Markup, html};

use super::wording::rules;
use crate::engine::{Reach, Space};
use crate::game::{ConnectionKind, Game};
use crate::text::capitalized;

pub fn rules(game: &Game, is_live: bool) -> Markup {
    let mut declared = rules::of_play(game);
    if is_live {
        declared.extend(rules::traps(&Reach::new(&Space::new(game)).traps));
    }
    declared.push(rules::source_of_rolls(!game.scenarios.is_empty(), is_live));
    html! {
        section #rules {
            div {
                h2 { "Rules" }
                p { (rules::OWN_RULES) }
                dl { @for (heading, sentences) in declared { dt { (heading) } dd { (sentences) } } }
            }
            @if game.board.connections().next().is_some() {
                div {
                    h2 { "Connections" }
                    div.pair { @for kind in [ConnectionKind::Climb, ConnectionKind::Slide] { (connections(game, kind)) } }
                }
            }
        }
    }
}

fn connections(game: &Game, kind: ConnectionKind) -> Markup {
    let all: Vec<_> = game.board.connections().filter(|connection| connection.kind == kind).collect();
    html! {
        @if !all.is_empty() {
            table class=(kind.noun()) {
                thead { tr { th { (capitalized(kind.noun())) " from" } th { "To" } } }
                tbody { @for connection in all { tr { td { (connection.from) } td { (connection.to) } } } }
            }
        }
    }
}

//! The scenarios. Each has a finished table, which a page shows in print and where no script runs.

mod data;
mod no_script;

pub use data::{ScenarioData, scenario_data};
pub use no_script::NoScript;

use maud::{Markup, html};

use crate::engine::Trace;
use crate::game::{Game, Scenario};
use crate::i18n::moves::Narrator;
use crate::i18n::{Catalog, say, scenarios};

#[derive(Clone, Copy, PartialEq)]
pub enum Answers {
    Shown,
    Blank,
}

/// `above` is all else that the player takes the place of.
pub fn transcript(game: &Game, traces: &[Trace], above: Markup, catalog: &Catalog) -> Markup {
    // About how many ems tall it is, so that it can be printed within a frame.
    let height: usize = traces.iter().map(|trace| 12 + trace.moves.len() * 5 / 2).sum();
    html! {
        div #transcript style=(format!("--ems:{}", height + 8)) {
            (above)
            @if game.page.live {
                p data-about="live" hidden { b { (say!(catalog, "live-name")) } " " span { (say!(catalog, "live-origin")) } }
            }
            (tables(game, traces, catalog, Answers::Shown))
        }
    }
}

pub fn tables(game: &Game, traces: &[Trace], catalog: &Catalog, answers: Answers) -> Markup {
    let narrator = Narrator::of_tapes(game, catalog);
    html! {
        @for (scenario, trace) in game.scenarios.iter().zip(traces) {
            section.long[trace.moves.len() > 15] data-transcript=(scenario.id) {
                (heading(game, scenario, trace, &traces[0], catalog))
                table { (table_head(&narrator)) tbody { (rows(&narrator, trace, answers)) } }
                @if answers == Answers::Shown { p { (scenarios::ending(trace, catalog)) } }
            }
        }
    }
}

/// The player copies what `data-about` holds into `#source`.
fn heading(game: &Game, scenario: &Scenario, trace: &Trace, main: &Trace, catalog: &Catalog) -> Markup {
    html! {
        h2 { bdi { (scenario.name) } }
        p {
            span data-about=(scenario.id) {
                b { bdi { (scenario.name) } } " "
                span.staged[scenario.is_staged()] { (scenarios::origin(game, scenario, trace, main, catalog)) }
                @if let Some(note) = &scenario.note { " " bdi { (note) } }
            }
            " " (scenarios::tape(scenario, catalog))
        }
    }
}

pub fn table_head(narrator: &Narrator) -> Markup {
    html! { thead { tr { @for heading in narrator.headings() { th { (heading) } } } } }
}

fn rows(narrator: &Narrator, trace: &Trace, answers: Answers) -> Markup {
    // A later From would give away the answer to that player's move before.
    let first_move_of = |seat| trace.moves.iter().position(|played| played.seat == seat);
    let is_given = |index: usize, field| match field {
        "actor" | "roll" => true,
        "from" if first_move_of(trace.moves[index].seat) == Some(index) => true,
        _ => answers == Answers::Shown,
    };
    html! {
        @for (index, played) in trace.moves.iter().enumerate() {
            tr {
                td { (index + 1) }
                @for cell in narrator.row(played) {
                    @if is_given(index, cell.field) {
                        td data-field=(cell.field) data-value=(cell.value) {
                            @if cell.field == "actor" { bdi { (cell.text) } } @else { (cell.text) }
                        }
                    } @else {
                        td data-field=(cell.field) data-value="" {}
                    }
                }
            }
        }
    }
}

//! Every scenario's finished table: what a page shows in print, and where no script runs.

use maud::{Markup, html};

use crate::engine::Trace;
use crate::game::{Game, Scenario};
use crate::wording::{moves, scenarios};

#[derive(Clone, Copy, PartialEq)]
pub enum Answers {
    Shown,
    Blank,
}

pub fn transcript(game: &Game, traces: &[Trace]) -> Markup {
    html! {
        div #transcript {
            p.preview { (scenarios::WITHOUT_SCRIPT) }
            @if game.page.live {
                p data-about="live" hidden { b { (scenarios::LIVE_NAME) ":" } " " span { (scenarios::LIVE_ORIGIN) } }
            }
            (tables(game, traces, Answers::Shown))
        }
    }
}

pub fn tables(game: &Game, traces: &[Trace], answers: Answers) -> Markup {
    html! {
        @for (scenario, trace) in game.scenarios.iter().zip(traces) {
            section data-transcript=(scenario.id) {
                (heading(game, scenario, trace, &traces[0]))
                table { (table_head(game)) tbody { (rows(game, trace, answers)) } }
                @if answers == Answers::Shown { p { (scenarios::ending(trace)) } }
            }
        }
    }
}

/// The player copies what `data-about` holds into `#source`.
fn heading(game: &Game, scenario: &Scenario, trace: &Trace, main: &Trace) -> Markup {
    html! {
        h2 dir="auto" { (scenario.name) }
        p {
            span data-about=(scenario.id) {
                b { (scenario.name) ":" } " "
                span.staged[scenario.is_staged()] { (scenarios::origin(game, scenario, trace, main)) }
                @if let Some(note) = &scenario.note { " " bdi { (note) } }
            }
            " " (scenarios::tape(scenario))
        }
    }
}

pub fn table_head(game: &Game) -> Markup {
    html! { thead { tr { th { (moves::counter_heading(game)) } @for (_, heading) in moves::COLUMNS { th { (heading) } } } } }
}

fn rows(game: &Game, trace: &Trace, answers: Answers) -> Markup {
    let is_given = |field| answers == Answers::Shown || ["actor", "from", "roll"].contains(&field);
    html! {
        @for (number, played) in (1..).zip(&trace.moves) {
            tr {
                td { (number) }
                @for ((field, _), cell) in moves::COLUMNS.into_iter().zip(moves::row(game, played)) {
                    td data-field=(field) { @if is_given(field) { (cell) } }
                }
            }
        }
    }
}

//! The page: a whole document in plain markup, which a small player then brings to life.

mod assets;
pub mod data;
mod embed;
mod mail;
pub mod odds;
mod panel;
mod poster;
mod rules;
mod transcript;
mod worksheet;

pub use embed::seal;
pub use mail::{displayable, xml};

pub use poster::poster;
pub use worksheet::{Part, worksheet};

use maud::{Markup, PreEscaped, html};

use crate::art::{self, Layout, Usage};
use crate::engine::traces;
use crate::game::{Game, file};
use crate::json;
use crate::odds::{Odds, Progress};
use crate::text::shortened;
use crate::wording::{self, Catalog};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Nothing may be fetched. A hash would pin the script, but mail filters flag base64.
pub const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

#[derive(Clone, Copy, PartialEq)]
pub enum Host {
    Anywhere,
    /// A SCORM package, which reports to the course around it.
    Scorm,
}

pub fn page(game: &Game, host: Host, progress: Progress) -> String {
    let traces = traces(game);
    let odds = game.page.odds.then(|| Odds::of(game, progress));
    let body = html! {
        main {
            h1 dir="auto" { (game.title) }
            div.game {
                (stage(game))
                (panel::panel(game))
                (transcript::transcript(game, &traces))
            }
            (intro(game))
            (rules::rules(game, &Catalog::of(game), game.page.live))
            @if let Some(odds) = &odds { (odds::section(game, odds, &Catalog::of(game))) }
        }
        (panel::templates(game))
        (embed::json_block("game", file::written(game)))
        (embed::json_block("play", json::value(&data::PlayData::new(game, &traces))))
        script { (PreEscaped(assets::script(game, host))) }
    };
    document(game, &assets::style(game), body)
}

fn document(game: &Game, style: &str, body: Markup) -> String {
    let document = html! {
        (maud::DOCTYPE)
        (PreEscaped(format!("\n<!--\n{}\n-->", wording::prompts::TOP_COMMENT)))
        html lang=(game.language) dir=[Catalog::of(game).is_right_to_left().then_some("rtl")] {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="generator" content=(format!("snakes {VERSION}"));
                // This element cannot be wrapped, so it must fit a line even as escapes.
                title { (shortened(&game.title, 90)) }
                style { (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    mail::fit_for_mail(&document.0)
}

fn stage(game: &Game) -> Markup {
    let board = art::board(game, &wording::board::captions(game, &Catalog::of(game)), Usage::Play);
    html! {
        div.stage {
            @if Layout::scrolls(&game.board) {
                div #window tabindex="0" role="group" aria-label="The board, which scrolls"
                    style=(format!("--columns:{}", game.board.columns.max(5))) { (board) }
            } @else {
                (board)
            }
            p #banner aria-hidden="true" {}
            p.legend hidden { span.left { "Moved from" } " " span.tentative { "Tentative landing" } " " span.final { "Final square" } }
        }
    }
}

fn intro(game: &Game) -> Markup {
    html! { @if let Some(intro) = &game.intro { p.intro dir="auto" { (intro) } } }
}

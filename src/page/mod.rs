//! The page: a whole document in plain markup, which a small player then brings to life.

pub mod assets;
mod board;
mod course;
mod data;
mod embed;
pub mod homework;
pub mod join;
mod kept;
pub mod lesson;
mod live;
mod mail;
pub mod odds;
mod panel;
mod practice;
pub mod quiz;
mod rounds;
pub mod rules;
mod sound;
pub mod squares;
pub mod widgets;
mod writer;

pub use embed::seal;
pub use mail::{displayable, xml};

use maud::{Markup, PreEscaped, html};

use crate::draw;
use crate::engine::traces;
use crate::game::{Game, file};
use crate::i18n::{Catalog, say};
use crate::json;
use crate::odds::{Odds, Progress};
use crate::text::shortened;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Nothing may be fetched. A hash would pin the script, but mail filters flag base64.
pub const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

#[derive(Clone, Copy, PartialEq)]
pub enum Host {
    Anywhere,
    /// A SCORM package, which reports to the course around it.
    Scorm,
    /// One pupil's browser, which keeps her homework until she hands it in.
    Homework,
}

impl Host {
    /// Whether the page marks one pupil's answers.
    fn grades(self, game: &Game) -> bool {
        self != Self::Anywhere && homework::is_graded(game)
    }
}

pub fn page(game: &Game, host: Host, progress: Progress) -> String {
    let traces = traces(game);
    let odds = game.page.odds.then(|| Odds::of(game, progress));
    let catalog = &Catalog::of(game);
    let questions = &if game.asks() { game.questions() } else { Vec::new() };
    // A preview runs no script, and must not show a pupil the answers.
    let answers = if host == Host::Homework { lesson::Answers::Blank } else { lesson::Answers::Shown };
    let no_script = lesson::NoScript::new(game, &traces, catalog);
    let body = html! {
        main {
            h1 { (widgets::logo(game, catalog)) bdi { (game.title) } }
            (intro(game))
            div.game {
                (no_script.radio_buttons())
                (board::stage(game, catalog))
                (panel::panel(game, host, catalog))
                (lesson::transcript(game, &traces, no_script.controls(), catalog))
            }
            (widgets::button("to-rules", say!(catalog, "button-rules")))
            @if odds.is_some() { (widgets::button("to-odds", say!(catalog, "button-odds"))) }
            (rules::rules(game, catalog, game.page.live))
            (squares::list(game, catalog, answers))
            @if game.asks() && answers == lesson::Answers::Shown { (quiz::list(questions, catalog)) }
            @if let Some(odds) = &odds { (odds::section(game, odds, catalog)) }
        }
        @if host == Host::Anywhere { footer { p { small { (say!(catalog, "page-editor-opens-it")) } } } }
        (panel::templates(game, host, catalog))
        @if quiz::are_put(game) { (quiz::templates(game, questions, catalog)) }
        (embed::json_block("game", file::written(&game.readdressed(|picture| format!("#{}", picture.id())))))
        (embed::json_block("play", json::value(&data::PlayData::new(game, &traces, questions, host))))
        script { (PreEscaped(assets::script(game, host))) }
    };
    document(game, &(assets::style(game, host) + &no_script.style()), body)
}

pub fn document(game: &Game, style: &str, body: Markup) -> String {
    let catalog = Catalog::of(game);
    let pictures = draw::stored(game, &body.0);
    let policy = POLICY.to_owned() + if pictures.is_some() { "; img-src data:" } else { "" };
    let document = html! {
        (maud::DOCTYPE)
        (PreEscaped(format!("<!--\n{}\n-->", source_comment(&catalog))))
        html lang=(game.language) dir=[catalog.is_right_to_left().then_some("rtl")] {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(policy);
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="generator" content=(format!("snakes {VERSION}"));
                // This element cannot be wrapped, so it must fit a line even as escapes.
                title { (shortened(&game.title, 90)) }
                style { (PreEscaped(style)) (PreEscaped(assets::style_of_cards(&body.0))) }
            }
            body { (body) @if let Some(pictures) = pictures { div hidden { svg { (pictures) } } } }
        }
    };
    mail::fit_for_mail(&document.0)
}

/// Entities mean nothing in a comment, so it must be ASCII as it stands.
fn source_comment(catalog: &Catalog) -> String {
    let own = say!(catalog, "page-source-comment");
    let is_fit = own.len() < 900 && own.bytes().all(|byte| matches!(byte, b' '..=b'~') && !b"<>".contains(&byte));
    if is_fit && !own.contains("--") { own } else { say!(Catalog::english(), "page-source-comment") }
}

pub fn intro(game: &Game) -> Markup {
    html! { @if let Some(intro) = &game.intro { p.intro dir="auto" { (intro) } } }
}

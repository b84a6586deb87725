//! A page to print: the board and its rules, the tables to fill in, and their key, each from a new sheet.

use maud::{Markup, html};

use super::transcript::{Answers, tables};
use super::{assets, document, intro, rules, words};
use crate::art::{self, Usage};
use crate::engine::traces;
use crate::game::Game;
use crate::wording::{Catalog, board, say};

/// One half of a worksheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    /// The sheets that a pupil reads and fills in.
    Questions,
    /// The answers.
    Key,
}

/// Both halves, unless `part` names one.
pub fn worksheet(game: &Game, part: Option<Part>) -> String {
    let (traces, catalog) = (traces(game), &Catalog::of(game));
    let title = |aside: Markup| html! { h1 { bdi { (game.title) } (aside) } };
    let reference = html! {
        (intro(game))
        (art::board(game, &board::captions(game, catalog), Usage::Sheet))
        (rules::rules(game, catalog, false))
        (words::list(game, catalog, Answers::Blank))
    };
    let questions_head = html! {
        (title(html! {}))
        p.learner { span { (say!(catalog, "worksheet-name")) } " " span { (say!(catalog, "worksheet-date")) } }
    };
    let questions =
        html! { p.task { (say!(catalog, "worksheet-task")) } (tables(game, &traces, catalog, Answers::Blank)) };
    let key = html! { (tables(game, &traces, catalog, Answers::Shown)) (words::answers(game, catalog)) };
    let body = html! {
        main {
            @if part != Some(Part::Key) {
                (sheets("reference", title(html! {}), reference))
                (sheets("questions", questions_head, questions))
            }
            @if part != Some(Part::Questions) {
                (sheets("key", title(html! { " " small { (say!(catalog, "worksheet-key")) } }), key))
            }
        }
    };
    document(game, &assets::worksheet_style(game), body)
}

/// The style lays this out as a table, whose head a browser repeats on every sheet.
fn sheets(id: &str, head: Markup, content: Markup) -> Markup {
    html! { div.sheets id=(id) { div.head { div { (head) } } div.content { div { (content) } } } }
}

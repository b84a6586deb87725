//! A page to print: the tables to fill in, and their key on a sheet of its own.

use maud::html;

use super::transcript::{Answers, tables};
use super::{assets, document, intro, rules};
use crate::art::{self, Usage};
use crate::engine::traces;
use crate::game::Game;
use crate::wording::{self, prompts};

/// One half of a worksheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    /// The sheets that a pupil fills in.
    Questions,
    /// The answers.
    Key,
}

pub fn worksheet(game: &Game, _part: Option<Part>) -> String {
    let traces = traces(game);
    let body = html! {
        main {
            p.learner { span { "Name" } " " span { "Date" } }
            h1 dir="auto" { (game.title) }
            (intro(game))
            (art::board(game, &wording::board::captions(game, &wording::Catalog::of(game)), Usage::Sheet))
            (rules::rules(game, &wording::Catalog::of(game), false))
            div #questions {
                p.task { (prompts::WORKSHEET_TASK) }
                (tables(game, &traces, Answers::Blank))
            }
            div #key {
                h1 { "Answer key" }
                (tables(game, &traces, Answers::Shown))
            }
        }
    };
    document(game, &assets::worksheet_style(), body)
}

//! A page to print: the tables to fill in, and their key on a sheet of its own.

use maud::html;

use super::transcript::{Answers, tables};
use super::wording::{self, prompts};
use super::{assets, document, intro, rules};
use crate::art::{self, Usage};
use crate::engine::traces;
use crate::game::Game;

pub fn worksheet(game: &Game) -> String {
    let traces = traces(game);
    let body = html! {
        main {
            p.learner { span { "Name" } " " span { "Date" } }
            h1 dir="auto" { (game.title) }
            (intro(game))
            (art::board(game, &wording::rules::board_description(game), Usage::Sheet))
            (rules::rules(game, false))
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
    document(&game.title, &assets::worksheet_style(), body)
}

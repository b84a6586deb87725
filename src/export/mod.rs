//! Course material other than the page itself.

mod matrix;
mod scorm;

pub use crate::page::{Part, poster, worksheet};
pub use matrix::matrix;
pub use scorm::scorm;

use maud::html;

use crate::art::{self, Usage};
use crate::game::Game;
use crate::page::{self, displayable};
use crate::wording::{self, Catalog};

/// At this height the board and the controls are in view, and on a wide page the history too.
const FRAME_HEIGHT: usize = 720;

/// The board as a file of its own.
pub fn svg(game: &Game) -> String {
    page::xml(&art::board(game, &wording::board::captions(game, &Catalog::of(game)), Usage::Figure).0)
}

/// It uses `src`, because Canvas strips `srcdoc`.
pub fn iframe(game: &Game, src: &str) -> String {
    let one_line = |text: &str| crate::text::printable(&displayable(text).replace('\n', " "));
    let frame = html! {
        iframe src=(one_line(src)) title=(one_line(&game.title)) width="960" height=(FRAME_HEIGHT) style="width:100%;border:0" {}
    };
    frame.0 + "\n"
}

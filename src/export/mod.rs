//! The files that can be made from a game.

mod matrix;
mod recognize;
mod scorm;
mod size;
mod worksheet;

pub use crate::print::{ClassSet, Part};
pub use matrix::matrix;
pub use scorm::scorm;
pub use size::{game_file, readable_game_file};

use maud::html;

use crate::check::seal::{sealed_html, sealed_svg};
use crate::diagnostic::{Diagnostic, Report};
use crate::draw::{self, Usage};
use crate::engine::{Reach, Space};
use crate::game::Game;
use crate::i18n::{Catalog, message};
use crate::odds::Progress;
use crate::page::{self, Host, displayable};
use crate::print;
use crate::review::{self, Purpose};

/// At this height the board and the controls are in view, and on a wide page the history too.
const FRAME_HEIGHT: usize = 720;

/// A kind of file that [`Game::export`] makes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Export {
    /// The page.
    Page,
    /// The board as a figure of its own.
    Svg,
    /// A snippet of HTML that embeds the page.
    Iframe {
        /// The page's address.
        src: String,
    },
    /// The scenarios as a page to print and fill in, with its answer key.
    Worksheet {
        /// A numbered sheet for each pupil, in place of one for all.
        set: Option<ClassSet>,
        /// One half alone.
        part: Option<Part>,
    },
    /// The page as one pupil's homework, which needs no course platform.
    Homework,
    /// The page as a SCORM 1.2 package.
    Scorm,
    /// The board to print on A4 or Letter, and play at a table. Sheets to join come row by row from the top left.
    Poster {
        /// How many sheets high the board is, from 1 to 10.
        rows: usize,
        /// How many sheets wide it is, from 1 to 10.
        columns: usize,
    },
    /// The deck of questions to print and cut out, and its key.
    Cards,
    /// One turn's transition matrix, as CSV.
    Matrix {
        /// Fractions in place of decimals.
        exact: bool,
    },
}

/// A file that was made from a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exported {
    /// Its content. All but a SCORM package are UTF-8.
    pub bytes: Vec<u8>,
    /// Any warning about the file itself, such as that it is too large to mail.
    pub report: Report,
}

impl Export {
    /// The poster on one sheet.
    pub const POSTER: Self = Self::Poster { rows: 1, columns: 1 };
    /// One worksheet for all, with its key.
    pub const WORKSHEET: Self = Self::Worksheet { set: None, part: None };

    /// What follows the game's name in the file's usual name, such as `-poster.html`.
    pub fn ending(&self) -> &'static str {
        match self {
            Self::Page => ".html",
            Self::Svg => ".svg",
            Self::Iframe { .. } => "-iframe.html",
            Self::Worksheet { part: None, .. } => "-worksheet.html",
            Self::Worksheet { part: Some(Part::Questions), .. } => "-worksheet-questions.html",
            Self::Worksheet { part: Some(Part::Key), .. } => "-worksheet-key.html",
            Self::Homework => "-homework.html",
            Self::Scorm => "-scorm.zip",
            Self::Poster { .. } => "-poster.html",
            Self::Cards => "-cards.html",
            Self::Matrix { .. } => "-matrix.csv",
        }
    }

    /// The file's media type, such as `text/html`.
    pub fn media_type(&self) -> &'static str {
        match self {
            Self::Page
            | Self::Homework
            | Self::Iframe { .. }
            | Self::Worksheet { .. }
            | Self::Poster { .. }
            | Self::Cards => "text/html",
            Self::Svg => "image/svg+xml",
            Self::Scorm => "application/zip",
            Self::Matrix { .. } => "text/csv",
        }
    }

    /// What a game must be fit for.
    pub fn purpose(&self) -> Purpose {
        if matches!(self, Self::Page | Self::Homework | Self::Scorm) { Purpose::Page } else { Purpose::Study }
    }
}

pub fn export(game: &Game, kind: &Export, progress: Progress) -> Result<Exported, Diagnostic> {
    if kind.purpose() == Purpose::Page
        && let Some(fault) = review::unplayable(game, &Reach::new(&Space::new(game)))
    {
        return Err(fault);
    }
    let mut report = Report::default();
    if let (Export::Homework | Export::Scorm, Some(note)) = (kind, scorm::ungraded(game)) {
        report.add(note);
    }
    let bytes = match kind {
        Export::Homework if !page::homework::is_graded(game) => {
            let fault = Diagnostic::error(message!("problem-homework-without-answers"));
            return Err(fault.advice(message!("problem-homework-without-answers-advice")));
        }
        Export::Page | Export::Homework => {
            let host = if *kind == Export::Page { Host::Anywhere } else { Host::Homework };
            let page = sealed_html(page::page(game, host, progress)).into_bytes();
            size::check_round_trip(game, &page)?;
            if let Some(warning) = size::too_large_to_mail(&page) {
                report.add(warning);
            }
            page
        }
        Export::Svg => sealed_svg(svg(game)).into_bytes(),
        Export::Iframe { src } => iframe(game, src).into_bytes(),
        &Export::Worksheet { set, part } => {
            sealed_html(worksheet::worksheet(game, set, part, &mut report)?).into_bytes()
        }
        Export::Scorm => scorm(game, progress)
            .map_err(|error| Diagnostic::error(message!("problem-cannot-package", cause = error.to_string())))?,
        &Export::Poster { rows, columns } => sealed_html(print::poster(game, rows, columns, &mut report)?).into_bytes(),
        Export::Cards if game.deck.is_empty() => {
            let fault = Diagnostic::error(message!("problem-cards-without-deck"));
            return Err(fault.advice(message!("problem-cards-without-deck-advice")));
        }
        Export::Cards => sealed_html(print::cards(game)).into_bytes(),
        &Export::Matrix { exact } => {
            if exact {
                let note = Diagnostic::note(message!("problem-fractions-become-dates"));
                report.add(note.advice(message!("problem-fractions-become-dates-advice")));
            }
            matrix(game, exact)?.into_bytes()
        }
    };
    Ok(Exported { bytes, report })
}

pub fn svg(game: &Game) -> String {
    page::xml(&draw::board(game, &Catalog::of(game), Usage::Figure).0)
}

/// It uses `src`, because Canvas strips `srcdoc`.
pub fn iframe(game: &Game, src: &str) -> String {
    let one_line = |text: &str| crate::text::printable(&displayable(text).replace('\n', " "));
    let frame = html! {
        iframe src=(one_line(src)) title=(one_line(&game.title)) allow=[game.page.live.then_some("fullscreen")]
            width="960" height=(FRAME_HEIGHT) style="width:100%;border:0" {}
    };
    frame.0 + "\n"
}

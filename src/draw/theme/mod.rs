//! The themes. Each is a file of colours and skins, beside an SVG file of its drawings.

mod ink;
mod jungle;
pub mod ladder;
pub mod motifs;
mod plain;
pub mod scenery;
pub mod snake;
mod space;

use maud::Markup;

use crate::game::{Color, Theme};
use ladder::LadderStyle;
use motifs::Motifs;
use snake::Snake;

pub fn artwork(theme: Theme) -> &'static Artwork {
    match theme {
        Theme::Plain => &plain::PLAIN,
        Theme::Jungle => &jungle::JUNGLE,
        Theme::Space => &space::SPACE,
        Theme::Ink => &ink::INK,
    }
}

/// All that a theme decides. None of it is a position.
pub struct Artwork {
    /// Begins its drawings' ids, to keep them apart from another theme's.
    pub initial: char,
    /// An SVG file, with these groups. One that it lacks is not drawn.
    ///
    /// | id | is | lies |
    /// |---|---|---|
    /// | `field` | a patch of the ground | from 0 to 240, both ways |
    /// | `edge`, `fringe` | a stretch of the border; the same, behind mascots | 240 along the x axis, and 40 under it |
    /// | `corner` | where two edges meet | at the origin |
    /// | `start`, `finish`, `above0` to `3`, `below0` to `3` | the mascots around the board | on the origin, 100 by 70 |
    /// | `speck0` to `2` | a doodle for an empty square | around the origin |
    /// | `head` | a snake's, in profile | around the origin, facing right |
    /// | `trim` | for a ladder that runs along the x axis | around the origin |
    pub drawings: &'static str,
    /// Behind the board.
    pub ground: &'static str,
    /// For letters and lines on light grounds, and on dark ones.
    pub dark: Color,
    pub light: Color,
    /// Every other square has the first, and the finish the last.
    pub tints: [Color; 5],
    /// Each square's outline, and the radius of its corners.
    pub grid: (Stroke, Option<f64>),
    /// What the squares lie on, and the coats of the frame around them.
    pub base: &'static str,
    pub frame: &'static [Stroke],
    /// The colours of the finish's ribbon, the rows' arrows and the poster's title.
    pub plate: Plate,
    /// The fill and the edge of the finish's star.
    pub star: [&'static str; 2],
    /// The colours of signs that help and that hinder. White letters can be read on both.
    pub gain: &'static str,
    pub loss: &'static str,
    pub ladder: LadderStyle,
    pub body: fn(&Snake) -> Markup,
    pub head: fn(&Snake, &Motifs) -> Markup,
}

/// The colours of a plate with letters on it.
#[derive(Clone, Copy)]
pub struct Plate {
    pub fill: &'static str,
    pub edge: &'static str,
    pub ink: &'static str,
}

impl Artwork {
    /// The drawings for one picture. Each picture in a document needs its own `id_prefix`.
    pub fn motifs(&self, id_prefix: &str) -> Motifs {
        Motifs::new(self.drawings, format!("{id_prefix}{}-", self.initial))
    }
}

/// One coat of paint along a line. Rails, rungs and frames are several, each narrower than the last.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub colour: &'static str,
    pub width: f64,
    pub dashes: Option<&'static str>,
}

pub const fn solid(colour: &'static str, width: f64) -> Stroke {
    Stroke { colour, width, dashes: None }
}

pub const fn dashed(colour: &'static str, width: f64, dashes: &'static str) -> Stroke {
    Stroke { colour, width, dashes: Some(dashes) }
}

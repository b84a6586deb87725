use maud::Markup;

use crate::draw::ladder::Timber;
use crate::draw::motifs::Motifs;
use crate::draw::snake::Snake;
use crate::draw::stroke::Stroke;
use crate::game::Color;

/// All that a theme decides. None of it is a position.
pub struct Artwork {
    /// Sets its drawings' ids apart from another theme's.
    pub initial: char,
    /// An SVG file, with these groups. One that it lacks is not drawn.
    ///
    /// | id | is | lies |
    /// |---|---|---|
    /// | `field` | a patch of the ground | from 0 to 240, both ways |
    /// | `edge`, `fringe` | a stretch of the border; the same, behind pictures | 240 along the x axis, and 40 under it |
    /// | `corner` | where two edges meet | at the origin |
    /// | `start`, `finish`, `above0` to `3`, `below0` to `3` | the pictures around the board | on the origin, 100 by 70 |
    /// | `speck0` to `2` | for an empty square | around the origin |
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
    /// Around each square, and the radius of its corners.
    pub grid: (Stroke, Option<f64>),
    /// What the squares lie on, and the coats of the frame around them.
    pub base: &'static str,
    pub frame: &'static [Stroke],
    /// Of the finish's ribbon, the rows' arrows and the poster's title.
    pub plate: Plate,
    /// The fill and the edge of the finish's star.
    pub star: [&'static str; 2],
    /// Of the signs that help, and of those that hinder. Each is dark enough for white.
    pub gain: &'static str,
    pub loss: &'static str,
    pub timber: Timber,
    pub body: fn(&Snake) -> Markup,
    pub head: fn(&Snake, &Motifs) -> Markup,
}

/// A ground for letters, with its edge.
#[derive(Clone, Copy)]
pub struct Plate {
    pub fill: &'static str,
    pub edge: &'static str,
    pub ink: &'static str,
}

impl Artwork {
    /// For one picture. Others in the same document need another `owner`.
    pub fn motifs(&self, owner: &str) -> Motifs {
        Motifs::new(self.drawings, format!("{owner}{}-", self.initial))
    }
}

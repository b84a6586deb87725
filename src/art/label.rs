//! Fits each square's words between its number, its sign and the ends of its ladders and snakes. Places are measured from
//! the square's corner.

use std::collections::BTreeMap;

use unicode_segmentation::UnicodeSegmentation;

use super::badge::Badge;
use super::geometry::{Area, Point, SIDE, point, rounded};
use super::layout::Layout;
use super::letters::{Measure, is_emoji, runs_leftward};
use super::paragraph::Paragraph;
use crate::game::{Game, Square};

const PADDING: f64 = 3.5;
const LARGEST: f64 = 17.0;
const PICTURE: f64 = 22.0;
const PICTURE_HEIGHT: f64 = 26.0;
/// Where the upper strip ends, and the lower one begins.
const STRIPS: (f64, f64) = (34.0, 70.0);

pub type Labels = BTreeMap<Square, Label>;

#[derive(Default)]
pub struct Label {
    /// None, if the words cannot be read here.
    pub rows: Vec<Row>,
    /// That of the letters.
    pub size: f64,
    pub runs_leftward: bool,
    pub strip: Option<Strip>,
}

/// The part of a square that its words leave to ladders and snakes. It is on the side where they leave the
/// square, so that they need not pass under the words.
#[derive(Clone, Copy, PartialEq)]
pub enum Strip {
    Upper,
    Lower,
}

pub struct Row {
    pub text: String,
    pub area: Area,
    pub kind: RowKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum RowKind {
    Letters(Measure),
    /// The emoji that the words begin with, at this size.
    Picture(f64),
}

pub fn labels(game: &Game, layout: &Layout) -> Labels {
    let strips = strips(layout);
    let least = layout.least_letters();
    let fitting = |square: Square, text| Fitting::new(text, layout, square, strips.get(&square).copied());
    // Not even the narrowest letters could fit more, so there is no need to measure them.
    let most_letters = (4.0 * (SIDE / least) * (SIDE / least)) as usize;
    let short_enough = game.words.iter().filter(|(_, words)| words.text.graphemes(true).nth(most_letters).is_none());
    let fittings: BTreeMap<_, _> =
        short_enough.map(|(&square, words)| (square, fitting(square, &words.text))).collect();
    let sizes =
        |from: f64| (0..).map(move |step| from - f64::from(step)).take_while(move |&size| size > least).chain([least]);

    // Words look best all of one size, but the few longest should not shrink the rest.
    let largest = |fitting: &Fitting| sizes(LARGEST).find(|&size| fitting.at_ease(size).is_some());
    let mut easy: Vec<f64> = fittings.values().filter_map(largest).collect();
    easy.sort_by(f64::total_cmp);
    let usual = easy.get(easy.len() / 4).map_or(least, |size| size.max((least * 1.2).floor()));

    let label = |square: &Square| {
        let fitting = fittings.get(square)?;
        let (rows, size) =
            sizes(usual).find_map(|size| Some((fitting.at_ease(size).or_else(|| fitting.tight(size))?, size)))?;
        Some(Label { rows, size, runs_leftward: fitting.runs_leftward, strip: fitting.strip })
    };
    game.words.keys().map(|square| (*square, label(square).unwrap_or_default())).collect()
}

/// Where several ends share a square, a head or a foot has its way.
fn strips(layout: &Layout) -> BTreeMap<Square, Strip> {
    let board = layout.board;
    let row = |square: Square| (square > 0).then(|| board.row_and_column(square).0);
    let strip = |here: Square, there: Square| {
        (here, if row(there) < row(here) || here == board.finish() { Strip::Lower } else { Strip::Upper })
    };
    let mut strips = BTreeMap::new();
    strips.extend(board.connections().map(|connection| strip(connection.to, connection.from)));
    strips.extend(board.connections().map(|connection| strip(connection.from, connection.to)));
    strips
}

/// One square's words, and the room for them.
struct Fitting<'a> {
    whole: Paragraph,
    /// The emoji that they begin with, and the rest.
    illustrated: Option<(&'a str, Paragraph)>,
    runs_leftward: bool,
    strip: Option<Strip>,
    /// The far corner of the square's number.
    number: Point,
    top: f64,
    bottom: f64,
}

impl<'a> Fitting<'a> {
    fn new(text: &'a str, layout: &Layout, square: Square, strip: Option<Strip>) -> Self {
        let picture = text.graphemes(true).next().filter(|letter| is_emoji(letter));
        let has_star = square == layout.board.finish();
        let mut top = if has_star || strip == Some(Strip::Upper) { STRIPS.0 } else { PADDING };
        let mut bottom = if strip == Some(Strip::Lower) { STRIPS.1 } else { SIDE - PADDING };
        if layout.board.action_on(square).is_some() {
            let sign = Badge::with_words(layout, square, strip == Some(Strip::Upper)).area();
            if sign.corner.y < STRIPS.0 { top = sign.far_corner().y + 1.0 } else { bottom = sign.corner.y - 1.0 }
        }
        Self {
            whole: Paragraph::new(text),
            illustrated: picture.map(|picture| (picture, Paragraph::new(&text[picture.len()..]))),
            runs_leftward: runs_leftward(text),
            strip,
            number: layout.number(square).far_corner() + point(3.0, 2.0),
            top,
            bottom,
        }
    }

    /// With all the letters below the number, and under their picture if they have one.
    fn at_ease(&self, size: f64) -> Option<Vec<Row>> {
        let Some((picture, rest)) = &self.illustrated else {
            return self.centred(self.rows(&self.whole, size, self.top.max(self.number.y))?);
        };
        let letters = self.rows(rest, size, (self.top + PICTURE_HEIGHT).max(self.number.y))?;
        let scale = if letters.is_empty() && self.strip.is_none() { 2.0 } else { 1.0 };
        let top = letters.first().map_or(self.top.max(self.number.y), |row| row.area.corner.y - PICTURE_HEIGHT);
        let area = Area { corner: point(0.0, top), size: point(PICTURE * 1.3, PICTURE_HEIGHT) * scale };
        let picture = Row { text: (*picture).to_owned(), area, kind: RowKind::Picture(PICTURE * scale) };
        self.centred([picture].into_iter().chain(letters).collect())
    }

    /// With an emoji as one more letter, and from beside the number if need be.
    fn tight(&self, size: f64) -> Option<Vec<Row>> {
        let from = |top: f64| self.centred(self.rows(&self.whole, size, top)?);
        from(self.top.max(self.number.y)).or_else(|| from(self.top))
    }

    fn left_edge(&self, y: f64) -> f64 {
        if y < self.number.y - 0.5 { self.number.x } else { PADDING }
    }

    fn rows(&self, paragraph: &Paragraph, size: f64, top: f64) -> Option<Vec<Row>> {
        let height = size * paragraph.measure.line_height();
        let tops = (0..).map(|row| top + f64::from(row) * height).take_while(|y| y + height <= self.bottom);
        let widths: Vec<f64> = tops.clone().map(|y| (SIDE - PADDING - self.left_edge(y)) / size).collect();
        let rows = paragraph.balance(&widths)?.into_iter().zip(tops).map(|(line, y)| Row {
            text: line.text,
            area: Area { corner: point(0.0, y), size: point(rounded(line.width * size, 1), height) },
            kind: RowKind::Letters(paragraph.measure),
        });
        Some(rows.collect())
    }

    /// Moves rows to the middle of their room, as far as the number lets them.
    fn centred(&self, mut rows: Vec<Row>) -> Option<Vec<Row>> {
        let slack = self.bottom - rows.last()?.area.far_corner().y;
        let drop = slack * if self.strip == Some(Strip::Lower) { 0.25 } else { 0.45 };
        for Row { area, .. } in &mut rows {
            let y = area.corner.y + drop;
            area.corner = point(((SIDE - area.size.x) / 2.0).max(self.left_edge(y)), y);
        }
        (slack >= 0.0 && rows.iter().all(|row| row.area.far_corner().x < SIDE - PADDING + 0.1)).then_some(rows)
    }
}

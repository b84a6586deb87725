//! Fits one square's words and picture between its number, its sign and the ends of its ladders and snakes.

use unicode_segmentation::UnicodeSegmentation;

use super::badge::Badge;
use super::geometry::{Area, Point, SIDE, point, rounded};
use super::label::{BUBBLE_REACH, Label, Row, Shown, Strip};
use super::layout::Layout;
use super::letters::{is_emoji, runs_leftward};
use super::mount;
use super::paragraph::Paragraph;
use crate::game::{Card, Square};

const PADDING: f64 = 3.5;
const BOUNDS: Area = Area { corner: point(PADDING, PADDING), size: point(SIDE - 2.0 * PADDING, SIDE - 2.0 * PADDING) };
const EMOJI: f64 = 22.0;
const EMOJI_HEIGHT: f64 = 26.0;
/// Under a picture, words are at ease in letters no larger than this, and in no more than this height.
const CAPTION: (f64, f64) = (14.0, 28.0);
/// However many the words, they leave this much height to their picture.
const LEAST_PICTURE: f64 = 36.0;
/// On a screen, letters leave this much of the square's top to the tokens, unless a strip has room for them.
const LANE: f64 = 29.5;
const STAR: Area = Area { corner: point(62.0, 0.0), size: point(38.0, 36.0) };
/// Where the upper strip ends, and the lower one begins.
const STRIPS: (f64, f64) = (34.0, 70.0);

/// The sizes of letters to try, from the largest down.
pub fn sizes(largest: f64, least: f64) -> impl Iterator<Item = f64> {
    (0..).map(move |step| largest - f64::from(step)).take_while(move |&size| size > least).chain([least])
}

/// One square's words and picture, and the room for them.
pub struct Fitting<'a> {
    words: &'a Card,
    /// None, if there are no words, or far too many.
    whole: Option<Paragraph>,
    /// The emoji that they begin with, and the rest.
    illustrated: Option<(&'a str, Paragraph)>,
    runs_leftward: bool,
    strip: Option<Strip>,
    /// The far corner of the square's number.
    number: Point,
    /// What else the square holds: its strip or its ends, its sign and its star.
    taken: Vec<Area>,
    /// Of the height that those leave wholly free.
    top: f64,
    bottom: f64,
    /// Letters come no higher than this.
    ceiling: f64,
    /// Letters keep within its sides, and a picture within all of it.
    bounds: Area,
}

impl<'a> Fitting<'a> {
    pub fn new(words: &'a Card, layout: &Layout, square: Square, strip: Option<Strip>) -> Self {
        // Not even the narrowest letters could fit more, so there is no need to measure them.
        let most_letters = (2.0 * SIDE / layout.least_letters()).powi(2) as usize;
        let text =
            Some(&*words.text).filter(|text| !text.is_empty() && text.graphemes(true).nth(most_letters).is_none());
        let emoji = text.and_then(|text| text.graphemes(true).next()).filter(|letter| is_emoji(letter));

        let across = |from: f64, to: f64| Area { corner: point(0.0, from), size: point(SIDE, to - from) };
        let mut taken = Vec::from_iter(strip.and_then(|strip| match strip {
            Strip::Upper => Some(across(0.0, STRIPS.0)),
            Strip::Lower => Some(across(STRIPS.1, SIDE)),
            Strip::Middle => None,
        }));
        taken.extend((square == layout.board.finish()).then_some(STAR));
        if layout.board.action_on(square).is_some() {
            let sign = Badge::with_words(layout, square, strip == Some(Strip::Upper)).area();
            taken.push(Area { corner: sign.corner - point(1.0, 1.0), size: sign.size + point(2.0, 2.0) });
        }
        let (above, below): (Vec<Area>, Vec<Area>) = taken.iter().partition(|area| area.corner.y < STRIPS.0);
        let top = above.iter().map(|area| area.far_corner().y).fold(PADDING, f64::max);
        Self {
            words,
            whole: text.map(Paragraph::new),
            illustrated: emoji.map(|emoji| (emoji, Paragraph::new(&words.text[emoji.len()..]))),
            runs_leftward: runs_leftward(&words.text),
            strip,
            number: layout.number(square).far_corner() + point(3.0, 2.0),
            taken,
            top,
            bottom: below.iter().map(|area| area.corner.y).fold(SIDE - PADDING, f64::min),
            ceiling: if layout.is_printed() || strip.is_some() { top } else { top.max(LANE) },
            bounds: BOUNDS,
        }
    }

    /// Keeps the picture clear of the ends of ladders and snakes.
    pub fn make_way_for(&mut self, ends: &[Area]) {
        self.taken.extend(ends);
    }

    /// Gives up this much of the square: on the left and at the top or, for less than zero, on the opposite side.
    pub fn give_up(&mut self, cut: Point) {
        let corner = BOUNDS.corner + point(cut.x.max(0.0), cut.y.max(0.0));
        self.bounds = Area { corner, size: BOUNDS.size - point(cut.x.abs(), cut.y.abs()) };
    }

    /// In the largest letters that fit.
    pub fn label(&self, largest: f64, least: f64) -> Label {
        let fitted =
            sizes(largest, least).find_map(|size| Some((self.at_ease(size).or_else(|| self.tight(size))?, size)));
        let (letters, size) = fitted.unwrap_or_default();
        let rows = self.with_its_picture(letters);
        Label {
            strip: self.strip.filter(|_| !rows.is_empty()),
            rows,
            size,
            runs_leftward: self.runs_leftward,
            is_raised: false,
        }
    }

    /// With all the letters below the number, and under their picture or their emoji.
    pub fn at_ease(&self, size: f64) -> Option<Vec<Row>> {
        let (whole, top) = (self.whole.as_ref()?, self.ceiling.max(self.number.y));
        if self.words.picture.is_some() {
            return self.caption(size, self.bottom - CAPTION.1).filter(|_| size <= CAPTION.0);
        }
        let Some((emoji, rest)) = &self.illustrated else { return self.centred(self.rows(whole, size, top)?) };
        let letters = self.rows(rest, size, top.max(self.top + EMOJI_HEIGHT))?;
        let scale = if letters.is_empty() && self.strip.is_none() { 2.0 } else { 1.0 };
        let top = letters.first().map_or(top, |row| row.area.corner.y - EMOJI_HEIGHT);
        let area = Area { corner: point(0.0, top), size: point(EMOJI * 1.3, EMOJI_HEIGHT) * scale };
        let emoji = Row { area, shown: Shown::Emoji((*emoji).to_owned(), EMOJI * scale) };
        self.centred([emoji].into_iter().chain(letters).collect())
    }

    /// With an emoji as one more letter, and from beside the number if need be.
    fn tight(&self, size: f64) -> Option<Vec<Row>> {
        if self.words.picture.is_some() {
            return self.caption(size, 0.0);
        }
        let from = |top: f64| self.centred(self.rows(self.whole.as_ref()?, size, top)?);
        from(self.ceiling.max(self.number.y)).or_else(|| from(self.ceiling))
    }

    /// At the foot of the room, and no higher than `top`.
    fn caption(&self, size: f64, top: f64) -> Option<Vec<Row>> {
        let highest = if self.strip == Some(Strip::Middle) { STRIPS.1 } else { self.top + LEAST_PICTURE };
        let top = top.max(highest).max(self.number.y);
        self.lowered(self.rows(self.whole.as_ref()?, size, top)?, 1.0)
    }

    /// The picture takes what its `letters` leave.
    fn with_its_picture(&self, mut letters: Vec<Row>) -> Vec<Row> {
        let Some(picture) = &self.words.picture else { return letters };
        let foot = letters.first().map_or(SIDE - PADDING, |row| row.area.corner.y - 1.0);
        let mut taken = [&self.taken[..], &[Area { corner: Point::default(), size: self.number }]].concat();
        if letters.is_empty() && !self.words.text.is_empty() {
            let is_above = self.top == PADDING && self.number.x < SIDE - 2.0 * BUBBLE_REACH - PADDING;
            let size = point(2.0 * BUBBLE_REACH, 1.7 * BUBBLE_REACH);
            let corner = point(SIDE - PADDING - size.x, if is_above { PADDING } else { self.bottom - size.y });
            letters.push(Row { area: Area { corner, size }, shown: Shown::Bubble });
            taken.push(Area { corner, size });
        }
        let far_corner = self.bounds.nearest(point(SIDE, foot));
        let area = mount::largest(picture, Area { size: far_corner - self.bounds.corner, ..self.bounds }, &taken);
        let reach = letters.iter().map(|row| row.area.size.x / 2.0).fold(0.0, f64::max);
        let under_it = area.centre().x.min(self.right_edge() - reach).max(self.bounds.corner.x + reach);
        for row in letters.iter_mut().filter(|row| matches!(row.shown, Shown::Letters(..))) {
            row.area.corner.x = under_it - row.area.size.x / 2.0;
        }
        letters.insert(0, Row { area, shown: Shown::Picture(picture.clone()) });
        letters
    }

    fn right_edge(&self) -> f64 {
        self.bounds.far_corner().x
    }

    fn left_edge(&self, y: f64) -> f64 {
        if y < self.number.y - 0.5 { self.bounds.corner.x.max(self.number.x) } else { self.bounds.corner.x }
    }

    fn rows(&self, paragraph: &Paragraph, size: f64, top: f64) -> Option<Vec<Row>> {
        let height = size * paragraph.measure.line_height();
        let tops = (0..).map(|row| top + f64::from(row) * height).take_while(|y| y + height <= self.bottom);
        let widths: Vec<f64> = tops.clone().map(|y| (self.right_edge() - self.left_edge(y)) / size).collect();
        let rows = paragraph.balance(&widths)?.into_iter().zip(tops).map(|(line, y)| Row {
            area: Area { corner: point(0.0, y), size: point(rounded(line.width * size, 1), height) },
            shown: Shown::Letters(line.text, paragraph.measure),
        });
        Some(rows.collect())
    }

    /// About the middle of their room, but away from the side where tokens stand.
    fn centred(&self, rows: Vec<Row>) -> Option<Vec<Row>> {
        let share = match self.strip {
            Some(Strip::Lower) => 0.25,
            _ if self.ceiling == LANE => 0.6,
            _ => 0.45,
        };
        self.lowered(rows, share)
    }

    /// Moves rows down by a share of their slack, and to the middle, as far as the number lets them.
    fn lowered(&self, mut rows: Vec<Row>, share: f64) -> Option<Vec<Row>> {
        let slack = self.bottom - rows.last()?.area.far_corner().y;
        for Row { area, .. } in &mut rows {
            let y = area.corner.y + slack * share;
            area.corner = point((self.bounds.centre().x - area.size.x / 2.0).max(self.left_edge(y)), y);
        }
        (slack >= 0.0 && rows.iter().all(|row| row.area.far_corner().x < self.right_edge() + 0.1)).then_some(rows)
    }
}

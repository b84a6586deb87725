//! Fits each square's words and picture between its number, its sign and the ends of its ladders and snakes.

use std::collections::BTreeMap;

use unicode_segmentation::UnicodeSegmentation;

use super::Layout;
use super::labels::{BUBBLE_REACH, Label, Labels, Row, Shown, Strip};
use super::signs::Sign;
use crate::draw::geometry::{Area, Point, SIDE, point, rounded};
use crate::draw::text::measure::{is_emoji, is_right_to_left};
use crate::draw::text::wrap::Paragraph;
use crate::formula;
use crate::game::{Card, Game, Picture, Square};

const PADDING: f64 = 3.5;
const BOUNDS: Area = Area { corner: point(PADDING, PADDING), size: point(SIDE - 2.0 * PADDING, SIDE - 2.0 * PADDING) };
const EMOJI: f64 = 22.0;
const EMOJI_HEIGHT: f64 = 26.0;
/// The largest font size and the usual height of words under a picture.
const CAPTION_SIZE: f64 = 14.0;
const CAPTION_HEIGHT: f64 = 28.0;
/// However many the words, they leave this much height to their picture.
const LEAST_PICTURE: f64 = 36.0;
/// On a screen, letters leave this much of the square's top to the tokens, unless a strip has room for them.
const LANE: f64 = 29.5;
const STAR: Area = Area { corner: point(62.0, 0.0), size: point(38.0, 36.0) };
const UPPER_STRIP_BOTTOM: f64 = 34.0;
const LOWER_STRIP_TOP: f64 = 70.0;

const LARGEST_LETTERS: f64 = 17.0;

/// Gives every square its label, before any ladder or snake is routed.
pub fn labels(game: &Game, layout: &Layout) -> Labels {
    let strips = strips(game, layout);
    let least = layout.least_letters();
    let fitting = |(&square, words)| (square, Fitting::new(words, layout, square, strips.get(&square).copied()));
    let fittings: BTreeMap<_, _> = game.words.iter().map(fitting).collect();

    // Words look best all of one size, but the few longest should not shrink the rest.
    let largest = |fitting: &Fitting| sizes(LARGEST_LETTERS, least).find(|&size| fitting.roomy(size).is_some());
    let mut sizes: Vec<f64> = fittings.values().filter_map(largest).collect();
    sizes.sort_by(f64::total_cmp);
    let lower_quartile = sizes.get(sizes.len() / 4).map_or(least, |size| size.max((least * 1.2).floor()));

    fittings.iter().map(|(&square, fitting)| (square, fitting.label(lower_quartile, least))).collect()
}

/// Where several ends share a square, a snake's head or a ladder's foot decides the strip.
fn strips(game: &Game, layout: &Layout) -> BTreeMap<Square, Strip> {
    let board = layout.board;
    let row = |square: Square| (square > 0).then(|| board.row_and_column(square).0);
    let strip = |here: Square, there: Square| match game.words.get(&here) {
        Some(words) if words.picture.is_some() => (here, Strip::Middle),
        _ if row(there) < row(here) || here == board.finish() => (here, Strip::Lower),
        _ => (here, Strip::Upper),
    };
    let mut strips = BTreeMap::new();
    strips.extend(board.connections().map(|connection| strip(connection.to, connection.from)));
    strips.extend(board.connections().map(|connection| strip(connection.from, connection.to)));
    strips
}

/// The sizes of letters to try, from the largest down.
fn sizes(largest: f64, least: f64) -> impl Iterator<Item = f64> {
    (0..).map(move |step| largest - f64::from(step)).take_while(move |&size| size > least).chain([least])
}

/// One square's words and picture, and the room for them.
pub struct Fitting<'a> {
    card: &'a Card,
    /// The whole text. `None` if there is none, or far too much.
    whole: Option<Paragraph>,
    /// The emoji that the text begins with, and the rest.
    illustrated: Option<(String, Paragraph)>,
    is_right_to_left: bool,
    strip: Option<Strip>,
    /// The far corner of the square's number.
    number: Point,
    /// What else the square holds: its strip or its ends, its sign and its star.
    taken: Vec<Area>,
    /// The band of the square that those leave wholly free.
    top: f64,
    bottom: f64,
    /// Letters come no higher than this.
    ceiling: f64,
    /// A picture stays within this area, and letters between its left and right edges.
    bounds: Area,
}

impl<'a> Fitting<'a> {
    pub fn new(card: &'a Card, layout: &Layout, square: Square, strip: Option<Strip>) -> Self {
        // Not even the narrowest letters could fit more, so there is no need to measure them.
        let plain = &*formula::plain(&card.text);
        let most_letters = (2.0 * SIDE / layout.least_letters()).powi(2) as usize;
        let text = Some(plain).filter(|text| !text.is_empty() && text.graphemes(true).nth(most_letters).is_none());
        let emoji = text.and_then(|text| text.graphemes(true).next()).filter(|letter| is_emoji(letter));

        let across = |from: f64, to: f64| Area { corner: point(0.0, from), size: point(SIDE, to - from) };
        let mut taken = Vec::from_iter(strip.and_then(|strip| match strip {
            Strip::Upper => Some(across(0.0, UPPER_STRIP_BOTTOM)),
            Strip::Lower => Some(across(LOWER_STRIP_TOP, SIDE)),
            Strip::Middle => None,
        }));
        taken.extend((square == layout.board.finish()).then_some(STAR));
        if layout.board.action_on(square).is_some() {
            let sign = Sign::with_words(layout, square, strip == Some(Strip::Upper)).area();
            taken.push(Area { corner: sign.corner - point(1.0, 1.0), size: sign.size + point(2.0, 2.0) });
        }
        let (above, below): (Vec<Area>, Vec<Area>) = taken.iter().partition(|area| area.corner.y < UPPER_STRIP_BOTTOM);
        let top = above.iter().map(|area| area.far_corner().y).fold(PADDING, f64::max);
        Self {
            card,
            whole: text.map(Paragraph::new),
            illustrated: emoji.map(|emoji| (emoji.to_owned(), Paragraph::new(&plain[emoji.len()..]))),
            is_right_to_left: is_right_to_left(plain),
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

    /// Leaves a margin free on the left and at the top. A negative margin is on the opposite side.
    pub fn set_margin(&mut self, cut: Point) {
        let corner = BOUNDS.corner + point(cut.x.max(0.0), cut.y.max(0.0));
        self.bounds = Area { corner, size: BOUNDS.size - point(cut.x.abs(), cut.y.abs()) };
    }

    /// The label in the largest letters that fit.
    pub fn label(&self, largest: f64, least: f64) -> Label {
        let fitted =
            sizes(largest, least).find_map(|size| Some((self.roomy(size).or_else(|| self.tight(size))?, size)));
        let (letters, size) = fitted.unwrap_or_default();
        let rows = self.with_its_picture(letters);
        Label {
            strip: self.strip.filter(|_| !rows.is_empty()),
            rows,
            size,
            is_right_to_left: self.is_right_to_left,
            is_raised: false,
        }
    }

    /// The preferred arrangement: all the letters are below the number, and under their picture or emoji.
    pub fn roomy(&self, size: f64) -> Option<Vec<Row>> {
        let (whole, top) = (self.whole.as_ref()?, self.ceiling.max(self.number.y));
        if self.card.picture.is_some() {
            return self.caption(size, self.bottom - CAPTION_HEIGHT).filter(|_| size <= CAPTION_SIZE);
        }
        let Some((emoji, rest)) = &self.illustrated else { return self.centred(self.rows(whole, size, top)?) };
        let letters = self.rows(rest, size, top.max(self.top + EMOJI_HEIGHT))?;
        let scale = if letters.is_empty() && self.strip.is_none() { 2.0 } else { 1.0 };
        let top = letters.first().map_or(top, |row| row.area.corner.y - EMOJI_HEIGHT);
        let area = Area { corner: point(0.0, top), size: point(EMOJI * 1.3, EMOJI_HEIGHT) * scale };
        let emoji = Row { area, shown: Shown::Emoji((*emoji).to_owned(), EMOJI * scale) };
        self.centred([emoji].into_iter().chain(letters).collect())
    }

    /// The fallback: an emoji counts as one more letter, and the text may begin beside the number.
    fn tight(&self, size: f64) -> Option<Vec<Row>> {
        if self.card.picture.is_some() {
            return self.caption(size, 0.0);
        }
        let from = |top: f64| self.centred(self.rows(self.whole.as_ref()?, size, top)?);
        from(self.ceiling.max(self.number.y)).or_else(|| from(self.ceiling))
    }

    /// Words under a picture, as low as they can go and no higher than `top`.
    fn caption(&self, size: f64, top: f64) -> Option<Vec<Row>> {
        let highest = if self.strip == Some(Strip::Middle) { LOWER_STRIP_TOP } else { self.top + LEAST_PICTURE };
        let top = top.max(highest).max(self.number.y);
        self.lowered(self.rows(self.whole.as_ref()?, size, top)?, 1.0)
    }

    /// The picture takes what its `letters` leave.
    fn with_its_picture(&self, mut letters: Vec<Row>) -> Vec<Row> {
        let Some(picture) = &self.card.picture else { return letters };
        let foot = letters.first().map_or(SIDE - PADDING, |row| row.area.corner.y - 1.0);
        let mut taken = [&self.taken[..], &[Area { corner: Point::default(), size: self.number }]].concat();
        if letters.is_empty() && !self.card.text.is_empty() {
            let is_above = self.top == PADDING && self.number.x < SIDE - 2.0 * BUBBLE_REACH - PADDING;
            let size = point(2.0 * BUBBLE_REACH, 1.7 * BUBBLE_REACH);
            let corner = point(SIDE - PADDING - size.x, if is_above { PADDING } else { self.bottom - size.y });
            letters.push(Row { area: Area { corner, size }, shown: Shown::Bubble });
            taken.push(Area { corner, size });
        }
        let far_corner = self.bounds.nearest(point(SIDE, foot));
        let area = largest_mount(picture, Area { size: far_corner - self.bounds.corner, ..self.bounds }, &taken);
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

    /// Centres rows in their room, but away from the side where tokens stand.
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
        let fit_across = rows.iter().all(|row| row.area.far_corner().x < self.right_edge() + 0.1);
        (slack >= 0.0 && fit_across).then_some(rows)
    }
}

/// A picture lies on a white mount, which frames a photograph and shows a transparent drawing on any colour.
pub const MOUNT_BORDER: f64 = 1.6;
/// A picture that has room to spare comes as near to this as it can.
const MIDDLE: Point = point(SIDE / 2.0, 0.58 * SIDE);

/// The largest place for a whole picture, `within` an area and clear of all that is `taken`.
fn largest_mount(picture: &Picture, within: Area, taken: &[Area]) -> Area {
    let shape = point(picture.width as f64, picture.height as f64);
    let borders = point(MOUNT_BORDER, MOUNT_BORDER) * 2.0;
    let mount = |room: Area| {
        let inside = room.size - borders;
        let size = shape * (inside.x / shape.x).min(inside.y / shape.y).max(0.0) + borders;
        let corners =
            Area { corner: room.corner, size: point((room.size.x - size.x).max(0.0), (room.size.y - size.y).max(0.0)) };
        Area { corner: corners.nearest(MIDDLE - size * 0.5), size }
    };
    // A central place is preferred to a slightly larger one.
    let worth = |mount: &Area| mount.size.length() - 0.3 * (mount.centre() - MIDDLE).length();
    rooms(within, taken).map(mount).max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or_else(|| mount(within))
}

/// Each rectangle that lies to one side of everything that is taken.
fn rooms(within: Area, taken: &[Area]) -> impl Iterator<Item = Area> {
    let beside = |rooms: Vec<Area>, thing: &Area| {
        let sides = |room: Area| {
            let (near, far) = (room.corner, room.far_corner());
            let (before, after) = (room.nearest(thing.corner), room.nearest(thing.far_corner()));
            [
                (point(after.x, near.y), far),
                (point(near.x, after.y), far),
                (near, point(before.x, far.y)),
                (near, point(far.x, before.y)),
            ]
        };
        let (met, clear): (Vec<Area>, Vec<Area>) = rooms.into_iter().partition(|room| {
            let common = room.nearest(thing.far_corner()) - room.nearest(thing.corner);
            common.x * common.y > 0.0
        });
        let parts = met.into_iter().flat_map(sides).map(|(near, far)| Area { corner: near, size: far - near });
        parts.filter(|part| part.size.x.min(part.size.y) > 4.0 * MOUNT_BORDER).chain(clear).collect()
    };
    taken.iter().fold(vec![within], beside).into_iter()
}

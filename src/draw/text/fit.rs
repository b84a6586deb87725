//! Fits a bold text into a box, in centred lines and at the largest size possible.

use maud::{Markup, html};

use super::measure::{Measure, has_emoji, is_right_to_left};
use super::wrap::{Line, Paragraph};
use crate::draw::geometry::{Point, point, rounded};

/// Round letters where the system has them. Lines are given their `textLength`, so any of these fits.
pub const FONTS: &str = "ui-rounded,Arial Rounded MT Bold,system-ui,sans-serif";
/// How much wider than measured a line is drawn, or may turn out.
const BOLDNESS: f64 = 1.14;

pub struct Lettering {
    pub size: f64,
    lines: Vec<Line>,
    leading: f64,
    /// Whether each line is stretched or squeezed to its width.
    is_held: bool,
    is_right_to_left: bool,
}

impl Lettering {
    pub fn fitted(text: &str, room: Point, least: f64, most: f64) -> Option<Self> {
        let paragraph = Paragraph::new(text);
        let leading = paragraph.measure.line_height();
        let sizes = std::iter::successors(Some(most), |size| Some(size * 0.96)).take_while(|&size| size > least);
        sizes.chain([least]).find_map(|size| {
            let lines = paragraph.balance(&vec![room.x / size / BOLDNESS; (room.y / size / leading) as usize])?;
            let is_held = paragraph.measure == Measure::Close;
            Some(Self { size, lines, leading, is_held, is_right_to_left: is_right_to_left(text) })
        })
    }

    /// What does not fit even at the least size is squeezed into one line.
    pub fn forced(text: &str, room: Point, least: f64, most: f64) -> Self {
        Self::fitted(text, room, least, most).unwrap_or_else(|| {
            let lines = vec![Line { text: text.to_owned(), width: room.x / least / BOLDNESS }];
            Self { size: least, lines, leading: 1.4, is_held: true, is_right_to_left: is_right_to_left(text) }
        })
    }

    pub fn extent(&self) -> Point {
        let widest = self.lines.iter().map(|line| line.width).fold(0.0, f64::max);
        point(widest * BOLDNESS, self.lines.len() as f64 * self.leading) * self.size
    }

    /// Its lines all begin at `edge`, and lie to the left of it or to the right.
    pub fn beside(&self, edge: Point, is_to_the_left: bool) -> Markup {
        html! { g text-anchor=(if is_to_the_left == self.is_right_to_left { "start" } else { "end" }) { (self.around(edge)) } }
    }

    /// It inherits its colours, its font and `text-anchor`.
    pub fn around(&self, centre: Point) -> Markup {
        let first = 0.35 - (self.lines.len() as f64 - 1.0) / 2.0 * self.leading;
        html! {
            @for (index, line) in self.lines.iter().enumerate() {
                @let held = self.is_held.then(|| rounded(line.width * BOLDNESS * self.size, 1));
                text class=[has_emoji(&line.text).then_some("emoji")] x=(rounded(centre.x, 1))
                    y=(rounded(centre.y + (first + index as f64 * self.leading) * self.size, 1))
                    font-size=(rounded(self.size, 2)) direction=[self.is_right_to_left.then_some("rtl")] textLength=[held]
                    lengthAdjust=[held.map(|_| "spacingAndGlyphs")] { (line.text) }
            }
        }
    }
}

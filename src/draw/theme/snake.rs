//! A snake's shape. Each theme gives it a skin and a head.

use crate::draw::geometry::{Point, SIDE, curve, disc, polyline, rounded};

const MOST_MARKINGS: f64 = 36.0;
/// A head in profile leans by this share of its neck's slope, so that it stays upright.
const LEAN: f64 = 0.3;

pub struct Snake<'a> {
    /// From the head to the tail.
    spine: &'a [Point],
    /// Its place among the board's snakes, which gives it its colour and pattern.
    pub index: usize,
    length: f64,
    /// Half the width at its widest.
    girth: f64,
}

#[derive(Clone, Copy)]
pub enum Pattern {
    Diamonds,
    Spots,
    Chevrons,
    Bands,
    Harlequin,
}

impl<'a> Snake<'a> {
    pub fn along(spine: &'a [Point], index: usize, thickness: f64) -> Self {
        let length: f64 = spine.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum();
        Self { spine, index, length, girth: ((8.5 + length / 110.0).min(13.5) * thickness).max(7.0) }
    }

    pub fn fattened(&self, factor: f64) -> Self {
        Self { girth: self.girth * factor, ..*self }
    }

    /// This snake's choice. A board's snakes take the choices in turn.
    pub fn among<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.index % choices.len()]
    }

    /// The transform of a head that is drawn from above, and faces right.
    pub fn seen_from_above(&self) -> String {
        let facing = rounded(self.facing().degrees(), 0);
        format!("translate({}) rotate({facing}) scale({})", self.spine[0], rounded(self.girth / 11.0, 2))
    }

    /// The same for one that is drawn from the side. On an upright neck, it looks into its square.
    pub fn seen_from_the_side(&self) -> String {
        let facing = self.facing().unit();
        let side = if facing.x.abs() > 0.5 { facing.x } else { 0.6 - (self.spine[0].x / SIDE).fract() }.signum();
        let lean = rounded(libm::atan2(facing.y, facing.x.abs()).to_degrees() * LEAN * side, 0);
        let scale = rounded((self.girth + 3.5) / 14.0, 2);
        // It hangs a little low, so that its eyes keep clear of the words above it.
        format!("translate({})rotate({lean})scale({} {scale})translate(0 3)", self.spine[0], scale * side)
    }

    fn facing(&self) -> Point {
        self.spine[0] - self.at(1.5 * self.girth / self.length).0
    }

    /// The point, and the direction toward the tail, at a share of the way from head to tail.
    fn at(&self, share: f64) -> (Point, Point) {
        let last = self.spine.len() - 1;
        let place = share.clamp(0.0, 1.0) * last as f64;
        let index = (place as usize).min(last - 1);
        let direction = |index: usize| self.spine[(index + 1).min(last)] - self.spine[index.saturating_sub(1)];
        let rest = place - index as f64;
        (
            self.spine[index].toward(self.spine[index + 1], rest),
            direction(index).toward(direction(index + 1), rest).unit(),
        )
    }

    fn half_width(&self, share: f64) -> f64 {
        let neck = (0.78 + share * self.length / 300.0).min(1.0);
        let tail = ((1.0 - share) * self.length / (0.55 * self.length).min(170.0)).min(1.0);
        self.girth * neck * tail * (2.0 - tail)
    }

    pub fn outline(&self) -> String {
        let last = self.spine.len() - 1;
        let flank = |side: f64| {
            (0..=last).map(move |index| {
                let share = index as f64 / last as f64;
                let (centre, along) = self.at(share);
                centre + along.across() * side * self.half_width(share)
            })
        };
        curve(&flank(1.0).chain(flank(-1.0).rev()).collect::<Vec<_>>())
    }

    /// The markings lie about `gap` apart, and shrink with the tail.
    pub fn markings(&self, pattern: Pattern, gap: f64) -> String {
        let count = (self.length / gap).min(MOST_MARKINGS) as usize;
        let marking = |index: usize| {
            let share = (index as f64 + 0.3) / count as f64;
            let ((centre, along), size) = (self.at(share), self.half_width(share));
            let at = |ahead: f64, aside: f64| centre + along * ahead * size + along.across() * aside * size;
            let closed = |corners: &[Point]| polyline(corners) + "z";
            match pattern {
                _ if size < 4.0 => String::new(),
                Pattern::Diamonds => polyline(&[at(0.7, 0.0), at(0.0, 0.55), at(-0.7, 0.0), at(0.0, -0.55)]),
                Pattern::Spots => disc(at(0.0, if index.is_multiple_of(2) { 0.22 } else { -0.22 }), size * 0.4),
                Pattern::Chevrons => polyline(&[at(0.6, 0.0), at(-0.3, 0.72), at(0.0, 0.0), at(-0.3, -0.72)]),
                Pattern::Bands => closed(&[at(0.42, 0.9), at(-0.42, 0.9), at(-0.42, -0.9), at(0.42, -0.9)]),
                Pattern::Harlequin => closed(&[at(0.95, 0.0), at(0.0, 0.7), at(-0.95, 0.0), at(0.0, -0.7)]),
            }
        };
        (1..count).map(marking).collect()
    }
}

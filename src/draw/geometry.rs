//! Points, and paths through them. Every number is rounded here and the sines come from `libm`, so
//! that each platform writes the same bytes.

use std::fmt::{self, Write};
use std::ops::{Add, Mul, Sub};

use maud::{Markup, html};

/// The side of a square, in the drawing's units.
pub const SIDE: f64 = 100.0;
/// The width of the frame around the grid.
pub const FRAME: f64 = 9.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy)]
pub struct Area {
    pub corner: Point,
    pub size: Point,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn unit(self) -> Self {
        self * self.length().max(f64::EPSILON).recip()
    }

    /// Turned by a right angle.
    pub fn across(self) -> Self {
        point(-self.y, self.x)
    }

    pub fn degrees(self) -> f64 {
        libm::atan2(self.y, self.x).to_degrees()
    }

    pub fn toward(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    pub fn distance_to_segment(self, start: Self, end: Self) -> f64 {
        let (along, offset) = ((end - start).unit(), self - start);
        let nearest = offset.dot(along).clamp(0.0, (end - start).length());
        (offset - along * nearest).length()
    }

    pub fn swapped(self) -> Self {
        point(self.y, self.x)
    }

    /// By how much something of this size must be scaled to fit `room`.
    pub fn scale_to_fit(self, room: Self) -> f64 {
        (room.x / self.x).min(room.y / self.y)
    }

    fn whole(self) -> Self {
        point(self.x.round(), self.y.round())
    }
}

impl Area {
    /// The square that reaches this far from `centre` on each side.
    pub fn around(centre: Point, reach: f64) -> Self {
        Self { corner: centre - point(reach, reach), size: point(reach, reach) * 2.0 }
    }

    pub fn moved(self, by: Point) -> Self {
        Self { corner: self.corner + by, ..self }
    }

    pub fn nearest(self, to: Point) -> Point {
        let far_corner = self.far_corner();
        point(to.x.clamp(self.corner.x, far_corner.x), to.y.clamp(self.corner.y, far_corner.y))
    }

    pub fn distance_to(self, place: Point) -> f64 {
        (place - self.nearest(place)).length()
    }

    pub fn centre(self) -> Point {
        self.corner + self.size * 0.5
    }

    pub fn far_corner(self) -> Point {
        self.corner + self.size
    }

    pub fn drawn(self, radius: f64, fill: &str) -> Markup {
        let Self { corner, size } = self;
        let [x, y, width, height, radius] = [corner.x, corner.y, size.x, size.y, radius].map(|units| rounded(units, 1));
        html! { rect x=(x) y=(y) width=(width) height=(height) rx=(radius) fill=(fill) {} }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", rounded(self.x, 1), rounded(self.y, 1))
    }
}

pub fn rounded(value: f64, decimals: u32) -> f64 {
    let scale = f64::from(10_u32.pow(decimals));
    // Adding zero turns -0 into 0.
    (value * scale).round() / scale + 0.0
}

/// Straight lines through the points.
pub fn polyline(points: &[Point]) -> String {
    let mut path = format!("M{}l", points[0].whole());
    for pair in points.windows(2) {
        let _ = write!(path, "{} ", pair[1].whole() - pair[0].whole());
    }
    compact(&path)
}

/// A smooth curve from the first point to the last, steered by those between. A point given twice
/// makes a corner.
pub fn curve(points: &[Point]) -> String {
    let points: Vec<Point> = points.iter().map(|point| point.whole()).collect();
    // The midpoints of whole points are exact, so each `t` mirrors its control point without drift.
    let mut stops: Vec<Point> = points.windows(2).map(|pair| pair[0].toward(pair[1], 0.5)).collect();
    stops.extend(points.last());
    let mut path = format!("M{}q0 0 {}t", points[0], stops[0] - points[0]);
    for pair in stops.windows(2) {
        let _ = write!(path, "{} ", pair[1] - pair[0]);
    }
    compact(&path)
}

pub fn disc(centre: Point, radius: f64) -> String {
    let radius = rounded(radius * 2.0, 0) / 2.0;
    compact(&format!("M{}a{radius} {radius} 0 1 0 .1 0z", (centre - point(0.0, radius)).whole()))
}

fn compact(path: &str) -> String {
    path.trim_end().replace(" -", "-")
}

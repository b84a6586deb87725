//! The curves that a snake can take between two points.

use std::f64::consts::PI;

use super::geometry::Point;

const POINTS_PER_BEND: usize = 5;
/// The length over which a turned neck comes back into line.
const NECK: f64 = 150.0;

pub struct Winding {
    start: Point,
    end: Point,
    /// At each point, how far the widest bow and the sway push it sideways.
    offsets: Vec<(f64, f64)>,
}

impl Winding {
    pub fn between(start: Point, end: Point) -> Self {
        let length = (end - start).length();
        let bends = ((length.sqrt() / 3.9).round() as usize).clamp(2, 10);
        let sway = (length / bends as f64 * 0.34).min(25.0 + length / 100.0);
        let widest_bow = (length * 0.3 - 20.0).clamp(0.0, 150.0);
        let steps = bends * POINTS_PER_BEND;
        let offsets = (0..=steps).map(|step| {
            let share = step as f64 / steps as f64;
            // The neck sways less, so that the head points away from the tail.
            let neck = (0.45 + share * bends as f64 * 0.7).min(1.0);
            (widest_bow * libm::sin(PI * share), sway * neck * libm::sin(PI * share * bends as f64))
        });
        Self { start, end, offsets: offsets.collect() }
    }

    /// `bow`, from -1 to 1, pushes the middle sideways, and `sway`, likewise, makes it wind. With a `neck`, it
    /// leaves the head in that direction.
    pub fn line(&self, bow: f64, sway: f64, neck: Option<Point>) -> Vec<Point> {
        let (along, length) = ((self.end - self.start).unit(), (self.end - self.start).length());
        let at = |(step, &(arch, wave)): (usize, &(f64, f64))| {
            let gone = length * step as f64 / (self.offsets.len() - 1) as f64;
            let winding = along * gone + along.across() * (bow * arch + sway * wave);
            let turned = (1.0 - gone / NECK.min(length)).max(0.0);
            self.start
                + neck.map_or(winding, |neck| winding.toward(neck * gone, turned * turned * (3.0 - 2.0 * turned)))
        };
        self.offsets.iter().enumerate().map(at).collect()
    }
}

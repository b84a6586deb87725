//! The curves that a snake can take between two points.

use super::geometry::Point;

/// The points of one bend, which is half a sine wave.
const WAVE: [f64; 5] = [0.0, 0.588, 0.951, 0.951, 0.588];
/// The length over which a turned neck comes back into line.
const NECK: f64 = 115.0;

#[derive(Clone, Copy, Default)]
pub struct Curve {
    /// From -1 to 1: how far its middle is pushed sideways.
    pub bow: f64,
    /// From -1 to 1: how widely it winds, and which way first.
    pub sway: f64,
    /// The direction in which it leaves the head, if not toward the tail.
    pub neck: Option<Point>,
}

impl Curve {
    pub fn between(self, start: Point, end: Point) -> Vec<Point> {
        let (along, length) = ((end - start).unit(), (end - start).length());
        let bends = ((length.sqrt() / 3.9).round() as usize).clamp(2, 10);
        let sway = self.sway * (length / bends as f64 * 0.34).min(25.0 + length / 100.0);
        let bow = self.bow * (length * 0.3 - 20.0).clamp(0.0, 150.0);
        let steps = bends * WAVE.len();
        let at = |step: usize| {
            let share = step as f64 / steps as f64;
            let wave = WAVE[step % WAVE.len()] * if (step / WAVE.len()).is_multiple_of(2) { 1.0 } else { -1.0 };
            // The neck sways less, so that the head points away from the tail.
            let calm = (0.45 + share * bends as f64 * 0.7).min(1.0);
            let gone = length * share;
            let winding = along * gone + along.across() * (bow * 4.0 * share * (1.0 - share) + sway * calm * wave);
            let turned = (1.0 - gone / NECK.min(length)).max(0.0);
            let eased = turned * turned * (3.0 - 2.0 * turned);
            // A short snake stretches its neck into a loop, or it would be all head.
            start + self.neck.map_or(winding, |neck| winding.toward(neck * NECK.max(length) * share, eased))
        };
        (0..=steps).map(at).collect()
    }
}

use maud::{Markup, html};

use super::geometry::{Point, curve, disc, polyline, rounded};

/// The hues of the first snakes, chosen to differ from the ladders and from each other.
const HUES: [f64; 10] = [140.0, 345.0, 265.0, 200.0, 18.0, 85.0, 305.0, 172.0, 225.0, 0.0];
const MOST_MARKINGS: f64 = 36.0;

/// The `index`th snake on its board, from its head at the start of `spine`. `stoutness` is 1 for the
/// full girth.
pub fn snake(spine: &[Point], index: usize, stoutness: f64) -> Markup {
    let hue = HUES[index % HUES.len()] + 7.3 * (index / HUES.len()) as f64;
    let [skin, edge, marking] = [colour(hue, 0.52, 0.48), colour(hue, 0.55, 0.2), colour(hue - 30.0, 0.9, 0.86)];
    let body = Body::along(spine, stoutness);
    let facing = (spine[0] - body.at(1.5 * body.girth / body.length).0).degrees();
    let head =
        format!("translate({}) rotate({}) scale({})", spine[0], rounded(facing, 0), rounded(body.girth / 11.0, 2));
    html! {
        g fill=(skin) stroke=(edge) stroke-width="2.2" stroke-linecap="round" {
            path d=(body.outline()) {}
            path d=(body.markings(index)) fill=(marking) stroke="none" {}
            g transform=(head) {
                path d="M22 0h9l6-4m-6 4 6 4" fill="none" stroke="#d7263d" stroke-width="2.6" {}
                path d="M-14-9C-9-22 24-19 24 0S-9 22-14 9" {}
                path d="M3-16a6.5 6.5 0 1 0 .1 0zm0 19a6.5 6.5 0 1 0 .1 0z" fill="#fff" stroke-width="1.5" {}
                path d="M5-9h.1M5 9h.1" stroke="#111" stroke-width="6" {}
                path d="M18-4h.1M18 4h.1" {}
            }
        }
    }
}

struct Body<'a> {
    spine: &'a [Point],
    length: f64,
    /// Half the width at its widest.
    girth: f64,
}

impl<'a> Body<'a> {
    fn along(spine: &'a [Point], stoutness: f64) -> Self {
        let length: f64 = spine.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum();
        Self { spine, length, girth: ((8.5 + length / 110.0).min(13.5) * stoutness).max(7.0) }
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

    fn outline(&self) -> String {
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

    /// Diamonds, spots or chevrons, which shrink with the tail.
    fn markings(&self, pattern: usize) -> String {
        let count = (self.length / 21.0).min(MOST_MARKINGS) as usize;
        let marking = |index: usize| {
            let share = (index as f64 + 0.3) / count as f64;
            let ((centre, along), size) = (self.at(share), self.half_width(share));
            let at = |ahead: f64, aside: f64| centre + along * ahead * size + along.across() * aside * size;
            match pattern % 3 {
                _ if size < 4.0 => String::new(),
                0 => polyline(&[at(0.7, 0.0), at(0.0, 0.55), at(-0.7, 0.0), at(0.0, -0.55)]),
                1 => disc(at(0.0, if index.is_multiple_of(2) { 0.22 } else { -0.22 }), size * 0.4),
                _ => polyline(&[at(0.6, 0.0), at(-0.3, 0.72), at(0.0, 0.0), at(-0.3, -0.72)]),
            }
        };
        (1..count).map(marking).collect()
    }
}

/// As `#rrggbb`, which every SVG reader knows.
fn colour(hue: f64, saturation: f64, lightness: f64) -> String {
    let channel = |shift: f64| {
        let phase = (shift + hue / 30.0).rem_euclid(12.0);
        let swing = (phase - 3.0).min(9.0 - phase).clamp(-1.0, 1.0);
        ((lightness - saturation * lightness.min(1.0 - lightness) * swing) * 255.0).round() as u8
    };
    format!("#{:02x}{:02x}{:02x}", channel(0.0), channel(8.0), channel(4.0))
}

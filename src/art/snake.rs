use maud::{Markup, html};

use super::geometry::{Point, curve, disc, polyline, rounded};

/// The hues of the first snakes, chosen to differ from the ladders and from each other.
const HUES: [f64; 10] = [140.0, 345.0, 265.0, 200.0, 18.0, 85.0, 305.0, 172.0, 225.0, 0.0];
const MOST_MARKINGS: f64 = 36.0;

pub struct Snake<'a> {
    /// From the head to the tail.
    spine: &'a [Point],
    /// Its place among the board's snakes, which gives it its colour and pattern.
    index: usize,
    length: f64,
    /// Half the width at its widest.
    girth: f64,
}

impl<'a> Snake<'a> {
    pub fn along(spine: &'a [Point], index: usize, thickness: f64) -> Self {
        let length: f64 = spine.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum();
        Self { spine, index, length, girth: ((8.5 + length / 110.0).min(13.5) * thickness).max(7.0) }
    }

    pub fn body(&self) -> Markup {
        let [skin, edge, marking] = self.colours();
        html! {
            path d=(self.outline()) fill=(skin) stroke=(edge) {}
            path d=(self.markings()) fill=(marking) {}
        }
    }

    pub fn head(&self) -> Markup {
        let [skin, edge, _] = self.colours();
        let facing = rounded((self.spine[0] - self.at(1.5 * self.girth / self.length).0).degrees(), 0);
        let place = format!("translate({}) rotate({facing}) scale({})", self.spine[0], rounded(self.girth / 11.0, 2));
        html! {
            g fill=(skin) stroke=(edge) transform=(place) {
                path d="M22 0h9l6-4m-6 4 6 4" fill="none" stroke="#d7263d" stroke-width="2.6" {}
                path d="M-14-9C-9-22 24-19 24 0S-9 22-14 9" {}
                path d="M3-16a6.5 6.5 0 1 0 .1 0zm0 19a6.5 6.5 0 1 0 .1 0z" fill="#fff" stroke-width="1.5" {}
                path d="M5-9h.1M5 9h.1" stroke="#111" stroke-width="6" {}
                path d="M18-4h.1M18 4h.1" {}
            }
        }
    }

    /// Of the skin, its edge and its markings.
    fn colours(&self) -> [String; 3] {
        let hue = HUES[self.index % HUES.len()] + 7.3 * (self.index / HUES.len()) as f64;
        [colour(hue, 0.52, 0.48), colour(hue, 0.55, 0.2), colour(hue - 30.0, 0.9, 0.86)]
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
    fn markings(&self) -> String {
        let count = (self.length / 21.0).min(MOST_MARKINGS) as usize;
        let marking = |index: usize| {
            let share = (index as f64 + 0.3) / count as f64;
            let ((centre, along), size) = (self.at(share), self.half_width(share));
            let at = |ahead: f64, aside: f64| centre + along * ahead * size + along.across() * aside * size;
            match self.index % 3 {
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

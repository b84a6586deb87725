//! The guide's small pictures. Each lies around the origin.

use maud::{Markup, html};

use crate::draw::board::samples::{sample_ladder, sample_snake};
use crate::draw::board::signs::legend;
use crate::draw::board::tokens::PIPS;
use crate::draw::geometry::{Point, point};
use crate::game::{Action, Theme};
use crate::print::sheet::Scheme;

pub const SIDE: f64 = 48.0;
const LADDER: [Point; 2] = [point(-14.0, 27.0), point(14.0, -27.0)];
const QUESTION_MARK: &str = "M-6-6c0-9 13-9 13-1 0 5-7 5-7 11M0 11.5h0";
const CUP: &str = "M-12-19h24v12q0 12-9 14v6h6v7h-18v-7h6V7q-9-2-9-14z";
const HANDLES: &str = "M-12-14h-7q0 13 9 14M12-14h7q0 13-9 14";

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Die,
    Ladder,
    Snake,
    Question,
    Sign(Action),
    Cup,
}

impl Icon {
    pub(super) fn drawn(self, theme: Theme, id_prefix: &str) -> Markup {
        let scheme = Scheme::of(theme);
        let gold = if theme == Theme::Ink { "#fff" } else { "#ffcf3f" };
        html! {
            @match self {
                Self::Die => g transform="rotate(-12)" { (die(5, &scheme)) },
                Self::Ladder => g transform="scale(.5)" { (sample_ladder(theme, LADDER, 1.0, &format!("{id_prefix}ladder-"))) },
                Self::Snake => g transform="translate(-3 2) scale(.43)" { (sample_snake(theme, &spine(), 1.0, &format!("{id_prefix}snake-"))) },
                Self::Question => g stroke=(scheme.dark) stroke-linecap="round" transform="rotate(8)" {
                    rect x="-16" y="-21" width="32" height="42" rx="5" fill=(gold) stroke-width="2" {}
                    path d=(QUESTION_MARK) fill="none" stroke-width="4.5" {}
                },
                Self::Sign(action) => svg x="-26" y="-24" width="52" height="48" { (legend(theme, action)) },
                Self::Cup => g stroke=(scheme.dark) stroke-width="2" {
                    path d=(HANDLES) fill="none" stroke-width="2.6" {}
                    path d=(CUP) fill=(gold) {}
                },
            }
        }
    }
}

/// A die, 36 units wide.
pub fn die(face: usize, scheme: &Scheme) -> Markup {
    html! {
        g transform="translate(-18 -18) scale(3)" stroke=(scheme.dark) stroke-linecap="round" {
            rect width="12" height="12" rx="2.4" fill="#fff" stroke-width=".6" {}
            path d=(PIPS[face - 1]) stroke-width="2.3" {}
        }
    }
}

fn spine() -> Vec<Point> {
    let along = |step: u8| {
        let share = f64::from(step) / 24.0;
        point(26.0 * libm::cos(8.0 * share), 76.0 * share - 28.0)
    };
    (0..=24).map(along).collect()
}

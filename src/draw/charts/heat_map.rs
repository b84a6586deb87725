//! The grid, shaded by a value for each square.

use maud::{Markup, html};

use crate::draw::board::squares::plain_numbers;
use crate::draw::geometry::{SIDE, point};
use crate::draw::layout::Layout;
use crate::draw::palette::{FONTS, INK};
use crate::game::{Board, Game, Square};

/// Each is darker than the last, so the order shows without colour vision and in grey.
const SHADES: [&str; 6] = ["#f7f6d2", "#c5e3bd", "#84c6c0", "#55a3c4", "#2b62a3", "#1b2f66"];
const CELL: f64 = SIDE - 4.0;
const FIRST_DARK_SHADE: usize = 4;
/// Beyond this, a square is too small for its figure.
const MOST_LABELLED_COLUMNS: usize = 14;

/// The last shade is open-ended, so that a few hot squares do not leave all the others pale.
pub struct HeatScale {
    /// The least value of each shade.
    floors: [f64; SHADES.len()],
}

impl HeatScale {
    /// Equal, round steps from 0.
    pub fn fitting(values: impl Iterator<Item = f64>) -> Self {
        let mut values: Vec<f64> = values.filter(|value| value.is_finite()).collect();
        values.sort_by(f64::total_cmp);
        let high = values.get(values.len() * 19 / 20).copied().unwrap_or(1.0);
        let least = high.max(1e-9) / SHADES.len() as f64;
        let power = libm::pow(10.0, libm::log10(least).floor());
        let steps = [1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0].map(|digits| digits * power);
        let step = steps.into_iter().find(|&step| step >= least).unwrap_or(10.0 * power);
        Self { floors: std::array::from_fn(|shade| shade as f64 * step) }
    }

    /// Steps that about double, since a token begins on one square and ends up spread over all of them.
    pub fn of_chances(squares: usize) -> Self {
        let round = [2e-5, 5e-5, 1e-4, 2e-4, 5e-4, 0.001, 0.002, 0.005, 0.01, 0.02, 0.04, 0.08, 0.16, 0.32];
        let mut floors = round.into_iter().filter(|&chance| chance >= (0.35 / squares as f64).min(0.02));
        Self { floors: std::array::from_fn(|shade| if shade == 0 { 0.0 } else { floors.next().unwrap_or(1.0) }) }
    }

    pub fn shade(&self, value: f64) -> usize {
        self.floors[1..].partition_point(|&floor| floor <= value)
    }

    /// The fill and the ink of a shade, or of a blank square.
    pub fn colours(shade: Option<usize>) -> (&'static str, &'static str) {
        shade.map_or(("#fff", "#111"), |shade| (SHADES[shade], if shade < FIRST_DARK_SHADE { "#111" } else { "#fff" }))
    }

    /// `show` writes a value, and `more` stands at the open end.
    pub fn legend(&self, show: impl Fn(f64) -> String, more: &str) -> Markup {
        html! {
            svg.chart viewBox="0 0 480 40" aria-hidden="true" font-family=(FONTS) font-size="15" fill=(INK) text-anchor="middle" {
                @for (index, shade) in SHADES.iter().enumerate() {
                    rect x=(30 + 70 * index) y="2" width="70" height="15" fill=(shade) stroke="#888" {}
                }
                @for (index, label) in self.floors.map(show).iter().map(String::as_str).chain([more]).enumerate() {
                    text x=(30 + 70 * index) y="35" { (label) }
                }
            }
        }
    }

    pub fn has_room_for_figures(board: &Board) -> bool {
        board.columns.max(board.rows) <= MOST_LABELLED_COLUMNS
    }
}

/// The grid, shaded by each square's value and labelled with its text. Other squares stay blank.
pub fn heat_map(game: &Game, values: &[(Square, f64, String)], scale: &HeatScale, description: &str) -> Markup {
    let layout = Layout::new(game, 0);
    // A square is one thick stroke, a little smaller than its place.
    let cell = |square| format!("M{}h{CELL}", layout.corner(square));
    let figure = |(square, _, label): &(Square, f64, String)| {
        let at = layout.corner(*square) + point(50.0, 78.0);
        html! { text x=(at.x) y=(at.y) { (label) } }
    };
    let mut shades = vec![None; game.board.finish() + 1];
    for &(square, value, _) in values {
        shades[square] = Some(scale.shade(value));
    }
    let cells_of =
        |shade| (1..=game.board.finish()).filter(|&square| shades[square] == Some(shade)).map(cell).collect::<String>();
    let has_figures = HeatScale::has_room_for_figures(&game.board);
    let ink_of = |square: Square| HeatScale::colours(shades[square]).1;
    html! {
        svg.heat viewBox=(format!("-2 -2 {}", layout.size + point(4.0, 4.0))) role="img" aria-label=(description)
            font-family=(FONTS) font-size="31" font-weight="700" {
            rect width=(layout.size.x) height=(layout.size.y) fill="#fff" {}
            g transform="translate(2 50)" stroke-width=(CELL) {
                @for (index, shade) in SHADES.iter().enumerate().filter(|(index, _)| shades.contains(&Some(*index))) {
                    path d=(cells_of(index)) stroke=(shade) {}
                }
            }
            @if has_figures {
                @for (_, ink) in [Some(0), Some(FIRST_DARK_SHADE)].map(HeatScale::colours) {
                    g fill=(ink) text-anchor="middle" { @for value in values.iter().filter(|(square, ..)| ink_of(*square) == ink) { (figure(value)) } }
                }
            }
            // The slider draws its frames here.
            g #frame.moment text-anchor="middle" data-played {}
            // These repeat the board's markup, so they add almost nothing to a compressed page.
            @if has_figures { (plain_numbers(&layout)) }
            rect width=(layout.size.x) height=(layout.size.y) fill="none" stroke="#888" stroke-width="3" {}
        }
    }
}

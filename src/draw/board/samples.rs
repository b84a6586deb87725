//! Pieces of a theme, away from any board. `id_prefix` begins the ids of each.

use maud::{Markup, html};

use super::frame::frame;
use super::tint::Tint;
use crate::draw::geometry::{Area, Point, SIDE, point};
use crate::draw::layout::routes::Curve;
use crate::draw::theme::artwork;
use crate::draw::theme::ladder::ladder;
use crate::draw::theme::scenery::Scenery;
use crate::draw::theme::snake::Snake;
use crate::game::Theme;

const GRID: Point = point(3.0 * SIDE, 2.0 * SIDE);
const VIEW: Area = Area { corner: point(-50.0, -85.0), size: point(400.0, 320.0) };

pub fn sample_ladder(theme: Theme, ends: [Point; 2], thickness: f64, id_prefix: &str) -> Markup {
    let motifs = &artwork(theme).motifs(id_prefix);
    let picture = ladder(ends, thickness, &artwork(theme).ladder, motifs);
    html! { g fill="none" { (picture) } (motifs.stored(&picture)) }
}

/// `spine` runs from the head to the tail.
pub fn sample_snake(theme: Theme, spine: &[Point], thickness: f64, id_prefix: &str) -> Markup {
    let (artwork, snake) = (artwork(theme), &Snake::along(spine, 0, thickness));
    let motifs = &artwork.motifs(id_prefix);
    let picture = html! { ((artwork.body)(snake)) g stroke-linecap="round" { ((artwork.head)(snake, motifs)) } };
    html! { g stroke-width="2.2" { (picture) } (motifs.stored(&picture)) }
}

/// A corner of a board, to choose a theme by.
pub fn thumbnail(theme: Theme) -> Markup {
    let artwork = artwork(theme);
    let (motifs, (line, radius)) = (&artwork.motifs("thumbnail-"), artwork.grid);
    let spine = Curve { bow: 0.0, sway: 1.0, neck: None }.between(point(245.0, 42.0), point(150.0, 178.0));
    let board = Some(Area { corner: Point::default(), size: GRID });
    let picture = html! {
        @if theme != Theme::Plain {
            (Scenery { artwork, motifs, area: VIEW, zoom: 1.0, board }.drawn())
            g stroke-linecap="round" {
                @for index in 0..3 { (motifs.placed(&format!("above{index}"), point((f64::from(index) + 0.5) * SIDE, -11.0), 0.0, 1.0)) }
            }
        }
        (frame(artwork, GRID))
        g stroke=(line.colour) stroke-width=(line.width) {
            @for (row, column) in (0..2).flat_map(|row| (0..3).map(move |column| (row, column))) {
                @let square = Area { corner: point(column as f64, row as f64) * SIDE, size: point(SIDE, SIDE) };
                @let colour = Tint::of_theme(theme, Tint::checkered(row, column + 1)).colour();
                (square.drawn(radius.unwrap_or(0.0), &colour.to_string()))
            }
        }
        (sample_ladder(theme, [point(45.0, 165.0), point(110.0, 38.0)], 1.3, "thumbnail-ladder-"))
        (sample_snake(theme, &spine, 1.5, "thumbnail-snake-"))
    };
    html! {
        svg viewBox={ (VIEW.corner) " " (VIEW.size) } aria-hidden="true" stroke-linejoin="round" { (picture) (motifs.stored(&picture)) }
    }
}

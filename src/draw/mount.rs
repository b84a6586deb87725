//! A square's picture, on a white mount. That is a border for a photograph, and keeps a drawing with no ground of its
//! own in sight on a square of any colour.

use maud::{Markup, html};

use super::geometry::{Area, Point, SIDE, point};
use super::label::{Labels, Row, Shown};
use super::layout::Layout;
use super::picture::placed;
use crate::game::Picture;

const BORDER: f64 = 1.6;
/// A picture that has room to spare comes as near to this as it can.
const MIDDLE: Point = point(SIDE / 2.0, 0.58 * SIDE);

/// The largest place for a whole picture, `within` an area and clear of all that is `taken`.
pub fn largest(picture: &Picture, within: Area, taken: &[Area]) -> Area {
    let shape = point(picture.width as f64, picture.height as f64);
    let borders = point(BORDER, BORDER) * 2.0;
    let mount = |room: Area| {
        let inside = room.size - borders;
        let size = shape * (inside.x / shape.x).min(inside.y / shape.y).max(0.0) + borders;
        let corners =
            Area { corner: room.corner, size: point((room.size.x - size.x).max(0.0), (room.size.y - size.y).max(0.0)) };
        Area { corner: corners.nearest(MIDDLE - size * 0.5), size }
    };
    // To be in the middle is worth a little of its size.
    let worth = |mount: &Area| mount.size.length() - 0.3 * (mount.centre() - MIDDLE).length();
    rooms(within, taken).map(mount).max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or_else(|| mount(within))
}

/// Each rectangle that lies to one side of everything that is taken.
fn rooms(within: Area, taken: &[Area]) -> impl Iterator<Item = Area> {
    let beside = |rooms: Vec<Area>, thing: &Area| {
        let sides = |room: Area| {
            let (near, far) = (room.corner, room.far_corner());
            let (before, after) = (room.nearest(thing.corner), room.nearest(thing.far_corner()));
            [
                (point(after.x, near.y), far),
                (point(near.x, after.y), far),
                (near, point(before.x, far.y)),
                (near, point(far.x, before.y)),
            ]
        };
        let (met, clear): (Vec<Area>, Vec<Area>) = rooms.into_iter().partition(|room| {
            let common = room.nearest(thing.far_corner()) - room.nearest(thing.corner);
            common.x * common.y > 0.0
        });
        let parts = met.into_iter().flat_map(sides).map(|(near, far)| Area { corner: near, size: far - near });
        parts.filter(|part| part.size.x.min(part.size.y) > 4.0 * BORDER).chain(clear).collect()
    };
    taken.iter().fold(vec![within], beside).into_iter()
}

/// Those that lie over the ladders and snakes, or else those under them.
pub fn pictures(labels: &Labels, layout: &Layout, raised: bool) -> Markup {
    html! {
        @for (&square, label) in labels.iter().filter(|(_, label)| label.is_raised == raised) {
            @if let Some(Row { area, shown: Shown::Picture(picture) }) = label.rows.first() {
                g data-picture=(square) pointer-events="none" { (mounted(picture, area.moved(layout.corner(square)))) }
            }
        }
    }
}

fn mounted(picture: &Picture, mount: Area) -> Markup {
    let border = point(BORDER, BORDER);
    html! {
        (mount.drawn(2.0 * BORDER, "#fff"))
        (placed(picture, Area { corner: mount.corner + border, size: mount.size - border * 2.0 }))
    }
}

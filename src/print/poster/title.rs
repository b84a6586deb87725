//! The title on a ribbon, with the logo before it, and dice where it leaves room.

use maud::{Markup, html};

use super::icons::die;
use crate::draw::geometry::{Area, Point, point, rounded};
use crate::draw::picture::placed;
use crate::draw::text::fit::Lettering;
use crate::game::{Look, Picture, Theme};
use crate::print::sheet::Scheme;

const LARGEST_LOGO: Point = point(44.0, 26.0);
const LARGEST_DIE: f64 = 15.0;
const LARGEST_LETTERS: f64 = 20.0;
const GAP: f64 = 2.0;
const OUTLINE: f64 = 0.6;

pub fn title(text: &str, band: Area, look: &Look, is_right_to_left: bool) -> Markup {
    let scheme = Scheme::of(look.theme);
    let logo = look.logo.as_ref().map(|logo| (logo, plate(logo, band, is_right_to_left)));
    let taken = logo.map_or(0.0, |(_, plate)| plate.size.x + GAP);
    let corner = band.corner + point(if is_right_to_left { 0.0 } else { taken }, 0.0);
    let room = Area { corner, size: band.size - point(taken, 0.0) };

    // How far each end reaches beyond the ribbon's face, and how far it hangs below.
    let tail = point((0.4 * room.size.y).min(11.0), (0.12 * room.size.y).min(3.5));
    let padding = point((0.25 * room.size.y).min(6.0), (0.08 * room.size.y).min(3.0));
    let most = room.size - point(2.0 * tail.x, tail.y + GAP);
    let lettering = Lettering::forced(text, most - padding * 2.0, 2.5, LARGEST_LETTERS);
    let size = lettering.extent() + padding * 2.0;
    let size = point(size.x, size.y.max(0.72 * most.y));
    let from_middle =
        ((room.size.x - size.x) / 2.0 - tail.x).min(taken / 2.0) * if is_right_to_left { 1.0 } else { -1.0 };
    let centre = room.centre() + point(from_middle, -tail.y / 2.0);

    let reach = size.x / 2.0 + tail.x + GAP;
    let spare = [centre.x - reach - room.corner.x, room.far_corner().x - centre.x - reach];
    let side = (0.6 * room.size.y).min(LARGEST_DIE).min(spare[0].min(spare[1]) / 1.3);
    html! {
        g.title {
            @if let Some((logo, plate)) = logo {
                g.logo stroke=(scheme.dark) stroke-width=(OUTLINE) { (plate.drawn(2.5, "#fff")) (placed(logo, inset(plate, 1.5))) }
            }
            (ribbon(centre, size, tail, look.theme))
            (letters(&lettering, centre, look.theme))
            @if side >= 8.0 {
                @for (way, face) in [(-1.0, 5), (1.0, 6)] {
                    @let at = point(centre.x + way * (reach + 0.65 * side), room.centre().y);
                    g transform=(format!("translate({at}) rotate({}) scale({})", way * 14.0, rounded(side / 36.0, 3))) {
                        (die(face, &scheme))
                    }
                }
            }
        }
    }
}

/// The logo's plate. It is white, since most logos are drawn for white paper.
fn plate(logo: &Picture, band: Area, is_right_to_left: bool) -> Area {
    let (picture, margins) = (point(logo.width as f64, logo.height as f64), point(3.0, 3.0));
    let most = point(LARGEST_LOGO.x, LARGEST_LOGO.y.min(band.size.y - GAP));
    let size = picture * picture.scale_to_fit(most - margins) + margins;
    let x = if is_right_to_left { band.far_corner().x - size.x - 1.0 } else { band.corner.x + 1.0 };
    Area { corner: point(x, band.centre().y - size.y / 2.0), size }
}

fn inset(area: Area, by: f64) -> Area {
    Area { corner: area.corner + point(by, by), size: area.size - point(by, by) * 2.0 }
}

fn ribbon(centre: Point, size: Point, tail: Point, theme: Theme) -> Markup {
    let scheme = Scheme::of(theme);
    let (face, stitches) =
        if theme == Theme::Ink { (scheme.pale, scheme.dark) } else { (scheme.accent, scheme.bright) };
    let (half, fold) = (size * 0.5, 0.7 * tail.x);
    let (bottom, depth) = (half.y + tail.y, size.y.min(2.2 * tail.x));
    let through = |way: f64, corners: &[(f64, f64)]| {
        let corners = corners.iter().map(|&(x, y)| (centre + point(way * (half.x + x), y)).to_string());
        format!("M{}z", Vec::from_iter(corners).join(" "))
    };
    let (top, notch) = (bottom - depth, (0.5 * tail.x, bottom - depth / 2.0));
    let end = |way| through(way, &[(-fold, top), (tail.x, top), notch, (tail.x, bottom), (-fold, bottom)]);
    let underside = |way| through(way, &[(-fold, half.y), (0.0, half.y), (-fold, bottom)]);
    let whole = Area { corner: centre - half, size };
    html! {
        g stroke=(scheme.dark) stroke-width=(OUTLINE) {
            path d=(end(-1.0) + &end(1.0)) fill=(scheme.shade) {}
            path d=(underside(-1.0) + &underside(1.0)) fill=(scheme.dark) {}
            (whole.drawn(1.2, face))
            g stroke=(stitches) stroke-width=".3" stroke-dasharray="1.4 1" { (inset(whole, 1.1).drawn(0.6, "none")) }
        }
    }
}

/// Large letters stand out from the ribbon, with an outline and a shadow. In ink that leaves them to be coloured in.
fn letters(lettering: &Lettering, centre: Point, theme: Theme) -> Markup {
    let (scheme, size) = (Scheme::of(theme), lettering.size);
    html! {
        @if size < 7.0 {
            g fill=(if theme == Theme::Ink { scheme.dark } else { scheme.bright }) { (lettering.around(centre)) }
        } @else {
            g fill=(scheme.dark) stroke=(scheme.dark) stroke-width=(rounded(0.16 * size, 2)) {
                (lettering.around(centre + point(0.0, -0.01 * size)))
            }
            g fill=(scheme.bright) stroke=(scheme.bright) stroke-width=(rounded(0.025 * size, 2)) {
                (lettering.around(centre + point(0.0, -0.04 * size)))
            }
        }
    }
}

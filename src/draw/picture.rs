//! An author's pictures. A file stores each once, and refers to it wherever it is shown.

use maud::{Markup, PreEscaped, html};

use super::geometry::{Area, Point, point, rounded};
use crate::game::{Game, Picture};

/// A pale picture lies on this colour, and fills this share of it.
const DARK_BACKGROUND: &str = "#343c4a";
const PALE_SCALE: f64 = 0.86;

/// The pictures that `markup` refers to.
pub fn stored(game: &Game, markup: &str) -> Option<Markup> {
    let used = Vec::from_iter(game.pictures().into_iter().filter(|picture| markup.contains(&picture.id())));
    (!used.is_empty()).then(|| {
        html! {
            defs {
                @for picture in used {
                    symbol id=(picture.id()) viewBox=(view(picture)) { (drawn(picture)) }
                }
            }
        }
    })
}

/// A pale picture gets a dark background, so that it shows wherever it is placed.
fn drawn(picture: &Picture) -> Markup {
    let size = point(picture.width as f64, picture.height as f64);
    let margin = size * ((1.0 - PALE_SCALE) / 2.0);
    let inset = picture.is_pale.then(|| format!("translate({margin}) scale({PALE_SCALE})"));
    // Only this program writes a `data:` address, in base64, and it is far too long to look through for markup.
    let address = picture.address();
    let address = if address.starts_with("data:") {
        PreEscaped(address.to_owned())
    } else {
        html! { (address) }
    };
    html! {
        @if picture.is_pale {
            g stroke="none" { (Area { corner: Point::default(), size }.drawn(margin.x.min(margin.y), DARK_BACKGROUND)) }
        }
        image width=(picture.width) height=(picture.height) transform=[inset] href=(address) {}
    }
}

/// The picture uncropped, as large as the area allows.
pub fn placed(picture: &Picture, Area { corner, size }: Area) -> Markup {
    let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(|units| rounded(units, 1));
    html! { use href=(format!("#{}", picture.id())) x=(x) y=(y) width=(width) height=(height) {} }
}

/// The picture as an element of HTML. A style sheet gives it its size.
pub fn framed(picture: &Picture, alternative: &str) -> Markup {
    html! {
        svg.picture viewBox=(view(picture)) role="img" aria-label=(alternative) {
            use href=(format!("#{}", picture.id())) {}
        }
    }
}

fn view(picture: &Picture) -> String {
    format!("0 0 {} {}", picture.width, picture.height)
}

use maud::{Markup, html};

use super::geometry::{point, rounded};
use super::layout::Area;

pub fn rectangle(Area { corner, size }: Area, radius: f64, fill: &str) -> Markup {
    let [x, y, width, height, radius] = [corner.x, corner.y, size.x, size.y, radius].map(|units| rounded(units, 1));
    html! { rect x=(x) y=(y) width=(width) height=(height) rx=(radius) fill=(fill) {} }
}

pub fn caption(area: Area, x: f64, zoom: f64, text: &str) -> Markup {
    let at = area.corner + point(x, area.size.y / 2.0 + 7.5 * zoom);
    html! { text x=(rounded(at.x, 0)) y=(rounded(at.y, 0)) font-size=(rounded(21.0 * zoom, 0)) text-anchor="middle" { (text) } }
}

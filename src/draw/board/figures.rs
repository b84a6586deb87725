//! The animals and other figures that a child can have on her token. They are drawn, since not every device has emoji.

use maud::{Markup, PreEscaped, html};

use crate::draw::palette::INK;
use crate::i18n::Catalog;

/// Each line has one figure, about 38 units across and centred on the origin.
const DRAWINGS: &str = include_str!("figures.svg");

/// Links and kept games hold the first name of each pair. The second is that of its message.
const FIGURES: [(&str, &str); 12] = [
    ("cat", "figure-cat"),
    ("dog", "figure-dog"),
    ("fox", "figure-fox"),
    ("panda", "figure-panda"),
    ("frog", "figure-frog"),
    ("pig", "figure-pig"),
    ("owl", "figure-owl"),
    ("rabbit", "figure-rabbit"),
    ("lion", "figure-lion"),
    ("fish", "figure-fish"),
    ("rocket", "figure-rocket"),
    ("robot", "figure-robot"),
];

pub fn figures(catalog: &Catalog) -> Markup {
    let drawing = |name: &str| {
        DRAWINGS.lines().find_map(|line| line.strip_prefix(&format!(r#"<g id="{name}">"#))?.strip_suffix("</g>"))
    };
    html! {
        @for (name, id) in FIGURES {
            g data-figure=(name) stroke=(INK) stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round" {
                title { (catalog.text(id)) }
                (PreEscaped(drawing(name).expect("each figure is drawn")))
            }
        }
    }
}

//! A theme's drawings. Each is stored once in a picture, and placed by reference.

use maud::{Markup, PreEscaped, html};

use crate::draw::geometry::{Point, rounded};

/// How each drawing begins in a theme's SVG file.
const OPENING: &str = "\n\t<g id=\"";

pub struct Motifs {
    /// An SVG file of groups, each of which refers only to those before it.
    sheet: &'static str,
    /// Keeps the ids apart from those of the page, and of other pictures in it.
    prefix: String,
}

impl Motifs {
    pub fn new(sheet: &'static str, prefix: String) -> Self {
        Self { sheet, prefix }
    }

    pub fn id(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    /// A reference to a drawing. It is empty if the theme has no such drawing.
    pub fn placed(&self, name: &str, at: Point, degrees: f64, scale: f64) -> Markup {
        let (degrees, scale) = (rounded(degrees, 0), rounded(scale, 2));
        let is_only_moved = degrees == 0.0 && scale == 1.0;
        let [x, y] = [at.x, at.y].map(|units| Some(rounded(units, 0)).filter(|&units| is_only_moved && units != 0.0));
        let transform = (!is_only_moved).then(|| transform(at, degrees, scale));
        html! { @if self.has(name) { use href={ "#" (self.id(name)) } x=[x] y=[y] transform=[transform] {} } }
    }

    pub fn has(&self, name: &str) -> bool {
        self.drawings().any(|(own, _)| own == name)
    }

    /// The drawings that `picture` places, and those that they are made of.
    pub fn stored(&self, picture: &Markup) -> Markup {
        let mut stored = String::new();
        for (name, drawing) in Vec::from_iter(self.drawings()).into_iter().rev() {
            let reference = format!("href=\"#{}\"", self.id(name));
            if picture.0.contains(&reference) || stored.contains(&reference) {
                let bare: String = drawing.split(['\n', '\r', '\t']).filter(|line| !line.starts_with("<!--")).collect();
                let own = bare.replace("href=\"#", &format!("href=\"#{}", self.prefix));
                stored += &format!("<g id=\"{}\"{own}", self.id(name));
            }
        }
        html! { @if !stored.is_empty() { defs { (PreEscaped(stored)) } } }
    }

    /// Each name, and the markup that follows it.
    fn drawings(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let groups = self.sheet.trim_end().trim_end_matches("</svg>").split(OPENING);
        groups.skip(1).filter_map(|group| group.split_once('"'))
    }
}

/// An SVG transform, without the steps that change nothing.
pub fn transform(at: Point, degrees: f64, scale: f64) -> String {
    let turned = if degrees == 0.0 { String::new() } else { format!("rotate({})", rounded(degrees, 1)) };
    let scaled = if scale == 1.0 { String::new() } else { format!("scale({})", rounded(scale, 3)) };
    format!("translate({at}){turned}{scaled}")
}

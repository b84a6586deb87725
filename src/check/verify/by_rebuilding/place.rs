//! Where in a page something is, in a reader's words.

use super::tree::Element;
use crate::check::verify::{Fault, Kind};
use crate::text::{quoted, shortened};

#[derive(Clone, Default)]
pub struct Place {
    kind: Kind,
    /// From the outside in.
    landmarks: Vec<String>,
    /// Those of the table that this lies in.
    headings: Vec<String>,
    /// The heading above the cell that this lies in.
    column: Option<String>,
    is_in_a_table_body: bool,
}

impl Place {
    /// The place inside `element`, which has `index` elements before it in this one.
    pub fn within(&self, element: &Element, index: usize) -> Self {
        let mut place = self.clone();
        place.landmarks.extend(landmark(element));
        match element.tag {
            "svg" => place.kind = Kind::Drawing,
            "style" => place.kind = Kind::Style,
            "script" if element.attribute("type").is_some() => place.kind = Kind::Data,
            "script" => place.kind = Kind::Script,
            "table" => (place.kind, place.headings) = (Kind::Table, headings(element)),
            "thead" => place.landmarks.push("the headings".to_owned()),
            "tbody" => place.is_in_a_table_body = true,
            "tr" if self.is_in_a_table_body => place.landmarks.push(format!("row {}", index + 1)),
            "td" => place.column = self.headings.get(index).cloned(),
            _ => {}
        }
        place
    }

    pub fn holds_data(&self) -> bool {
        self.kind == Kind::Data
    }

    /// What to call the text here.
    pub fn text(&self) -> String {
        self.column.as_ref().map_or("the text".to_owned(), |heading| format!("the cell under {heading}"))
    }

    pub fn fault(&self, what: String) -> Fault {
        (self.kind, if self.landmarks.is_empty() { what } else { format!("{}: {what}", self.landmarks.join(", ")) })
    }
}

/// What to call an element that is missing, or should not be there.
pub fn name_of(element: &Element) -> String {
    landmark(element).unwrap_or_else(|| match (shortened(element.tag, 30), element.text()) {
        (tag, text) if text.is_empty() => format!("<{tag}>"),
        (tag, text) => format!("<{tag}> with {}", quoted(&text)),
    })
}

fn landmark(element: &Element) -> Option<String> {
    let by_hook = [
        ("data-transcript", "scenario \"{}\""),
        ("data-connection", "the connection {}"),
        ("data-square", "square {}"),
        ("data-token", "the token of {}"),
    ];
    let filled = |(hook, name): (&str, &str)| Some(name.replace("{}", &shortened(element.attribute(hook)?, 60)));
    by_hook.into_iter().find_map(filled).or_else(|| {
        let name = match (element.tag, element.attribute("id"), element.attribute("class")) {
            ("h1" | "title", ..) => "the title",
            (_, Some("play"), _) => "the list of moves",
            (_, Some(id @ ("game" | "board" | "panel" | "rules" | "odds" | "words")), _) => {
                return Some(format!("the {id}"));
            }
            ("table", _, Some(class @ ("ladder" | "snake"))) => return Some(format!("the {class}s")),
            ("svg", _, Some("heat")) => "the heat map",
            ("svg", _, Some("chart")) => "a chart",
            ("g", _, Some("numbers")) => "the numbers",
            _ => return None,
        };
        Some(name.to_owned())
    })
}

fn headings(table: &Element) -> Vec<String> {
    let rows = table.elements().filter(|part| part.tag == "thead").flat_map(Element::elements);
    rows.flat_map(Element::elements).map(Element::text).collect()
}

//! Lists how a page's tree differs from the expected one, and where.

use std::collections::BTreeSet;

use serde_json::Value;

use super::tree::{Element, Node};
use super::{Fault, Kind};
use crate::text::{quoted, shortened};

/// How many nodes in a row may have been added or dropped, for those after them still to be matched.
const LONGEST_GAP: usize = 50;
/// How much of two texts is shown before their first difference, in characters.
const LEAD_IN: usize = 24;

pub fn between(found: &Element, expected: &Element) -> Vec<Fault> {
    let mut faults = Vec::new();
    compare(found, expected, &Place::default(), &mut faults);
    faults
}

fn compare(found: &Element, expected: &Element, place: &Place, faults: &mut Vec<Fault>) {
    faults.extend(attribute_differences(found, expected).into_iter().map(|what| place.fault(what)));
    let (mut found, mut expected) = (found.children.as_slice(), expected.children.as_slice());
    let mut elements_before = 0;
    while !found.is_empty() || !expected.is_empty() {
        let pair = (
            found.first().filter(|_| !first_is_unmatched(expected, found)),
            expected.first().filter(|_| !first_is_unmatched(found, expected)),
        );
        match pair {
            (found, expected) if found == expected => {}
            (Some(Node::Text(found)), Some(Node::Text(expected))) => {
                faults.push(place.fault(text_difference(found, expected, place)))
            }
            (Some(Node::Element(found)), Some(Node::Element(expected))) if found.tag == expected.tag => {
                compare(found, expected, &place.within(expected, elements_before), faults);
            }
            (Some(found), Some(expected)) => {
                faults.push(place.fault(format!("{} stands in place of {}", name(found), name(expected))))
            }
            (Some(found), None) => faults.push(place.fault(format!("{} was added", name(found)))),
            (None, Some(expected)) => faults.push(place.fault(format!("{} is missing", name(expected)))),
            (None, None) => {}
        }
        elements_before += usize::from(matches!(pair.1, Some(Node::Element(_))));
        (found, expected) = (&found[usize::from(pair.0.is_some())..], &expected[usize::from(pair.1.is_some())..]);
    }
}

/// Whether the first of `longer` has no partner in `other`.
fn first_is_unmatched(longer: &[Node], other: &[Node]) -> bool {
    let surplus = longer.len().saturating_sub(other.len());
    let (Some(first), Some(partner), 1..) = (longer.first(), other.first(), surplus) else { return false };
    first != partner && (!are_alike(first, partner) || longer[1..=surplus.min(LONGEST_GAP)].contains(partner))
}

fn are_alike(a: &Node, b: &Node) -> bool {
    match (a, b) {
        (Node::Element(a), Node::Element(b)) => a.tag == b.tag && a.attribute("id") == b.attribute("id"),
        _ => matches!((a, b), (Node::Text(_), Node::Text(_))),
    }
}

fn name(node: &Node) -> String {
    match node {
        Node::Text(text) => format!("the text {}", quoted(text)),
        Node::Element(element) => name_of(element),
    }
}

fn attribute_differences(found: &Element, expected: &Element) -> Vec<String> {
    let tag = expected.tag;
    let difference = |name: &str| match (found.attribute(name), expected.attribute(name)) {
        (found, expected) if found == expected => None,
        (Some(_), Some(_)) if name == "d" => Some("a shape was redrawn".to_owned()),
        (Some(found), Some(expected)) => Some(format!("the {name} of <{tag}> {}", contrast(found, expected))),
        (Some(found), None) => Some(format!("<{tag}> was given {}={}", shortened(name, 30), quoted(found))),
        (None, expected) => Some(format!("<{tag}> has lost {name}={}", quoted(expected?))),
    };
    let names: BTreeSet<&str> = found.attributes.keys().chain(expected.attributes.keys()).copied().collect();
    names.into_iter().filter_map(difference).collect()
}

fn text_difference(found: &str, expected: &str, place: &Place) -> String {
    let json = |text| serde_json::from_str::<Value>(text).ok();
    let in_data = || value_difference(&json(found)?, &json(expected)?, "");
    place
        .holds_data()
        .then(in_data)
        .flatten()
        .unwrap_or_else(|| format!("{} {}", place.text(), contrast(found, expected)))
}

/// The first value that differs, by its path.
fn value_difference(found: &Value, expected: &Value, path: &str) -> Option<String> {
    match (found, expected) {
        _ if found == expected => None,
        (Value::Array(found), Value::Array(expected)) if found.len() == expected.len() => {
            let (index, (found, expected)) = found.iter().zip(expected).enumerate().find(|(_, (a, b))| a != b)?;
            value_difference(found, expected, &format!("{path}[{index}]"))
        }
        (Value::Object(found), Value::Object(expected)) if found.keys().eq(expected.keys()) => {
            let (key, value) = expected.iter().find(|&(key, value)| found[key] != *value)?;
            value_difference(&found[key], value, format!("{path}.{key}").trim_start_matches('.'))
        }
        _ if path.is_empty() => None,
        (Value::String(found), Value::String(expected)) => Some(format!("{path} {}", contrast(found, expected))),
        _ => {
            let [found, expected] = [found, expected].map(|value| shortened(&value.to_string(), 60));
            Some(format!("{path} is {found}, but should be {expected}"))
        }
    }
}

/// Shows both texts, from a little before their first difference.
fn contrast(found: &str, expected: &str) -> String {
    let shared: Vec<char> = found.chars().zip(expected.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a).collect();
    let earliest = shared.len().saturating_sub(LEAD_IN);
    let start = (earliest..shared.len()).find(|&at| at == 0 || shared[at - 1] == ' ').unwrap_or(earliest);
    let dots = if start > 0 { "..." } else { "" };
    let [found, expected] = [found, expected]
        .map(|text| quoted(&dots.chars().chain(text.chars().skip(start).take(80)).collect::<String>()));
    format!("is {found}, but should be {expected}")
}

/// Where in a page something is, in a reader's words.
#[derive(Clone, Default)]
struct Place {
    kind: Kind,
    /// From the outside in.
    landmarks: Vec<String>,
    /// The headings of the table that this lies in.
    headings: Vec<String>,
    /// The heading above the cell that this lies in.
    column: Option<String>,
    is_in_a_table_body: bool,
}

impl Place {
    /// The place inside `element`, which has `index` elements before it in this one.
    fn within(&self, element: &Element, index: usize) -> Self {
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

    fn holds_data(&self) -> bool {
        self.kind == Kind::Data
    }

    /// What to call the text here.
    fn text(&self) -> String {
        self.column.as_ref().map_or("the text".to_owned(), |heading| format!("the cell under {heading}"))
    }

    fn fault(&self, what: String) -> Fault {
        (self.kind, if self.landmarks.is_empty() { what } else { format!("{}: {what}", self.landmarks.join(", ")) })
    }
}

/// What to call an element that is missing, or should not be there.
fn name_of(element: &Element) -> String {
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

//! HTML in a question, as the plain text that it shows.

use scraper::{Html, Node};

use crate::import::scripts::Script;

/// The parser's time grows with the square of the nesting.
const MOST_TAGS: usize = 200;

pub fn plain_text(html: &str) -> String {
    if html.matches('<').count() > MOST_TAGS || !html.contains(['<', '&']) {
        return html.to_owned();
    }
    let mut plain = String::new();
    for node in Html::parse_fragment(html).tree.root().descendants() {
        let holder = node.parent().and_then(|parent| parent.value().as_element().map(|element| element.name()));
        match (node.value(), holder) {
            (Node::Text(text), Some("sup")) => plain += &Script::Raised.applied_to(text),
            (Node::Text(text), Some("sub")) => plain += &Script::Lowered.applied_to(text),
            (Node::Text(_), Some("style" | "script")) => {}
            (Node::Text(text), _) => plain += &text.replace('\u{a0}', " "),
            (Node::Element(element), _) if matches!(element.name(), "br" | "div" | "p" | "li") => plain.push('\n'),
            _ => {}
        }
    }
    plain.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

//! A page's tree in canonical form: without what mail or a browser may change in saving it.

use std::collections::BTreeMap;

use scraper::ElementRef;

use crate::text::joined;

/// Marks an element that the player changes: in the attributes that it lists, or with no list, in any way.
const PLAYED: &str = "data-played";

#[derive(PartialEq)]
pub enum Node<'a> {
    Text(String),
    Element(Element<'a>),
}

#[derive(PartialEq)]
pub struct Element<'a> {
    pub tag: &'a str,
    pub attributes: BTreeMap<&'a str, String>,
    pub children: Vec<Node<'a>>,
}

impl<'a> Element<'a> {
    pub fn canonical(source: ElementRef<'a>, was_played: bool) -> Self {
        let attributes = source.value().attrs().map(|(name, value)| (name, single_spaced(value))).collect();
        let mut element = Self { tag: source.value().name(), attributes, children: children(source, was_played) };
        if was_played {
            element.forget_play();
        }
        element.attributes.retain(|&name, value| name != "class" || !value.is_empty());
        element
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(String::as_str)
    }

    pub fn elements(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().filter_map(|child| match child {
            Node::Element(element) => Some(element),
            Node::Text(_) => None,
        })
    }

    pub fn text(&self) -> String {
        let texts = self.children.iter().map(|child| match child {
            Node::Text(text) => text.clone(),
            Node::Element(element) => element.text(),
        });
        joined(texts.filter(|text| !text.is_empty()), " ")
    }

    fn forget_play(&mut self) {
        match self.attributes.get(PLAYED).cloned().as_deref() {
            // Style and script are still compared: play adds neither, and both would reach beyond this element.
            Some("") => {
                self.attributes.retain(|&name, _| name == "id" || name == PLAYED);
                self.children.retain(|child| matches!(child, Node::Element(element) if element.holds_code()));
            }
            Some(listed) => self.attributes.retain(|&name, _| !listed.split(' ').any(|listed| listed == name)),
            None => {}
        }
        if self.tag == "body" {
            self.attributes.remove("class");
        }
        if self.attributes.contains_key("data-connection") {
            let without_lit = |class: &mut String| *class = joined(class.split(' ').filter(|&name| name != "lit"), " ");
            self.attributes.entry("class").and_modify(without_lit);
        }
    }

    fn holds_code(&self) -> bool {
        matches!(self.tag, "style" | "script") || self.elements().any(Self::holds_code)
    }
}

fn children(parent: ElementRef<'_>, was_played: bool) -> Vec<Node<'_>> {
    // A template keeps its content in a fragment.
    let holder = parent.first_child().filter(|child| child.value().is_fragment()).unwrap_or(*parent);
    let mut nodes = Vec::new();
    for child in holder.children() {
        match (child.value().as_text(), ElementRef::wrap(child), nodes.last_mut()) {
            (Some(text), _, Some(Node::Text(before))) => *before += text,
            (Some(text), _, _) => nodes.push(Node::Text(text.to_string())),
            (_, Some(element), _) if !declares_the_charset(element) => {
                nodes.push(Node::Element(Element::canonical(element, was_played)));
            }
            _ => {}
        }
    }
    let tidied = nodes.into_iter().filter_map(|node| match node {
        Node::Text(text) => Some(single_spaced(&text)).filter(|text| !text.is_empty()).map(Node::Text),
        element => Some(element),
    });
    tidied.collect()
}

fn declares_the_charset(element: ElementRef) -> bool {
    let is_content_type = element.attr("http-equiv").is_some_and(|kind| kind.eq_ignore_ascii_case("content-type"));
    element.value().name() == "meta" && (is_content_type || element.attr("charset").is_some())
}

fn single_spaced(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

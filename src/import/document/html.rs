//! A web page as the lines that it shows, with Markdown's marks for what its tags said.

use scraper::{ElementRef, Node};

use crate::diagnostic::Shape;
use crate::gamefile::Document;
use crate::gamefile::decode::{GAME_LIMIT, decode};
use crate::import::scripts::Script;
use crate::import::text::delimited;

/// `None` for a page of ours, even a damaged one, for one past the limits, and for one with no list or questions.
pub fn lines_of(name: &str, bytes: &[u8]) -> Option<String> {
    let html = (bytes.len() <= GAME_LIMIT).then(|| decode(name, bytes).ok()).flatten()?;
    if html.contains("content=\"snakes ") || html.starts_with("<?xml") && !html.contains("<html") {
        return None;
    }
    let page = Document::of_text(name, &html).ok().filter(|page| page.first("script#game, .game").is_none())?;
    let mut lines = Lines::default();
    lines.add(page.first("body")?, 0);
    let rows = delimited::lines(&lines.text, false).sheet.rows();
    let is_a_game = super::fit(&rows).0 == Shape::Questions || page.first("li, td").is_some();
    is_a_game.then(|| lines.text.trim_start().to_owned())
}

#[derive(Default)]
struct Lines {
    text: String,
    /// What goes before the next words, if they begin a line.
    lead: Option<String>,
}

impl Lines {
    fn write(&mut self, words: &str) {
        if self.lead.is_none() || !words.trim().is_empty() {
            match self.lead.take() {
                Some(lead) => self.text += &format!("\n{lead}{}", words.trim_start()),
                None => self.text += words,
            }
        }
    }

    fn end_line(&mut self) {
        self.lead.get_or_insert_default();
    }

    /// `depth` counts the lists around it. The parser limits the nesting.
    fn add(&mut self, element: ElementRef, depth: usize) {
        let mut count = element.attr("start").and_then(|start| start.parse::<u16>().ok()).map_or(1, usize::from);
        for child in element.children() {
            if let Node::Text(text) = child.value() {
                let is_set = element.value().name() == "pre";
                let words = text.replace(|c: char| c.is_whitespace() && !is_set, " ");
                self.write(&words.split(' ').fold(String::new(), spaced));
            } else if let Some(child) = ElementRef::wrap(child) {
                if child.value().name() == "li" {
                    self.lead = Some("    ".repeat(depth.saturating_sub(1)) + &list_mark(element, depth, count));
                    count += 1;
                }
                self.add_element(child, depth);
            }
        }
    }

    fn add_element(&mut self, element: ElementRef, depth: usize) {
        let words = || element.text().collect::<String>();
        match element.value().name() {
            "script" | "style" | "template" | "nav" | "button" | "svg" => {}
            "sup" => self.write(&Script::Raised.applied_to(&words())),
            "sub" => self.write(&Script::Lowered.applied_to(&words())),
            "img" => self.write(&format!("![](<{}>)", element.attr("src").unwrap_or_default())),
            "input" if element.attr("checked").is_some() => self.write("[x] "),
            "b" | "strong" if element.child_elements().next().is_none() && !words().trim().is_empty() => {
                let words = words().replace(char::is_whitespace, " ");
                self.write(&words.replacen(words.trim(), &format!("**{}**", words.trim()), 1));
            }
            "code" if !words().contains(['\n', '`']) => self.write(&format!("`{}`", words())),
            "td" | "th" => {
                self.write("| ");
                self.write(&words().split_whitespace().collect::<Vec<_>>().join(" "));
                self.write(if element.next_siblings().any(|next| next.value().is_element()) { " " } else { " |" });
            }
            name @ ("h1" | "h2" | "h3" | "h4" | "h5" | "h6") => {
                self.lead = Some(format!("\n{} ", "#".repeat(name[1..].parse().unwrap_or(1))));
                self.add(element, depth);
                self.end_line();
            }
            "a" | "b" | "strong" | "i" | "em" | "u" | "span" | "font" | "mark" | "small" | "input" => {
                self.add(element, depth)
            }
            name => {
                self.end_line();
                self.add(element, depth + usize::from(matches!(name, "ol" | "ul")));
                self.end_line();
            }
        }
    }
}

/// Joins words with one space, however many stood between them.
fn spaced(mut text: String, word: &str) -> String {
    if !text.ends_with(' ') && (!text.is_empty() || word.is_empty()) {
        text.push(' ');
    }
    text + word
}

fn list_mark(list: ElementRef, depth: usize, count: usize) -> String {
    let is_styled = list.attr("style").is_some_and(|style| style.contains("-alpha") || style.contains("-latin"));
    let is_lettered = is_styled || list.attr("type").map_or(depth > 1, |kind| kind.eq_ignore_ascii_case("a"));
    match ('a'..='z').nth(count.saturating_sub(1)) {
        _ if list.value().name() != "ol" => "- ".to_owned(),
        Some(letter) if is_lettered => format!("{letter}) "),
        _ => format!("{count}. "),
    }
}

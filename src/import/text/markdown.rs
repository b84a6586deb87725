//! A line's words without their Markdown. Formulas stay, and so do the signs that belong to a question.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use scraper::Html;

use crate::import::text::scripts::Script;

/// Put before a line, so that the parser sees no list or heading in it.
const LEAD: &str = "x ";
const FORMULAS: [(&str, &str); 4] = [("$$", "$$"), ("$", "$"), ("\\(", "\\)"), ("\\[", "\\]")];
const STYLES: [&str; 11] = ["b", "strong", "i", "em", "u", "span", "code", "mark", "p", "sup", "sub"];

#[derive(Clone, Default)]
pub struct Plain {
    pub text: String,
    /// The words in bold with which it ends.
    pub bold: String,
    pub pictures: Vec<String>,
}

pub fn plain(line: &str) -> Plain {
    if !line.contains(['*', '_', '`', '<', '&', '\\', '[']) || line.contains('\n') {
        return Plain { text: line.to_owned(), ..Plain::default() };
    }
    let source = format!("{LEAD}{line}");
    let masked = masked(&source);
    let (mut plain, mut bold, mut script) = (Plain::default(), 0..0, 0);
    let mut events = Parser::new(&masked).into_offset_iter();
    while let Some((event, range)) = events.next() {
        let (written, text) = (&source[range.clone()], &mut plain.text);
        // As in __init__.
        let is_a_name = written.starts_with('_') && !written.contains([' ', ':']);
        match event {
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) if is_a_name => *text += "__",
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if is_a_name => *text += "_",
            Event::Start(Tag::Strong) => bold.start = text.len(),
            Event::End(TagEnd::Strong) => bold.end = text.len(),
            Event::Start(Tag::Image { dest_url, .. }) => {
                let written = masked[range].rfind(&*dest_url).map(|at| &written[at..at + dest_url.len()]);
                plain.pictures.push(written.unwrap_or(&dest_url).to_owned());
                events.find(|(event, _)| *event == Event::End(TagEnd::Image));
            }
            Event::Start(Tag::Link { .. }) if !written.contains("](http") => {
                *text += written;
                events.find(|(event, _)| *event == Event::End(TagEnd::Link));
            }
            Event::Text(words) if *words != masked[range] => *text += &words.replace('\u{a0}', " "),
            Event::Text(_) => *text += written,
            Event::Code(_) => *text += written.trim_matches('`').trim(),
            Event::InlineHtml(_) => take_tag(written, line, &mut plain, &mut script),
            _ => {}
        }
    }
    let ending = plain.text.get(bold.end..).filter(|rest| !rest.contains(char::is_alphanumeric));
    plain.bold = ending.and(plain.text.get(bold)).unwrap_or_default().trim().to_owned();
    plain.text = plain.text[1..].trim().trim_end_matches(" \\").to_owned();
    plain
}

/// A tag that is not closed on its line is what the question is about. `script` is where raised text began.
fn take_tag(tag: &str, line: &str, plain: &mut Plain, script: &mut usize) {
    let name = tag.trim_start_matches(['<', '/']).split([' ', '>', '/']).next().unwrap_or_default();
    let is_end = tag.starts_with("</");
    let is_paired = || line.len() < 4000 && line.contains(&format!("</{name}>")) && line.contains(&format!("<{name}"));
    let follows_words = !plain.text.ends_with(' ');
    match name {
        "sup" | "sub" if is_paired() && is_end => {
            let moved = plain.text.split_off(*script);
            plain.text += &if name == "sup" { Script::Raised } else { Script::Lowered }.applied_to(&moved);
            *script = plain.text.len();
        }
        "sup" | "sub" if is_paired() => *script = plain.text.len(),
        "summary" if is_end && !line.ends_with(tag) => plain.text += ": ",
        "details" | "summary" if is_end || line.starts_with('<') || is_paired() => {}
        "br" if follows_words => plain.text.push(' '),
        "img" if tag.contains("src") => {
            let html = Html::parse_fragment(tag);
            plain
                .pictures
                .extend(html.tree.values().find_map(|node| node.as_element()?.attr("src")).map(str::to_owned));
        }
        _ if STYLES.contains(&name) && is_paired() => {}
        _ => plain.text += tag,
    }
}

/// The same bytes, with a letter in place of each that the parser must not act on.
fn masked(source: &str) -> String {
    let mut masked = source.as_bytes().to_vec();
    let bytes = source.as_bytes();
    let mut at = 0;
    for run in bytes.chunk_by(|one, next| one == next) {
        let (before, after) = (bytes[at.max(1) - 1], bytes.get(at + run.len()).copied().unwrap_or(b' '));
        let is_operand = |byte: u8, bracket| byte.is_ascii_alphanumeric() || run.len() == 1 && byte == bracket;
        let is_a_product = run[0] == b'*' && is_operand(before, b')') && is_operand(after, b'(');
        if is_a_product || run[0] == b'_' && run.len() > 2 {
            masked[at..at + run.len()].fill(b'x');
        } else if run == b"**" && b":.)".contains(&before) && after.is_ascii_alphanumeric() {
            // People close bold on a colon and go straight on, which Markdown does not allow.
            masked[at - 1] = b'x';
        }
        at += run.len();
    }
    formulas(source).into_iter().for_each(|formula| masked[formula].fill(b'x'));
    String::from_utf8_lossy(&masked).into_owned()
}

fn formulas(source: &str) -> Vec<Range<usize>> {
    let lasts = FORMULAS.map(|(_, close)| source.rfind(close));
    let mut found: Vec<Range<usize>> = Vec::new();
    for (at, _) in source.match_indices(['$', '\\']) {
        let is_free = found.last().is_none_or(|last| last.end <= at);
        let formula = FORMULAS.iter().zip(lasts).filter(|_| is_free).find_map(|((open, close), last)| {
            let inside = source[at..].strip_prefix(open).filter(|_| last > Some(at))?;
            let (formula, after) = inside.split_once(close)?;
            let is_money = *open == "$" && after.starts_with(char::is_numeric);
            (!is_money).then_some(at..at + open.len() + formula.len() + close.len())
        });
        found.extend(formula);
    }
    found
}

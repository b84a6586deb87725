//! Makes markup survive mail: pure ASCII, in short lines, with the same meaning.

use std::fmt::Write;

use memchr::{memchr, memmem};

/// A line is broken at the first chance after this many bytes. Mail allows 998, and a player's name in
/// an attribute can take 400 with no chance at all.
const LINE: usize = 400;
/// Leaves room for one more character, and the end of its tag.
const LONGEST_LINE: usize = 970;

/// A line break before these shows nothing, and makes the source easier to read.
const BLOCKS: &[&str] = &[
    "html", "head", "meta", "title", "style", "body", "main", "h1", "h2", "h3", "div", "section", "p", "table", "tr",
    "dt", "g", "script", "details", "figure", "template",
];

/// Text without the characters that HTML or XML forbids.
pub fn displayable(text: &str) -> String {
    text.chars().map(allowed).collect()
}

fn allowed(c: char) -> char {
    match c {
        '\n' | '\t' => c,
        '\r' => ' ',
        _ if c.is_control() || matches!(c, '\u{fdd0}'..='\u{fdef}') || c as u32 & 0xfffe == 0xfffe => {
            char::REPLACEMENT_CHARACTER
        }
        _ => c,
    }
}

/// Markup that maud wrote, as an XML document.
pub fn xml(markup: &str) -> String {
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", displayable(markup))
}

/// `html` is as maud writes it: `<`, `>` and `"` are never text. Its scripts, styles and comments must
/// be fit already.
pub fn fit_for_mail(html: &str) -> String {
    let mut out = Lines::default();
    let mut rest = html;
    while !rest.is_empty() {
        let name = rest.strip_prefix('<').and_then(|tag| tag.split([' ', '>']).next());
        if name.is_some_and(|name| BLOCKS.contains(&name)) {
            out.push_str("\n");
        }
        let through = |end: &str| memmem::find(rest.as_bytes(), end.as_bytes()).map_or(rest.len(), |at| at + end.len());
        let (length, write): (usize, fn(&mut Lines, &str)) = match name {
            None => (rest.find('<').unwrap_or(rest.len()), Lines::text),
            Some("script") => (through("</script>"), Lines::push_str),
            Some("style") => (through("</style>"), Lines::push_str),
            Some("title") => (through("</title>"), Lines::unbroken),
            Some(_) if rest.starts_with("<!") => (through(">"), Lines::push_str),
            Some(_) => (through(">"), Lines::tag),
        };
        let piece;
        (piece, rest) = rest.split_at(length);
        // maud cannot write an empty SVG element in its short form.
        match piece.strip_suffix('>').zip(["</path>", "</rect>"].iter().find_map(|end| rest.strip_prefix(end))) {
            Some((opening, after)) => {
                write(&mut out, &format!("{opening}/>"));
                rest = after;
            }
            None => write(&mut out, piece),
        }
    }
    out.text + "\n"
}

#[derive(Default)]
struct Lines {
    text: String,
    line_start: usize,
}

impl Lines {
    fn length(&self) -> usize {
        self.text.len() - self.line_start
    }

    fn push_str(&mut self, ascii: &str) {
        if let Some(newline) = ascii.rfind('\n') {
            self.line_start = self.text.len() + newline + 1;
        }
        self.text += ascii;
    }

    fn push(&mut self, c: char) {
        match allowed(c) {
            c @ ' '..='~' => self.text.push(c),
            c => drop(write!(self.text, "&#{};", c as u32)),
        }
    }

    fn unbroken(&mut self, text: &str) {
        text.chars().for_each(|c| self.push(c));
    }

    /// A comment can hold a line break anywhere but inside an entity.
    fn text(&mut self, text: &str) {
        let mut in_entity = false;
        for c in text.chars() {
            if !in_entity && self.length() > LINE {
                self.push_str("<!--\n-->");
            }
            in_entity = c == '&' || in_entity && c != ';';
            self.push(c);
        }
    }

    /// An address in base64 can be broken anywhere. It gives what follows the address.
    fn picture<'a>(&mut self, rest: &'a str) -> &'a str {
        let (mut address, after) = rest.split_at(memchr(b'"', rest.as_bytes()).unwrap_or(rest.len()));
        while let Some((line, more)) = address.split_at_checked((LONGEST_LINE + 1).saturating_sub(self.length())) {
            if more.is_empty() {
                break;
            }
            self.text += line;
            self.push_str("\n");
            address = more;
        }
        self.text += address;
        after
    }

    /// A tag can be broken between attributes, before its end, and at any space in a path's data. A label is read
    /// aloud, so it can be broken anywhere, but only where it must.
    fn tag(&mut self, tag: &str) {
        let mut value_of: Option<&str> = None;
        let mut in_entity = false;
        let mut rest = tag;
        while let Some(c) = rest.chars().next() {
            if value_of == Some("href") && tag.starts_with("<image") && rest.starts_with("data:") {
                rest = self.picture(rest);
                continue;
            }
            if c == '"' {
                let before = &tag[..tag.len() - rest.len()];
                value_of = before.trim_end_matches('=').rsplit(' ').next().filter(|_| value_of.is_none());
            }
            rest = &rest[c.len_utf8()..];
            let breaks = match value_of {
                None => (c == ' ' || c == '>' && !self.text.ends_with('/')) && self.length() > LINE,
                Some("d") => matches!(c, ' ' | '-') && self.length() > LINE,
                Some("aria-label" | "data-spoken") if c != '"' && !in_entity => {
                    self.length() > if c == ' ' { 2 * LINE } else { LONGEST_LINE }
                }
                Some(_) => false,
            };
            in_entity = c == '&' || in_entity && c != ';';
            if breaks {
                self.push_str("\n");
                if c == ' ' {
                    continue;
                }
            }
            self.push(c);
        }
    }
}

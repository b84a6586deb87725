//! HTML as the text that it shows: plain for a question, and in Markdown for a whole page.

use percent_encoding::percent_decode_str;
use scraper::{ElementRef, Html, Node};

use crate::i18n::{Message, message};
use crate::import::text::scripts::Script;

/// The parser's time grows with the square of the nesting.
const MOST_TAGS: usize = 400;
const BLOCKS: &str = "address article aside blockquote br caption center dd details div dl dt fieldset figcaption figure \
    footer form h1 h2 h3 h4 h5 h6 header hr label legend li main ol option p pre section summary table tr ul";
const OTHER_MEDIA: [&str; 7] = ["audio", "video", "iframe", "object", "embed", "svg", "math"];
const PICTURE_ENDINGS: [&str; 5] = [".png", ".jpg", ".jpeg", ".gif", ".webp"];

#[derive(Clone, Default)]
pub struct Shown {
    pub text: String,
    /// Each is a file's name, an address or a `data:` URI.
    pub pictures: Vec<String>,
    /// Whether it has a sound, a film or a drawing.
    has_other_media: bool,
}

impl Shown {
    pub fn plain(text: &str) -> Self {
        Self { text: text.trim().to_owned(), ..Self::default() }
    }

    pub fn html(html: &str) -> Self {
        if html.matches('<').count() > MOST_TAGS || !html.contains(['<', '&']) {
            return Self::plain(html);
        }
        let mut writer = Writer::default();
        writer.add_children(Html::parse_fragment(&with_signs_escaped(html)).root_element());
        let lines = writer.shown.text.lines().map(str::trim_end).filter(|line| !line.is_empty());
        Self { text: lines.collect::<Vec<_>>().join("\n"), ..writer.shown }
    }

    /// Text that may hold HTML. A tag that is never closed, as in "What does <p> do?", is only spoken of.
    pub fn either(text: &str) -> Self {
        let is_entity = |rest: &str| {
            let name = rest.split_once(';').map_or("", |(name, _)| name.trim_start_matches('#'));
            !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric())
        };
        let lower = text.to_lowercase();
        let has_tags = ["</", "<br", "<img "].iter().any(|tag| lower.contains(tag));
        let has_html = has_tags || text.split('&').skip(1).any(is_entity);
        let shown = has_html.then(|| Self::html(&text.replace('\n', "<br>")));
        shown.filter(|shown| !shown.text.is_empty() || shown.has_media()).unwrap_or_else(|| Self::plain(text))
    }

    pub fn has_media(&self) -> bool {
        self.has_other_media || !self.pictures.is_empty()
    }

    /// Its picture if it has one, or why a card cannot show it.
    pub fn picture(&self) -> Result<Option<&str>, Message> {
        let is_playable = |source: &str| match source.strip_prefix("data:") {
            Some(data) => !data.starts_with("image/svg"),
            None => PICTURE_ENDINGS.iter().any(|ending| source.to_lowercase().ends_with(ending)),
        };
        match &self.pictures[..] {
            [] if !self.has_other_media => Ok(None),
            [only] if !self.has_other_media && is_playable(only) => Ok(Some(only)),
            _ => Err(message!("problem-left-out-media")),
        }
    }
}

/// With Markdown's marks for what the tags said.
pub fn markdown(body: ElementRef) -> String {
    let mut writer = Writer { is_markdown: true, ..Writer::default() };
    writer.add_children(body);
    writer.shown.text.trim_start().to_owned()
}

#[derive(Default)]
struct Writer {
    shown: Shown,
    is_markdown: bool,
    /// What goes before the next words, if they begin a line.
    lead: Option<String>,
    /// How many lists and how many `<pre>` are open. The callers limit the nesting.
    lists: usize,
    preformatted: usize,
}

impl Writer {
    fn write(&mut self, words: &str) {
        let text = &mut self.shown.text;
        for c in words.chars() {
            let is_a_gap = c.is_whitespace() && self.preformatted == 0;
            if !is_a_gap {
                text.extend(self.lead.take().map(|lead| format!("\n{lead}")));
                text.push(c);
            } else if self.lead.is_none() && !text.is_empty() && !text.ends_with(' ') {
                text.push(' ');
            }
        }
    }

    fn add_children(&mut self, parent: ElementRef) {
        let mut count = parent.attr("start").and_then(|start| start.parse::<u16>().ok()).map_or(1, usize::from);
        for child in parent.children() {
            if let Node::Text(text) = child.value() {
                self.write(text);
            } else if let Some(child) = ElementRef::wrap(child) {
                if child.value().name() == "li" {
                    self.lead = Some(self.list_mark(parent, count));
                    count += 1;
                }
                self.add(child);
            }
        }
    }

    fn add(&mut self, element: ElementRef) {
        let (name, words) = (element.value().name(), || element.text().collect::<String>());
        if self.is_markdown
            && let Some(marked) = marked(element)
        {
            return self.write(&marked);
        }
        match name {
            "style" | "script" | "template" => {}
            _ if OTHER_MEDIA.contains(&name) => self.shown.has_other_media = true,
            "img" => self.shown.pictures.extend(element.attr("src").map(file_name)),
            "sup" => self.write(&Script::Raised.applied_to(&words())),
            "sub" => self.write(&Script::Lowered.applied_to(&words())),
            _ if BLOCKS.split(' ').any(|block| block == name) => self.add_block(element),
            "td" | "th" if element.prev_siblings().any(|earlier| earlier.value().is_element()) => {
                self.write(" | ");
                self.add_children(element);
            }
            _ => self.add_children(element),
        }
    }

    fn add_block(&mut self, element: ElementRef) {
        let (name, outer) = (element.value().name(), (self.lists, self.preformatted));
        let level = name.strip_prefix('h').and_then(|level| level.parse().ok()).filter(|_| self.is_markdown);
        self.lead = level.map(|level| format!("\n{} ", "#".repeat(level))).or(self.lead.take()).or(Some(String::new()));
        self.lists += usize::from(matches!(name, "ol" | "ul"));
        self.preformatted += usize::from(name == "pre");
        self.add_children(element);
        (self.lists, self.preformatted) = outer;
        self.lead.get_or_insert_default();
    }

    fn list_mark(&self, list: ElementRef, count: usize) -> String {
        let is_styled = list.attr("style").is_some_and(|style| style.contains("-alpha") || style.contains("-latin"));
        let is_lettered = is_styled || list.attr("type").map_or(self.lists > 1, |kind| kind.eq_ignore_ascii_case("a"));
        let indent = "    ".repeat(self.lists.saturating_sub(1));
        match (list.value().name(), ('a'..='z').nth(count.saturating_sub(1))) {
            ("ol", Some(letter)) if is_lettered => format!("{indent}{letter}) "),
            ("ol", _) => format!("{indent}{count}. "),
            _ if self.is_markdown => format!("{indent}- "),
            _ => indent,
        }
    }
}

/// The whole element in Markdown, if that has a mark for it.
fn marked(element: ElementRef) -> Option<String> {
    let words = || element.text().collect::<String>();
    Some(match element.value().name() {
        "nav" | "button" => String::new(),
        "img" => format!("![](<{}>)", element.attr("src").unwrap_or_default()),
        "svg" if element.attr("aria-hidden").is_some() => String::new(),
        // As a picture that is not found, so that its question is not asked without it.
        name if OTHER_MEDIA.contains(&name) => format!("![]({name})"),
        "input" if element.attr("checked").is_some() => "[x] ".to_owned(),
        "b" | "strong" if element.child_elements().next().is_none() && !words().trim().is_empty() => {
            words().replacen(words().trim(), &format!("**{}**", words().trim()), 1)
        }
        "code" if !words().contains(['\n', '`']) => format!("`{}`", words()),
        "td" | "th" => {
            let is_last = !element.next_siblings().any(|next| next.value().is_element());
            format!("| {} {}", words(), if is_last { "|" } else { "" })
        }
        _ => return None,
    })
}

/// Moodle writes its own files as `@@PLUGINFILE@@/a%20bee.png?time=1`.
fn file_name(source: &str) -> String {
    let path = source.trim_start_matches("@@PLUGINFILE@@/").split('?').next().unwrap_or_default();
    percent_decode_str(path).decode_utf8_lossy().into_owned()
}

/// The parser would take the `<` of `a<b` for a tag, and swallow what follows.
fn with_signs_escaped(html: &str) -> String {
    let opens_a_tag = |rest: &str| {
        let Some((tag, _)) = rest.split_once('>') else { return false };
        let (name, attributes) = tag.trim_matches('/').split_once(char::is_whitespace).unwrap_or((tag, ""));
        let is_a_name = name.chars().all(|c| c.is_ascii_alphanumeric() || "/:-".contains(c));
        let has_no_prose = attributes.contains('=') || attributes.split_whitespace().count() < 2;
        tag.starts_with('!') || is_a_name && has_no_prose
    };
    let mut parts = html.split('<');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |kept, rest| kept + if opens_a_tag(rest) { "<" } else { "&lt;" } + rest)
}

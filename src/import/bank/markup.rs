//! HTML in a question, as the plain text and the pictures that it shows.

use percent_encoding::percent_decode_str;
use scraper::{ElementRef, Html, Node};

use crate::i18n::{Message, message};
use crate::import::scripts::Script;

/// The parser's time grows with the square of the nesting.
const MOST_TAGS: usize = 400;
const BLOCKS: &str = "blockquote br caption dd div dt figcaption figure h1 h2 h3 h4 h5 h6 hr li ol p pre table tr ul";
const PICTURE_ENDINGS: [&str; 5] = [".png", ".jpg", ".jpeg", ".gif", ".webp"];
/// Keeps the indents of code while other space is tidied.
const KEPT_SPACE: &str = "\u{a0}";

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
        let mut shown = Self::default();
        shown.add_children(Html::parse_fragment(&with_signs_escaped(html)).root_element(), false);
        let lines = shown.text.lines().map(|line| {
            let words: Vec<&str> = line.trim_end().split(' ').filter(|word| !word.is_empty()).collect();
            words.join(" ").replace(KEPT_SPACE, " ")
        });
        shown.text = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
        shown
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

    fn add_children(&mut self, parent: ElementRef, is_code: bool) {
        for child in parent.children() {
            match (child.value(), ElementRef::wrap(child)) {
                (Node::Text(text), _) if is_code => self.text += &text.replace(' ', KEPT_SPACE),
                (Node::Text(text), _) => self.text += &text.replace(['\n', '\t', '\u{a0}'], " "),
                (_, Some(element)) => self.add(element, is_code),
                _ => {}
            }
        }
    }

    fn add(&mut self, element: ElementRef, is_code: bool) {
        let name = element.value().name();
        let line_break = BLOCKS.split(' ').any(|block| block == name).then_some('\n');
        self.text.extend(line_break);
        let earlier = || element.prev_siblings().filter_map(ElementRef::wrap).count();
        let is_numbered =
            || element.parent().and_then(ElementRef::wrap).is_some_and(|list| list.value().name() == "ol");
        match name {
            "style" | "script" => return,
            "audio" | "video" | "iframe" | "object" | "embed" | "svg" | "math" => self.has_other_media = true,
            "img" => self.pictures.extend(element.attr("src").map(file_name)),
            "td" | "th" if earlier() > 0 => self.text += " | ",
            "li" if is_numbered() => self.text += &format!("{}. ", earlier() + 1),
            _ => {}
        }
        let start = self.text.len();
        self.add_children(element, is_code || name == "pre");
        if let "sup" | "sub" = name {
            let script = if name == "sup" { Script::Raised } else { Script::Lowered };
            let inside = self.text.split_off(start);
            self.text += &script.applied_to(&inside);
        }
        self.text.extend(line_break);
    }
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

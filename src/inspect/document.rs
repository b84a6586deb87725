//! A page as a tree, and the game inside it.

use html5ever::tendril::TendrilSink;
use html5ever::tree_builder::TreeBuilderOpts;
use html5ever::{ParseOpts, parse_document};
use scraper::{ElementRef, Html, HtmlTreeSink, Selector};

use crate::diagnostic::{Diagnostic, Report};
use crate::load::{self, Edit, GAME_LIMIT, Loaded};

pub const PAGE_LIMIT: usize = 64 << 20;

/// The parser's time grows with the square of the depth, and no page of ours comes near this.
const MOST_LEVELS: usize = 200;
/// Several times what the largest game makes.
const MOST_NODES: usize = 2_000_000;

pub struct Document {
    name: String,
    html: Html,
    /// The parser closes whatever is left open, so the tree cannot tell.
    pub(super) is_whole: bool,
}

/// Whether the first thing after a byte order mark and space is `<`, in UTF-8 or UTF-16.
pub fn is_markup(bytes: &[u8]) -> bool {
    bytes.iter().find(|byte| !byte.is_ascii_whitespace() && !b"\0\xef\xbb\xbf\xfe\xff".contains(byte)) == Some(&b'<')
}

impl Document {
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, Report> {
        let not_ours = |why: &str| Diagnostic::error(format!("{name} is not a page that `snakes build` wrote: {why}"));
        let too_complex = || not_ours("it has too many elements, or nests them too deep");
        if bytes.len() > PAGE_LIMIT {
            return Err(Diagnostic::error(format!("{name} is larger than 64 MiB, the limit for a page")).into());
        }
        if !is_markup(bytes) {
            return Err(Diagnostic::error(format!("{name} is not an HTML page")).into());
        }
        if bytes.iter().filter(|&&byte| byte == b'<').count() > MOST_NODES {
            return Err(too_complex().into());
        }
        // All that matters in a page is ASCII, so an editor's odd encoding does no harm.
        let text = load::decode(name, bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned());
        let html = parse_within_limits(&text).ok_or_else(too_complex)?;
        let document = Self { name: name.to_owned(), html, is_whole: text.contains("</html") };
        match document.block("game") {
            Some(_) => Ok(document),
            None => Err(not_ours("it has no embedded game, or it was cut off")
                .hint("a worksheet, a figure or a page saved as text does not hold its game")
                .into()),
        }
    }

    pub fn load_game(&self, edits: &[Edit]) -> Result<Loaded, Report> {
        let name = format!("{} (embedded game)", self.name);
        let text = self.block("game").map(text_of).unwrap_or_default();
        // Escapes and pieces make a game longer than it was as a file.
        if text.len() > 8 * GAME_LIMIT {
            return Err(load::too_large(&name).into());
        }
        load::load_text(&name, text.trim(), edits)
    }

    /// The version of the tool that wrote the page.
    pub fn version(&self) -> Option<&str> {
        self.first("meta[name=generator]")?.attr("content")?.strip_prefix("snakes ")
    }

    pub(super) fn block(&self, id: &str) -> Option<ElementRef<'_>> {
        self.first(&format!("script#{id}[type='application/json']"))
    }

    pub(super) fn first(&self, selector: &str) -> Option<ElementRef<'_>> {
        self.html.select(&compiled(selector)).next()
    }

    pub(super) fn all(&self, selector: &str) -> Vec<ElementRef<'_>> {
        self.html.root_element().select(&compiled(selector)).collect()
    }

    /// The text of each cell in each row that `selector` finds.
    pub(super) fn rows(&self, selector: &str) -> Vec<Vec<String>> {
        self.all(selector).into_iter().map(|row| row.child_elements().map(text_of).collect()).collect()
    }
}

pub(super) fn text_of(element: ElementRef) -> String {
    element.text().collect()
}

fn compiled(selector: &str) -> Selector {
    Selector::parse(selector).expect("selectors are made of literals and checked ids")
}

fn parse_within_limits(text: &str) -> Option<Html> {
    // With scripting off, what is inside `noscript` is seen too.
    let tree_builder = TreeBuilderOpts { scripting_enabled: false, ..Default::default() };
    let sink = HtmlTreeSink::new(Html::new_document());
    let mut parser = parse_document(sink, ParseOpts { tree_builder, ..Default::default() });
    let mut rest = text;
    while !rest.is_empty() {
        let (chunk, later) = rest.split_at((rest.len().min(8192)..).find(|&at| rest.is_char_boundary(at))?);
        parser.process(chunk.into());
        rest = later;
        let mut html = parser.tokenizer.sink.sink.0.borrow_mut();
        html.errors.clear();
        let mut nodes = html.tree.nodes();
        if nodes.len() > MOST_NODES || nodes.next_back()?.ancestors().nth(MOST_LEVELS).is_some() {
            return None;
        }
    }
    Some(parser.finish())
}

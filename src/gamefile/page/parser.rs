//! The browsers' parser, kept away from the markup on which its time or memory grows faster than the file.

use std::cell::RefCell;
use std::collections::HashSet;

use html5ever::TokenizerResult;
use html5ever::tokenizer::{BufferQueue, Tag, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer};
use html5ever::tree_builder::{TreeBuilder, TreeBuilderOpts, TreeSink};
use scraper::{Html, HtmlTreeSink, Node};

use super::attributes::has_a_tag_with_more_than;
use crate::i18n::{Message, message};

/// The parser compares each attribute with all before it in its tag.
const MOST_ATTRIBUTES_IN_A_TAG: usize = 100;
/// Many tags make the parser search all the open elements.
const MOST_LEVELS: usize = 200;
const MOST_TAGS: usize = 2_000_000;
/// Nodes and attributes together. A few unclosed tags can be copied into every paragraph.
const MOST_PARTS: usize = 8_000_000;
/// The parts of a node's ancestors, which a new tag may be compared with, on average over all nodes.
const MOST_BURDEN: usize = 150;
/// The names of tags, attributes and classes share a hash table that never grows.
const MOST_NAMES: usize = 5_000;
/// Each of these can lengthen a list that never shrinks: of the root's attributes, or of formatting scopes.
const LINGERING: [&str; 6] = ["html", "body", "template", "object", "applet", "marquee"];
const MOST_LINGERING: usize = 2_000;

type Handle = <HtmlTreeSink as TreeSink>::Handle;

/// A quick check, made before the bytes are decoded.
pub fn check_tag_count(bytes: &[u8]) -> Result<(), Message> {
    if bytes.iter().filter(|&&byte| byte == b'<').count() > MOST_TAGS {
        Err(message!("problem-page-elements"))
    } else {
        Ok(())
    }
}

/// The tree, or what there is too much of.
pub fn parse_within_limits(text: &str) -> Result<Html, Message> {
    if has_a_tag_with_more_than(MOST_ATTRIBUTES_IN_A_TAG, text) {
        return Err(message!("problem-page-attributes"));
    }
    // With scripting off, what is inside `noscript` is seen too.
    let options = TreeBuilderOpts { scripting_enabled: false, ..Default::default() };
    let builder = TreeBuilder::new(HtmlTreeSink::new(Html::new_document()), options);
    let tokenizer = Tokenizer::new(Guarded { builder, tally: RefCell::default() }, Default::default());
    let input = BufferQueue::default();
    let mut rest = text;
    while !rest.is_empty() {
        let (chunk, later) = rest.split_at(rest.ceil_char_boundary(rest.len().min(8192)));
        input.push_back(chunk.into());
        while !matches!(tokenizer.feed(&input), TokenizerResult::Done) {}
        tokenizer.sink.tally.borrow().excess().map_or(Ok(()), Err)?;
        rest = later;
    }
    tokenizer.end();
    let Guarded { builder, tally } = tokenizer.sink;
    tally.into_inner().excess().map_or_else(|| Ok(builder.sink.finish()), Err)
}

/// Passes tokens to the tree builder until a limit is reached.
struct Guarded {
    builder: TreeBuilder<Handle, HtmlTreeSink>,
    tally: RefCell<Tally>,
}

impl TokenSink for Guarded {
    type Handle = Handle;

    fn process_token(&self, token: Token, line: u64) -> TokenSinkResult<Handle> {
        let mut tally = self.tally.borrow_mut();
        if tally.excess().is_some() {
            return TokenSinkResult::Continue;
        }
        if let Token::TagToken(tag @ Tag { kind: TagKind::StartTag, .. }) = &token {
            tally.count_tag(tag);
        }
        let result = self.builder.process_token(token, line);
        let mut html = self.builder.sink.0.borrow_mut();
        html.errors.clear();
        tally.count_new_nodes(&html);
        result
    }

    fn end(&self) {
        self.builder.end();
    }

    fn adjusted_current_node_present_but_not_in_html_namespace(&self) -> bool {
        self.builder.adjusted_current_node_present_but_not_in_html_namespace()
    }
}

#[derive(Default)]
struct Tally {
    nodes: usize,
    parts: usize,
    burden: usize,
    levels: usize,
    lingering: usize,
    names: HashSet<String>,
}

impl Tally {
    fn count_tag(&mut self, tag: &Tag) {
        if LINGERING.contains(&&*tag.name) {
            self.lingering += 1 + tag.attrs.len();
        }
        let class = tag.attrs.iter().filter(|attribute| &*attribute.name.local == "class");
        let classes = class.flat_map(|class| class.value.split_ascii_whitespace());
        for name in tag.attrs.iter().map(|attribute| &*attribute.name.local).chain(classes).chain([&*tag.name]) {
            if self.names.len() <= MOST_NAMES && !self.names.contains(name) {
                self.names.insert(name.to_owned());
            }
        }
    }

    fn count_new_nodes(&mut self, html: &Html) {
        let parts = |node: &Node| 1 + node.as_element().map_or(0, |element| element.attrs.len());
        let all = html.tree.nodes();
        let new = all.len() - std::mem::replace(&mut self.nodes, all.len());
        for node in all.rev().take(new) {
            self.parts += parts(node.value());
            self.levels = self.levels.max(node.ancestors().count());
            self.burden += node.ancestors().map(|ancestor| parts(ancestor.value())).sum::<usize>();
        }
    }

    fn excess(&self) -> Option<Message> {
        if self.levels > MOST_LEVELS || self.burden > MOST_BURDEN * self.nodes {
            Some(message!("problem-page-depth"))
        } else if self.nodes > MOST_TAGS || self.parts > MOST_PARTS || self.lingering > MOST_LINGERING {
            Some(message!("problem-page-elements"))
        } else {
            (self.names.len() > MOST_NAMES).then_some(message!("problem-page-names"))
        }
    }
}

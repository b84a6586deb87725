//! Changes a game file as its author would: each value where it stands, with all else left as it is.

use std::ops::Range;

use jsonc_parser::ast::{self, Value as Node};
use jsonc_parser::common::Ranged;
use jsonc_parser::tokens::{Token, TokenAndRange};
use jsonc_parser::{CollectOptions, CommentCollectionStrategy, parse_to_ast};
use serde_json::{Map, Value};

use crate::game::{Game, file};
use crate::text::ascii_digits;
use crate::{json, load};

pub struct Rewritten {
    pub text: String,
    pub keeps_layout: bool,
}

/// `bytes` are the file of `before`. `None` if it is not a game file, or is written in a way that cannot say `after`.
pub fn rewritten(bytes: &[u8], before: &Game, after: &Game) -> Option<Rewritten> {
    let as_it_is = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let text = as_it_is.map(str::to_owned).or_else(|| load::decode("", bytes).ok())?;
    let plain = plainly(&text);
    let collect = CollectOptions { comments: CommentCollectionStrategy::AsTokens, tokens: true };
    let parsed = parse_to_ast(&plain, &collect, &Default::default()).ok()?;
    let (root, tokens) = (parsed.value?, parsed.tokens?);
    let (old, new) = (file::written(before), file::written(after));

    // A looser form, such as rows without columns, may need its whole section written out.
    [usize::MAX, 1].into_iter().find_map(|depth| {
        let mut surgery = Surgery { text: &text, tokens: &tokens, game: before, cuts: Vec::new() };
        surgery.change(&root, &old, &new, depth);
        let text = surgery.finished();
        let is_right = load::load_text("", &tidied(&text), &[]).is_ok_and(|it| it.game == *after);
        is_right.then_some(Rewritten { text, keeps_layout: depth > 1 })
    })
}

/// With every byte in its place: in lower case, and blank for a byte order mark or a Markdown fence.
fn plainly(text: &str) -> String {
    let line = |line: &str| match line.trim_start_matches(['\u{feff}', ' ']) {
        rest if rest.starts_with("```") || rest.starts_with("~~~") => " ".repeat(line.len()),
        rest => " ".repeat(line.len() - rest.len()) + &rest.to_ascii_lowercase(),
    };
    text.split_inclusive('\n').map(line).collect()
}

fn tidied(text: &str) -> String {
    load::decode("", text.as_bytes()).unwrap_or_default()
}

struct Surgery<'a> {
    text: &'a str,
    tokens: &'a [TokenAndRange<'a>],
    game: &'a Game,
    cuts: Vec<(Range<usize>, String)>,
}

impl Surgery<'_> {
    /// Below `depth`, a value that differs is replaced whole.
    fn change(&mut self, node: &Node, old: &Value, new: &Value, depth: usize) {
        match (node, old, new) {
            _ if old == new => {}
            (Node::Object(object), Value::Object(old), Value::Object(new)) if depth > 0 => {
                self.change_object(object, old, new, depth - 1)
            }
            (Node::Array(list), Value::Array(old), Value::Array(new))
                if depth > 0 && list.elements.len() == old.len() =>
            {
                for ((node, old), new) in list.elements.iter().zip(old).zip(new) {
                    self.change(node, old, new, depth - 1);
                }
                let items = list.elements.iter().enumerate().map(|(index, item)| (span(item), index < new.len()));
                self.resize(span(list), items.collect(), new.iter().skip(old.len()).map(json::one_line).collect());
            }
            (Node::Array(list), Value::Object(old), Value::Object(new)) if depth > 0 => {
                self.change_connections(list, old, new)
            }
            _ => self.replace(span(node), &json::one_line(new)),
        }
    }

    /// The tidy file has a map where an author may have a list of pairs or of objects.
    fn change_connections(&mut self, list: &ast::Array, old: &Map<String, Value>, new: &Map<String, Value>) {
        let mut items = Vec::new();
        for item in &list.elements {
            let ends = ends(item, old);
            if let Some((start, end)) = &ends
                && let Some(moved) = new.get(start)
            {
                self.change(end, &old[start], moved, 0);
            }
            items.push((span(item), ends.is_none_or(|(start, _)| new.contains_key(&start))));
        }
        let added = new.iter().filter(|(start, _)| !old.contains_key(*start));
        self.resize(span(list), items, added.map(|(start, end)| format!("[{start}, {end}]")).collect());
    }

    fn change_object(
        &mut self,
        object: &ast::Object,
        old: &Map<String, Value>,
        new: &Map<String, Value>,
        depth: usize,
    ) {
        let mut unwritten: Vec<&String> = new.keys().filter(|&key| old.get(key) != new.get(key)).collect();
        let mut members = Vec::new();
        for member in &object.properties {
            let key = self.key(member.name.as_str(), old, new);
            if let Some((key, value)) = key.and_then(|key| new.get_key_value(key)) {
                unwritten.retain(|&other| other != key);
                self.change(&member.value, old.get(key).unwrap_or(&Value::Null), value, depth);
            }
            members.push((span(member), key.is_none_or(|key| new.contains_key(key))));
        }
        let member =
            |key: &String| format!("{}: {}", Value::from(&**key), json::one_line(&news(old.get(key), &new[key])));
        self.resize(span(object), members, unwritten.into_iter().map(member).collect());
    }

    /// The tidy file's key for one that an author wrote, which may be a player's name.
    fn key<'k>(&self, written: &str, old: &'k Map<String, Value>, new: &'k Map<String, Value>) -> Option<&'k String> {
        let find = |name: &str| old.keys().chain(new.keys()).find(|key| key.eq_ignore_ascii_case(name));
        let players = &self.game.players;
        find(&ascii_digits(written.trim())).or_else(|| find(&players.reference(players.find(written)?)))
    }

    /// Takes the items that are not to stay out of a list or an object, and adds others after the last that is.
    fn resize(&mut self, whole: Range<usize>, items: Vec<(Range<usize>, bool)>, added: Vec<String>) {
        let last_kept = items.iter().rposition(|&(_, stays)| stays);
        for (index, (item, stays)) in items.iter().enumerate() {
            let is_now_last = Some(index) == last_kept && index + 1 < items.len();
            let next = self.tokens_from(item.end).iter().find(|token| !is_comment(token));
            if let Some(comma) = next.filter(|token| token.token == Token::Comma && (!stays || is_now_last)) {
                self.cuts.push((span(comma), String::new()));
            }
            if !stays {
                // The space before it goes too, unless that ends a comment.
                let before = self.tokens[..self.tokens.len() - self.tokens_from(item.start).len()].last();
                self.replace(before.filter(|token| !is_comment(token)).map_or(item.start, Ranged::end)..item.end, "");
            }
        }
        if !added.is_empty() {
            let (at, lead) = last_kept.map_or((whole.start + 1, ""), |last| (items[last].0.end, ", "));
            self.cuts.push((at..at, format!("{lead}{}", json::escape_controls(&added.join(", ")))));
        }
    }

    /// The comments within what is replaced stay, before the new text.
    fn replace(&mut self, old: Range<usize>, new: &str) {
        let newline = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let comments = self
            .tokens_from(old.start)
            .iter()
            .take_while(|token| token.start() < old.end)
            .filter(|token| is_comment(token));
        let kept: String = comments.map(|comment| format!(" {}{newline}", &self.text[span(comment)])).collect();
        self.cuts.push((old, kept + &json::escape_controls(new)));
    }

    fn tokens_from(&self, byte: usize) -> &[TokenAndRange<'_>] {
        &self.tokens[self.tokens.partition_point(|token| token.start() < byte)..]
    }

    fn finished(mut self) -> String {
        self.cuts.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut text, mut done) = (String::new(), 0);
        for (range, new) in &self.cuts {
            text.extend([&self.text[done..range.start], new]);
            done = range.end;
        }
        text + &self.text[done..]
    }
}

/// The start of one of `connections`, and where `item` gives its end, under whatever names.
fn ends<'n, 't>(item: &'n Node<'t>, connections: &Map<String, Value>) -> Option<(String, &'n Node<'t>)> {
    let parts: Vec<&Node> = match item {
        Node::Array(pair) => pair.elements.iter().collect(),
        Node::Object(object) => object.properties.iter().map(|member| &member.value).collect(),
        _ => return None,
    };
    let digits = |node: &Node| match node {
        Node::NumberLit(number) => Some(ascii_digits(number.value)),
        Node::StringLit(text) => Some(ascii_digits(text.value.trim())),
        _ => None,
    };
    parts.iter().filter_map(|&part| digits(part)).find_map(|start| {
        let end = connections.get(&start)?.to_string();
        Some((start, *parts.iter().find(|&&part| digits(part).is_some_and(|written| written == end))?))
    })
}

/// Of a section that the file leaves to its defaults, only the keys that differ.
fn news(old: Option<&Value>, new: &Value) -> Value {
    match (old, new) {
        (Some(Value::Object(old)), Value::Object(new)) => {
            new.clone().into_iter().filter(|(key, value)| old.get(key) != Some(value)).collect()
        }
        _ => new.clone(),
    }
}

fn span(node: &impl Ranged) -> Range<usize> {
    node.start()..node.end()
}

fn is_comment(token: &TokenAndRange) -> bool {
    matches!(token.token, Token::CommentLine(_) | Token::CommentBlock(_))
}

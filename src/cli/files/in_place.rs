//! Changes a game file as its author would: each value where it stands, with all else left as it is.

use std::fmt;

use jsonc_parser::Scanner;
use jsonc_parser::cst::{CstArray, CstContainerNode, CstInputValue, CstLeafNode, CstNode, CstObject, CstRootNode};
use jsonc_parser::tokens::Token;
use serde_json::{Map, Value};

use crate::game::{Game, Players, file};
use crate::json;
use crate::text::ascii_digits;

type Members = Map<String, Value>;

pub struct Rewritten {
    pub text: String,
    pub keeps_layout: bool,
}

/// `old` is the tidy form of what `text` says, and `players` are those that it names. `None` if the file is written
/// in a way that cannot say `new`, as `is_right` judges.
pub fn rewritten(
    text: &str,
    old: &Value,
    new: &Value,
    players: &Players,
    is_right: impl Fn(&str) -> bool,
) -> Option<Rewritten> {
    // A looser form, such as rows without columns, may need its whole section written out.
    [usize::MAX, 1].into_iter().find_map(|depth| {
        let tree = SyntaxTree::parse(text)?;
        change(tree.value()?, old, new, players, depth);
        let text = tree.to_string();
        is_right(&text).then_some(Rewritten { text, keeps_layout: depth > 1 })
    })
}

/// Makes the changes between `before` and `after` in `own`, and leaves the rest of it as it is.
pub fn carry_over(own: &mut Value, before: &Value, after: &Value) {
    match (own, before, after) {
        _ if before == after => {}
        (Value::Object(own), Value::Object(before), Value::Object(after)) => {
            own.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
            for (key, value) in after.iter().filter(|&(key, value)| before.get(key) != Some(value)) {
                carry_over(own.entry(key).or_insert(Value::Null), before.get(key).unwrap_or(&Value::Null), value);
            }
        }
        (Value::Array(own), Value::Array(before), Value::Array(after))
            if own.len() == before.len() && own.len() == after.len() =>
        {
            own.iter_mut().zip(before).zip(after).for_each(|((own, before), after)| carry_over(own, before, after));
        }
        (own, ..) => own.clone_from(after),
    }
}

/// The tidy form of a file that is valid only with its edits: nothing is known of what it says at their paths.
pub fn with_unknowns<'a>(edited: &Game, paths: impl Iterator<Item = &'a str>) -> Value {
    let mut written = file::written(edited);
    for path in paths {
        *path.split('.').fold(&mut written, |value, step| within(value, &step.trim().to_lowercase())) = Value::Null;
    }
    written
}

/// What one step of a path leads to, or all of `value` where it leads nowhere.
fn within<'a>(value: &'a mut Value, step: &str) -> &'a mut Value {
    let items = value.as_array().map_or(&[][..], Vec::as_slice);
    let index = items.iter().position(|item| item["id"] == step).or(step.parse().ok().filter(|&at| at < items.len()));
    match index {
        Some(index) => &mut value[index],
        None if value.is_object() => &mut value[step],
        None => value,
    }
}

/// Below `depth`, a value that differs is replaced whole.
fn change(node: CstNode, old: &Value, new: &Value, players: &Players, depth: usize) {
    match (node.as_object(), node.as_array(), old, new) {
        _ if old == new => {}
        _ if depth == 0 => replace(node, new),
        (Some(object), _, Value::Object(old), Value::Object(new)) => {
            change_object(&object, old, new, players, depth - 1)
        }
        (_, Some(list), Value::Object(old), Value::Object(new)) => change_connections(&list, old, new),
        (_, Some(list), Value::Array(old), Value::Array(new)) if list.elements().len() == old.len() => {
            for (index, item) in list.elements().into_iter().enumerate() {
                match new.get(index) {
                    Some(new) => change(item, &old[index], new, players, depth - 1),
                    None => item.remove(),
                }
            }
            new.iter().skip(old.len()).for_each(|item| drop(list.append(one_line(item))));
        }
        _ => replace(node, new),
    }
}

fn change_object(object: &CstObject, old: &Members, new: &Members, players: &Players, depth: usize) {
    let find = |name: &str| old.keys().chain(new.keys()).find(|key| key.eq_ignore_ascii_case(name));
    let mut unwritten: Vec<&String> = new.keys().filter(|&key| old.get(key) != new.get(key)).collect();
    for member in object.properties() {
        // The tidy file's key for the one that the author wrote, which may be a player's name.
        let name = member.decoded_name().unwrap_or_default();
        let key = find(&ascii_digits(name.trim())).or_else(|| find(&players.reference(players.find(&name)?)));
        let Some(key) = key else { continue };
        unwritten.retain(|&other| other != key);
        match member.value().zip(new.get(key)) {
            Some((node, value)) => change(node, old.get(key).unwrap_or(&Value::Null), value, players, depth),
            None => member.remove(),
        }
    }
    for key in unwritten {
        let mut value = new[key].clone();
        // Of a section that the file leaves to its defaults, only the keys that differ.
        if let (Some(section), Some(defaults)) = (value.as_object_mut(), old.get(key)) {
            section.retain(|key, value| defaults.get(key) != Some(value));
        }
        object.append(key, one_line(&value));
    }
}

/// The tidy file has a map where an author may have a list of pairs or of objects.
fn change_connections(list: &CstArray, old: &Members, new: &Members) {
    for item in list.elements() {
        let Some((start, end)) = ends(&item, old) else { continue };
        match new.get(&start) {
            None => item.remove(),
            Some(moved) if *moved != old[&start] => replace(end, moved),
            Some(_) => {}
        }
    }
    for (start, end) in new.iter().filter(|(start, _)| !old.contains_key(*start)) {
        list.append(CstInputValue::Number(format!("[{start}, {end}]")));
    }
}

/// The start of one of `connections`, and where `item` gives its end, under whatever names.
fn ends(item: &CstNode, connections: &Members) -> Option<(String, CstNode)> {
    let of_object = || Some(item.as_object()?.properties().iter().filter_map(|member| member.value()).collect());
    let parts: Vec<CstNode> = item.as_array().map(|pair| pair.elements()).or_else(of_object)?;
    let digits = |part: &CstNode| ascii_digits(part.to_string().trim_matches(['"', '\'', ' ']));
    parts.iter().map(digits).find_map(|start| {
        let end = connections.get(&start)?.to_string();
        Some((start, parts.iter().find(|part| digits(part) == end)?.clone()))
    })
}

fn replace(node: CstNode, value: &Value) {
    let value = one_line(value);
    match node {
        CstNode::Container(CstContainerNode::Object(node)) => node.replace_with(value),
        CstNode::Container(CstContainerNode::Array(node)) => node.replace_with(value),
        CstNode::Leaf(CstLeafNode::StringLit(node)) => node.replace_with(value),
        CstNode::Leaf(CstLeafNode::NumberLit(node)) => node.replace_with(value),
        CstNode::Leaf(CstLeafNode::BooleanLit(node)) => node.replace_with(value),
        CstNode::Leaf(CstLeafNode::NullKeyword(node)) => node.replace_with(value),
        _ => None,
    };
}

/// A value on one line. It is passed as a "number", which the library writes verbatim, because it would spread an
/// object over many lines.
fn one_line(value: &Value) -> CstInputValue {
    CstInputValue::Number(json::escape_controls(&json::one_line(value)))
}

/// A noncharacter that wraps words such as `True`, which a game file may have and the parser would refuse.
const MASK: char = '\u{fdd0}';

/// A game file as a tree that can be edited, and that prints with its comments and spacing.
pub struct SyntaxTree {
    root: CstRootNode,
    /// A byte order mark and a Markdown fence.
    around: [String; 2],
    comments: Vec<String>,
}

impl SyntaxTree {
    pub fn parse(text: &str) -> Option<Self> {
        let unmarked = text.trim_start_matches('\u{feff}');
        let body = match unmarked.trim_start().starts_with(['`', '~']) {
            true => unmarked.trim_start_matches(|c: char| "`~".contains(c) || c.is_alphanumeric() || c.is_whitespace()),
            false => unmarked,
        };
        let inside = body.trim_end().trim_end_matches(['`', '~']).trim_end();
        let around = [&text[..text.len() - body.len()], &body[inside.len()..]].map(str::to_owned);

        let (mut masked, mut done) = (String::new(), 0);
        for word in tokens(inside, |token| matches!(token, Token::Boolean(_) | Token::Null)) {
            masked += &format!("{}\"{MASK}{}{MASK}\"", &inside[done..word.start], &inside[word.clone()]);
            done = word.end;
        }
        let root = CstRootNode::parse(&(masked + &inside[done..]), &Default::default()).ok()?;
        Some(Self { root, around, comments: comments(inside) })
    }

    pub fn value(&self) -> Option<CstNode> {
        self.root.value()
    }
}

/// The comments of removed values are written at the end.
impl fmt::Display for SyntaxTree {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text = self.root.to_string().replace(&format!("\"{MASK}"), "").replace(&format!("{MASK}\""), "");
        let mut left = comments(&text).into_iter().peekable();
        write!(out, "{}{text}", self.around[0])?;
        for comment in self.comments.iter().filter(|&comment| left.next_if_eq(comment).is_none()) {
            write!(out, "{}{comment}", if text.contains("\r\n") { "\r\n" } else { "\n" })?;
        }
        out.write_str(&self.around[1])
    }
}

fn comments(text: &str) -> Vec<String> {
    let places = tokens(text, |token| matches!(token, Token::CommentLine(_) | Token::CommentBlock(_)));
    places.into_iter().map(|place| text[place].to_owned()).collect()
}

/// Where the tokens of one kind are. `True` is a truth value too.
fn tokens(text: &str, is_wanted: fn(&Token) -> bool) -> Vec<std::ops::Range<usize>> {
    let lowered = text.to_ascii_lowercase();
    let mut scanner = Scanner::new(&lowered, &Default::default());
    let mut places = Vec::new();
    while let Ok(Some(token)) = scanner.scan() {
        places.extend(is_wanted(&token).then(|| scanner.token_start()..scanner.token_end()));
    }
    places
}

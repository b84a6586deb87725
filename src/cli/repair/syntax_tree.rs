//! A game file as a tree that can be edited, and that prints with all that its author wrote around the values.

use std::fmt;

use jsonc_parser::Scanner;
use jsonc_parser::cst::{CstNode, CstRootNode};
use jsonc_parser::tokens::Token;

/// A noncharacter. Between two of them stands what a game file may have, and the parser would refuse.
const MASK: char = '\u{fdd0}';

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

/// The comments on what was removed come last.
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

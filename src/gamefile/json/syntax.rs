//! Text to a tree, or else the reason that it is not JSON.

use std::ops::Range;

use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind as Kind};
use jsonc_parser::tokens::Token;
use jsonc_parser::{ParseOptions, ParseStringErrorKind, Scanner, ast, parse_to_ast};

use super::tree::{Member, Node, Value};
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::i18n::{Message, message};
use crate::text::quoted;

const MOST_LEVELS: usize = 32;
/// Several times what the largest game needs. It bounds the memory that a tree can take.
const MOST_TOKENS: usize = 500_000;
const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];

pub fn parse_file(text: &str, whole: Span, report: &mut Report) -> Option<Node> {
    let body = whole.at(inside_fence(text));
    match parse(text, body) {
        Ok(Some(node)) => Some(node),
        Ok(None) => report.fail(Diagnostic::error(message!("problem-file-empty")).at(whole.first_byte())),
        Err(diagnostic) => report.fail(diagnostic),
    }
}

/// Parses the part of `source` that `body` covers. `None` if that is only space and comments.
pub fn parse(source: &str, body: Span) -> Result<Option<Node>, Diagnostic> {
    let json = Json { text: &source[body.range()], body };
    let options = ParseOptions {
        allow_missing_commas: false,
        allow_hexadecimal_numbers: false,
        allow_non_finite_numbers: false,
        allow_extended_string_escapes: false,
        ..Default::default()
    };
    let text = json.prepared()?;
    match parse_to_ast(&text, &Default::default(), &options) {
        Ok(parsed) => Ok(parsed.value.map(|value| json.node(value))),
        Err(error) => Err(json.explain(&error)),
    }
}

/// Whether it begins as JSON does, after any fence and comments, or has nothing else.
pub fn is_meant_as_json(text: &str) -> bool {
    let body = &text[inside_fence(text)];
    let mut scanner = Scanner::new(body, &Default::default());
    loop {
        match scanner.scan() {
            Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => {}
            // A table's title may be: [Draft] Habits
            Ok(Some(Token::OpenBracket)) => return !body[scanner.token_end()..].starts_with(char::is_alphabetic),
            Ok(Some(Token::OpenBrace) | None) => return true,
            Ok(Some(_)) => return false,
            Err(_) => return body[scanner.token_start()..].starts_with("/*"),
        }
    }
}

/// Whether it is a game file with something before it, or with its first brace missing.
pub fn has_json_inside(text: &str) -> bool {
    let opens_a_section = |line: &str| {
        let line = line.to_lowercase().replace([' ', '"', '\'', '“', '”'], "");
        ["board:{", "ladders:{", "ladders:[", "snakes:{", "snakes:["].iter().any(|key| line.contains(key))
    };
    unquoted_lines(text).any(|(_, line)| line == "{" || line.starts_with("{\"") || opens_a_section(line))
}

/// Each line that does not begin inside double quotes, trimmed, with its offset.
pub fn unquoted_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut offset, mut quotes) = (0, 0_usize);
    text.split_inclusive('\n').filter_map(move |line| {
        let found = quotes.is_multiple_of(2).then(|| (offset + line.len() - line.trim_start().len(), line.trim()));
        offset += line.len();
        quotes += line.matches('"').count();
        found
    })
}

/// The same lines, with nothing on those of a Markdown fence.
pub fn without_fence(text: &str) -> String {
    let inside = inside_fence(text);
    "\n".repeat(text[..inside.start].matches('\n').count()) + &text[inside]
}

/// All of `text`, less a Markdown fence around it.
fn inside_fence(text: &str) -> Range<usize> {
    let opened = text.trim_start();
    let Some(mark) = ['`', '~'].into_iter().find(|&mark| opened.chars().take_while(|&c| c == mark).count() >= 3) else {
        return 0..text.len();
    };
    let inside = opened.trim_start_matches(mark).trim_start_matches(' ').trim_start_matches(char::is_alphanumeric);
    let start = text.len() - inside.len();
    start..start + inside.trim_end().trim_end_matches(mark).len()
}

/// The text that is parsed, and its place in the source.
struct Json<'a> {
    text: &'a str,
    body: Span,
}

impl Json<'_> {
    fn span(&self, range: Range<usize>) -> Span {
        let boundary = |at: usize| (0..=at.min(self.text.len())).rfind(|&at| self.text.is_char_boundary(at));
        let place = |at| self.body.range().start + boundary(at).unwrap_or(0);
        self.body.at(place(range.start)..place(range.end.max(range.start)))
    }

    /// Checks the limits before any tree is built, and lowers `True`, `FALSE` and `Null`.
    fn prepared(&self) -> Result<String, Diagnostic> {
        let mut text = self.text.to_owned();
        let lowered = self.text.to_ascii_lowercase();
        let mut scanner = Scanner::new(&lowered, &Default::default());
        let (mut levels, mut tokens) = (0_usize, 0);
        while let Ok(Some(token)) = scanner.scan() {
            let range = scanner.token_start()..scanner.token_end();
            match token {
                Token::OpenBrace | Token::OpenBracket => levels += 1,
                Token::CloseBrace | Token::CloseBracket => levels = levels.saturating_sub(1),
                Token::Boolean(_) | Token::Null => text[range.clone()].make_ascii_lowercase(),
                _ => {}
            }
            tokens += 1;
            let fault = match () {
                () if levels > MOST_LEVELS => message!("problem-json-too-deep", most = MOST_LEVELS),
                () if tokens > MOST_TOKENS => message!("problem-json-too-many-values"),
                () => continue,
            };
            return Err(Diagnostic::error(fault).at(self.span(range)));
        }
        Ok(text)
    }

    fn node(&self, value: ast::Value) -> Node {
        let span = self.span(value.start()..value.end());
        let value = match value {
            ast::Value::NullKeyword(_) => Value::Null,
            ast::Value::BooleanLit(boolean) => Value::Boolean(boolean.value),
            ast::Value::NumberLit(number) => Value::Number(number.value.into()),
            ast::Value::StringLit(text) => Value::Text(text.value.into()),
            ast::Value::Array(list) => Value::List(list.elements.into_iter().map(|item| self.node(item)).collect()),
            ast::Value::Object(object) => {
                let member = |property: ast::ObjectProp| Member {
                    key: Node::text_at(self.span(property.name.start()..property.name.end()), property.name.as_str()),
                    value: self.node(property.value),
                };
                Value::Object(object.properties.into_iter().map(member).collect())
            }
        };
        Node { span, value }
    }

    fn explain(&self, error: &ParseError) -> Diagnostic {
        let span = self.span(error.range().start..error.range().end);
        let at = span.range().start - self.body.range().start;
        if let Some(diagnostic) = self.curly_quote_near(at).or_else(|| self.other_format(at)) {
            return diagnostic;
        }
        let fault = |message: Message| Diagnostic::error(message).at(span);
        let rest = &self.text[at..];
        let cut_off = || {
            let end = self.text.trim_end().len();
            Diagnostic::error(message!("problem-json-cut-off"))
                .label(self.span(end..end), message!("problem-label-end"))
        };
        match error.kind() {
            Kind::UnterminatedObject | Kind::UnterminatedArray => {
                cut_off().label(span.first_byte(), message!("problem-label-open"))
            }
            Kind::UnterminatedCommentBlock => fault(message!("problem-json-open-comment")),
            Kind::String(ParseStringErrorKind::UnterminatedStringLiteral) => fault(message!("problem-json-open-text")),
            Kind::String(_) => fault(message!("problem-json-backslash")),
            Kind::MultipleRootJsonValues => {
                fault(message!("problem-json-more")).advice(message!("problem-json-more-advice"))
            }
            Kind::ExpectedComma => fault(message!("problem-json-comma")).advice(message!("problem-json-comma-advice")),
            _ if error.range().end >= self.text.trim_end().len() && !rest.trim_end().ends_with(['}', ']']) => cut_off(),
            Kind::ExpectedColonAfterObjectKey => fault(message!("problem-json-colon")),
            _ => match rest.chars().next().unwrap_or(' ') {
                c if c.is_alphabetic() => fault(message!("problem-json-bare-word")),
                '#' => fault(message!("problem-json-hash")),
                c if !c.is_ascii_graphic() => {
                    fault(message!("problem-json-stray-character", code = format!("U+{:04X}", c as u32)))
                }
                c => fault(message!("problem-json-stray", given = quoted(&c.to_string())))
                    .advice(message!("problem-json-stray-advice")),
            },
        }
    }

    /// A curly quote on the faulty line that stands where a straight one would.
    fn curly_quote_near(&self, at: usize) -> Option<Diagnostic> {
        let start = self.text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let line = self.text[start..].lines().next()?;
        let (offset, quote) = line.match_indices(CURLY_QUOTES).find(|&(offset, quote)| {
            let (before, after) = (line[..offset].trim_end(), line[offset + quote.len()..].trim_start());
            start + offset == at || before.ends_with(['{', '[']) || after.starts_with([':', ',', '}', ']'])
        })?;
        Some(
            Diagnostic::error(message!("problem-json-curly"))
                .label(self.span(start + offset..start + offset + quote.len()), message!("problem-label-curly"))
                .advice(message!("problem-json-curly-advice")),
        )
    }

    /// A file that goes wrong before its first bracket is not JSON at all.
    fn other_format(&self, at: usize) -> Option<Diagnostic> {
        let text = self.text.trim_start();
        if self.text[..at].contains(['{', '[']) || text.starts_with(['{', '[', '/']) {
            return None;
        }
        let first_line = text.lines().next()?;
        let fault = match () {
            () if first_line.starts_with('<') => message!("problem-not-json-markup"),
            () if text.contains('{') => message!("problem-not-json-preamble"),
            () => message!("problem-not-json"),
        };
        let start = self.text.len() - text.len();
        let span = self.span(start..start + first_line.len());
        Some(Diagnostic::error(fault).at(span).advice(message!("problem-not-json-advice")))
    }
}

//! One Fluent pattern on its own: as an author writes it, and as `snakes phrases` prints it.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::ENGLISH;

pub const LONGEST: usize = 2000;
/// Of nested brackets. The parser recurses into each.
const DEEPEST: usize = 6;
/// Of one variable in a phrase. A variable can hold another sentence, so repeats multiply.
pub const MOST_REPEATS: usize = 4;
/// Fluent gives up at 100.
const MOST_PLACEABLES: usize = 90;

#[derive(Debug, PartialEq)]
pub enum Fault {
    /// With the parser's reason.
    Broken(String),
    Runaway,
    /// It names another message, a term or a function.
    Refers(String),
    UnknownVariable(String),
}

/// The most times that one rendering shows each variable. A variable that only chooses a variant has 0.
type Uses<'a> = BTreeMap<&'a str, usize>;

static VARIABLES: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    ENGLISH.patterns().map(|(id, pattern)| (id, uses(pattern).unwrap_or_default().into_keys().collect())).collect()
});

pub fn is_known(id: &str) -> bool {
    VARIABLES.contains_key(id)
}

pub fn variables_of(id: &str) -> Vec<&'static str> {
    VARIABLES.get(id).cloned().unwrap_or_default()
}

/// `pattern` as the message `id`, if it is sound and bounded.
pub fn parse(id: &str, pattern: &str) -> Result<FluentResource, Fault> {
    if !is_known(id) {
        return Err(Fault::Broken("it has no such id".to_owned()));
    }
    let (length, placeables) = (pattern.chars().count(), pattern.matches('{').count());
    if length > LONGEST || placeables > MOST_PLACEABLES || depth(pattern) > DEEPEST {
        return Err(Fault::Runaway);
    }
    // Indented, no line can begin another message. The empty literal lets a phrase begin with any character.
    let source = format!("{id} = {{\"\"}}{}\n", pattern.trim().replace('\r', "").replace('\n', "\n "));
    let resource = FluentResource::try_new(source).map_err(|(_, errors)| Fault::Broken(errors[0].kind.to_string()))?;
    let entries: Vec<_> = resource.entries().collect();
    let pattern = match &entries[..] {
        [Entry::Message(ast::Message { value: Some(pattern), attributes, .. })] if attributes.is_empty() => pattern,
        _ => return Err(Fault::Broken("a line begins with a full stop".to_owned())),
    };
    for (name, repeats) in uses(pattern)? {
        if !VARIABLES[id].contains(&name) {
            return Err(Fault::UnknownVariable(name.to_owned()));
        }
        if repeats > MOST_REPEATS {
            return Err(Fault::Runaway);
        }
    }
    Ok(resource)
}

/// A pattern as [`parse`] reads it. Lines that were only wrapped are joined.
pub fn written(pattern: &Pattern<&str>) -> String {
    let (id, value) = (ast::Identifier { name: "m" }, Some(pattern.clone()));
    let message = Entry::Message(ast::Message { id, value, attributes: Vec::new(), comment: None });
    let source = fluent_syntax::serializer::serialize(&ast::Resource { body: vec![message] });
    let lines = source["m =".len()..].lines().map(str::trim).filter(|line| !line.is_empty());
    let mut text = String::new();
    for line in lines {
        let is_part_of_a_selector = line.starts_with(['[', '*', '}']);
        if !text.is_empty() {
            text.push(if is_part_of_a_selector { '\n' } else { ' ' });
        }
        text += line;
    }
    text
}

fn depth(pattern: &str) -> usize {
    let depths = pattern.chars().scan(0_usize, |depth, c| {
        *depth = (*depth + usize::from(matches!(c, '{' | '('))).saturating_sub(usize::from(matches!(c, '}' | ')')));
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

pub fn uses<'a>(pattern: &Pattern<&'a str>) -> Result<Uses<'a>, Fault> {
    let mut total = Uses::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        for (name, times) in expression_uses(expression)? {
            *total.entry(name).or_default() += times;
        }
    }
    Ok(total)
}

fn expression_uses<'a>(expression: &Expression<&'a str>) -> Result<Uses<'a>, Fault> {
    match expression {
        Expression::Inline(inline) => inline_uses(inline),
        Expression::Select { selector, variants } => {
            let mut most: Uses = inline_uses(selector)?.into_keys().map(|name| (name, 0)).collect();
            for variant in variants {
                for (name, times) in uses(&variant.value)? {
                    most.insert(name, times.max(most.get(name).copied().unwrap_or(0)));
                }
            }
            Ok(most)
        }
    }
}

fn inline_uses<'a>(inline: &InlineExpression<&'a str>) -> Result<Uses<'a>, Fault> {
    match inline {
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => Ok(Uses::new()),
        InlineExpression::VariableReference { id } => Ok(Uses::from([(id.name, 1)])),
        InlineExpression::Placeable { expression } => expression_uses(expression),
        InlineExpression::FunctionReference { id, .. }
        | InlineExpression::MessageReference { id, .. }
        | InlineExpression::TermReference { id, .. } => Err(Fault::Refers(id.name.to_owned())),
    }
}

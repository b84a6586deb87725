//! A game's language, and its author's own phrases.

use std::collections::BTreeMap;

use unic_langid::LanguageIdentifier;

use super::fields::{Fields, given_twice};
use super::tree::{Node, Value};
use crate::diagnostic::{Diagnostic, Report};
use crate::text::{grouped, listed, nearest, printable, quoted};
use crate::wording::phrase::{self, Fault};
use crate::wording::{ENGLISH, LANGUAGES, Language};

const LONGEST_TAG: usize = 35;
const LONGEST_ID: usize = 60;

/// The tag, and the patterns by id.
pub fn read(game: &Fields, report: &mut Report) -> (String, BTreeMap<String, String>) {
    let phrases = game.get("phrases").map(|node| phrases(node, report));
    let tag = game.get("language").and_then(|node| tag(node, phrases.as_ref(), report));
    (tag.unwrap_or_else(|| ENGLISH.tag.to_owned()), phrases.unwrap_or_default())
}

fn tag(node: &Node, phrases: Option<&BTreeMap<String, String>>, report: &mut Report) -> Option<String> {
    let written = node.text("the language", report)?.trim();
    let shipped = format!("the languages are {}", listed(LANGUAGES.iter().map(|language| language.tag), "and"));
    let tag = written.parse::<LanguageIdentifier>().ok();
    let Some(tag) = tag.filter(|tag| tag.language.as_str().len() <= 3 && written.len() <= LONGEST_TAG) else {
        let fault = Diagnostic::error(format!("{} is not a language tag, such as es or pt-BR", node.shown()));
        return report
            .fail(fault.at(node.span).hint(format!("{shipped}: write es for Spanish, de for German, and so on")));
    };
    let no_catalog = format!("there is no catalog for the language {}", node.shown());
    match phrases.filter(|phrases| !phrases.is_empty()) {
        _ if Language::serving(written).is_some() => {}
        None => {
            report.add(Diagnostic::error(no_catalog).at(node.span).hint(shipped + "; for another, give it \"phrases\""))
        }
        Some(phrases) => {
            let gaps = ENGLISH.patterns().filter(|(id, _)| is_for_readers(id) && !phrases.contains_key(*id)).count();
            if gaps > 0 {
                let message = format!("{no_catalog}, so English fills the gaps in \"phrases\": {}", grouped(gaps));
                report.add(Diagnostic::warning(message).at(node.span).hint("`snakes phrases` prints them all"));
            }
        }
    }
    Some(tag.to_string())
}

/// Whether a page or an export can show a message. The others are for those who make a game.
fn is_for_readers(id: &str) -> bool {
    !["editor-", "problem-", "table-", "language-", "preset-"].iter().any(|area| id.starts_with(area))
}

fn phrases(node: &Node, report: &mut Report) -> BTreeMap<String, String> {
    let mut phrases = BTreeMap::new();
    let Value::Object(members) = &node.value else {
        report.add(node.must_be("\"phrases\"", "a map from message id to text"));
        return phrases;
    };
    let mut first_spans = BTreeMap::new();
    for member in members.iter().filter(|member| !member.value.is_null()) {
        let (id, key) = (member.name(), &member.key);
        if let Some(first) = first_spans.insert(id.clone(), key.span) {
            report.add(given_twice(&format!("the phrase {}", key.shown()), key.span, first));
        }
        let errors = report.errors();
        let pattern = member.value.prose("a phrase", report).unwrap_or_default();
        if id.chars().count() > LONGEST_ID {
            report.add(Diagnostic::error(format!("a message's id has at most {LONGEST_ID} characters")).at(key.span));
        } else if !phrase::is_known(&id) {
            report.add(unknown_id(&id).at(key.span));
        } else if let Some(fault) = phrase::parse(&id, &pattern).err().filter(|_| report.errors() == errors) {
            report.add(refusal(&id, fault).at(member.value.span));
        }
        phrases.insert(id, pattern);
    }
    phrases
}

fn unknown_id(id: &str) -> Diagnostic {
    let ids: Vec<&str> = ENGLISH.patterns().map(|(id, _)| id).collect();
    let hint = nearest(id, &ids).map(|near| format!("did you mean {}?", quoted(near)));
    Diagnostic::warning(format!("there is no message {}, so this phrase is not used", quoted(id)))
        .hint(hint.unwrap_or_else(|| "`snakes phrases` lists the messages".to_owned()))
}

fn refusal(id: &str, fault: Fault) -> Diagnostic {
    let variables = match &phrase::variables_of(id)[..] {
        [] => "this message has no variables".to_owned(),
        names => format!("it can use {}", listed(names.iter().map(|name| format!("{{ ${name} }}")), "and")),
    };
    let (cause, hint) = match fault {
        Fault::Broken(why) => (
            format!("is not a Fluent pattern: {}", printable(&why)),
            format!("{variables}; a brace of your own is written {{\"{{\"}}"),
        ),
        Fault::Runaway => (
            "would run away".to_owned(),
            format!(
                "keep it to {} characters, with few braces, and no variable more than {} times",
                grouped(phrase::LONGEST),
                phrase::MOST_REPEATS
            ),
        ),
        Fault::Refers(name) => (format!("refers to {}, but a phrase stands alone", quoted(&name)), variables),
        Fault::UnknownVariable(name) => {
            (format!("has the unknown variable {}", quoted(&format!("${name}"))), variables)
        }
    };
    Diagnostic::error(format!("the phrase {} {cause}", quoted(id))).hint(hint)
}

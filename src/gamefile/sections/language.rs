//! A game's language, and its author's own phrases.

use std::collections::BTreeMap;

use unic_langid::LanguageIdentifier;

use crate::diagnostic::{Diagnostic, Report};
use crate::gamefile::json::fields::{Fields, given_twice};
use crate::gamefile::json::tree::Node;
use crate::i18n::phrase::{self, Fault};
use crate::i18n::{Count, ENGLISH, LANGUAGES, Language, Message, Value, message};
use crate::text::{nearest, printable, quoted};

const LONGEST_TAG: usize = 35;
const LONGEST_ID: usize = 60;

/// The tag, and the patterns by id.
pub fn read(game: &Fields, report: &mut Report) -> (String, BTreeMap<String, String>) {
    let phrases = game.get("phrases").map(|node| phrases(node, report));
    let tag = game.get("language").and_then(|node| of_the_page(node, phrases.as_ref(), report));
    (tag.unwrap_or_else(|| ENGLISH.tag.to_owned()), phrases.unwrap_or_default())
}

/// A BCP 47 tag, in its usual letter case.
pub fn tag(node: &Node, report: &mut Report) -> Option<String> {
    let written = node.text(report)?.trim();
    let tag = written.parse::<LanguageIdentifier>().ok();
    let tag = tag.filter(|tag| tag.language.as_str().len() <= 3 && written.len() <= LONGEST_TAG);
    tag.map(|tag| tag.to_string()).or_else(|| {
        let fault = Diagnostic::error(message!("problem-not-a-language", given = node.shown()));
        report.fail(fault.at(node.span).advice(shipped()))
    })
}

fn shipped() -> Message {
    message!(
        "problem-languages-are",
        languages = Value::list("list-and", LANGUAGES.iter().map(|language| language.tag))
    )
}

fn of_the_page(node: &Node, phrases: Option<&BTreeMap<String, String>>, report: &mut Report) -> Option<String> {
    let tag = tag(node, report)?;
    match phrases.filter(|phrases| !phrases.is_empty()) {
        _ if Language::serving(&tag).is_some() => {}
        None => {
            let fault = Diagnostic::error(message!("problem-no-catalog", language = node.shown())).at(node.span);
            report.add(fault.advice(shipped()).advice(message!("problem-no-catalog-advice")));
        }
        Some(phrases) => {
            let is_needed = |id: &str| can_reach_a_page(id) && !id.starts_with("preset-");
            let is_a_gap = |(id, _): &(&str, _)| is_needed(id) && !phrases.contains_key(*id);
            let gaps = ENGLISH.patterns().filter(is_a_gap).count();
            if gaps > 0 {
                let fault = message!("problem-phrase-gaps", language = node.shown(), gaps = Count(gaps));
                report.add(Diagnostic::warning(fault).at(node.span).advice(message!("problem-phrases-advice")));
            }
        }
    }
    Some(tag)
}

/// Whether a page or an export can show a message. The others are for those who make a game.
fn can_reach_a_page(id: &str) -> bool {
    !["editor-", "problem-", "table-", "language-"].iter().any(|area| id.starts_with(area))
}

fn phrases(node: &Node, report: &mut Report) -> BTreeMap<String, String> {
    let mut phrases = BTreeMap::new();
    let members = node.map(r#"{ "button-roll": "..." }"#, report).unwrap_or_default();
    let (mut first_spans, mut idle) = (BTreeMap::new(), Vec::new());
    for member in members.iter().filter(|member| !member.value.is_null()) {
        let (id, key) = (member.name(), &member.key);
        if let Some(first) = first_spans.insert(id.clone(), key.span) {
            report.add(given_twice(&key.shown(), key.span, first));
        }
        let errors = report.errors();
        let pattern = member.value.prose(report).unwrap_or_default();
        if id.chars().count() > LONGEST_ID {
            report.add(Diagnostic::error(message!("problem-phrase-id-too-long", most = LONGEST_ID)).at(key.span));
        } else if !can_reach_a_page(&id) {
            idle.push(key);
        } else if !phrase::is_known(&id) {
            report.add(unknown_id(&id).at(key.span));
        } else if let Some(fault) = phrase::parse(&id, &pattern).err().filter(|_| report.errors() == errors) {
            report.add(refusal(&id, fault).at(member.value.span));
        }
        phrases.insert(id, pattern);
    }
    // All that `snakes phrases` prints may have been pasted, so there is one note however many there are.
    if let Some((first, others)) = idle.split_first() {
        let note = match others.len() {
            0 => message!("problem-phrase-idle", id = first.shown()),
            _ => message!("problem-phrases-idle", id = first.shown(), count = Count(idle.len())),
        };
        report.add(Diagnostic::note(note).at(first.span));
    }
    phrases
}

fn unknown_id(id: &str) -> Diagnostic {
    let ids: Vec<&str> = ENGLISH.patterns().map(|(id, _)| id).collect();
    let fault = Diagnostic::warning(message!("problem-phrase-unknown", id = quoted(id)));
    match nearest(id, &ids) {
        Some(_) => fault.suggesting(id, &ids),
        None => fault.advice(message!("problem-phrases-advice")),
    }
}

fn refusal(id: &str, fault: Fault) -> Diagnostic {
    let variables = match &phrase::variables_of(id)[..] {
        [] => message!("problem-phrase-no-variables"),
        names => {
            let names = Value::list("list-and", names.iter().map(|name| format!("{{ ${name} }}")));
            message!("problem-phrase-variables", variables = names)
        }
    };
    let id = quoted(id);
    match fault {
        Fault::Broken(why) => Diagnostic::error(message!("problem-phrase-broken", id = id, why = printable(&why)))
            .advice(variables)
            .advice(message!("problem-phrase-broken-advice", brace = r#"{"{"}"#)),
        Fault::Runaway => Diagnostic::error(message!("problem-phrase-runaway", id = id)).advice(message!(
            "problem-phrase-runaway-advice",
            longest = Count(phrase::LONGEST),
            repeats = phrase::MOST_REPEATS
        )),
        Fault::Refers(name) => {
            Diagnostic::error(message!("problem-phrase-refers", id = id, name = quoted(&name))).advice(variables)
        }
        Fault::UnknownVariable(name) => {
            let name = quoted(&format!("${name}"));
            // An earlier release may have had it, and a stored game must still open.
            Diagnostic::warning(message!("problem-phrase-unknown-variable", id = id, name = name)).advice(variables)
        }
    }
}

//! The catalogs, held against each other and against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::harness::*;
use crate::languages::tags;

/// Only a terminal shows the messages in this folder.
const IN_ENGLISH_ONLY: &str = "cli";

type Names = BTreeSet<String>;

struct Entry {
    file: PathBuf,
    pattern: String,
    variables: Names,
}

/// A `message!` or a `say!` in the source.
struct Call {
    /// `None` if it is chosen while the program runs.
    id: Option<String>,
    slots: Names,
    /// A template leaves some slots for later.
    is_a_template: bool,
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn name_at(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap()
}

fn catalog(tag: &str) -> BTreeMap<String, Entry> {
    let mut entries = BTreeMap::new();
    let folder = in_project(&format!("src/i18n/catalogs/{tag}"));
    for path in files_in(&folder) {
        let source = std::fs::read_to_string(&path).unwrap();
        if let Err((_, faults)) = fluent_syntax::parser::parse(&*source) {
            panic!("{}: {faults:?}", path.display());
        }
        let unwrapped = source.replace("\n ", " ").replace("\n}", " }");
        for line in unwrapped.lines().filter(|line| line.starts_with(char::is_alphabetic)) {
            let (id, pattern) = line.split_once(" =").unwrap();
            let entry = Entry {
                file: path.strip_prefix(&folder).unwrap().to_owned(),
                pattern: pattern.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "),
                variables: pattern
                    .split('$')
                    .skip(1)
                    .map(|rest| name_at(rest).to_owned())
                    .filter(|name| !name.is_empty())
                    .collect(),
            };
            assert!(entries.insert(id.to_owned(), entry).is_none(), "{tag} has {id} twice");
        }
    }
    entries
}

/// Each file that can name a message, with its text.
fn sources() -> Vec<(PathBuf, String)> {
    let is_code = |path: &PathBuf| path.extension().is_none_or(|kind| kind != "ftl" && kind != "png");
    let read = |path: PathBuf| {
        let text = std::fs::read_to_string(&path).unwrap();
        (path, text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n"))
    };
    files_in(&in_project("src")).into_iter().filter(is_code).map(read).collect()
}

/// The arguments of the call whose opening bracket stands just before `text`.
fn arguments(text: &str) -> Vec<&str> {
    let (mut found, mut start, mut depth, mut is_in_text) = (Vec::new(), 0, 0, false);
    for (at, c) in text.char_indices() {
        match c {
            '"' if !text[..at].ends_with(['\\']) && !text[at - at.min(1)..].starts_with("'\"'") => is_in_text ^= true,
            _ if is_in_text => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ',' | ')' if depth == 0 => {
                found.push(text[std::mem::replace(&mut start, at + 1)..at].trim());
                if c == ')' {
                    break;
                }
            }
            _ => {}
        }
    }
    found.into_iter().filter(|argument| !argument.is_empty()).collect()
}

fn statement_around(source: &str, at: usize) -> &str {
    let ends = [";\n", "{\n", "),\n"];
    let start = ends.iter().filter_map(|end| source[..at].rfind(end)).max().unwrap_or(0);
    let length = ends.iter().filter_map(|end| source[at..].find(end)).min().unwrap_or(source.len() - at);
    &source[start..at + length]
}

fn calls(source: &str) -> Vec<Call> {
    let call = |at: usize, opening: &str| {
        let arguments = arguments(&source[at + opening.len()..]);
        let (id, slots) = arguments.get(usize::from(opening == "say!(")..)?.split_first()?;
        let slots = slots.iter().filter(|slot| slot[name_at(slot).len()..].trim_start().starts_with('='));
        Some(Call {
            id: id.strip_prefix('"').map(|id| id.trim_end_matches('"').to_owned()),
            slots: slots.map(|slot| name_at(slot).to_owned()).collect(),
            is_a_template: statement_around(source, at).contains("template("),
        })
    };
    let openings = ["message!(", "say!("].into_iter().flat_map(|opening| source.match_indices(opening));
    openings.filter_map(|(at, opening)| call(at, opening)).collect()
}

/// Each text in double quotes that has the form of an id, but for the names of elements, of features and of lists.
fn mentions(source: &str) -> impl Iterator<Item = &str> {
    let is_in_an_id = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    let is_an_id =
        move |text: &str| text.trim_matches('-') == text && text.contains('-') && text.chars().all(is_in_an_id);
    let is_other =
        |before: &str| [" id=", " for=", "feature = ", "list(", "runs("].iter().any(|it| before.ends_with(it));
    let with_lead = source.split('"').zip(source.split('"').skip(1));
    with_lead.filter(move |&(before, text)| is_an_id(text) && !is_other(before)).map(|(_, text)| text)
}

/// What is wrong with the messages that a source file names.
fn faults_in(source: &str, is_rust: bool, english: &BTreeMap<String, Entry>) -> Vec<String> {
    let calls = if is_rust { calls(source) } else { Vec::new() };
    let fits = |call: &Call, entry: &Entry| match call.is_a_template {
        true => call.slots.is_subset(&entry.variables),
        false => call.slots == entry.variables,
    };
    let mut faults = Vec::new();
    for (call, id) in calls.iter().filter_map(|call| Some((call, call.id.as_ref()?))) {
        if !english.get(id).is_some_and(|entry| fits(call, entry)) {
            faults.push(format!("the catalog has no {id} with the slots {:?}", call.slots));
        }
    }
    // Where a file chooses among ids, each must be like its neighbours, and get its slots from a call there.
    let choosers: Vec<&Call> = calls.iter().filter(|call| call.id.is_none()).collect();
    let area = |id: &str| id.split('-').next().unwrap().to_owned();
    let is_direct = |id: &&str| calls.iter().any(|call| call.id.as_deref() == Some(id));
    let (known, unknown): (Vec<&str>, Vec<&str>) =
        mentions(source).filter(|id| !is_direct(id)).partition(|&id| english.contains_key(id));
    let mut areas: Names = known.iter().filter(|_| is_rust).map(|id| area(id)).collect();
    areas.extend(["editor", "problem"].map(String::from).into_iter().filter(|area| is_rust || area == "editor"));
    faults.extend(unknown.iter().filter(|id| areas.contains(&area(id))).map(|id| format!("the catalog has no {id}")));
    for id in known.iter().filter(|_| choosers.iter().any(|call| !call.slots.is_empty())) {
        if !choosers.iter().any(|call| call.is_a_template || english[*id].variables.is_subset(&call.slots)) {
            faults.push(format!("no call gives {id} its slots"));
        }
    }
    faults
}

#[test]
fn the_source_names_only_messages_that_exist_and_gives_each_its_slots() {
    let english = catalog("en");
    let in_file = |(path, source): (PathBuf, String)| {
        let faults = faults_in(&source, path.extension().is_some_and(|kind| kind == "rs"), &english);
        faults.into_iter().map(move |fault| format!("{}: {fault}", path.display()))
    };
    let faults: Vec<String> = sources().into_iter().flat_map(in_file).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_wrong_id_or_slot_in_the_source_would_be_noticed() {
    let english = catalog("en");
    for (source, faults) in [
        (r#"message!("list-range", first = f(1, ")"), last = 2)"#, 0),
        (r#"catalog.template(&message!("list-range", first = 1))"#, 0),
        (r#"message!("list-rang", first = 1, last = 2)"#, 1),
        (r#"say!(catalog, "list-range", first = 1)"#, 1),
        (r#"say!(catalog, "list-range", first = 1, last = 2, step = 3)"#, 1),
        (r#"message!(if a { "list-and" } else { "list-ro" }, others = 1, last = 2)"#, 1),
        (r#"let id = "list-and"; message!(id, other = 1, last = 2)"#, 1),
    ] {
        assert_eq!(faults_in(source, true, &english).len(), faults, "{source}");
    }
}

#[test]
fn every_message_is_used() {
    let source: String = sources().into_iter().map(|(_, text)| text).collect();
    let is_quoted = |text: &str| source.contains(&format!("\"{text}\""));
    let is_used = |id: &str, entry: &Entry| {
        // A preset holds the English text, an event's id is made from its keyword, and a shell script has no quotes.
        let is_in_a_preset = id.starts_with("preset-") && is_quoted(&entry.pattern);
        let names_an_event = id.strip_prefix("problem-event-").is_some_and(is_quoted);
        is_quoted(id) || is_in_a_preset || names_an_event || source.contains(&format!("/^{id} "))
    };
    let unused: Vec<String> =
        catalog("en").into_iter().filter(|(id, entry)| !is_used(id, entry)).map(|(id, _)| id).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn every_catalog_has_every_message_with_its_variables_and_no_other() {
    let outline = |tag: &str| -> Names {
        let line = |(id, entry): (String, Entry)| format!("{}: {id} {:?}", entry.file.display(), entry.variables);
        let is_translated = |(_, entry): &(String, Entry)| !entry.file.starts_with(IN_ENGLISH_ONLY);
        catalog(tag).into_iter().filter(is_translated).map(line).collect()
    };
    let english = outline("en");
    for tag in tags() {
        let own = outline(&tag);
        let (missing, spare): (Vec<_>, Vec<_>) =
            (english.difference(&own).collect(), own.difference(&english).collect());
        assert!(own == english, "{tag} lacks {missing:#?} and has {spare:#?}");
    }
}

#[test]
fn every_file_of_the_catalog_is_compiled_in() {
    let languages = std::fs::read_to_string(in_project("src/i18n/languages.rs")).unwrap();
    for file in BTreeSet::from_iter(catalog("en").into_values().map(|entry| entry.file.with_extension(""))) {
        assert_has(&languages, &format!("\"{}\"", file.to_str().unwrap().replace('\\', "/")));
    }
}

/// A later release may drop any message, or any variable of one.
#[test]
fn a_stored_game_opens_with_phrases_for_messages_that_have_changed() {
    let phrases = json!({ "button-gone": "Lost", "rules-heading": "Lost { $gone }", "rules-own": "Our own rules" });
    let folder = Folder::with("snakes.json", changed(preset("lesson"), json!({ "phrases": phrases })).to_string());
    let ran = folder.run("build -o page.html").exits(0).says("no message \"button-gone\"").says("variable \"$gone\"");
    assert_eq!(ran.err.matches("is not used").count(), 2);
    let page = folder.read("page.html");
    assert_has(&page, &format!(">{}</h2>", catalog("en")["rules-heading"].pattern));
    assert_has(&page, ">Our own rules<");
}

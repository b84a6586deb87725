//! Runs the examples in the README and the docs.
#![cfg(unix)]

use std::fs;
use std::path::PathBuf;

use crate::harness::*;

fn documents() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir(in_project("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.filter(|path| path.extension().is_some_and(|kind| kind == "md")).chain([in_project("README.md")]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn blocks<'a>(document: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    document.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// In a `console` block, a line after `$ ` is run, in one folder for each document. The lines below it
/// must be printed, each up to its first `...`. A status other than 0 is given as `# status N`.
#[test]
fn each_command_does_what_is_shown() {
    let mut commands = 0;
    for (path, document) in documents() {
        let folder = Folder::new();
        for example in blocks(&document, "console").flat_map(|block| block.strip_prefix("$ ").unwrap().split("\n$ ")) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            println!("{}: {command}", path.display());
            let status = command.split_once("# status ").map_or(0, |(_, status)| status.parse().unwrap());
            let printed = folder.shell(&format!("exec 2>&1; {command}")).exits(status).out;
            shown.lines().for_each(|line| assert_has(&printed, line.split("...").next().unwrap().trim_end()));
            commands += 1;
        }
    }
    assert!(commands >= 20);
}

#[test]
fn each_game_file_builds_with_no_warning() {
    let documents = documents();
    let files: Vec<&str> =
        documents.iter().flat_map(|(_, text)| blocks(text, "json")).filter(|json| json.contains("\"board\"")).collect();
    assert!(files.len() >= 2);
    for file in files {
        Folder::with("snakes.json", file).run("build --strict").exits(0);
    }
}

#[test]
fn each_link_within_the_project_leads_somewhere() {
    for (path, document) in documents() {
        // What is shown as code is no link.
        let prose: String = document.split('`').step_by(2).collect();
        let targets = prose.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(path.parent().unwrap().join(target).exists(), "{target} in {}", path.display());
        }
    }
}

//! The scripts that the workflows run.
#![cfg(unix)]

use std::fs;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use scraper::{Html, Selector};

use crate::harness::*;

#[test]
fn the_committed_site_is_fresh_and_its_front_page_leads_to_all_of_it() {
    let folder = Folder::new();
    let build = in_project("src/site/build");
    folder.shell(&format!("SNAKES=snakes '{}' site", build.display())).exits(0);
    let files = folder.shell("cd site && find * -type f | sort").exits(0).out;

    let front = Html::parse_document(&(folder.read("site/index.html") + &folder.read("site/guide.html")));
    let links = Selector::parse("[href], [src]").unwrap();
    let addresses = front.select(&links).filter_map(|link| link.attr("href").or(link.attr("src")));
    let targets: Vec<_> =
        addresses.filter_map(|address| address.split('#').next()).filter(|it| !it.is_empty()).collect();
    assert!(targets.iter().all(|target| files.lines().any(|file| file == *target)), "{targets:?} in {files}");
    for file in files.lines() {
        assert!(targets.contains(&file), "nothing leads to {file}");
        let [fresh, committed] = [folder.path("site"), in_project("output")].map(|site| fs::read(site.join(file)).ok());
        assert!(fresh == committed, "output/{file} is stale: run src/site/build");
    }
}

/// The site has no other page of the manual, so a link to one becomes plain text.
#[test]
fn the_sites_guide_is_that_of_the_manual() {
    let guide = fs::read_to_string(in_project("docs/guide.md")).unwrap();
    let guide = guide.replace("](../output/", "](");
    let mut leaves_the_site = false;
    let events = Parser::new_ext(&guide, Options::ENABLE_TABLES).into_offset_iter().filter_map(|(mut event, place)| {
        match &mut event {
            Event::Start(Tag::Heading { id, .. }) => {
                *id = Some(guide[place].trim_matches(['#', ' ', '\n']).to_lowercase().replace(' ', "-").into());
            }
            Event::Start(Tag::Image { dest_url, .. }) => *dest_url = format!("figures/{dest_url}").into(),
            Event::Start(Tag::Link { dest_url, .. }) => leaves_the_site = dest_url.contains(".md"),
            _ => {}
        }
        let is_a_link = matches!(event, Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link));
        (!(is_a_link && leaves_the_site)).then_some(event)
    });
    let mut body = String::new();
    pulldown_cmark::html::push_html(&mut body, events);
    let fresh = fs::read_to_string(in_project("src/site/guide.html")).unwrap().replace("<!-- guide -->\n", &body);
    let path = in_project("output/guide.html");
    if fs::read_to_string(&path).ok().as_ref() != Some(&fresh) {
        fs::write(&path, fresh).unwrap();
        panic!("output/guide.html was stale, and has been rewritten: commit it");
    }
}

#[test]
fn a_packed_program_runs_and_one_that_builds_another_lesson_is_not_packed() {
    let folder = Folder::with("other", "#!/bin/sh\necho snakes 0\n");
    let package = format!("'{}'", in_project(".github/package").display());
    assert_ne!(folder.shell(&format!("chmod +x other && {package} ./other linux packed")).status, Some(0));
    folder.shell(&format!("{package} \"$(command -v snakes)\" linux packed")).exits(0);

    let name = concat!("snakes-", env!("CARGO_PKG_VERSION"), "-linux");
    assert_eq!(folder.names_in("packed"), [format!("{name}.tar.gz")]);
    folder.shell(&format!("tar -xzf packed/*.gz && {name}/snakes trace && ls {name}")).exits(0).prints("LICENSE");
}

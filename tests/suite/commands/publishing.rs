//! The scripts that the workflows run.
#![cfg(unix)]

use std::fs;

use scraper::{Html, Selector};

use crate::harness::*;

#[test]
fn the_committed_site_is_fresh_and_its_front_page_leads_to_all_of_it() {
    let folder = Folder::new();
    let build = in_project("src/site/build");
    folder.shell(&format!("SNAKES=snakes '{}' site", build.display())).exits(0);
    let files = folder.shell("cd site && find * -type f | sort").exits(0).out;

    let front = Html::parse_document(&folder.read("site/index.html"));
    let links = Selector::parse("[href], [src]").unwrap();
    let mut targets: Vec<_> = front.select(&links).filter_map(|link| link.attr("href").or(link.attr("src"))).collect();
    targets.push("index.html");
    assert!(targets.iter().all(|target| files.lines().any(|file| file == *target)), "{targets:?} in {files}");
    for file in files.lines() {
        assert!(targets.contains(&file), "nothing leads to {file}");
        let [fresh, committed] = [folder.path("site"), in_project("output")].map(|site| fs::read(site.join(file)).ok());
        assert!(fresh == committed, "output/{file} is stale: run src/site/build");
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

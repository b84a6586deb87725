use snakes::Game;

use crate::harness::*;

#[test]
fn what_is_extracted_builds_the_same_page_even_after_mail() {
    let folder = Folder::new();
    let page = folder.run("build --preset classic --set rules.chain=true --set title=Zoë -o -").exits(0).out;
    for mailed in [page.clone(), page.replace('\n', "\r\n"), format!("\u{feff}<!-- saved -->\n{page}")] {
        folder.write("mailed.html", mailed);
        folder.run("verify mailed.html").exits(0).prints("agrees with its game");
        folder.run("extract mailed.html -o game.json --force").exits(0);
        assert_eq!(folder.run("build game.json -o -").exits(0).out, page);
    }
}

#[test]
fn what_is_not_our_page_is_an_error() {
    let folder = Folder::with("other.html", "<!DOCTYPE html><p>Hello");
    folder.run("init").exits(0);
    for command in ["verify", "extract"] {
        folder.run(&format!("{command} other.html")).exits(2).says("no embedded game");
        folder.run(&format!("{command} snakes.json")).exits(2).says("not an HTML page");
    }
}

/// These two files are never to be regenerated: they stand for what users already have.
#[test]
fn format_1_still_opens() {
    let [file, page] =
        ["json", "html"].map(|kind| std::fs::read(in_project(&format!("tests/fixtures/format-1.{kind}"))).unwrap());
    let game = Game::load(&file).unwrap();
    assert_eq!(Game::load(&page).unwrap(), game);
    assert_eq!(snakes::verify(&page).unwrap(), [""; 0]);
    let finals: Vec<Vec<usize>> =
        game.traces().iter().map(|trace| trace.moves.iter().map(|played| played.to).collect()).collect();
    assert_eq!(finals, [vec![0, 15, 21, 0, 9], vec![15, 30]]);
}

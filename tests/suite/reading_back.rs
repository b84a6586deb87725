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
fn verify_says_which_kind_of_thing_was_changed() {
    let folder = Folder::new();
    let page = folder.run("build --set page.live=true --set page.odds=true -o -").exits(0).out;
    for (old, new, finding) in [
        (
            "\"to\">17<",
            "\"to\">18<",
            "table: scenario \"main\", row 5: the cell under Final is \"18\", but should be \"17\"",
        ),
        (">None; endpoint is not a start<", ">None<", "table: scenario \"main\", row 6"),
        ("<td>22</td><td>12<", "<td>22</td><td>13<", "table: the snakes, row 2"),
        (">12.84<", ">11.84<", "table: the odds: Mean"),
        ("\"22\":12", "\"22\":13", "embedded data: the game was changed"),
        ("\"chain\":false", "\"chain\":true", "embedded data: the game was changed"),
        ("\"22\":12", "\"22\":99", "embedded data: the game is not valid"),
        ("\"to\":17", "\"to\":18", "embedded data: scenario \"main\", move 5: \"to\" is 18, but should be 17"),
        ("[22],12,", "[22],13,", "embedded data: the live game: a roll of 1 from 21"),
        ("id=\"play\"", "id=\"gone\"", "embedded data: the list of moves is missing"),
        ("data-connection=\"3-11\"", "data-connection=\"3-12\"", "drawing: the connection from 3 to 11 is not drawn"),
        ("class=\"way\" d=\"M256", "class=\"way\" d=\"M356", "drawing: the connection from 3 to 11 does not join"),
        ("data-connection=\"3-11\"", "data-connection=\"3-11\" transform=\"translate(100)\"", "by a transform"),
        (">3.22</text>", ">9.22</text>", "drawing: the heat map has \"9.22\" on square 24, but should have 3.22"),
        ("</script></body></html>", "", "file: the page is cut off"),
        (">19</text>", ">91</text>", "drawing: square 19 does not show its number"),
        (
            "<main>",
            "<main><img src=\"https://example.org/a.png\">",
            "outside resource: <img> refers to \"https://example.org/a.png\"",
        ),
        ("<main>", "<main><noscript><link rel=stylesheet href=a.css></noscript>", "outside resource"),
        ("<main>", "<main><svg><image xlink:href=\"a.png\"/></svg>", "outside resource"),
        ("<main>", "<main style=\"background: URL(a.png)\">", "outside resource"),
        ("<style>", "<style>@import 'a.css';", "outside resource"),
        ("<title>", "<meta http-equiv=refresh content='0;url=a.html'><title>", "outside resource"),
        ("default-src 'none'", "default-src *", "outside resource: the content security policy"),
    ] {
        folder.write("page.html", edited(&page, old, new));
        folder.run("verify page.html").exits(1).prints(finding);
    }
}

#[test]
fn verify_minds_meaning_and_not_looks() {
    let page = Game::preset("lesson").unwrap().page().unwrap();
    let restyled = edited(&edited(&page, "#fbf7ef", "#fff"), "<h2>Rules", "<p>Good luck!</p><h2>The rules");
    assert_eq!(snakes::verify(restyled.as_bytes()).unwrap(), [""; 0]);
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

//! Themes and colours, the poster's sheets, and the board as a PNG.

use serde_json::{Value, json};

use super::desk::Desk;
use crate::harness::assert_has;

#[test]
fn she_picks_a_theme_and_colours_and_can_go_back() {
    let desk = Desk::new();
    let thumbnails = "new Set(all('#themes .figure').map((figure) => figure.firstChild.outerHTML)).size";
    assert_eq!(desk.read(thumbnails), "4");
    desk.click("#themes [value=space]");
    desk.run("for (let time = 0; time < 7; time++) one('#add-color').click()");
    assert_eq!(desk.read("[all('#colors input').length, one('#add-color').hidden]"), "6,true");
    desk.run("for (const well of all('#colors button').slice(2).reverse()) { well.click(); await settled() }");
    desk.run("enter('#colors input', '#010101'); enter('#colors input', '#123456')");
    assert_eq!(desk.game()["look"], json!({ "theme": "space", "colors": ["#123456", "#8fd3f4"] }));
    desk.run("one('#undo').click()");
    assert_eq!(desk.value("#colors input"), "#ffd95e");
    desk.run("one('#theme-colors').click(); await settled(); one('#themes [value=plain]').click()");
    assert_eq!(desk.game()["look"], Value::Null);
}

#[test]
fn the_poster_is_saved_and_printed_on_the_sheets_that_she_chose() {
    let desk = Desk::new();
    desk.enter("#sheets", "2x2");
    let built = desk.folder.command("export poster --preset habits --sheets 2x2 -o -").output().unwrap();
    assert!(desk.export("poster") == Some(built.stdout));
    let sheets = || {
        desk.read("(one('#print').click(), await settled(), one('#printer').shadowRoot.querySelectorAll('svg').length)")
    };
    desk.run("window.print = () => {}");
    let tiled: usize = sheets().parse().unwrap();
    desk.enter("#sheets", "1x1");
    assert!(tiled >= sheets().parse::<usize>().unwrap() + 3);

    desk.open("wordy.json", json!({ "board": { "squares": { "5": "Many words. ".repeat(40) } } }).to_string());
    sheets();
    assert_has(&desk.text("#notice"), "list");
}

#[test]
fn the_png_shows_the_pictures_and_fits_a_phones_canvas() {
    let desk = Desk::with(&json!({ "board": { "rows": 2, "columns": 2 }, "look": { "theme": "jungle" } }));
    let png = "const png = 'data:image/png;base64,' + btoa(await offeredBy('[data-export=png]'));";
    let seen = desk.paint(&format!(
        "tap(3); await chooseFiles('#picture', await painted('a.png', 'magenta')); {png}
        const spots = Array.from({{ length: 400 }}, (_, at) => [(at % 20) / 20, Math.floor(at / 20) / 20]);
        return described(png, ...spots)"
    ));
    assert_has(seen.as_str().unwrap(), "2400");
    assert_has(seen.as_str().unwrap(), "magenta");
    assert_has(&desk.text("#notice"), ".png in your downloads");

    desk.open("large.json", json!({ "board": { "rows": 100, "columns": 100 } }).to_string());
    let size = desk.paint(&format!("{png} return described(png)"));
    assert_eq!(size.as_str().unwrap().split('x').map(|side| side.parse::<u32>().unwrap()).max(), Some(4096));
}

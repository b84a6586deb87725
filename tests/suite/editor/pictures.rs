//! Her own pictures: how they come in, and that they stay.

use serde_json::{Value, json};

use super::desk::Desk;
use super::replies::{after, ask, change};
use super::same_bytes::agreeing_files;
use crate::harness::assert_has;

impl Desk {
    /// Runs a script with the helpers of `pictures.js` in scope too.
    #[track_caller]
    pub fn paint(&self, body: &str) -> Value {
        let helpers = include_str!("pictures.js").replace("export ", "").replace("import ", "// ");
        self.run(&format!("{helpers} {body}"))
    }

    /// Such as `2 red, 3 blue`: the colour of each square's picture in the game file.
    #[track_caller]
    fn pictures(&self) -> String {
        let colors = self.paint(
            "const { squares = {} } = JSON.parse(await offeredBy('[data-export=game]')).board;
            const pictured = Object.entries(squares).filter(([, words]) => words.picture);
            const color = async ([square, { picture }]) => (await described(picture, [0.1, 0.1])).replace(/\\S+/, square);
            return (await Promise.all(pictured.map(color))).join(', ')",
        );
        colors.as_str().unwrap().to_owned()
    }

    #[track_caller]
    fn put(&self, square: usize, color: &str) {
        self.paint(&format!("tap({square}); await chooseFiles('#picture', await painted('it.png', '{color}'))"));
    }
}

fn small() -> Value {
    json!({ "title": "Small", "board": { "rows": 2, "columns": 3 } })
}

#[test]
fn a_phones_photo_is_turned_shrunk_and_stripped_and_every_file_is_the_command_lines() {
    let desk = Desk::with(&small());
    desk.paint(
        "tap(2); await chooseFiles('#picture', await phonePhoto('IMG_1.jpg'));
        enter('#text', 'Home');
        await chooseFiles('#logo', await painted('logo.png', 'blue', { width: 1600, height: 400 }));
        one('#show-deck').click(); one('#add-card').click(); await settled();
        await chooseFiles('#picture', await painted('card.jpg', 'lime'));
        enter('#answer', 'Green')",
    );
    let game = desk.game();
    let seen = |picture: &Value, spots: &str| desk.paint(&format!("return described({picture}, {spots})"));
    let photo = &game["board"]["squares"]["2"];
    assert_eq!(seen(&photo["picture"], "[0.1, 0.1], [0.9, 0.4]"), "600x800 red red");
    assert_eq!(desk.read(&format!("/Exif|GPS/.test(atob({}.split(',')[1]))", photo["picture"])), "false");
    assert_eq!(seen(&game["look"]["logo"], "[0.1, 0.5], [0.9, 0.5]"), "800x200 blue clear");
    assert_eq!([&photo["text"], &game["questions"][0]["text"]], [&json!("Home"), &Value::Null]);
    assert_eq!(desk.text("#problems"), "");

    desk.folder.write("mine.json", game.to_string());
    assert_eq!(agreeing_files(&desk, "mine.json", "", &["page", "game", "poster", "cards", "scorm", "svg"]), 6);
    let page = desk.export("page").unwrap();
    assert_eq!(desk.read("one('#preview').srcdoc").as_bytes(), page);
    desk.start_from("empty");
    desk.open("small.html", page);
    assert_eq!(desk.game(), game);
}

#[test]
fn several_pictures_fill_the_free_squares_in_order_and_the_rest_are_named() {
    let desk = Desk::with(&small());
    desk.put(5, "black");
    desk.paint(
        "const colors = ['white', 'yellow', 'red', 'lime', 'blue', 'cyan'];
        const files = await Promise.all(colors.map((color) => painted(`${color}.png`, color)));
        files.splice(1, 0, new File(['not one'], 'broken.jpg'));
        await dropFiles('#canvas [data-square=\"3\"]', ...files)",
    );
    for said in
        ["these squares: 1 to 4, 6.", "No square was left for these pictures: cyan.png", "broken.jpg is damaged"]
    {
        assert_has(&desk.text("#notice"), said);
    }
    let undo = desk.paint("window.undo = one('#notice button'); return undo.textContent");
    assert_eq!(
        (undo.as_str().unwrap(), desk.pictures().as_str()),
        ("Undo", "1 white, 2 yellow, 3 red, 4 lime, 5 black, 6 blue")
    );
    desk.run("undo.click()");
    assert_eq!(desk.pictures(), "5 black");

    desk.paint("tap(1); await pasteFiles('#text', '', await painted('image.png', 'red'))");
    desk.paint("await pasteFiles('#canvas', 'A cell', await painted('image.png', 'blue'))");
    desk.paint("tap(5); await pasteFiles('#canvas', 'my cat.png', await painted('my cat.png', 'lime'))");
    assert_eq!(desk.pictures(), "1 red, 5 lime");
    assert_eq!(desk.game()["board"]["squares"]["1"]["text"], "A cell");
    desk.run("one('#remove-picture').click()");
    assert_eq!(desk.pictures(), "1 red");
}

#[test]
fn a_picture_that_cannot_be_used_says_what_to_do() {
    let desk = Desk::with(&small());
    let cut = |name: &str| format!("[(await painted('{name}', 'red', {{ grain: true }})).slice(0, -200)]");
    for (name, content, said) in [
        ("a.heic", r"['\0\0\0\x18ftypheic\0\0\0\0mif1heic', new Uint8Array(99)]".to_owned(), "is a HEIC photo"),
        ("a.svg", "['<svg xmlns=\"http://www.w3.org/2000/svg\"/>']".to_owned(), "is an SVG drawing"),
        ("cut.jpg", cut("cut.jpg"), "is damaged"),
        ("cut.png", cut("cut.png"), "is damaged"),
        ("empty.png", "[]".to_owned(), "is damaged"),
        ("film.jpg", "[new Uint8Array(40e6)]".to_owned(), "is too large"),
        ("vast.gif", r"['GIF89a\x7f\x7f\x7f\x7f', new Uint8Array(99)]".to_owned(), "is too large"),
    ] {
        desk.paint(&format!("tap(2); await dropFiles('main', new File({content}, '{name}'))"));
        assert_has(&desk.text("#square .refusal"), &format!("{name} {said}"));
    }
    assert_eq!(desk.pictures(), "");
}

#[test]
fn a_game_files_large_pictures_are_shrunk_and_its_paths_need_their_files() {
    let desk = Desk::new();
    desk.paint(
        "const squares = { 1: { picture: await addressOf(await phonePhoto('a.jpg')) }, 2: { picture: 'pets/cat.png' } };
        window.game = new File([JSON.stringify({ board: { rows: 2, columns: 3, squares } })], 'game.json');
        await chooseFiles('#open', game)",
    );
    assert_has(&desk.text("#problems"), "cannot fetch by itself: pets/cat.png");
    desk.paint("await dropFiles('main', await painted('cat.png', 'blue'), game)");
    assert_eq!(desk.pictures(), "1 red, 2 blue");
}

#[test]
fn pictures_outlast_a_crash_and_are_missed_aloud_when_the_browser_loses_them() {
    let desk = Desk::with(&small());
    desk.put(1, "red");
    desk.put(2, "blue");
    desk.put(2, "lime");
    assert_eq!(desk.read("JSON.stringify({ ...localStorage }).includes('base64')"), "false");
    desk.crash();
    desk.run("one('#undo').click()");
    assert_eq!(desk.pictures(), "1 red, 2 blue");

    desk.enter("#title", "Unsaved");
    desk.paint("await inAlbum((store, key) => store.delete(key))");
    desk.crash();
    assert_has(&desk.text("#problems"), "lost pictures of this draft, so it is shown without them (missing: 2)");
    assert_eq!((desk.value("#title").as_str(), desk.pictures().as_str()), ("Unsaved", ""));
}

#[test]
fn only_pictures_that_nothing_has_used_for_a_month_are_swept_away() {
    let desk = Desk::with(&small());
    desk.put(1, "red");
    desk.put(1, "blue");
    let after_a_new_start = |age: &str| {
        desk.paint(&format!(
            "await inAlbum((store, key, one) => store.put({{ ...one, time: Date.now() - {age} }}, key))"
        ));
        desk.run("addEventListener('pagehide', () => sessionStorage.clear())");
        desk.crash();
        desk.paint("return inAlbum()")
    };
    assert_eq!(after_a_new_start("29 * 24 * 3600e3"), 2, "another tab's Undo may want it");
    assert_eq!(after_a_new_start("31 * 24 * 3600e3"), 1);
    assert_eq!(desk.pictures(), "1 blue");
}

#[test]
fn an_open_tab_keeps_the_pictures_of_its_undo_from_other_tabs_sweeps() {
    let desk = Desk::after("window.timers = []; window.setInterval = (run) => timers.push(run);");
    desk.put(1, "red");
    desk.put(1, "blue");
    let oldest = desk.paint(
        "await inAlbum((store, key, one) => store.put({ ...one, time: 0 }, key));
        await Promise.all(timers.map((run) => run()));
        const ages = [];
        await inAlbum((store, key, one) => ages.push(Math.floor((Date.now() - one.time) / 3600e3)));
        return ages",
    );
    assert_eq!(oldest, json!([0, 0]));
    desk.crash();
    desk.run("one('#undo').click()");
    assert_eq!(desk.pictures(), "1 red");
}

#[test]
fn with_no_database_and_no_engine_the_pictures_can_still_be_saved() {
    let desk = Desk::after("IDBFactory.prototype.open = () => { throw new Error('denied') }");
    desk.put(1, "red");
    assert_has(&desk.text("#kept"), "cannot keep the pictures in a draft");
    desk.run("Worker.prototype.postMessage = () => {}");
    assert_eq!(desk.pictures(), "1 red");
}

const STAND_IN: &str = "picture:800x600x330000x1";

#[test]
fn words_and_a_picture_come_and_go_apart() {
    let take = |game: Value, made: &Value| match made.get("typed") {
        Some(typed) => after(&game, super::replies::writing(&game, "square", 2, typed.clone())),
        None => after(&game, made.clone()),
    };
    let step = |game: &Value, steps: &[Value]| steps.iter().fold(game.clone(), take);
    let write = |field: &str, value: &str| json!({ "typed": { field: value } });
    let holder = json!({ "on": "square", "at": 2 });
    let pictures = json!([{ "name": "a.jpg", "standIn": STAND_IN }]);
    let add = json!({ "kind": "add-pictures", "holder": holder, "pictures": pictures, "isBatch": false });
    let remove = json!({ "kind": "remove-picture", "holder": holder });
    let asking = step(&small(), &[write("answer", "cat"), add]);
    for (steps, words) in [
        (vec![], json!({ "picture": STAND_IN, "answer": "cat" })),
        (vec![write("text", "?")], json!({ "text": "?", "picture": STAND_IN, "answer": "cat" })),
        (vec![write("text", "Who?"), write("answer", ""), write("text", "")], json!({ "picture": STAND_IN })),
        (vec![json!({ "kind": "clear-words" })], json!({ "picture": STAND_IN })),
        (vec![remove], json!({ "text": "?", "answer": "cat" })),
        (vec![write("answer", ""), json!({ "kind": "clear-pictures" })], Value::Null),
    ] {
        assert_eq!(step(&asking, &steps)["board"]["squares"]["2"], words, "{steps:?}");
    }
}

#[test]
fn stand_ins_count_as_their_pictures_and_make_no_file() {
    let adding = |count: usize| {
        let pictures = vec![json!({ "name": "a.jpg", "standIn": STAND_IN }); count];
        json!({ "kind": "add-pictures", "holder": { "on": "card" }, "pictures": pictures, "isBatch": true })
    };
    assert_has(&change(&small(), &adding(102))["refusal"].to_string(), "pass the limit of 32 MiB");
    let game = after(&small(), adding(101));
    assert_eq!((game["questions"].as_array().unwrap().len(), &game["rules"]["ask"]), (101, &json!("landings")));
    let reply = ask(json!({ "ask": "export", "game": game.to_string(), "kind": "page" }));
    assert_has(&reply["refusal"].to_string(), "cannot be read");
}

#[test]
fn pictures_begin_before_the_chosen_square_if_they_need_the_room() {
    for (count, squares) in [(5, 13..=17), (13, 13..=25), (20, 6..=25), (25, 1..=25)] {
        let stand_in = |index: usize| format!("picture:800x600x330000x{index:x}");
        let pictures: Value = (0..count).map(|index| json!({ "name": "a.jpg", "standIn": stand_in(index) })).collect();
        let holder = json!({ "on": "square", "at": 13 });
        let add = json!({ "kind": "add-pictures", "holder": holder, "pictures": pictures, "isBatch": true });
        let wanted: Value =
            squares.enumerate().map(|(index, at)| (at.to_string(), json!({ "picture": stand_in(index) }))).collect();
        assert_eq!(after(&json!({ "board": { "rows": 5, "columns": 5 } }), add)["board"]["squares"], wanted);
    }
}

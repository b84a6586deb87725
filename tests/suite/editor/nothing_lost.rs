use serde_json::json;

use super::desk::{Desk, square};
use crate::harness::{assert_has, changed, load, preset};

#[test]
fn every_change_can_be_undone_and_redone() {
    let desk = Desk::new();
    let steps: [&dyn Fn(); 6] = [
        &|| desk.type_into("#title", "Several keys"),
        &|| desk.drag(2, 11),
        &|| desk.click("#another"),
        &|| desk.open("lesson.json", preset("lesson").to_string()),
        &|| desk.enter("#players", "4"),
        &|| desk.start_from("empty"),
    ];
    let mut games = vec![desk.game()];
    for step in steps {
        step();
        assert_ne!(&desk.game(), games.last().unwrap());
        games.push(desk.game());
    }
    let (back, forth) = (games.iter().rev().skip(1), games.iter().skip(1));
    for (button, game) in back.map(|game| ("#undo", game)).chain(forth.map(|game| ("#redo", game))) {
        desk.run(&format!("one('{button}').click()"));
        assert_eq!(&desk.game(), game);
        assert_eq!(desk.value("#title"), game["title"]);
    }
}

#[test]
fn a_new_layout_can_be_undone_after_a_reload() {
    let desk = Desk::new();
    desk.drag(2, 11);
    let drawn = desk.game();
    desk.click("#fit");
    assert_ne!(desk.game(), drawn, "the minutes that it opens with are within reach");
    desk.crash();
    desk.click("#undo");
    assert_eq!(desk.game(), drawn);
}

#[test]
fn a_bad_file_costs_no_work() {
    let desk = Desk::new();
    desk.drag(2, 11);
    let before = desk.game();
    let twice = "from,to\n4,15\n4,2\n".as_bytes();
    for (name, content) in [("photo.png", &b"\x89PNG\r\n\x1a\n\0\0"[..]), ("empty.json", b"")] {
        desk.open(name, content);
        assert_has(&desk.text("#problems"), &format!("{name} could not be opened"));
    }
    desk.open("twice.csv", twice);
    assert_has(&desk.text("#import"), "Two connections start on 4");
    desk.press(&["Escape"]);
    assert_eq!(desk.game(), before);
}

#[test]
fn what_has_no_control_survives() {
    let extras = json!({ "language": "en-NZ", "phrases": { "board-finish": "Home" } });
    let game = changed(preset("lesson"), extras);
    let desk = Desk::with(&game);
    assert_eq!(desk.value("#language"), "en-NZ");
    desk.enter("#title", "Kia ora");
    let saved = snakes::Game::load(&desk.export("page").unwrap()).unwrap();
    assert_eq!(saved, load(&changed(game, json!({ "title": "Kia ora" }))));
}

#[test]
fn a_draft_survives_a_crash_and_closing_warns_until_it_is_saved() {
    let desk = Desk::new();
    assert_eq!(desk.read("warnsOnClosing()"), "false");
    desk.click(&square(2));
    desk.type_into("#text", "Mine");
    assert_eq!(desk.read("warnsOnClosing()"), "true");
    assert_has(&desk.text("#kept"), "keeps a draft for now, but the saved page is your real copy");

    desk.crash();
    assert_has(&desk.read("one('#canvas').textContent"), "Mine");
    desk.start_from("classic");
    desk.crash();
    assert_eq!(desk.value("#rows"), "10");
    assert_has(&desk.text("#notice"), "other unsaved drafts");
    desk.click("#new");
    desk.click("#drafts .file");
    assert_has(&desk.read("one('#canvas').textContent"), "Mine");

    assert_eq!(desk.read("warnsOnClosing()"), "true");
    desk.export("poster");
    assert_eq!(desk.read("warnsOnClosing()"), "true", "a poster cannot be opened again");
    desk.export("page");
    assert_eq!(desk.read("warnsOnClosing()"), "false");
}

#[test]
fn the_drafts_of_the_last_release_are_offered_and_outlast_an_undo_too_many() {
    let stored = |title: &str, time: u32| {
        let game = json!({ "format": 1, "title": title, "board": { "rows": 5, "columns": 5 } }).to_string();
        let draft = json!({ "game": game, "title": title, "time": time, "isSaved": false }).to_string();
        format!("localStorage['snakes-editor-draft-{time}-1'] = {};", json!(draft))
    };
    let desk = Desk::after(&format!(
        "if (location.protocol === 'file:' && localStorage.length === 0) {{ {} {} }}",
        stored("5A", 1),
        stored("6B", 2)
    ));
    assert_eq!(desk.value("#title"), "6B");
    desk.run("one('#new').click(); await settled(); one('#drafts .file').click(); one('#drafts .file').click()");
    assert_eq!(desk.value("#title"), "5A");
    desk.click("#undo");
    for title in ["6B, undone", "6B again"] {
        desk.enter("#title", title);
        desk.run("one('#undo').click()");
    }
    desk.run("one('#new').click()");
    assert_eq!(desk.read("all('#drafts b').map((title) => title.textContent).join('/')"), "5A/6B again/6B, undone");
}

#[test]
fn the_editor_works_without_storage_and_says_so() {
    let desk = Desk::after("Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })");
    desk.drag(2, 11);
    assert_has(&desk.connections(), "2-11");
    assert_has(&desk.text("#kept"), "cannot keep a draft");
}

#[test]
fn the_game_can_be_saved_when_the_engine_hangs_or_fails() {
    let desk = Desk::new();
    desk.enter("#title", "Safe");
    let before = desk.game();
    desk.run(
        "window.post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = () => {};
        one('#another').click();
        while (one('#working').hidden) await nextFrame();
        one('#stop').click()",
    );
    assert_has(&desk.text("#problems"), "Stopped");

    desk.run("Worker.prototype.postMessage = function (message) { post.call(this, { ...message, module: null }) }");
    desk.click("#save");
    assert_eq!(serde_json::from_str::<serde_json::Value>(&desk.downloaded("safe.json")).unwrap(), before);
    assert_has(&desk.text("#problems"), "Something went wrong");

    desk.run("Worker.prototype.postMessage = post");
    desk.drag(2, 11);
    assert_has(&desk.connections(), "2-11");
}

#[test]
fn a_game_from_a_sheet_is_unsaved_and_drafts_of_one_title_show_what_sets_them_apart() {
    let desk = Desk::new();
    for last in ["Peru?,Lima", "Chad?,N'Djamena\nMali?,Bamako"] {
        desk.open("capitals.csv", format!("Question,Answer\nFrance?,Paris\n{last}\n"));
        desk.click("#accept");
        assert_has(&desk.text("#kept"), "Not saved yet");
        assert_eq!(desk.read("warnsOnClosing()"), "true");
    }
    desk.start_from("empty");
    desk.click("#new");
    assert_has(&desk.text("#drafts li:first-child"), "Questions: 3 · Pictures: 0 · Chad? · N'Djamena · Mali?");
    assert_has(&desk.text("#drafts li:last-child"), "Questions: 2 · Pictures: 0 · Peru? · Lima");
}

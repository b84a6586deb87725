use serde_json::json;

use super::desk::Desk;
use super::same_bytes::converted;
use crate::harness::{Visit, assert_has, edited, in_project};

#[test]
fn a_page_of_the_first_release_opens_whole_and_its_script_never_runs() {
    let desk = Desk::new();
    let page = std::fs::read_to_string(in_project("tests/fixtures/format-1.html")).unwrap();
    let alarm = "<body><script>console.error('it ran')</script><img src=x onerror=\"console.error('it ran')\">";
    desk.folder.write("mailed.html", edited(&page, "<body>", alarm));
    let input = desk.tab.find_element("#open").unwrap();
    input.set_input_files(&[desk.folder.path("mailed.html").to_str().unwrap()]).unwrap();
    assert_eq!(desk.game(), converted(in_project("tests/fixtures/format-1.json").to_str().unwrap()));
}

#[test]
fn a_spreadsheet_is_dropped_and_cells_are_pasted() {
    let desk = Desk::new();
    desk.run(&format!(
        "const dataTransfer = transferOf('river.csv', {:?});
        for (const type of ['dragover', 'drop']) one('#canvas').dispatchEvent(new DragEvent(type, {{ dataTransfer, bubbles: true }}))",
        b"from;to\n4;15\n21;8\n"
    ));
    assert_eq!(desk.connections(), "4-15 21-8");
    assert_has(&desk.text("#notice"), "10 by 10");

    desk.click("#new");
    desk.enter("#cells", "5\t16\tShare\tFriends\n30\t2\n");
    desk.click("#read-cells");
    assert_eq!(desk.connections(), "5-16 30-2");
    assert_eq!(desk.read("warnsOnClosing()"), "true");
    assert_eq!(desk.game()["board"]["squares"], json!({ "5": "Share", "16": "Friends" }));

    desk.run(
        "const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', '7\\t9\\n');
        document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))",
    );
    assert_eq!(desk.connections(), "7-9");

    for name in ["garden.xlsx", "garden.ods"] {
        let path = in_project(&format!("tests/fixtures/boards/{name}"));
        desk.start_from("empty");
        desk.open(name, std::fs::read(&path).unwrap());
        assert_eq!(desk.game(), converted(path.to_str().unwrap()));
    }
}

#[test]
fn a_sign_shows_until_the_engine_has_started() {
    let desk =
        Desk::after("addEventListener('DOMContentLoaded', () => { window.sign = window.starting?.offsetHeight })");
    assert_eq!(desk.read("[window.sign > 0, one('#starting').offsetHeight]"), "true,0");
}

#[test]
fn a_browser_that_cannot_run_it_says_so() {
    for lack in ["delete window.WebAssembly", "delete window.Worker"] {
        assert_has(Desk::after(lack).text("body").trim(), "The board editor cannot run here.");
    }
    let source = super::desk::source();
    let too_old = Visit::of(&edited(&source, "<script type=\"module\">", "<script type=\"module\"> new syntax!"));
    assert_has(&too_old.text("body"), "The board editor cannot run here.");
    assert_has(&too_old.take_complaints().concat(), "SyntaxError");

    let desk = Desk::new();
    assert!(!desk.text("body").contains("cannot run"));
    for tag in super::same_bytes::languages() {
        let sentence = desk.folder.run(&format!("phrases --language {tag}")).json()["editor-cannot-run"].take();
        let sentence = sentence.as_str().unwrap().trim().replace('\n', " ");
        assert_has(&source, &format!("<p lang=\"{tag}\" dir=\"auto\">{sentence}</p>"));
    }
}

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

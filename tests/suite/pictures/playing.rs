//! Pictures beside the board, as a class meets them.

use headless_chrome::protocol::cdp::Page::CaptureScreenshotFormatOption::Png;
use image::GenericImageView;
use serde_json::json;

use super::*;
use crate::harness::*;

/// What the screen shows in the middle of an element, which must be in view.
fn seen(page: &Visit, selector: &str) -> [u8; 3] {
    let at = page.eval(&format!("await still(); return middle(one({selector:?}))"));
    let screen = image::load_from_memory(&page.tab.capture_screenshot(Png, None, None, true).unwrap()).unwrap();
    let [red, green, blue, _] = screen.get_pixel(at[0].as_f64().unwrap() as u32, at[1].as_f64().unwrap() as u32).0;
    [red, green, blue]
}

#[test]
fn a_question_a_square_and_the_heading_show_their_pictures_on_a_laptop_and_a_phone() {
    const GREEN: [u8; 3] = [30, 160, 30];
    let [red, blue, green] = [RED, BLUE, GREEN].map(|colour| uri(&png(colour)));
    let game = load(&json!({
        "board": { "rows": 5, "columns": 5, "squares": { "2": { "text": "sea", "picture": blue } } },
        "rules": { "die": [2], "overshoot": "win" },
        "questions": [{ "picture": red, "answer": "Red", "choices": ["Red", "Blue"] }],
        "look": { "logo": green },
    }));
    for (width, height) in [(1280, 720), (390, 720)] {
        let page = Visit::of(&game.page().unwrap());
        page.resize(width, height);
        page.reduce_motion();
        assert_eq!(seen(&page, "h1 .picture"), GREEN);
        page.click("#roll");
        page.wait_until("return one('#question').hidden", json!(false));
        assert_eq!(seen(&page, "#question .picture"), RED);
        page.click("[data-choice='0']");
        assert_eq!(seen(&page, "#verdict .picture"), RED);
        page.eval("await still(); one('#card').scrollIntoView({ block: 'nearest' })");
        assert_eq!(seen(&page, "#card .picture"), BLUE);
        assert_eq!(
            page.eval("return all('#panel .picture').map(it => it.ariaLabel).slice(-2)"),
            json!(["Picture", "sea"])
        );
    }
}

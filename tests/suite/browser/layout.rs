use headless_chrome::types::PrintToPdfOptions;
use serde_json::{Value, json};

use crate::harness::*;

/// What is out of view, or has moved or overflowed, at any of `rolls` rolls.
fn layout_faults(page: &Visit, selectors: &str, rolls: usize) -> Value {
    page.eval(&format!(
        "const faults = new Set();
         const home = `${{middle(one('#roll'))}}`;
         seedDie(5);
         for (const choice of some('[data-scenario]')) {{
           choice.click();
           for (let roll = 0; roll < {rolls} && !one('#status').textContent.match(/^No roll|has won/); roll++) {{
             rollTimes(1);
             await nextFrame();
             const isFolded = part => part.closest('#more:not([open])');
             for (const part of some('{selectors}')) if (!isFolded(part) && !isInView(part)) faults.add(part.id || part.tagName);
             if (`${{middle(one('#roll'))}}` !== home) faults.add('Roll moved');
             if (document.documentElement.scrollWidth > innerWidth) faults.add('sideways scroll');
           }}
         }}
         return [...faults]"
    ))
}

#[test]
fn what_matters_stays_in_view_at_each_size() {
    let mut page = Visit::blank();
    page.reduce_motion();
    let long_game = load(&changed(
        board_of(
            "chutes",
            json!({ "dice_per_roll": 2, "overshoot": "bounce", "roll_again_on": "doubles", "enter_on": [2, 12] }),
        ),
        json!({ "players": ["Anastasia", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"] }),
    ));
    for (html, rolls) in
        [(load(&preset("lesson")).page(), 7), (load(&preset("classic")).page(), 12), (long_game.page(), 200)]
    {
        page.open(&html.unwrap());
        for (width, height, selectors) in [
            (1280, 720, "#board, #roll, #state, #status, #history tbody tr:last-child"),
            (800, 500, "#board, #roll, #status"),
            (360, 640, "#board, #roll, #status"),
            (320, 640, "#board, #roll, #reset"),
        ] {
            page.resize(width, height);
            assert_eq!(layout_faults(&page, selectors, rolls), json!([]), "at {width} by {height}, in {rolls} rolls");
        }
    }
}

/// Readers' fonts differ. A monospaced one is about as wide as any, and as wide on every machine.
#[test]
fn no_width_scrolls_sideways_in_a_wide_font_with_or_without_the_script() {
    let long_numbers = json!({
        "board": { "rows": 40, "columns": 30, "ladders": { "1000": 1100 }, "snakes": { "1199": 1001 } },
        "players": ["Anastasia", "Ben"],
        "scenarios": [{ "start": { "A": 1197, "B": 999 }, "rolls": [2, 1] }],
        "page": { "live": true, "practice": true },
    });
    let mut page = Visit::blank();
    let mut overflows = Vec::new();
    for (name, file) in [("lesson", preset("lesson")), ("chutes", preset("chutes")), ("long numbers", long_numbers)] {
        let html = load(&file).page().unwrap() + "<style>:root { font-family: monospace, monospace }</style>";
        for (script, html) in [("on", html.clone()), ("off", html.replace("<script>", "<script type=off>"))] {
            page.open(&html);
            page.eval("rollTimes(6)");
            for width in [320, 599, 600, 700, 800, 1280] {
                page.resize(width, 720);
                if page.eval("return document.documentElement.scrollWidth > innerWidth") == true {
                    overflows.push(format!("{name} at {width}, script {script}"));
                }
            }
        }
    }
    assert_eq!(overflows, [""; 0]);
}

#[test]
fn a_selector_that_matches_nothing_fails_the_layout_check() {
    let page = Visit::output("snakes");
    assert_eq!(
        page.eval("try { some('#roll, #gone') } catch (error) { return error.message }"),
        "nothing matches #gone"
    );
}

#[test]
fn names_are_never_cut_or_broken_within_a_word() {
    let page = Visit::output("classic");
    let players = "player=Charlotte&player=Maximilian&player=Anastasia&player=Bartholomew&player=Eli";
    let broken = "return some('#state bdi, #history bdi').filter(name => {
          const letters = new Range();
          letters.selectNodeContents(name);
          return letters.getClientRects().length > 1 || name.parentElement.scrollWidth > name.parentElement.clientWidth;
        }).map(name => name.textContent)";
    for link in [
        format!("#rolls=4,6,5,1,2&{players}"),
        "#rolls=6,1,6,1,6,1,6,1,6,1,6,1,4,1,6,1,2&player=Charlotte&player=Ben".to_owned(),
    ] {
        page.follow(&link);
        page.click("#more > summary");
        for width in [320, 620, 800, 1280] {
            page.resize(width, 720);
            assert_eq!(page.eval(broken), json!([]), "{link} at {width}");
        }
    }
    assert_has(&page.text("#podium"), "Charlotte");
}

#[test]
fn reset_stays_on_the_screen_with_large_text_and_with_two_dice_in_landscape() {
    let html = load(&board_of("classic", json!({ "dice_per_roll": 2, "overshoot": "win" }))).page().unwrap();
    let mut page = Visit::blank();
    for (text, sizes) in
        [("100%", &[(320, 640), (600, 360), (667, 375)]), ("200%", &[(320, 640), (360, 640), (1280, 720)])]
    {
        page.open(&format!("{html}<style>:root {{ font-size: {text} }}</style>"));
        for &(width, height) in sizes {
            page.resize(width, height);
            let fits = "return one('#reset').getBoundingClientRect().right <= innerWidth && document.documentElement.scrollWidth <= innerWidth";
            assert_eq!(page.eval(fits), true, "{text} at {width}");
        }
    }
}

#[test]
fn a_finished_lesson_on_a_phone_shows_its_first_row_and_the_way_on_and_no_scrollbar() {
    let page = Visit::output("snakes");
    page.resize(360, 640);
    let seen = page.eval(
        "rollTimes(6); await still();
         const overflows = some('#tape, .log').some(box => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight);
         return [overflows, isInView(one('[data-scenario=exact] b')), one('.onward').dataset.scenario]",
    );
    assert_eq!(seen, json!([false, true, "exact"]));
}

#[test]
fn five_tokens_on_a_square_of_a_phone_can_be_told_apart() {
    let page = Visit::output("chutes");
    page.resize(360, 640);
    page.follow("#rolls=2,2,2,2,2&player=A&player=B&player=C&player=D&player=E");
    let smallest =
        page.eval("return Math.min(...some('[data-token]').map(token => token.getBoundingClientRect().width))");
    assert!(smallest.as_f64().unwrap() >= 11.0, "{smallest}");
}

#[test]
fn both_ends_of_every_connection_lie_in_their_squares_at_any_width_and_in_print() {
    let page = Visit::output("chutes");
    let strays = "return all('[data-connection]').map(({ dataset, firstElementChild: way }) => {
          const ends = [0, way.getTotalLength()].map(at => way.getPointAtLength(at).matrixTransform(one('#board').getScreenCTM()));
          return ends.map(({ x, y }) => squareAt([x, y])).join('-') === dataset.connection;
        }).filter(Boolean).length";
    for width in [320, 700, 1900] {
        page.resize(width, 720);
        assert_eq!(page.eval(strays), 19);
        assert_eq!(page.eval("return document.documentElement.scrollWidth <= innerWidth"), true);
    }
    page.emulate_print();
    assert_eq!(page.eval(strays), 19);
}

#[test]
fn tokens_on_one_square_do_not_cover_each_other_or_its_number() {
    let mut page = Visit::blank();
    for count in [2, 3, 5, 8] {
        let players = &["A", "B", "C", "D", "E", "F", "G", "H"][..count];
        let game = load(
            &json!({ "board": { "rows": 5, "columns": 5 }, "players": players, "scenarios": [{ "rolls": vec![1; count] }] }),
        );
        page.open(&format!("{}<script>location.hash = 'scenario=main&step={count}'</script>", game.page().unwrap()));
        page.agrees_with(&game.traces()[0], count);
        let uncovered = page.eval(
            "const labels = [one('.numbers text'), ...some('[data-token] text')];
             return labels.filter(label => document.elementFromPoint(...middle(label)) === label).length",
        );
        assert_eq!(uncovered, count + 1);
    }
}

fn sheets(page: &Visit, (width, height): (f64, f64)) -> usize {
    let options = PrintToPdfOptions { paper_width: Some(width), paper_height: Some(height), ..Default::default() };
    String::from_utf8_lossy(&page.tab.print_to_pdf(Some(options)).unwrap()).matches("/Type /Page\n").count()
}

const PAPERS: [(f64, f64); 2] = [(8.27, 11.69), (8.5, 11.0)];

#[test]
fn the_lesson_prints_its_tables_and_no_controls_on_two_sheets() {
    let page = Visit::output("snakes");
    page.click("#roll");
    assert_eq!(PAPERS.map(|paper| sheets(&page, paper)), [2, 2]);
    page.emulate_print();
    let shown = "return ['button', '#board', '#rules', '#transcript table'].map(parts => all(parts).filter(part => part.checkVisibility()).length)";
    assert_eq!(page.eval(shown), json!([0, 1, 1, 3]));
}

#[test]
fn the_worksheet_prints_its_questions_and_its_key_on_sheets_of_their_own() {
    let mut page = Visit::blank();
    for (part, count) in [("", 3), ("--part questions", 2), ("--part key", 1)] {
        page.open(&Folder::new().run(&format!("export worksheet {part} -o -")).exits(0).out);
        assert_eq!(PAPERS.map(|paper| sheets(&page, paper)), [count; 2], "{part}");
    }
}

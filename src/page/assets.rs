//! Joins the player's scripts and styles. A feature that is off adds nothing.
//!
//! The sources are modules, for the linter and the type checker. In the page they share one block, in
//! the order given here, without their imports, exports and comments.

use super::Host;
use crate::art::Layout;
use crate::game::Game;

macro_rules! files {
    ($($path:literal),*) => { &[$(include_str!($path)),*] };
}

pub fn script(game: &Game, host: Host) -> String {
    let parts: [(bool, &[&str]); 10] = [
        (true, files!("player/page.js", "player/cursor.js", "player/board.js")),
        // The seats come first, because the other views draw the tokens that they put in place.
        (game.page.live, files!("player/live/die.js", "player/live/game.js", "player/live/seats.js")),
        (true, files!("player/motion.js", "player/panel.js", "player/history.js", "player/controls.js")),
        (
            game.page.live,
            files!("player/live/pause.js", "player/live/address.js", "player/live/computer.js", "player/live/keep.js"),
        ),
        (game.page.live && !game.scenarios.is_empty(), files!("player/live/resume.js")),
        (game.offers_practice(), files!("player/practice.js")),
        (Layout::scrolls(&game.board), files!("player/follow.js")),
        (game.page.odds, files!("player/turn.js")),
        (host == Host::Scorm, files!("player/scorm.js")),
        (true, files!("player/frame.js", "player/start.js")),
    ];
    let modules = chosen(&parts).map(without_module_syntax);
    format!("\n\"use strict\";\n{{\n{}}}\n", modules.collect::<String>())
}

pub fn style(game: &Game) -> String {
    compact_style(chosen(&[
        (true, files!("style/page.css", "style/board.css", "style/panel.css")),
        (game.page.live, files!("style/live.css")),
        (game.offers_practice(), files!("style/practice.css")),
        (Layout::scrolls(&game.board), files!("style/follow.css")),
        (!game.words.is_empty(), files!("style/words.css")),
        (game.page.odds, files!("style/odds.css")),
        (true, files!("style/print.css")),
    ]))
}

pub fn worksheet_style() -> String {
    compact_style(chosen(&[(
        true,
        files!("style/page.css", "style/board.css", "style/print.css", "style/worksheet.css"),
    )]))
}

fn chosen<'a>(parts: &'a [(bool, &[&'static str])]) -> impl Iterator<Item = &'static str> + 'a {
    parts.iter().filter(|(is_on, _)| *is_on).flat_map(|(_, files)| files.iter().copied())
}

/// `text` without each stretch from `open` to `close`.
fn without(text: &str, open: &str, close: &str) -> String {
    let mut parts = text.split(open);
    let first = parts.next().into_iter();
    first.chain(parts.filter_map(|part| Some(part.split_once(close)?.1))).collect()
}

fn without_module_syntax(module: &str) -> String {
    let code = without(&without(&format!("\n{module}").replace("*/ ", "*/"), "/**", "*/"), "\nimport ", ";");
    let lines = code.lines().filter(|line| !line.trim().is_empty() && !line.trim().starts_with("//"));
    lines.map(|line| format!("{}\n", line.trim_start_matches("export "))).collect()
}

/// One line for each rule.
pub fn compact_style<'a>(sheets: impl Iterator<Item = &'a str>) -> String {
    let source = without(&sheets.collect::<String>(), "/*", "*/");
    let joined: String = source.lines().map(str::trim).collect();
    format!("\n{}", joined.replace(": ", ":").replace(" {", "{").replace(";}", "}").replace('}', "}\n"))
}

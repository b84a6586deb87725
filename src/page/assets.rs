//! Chooses the scripts and styles that a game needs, in their order. A feature that is off adds nothing.

use super::{Host, course, homework, join, live, quiz, rounds, sound};
use crate::draw::Layout;
use crate::game::{Game, Theme};
use crate::i18n::ENGLISH;

macro_rules! files {
    ($($path:literal),*) => { &[$(include_str!($path)),*] };
}

pub fn script(game: &Game, host: Host) -> String {
    let (is_live, has_words, is_quiz) = (game.page.live, !game.words.is_empty(), quiz::are_put(game));
    let parts: &[(bool, &[&str])] = &[
        (true, files!("player/page.js")),
        (mixes_scripts(game), files!("player/other-scripts.js")),
        (true, files!("player/cursor.js", "board/board.js", "player/links.js")),
        (host == Host::Scorm, course::OPENING_SCRIPTS),
        // The tokens come first, because the other views draw those that it hands out.
        (is_live, files!("live/record.js", "live/game.js", "live/tokens.js")),
        (true, files!("board/motion.js", "panel/panel.js", "panel/history.js", "player/controls.js")),
        (is_live, files!("live/die.js")),
        (!game.scenarios.is_empty(), files!("lesson/tape.js")),
        (has_words || game.offers_practice(), files!("board/tap.js")),
        (has_words, files!("squares/token-slots.js", "squares/card.js")),
        (is_live, files!("live/links.js", "live/seats.js", "earlier/kept-games.js")),
        (is_live, files!("kept/browser.js", "kept/storage.js", "kept/saving.js", "kept/resume.js")),
        (live::can_miss_a_turn(game), files!("panel/missed-turns.js")),
        (game.asks(), files!("quiz/marks.js")),
        (game.offers_practice() || is_quiz, files!("player/digits.js")),
        (is_quiz, files!("quiz/deck.js", "quiz/dealing.js", "quiz/links.js")),
        (is_quiz, files!("quiz/sheet.js", "quiz/asking.js", "quiz/missed.js")),
        (quiz::marks_typing(game, host), files!("quiz/numbers.js", "quiz/marker.js", "quiz/typing.js")),
        (quiz::has_formulas(game), files!("quiz/formulas.js")),
        (quiz::explains(game), files!("quiz/explanations.js")),
        (quiz::has_languages(game), files!("quiz/languages.js")),
        // The computer comes after all that it must leave time to read.
        (is_live, files!("live/computer.js", "live/table.js", "live/more.js", "live/full-screen.js")),
        (quiz::has_a_timer(game), files!("quiz/timer.js")),
        (rounds::are_played(game), files!("rounds/rounds.js")),
        (rounds::are_ticked(game, host), files!("rounds/ticks.js", "rounds/late.js")),
        (rounds::are_played(game) && host != Host::Anywhere, files!("rounds/alone.js")),
        (live::offers_own_die(game, host), files!("live/own-die.js")),
        (rounds::are_ticked(game, host), files!("rounds/own-die.js")),
        (is_live, files!("live/moments.js", "live/podium.js")),
        (sound::is_on(game), files!("sound/tunes.js", "sound/sounds.js")),
        (sound::speaks(game), files!("sound/speech.js")),
        (sound::is_on(game) && is_quiz, files!("sound/questions.js")),
        (sound::is_on(game) && quiz::explains(game), files!("sound/explanations.js")),
        (sound::is_on(game) && quiz::has_a_timer(game), files!("sound/timer.js")),
        (game.offers_practice(), files!("practice/practice.js")),
        (Layout::scrolls(&game.board), files!("board/follow.js")),
        (game.page.odds, files!("odds/slider.js", "odds/shortcut.js")),
        (host == Host::Scorm, &course::scripts(game)),
        (host == Host::Homework, &homework::scripts()),
        (true, files!("player/frame.js", "player/start.js")),
    ];
    join::modules(chosen(parts))
}

pub fn style(game: &Game, host: Host) -> String {
    join::sheets(chosen(&[
        (true, files!("player/page.css", "board/board.css", "board/marks.css", "panel/panel.css", "panel/history.css")),
        (game.intro.is_some(), files!("player/intro.css")),
        (!game.scenarios.is_empty(), files!("lesson/tape.css", "lesson/no-script.css")),
        (game.page.live, files!("live/live.css", "live/seats.css", "live/tools.css", "live/podium.css")),
        (game.offers_practice(), files!("practice/practice.css")),
        (host == Host::Scorm, files!("course/course.css")),
        (host != Host::Anywhere && quiz::are_put(game), files!("homework/homework.css")),
        (Layout::scrolls(&game.board), files!("board/follow.css")),
        (!game.words.is_empty(), files!("squares/words.css", "squares/list.css", "squares/card.css")),
        (live::can_miss_a_turn(game), files!("panel/missed-turns.css")),
        (game.asks(), files!("quiz/deck.css")),
        (quiz::are_put(game), files!("quiz/sheet.css", "quiz/quiz.css")),
        (quiz::has_languages(game), files!("quiz/languages.css")),
        (!game.pictures().is_empty(), files!("squares/pictures.css")),
        (game.page.odds, files!("odds/odds.css", "odds/shortcut.css")),
        (game.page.live, files!("live/projector.css")),
        (quiz::are_put(game), files!("quiz/fitting.css")),
        (quiz::has_a_timer(game), files!("quiz/timer.css")),
        (rounds::are_ticked(game, host), files!("rounds/rounds.css")),
        (game.page.live, files!("live/upright.css")),
        (true, files!("player/print.css", "player/frame.css")),
        (game.look.is_painted(), files!("theme/painted.css")),
        (true, accents(game.look.theme)),
    ]))
}

/// For a file to print that shows parts of the page, and has its `own` rules too.
pub fn paper_style(game: &Game, own: &'static str) -> String {
    join::sheets(chosen(&[
        (true, files!("player/page.css", "board/board.css", "player/print.css")),
        (true, &[own]),
        (game.intro.is_some(), files!("player/intro.css")),
        (!game.words.is_empty(), files!("squares/words.css", "squares/list.css")),
        (!game.pictures().is_empty(), files!("squares/pictures.css")),
        (true, accents(game.look.theme)),
    ]))
}

/// For the parts of cards that `markup` has, on screen or on paper.
pub fn style_of_cards(markup: &str) -> String {
    let sheets = join::sheets(chosen(&[
        (markup.contains("<math "), files!("quiz/formulas.css")),
        (markup.contains(r#"class="explanation""#), files!("quiz/explanations.css")),
    ]));
    sheets.trim_start().to_owned()
}

/// The colours of the page around a themed board.
fn accents(theme: Theme) -> &'static [&'static str] {
    match theme {
        Theme::Plain => &[],
        Theme::Jungle => files!("theme/jungle.css"),
        Theme::Space => files!("theme/space.css"),
        Theme::Ink => files!("theme/ink.css"),
    }
}

/// Whether the player can meet any text but the English catalog's and ASCII.
fn mixes_scripts(game: &Game) -> bool {
    let mut names = game.players.0.iter().chain(game.scenarios.iter().map(|scenario| &scenario.name));
    game.page.live || game.language != ENGLISH.tag || !game.phrases.is_empty() || names.any(|name| !name.is_ascii())
}

fn chosen<'a>(parts: &'a [(bool, &[&'static str])]) -> impl Iterator<Item = &'static str> + 'a {
    parts.iter().filter(|(is_on, _)| *is_on).flat_map(|(_, files)| files.iter().copied())
}

//! The settings that need more than a path in the game file.

use super::outcome::Rewrite;
use crate::game::{Game, Players, RollAgain, Seat, seat_letter};
use crate::wording::Catalog;
use crate::wording::presets::retold;

pub const DOUBLES: &str = "doubles";

/// Doubles and a list of rolls exclude each other, so the one that was ticked last wins.
pub fn rolling_again(game: &Game, ticked: &[String]) -> Rewrite {
    let rolls: Vec<String> = ticked.iter().filter(|&roll| roll != DOUBLES).cloned().collect();
    if rolls.len() < ticked.len() && (rolls.is_empty() || game.rules.roll_again != RollAgain::Doubles) {
        return Rewrite::of(game).set("rules.roll_again_on", DOUBLES);
    }
    Rewrite::of(game).set("rules.roll_again_on", rolls)
}

/// The presets' own texts follow the language, and an author's stay as they are.
pub fn in_language(game: &Game, tag: &str) -> Rewrite {
    let mut game = game.clone();
    let (from, to) = (Catalog::of(&game), Catalog::new(tag, &game.phrases));
    let of_squares = game.words.values_mut().flat_map(|words| [Some(&mut words.text), words.answer.as_mut()]);
    let of_scenarios = game.scenarios.iter_mut().flat_map(|one| [Some(&mut one.name), one.note.as_mut()]);
    for text in [Some(&mut game.title), game.intro.as_mut()].into_iter().chain(of_squares).chain(of_scenarios).flatten()
    {
        if let Some(translated) = retold(text, &from, &to) {
            *text = translated;
        }
    }
    Rewrite::of(&game).set("language", tag)
}

/// The first `count` players. A newcomer is named by the first letter, from that of the seat, that nobody has.
pub fn seated(game: &Game, count: usize) -> Rewrite {
    let mut names = game.players.0.clone();
    names.truncate(count);
    while names.len() < count.min(Players::MOST) {
        let is_free = |letter: &String| !names.iter().any(|name| name.eq_ignore_ascii_case(letter));
        names.extend((names.len()..=2 * Players::MOST).map(seat_letter).find(is_free));
    }
    Rewrite::of(game).set("players", names)
}

/// Scenarios hold seats, so they follow the new name. No name gives the seat its letter back.
pub fn renamed(game: &Game, seat: Seat, name: &str) -> Rewrite {
    let mut rewrite = Rewrite::of(game);
    if let Some(old) = rewrite.game.players.0.get_mut(seat) {
        *old = if name.trim().is_empty() { seat_letter(seat) } else { name.trim().to_owned() };
    }
    rewrite
}

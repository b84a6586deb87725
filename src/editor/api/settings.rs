//! The settings that need more than a path in the game file.

use super::outcome::Rewrite;
use crate::game::{Game, Players, RollAgain, Seat};
use crate::i18n::Catalog;
use crate::i18n::presets::retold_game;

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
    Rewrite::of(&retold_game(game, tag)).set("language", tag)
}

/// The first `count` players. A newcomer is named by the first default name, from that of the seat, that nobody has.
pub fn seated(game: &Game, count: usize) -> Rewrite {
    let (mut names, defaults) = (game.players.0.clone(), Catalog::of(game).default_names());
    names.truncate(count);
    while names.len() < count.min(Players::MOST) {
        let is_free = |default: &&String| !names.iter().any(|name| name.eq_ignore_ascii_case(default));
        let Some(free) = defaults[names.len()..].iter().chain(&defaults).find(is_free) else { break };
        names.push(free.clone());
    }
    Rewrite::of(game).set("players", names)
}

/// Scenarios hold seats, so they follow the new name. No name gives the seat its default back.
pub fn renamed(game: &Game, seat: Seat, name: &str) -> Rewrite {
    let mut rewrite = Rewrite::of(game);
    if let Some(old) = rewrite.game.players.0.get_mut(seat) {
        *old = if name.trim().is_empty() {
            Catalog::of(game).default_names().swap_remove(seat)
        } else {
            name.trim().to_owned()
        };
    }
    rewrite
}

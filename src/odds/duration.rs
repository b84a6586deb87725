//! How long a game takes, without the rest of the odds. It is quick enough for the editor and for a search.

use super::chain::Chain;
use super::contest::Contest;
use super::figure::Figure;
use super::length::Effort;
use super::means::Means;
use super::token::LoneToken;
use crate::engine::{Reach, Space};
use crate::game::Game;

/// Under a tenth of what the whole odds may take.
const BRIEF_WORK: u64 = 4_000_000_000;

/// The figures of the same names in [`Odds`](super::Odds).
pub struct Durations {
    pub mean_turns: Figure,
    pub match_turns: Figure,
    pub usual_turns: [Figure<usize>; 2],
}

impl Durations {
    /// It gives up on the match sooner than [`Odds::of`](super::Odds::of) does.
    pub fn of(game: &Game) -> Self {
        with_contest(game, BRIEF_WORK, |contest| Self {
            mean_turns: contest.token.finite_means().map(Means::turns),
            match_turns: contest.mean_turns(),
            usual_turns: contest.usual_turns(),
        })
    }
}

/// One token's, with no distribution computed.
pub fn mean_turns(game: &Game) -> Figure {
    with_token(game, |token| token.finite_means().map(Means::turns))
}

/// One token's mean and variance, with no distribution computed. The variance is 0 if it is too small to tell.
pub fn turns_and_variance(game: &Game) -> Figure<(f64, f64)> {
    with_token(game, |token| token.finite_means().map(|means| (means.turns(), means.variance().unwrap_or(0.0))))
}

/// The mean of all players' turns in a match.
pub fn match_turns(game: &Game) -> Figure {
    with_contest(game, Effort::FULL.work, |contest| contest.mean_turns())
}

/// The mean of all players' questions in a match. It gives up as soon as [`Durations::of`] does.
pub fn match_questions(game: &Game) -> Figure {
    if game.asks() { with_contest(game, BRIEF_WORK, |contest| contest.mean_questions()) } else { Ok(0.0) }
}

/// The mean length of a match, with its questions, at the pace that the game assumes.
pub fn match_minutes(game: &Game) -> Figure {
    let minutes = |contest: &Contest| Ok(game.assume.minutes(contest.mean_turns()?, contest.mean_questions()?));
    with_contest(game, Effort::FULL.work, minutes)
}

fn with_contest<T>(game: &Game, work: u64, read: impl FnOnce(&Contest) -> T) -> T {
    with_token(game, |token| {
        let players = game.players.count();
        let length = token.length(Effort { work, ..Effort::for_a_match_of(players) }, &|_, _| {});
        read(&Contest { token, length: length.as_ref().map_err(|why| *why), players })
    })
}

fn with_token<T>(game: &Game, read: impl FnOnce(&LoneToken) -> T) -> T {
    let space = Space::new(game);
    let reach = Reach::new(&space);
    read(&LoneToken::solve(&Chain::new(&space, &reach), &|_, _| {}))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::Odds;

    /// On this board, `Durations` follows fewer turns than `Odds` does.
    #[test]
    fn the_lengths_alone_are_those_of_the_whole_odds() {
        for players in [r#"["A"]"#, r#"["A", "B"]"#, r#"["A", "B", "C", "D", "E", "F", "G", "H"]"#] {
            let board = r#"{ "rows": 20, "columns": 20, "snakes": { "390": 3, "395": 100, "200": 20 } }"#;
            let game = Game::load(format!(r#"{{ "board": {board}, "players": {players} }}"#).as_bytes()).unwrap();
            let (alone, whole) = (Durations::of(&game), Odds::of(&game, &|_, _| {}));
            assert_eq!((alone.mean_turns, alone.usual_turns), (whole.mean_turns, whole.usual_turns));
            assert!((alone.match_turns.unwrap() / whole.match_turns.unwrap() - 1.0).abs() < 1e-9);
        }
    }
}

//! The odds in plain sentences, for the page and for `analyze`.

use super::{Catalog, Decimal};
use crate::game::Game;
use crate::odds::{Figure, Odds, Why};
use crate::text::{counted, grouped, listed, ranges, series, shortened};

pub const METHOD: &str = "These figures are computed from the rules, not simulated, for random rolls from the start.";
pub const LENGTH_TITLE: &str = "How long one token takes";
pub const LENGTH_AXIS: &str = "Turns for one token to finish";
pub const LENGTH_SHARE: &str = "Share of finishing games";
pub const HEAT_TITLE: &str = "Where a token spends its turns";
pub const HEAT_CAPTION: &str =
    "The mean number of turns that one token begins on each square, per game. No turn begins on a blank square.";
pub const USES_TITLE: &str = "The connections that matter most";
pub const USES_CAPTION: &str =
    "How often one token takes each, on average per game, and the squares gained or lost that way.";

/// A short heading, a figure, and the sentence that explains it.
pub struct Headline {
    /// Its path in `analyze --json`.
    pub key: &'static str,
    pub heading: &'static str,
    pub figure: Option<String>,
    pub sentence: String,
}

pub fn number(value: f64) -> String {
    match value.abs() {
        0.0 => "0".to_owned(),
        size if !(0.0005..1e12).contains(&size) => format!("{value:.2e}"),
        size if size < 0.1 => format!("{value:.3}"),
        size if size < 999.995 => format!("{value:.2}"),
        _ => Catalog::english().number(Decimal(value, 0)),
    }
}

/// At most five characters for all but extreme values, to fit a square.
pub fn brief(value: f64) -> String {
    match value {
        ..9.995 => format!("{value:.2}"),
        ..99.95 => format!("{value:.1}"),
        ..99_999.0 => format!("{value:.0}"),
        _ => format!("{value:.0e}"),
    }
}

pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        tiny if 0.0 < tiny && tiny < 0.005 => "under 0.01%".to_owned(),
        nearly if (99.995..100.0).contains(&nearly) => "over 99.99%".to_owned(),
        percent => format!("{percent:.2}%"),
    }
}

pub fn or_dash(figure: Figure) -> String {
    match figure {
        Ok(value) => number(value),
        Err(Why::Endless | Why::CanBeTrapped) => "infinite".to_owned(),
        Err(_) => "–".to_owned(),
    }
}

pub fn signed(figure: Figure) -> String {
    format!("{}{}", if figure.is_ok_and(|value| value > 0.0) { "+" } else { "" }, or_dash(figure))
}

pub fn turns_and_rolls(game: &Game) -> &'static str {
    if game.rules.has_extra_rolls() {
        "A turn is all of one player's rolls until the die passes, so there are more rolls than turns."
    } else {
        "Under these rules, a turn is one roll."
    }
}

pub fn headlines(game: &Game, odds: &Odds) -> Vec<Headline> {
    let headline = |key, heading, told: Figure<(String, String)>| match told {
        Ok((figure, sentence)) => Headline { key, heading, figure: Some(figure), sentence },
        Err(why) => Headline { key, heading, figure: None, sentence: no_figure(why) },
    };
    let mut all = Vec::new();
    if !odds.traps.is_empty() {
        let traps = shortened(&ranges(odds.traps.iter().copied(), "and"), 200);
        all.push(headline(
            "finish_probability",
            "Chance to finish",
            odds.finish_probability.map(|chance| {
                (
                    percent(chance),
                    format!(
                        "One token finishes in {} of games. In {} it is trapped for ever, on {traps}.",
                        percent(chance),
                        percent(1.0 - chance)
                    ),
                )
            }),
        ));
    }
    all.push(headline(
        "turns.mean",
        "Mean",
        odds.mean_turns.and_then(|turns| {
            let rolls = if game.rules.has_extra_rolls() {
                format!(", or {} rolls,", number(odds.mean_rolls?))
            } else {
                String::new()
            };
            Ok((number(turns), format!("One token takes {} turns{rolls} on average to finish.", number(turns))))
        }),
    ));
    all.push(headline(
        "turns.median",
        "Median",
        odds.median.map(|median| {
            let mode = odds
                .mode
                .map(|mode| format!(" The likeliest length is {}.", counted(mode, "turn")))
                .unwrap_or_default();
            (grouped(median), format!("Half of one token's games are over within {}.{mode}", counted(median, "turn")))
        }),
    ));
    all.push(headline(
        "fewest_rolls",
        "Shortest game",
        odds.shortest_game.as_ref().map_err(|why| *why).map(|tape| {
            let example = if tape.len() <= 20 { format!(", such as {}", series(tape)) } else { String::new() };
            (grouped(tape.len()), format!("One token needs at least {}{example}.", counted(tape.len(), "roll")))
        }),
    ));
    if game.players.count() > 1 {
        let chances: Figure<Vec<f64>> = odds.win_chances.iter().copied().collect();
        all.push(headline(
            "match.win_probability.0",
            "Chance to win",
            chances.map(|chances| {
                let each = game
                    .players
                    .0
                    .iter()
                    .zip(&chances)
                    .map(|(name, &chance)| format!("{name} wins {}", percent(chance)));
                let rest = if odds.traps.is_empty() { "" } else { " In the rest, every token is trapped." };
                (
                    percent(chances[0]),
                    format!("With {} first, {} of matches.{rest}", game.players.name(0), listed(each, "and")),
                )
            }),
        ));
        all.push(headline(
            "match.mean_turns",
            "Whole match",
            odds.match_turns.map(|turns| {
                let players = counted(game.players.count(), "player");
                (
                    number(turns),
                    format!("A match of {players} lasts {} turns on average, counting everyone's.", number(turns)),
                )
            }),
        ));
    }
    all
}

pub fn no_figure(why: Why) -> String {
    format!("There is no figure: {why}.")
}

pub fn chart_caption(bar_width: usize, last: usize, beyond: f64) -> String {
    let (width, last) = (counted(bar_width, "turn"), grouped(last));
    format!("Each bar covers {width}. The chance of finishing after turn {last} is {}.", percent(beyond))
}

pub fn turn_range(first: usize, last: usize) -> String {
    if first == last { grouped(first) } else { format!("{} to {}", grouped(first), grouped(last)) }
}

//! The settings that have a control each. Every one travels as text, both ways.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::change::with;
use super::refusal::{Reader, Refusal};
use crate::game::file::written;
use crate::game::{Game, Players, RollAgain, Seat, seat_letter};
use crate::text::joined;
use crate::wording::presets::retold;
use crate::wording::{Catalog, message};

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Setting {
    Title,
    Intro,
    Language,
    Sides,
    Faces,
    Dice,
    Start,
    Overshoot,
    Chain,
    RollAgain,
    Third,
    EnterOn,
    Live,
    Odds,
    Practice,
}

pub const DOUBLES: &str = "doubles";

impl Setting {
    pub fn set(self, game: &Game, value: &str, reader: &Reader) -> Result<Value, Refusal> {
        let (text, flag) = (json!(value), json!(value == "true"));
        let (path, value) = match self {
            Self::Language => return Ok(written(&in_language(game, value))),
            Self::Title => ("title", text),
            Self::Intro => ("intro", text),
            Self::Sides => ("rules.die", json!(number(value, reader)?)),
            Self::Faces => ("rules.die", json!(numbers(value, reader)?)),
            Self::Dice => ("rules.dice_per_roll", text),
            Self::Start => ("rules.start", text),
            Self::Overshoot => ("rules.overshoot", text),
            Self::Chain => ("rules.chain", flag),
            Self::RollAgain => ("rules.roll_again_on", roll_again(game, value, reader)?),
            Self::Third => ("rules.third_in_a_row", text),
            Self::EnterOn => ("rules.enter_on", json!(numbers(value, reader)?)),
            Self::Live => ("page.live", flag),
            Self::Odds => ("page.odds", flag),
            Self::Practice => ("page.practice", flag),
        };
        Ok(with(written(game), path, value))
    }
}

pub fn shown(game: &Game) -> Value {
    let (rules, keywords) = (&game.rules, &written(game)["rules"]);
    json!({
        "title": game.title,
        "intro": game.intro.clone().unwrap_or_default(),
        "language": game.language,
        "rows": game.board.rows.to_string(),
        "columns": game.board.columns.to_string(),
        "sides": joined(rules.dice.plain_sides(), ""),
        "faces": joined(&rules.dice.faces, " "),
        "dice": rules.dice.per_roll.to_string(),
        "start": rules.start.to_string(),
        "overshoot": keywords["overshoot"],
        "chain": rules.chain.to_string(),
        "roll-again": match &rules.roll_again {
            RollAgain::On(rolls) => joined(rolls, " "),
            RollAgain::Doubles => DOUBLES.to_owned(),
        },
        "third": keywords["third_in_a_row"],
        "enter-on": joined(&rules.enter_on, " "),
        "live": game.page.live.to_string(),
        "odds": game.page.odds.to_string(),
        "practice": game.page.practice.to_string(),
    })
}

/// Doubles and a list of rolls exclude each other, so the one that was ticked last wins.
fn roll_again(game: &Game, ticked: &str, reader: &Reader) -> Result<Value, Refusal> {
    let rolls = numbers(&ticked.replace(DOUBLES, ""), reader)?.join(" ");
    let is_doubles = ticked.contains(DOUBLES) && (rolls.is_empty() || game.rules.roll_again != RollAgain::Doubles);
    Ok(if is_doubles { json!(DOUBLES) } else { rolls.split_whitespace().collect() })
}

/// The numbers in a text, as they were typed, whatever marks or spaces are between them.
pub fn numbers(typed: &str, reader: &Reader) -> Result<Vec<String>, Refusal> {
    if typed.contains(char::is_alphabetic) {
        return Err(reader.refuse(message!("editor-needs-numbers")));
    }
    Ok(typed.split(|c: char| !c.is_numeric()).filter(|part| !part.is_empty()).map(str::to_owned).collect())
}

/// From a number field, which sends the digits 0 to 9.
pub fn number(typed: &str, reader: &Reader) -> Result<u32, Refusal> {
    typed.trim().parse().map_err(|_| reader.refuse(message!("editor-needs-whole-number")))
}

/// The presets' own texts follow the language, and an author's stay as they are.
fn in_language(game: &Game, tag: &str) -> Game {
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
    Game { language: tag.to_owned(), ..game }
}

/// The first `count` players. A newcomer is named by the first letter, from that of the seat, that nobody has.
pub fn seated(game: &Game, count: usize) -> Vec<String> {
    let mut names = game.players.0.clone();
    names.truncate(count);
    while names.len() < count.min(Players::MOST) {
        let is_free = |letter: &String| !names.iter().any(|name| name.eq_ignore_ascii_case(letter));
        names.extend((names.len()..=2 * Players::MOST).map(seat_letter).find(is_free));
    }
    names
}

/// Scenarios hold seats, so they follow the new name. No name gives the seat its letter back.
pub fn renamed(game: &Game, seat: Seat, name: &str) -> Value {
    let mut game = game.clone();
    if let Some(old) = game.players.0.get_mut(seat) {
        *old = if name.trim().is_empty() { seat_letter(seat) } else { name.trim().to_owned() };
    }
    written(&game)
}

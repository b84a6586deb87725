//! How long a game takes, in a teacher's terms.

use serde_json::{Value, json};

use super::teacher::Teacher;
use crate::game::{Assume, Game};
use crate::i18n::{Count, Decimal, message};
use crate::odds::{Durations, Why, match_questions};
use crate::review::short_deck;

pub fn of(game: &Game, teacher: &Teacher) -> Value {
    let (Durations { mean_turns, match_turns, usual_turns }, questions) = (Durations::of(game), match_questions(game));
    let minutes = match_turns.and_then(|turns| Ok(game.assume.minutes(turns, questions?)));
    let headline = match minutes {
        Ok(..0.75) => message!("editor-length-short"),
        Ok(minutes) => message!("editor-length", minutes = whole(minutes)),
        Err(Why::TooLong | Why::TooMuchWork | Why::OutOfRange) => message!("editor-length-unknown"),
        Err(_) => message!("editor-length-endless"),
    };

    let Assume { right_percent, seconds_per_turn, seconds_per_question } = game.assume;
    let [seconds, question] =
        [seconds_per_turn, seconds_per_question].map(|it| Decimal(it, usize::from(it % 1.0 > 0.0)));
    let detail = match usual_turns.map(|turns| turns.map(|turns| whole(game.assume.minutes(turns as f64, 0.0)))) {
        // The usual range is one of turns, which says too little of the questions in them.
        _ if game.asks() => {
            message!(
                "editor-length-pace-asking",
                seconds = seconds,
                question = question,
                percent = Count(right_percent)
            )
        }
        [Ok(least), Ok(most)] if least.0 < most.0 => {
            message!("editor-length-usual", least = least, most = most, seconds = seconds)
        }
        _ => message!("editor-length-pace", seconds = seconds),
    };
    let asked = questions.ok().filter(|_| game.asks()).map(|mean| message!("editor-length-asks", count = whole(mean)));
    let shortage = short_deck(game).map(|note| teacher.notes(&note.into()).concat());
    json!({
        "turns": mean_turns.ok(),
        "minutes": minutes.ok().map(|minutes| whole(minutes).0),
        "headline": teacher.say(headline),
        "asked": shortage.or(asked.map(|asked| teacher.say(asked))).unwrap_or_default(),
        "detail": if minutes.is_ok() { teacher.say(detail) } else { String::new() },
    })
}

fn whole(number: f64) -> Count {
    Count(number.round().clamp(1.0, u32::MAX.into()) as usize)
}

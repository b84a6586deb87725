//! How long a game takes, in a teacher's terms.

use serde_json::{Value, json};

use super::teacher::Teacher;
use crate::game::Game;
use crate::odds::{Durations, SECONDS_PER_TURN, Why};
use crate::wording::{Count, message};

pub fn of(game: &Game, teacher: &Teacher) -> Value {
    let Durations { mean_turns, match_turns, usual_turns } = Durations::of(game);
    let minutes = |turns: f64| turns * SECONDS_PER_TURN / 60.0;
    let whole_minutes = |turns: f64| Count(minutes(turns).round().clamp(1.0, u32::MAX.into()) as usize);
    let headline = match match_turns {
        Ok(turns) if minutes(turns) < 0.75 => message!("editor-length-short"),
        Ok(turns) => message!("editor-length", minutes = whole_minutes(turns)),
        Err(Why::TooLong | Why::TooMuchWork | Why::OutOfRange) => message!("editor-length-unknown"),
        Err(_) => message!("editor-length-endless"),
    };
    let seconds = Count(SECONDS_PER_TURN as usize);
    let detail = match usual_turns.map(|turns| turns.map(|turns| whole_minutes(turns as f64))) {
        [Ok(least), Ok(most)] if least.0 < most.0 => {
            teacher.say(message!("editor-length-usual", least = least, most = most, seconds = seconds))
        }
        _ if match_turns.is_ok() => teacher.say(message!("editor-length-pace", seconds = seconds)),
        _ => String::new(),
    };
    let minutes = match_turns.ok().map(|turns| whole_minutes(turns).0);
    json!({ "turns": mean_turns.ok(), "minutes": minutes, "headline": teacher.say(headline), "detail": detail })
}

//! A class's set of worksheets.

use crate::author;
use crate::diagnostic::{Diagnostic, Report};
use crate::game::Game;
use crate::i18n::{Count, message};
use crate::print::{self, Part, Set};

const MOST_SHEETS: usize = 500;
/// On all the sheets together.
const MOST_ROLLS: usize = 50_000;

pub fn worksheets(
    game: &Game,
    asked: usize,
    seed: u64,
    part: Option<Part>,
    report: &mut Report,
) -> Result<String, Diagnostic> {
    let rolls: usize = game.scenarios.iter().map(|scenario| scenario.rolls.len().max(1)).sum();
    let most = MOST_SHEETS.min(MOST_ROLLS / rolls);
    if !(1..=most).contains(&asked) {
        return Err(Diagnostic::error(message!("problem-copies-count", most = Count(most), asked = Count(asked))));
    }
    let copies = author::copies(game, asked, seed);
    if copies.sheets.len() < asked {
        let (found, asked) = (Count(copies.sheets.len()), Count(asked));
        let fewer = match copies.is_exhaustive {
            true => message!("problem-copies-all", found = found, asked = asked),
            false => message!("problem-copies-found", found = found, asked = asked),
        };
        report.add(Diagnostic::warning(fewer).advice(message!("problem-copies-advice")));
    }
    Ok(print::worksheets(game, copies.sheets, Set { seed, asked }, part))
}

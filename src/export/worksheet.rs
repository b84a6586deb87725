//! One worksheet, or a class's set with other rolls on each sheet.

use crate::author;
use crate::diagnostic::{Diagnostic, Report};
use crate::game::Game;
use crate::i18n::{Count, message};
use crate::print::{self, ClassSet, Part};

const MOST_SHEETS: usize = 500;
/// On all the sheets together.
const MOST_ROLLS: usize = 50_000;

pub fn worksheet(
    game: &Game,
    set: Option<ClassSet>,
    part: Option<Part>,
    report: &mut Report,
) -> Result<String, Diagnostic> {
    if game.scenarios.is_empty() {
        let fault = Diagnostic::error(message!("problem-worksheet-without-scenarios"));
        return Err(fault.advice(message!("problem-worksheet-without-scenarios-advice")));
    }
    let Some(set @ ClassSet { copies: asked, seed }) = set else { return Ok(print::worksheet(game, part)) };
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
    Ok(print::class_set(game, copies.sheets, set, part))
}

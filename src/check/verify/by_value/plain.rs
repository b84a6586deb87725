//! The scenarios as they play with no script: Roll is followed from position to position, and each token must stand
//! where the engine puts it.

use super::drawing::{contains, rectangle};
use crate::engine::{Trace, traces};
use crate::game::{Game, Square};
use crate::gamefile::{Document, text_of};

/// Pages before version 0.3 have no such play.
pub fn faults(document: &Document, game: &Game) -> Vec<String> {
    let Some(style) = document.first("#plain").and(document.first("style")).map(text_of) else { return Vec::new() };
    let fault = |trace: &Trace| {
        let fault = Page { document, style: &style }.follow(game, trace).err()?;
        Some(format!("scenario \"{}\" with no script: {fault}", trace.id))
    };
    traces(game).iter().filter_map(fault).collect()
}

struct Page<'a> {
    document: &'a Document,
    style: &'a str,
}

impl Page<'_> {
    fn follow(&self, game: &Game, trace: &Trace) -> Result<(), String> {
        let mut stop = self.target(&format!("[data-plain-scenario='{}']", trace.id)).ok_or("it has no button")?;
        let mut positions = trace.opening.clone();
        let mut before = stop;
        for step in 0..=trace.moves.len() {
            if let Some(played) = trace.moves[..step].last() {
                positions[played.seat] = played.to;
            }
            if let Some(seat) =
                (0..positions.len()).find(|&seat| self.stands(stop, seat, positions[seat]) != Some(true))
            {
                return Err(format!("after move {step}, {} is not on {}", game.players.name(seat), positions[seat]));
            }
            let control = |stop, name| self.target(&format!("#on{stop} [data-plain={name}]"));
            if control(stop, "back") != Some(before) {
                return Err(format!("after move {step}, Back leads elsewhere"));
            }
            let next = control(stop, "roll").ok_or_else(|| format!("after move {step}, there is no Roll"))?;
            // Where a tape ends or is cut short, Roll leads to a sentence alone.
            if control(next, "roll").is_none() {
                break;
            }
            (before, stop) = (stop, next);
        }
        Ok(())
    }

    /// The number of the position that a label leads to.
    fn target(&self, label: &str) -> Option<usize> {
        self.document.first(label)?.attr("for")?.strip_prefix("at")?.parse().ok()
    }

    fn stands(&self, stop: usize, seat: usize, square: Square) -> Option<bool> {
        let rule = self.style.split_once(&format!("#at{stop}:checked~*{{"))?.1.split_once('}')?.0;
        let matrix = rule.split(';').find_map(|setting| setting.strip_prefix(&format!("--t{}:", seat + 1)))?;
        let [.., x, y] = matrix.split(',').collect::<Vec<_>>()[..] else { return None };
        let at = [x.parse().ok()?, y.parse().ok()?];
        Some(contains(rectangle(self.document.first(&format!("#board [data-square='{square}']"))?), at))
    }
}

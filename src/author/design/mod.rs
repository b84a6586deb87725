//! Boards to order. `docs/authoring.md` has the method.

mod adjust;
mod anneal;
mod cards;
mod cost;
mod mutate;
mod notes;
mod order;

pub use order::{Length, Order};

use super::repair::{Repair, repair_after};
use crate::diagnostic::{Diagnostic, Fix, Report};
use crate::game::{Board, Game};
use crate::i18n::{Count, message};
use crate::odds::{match_questions, match_turns, mean_turns};
use anneal::Sketch;
use cards::Heir;
use mutate::Pencil;
use order::{Aim, Counts, plain_turns, too_much_work};

const MOST_SKETCHES: u64 = 5;
/// Before those, so many that leave every square with plain words alone.
const SPARING_SKETCHES: u64 = 2;
/// How many layouts a first sketch solves. Each later one solves as many again.
const SOLVES: usize = 600;
/// To find an end of the range, it aims this many times off an empty board's length.
const FAR: f64 = 10.0;

/// A game that was laid out to order.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Design {
    /// With its words carried over, and its scenarios mended.
    pub game: Game,
    /// One token's exact mean.
    pub mean_turns: f64,
    /// The exact mean of all players' turns until the win.
    pub match_turns: f64,
    /// The exact mean of all players' questions until the win.
    pub match_questions: f64,
    /// Which words moved, what was done to the scenarios, and what could not be.
    pub report: Report,
    /// The ids of the scenarios that the new board keeps from showing all that they should.
    pub unmended: Vec<String>,
}

/// Lays out the game's ladders and snakes afresh, so that its exact mean length is within 2% of the order's.
///
/// `progress` gets the name of a stage and how much of it is done, from 0 to 1.
pub fn design(game: &Game, order: &Order, progress: &dyn Fn(&str, f64)) -> Result<Design, Report> {
    let bare = order.bare(game)?;
    let board =
        lay_out(game, &bare, order, progress).map_err(|fault| with_another_size(fault, game, &bare, order))?.board;

    let (old, new) = (Counts::of(&game.board).total(), Counts::of(&board).total());
    let fewer = (new < old && order.ladders.is_none() && order.snakes.is_none())
        .then(|| Diagnostic::note(message!("problem-design-fewer", old = Count(old), new = Count(new))));
    finished(game, &cards::heirs(game, &board), board, fewer.into_iter().collect())
}

/// Reaches the order's length by moving as few ends of the game's own ladders and snakes as it can, and says which.
/// If no such change will do, or the order is for another size or other counts, it lays them out as [`design`] does.
pub fn adjust(game: &Game, order: &Order, progress: &dyn Fn(&str, f64)) -> Result<Design, Report> {
    if !order.fits(game) {
        return design(game, order, progress);
    }
    let aim = order.aim(game, &order.bare(game)?)?;
    if aim.measure(game).is_some_and(|turns| aim.is_met_by(turns)) {
        let heirs: Vec<Heir> = game.board.connections().map(|one| (one, one)).collect();
        return finished(game, &heirs, game.board.clone(), vec![Diagnostic::note(message!("problem-design-already"))]);
    }
    let Some(heirs) = adjust::nudged(game, aim, &|done| progress("moving the ends", done)) else {
        let mut afresh = design(game, order, progress)?;
        let notes = std::mem::replace(&mut afresh.report, Diagnostic::note(message!("problem-design-afresh")).into());
        notes.diagnostics.into_iter().for_each(|note| afresh.report.add(note));
        return Ok(afresh);
    };
    let moved = heirs.iter().copied().filter(|(old, new)| old != new).map(notes::connection_moved).collect();
    finished(game, &heirs, adjust::board(game, &heirs), moved)
}

/// The game on its new board, with the words carried over and the scenarios mended.
fn finished(game: &Game, heirs: &[Heir], board: Board, notes: Vec<Diagnostic>) -> Result<Design, Report> {
    let places = cards::places(game, &board, heirs);
    let words_moved = notes::words_moved(game, &board, heirs, &places);
    let laid_out = Game { words: cards::carried(game, &places), board, ..game.clone() };
    let Repair { game, report: repairs, unmended } = repair_after(&laid_out, game);
    let mut report = Report::default();
    notes.into_iter().chain(words_moved).chain(repairs.diagnostics).for_each(|note| report.add(note));
    let (mean_turns, match_turns) = mean_turns(&game).ok().zip(match_turns(&game).ok()).ok_or_else(trapped)?;
    let match_questions = match_questions(&game).map_err(|_| too_much_work())?;
    Ok(Design { game, mean_turns, match_turns, match_questions, report, unmended })
}

/// Where the length is out of reach, the fix is a size on which it was reached.
fn with_another_size(fault: Diagnostic, game: &Game, bare: &Game, order: &Order) -> Diagnostic {
    let is_out_of_reach =
        fault.is("problem-design-turns-out-of-reach") || fault.is("problem-design-minutes-out-of-reach");
    let others = order.aim(game, bare).ok().filter(|_| is_out_of_reach).map(|aim| order.on_other_boards(game, aim));
    let would_do = |other: &Order| other.bare(game).is_ok_and(|bare| lay_out(game, &bare, other, &|_, _| {}).is_ok());
    match others.into_iter().flatten().find(would_do) {
        Some(Order { size: Some((rows, columns)), ladders, snakes, .. }) => {
            fault.fix(Fix::Design { rows, columns, ladders, snakes })
        }
        _ => fault,
    }
}

fn lay_out(game: &Game, bare: &Game, order: &Order, progress: &dyn Fn(&str, f64)) -> Result<Game, Diagnostic> {
    let aim = order.aim(game, bare)?;
    let (mut counts, are_free) = order.counts(game, bare, aim)?;
    let drawn = |number: u64, counts: Counts, towards: Aim, spares_words: bool| {
        let stage = format!("drawing layout {}", number + 1);
        // Far apart, so that one seed's second sketch is not the next seed's first.
        let pencil = Pencil::new(bare, counts.total(), order.seed.wrapping_add(number << 48), spares_words);
        let sketch = Sketch::new(game, bare, counts, pencil);
        let game = sketch.finish(towards, SOLVES * (number as usize + 1), &|done| progress(&stage, done));
        aim.measure(&game).map(|turns| (game, turns))
    };
    let will_do = |turns: f64| aim.is_met_by(turns) || order.length == Length::Similar;
    // Only words that follow a connection can push others from their squares.
    let could_displace = !bare.words.is_empty() && bare.words.len() < game.words.len();
    let mut sparing =
        (0..SPARING_SKETCHES).filter(|_| could_displace).filter_map(|number| drawn(number, counts, aim, true));
    if let Some((game, _)) = sparing.find(|&(_, turns)| will_do(turns)) {
        return Ok(game);
    }
    let mut reached = Vec::new();
    for number in 0..MOST_SKETCHES {
        let Some((game, turns)) = drawn(number, counts, aim, false) else { continue };
        if will_do(turns) {
            return Ok(game);
        }
        reached.push(turns);
        let next = if are_free { counts.leaning(turns > aim.turns) } else { counts };
        if next == counts && number > 0 && !(0.5..2.0).contains(&(turns / aim.turns)) {
            break;
        }
        counts = next;
    }
    let is_too_long = *reached.first().ok_or_else(trapped)? > aim.turns;
    let other_way = if are_free { Counts { ladders: counts.snakes, snakes: counts.ladders } } else { counts };
    // The ends of the range are drawn alike for every target, so that an end which an error gives can be ordered.
    for (counts, is_shortest) in [(counts, is_too_long), (other_way, !is_too_long)] {
        let end = Aim::one_token(plain_turns(bare) * if is_shortest { 1.0 / FAR } else { FAR });
        match drawn(0, counts, end, false) {
            Some((game, turns)) if aim.is_met_by(turns) => return Ok(game),
            missed => reached.extend(missed.map(|(_, turns)| turns)),
        }
    }
    reached.sort_by(f64::total_cmp);
    Err(order.out_of_reach(aim, reached[0], reached[reached.len() - 1]))
}

fn trapped() -> Diagnostic {
    Diagnostic::error(message!("problem-design-trapped"))
        .advice(message!("problem-design-trapped-advice"))
        .fix(Fix::set("rules.overshoot", "win"))
}

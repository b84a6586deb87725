//! Lays out ladders and snakes so that a game has a given mean length. `docs/authoring.md` has the method.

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
use anneal::Annealer;
use cards::Replacement;
use mutate::Mutator;
use order::{Counts, Target, empty_board_turns, too_much_work};

const MOST_ATTEMPTS: u64 = 5;
/// How many attempts are made first that put no end on a square with a card of its own.
const ATTEMPTS_AVOIDING_CARDS: u64 = 2;
/// How many layouts the first attempt solves. The second solves twice as many, and so on.
const SOLVES: usize = 600;
/// Of a missed length to the target. More work can make a game much longer, but only a little shorter.
const WORTH_ANOTHER_ATTEMPT: std::ops::Range<f64> = 0.5..1.15;
/// To find the shortest or longest game, aim at an empty board's length divided or multiplied by this.
const EXTREME: f64 = 10.0;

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
    let base = order.base(game)?;
    let board =
        lay_out(game, &base, order, progress).map_err(|fault| with_another_size(fault, game, &base, order))?.board;

    let (old, new) = (Counts::of(&game.board).total(), Counts::of(&board).total());
    let chose_the_counts = order.ladders.is_none() && order.snakes.is_none();
    let fewer = (chose_the_counts && new < old)
        .then(|| Diagnostic::note(message!("problem-design-fewer", old = Count(old), new = Count(new))));
    finished(game, &cards::replacements(game, &board), board, fewer.into_iter().collect())
}

/// Reaches the order's length by moving as few ends of the game's own ladders and snakes as it can, and says which.
/// If no such change will do, or the order is for another size or other counts, it lays them out as [`design`] does.
pub fn adjust(game: &Game, order: &Order, progress: &dyn Fn(&str, f64)) -> Result<Design, Report> {
    if !order.fits(game) {
        return design(game, order, progress);
    }
    let target = order.target(game, &order.base(game)?)?;
    if target.measure(game).is_some_and(|turns| target.is_met_by(turns)) {
        let replacements: Vec<Replacement> = game.board.connections().map(|one| (one, one)).collect();
        return finished(
            game,
            &replacements,
            game.board.clone(),
            vec![Diagnostic::note(message!("problem-design-already"))],
        );
    }
    let Some(replacements) = adjust::adjusted(game, target, &|done| progress("moving the ends", done)) else {
        let mut afresh = design(game, order, progress)?;
        let notes = std::mem::replace(&mut afresh.report, Diagnostic::note(message!("problem-design-afresh")).into());
        notes.diagnostics.into_iter().for_each(|note| afresh.report.add(note));
        return Ok(afresh);
    };
    let moved = replacements.iter().copied().filter(|(old, new)| old != new).map(notes::connection_moved).collect();
    finished(game, &replacements, adjust::board(game, &replacements), moved)
}

/// The game on its new board, with the words carried over and the scenarios mended.
fn finished(game: &Game, replacements: &[Replacement], board: Board, notes: Vec<Diagnostic>) -> Result<Design, Report> {
    let destinations = cards::destinations(game, &board, replacements);
    let words_moved = notes::words_moved(game, &board, replacements, &destinations);
    let laid_out = Game { words: cards::carried(game, &destinations), board, ..game.clone() };
    let Repair { game, report: repairs, unmended } = repair_after(&laid_out, game);
    let mut report = Report::default();
    notes.into_iter().chain(words_moved).chain(repairs.diagnostics).for_each(|note| report.add(note));
    let (mean_turns, match_turns) = mean_turns(&game).ok().zip(match_turns(&game).ok()).ok_or_else(trapped)?;
    let match_questions = match_questions(&game).map_err(|_| too_much_work())?;
    Ok(Design { game, mean_turns, match_turns, match_questions, report, unmended })
}

/// Where the length is out of reach, the fix is a size on which it was reached.
fn with_another_size(fault: Diagnostic, game: &Game, base: &Game, order: &Order) -> Diagnostic {
    let is_out_of_reach =
        fault.is("problem-design-turns-out-of-reach") || fault.is("problem-design-minutes-out-of-reach");
    let others =
        order.target(game, base).ok().filter(|_| is_out_of_reach).map(|target| order.on_other_boards(game, target));
    // The first attempt alone is made, since a refusal should not keep her waiting.
    let would_do = |other: &Order| -> Option<bool> {
        let base = other.base(game).ok()?;
        let target = other.target(game, &base).ok()?;
        let (counts, _) = other.counts(game, &base, target).ok()?;
        let mutator = Mutator::new(&base, counts.total(), other.seed, false);
        let laid_out = Annealer::new(game, &base, counts, mutator).run(target, SOLVES, &|_| {});
        Some(target.is_met_by(target.measure(&laid_out)?))
    };
    match others.into_iter().flatten().find(|other| would_do(other) == Some(true)) {
        Some(Order { size: Some((rows, columns)), ladders, snakes, .. }) => {
            fault.fix(Fix::Design { rows, columns, ladders, snakes })
        }
        _ => fault,
    }
}

fn lay_out(game: &Game, base: &Game, order: &Order, progress: &dyn Fn(&str, f64)) -> Result<Game, Diagnostic> {
    let target = order.target(game, base)?;
    let (mut counts, are_free) = order.counts(game, base, target)?;
    let attempt = |number: u64, counts: Counts, towards: Target, avoids_cards: bool| {
        let stage = format!("drawing layout {}", number + 1);
        // Seeds lie far apart, so that the second attempt with one seed is not the first with the next.
        let mutator = Mutator::new(base, counts.total(), order.seed.wrapping_add(number << 48), avoids_cards);
        let annealer = Annealer::new(game, base, counts, mutator);
        let game = annealer.run(towards, SOLVES * (number as usize + 1), &|done| progress(&stage, done));
        target.measure(&game).map(|turns| (game, turns))
    };
    let will_do = |turns: f64| target.is_met_by(turns) || order.length == Length::Similar;
    let is_far_off = |turns: f64| !WORTH_ANOTHER_ATTEMPT.contains(&(turns / target.turns));
    // Only words that follow a connection can push others from their squares.
    let could_displace = !base.words.is_empty() && base.words.len() < game.words.len();
    let mut avoiding = (0..ATTEMPTS_AVOIDING_CARDS)
        .filter(|_| could_displace)
        .filter_map(|number| attempt(number, counts, target, true))
        .take_while(|&(_, turns)| will_do(turns) || !is_far_off(turns));
    if let Some((game, _)) = avoiding.find(|&(_, turns)| will_do(turns)) {
        return Ok(game);
    }
    let mut reached = Vec::new();
    for number in 0..MOST_ATTEMPTS {
        let Some((game, turns)) = attempt(number, counts, target, false) else { continue };
        if will_do(turns) {
            return Ok(game);
        }
        reached.push(turns);
        let trades = if are_free { 1 + 3 * usize::from(is_far_off(turns)) } else { 0 };
        counts = (0..trades).fold(counts, |counts, _| counts.leaning(turns > target.turns));
        if is_far_off(turns) && (number > 0 || !are_free) {
            break;
        }
    }
    let is_too_long = *reached.first().ok_or_else(trapped)? > target.turns;
    let other_way = if are_free { Counts { ladders: counts.snakes, snakes: counts.ladders } } else { counts };
    // The extremes do not depend on the target, so that a length which an error names can be asked for.
    for (counts, is_shortest) in [(counts, is_too_long), (other_way, !is_too_long)] {
        let end = Target::one_token(empty_board_turns(base) * if is_shortest { 1.0 / EXTREME } else { EXTREME });
        match attempt(0, counts, end, false) {
            Some((game, turns)) if target.is_met_by(turns) => return Ok(game),
            missed => reached.extend(missed.map(|(_, turns)| turns)),
        }
    }
    reached.sort_by(f64::total_cmp);
    Err(order.out_of_reach(game, target, reached[0], reached[reached.len() - 1]))
}

fn trapped() -> Diagnostic {
    Diagnostic::error(message!("problem-design-trapped"))
        .advice(message!("problem-design-trapped-advice"))
        .fix(Fix::set("rules.overshoot", "win"))
}

//! What only playing can show about a game that loads: stale claims, idle rolls and dead ends.

mod claims;
mod names;

pub use claims::actual_claims;
pub use names::{any_event, event_name, scenario_name};

use crate::diagnostic::{Diagnostic, Fix, Level};
use crate::engine::{Reach, Space, Trace, trace};
use crate::game::{Game, Overshoot, Scenario};
use crate::gamefile::{Loaded, ScenarioSpans};
use crate::i18n::{Count, Value, message};
use crate::odds;

/// What a game is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// Any game will do.
    Study,
    /// There must be something to play.
    Page,
}

/// Adds the warnings to the report, and the errors that keep a game from its purpose. `before` is the game as it
/// was before any edits.
pub fn review(loaded: &mut Loaded, purpose: Purpose, before: Option<&Game>) {
    let Loaded { game, spans, report } = loaded;
    let reach = Reach::new(&Space::new(game));
    if let Some(fault) = unplayable(game, &reach).filter(|_| purpose == Purpose::Page) {
        report.add(fault.at(spans.live.unwrap_or(spans.board)));
    } else if let Some(fault) = dead_ends(game, &reach) {
        report.add(fault.at(spans.board));
    }
    if let Some(note) = few_choices(game) {
        report.add(note);
    }
    for (scenario, spans) in game.scenarios.iter().zip(&spans.scenarios) {
        let earlier =
            before.and_then(|game| Some(trace(game, game.scenarios.iter().find(|old| old.id == scenario.id)?)));
        let trace = trace(game, scenario);
        let broken = claims::broken_claims(game, scenario, &trace, spans, earlier);
        for fault in idle_rolls(scenario, &trace, spans).into_iter().chain(broken) {
            report.add(fault);
        }
    }
}

/// A note on the cards that got fewer choices than `deck.choices` asks for.
fn few_choices(game: &Game) -> Option<Diagnostic> {
    let count = game.deck_options.choices?;
    let had_its_own = |index: usize| game.deck.get(index).is_some_and(|own| !own.is_typed());
    let dealt = game.dealt();
    let short = (0..dealt.len()).filter(|&index| !had_its_own(index) && dealt[index].card.choices.len() < count);
    let numbers: Vec<usize> = short.map(|index| index + 1).collect();
    let list = || crate::i18n::Value::runs("list-and", &numbers);
    (!numbers.is_empty()).then(|| Diagnostic::note(message!("problem-few-choices", count = count, list = list())))
}

/// A note if the deck would run out in a usual match. It needs the odds, which are too slow for [`review`].
pub fn short_deck(game: &Game) -> Option<Diagnostic> {
    if game.deck.is_empty() { None } else { deck_short_of(game, odds::match_questions(game).ok()?) }
}

/// The same, where the mean number of questions in a match is known.
pub fn deck_short_of(game: &Game, asked: f64) -> Option<Diagnostic> {
    let (asked, questions) = (asked.round() as usize, game.question_count());
    (!game.deck.is_empty() && asked > questions).then(|| {
        let note = message!("problem-deck-short", asked = Count(asked), questions = Count(questions));
        Diagnostic::note(note).advice(message!("problem-deck-short-advice"))
    })
}

/// Why the game can have no page, if it cannot.
pub fn unplayable(game: &Game, reach: &Reach) -> Option<Diagnostic> {
    if game.page.live && !reach.can_be_won() {
        let fault = out_of_reach(Level::Error, "problem-live-game-cannot-be-won", game, reach);
        return Some(fault.advice(message!("problem-live-game-cannot-be-won-advice")));
    }
    (!game.page.live && game.scenarios.is_empty()).then(|| {
        Diagnostic::error(message!("problem-nothing-to-play"))
            .advice(message!("problem-nothing-to-play-advice"))
            .fix(Fix::set("page.live", "true"))
    })
}

fn dead_ends(game: &Game, reach: &Reach) -> Option<Diagnostic> {
    let id = if reach.can_be_won() { "problem-can-be-trapped" } else { "problem-cannot-be-won" };
    (!reach.traps.is_empty()).then(|| out_of_reach(Level::Warning, id, game, reach))
}

fn out_of_reach(level: Level, id: &'static str, game: &Game, reach: &Reach) -> Diagnostic {
    let finish = game.board.finish();
    let fault = Diagnostic::new(level, message!(id, finish = finish, squares = Value::runs("list-or", &reach.traps)));
    let least = game.rules.throws().iter().map(|throw| throw.faces.roll()).min().unwrap_or(1);
    match reach.traps.last() {
        Some(&trap) if game.rules.overshoot == Overshoot::Stay && trap + least > finish => fault
            .advice(message!("problem-trapped-by-overshoot-advice", roll = least, square = trap))
            .fix(Fix::set("rules.overshoot", "win")),
        _ => fault.advice(message!("problem-trapped-advice")),
    }
}

fn idle_rolls(scenario: &Scenario, trace: &Trace, spans: &ScenarioSpans) -> Option<Diagnostic> {
    let (played, winner) = (trace.moves.len(), trace.winner.as_ref()?);
    let idle = spans.rolls.get(played)?.through(*spans.rolls.last()?);
    let (name, left) = (scenario_name(scenario), Count(scenario.rolls.len() - played));
    let fault = message!("problem-idle-rolls", scenario = name, player = winner, number = played, left = left);
    let fault = Diagnostic::warning(fault).label(idle, message!("problem-label-never-played"));
    Some(fault.advice(message!("problem-idle-rolls-advice")))
}

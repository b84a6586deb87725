//! Carries out a change. Most are edits of the tidy file, and `gamefile` checks the result.

use super::change::{CardAt, Change};
use super::locale::Locale;
use super::outcome::{Changed, Refusal, Rewrite};
use super::{board, cards, layout, pictures, results, scenarios};
use crate::game::{Ask, Assume, Game, Players, RollAgain, Seat};
use crate::i18n::presets::retold_game;
use crate::i18n::{Catalog, message};

impl Change {
    pub fn apply(&self, game: &Game, locale: &Locale) -> Result<Changed, Refusal> {
        match self {
            Self::Design(goal) => layout::design(game, goal, locale),
            Self::AddScenario => scenarios::add(game, locale),
            Self::RemoveScenarios { indices } => Ok(scenarios::remove(game, indices).into()),
            Self::Scenario { index, change } => scenarios::edit(game, *index, change, locale),
            Self::Repair => Ok(scenarios::repair(game, locale)),
            Self::Mending { change } => {
                Ok(scenarios::carry_over(game, change.without_scenarios(game, locale)?, locale))
            }
            _ => match self.checked(game, locale) {
                Err(_) if !game.scenarios.is_empty() => {
                    self.without_scenarios(game, locale)?;
                    let mending = Self::Mending { change: Box::new(self.clone()) };
                    let refusal = locale.refuse(message!("editor-scenarios-misfit"));
                    Err(refusal.offering(locale.say(message!("editor-scenarios-misfit-offer")), mending))
                }
                checked => checked,
            },
        }
    }

    fn without_scenarios(&self, game: &Game, locale: &Locale) -> Result<Game, Refusal> {
        self.checked(&Game { scenarios: Vec::new(), ..game.clone() }, locale).map(|changed| changed.game)
    }

    fn checked(&self, before: &Game, locale: &Locale) -> Result<Changed, Refusal> {
        let rewrite = self.rewrite(before, locale)?;
        let game = rewrite.checked().map_err(|report| {
            let mut fixes = report.diagnostics.iter().filter_map(|fault| fault.fix.as_deref());
            let offer =
                fixes.find_map(|fix| locale.fixing(fix, Some(self)).filter(|it| it.change.helps(before, locale)));
            Refusal { offer, ..locale.refusal(&report) }
        })?;
        let game = scenarios::with_lost_points_stated(game, before);
        let notes = rewrite.notes.into_iter().map(|note| locale.say(note)).collect();
        Ok(Changed { notes, suggestion: layout::after_resizing(before, &game, locale), undone: None, game })
    }

    /// A fix that only takes the change back, or leaves another fault, is not worth a button.
    fn helps(&self, game: &Game, locale: &Locale) -> bool {
        self.rewrite(game, locale).is_ok_and(|rewrite| rewrite.checked().is_ok_and(|fixed| fixed != *game))
    }

    fn rewrite(&self, game: &Game, locale: &Locale) -> Result<Rewrite, Refusal> {
        Ok(match self {
            Self::Set { path, value } if path == "rules.ask" => paced(game, value == "rounds").set(path, value.clone()),
            Self::Set { path, value } => Rewrite::of(game).set(path, value.clone()),
            Self::Number { path, value, range } => {
                let number =
                    range.map_or_else(|| locale.number(value), |(least, most)| locale.number_in(value, least, most));
                Rewrite::of(game).set(path, number?)
            }
            &Self::Connect { from, to } => board::connect(game, from, to),
            &Self::MoveEnd { start, from, to } => board::move_end(game, start, from, to, locale)?,
            &Self::MoveWhole { start, from, to } => board::move_whole(game, start, from, to, locale)?,
            &Self::Disconnect { start } => board::disconnect(game, start, locale),
            Self::Write { card: CardAt::Square(square), form } => board::write(game, *square, form, locale)?,
            Self::Write { card: CardAt::Deck(index), form } => cards::write(game, *index, form, locale)?,
            Self::Act { square, action, steps } => board::set_action(game, *square, action, steps, locale)?,
            Self::MoveCard { card, place } => cards::move_card(game, *card, place, locale)?,
            &Self::RemoveCard { card } => cards::remove(game, card),
            Self::Deck(form) => Rewrite::of(&Game { deck_options: form.options(&game.language), ..game.clone() }),
            Self::Accept { card, response } => results::accept(game, card, response),
            Self::ClearWords => board::clear_words(game),
            Self::AddPictures { holder, pictures, is_batch } => {
                pictures::add(game, *holder, pictures, *is_batch, locale)?
            }
            &Self::RemovePicture { holder } => pictures::remove(game, holder),
            Self::ClearPictures => pictures::clear(game),
            Self::Language { value } => in_language(game, value),
            Self::Faces { value } => Rewrite::of(game).set("rules.die", locale.numbers(value)?),
            Self::RollAgain { value } => rolling_again(game, value),
            Self::Resize { rows, columns } => layout::resize(game, rows, columns, locale)?,
            &Self::Players { count } => seated(game, count),
            Self::Rename { seat, name } => renamed(game, *seat, name),
            Self::Fix { fix, after } => {
                let mut rewrite = after.as_ref().map_or(Ok(Rewrite::of(game)), |it| it.rewrite(game, locale))?;
                rewrite.edits.extend(fix.edits());
                rewrite
            }
            _ => Rewrite::of(game),
        })
    }
}

/// Rounds have a pace of their own. One that the teacher has set stays.
fn paced(game: &Game, has_rounds: bool) -> Rewrite {
    let usual = |has_rounds| {
        let pace = if has_rounds { Assume::OF_ROUNDS } else { Assume::default() };
        Assume { right_percent: game.assume.right_percent, ..pace }
    };
    let is_her_own = game.assume != usual(game.rules.ask == Ask::Rounds);
    Rewrite::of(&Game { assume: if is_her_own { game.assume } else { usual(has_rounds) }, ..game.clone() })
}

pub const DOUBLES: &str = "doubles";

/// Doubles and a list of rolls exclude each other, so the one that was ticked last wins.
fn rolling_again(game: &Game, ticked: &[String]) -> Rewrite {
    let rolls: Vec<String> = ticked.iter().filter(|&roll| roll != DOUBLES).cloned().collect();
    if rolls.len() < ticked.len() && (rolls.is_empty() || game.rules.roll_again != RollAgain::Doubles) {
        return Rewrite::of(game).set("rules.roll_again_on", DOUBLES);
    }
    Rewrite::of(game).set("rules.roll_again_on", rolls)
}

/// The presets' own texts follow the language, and an author's stay as they are.
fn in_language(game: &Game, tag: &str) -> Rewrite {
    Rewrite::of(&retold_game(game, tag)).set("language", tag)
}

/// The first `count` players. A newcomer is named by the first default name, from that of the seat, that nobody has.
fn seated(game: &Game, count: usize) -> Rewrite {
    let (mut names, defaults) = (game.players.0.clone(), Catalog::of(game).default_names());
    names.truncate(count);
    while names.len() < count.min(Players::MOST) {
        let is_free = |default: &&String| !names.iter().any(|name| name.eq_ignore_ascii_case(default));
        let Some(free) = defaults[names.len()..].iter().chain(&defaults).find(is_free) else { break };
        names.push(free.clone());
    }
    Rewrite::of(game).set("players", names)
}

/// Scenarios hold seats, so they follow the new name. No name gives the seat its default back.
fn renamed(game: &Game, seat: Seat, name: &str) -> Rewrite {
    let mut rewrite = Rewrite::of(game);
    if let Some(old) = rewrite.game.players.0.get_mut(seat) {
        *old = if name.trim().is_empty() {
            Catalog::of(game).default_names().swap_remove(seat)
        } else {
            name.trim().to_owned()
        };
    }
    rewrite
}

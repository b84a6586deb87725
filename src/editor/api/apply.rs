//! Carries out a change. Most are edits of the tidy file, and `gamefile` has the last word on them.

use super::change::{CardAt, Change};
use super::outcome::{Changed, Refusal, Rewrite};
use super::teacher::Teacher;
use super::{actions, board, deck, layout, lessons, pictures, settings};
use crate::Game;
use crate::i18n::message;

impl Change {
    pub fn apply(&self, game: &Game, teacher: &Teacher) -> Result<Changed, Refusal> {
        match self {
            Self::Design(wish) => layout::design(game, wish, teacher),
            Self::AddScenario => lessons::add(game, teacher),
            Self::RemoveScenarios { indices } => Ok(lessons::remove(game, indices).into()),
            Self::Scenario { index, change } => lessons::edit(game, *index, change, teacher),
            Self::Repair => Ok(lessons::repair(game, teacher)),
            Self::Mending { change } => {
                Ok(lessons::carry_over(game, change.without_scenarios(game, teacher)?, teacher))
            }
            _ => match self.checked(game, teacher) {
                Err(_) if !game.scenarios.is_empty() => {
                    self.without_scenarios(game, teacher)?;
                    let mending = Self::Mending { change: Box::new(self.clone()) };
                    let refusal = teacher.refuse(message!("editor-scenarios-misfit"));
                    Err(refusal.offering(teacher.say(message!("editor-scenarios-misfit-offer")), mending))
                }
                checked => checked,
            },
        }
    }

    fn without_scenarios(&self, game: &Game, teacher: &Teacher) -> Result<Game, Refusal> {
        self.checked(&Game { scenarios: Vec::new(), ..game.clone() }, teacher).map(|changed| changed.game)
    }

    fn checked(&self, before: &Game, teacher: &Teacher) -> Result<Changed, Refusal> {
        let rewrite = self.rewrite(before, teacher)?;
        let game = rewrite.checked().map_err(|report| {
            let mut fixes = report.diagnostics.iter().filter_map(|fault| fault.fix.as_deref());
            let offer =
                fixes.find_map(|fix| teacher.fixing(fix, Some(self)).filter(|it| it.change.helps(before, teacher)));
            Refusal { offer, ..teacher.refusal(&report) }
        })?;
        let game = lessons::with_lost_points_stated(game, before);
        let notes = rewrite.notes.into_iter().map(|note| teacher.say(note)).collect();
        Ok(Changed { notes, suggestion: layout::after_resizing(before, &game, teacher), undone: None, game })
    }

    /// A fix that only takes the change back, or leaves another fault, is not worth a button.
    fn helps(&self, game: &Game, teacher: &Teacher) -> bool {
        self.rewrite(game, teacher).is_ok_and(|rewrite| rewrite.checked().is_ok_and(|fixed| fixed != *game))
    }

    fn rewrite(&self, game: &Game, teacher: &Teacher) -> Result<Rewrite, Refusal> {
        Ok(match self {
            Self::Set { path, value } => Rewrite::of(game).set(path, value.clone()),
            Self::Number { path, value, range } => {
                let number =
                    range.map_or_else(|| teacher.number(value), |(least, most)| teacher.number_in(value, least, most));
                Rewrite::of(game).set(path, number?)
            }
            &Self::Connect { from, to } => board::connect(game, from, to),
            &Self::MoveEnd { start, from, to } => board::move_end(game, start, from, to, teacher)?,
            &Self::MoveWhole { start, from, to } => board::move_whole(game, start, from, to, teacher)?,
            &Self::Disconnect { start } => board::disconnect(game, start, teacher),
            Self::Write { card: CardAt::Square(square), form } => board::write(game, *square, form, teacher)?,
            Self::Write { card: CardAt::Deck(index), form } => deck::write(game, *index, form, teacher)?,
            Self::Act { square, action, steps } => actions::set(game, *square, action, steps, teacher)?,
            Self::MoveCard { card, place } => deck::move_card(game, *card, place, teacher)?,
            &Self::RemoveCard { card } => deck::remove(game, card),
            Self::ClearWords => board::clear_words(game),
            Self::AddPictures { holder, pictures, is_batch } => {
                pictures::add(game, *holder, pictures, *is_batch, teacher)?
            }
            &Self::RemovePicture { holder } => pictures::remove(game, holder),
            Self::ClearPictures => pictures::clear(game),
            Self::Language { value } => settings::in_language(game, value),
            Self::Faces { value } => Rewrite::of(game).set("rules.die", teacher.numbers(value)?),
            Self::RollAgain { value } => settings::rolling_again(game, value),
            Self::Resize { rows, columns } => layout::resize(game, rows, columns, teacher)?,
            &Self::Players { count } => settings::seated(game, count),
            Self::Rename { seat, name } => settings::renamed(game, *seat, name),
            Self::Fix { fix, after } => {
                let mut rewrite = after.as_ref().map_or(Ok(Rewrite::of(game)), |it| it.rewrite(game, teacher))?;
                rewrite.edits.extend(fix.edits());
                rewrite
            }
            _ => Rewrite::of(game),
        })
    }
}

//! Putting pictures on squares and cards, and the logo on the game.

use super::change::{Holder, NamedPicture};
use super::locale::Locale;
use super::outcome::{Changed, Refusal, Rewrite};
use super::{cards, stand_ins};
use crate::game::{Card, Game, Picture, Square};
use crate::i18n::{Count, message};

/// `is_batch` says that the user gave several, though only one may have been readable.
pub fn add(
    game: &Game,
    holder: Holder,
    given: &[NamedPicture],
    is_batch: bool,
    locale: &Locale,
) -> Result<Rewrite, Refusal> {
    let pictures: Result<Vec<Picture>, _> = given.iter().map(|one| stand_ins::resolve("", &one.stand_in)).collect();
    let mut pictures = pictures.map_err(|fault| locale.refusal(&fault.into()))?;
    let mut rewrite = Rewrite::of(game);
    match holder {
        Holder::Logo => rewrite.game.look.logo = pictures.pop(),
        Holder::Card { at } => on_cards(&mut rewrite, at, pictures, is_batch, locale),
        Holder::Square { at } => {
            let placed = on_squares(&mut rewrite, at, pictures, is_batch, locale);
            if placed < given.len() {
                let left = message!("editor-pictures-no-square", list = names(&given[placed..], locale));
                if placed == 0 {
                    return Err(locale.refuse(left));
                }
                rewrite.notes.push(left);
            }
        }
    }
    Ok(rewrite)
}

/// One picture takes the place of the chosen square's. Several take the squares that have none, in order, and begin
/// before the chosen one if they need the room. Returns how many fit.
fn on_squares(
    Rewrite { game, notes, .. }: &mut Rewrite,
    chosen: Option<Square>,
    pictures: Vec<Picture>,
    is_batch: bool,
    locale: &Locale,
) -> usize {
    let may_replace = chosen.is_some() && !is_batch;
    let is_free = |square: &Square| may_replace || game.words.get(square).is_none_or(|words| words.picture.is_none());
    let free: Vec<Square> = (1..=game.board.finish()).filter(is_free).collect();
    let before_chosen = free.partition_point(|&square| Some(square) < chosen);
    let skipped = before_chosen.min(free.len().saturating_sub(pictures.len()));
    let squares: Vec<Square> = free.into_iter().skip(skipped).take(pictures.len()).collect();
    for (&square, picture) in squares.iter().zip(pictures) {
        cards::set_picture(game.words.entry(square).or_default(), picture);
    }
    notes.extend(match squares[..] {
        [] => None,
        [square] => Some(message!("editor-picture-placed", square = square)),
        _ => Some(message!("editor-pictures-placed", list = numbers(&squares, locale))),
    });
    squares.len()
}

/// The first goes to the open card, unless it is one of several and would replace another. The rest make new cards.
fn on_cards(rewrite: &mut Rewrite, open: Option<usize>, pictures: Vec<Picture>, is_batch: bool, locale: &Locale) {
    let game = &mut rewrite.game;
    let mut open = open.filter(|&at| game.deck.get(at).is_some_and(|card| !is_batch || card.picture.is_none()));
    let mut cards = Vec::new();
    for picture in pictures {
        let index = open.take().unwrap_or_else(|| cards::append(game, Card::default()));
        cards::set_picture(&mut game.deck[index], picture);
        cards.push(index + 1);
    }
    rewrite.notes.push(match cards[..] {
        [number] => message!("editor-picture-asked", number = number),
        _ => message!("editor-pictures-asked", list = numbers(&cards, locale)),
    });
}

fn numbers(numbers: &[usize], locale: &Locale) -> String {
    locale.catalog.series(&locale.catalog.runs(numbers.iter().copied()))
}

fn names(pictures: &[NamedPicture], locale: &Locale) -> String {
    const MOST_LISTED: usize = 6;
    let listed = pictures.iter().take(MOST_LISTED).map(|one| locale.catalog.isolated(&one.name));
    locale.catalog.series(&Vec::from_iter(listed.chain((pictures.len() > MOST_LISTED).then(|| "…".to_owned()))))
}

pub fn remove(game: &Game, holder: Holder) -> Rewrite {
    let mut rewrite = Rewrite { notes: vec![message!("editor-picture-removed")], ..Rewrite::of(game) };
    let Game { words, deck, look, .. } = &mut rewrite.game;
    match holder {
        Holder::Logo => look.logo = None,
        Holder::Card { at } => {
            if let Some(card) = at.and_then(|at| deck.get_mut(at)) {
                cards::remove_picture_in_deck(card);
            }
        }
        Holder::Square { at } => {
            if let Some(card) = at.and_then(|at| words.get_mut(&at)) {
                cards::remove_picture(card);
            }
        }
    }
    rewrite
}

pub fn clear(game: &Game) -> Rewrite {
    let mut rewrite = Rewrite { notes: vec![message!("editor-pictures-cleared")], ..Rewrite::of(game) };
    rewrite.game.words.values_mut().for_each(cards::remove_picture);
    rewrite
}

/// A stored game without the pictures that the browser has `lost`, if there are any.
pub fn without(mut game: Game, lost: &[String], locale: &Locale) -> Changed {
    let is_lost =
        |picture: &Option<Picture>| lost.iter().any(|it| picture.as_ref().is_some_and(|one| one.address() == it));
    game.words.values_mut().filter(|words| is_lost(&words.picture)).for_each(cards::remove_picture);
    game.deck.iter_mut().filter(|card| is_lost(&card.picture)).for_each(cards::remove_picture_in_deck);
    if is_lost(&game.look.logo) {
        game.look.logo = None;
    }
    let undone = (!lost.is_empty()).then(|| locale.refuse(message!("editor-pictures-lost", count = Count(lost.len()))));
    Changed { undone, ..game.into() }
}

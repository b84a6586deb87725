//! Putting pictures on squares and cards, and the logo on the game.

use super::change::{Holder, NamedPicture};
use super::outcome::{Changed, Refusal, Rewrite};
use super::teacher::Teacher;
use super::{card_form, deck, shelf};
use crate::game::{Card, Game, Picture, Square};
use crate::i18n::{Count, message};

/// `is_batch` says that she gave several, though only one may have been readable.
pub fn add(
    game: &Game,
    holder: Holder,
    given: &[NamedPicture],
    is_batch: bool,
    teacher: &Teacher,
) -> Result<Rewrite, Refusal> {
    let pictures: Result<Vec<Picture>, _> = given.iter().map(|one| shelf::stand_ins("", &one.stand_in)).collect();
    let mut pictures = pictures.map_err(|fault| teacher.refusal(&fault.into()))?;
    let mut rewrite = Rewrite::of(game);
    match holder {
        Holder::Logo => rewrite.game.look.logo = pictures.pop(),
        Holder::Card { at } => on_cards(&mut rewrite, at, pictures, is_batch, teacher),
        Holder::Square { at } => {
            let placed = on_squares(&mut rewrite, at, pictures, is_batch, teacher);
            if placed < given.len() {
                let left = message!("editor-pictures-no-square", list = names(&given[placed..], teacher));
                if placed == 0 {
                    return Err(teacher.refuse(left));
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
    teacher: &Teacher,
) -> usize {
    let is_free = |square: &Square| {
        chosen.is_some() && !is_batch || game.words.get(square).is_none_or(|words| words.picture.is_none())
    };
    let free: Vec<Square> = (1..=game.board.finish()).filter(is_free).collect();
    let before_chosen = free.partition_point(|&square| Some(square) < chosen);
    let skipped = before_chosen.min(free.len().saturating_sub(pictures.len()));
    let squares: Vec<Square> = free.into_iter().skip(skipped).take(pictures.len()).collect();
    for (&square, picture) in squares.iter().zip(pictures) {
        card_form::set_picture(game.words.entry(square).or_default(), picture);
    }
    notes.extend(match squares[..] {
        [] => None,
        [square] => Some(message!("editor-picture-placed", square = square)),
        _ => Some(message!("editor-pictures-placed", list = numbers(&squares, teacher))),
    });
    squares.len()
}

/// The first goes to the open card, unless it is one of several and would replace another. The rest make new cards.
fn on_cards(rewrite: &mut Rewrite, open: Option<usize>, pictures: Vec<Picture>, is_batch: bool, teacher: &Teacher) {
    let game = &mut rewrite.game;
    let mut open = open.filter(|&at| game.deck.get(at).is_some_and(|card| !is_batch || card.picture.is_none()));
    let mut cards = Vec::new();
    for picture in pictures {
        let index = open.take().unwrap_or_else(|| deck::append(game, Card::default()));
        card_form::set_picture(&mut game.deck[index], picture);
        cards.push(index + 1);
    }
    rewrite.notes.push(match cards[..] {
        [number] => message!("editor-picture-asked", number = number),
        _ => message!("editor-pictures-asked", list = numbers(&cards, teacher)),
    });
}

fn numbers(numbers: &[usize], teacher: &Teacher) -> String {
    teacher.catalog.series(&teacher.catalog.runs(numbers.iter().copied()))
}

fn names(pictures: &[NamedPicture], teacher: &Teacher) -> String {
    const MOST_LISTED: usize = 6;
    let listed = pictures.iter().take(MOST_LISTED).map(|one| teacher.catalog.isolated(&one.name));
    teacher.catalog.series(&Vec::from_iter(listed.chain((pictures.len() > MOST_LISTED).then(|| "…".to_owned()))))
}

pub fn remove(game: &Game, holder: Holder) -> Rewrite {
    let mut rewrite = Rewrite { notes: vec![message!("editor-picture-removed")], ..Rewrite::of(game) };
    let Game { words, deck, look, .. } = &mut rewrite.game;
    match holder {
        Holder::Logo => look.logo = None,
        Holder::Card { at } => at.and_then(|at| deck.get_mut(at)).into_iter().for_each(deck::remove_picture),
        Holder::Square { at } => at.and_then(|at| words.get_mut(&at)).into_iter().for_each(card_form::remove_picture),
    }
    rewrite
}

pub fn clear(game: &Game) -> Rewrite {
    let mut rewrite = Rewrite { notes: vec![message!("editor-pictures-cleared")], ..Rewrite::of(game) };
    rewrite.game.words.values_mut().for_each(card_form::remove_picture);
    rewrite
}

/// A stored game without the pictures that the browser has `lost`, if there are any.
pub fn without(mut game: Game, lost: &[String], teacher: &Teacher) -> Changed {
    let is_lost =
        |picture: &Option<Picture>| lost.iter().any(|it| picture.as_ref().is_some_and(|one| one.address() == it));
    game.words.values_mut().filter(|words| is_lost(&words.picture)).for_each(card_form::remove_picture);
    game.deck.iter_mut().filter(|card| is_lost(&card.picture)).for_each(deck::remove_picture);
    if is_lost(&game.look.logo) {
        game.look.logo = None;
    }
    let undone =
        (!lost.is_empty()).then(|| teacher.refuse(message!("editor-pictures-lost", count = Count(lost.len()))));
    Changed { undone, ..game.into() }
}

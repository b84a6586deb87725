//! Decides whether a file that is about to be replaced needs a backup, because it holds work that would be lost.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use scraper::ElementRef;

use crate::check::seal::is_intact;
use crate::export::Export;
use crate::game::{Card, Game};
use crate::gamefile::{Document, text_of};
use crate::import::has_the_usual_layout;
use crate::text::joined;

pub const ANOTHER_GAME: &str = "it held another game";
pub const UNREADABLE: &str = "it could not be read";
const MUCH_IS_LOST: &str = "much of what it held is not in the new one";

/// Why `old` must not be lost to `new`, a file of this `kind` that was made from `game`. It ends the sentence
/// "Kept it, because".
pub fn reason_to_keep(old: &[u8], new: &[u8], kind: &Export, game: &Game) -> Option<&'static str> {
    let [old_text, new_text] = [old, new].map(String::from_utf8_lossy);
    if old_text.lines().eq(new_text.lines()) {
        return None;
    }
    if !kind.is_kind_of(old) {
        return Some(match Export::Page.is_kind_of(old) {
            true => "it was a page, which may be the only copy of its game",
            false => "it was not what this command writes",
        });
    }
    let (old, new) = (document_in(&old_text), document_in(&new_text));
    match is_intact(old) {
        None => Some("it has no checksum to show that nobody edited it"),
        Some(false) => Some("it was edited by hand"),
        Some(true) if Export::Page.is_kind_of(old.as_bytes()) => loss_of_a_game(old, game),
        Some(true) => loss_of_a_print(old, new),
    }
}

/// A package holds its page uncompressed.
fn document_in(text: &str) -> &str {
    let ends = text.find("<!DOCTYPE html>").zip(text.rfind("</html>"));
    ends.and_then(|(start, end)| text.get(start..end + "</html>".len())).unwrap_or(text)
}

fn loss_of_a_game(page: &str, new: &Game) -> Option<&'static str> {
    match Game::load(page.as_bytes()) {
        Err(_) => Some(UNREADABLE),
        Ok(old) if old.title != new.title && old.board != new.board => Some(ANOTHER_GAME),
        Ok(old) => is_much_lost(&old, new).then_some(MUCH_IS_LOST),
    }
}

fn loss_of_a_print(old: &str, new: &str) -> Option<&'static str> {
    let [Ok(old), Ok(new)] = [old, new].map(|text| Document::of_text("", text)) else { return Some(UNREADABLE) };
    if is_a_sheet_lost(&old, &new) {
        return Some("it was for another set of worksheets");
    }
    is_much_lost_from_print(&old, &new).then_some(MUCH_IS_LOST)
}

/// A text weighs one, and one more for each this many characters.
const LINE_LENGTH: usize = 60;
/// A long text counts as reworded, and not as lost, while most of its n-grams of this length remain.
const NGRAM: usize = 8;
/// The weight of a question and its answer. Losing no more is an edit, however small the game.
const SMALL_LOSS: usize = 2;
/// Losing this weight is much, however large the game.
const LARGE_LOSS: usize = 30;

/// Each is weighed apart, so that a long deck does not hide the loss of the pictures.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Deck,
    Words,
    Pictures,
    Intro,
    Notes,
    Rolls,
    Phrases,
    Board,
}

/// What an author wrote or added, in pieces, so that an edit can be told from a loss.
#[derive(Default)]
struct Content(BTreeMap<Part, BTreeSet<String>>);

/// Whether much of the `old` game is not in the `new` one.
fn is_much_lost(old: &Game, new: &Game) -> bool {
    // The layout that any list of its size gets is nobody's work.
    let is_work = |part| part != Part::Board || !has_the_usual_layout(old);
    Content::of_game(old).parts_lost_to(&Content::of_game(new)).into_iter().any(is_work)
}

/// The same for a print or a figure, which shows a game and does not hold it.
fn is_much_lost_from_print(old: &Document, new: &Document) -> bool {
    !Content::of_print(old).parts_lost_to(&Content::of_print(new)).is_empty()
}

/// Whether a numbered worksheet, which a pupil may have in her hands, now has other rolls or is gone.
fn is_a_sheet_lost(old: &Document, new: &Document) -> bool {
    let sheets = |set: &Document| -> BTreeSet<String> {
        let sheet = |sheet: ElementRef| format!("{:?}: {:?}", sheet.attr("data-copy"), rolls_in(sheet));
        set.all("[data-copy]").into_iter().map(sheet).collect()
    };
    !sheets(old).is_subset(&sheets(new))
}

fn rolls_in(element: ElementRef<'_>) -> Vec<&str> {
    let cells = element.descendent_elements().filter(|cell| cell.attr("data-field") == Some("roll"));
    cells.filter_map(|cell| cell.attr("data-value")).collect()
}

impl Content {
    fn of_game(game: &Game) -> Self {
        let mut content = Self::default();
        content.add(Part::Deck, game.deck.iter().flat_map(Card::texts));
        content.add(Part::Words, game.words.values().flat_map(Card::texts));
        content.add(Part::Pictures, game.pictures().into_iter().map(|picture| picture.id()));
        content.add(Part::Intro, &game.intro);
        content.add(Part::Phrases, game.phrases.values());
        for scenario in &game.scenarios {
            content.add(Part::Notes, &scenario.note);
            content.add_tape(&scenario.id, scenario.rolls.iter().map(|roll| crate::json::value(roll).to_string()));
        }
        content.add(Part::Board, game.board.connections().map(|one| format!("{} to {}", one.from, one.to)));
        content.add(Part::Board, game.board.actions.iter().map(|(square, action)| format!("{square}: {action:?}")));
        content
    }

    fn of_print(print: &Document) -> Self {
        let mut content = Self::default();
        let texts = |selector| print.all(selector).into_iter().map(text_of);
        // A print marks an author's texts for their direction, which tells them from its own.
        content.add(Part::Deck, texts("bdi, [dir=auto]:not(.intro)"));
        content.add(Part::Words, texts("#board [data-words]"));
        content.add(Part::Intro, texts(".intro"));
        content
            .add(Part::Pictures, print.all("symbol:has(> image)").into_iter().filter_map(|symbol| symbol.attr("id")));
        for table in print.all("[data-transcript]") {
            content.add_tape(table.attr("data-transcript").unwrap_or_default(), rolls_in(table));
        }
        content
            .add(Part::Board, print.all("[data-connection]").into_iter().filter_map(|one| one.attr("data-connection")));
        content
    }

    /// Spaces and capitals are ignored.
    fn add(&mut self, part: Part, pieces: impl IntoIterator<Item = impl AsRef<str>>) {
        let bare = pieces.into_iter().map(|piece| joined(piece.as_ref().to_lowercase().split_whitespace(), ""));
        self.0.entry(part).or_default().extend(bare.filter(|piece| !piece.is_empty()));
    }

    fn add_tape(&mut self, id: &str, rolls: impl IntoIterator<Item = impl std::fmt::Display>) {
        self.add(Part::Rolls, rolls.into_iter().enumerate().map(|(turn, roll)| format!("{id}/{turn}/{roll}")));
    }

    fn pieces(&self) -> HashSet<&String> {
        self.0.values().flatten().collect()
    }

    /// The parts of which a third, or a large weight, is nowhere in `new`.
    fn parts_lost_to(&self, new: &Self) -> Vec<Part> {
        let (before, after) = (self.pieces(), new.pieces());
        let rewritten: HashSet<&str> = after.difference(&before).flat_map(|piece| ngrams(piece)).collect();
        let is_reworded = |piece: &str| {
            let found = ngrams(piece).filter(|ngram| rewritten.contains(ngram)).count();
            let two_thirds_remain = 3 * found >= 2 * ngrams(piece).count();
            piece.chars().count() >= LINE_LENGTH && two_thirds_remain
        };
        let is_lost = |piece: &&String| !after.contains(piece) && !is_reworded(piece);
        let is_much = |part: Part, pieces: &BTreeSet<String>| {
            let all: usize = pieces.iter().map(|piece| weight(part, piece)).sum();
            let lost: usize = pieces.iter().filter(is_lost).map(|piece| weight(part, piece)).sum();
            let is_a_third = 3 * lost >= all;
            lost >= LARGE_LOSS || (lost > SMALL_LOSS && is_a_third)
        };
        self.0.iter().filter(|&(&part, pieces)| is_much(part, pieces)).map(|(&part, _)| part).collect()
    }
}

fn weight(part: Part, piece: &str) -> usize {
    if part == Part::Pictures { SMALL_LOSS + 1 } else { 1 + piece.chars().count() / LINE_LENGTH }
}

fn ngrams(text: &str) -> impl Iterator<Item = &str> {
    let edges = || text.char_indices().map(|(at, _)| at).chain([text.len()]);
    edges().zip(edges().skip(NGRAM)).map(|(start, end)| &text[start..end])
}

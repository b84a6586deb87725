//! The last few games that were written and loaded. An edit's game is that of the reply before, and its own result is
//! checked and then shown, so this spares it two loads of three. No reply depends on what is here.

use std::cell::RefCell;
use std::rc::Rc;

use super::stand_ins;
use crate::{Game, Loaded, Loader, Report};

/// Each key in a field changes the game from before the typing, so that one must outlast the results.
const MOST: usize = 3;

/// A game's tidy file, and what that loads as.
pub struct Tidy {
    pub file: String,
    pub loaded: Loaded,
}

thread_local! {
    /// The one that was last used is last.
    static RECENT: RefCell<Vec<Rc<Tidy>>> = RefCell::default();
}

fn recalled(is_it: impl Fn(&Tidy) -> bool) -> Option<Rc<Tidy>> {
    RECENT.with_borrow_mut(|recent| {
        let found = recent.remove(recent.iter().position(|tidy| is_it(tidy))?);
        recent.push(found.clone());
        Some(found)
    })
}

fn loader() -> Loader<'static> {
    Loader::new().pictures(stand_ins::resolve)
}

/// The game that a request brings.
pub fn read(file: &str) -> Result<Game, Report> {
    match recalled(|tidy| tidy.file == file) {
        Some(tidy) => Ok(tidy.loaded.game.clone()),
        None => Ok(loader().read("game", file.as_bytes())?.game),
    }
}

/// Loads it as any game file is loaded, so it passes the same checks.
pub fn tidy(game: &Game) -> Result<Rc<Tidy>, Report> {
    if let Some(known) = recalled(|tidy| tidy.loaded.game == *game) {
        return Ok(known);
    }
    let file = game.to_file();
    let loaded = loader().game_file("game", &file)?;
    if loaded.game != *game {
        return Ok(Rc::new(Tidy { file: loaded.game.to_file(), loaded }));
    }
    let fresh = Rc::new(Tidy { file, loaded });
    RECENT.with_borrow_mut(|recent| {
        recent.push(fresh.clone());
        recent.drain(..recent.len().saturating_sub(MOST));
    });
    Ok(fresh)
}

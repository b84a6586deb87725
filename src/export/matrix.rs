//! One turn's transition matrix.

use crate::diagnostic::Diagnostic;
use crate::game::Game;

pub fn matrix(_game: &Game, _exact: bool) -> Result<String, Diagnostic> {
    Err(Diagnostic::error("this export is not built yet"))
}

//! One reader for each form in which people keep a board. They all make the same tree.

use super::tree::Node;
use super::{GAME_LIMIT, board, decode, syntax, too_large};
use crate::diagnostic::Report;

/// The tree of a game, from a file in any form.
pub fn read(name: &str, bytes: &[u8], report: &mut Report) -> Option<Node> {
    if bytes.len() > GAME_LIMIT {
        return report.fail(too_large(name));
    }
    let text = decode(name, bytes).map_err(|fault| *report = fault.into()).ok()?;
    game_file(name, &text, report)
}

pub fn game_file(name: &str, text: &str, report: &mut Report) -> Option<Node> {
    let whole = report.add_source(name, text);
    syntax::parse_file(text, whole, report).map(board::wrap_if_alone)
}

//! The size of a board whose form gave none. A table's is settled after the edits, which may give one or need more room.

use super::json::tree::{Member, Node, Value};
use crate::diagnostic::{Diagnostic, Fix, Report, Shape, Span};
use crate::game::Board;
use crate::i18n::message;

/// On a smaller board, ladders and snakes have no room.
const SMALLEST_SIDE: i64 = 5;
const USUAL_SIDE: i64 = 10;
const LONGEST_SIDE: i64 = Board::LONGEST_SIDE as i64;

/// The rows and the columns for so many items or cards. A table's are left open, which is marked by a null with an
/// empty span: no game file can hold one.
pub fn sides(shape: Shape, count: usize, at: Span) -> [Node; 2] {
    let squares = match shape {
        Shape::Board => return [(); 2].map(|()| Node { span: at.first_byte(), value: Value::Null }),
        // The first square and the finish stay clear.
        Shape::List => count as i64 + 2,
        // A larger deck makes a longer game, up to about a lesson.
        Shape::Questions => (count as i64 + 6).min(64),
    };
    let columns = smallest_side(SMALLEST_SIDE, Some(squares));
    let rows = if columns > SMALLEST_SIDE && (columns - 1) * columns >= squares { columns - 1 } else { columns };
    [rows, columns].map(|side| Node { span: at.first_byte(), value: Value::Number(side.to_string().into()) })
}

/// Whether a board that reaches this square would be huge, and nearly empty.
pub fn is_sparse(highest: i64, used: usize) -> bool {
    highest > 2 * USUAL_SIDE * USUAL_SIDE && highest / 20 > used as i64
}

/// A side that was chosen here, and not written, has an empty span.
pub fn is_size_assumed(board: &Node) -> bool {
    ["rows", "columns"].iter().all(|key| board.member(key).is_some_and(|side| side.span.range().is_empty()))
}

fn is_left_open(node: &Node) -> bool {
    node.is_null() && node.span.range().is_empty()
}

pub fn settle_size(root: &mut Node, report: &mut Report) {
    let is_board = |member: &&mut Member| member.name() == "board";
    let Value::Object(members) = &mut root.value else { return };
    let Some(Member { value: board, .. }) = members.iter_mut().find(is_board) else { return };
    if !["rows", "columns"].iter().all(|key| board.member(key).is_some_and(is_left_open)) {
        return;
    }
    let highest =
        ["ladders", "snakes", "squares", "actions"].into_iter().filter_map(|key| highest_square(board, key)).max();
    let side = smallest_side(USUAL_SIDE, highest);
    let Value::Object(members) = &mut board.value else { return };
    for member in members.iter_mut().filter(|member| is_left_open(&member.value)) {
        member.value.value = Value::Number(side.to_string().into());
    }

    if report.errors() == 0 {
        report.add(assumed(side, highest));
    }
}

fn smallest_side(least: i64, highest: Option<i64>) -> i64 {
    (least..LONGEST_SIDE).find(|side| Some(side * side) >= highest).unwrap_or(LONGEST_SIDE)
}

fn assumed(side: i64, highest: Option<i64>) -> Diagnostic {
    // The advice offers another size that would hold every square.
    let snug = smallest_side(SMALLEST_SIDE, highest.map(|square| square.saturating_add(1)));
    let other = if snug == side { LONGEST_SIDE.min(side + 2) } else { snug };
    Diagnostic::note(message!("problem-sheet-size-assumed", side = side))
        .advice(message!("problem-sheet-size-advice", side = other))
        .fix(Fix::Set(["board.rows", "board.columns"].map(|path| (path.to_owned(), other.to_string())).into()))
}

fn highest_square(board: &Node, key: &str) -> Option<i64> {
    let Value::Object(members) = &board.member(key)?.value else { return None };
    let ends = members.iter().map(|member| &member.value).filter(|_| matches!(key, "ladders" | "snakes"));
    let squares = members.iter().map(|member| &member.key).chain(ends).filter_map(Node::as_whole_number);
    squares.max()
}

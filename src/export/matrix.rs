//! One turn's transition matrix, as CSV. It has no words and no language's marks, so any program reads it.

use crate::diagnostic::Diagnostic;
use crate::game::Game;
use crate::odds::{Fraction, MOST_SQUARES_EXACTLY, Matrix};
use crate::text::{grouped, joined};

/// Its file has 6 million cells.
const MOST_SQUARES: usize = 2_500;

pub fn matrix(game: &Game, exact: bool) -> Result<String, Diagnostic> {
    let squares = game.board.finish();
    let too_large = |what: &str, most: usize| {
        Diagnostic::error(format!(
            "{what} has a limit of {} squares, and this board has {}",
            grouped(most),
            grouped(squares)
        ))
    };
    if squares > MOST_SQUARES {
        return Err(
            too_large("the matrix", MOST_SQUARES).hint("`snakes analyze --json` gives the figures of any board")
        );
    }
    if !exact {
        let matrix = Matrix::of(game).map_err(|why| Diagnostic::error(format!("there is no matrix: {why}")))?;
        return Ok(csv(&matrix, decimal));
    }
    let matrix = match squares {
        ..=MOST_SQUARES_EXACTLY => Matrix::exactly(game)
            .map_err(|_| Diagnostic::error("the matrix's fractions are too long, because so many rolls earn another")),
        _ => Err(too_large("the matrix in fractions", MOST_SQUARES_EXACTLY)),
    };
    Ok(csv(&matrix.map_err(|fault| fault.hint("without --exact, the chances are still right to 9 digits"))?, fraction))
}

fn csv<T>(matrix: &Matrix<T>, write: fn(&T) -> String) -> String {
    let mut text = format!(",{}\n", joined(&matrix.squares, ","));
    for (from, row) in matrix.squares.iter().zip(&matrix.rows) {
        let mut chances = row.iter().peekable();
        text += &from.to_string();
        for square in &matrix.squares {
            match chances.next_if(|(to, _)| to == square) {
                Some((_, chance)) => text += &format!(",{}", write(chance)),
                None => text += ",0",
            }
        }
        text.push('\n');
    }
    text
}

/// With all the digits that it takes to read back the same number.
fn decimal(&chance: &f64) -> String {
    if chance < 1e-5 { format!("{chance:e}") } else { chance.to_string() }
}

fn fraction(chance: &Fraction) -> String {
    if chance.numerator == chance.denominator { "1".to_owned() } else { chance.to_string() }
}

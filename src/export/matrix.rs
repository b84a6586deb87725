//! One turn's transition matrix, as CSV. It has no words and no language's marks, so any program reads it.

use crate::diagnostic::Diagnostic;
use crate::game::Game;
use crate::i18n::{Count, message};
use crate::odds::{Fraction, MOST_SQUARES_EXACTLY, Matrix};
use crate::text::joined;

/// Its file has 6 million cells.
const MOST_SQUARES: usize = 2_500;

pub fn matrix(game: &Game, exact: bool) -> Result<String, Diagnostic> {
    let squares = game.board.finish();
    if squares > MOST_SQUARES {
        let fault = message!("problem-matrix-too-large", most = Count(MOST_SQUARES), squares = Count(squares));
        return Err(Diagnostic::error(fault).advice(message!("problem-matrix-too-large-advice")));
    }
    if !exact {
        let matrix = Matrix::of(game).map_err(|why| message!("problem-no-matrix", cause = why.to_string()));
        return Ok(csv(&matrix.map_err(Diagnostic::error)?, decimal));
    }
    let matrix = match squares {
        ..=MOST_SQUARES_EXACTLY => Matrix::exactly(game).map_err(|_| message!("problem-exact-matrix-too-long")),
        _ => Err(message!(
            "problem-exact-matrix-too-large",
            most = Count(MOST_SQUARES_EXACTLY),
            squares = Count(squares)
        )),
    };
    let matrix = matrix.map_err(|fault| Diagnostic::error(fault).advice(message!("problem-exact-matrix-advice")))?;
    Ok(csv(&matrix, fraction))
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

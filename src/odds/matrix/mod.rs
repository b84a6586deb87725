//! One turn's transition matrix.

mod exact;

use super::figure::Figure;
use super::solver::Fraction;
use super::turn::Turn;
use crate::engine::{Reach, Space};
use crate::game::{Game, Square};

pub struct Matrix<T> {
    /// Those on which a turn can begin, ascending, and then the finish.
    pub squares: Vec<Square>,
    /// For each of those, the squares on which its turn can end, ascending, with their chances.
    pub rows: Vec<Vec<(Square, T)>>,
}

impl Matrix<f64> {
    pub fn of(game: &Game) -> Figure<Self> {
        let space = Space::new(game);
        let (turn, finish) = (Turn::new(&space)?, space.squares());
        let row = |from: Square| {
            let (mut before, mut after) = (vec![0.0; finish + 1], vec![0.0; finish + 1]);
            before[from] = 1.0;
            turn.take(&before, &mut after);
            after[finish] += before[finish];
            after.into_iter().map(|chance| chance.min(1.0)).enumerate().filter(|&(_, chance)| chance > 0.0).collect()
        };
        let squares = squares(&space, &Reach::new(&space));
        Ok(Self { rows: squares.iter().copied().map(row).collect(), squares })
    }
}

impl Matrix<Fraction> {
    pub fn exactly(game: &Game) -> Figure<Self> {
        let space = Space::new(game);
        let reach = Reach::new(&space);
        let squares = squares(&space, &reach);
        Ok(Self { rows: exact::rows(&space, &reach, &squares)?, squares })
    }
}

fn squares(space: &Space, reach: &Reach) -> Vec<Square> {
    (0..space.squares()).filter(|&square| reach.reached[square]).chain([space.squares()]).collect()
}

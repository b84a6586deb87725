//! One turn's transition matrix.

mod exact;

use std::fmt;

use super::figure::Figure;
use super::solver::Fraction;
use super::turn::Turn;
use crate::engine::{Reach, Space};
use crate::game::{Game, Square};

pub struct Matrix<T> {
    /// Those on which a turn can begin, ascending; then the finish; then those on which a turn can be missed.
    pub squares: Vec<Label>,
    /// For each of those, where its turn can end, in the same order, with the chances.
    pub rows: Vec<Vec<(Label, T)>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    is_missed: bool,
    square: Square,
}

impl Matrix<f64> {
    pub fn of(game: &Game) -> Figure<Self> {
        let space = Space::new(game);
        let reach = Reach::new(&space);
        let turn = Turn::new(&space, &reach)?;
        let finish = turn.openings.len();
        Self::of_rows(&space, &reach, |from| {
            let [mut before, mut after] = turn.lists(turn.openings.binary_search(&from).unwrap_or(finish));
            turn.take(&mut before, &mut after);
            after[finish] += before[finish];
            let ends = turn.openings.iter().copied().chain([space.openings()]).zip(after);
            Ok(ends.filter(|&(_, chance)| chance > 0.0).map(|(end, chance)| (end, chance.min(1.0))).collect())
        })
    }
}

impl Matrix<Fraction> {
    pub fn exactly(game: &Game) -> Figure<Self> {
        let space = Space::new(game);
        let reach = Reach::new(&space);
        Self::of_rows(&space, &reach, exact::rows(&space, &reach)?)
    }
}

impl<T> Matrix<T> {
    /// `row_of` goes by the states that begin a turn, and takes the number after those for the finish.
    fn of_rows(space: &Space, reach: &Reach, mut row_of: impl FnMut(usize) -> Figure<Vec<(usize, T)>>) -> Figure<Self> {
        let finish = space.openings();
        let label = |place: usize| match place {
            _ if place == finish => Label { is_missed: false, square: space.squares() },
            _ => Label { is_missed: space.is_missed(place), square: space.square(place) },
        };
        let mut places: Vec<usize> = (0..finish).filter(|&state| reach.reached[state]).chain([finish]).collect();
        places.sort_by_key(|&place| label(place));
        let row = |&place: &usize| {
            let mut row: Vec<_> = row_of(place)?.into_iter().map(|(to, chance)| (label(to), chance)).collect();
            row.sort_by_key(|&(label, _)| label);
            Ok(row)
        };
        let rows = places.iter().map(row).collect::<Figure<_>>()?;
        Ok(Self { squares: places.into_iter().map(label).collect(), rows })
    }
}

impl fmt::Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.square, if self.is_missed { " missed" } else { "" })
    }
}

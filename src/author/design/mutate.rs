//! Seeded layouts: a first one, and small mutations. No two ends ever share a square, and no line lies along a row.

use super::cost::Line;
use crate::engine::{Reach, Space};
use crate::game::{Board, Chance, Connection, Game, Square};

/// The cost of an end on a square that has words of its own.
const ON_WORDS: f64 = 8.0;

pub struct Mutator<'a> {
    base: &'a Game,
    /// By square: whether a line may end there.
    is_usable: Vec<bool>,
    pub chance: Chance,
}

/// How many more lines fit on a board.
pub fn room(board: &Board) -> usize {
    room_among(board, &open_squares(board))
}

/// The first square and the finish stay clear.
fn open_squares(board: &Board) -> Vec<Square> {
    (2..board.finish()).filter(|&square| board.is_vacant(square)).collect()
}

fn room_among(board: &Board, squares: &[Square]) -> usize {
    let rows = squares.chunk_by(|&a, &b| board.row_and_column(a).0 == board.row_and_column(b).0);
    (squares.len() / 2).min(squares.len() - rows.map(<[_]>::len).max().unwrap_or(0))
}

impl<'a> Mutator<'a> {
    /// As far as there is still room for `lines`, it uses only squares that the dice can reach and, if it
    /// `avoids_cards`, only squares without a card.
    pub fn new(base: &'a Game, lines: usize, seed: u64, avoids_cards: bool) -> Self {
        let (board, reach) = (&base.board, Reach::new(&Space::new(base)));
        let is_reached = |square: &Square| !reach.can_be_won() || reach.reached[*square];
        let is_wordless = |square: &Square| !avoids_cards || !base.words.contains_key(square);
        let mut usable = open_squares(board);
        for wish in [&is_reached as &dyn Fn(&Square) -> bool, &is_wordless] {
            let fewer: Vec<Square> = usable.iter().copied().filter(wish).collect();
            if room_among(board, &fewer) >= lines {
                usable = fewer;
            }
        }
        let is_usable = (0..=board.finish()).map(|square| usable.binary_search(&square).is_ok()).collect();
        Self { base, is_usable, chance: Chance::new(seed) }
    }

    /// A random cost for an end on each square. With few lines there are few good layouts, so it is larger.
    pub fn bias(&mut self, lines: usize) -> Vec<f64> {
        let strength = (14.0 / lines.max(4) as f64).max(0.8);
        // An end on a picture does not seem to be about it.
        let has_only_words = |square| self.base.words.get(&square).is_some_and(|words| words.picture.is_none());
        let on_words = |square| ON_WORDS * f64::from(has_only_words(square));
        (0..self.is_usable.len()).map(|square| on_words(square) + strength * self.chance.exponential()).collect()
    }

    /// The board must have room for the lines.
    pub fn random_lines(&mut self, lines: usize) -> Vec<Line> {
        let mut squares: Vec<Square> = (0..self.is_usable.len()).filter(|&square| self.is_usable[square]).collect();
        self.chance.shuffle(&mut squares);
        let mut in_row = vec![0; self.base.board.rows];
        squares.retain(|&square| {
            in_row[self.row(square)] += 1;
            in_row[self.row(square)] <= lines
        });
        squares.truncate(2 * lines);
        squares.sort_unstable();
        // No row holds more than half of them, so these pairs are in different rows.
        let mut lines: Vec<Line> =
            squares.iter().zip(&squares[lines..]).map(|(&low, &high)| Line { low, high }).collect();
        self.chance.shuffle(&mut lines);
        lines
    }

    /// Changes one line or two, and returns their indices. `None` if the result is not a valid layout.
    pub fn mutate(&mut self, lines: &mut [Line]) -> Option<Vec<usize>> {
        let index = self.chance.below(lines.len());
        let Line { low, high } = lines[index];
        let ends = match self.chance.below(10) {
            0..=2 => [self.near(low, 1)?, high],
            3..=5 => [low, self.near(high, 1)?],
            6 => [self.near(low, 2)?, self.near(high, 2)?],
            7 | 8 => {
                let (start, reach) =
                    (1 + self.chance.below(self.base.board.finish()), 2 + self.chance.below(self.base.board.rows / 2));
                [start, self.near(start, reach)?]
            }
            // A ladder and a snake may trade places.
            _ => {
                let other = Some(self.chance.below(lines.len())).filter(|&other| other != index)?;
                lines.swap(index, other);
                return Some(vec![index, other]);
            }
        };
        self.set_ends(lines, index, ends)
    }

    /// Moves the line at `index` so that it leads down from `square`.
    pub fn lead_down_from(&mut self, lines: &mut [Line], index: usize, square: Square) -> Option<Vec<usize>> {
        let low = self.near(square.max(1), 3)?;
        self.set_ends(lines, index, [low, square])
    }

    /// Another line that had an end on one of these squares gets the square that was vacated.
    fn set_ends(&self, lines: &mut [Line], index: usize, ends: [Square; 2]) -> Option<Vec<usize>> {
        let old = lines[index];
        let mut changed = vec![index];
        let mut left = [old.low, old.high].into_iter().filter(|square| !ends.contains(square));
        for other in (0..lines.len()).filter(|&other| other != index) {
            let own = [lines[other].low, lines[other].high];
            if own.iter().any(|square| ends.contains(square)) {
                let [a, b] = own.map(|square| if ends.contains(&square) { left.next() } else { Some(square) });
                lines[other] = self.line([a?, b?])?;
                changed.push(other);
            }
        }
        lines[index] = self.line(ends).filter(|&line| line != old)?;
        Some(changed)
    }

    fn line(&self, [a, b]: [Square; 2]) -> Option<Line> {
        (self.is_usable[a] && self.is_usable[b] && self.row(a) != self.row(b))
            .then(|| Line { low: a.min(b), high: a.max(b) })
    }

    fn near(&mut self, square: Square, reach: usize) -> Option<Square> {
        let (row, column) = self.base.board.row_and_column(square);
        let [row, column] = [row, column].map(|place| (place + self.chance.below(2 * reach + 1)).checked_sub(reach));
        self.base.board.square_at(row?, column?)
    }

    fn row(&self, square: Square) -> usize {
        self.base.board.row_and_column(square).0
    }
}

impl Board {
    /// The same grid and actions.
    pub(super) fn with_connections(&self, connections: &[Connection]) -> Self {
        let mut board = Self::new(self.rows, self.columns, connections);
        board.actions = self.actions.clone();
        board
    }

    /// Whether a square has no action and no end.
    pub(super) fn is_vacant(&self, square: Square) -> bool {
        self.action_on(square).is_none() && self.connection_from(square).is_none() && !self.a_connection_ends_on(square)
    }
}

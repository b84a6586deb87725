//! What a design must meet: its size, its numbers of ladders and snakes, and its length.

use super::cards;
use super::mutate::room;
use crate::diagnostic::{Diagnostic, Report};
use crate::engine::{Space, endless_turn};
use crate::game::{Board, Connection, ConnectionKind, Game, Overshoot};
use crate::i18n::{Count, Decimal, message};
use crate::odds::{match_questions, match_turns, mean_turns};

/// How far the exact mean may be from the target, as a share of it.
const TOLERANCE: f64 = 0.02;
const LONGEST_SIDE: usize = 100;
/// With a longer side, the squares would be too small on paper.
const LONGEST_SUGGESTED: usize = 15;
const MOST_SQUARES: usize = 2_500;
const MOST_CONNECTIONS: usize = 200;
const MOST_TURNS: usize = 100_000;
/// The limit on states times different rolls, which is what each layout costs to solve.
const MOST_ROLLS: usize = 100_000;

/// What [`design`](super::design) is to make.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    /// How long a game is to take.
    pub length: Length,
    /// Rows and columns. By default, the game's own.
    pub size: Option<(usize, usize)>,
    /// By default as many as the game has or, if it has no connections, a number that suits the board.
    pub ladders: Option<usize>,
    /// By default as for the ladders.
    pub snakes: Option<usize>,
    /// Each seed gives its own board, and the same one on every platform.
    pub seed: u64,
}

/// How long a game takes on average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    /// One token's turns to the finish.
    Turns(f64),
    /// The minutes until the first of the game's players wins, at the pace that the game assumes.
    Minutes(f64),
    /// About as long as now, in proportion to a new size. The nearest layout will do.
    Similar,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Counts {
    pub ladders: usize,
    pub snakes: usize,
}

/// A mean number of turns: one token's, or those of all players in a match.
#[derive(Clone, Copy)]
pub struct Target {
    pub turns: f64,
    /// Only for a match: how many turns take as long as one question. `turns` then counts the questions too.
    turns_per_question: Option<f64>,
}

impl Order {
    /// With the game's own size and counts, and seed 1.
    pub fn new(length: Length) -> Self {
        Self { length, size: None, ladders: None, snakes: None, seed: 1 }
    }

    /// The game on a board of the size asked for, with only what stays in place: its actions, its plain words, and
    /// the connections that those hold.
    pub(crate) fn base(&self, game: &Game) -> Result<Game, Report> {
        let (rows, columns) = self.size.unwrap_or((game.board.rows, game.board.columns));
        if rows.max(columns) > LONGEST_SIDE || !(2..=MOST_SQUARES).contains(&(rows * columns)) {
            return Err(Diagnostic::error(message!(
                "problem-design-size",
                squares = Count(MOST_SQUARES),
                side = LONGEST_SIDE
            ))
            .into());
        }
        let mut base = emptied(game, rows, columns);
        let is_off = |&&square: &&usize| {
            square >= rows * columns || game.board.onward(square, game.rules.start) > Some(rows * columns)
        };
        if let Some(&square) = game.board.actions.keys().find(is_off) {
            let fault = message!("problem-design-action-off", square = square, finish = rows * columns);
            return Err(Diagnostic::error(fault).advice(message!("problem-design-action-off-advice")).into());
        }
        let pinned = cards::pinned(game, &base.board);
        let within = |kind, most: Option<usize>| {
            pinned.iter().copied().filter(move |one| one.kind == kind).take(most.unwrap_or(usize::MAX))
        };
        let pinned = within(ConnectionKind::Climb, self.ladders).chain(within(ConnectionKind::Slide, self.snakes));
        base.board = base.board.with_connections(&pinned.collect::<Vec<_>>());
        base.words = cards::staying(game, &base.board);
        let (squares, roll) = (Count(rows * columns), game.rules.dice.rolls().pop_last().unwrap_or(0));
        let space = Space::new(&base);
        let refusal = if game.rules.overshoot == Overshoot::Bounce && roll > squares.0 {
            Diagnostic::error(message!("problem-design-bounce", roll = roll, squares = squares))
                .advice(message!("problem-design-bounce-advice"))
        } else if game.words.len() > squares.0 {
            Diagnostic::error(message!(
                "problem-design-too-many-words",
                worded = Count(game.words.len()),
                squares = squares
            ))
            .advice(message!("problem-design-too-many-words-advice"))
        } else if space.size() * space.throws.len() > MOST_ROLLS {
            too_much_work()
        } else {
            return Ok(base);
        };
        Err(refusal.into())
    }

    pub(super) fn target(&self, game: &Game, base: &Game) -> Result<Target, Diagnostic> {
        let turns = match self.length {
            Length::Turns(turns) => turns,
            Length::Minutes(minutes) => minutes.max(0.0) * 60.0 / game.assume.seconds_per_turn,
            Length::Similar => {
                let own_board = empty_board_turns(&emptied(game, game.board.rows, game.board.columns));
                let turns = empty_board_turns(base) * mean_turns(game).map_or(1.0, |turns| turns / own_board);
                turns.min(MOST_TURNS as f64)
            }
        };
        let turns_per_question = match self.length {
            Length::Minutes(_) => Some(game.assume.seconds_per_question / game.assume.seconds_per_turn),
            _ => None,
        };
        let target = Target { turns, turns_per_question };
        let too_long = || Diagnostic::error(message!("problem-design-length", most = Count(MOST_TURNS)));
        (0.0 < turns && turns <= MOST_TURNS as f64).then_some(target).ok_or_else(too_long)
    }

    /// How many connections to add to `base`, and whether the caller may trade ladders for snakes.
    pub(super) fn counts(&self, game: &Game, base: &Game, target: Target) -> Result<(Counts, bool), Diagnostic> {
        let (own, pinned) = (Counts::of(&game.board), Counts::of(&base.board));
        let squares = base.board.finish();
        let most = (pinned.total() + room(&base.board)).min(MOST_CONNECTIONS);
        let fitting = ((0.51 * libm::pow(squares as f64, 0.75)) as usize).min(squares / 6).max(2).min(most);
        let is_crowded = squares < game.board.finish() && 3 * own.total() > squares;
        let outgrows_new_size = own.total() > most && self.size.is_some();
        let usual = if own.total() == 0 {
            // A shorter game has more ladders.
            let longer = libm::log(target.as_mean_turns(base) / empty_board_turns(base));
            Counts::split(fitting, (0.5 - 0.3 * longer).clamp(0.3, 0.7))
        } else if is_crowded || outgrows_new_size {
            let suited = Counts::split(fitting, own.ladders as f64 / own.total() as f64);
            // Keeping pairs of words together matters more than space between the lines.
            let pairs = Counts::among(game.board.connections().filter(|&one| cards::is_a_pair(game, one)));
            let whole = Counts { ladders: suited.ladders.max(pairs.ladders), snakes: suited.snakes.max(pairs.snakes) };
            [whole, pairs].into_iter().find(|counts| counts.total() <= most).unwrap_or(suited)
        } else {
            own
        };
        let counts = Counts {
            ladders: self.ladders.unwrap_or(usual.ladders).max(pinned.ladders),
            snakes: self.snakes.unwrap_or(usual.snakes).max(pinned.snakes),
        };
        if counts.total() > most {
            let too_many = message!("problem-design-too-many", most = Count(most), asked = Count(counts.total()));
            return Err(Diagnostic::error(too_many).advice(message!("problem-design-too-many-advice")));
        }
        let added = Counts { ladders: counts.ladders - pinned.ladders, snakes: counts.snakes - pinned.snakes };
        Ok((added, own.total() == 0 && self.ladders.is_none() && self.snakes.is_none()))
    }

    /// Whether it leaves the game's size and counts as they are.
    pub(super) fn fits(&self, Game { board, .. }: &Game) -> bool {
        let own = Counts::of(board);
        self.size.is_none_or(|size| size == (board.rows, board.columns))
            && self.ladders.is_none_or(|count| count == own.ladders)
            && self.snakes.is_none_or(|count| count == own.snakes)
    }

    /// The error for a length that no layout has. `least` and `most` are in the target's unit.
    pub(super) fn out_of_reach(&self, game: &Game, target: Target, least: f64, most: f64) -> Diagnostic {
        let (id, scale) = match self.length {
            Length::Minutes(_) => ("problem-design-minutes-out-of-reach", game.assume.seconds_per_turn / 60.0),
            _ => ("problem-design-turns-out-of-reach", 1.0),
        };
        let [wanted, from, to] = [target.turns, least, most].map(|turns| {
            let tenths = (turns * scale * 10.0).round();
            Decimal(turns * scale, usize::from(tenths % 10.0 != 0.0))
        });
        let advice = match target.turns {
            turns if turns < least => message!("problem-design-shorter-advice"),
            turns if turns > most => message!("problem-design-longer-advice"),
            _ => message!("problem-design-finer-advice"),
        };
        Diagnostic::error(message!(id, target = wanted, least = from, most = to)).advice(advice)
    }

    /// The same on square boards that might allow a length which is out of reach, the nearest first. A larger board
    /// gets more ladders and snakes, in step with its side.
    pub(super) fn on_other_boards(&self, game: &Game, target: Target) -> Vec<Self> {
        let Some(turns) = target.measure(game) else { return Vec::new() };
        let (squares, own) = (game.board.finish() as f64, Counts::of(&game.board));
        // A game's length grows with the number of squares, and the layout can make up part of the difference.
        let side = |share: f64| (squares * libm::pow(target.turns / turns, share)).sqrt().round() as usize;
        let mut sides = [0.5, 0.75, 1.0].map(|share| side(share).clamp(3, LONGEST_SUGGESTED)).to_vec();
        sides.dedup();
        sides.retain(|&side| (side, side) != self.size.unwrap_or((game.board.rows, game.board.columns)));
        let on = |side: usize| {
            let growth = side as f64 / squares.sqrt();
            let grown = |now: usize| (now > 0 && growth > 1.0).then(|| (now as f64 * growth).round() as usize);
            let (ladders, snakes) = (self.ladders.or(grown(own.ladders)), self.snakes.or(grown(own.snakes)));
            Self { size: Some((side, side)), ladders, snakes, ..*self }
        };
        sides.into_iter().map(on).collect()
    }
}

impl Counts {
    pub fn of(board: &Board) -> Self {
        Self::among(board.connections())
    }

    fn among(connections: impl Iterator<Item = Connection>) -> Self {
        let (ladders, snakes): (Vec<_>, Vec<_>) = connections.partition(|one| one.kind == ConnectionKind::Climb);
        Self { ladders: ladders.len(), snakes: snakes.len() }
    }

    fn split(total: usize, share_of_ladders: f64) -> Self {
        let ladders = (total as f64 * share_of_ladders).round() as usize;
        Self { ladders, snakes: total - ladders }
    }

    pub fn total(self) -> usize {
        self.ladders.saturating_add(self.snakes)
    }

    /// The same total, with more of one kind. At least one of the other kind stays.
    pub fn leaning(self, to_ladders: bool) -> Self {
        let traded = |from: usize| self.total().div_ceil(8).min(from.saturating_sub(1));
        let ladders = if to_ladders { self.ladders + traded(self.snakes) } else { self.ladders - traded(self.ladders) };
        Self { ladders, snakes: self.total() - ladders }
    }
}

impl Target {
    /// The game's length in the target's unit. `None` if a token can get trapped.
    pub fn measure(self, game: &Game) -> Option<f64> {
        let one_token = turns_on(game)?;
        match self.turns_per_question {
            Some(weight) => Some(match_turns(game).ok()? + weight * match_questions(game).ok()?),
            None => Some(one_token),
        }
    }

    pub fn is_met_by(self, turns: f64) -> bool {
        (turns / self.turns - 1.0).abs() <= TOLERANCE
    }

    /// Whether a miss, as the logarithm of a ratio, is about within the tolerance.
    pub fn is_near(self, miss: f64) -> bool {
        miss <= TOLERANCE
    }

    /// One token's mean that would meet the target, on a board like this one.
    pub fn as_mean_turns(self, game: &Game) -> f64 {
        if self.turns_per_question.is_none() {
            return self.turns;
        }
        let to_a_match = self.measure(game).zip(turns_on(game)).map(|(all, one)| all / one);
        self.turns / to_a_match.unwrap_or((game.players.count() as f64).sqrt())
    }

    pub fn one_token(turns: f64) -> Self {
        Self { turns, turns_per_question: None }
    }
}

/// One token's mean on a layout that `gamefile` has not checked. `None` if a token or a turn can get trapped.
pub fn turns_on(layout: &Game) -> Option<f64> {
    if endless_turn(layout).is_some() { None } else { mean_turns(layout).ok() }
}

/// The length of a game on an empty board, roughly if the rules trap a token there.
pub fn empty_board_turns(base: &Game) -> f64 {
    turns_on(base).unwrap_or_else(|| {
        let outcomes = base.rules.dice.outcomes();
        let pips: usize = outcomes.iter().map(|faces| faces.roll()).sum();
        (base.board.finish() * outcomes.len()) as f64 / pips as f64 + 5.0
    })
}

fn emptied(game: &Game, rows: usize, columns: usize) -> Game {
    let mut board = Board::new(rows, columns, &[]);
    board.actions = game.board.actions.clone();
    Game { board, words: Default::default(), scenarios: Vec::new(), ..game.clone() }
}

pub fn too_much_work() -> Diagnostic {
    Diagnostic::error(message!("problem-design-too-much-work")).advice(message!("problem-design-too-much-work-advice"))
}

//! The odds of a game, solved from the engine's own transitions. `docs/odds.md` has the method.

mod chain;
mod contest;
mod duration;
mod figure;
mod json;
mod length;
mod matrix;
mod means;
mod runs;
mod solver;
mod standing;
mod token;
mod turn;
mod whereabouts;

pub use duration::{Durations, match_minutes, match_questions, match_turns, mean_turns, turns_and_variance};
pub use figure::{Figure, Why};
pub use matrix::Matrix;
pub use solver::Fraction;
pub use whereabouts::Whereabouts;

use crate::engine::{Reach, Space};
use crate::game::{Connection, ConnectionKind, Game, Roll, Square};
use chain::Chain;
use contest::Contest;
use length::{Effort, Length};
use means::Means;
use token::{LoneToken, always_finishes};

/// The largest board for which [`Odds::with_exact_means`] stays well within a minute.
pub const MOST_SQUARES_EXACTLY: usize = 625;

/// Is told, now and then, what is being worked on and how much of that is done, from 0 to 1.
pub type Progress<'a> = &'a dyn Fn(&str, f64);

/// All but the match describes one token from the start.
pub struct Odds {
    pub finish_probability: Figure,
    pub traps: Vec<Square>,
    pub shortest_game: Figure<Vec<Roll>>,
    pub mean_rolls: Figure,
    pub mean_turns: Figure,
    /// The mean rolls and the mean turns, if asked for.
    pub exact_means: Option<Figure<[Fraction; 2]>>,
    pub variance: Figure,
    pub length: Figure<Length>,
    pub median: Figure<usize>,
    pub mode: Figure<usize>,
    pub win_chances: Vec<Figure>,
    pub match_turns: Figure,
    pub match_questions: Figure,
    /// The first counts of all players' turns by which a tenth, and nine tenths, of matches are over.
    pub usual_turns: [Figure<usize>; 2],
    pub uses: Vec<(Connection, Figure)>,
    pub squares: Vec<SquareOdds>,
}

pub struct SquareOdds {
    pub square: Square,
    pub visits: Figure,
    pub turns_left: Figure,
}

/// The game lengths from `first` to `last` turns, and their chance together.
pub struct Bar {
    pub first: usize,
    pub last: usize,
    pub chance: f64,
    /// With that of all shorter games.
    pub so_far: f64,
}

impl Odds {
    pub fn of(game: &Game, progress: Progress) -> Self {
        let space = Space::new(game);
        let reach = Reach::new(&space);
        let chain = Chain::new(&space, &reach);
        let token = LoneToken::solve(&chain, progress);
        let length = token.length(Effort::FULL, progress);
        let known_length = length.as_ref().map_err(|why| *why);
        let length_of_a_win = if reach.can_be_won() { known_length } else { Err(Why::CannotBeWon) };
        let contest = Contest { token: &token, length: known_length, players: game.players.count() };
        Self {
            finish_probability: token.finish_probability(),
            traps: reach.traps.clone(),
            shortest_game: reach.shortest_game.clone().ok_or(Why::CannotBeWon),
            mean_rolls: token.finite_means().map(Means::rolls),
            mean_turns: token.finite_means().map(Means::turns),
            exact_means: None,
            variance: token.variance(known_length),
            median: length_of_a_win.and_then(Length::median),
            mode: length_of_a_win.and_then(Length::mode),
            win_chances: contest.win_chances(),
            match_turns: contest.mean_turns(),
            match_questions: contest.mean_questions(),
            usual_turns: contest.usual_turns(),
            uses: token.uses(),
            squares: token.squares(),
            length,
        }
    }

    pub fn with_exact_means(game: &Game, progress: Progress) -> Self {
        let space = Space::new(game);
        let reach = Reach::new(&space);
        let exact_means = always_finishes(&reach).and_then(|()| {
            means::exact_means(&Chain::new(&space, &reach), &|done| progress("finding the exact fractions", done))
        });
        Self { exact_means: Some(exact_means), ..Self::of(game, progress) }
    }

    /// Each connection with its uses and the squares gained by them in a game, the largest effect first.
    pub fn connections_by_effect(&self) -> Vec<(Connection, Figure, Figure)> {
        let gained = |connection: Connection, uses: f64| uses * (connection.to as f64 - connection.from as f64);
        let mut all: Vec<_> = self.uses.iter().map(|&(c, uses)| (c, uses, uses.map(|uses| gained(c, uses)))).collect();
        let size = |gained: Figure| gained.map_or(f64::INFINITY, f64::abs);
        all.sort_by(|a, b| size(b.2).total_cmp(&size(a.2)));
        all
    }

    /// The first of the snakes that are taken most, and how often: perhaps infinitely. None if no snake is ever
    /// taken, or one has no figure.
    pub fn most_hit_snake(&self) -> Option<(Connection, f64)> {
        let snakes = self.uses.iter().filter(|(connection, _)| connection.kind == ConnectionKind::Slide);
        let counted = snakes.map(|&(snake, uses)| match uses {
            Err(Why::Endless) => Some((snake, f64::INFINITY)),
            _ => Some((snake, uses.ok()?)),
        });
        let counted: Vec<_> = counted.collect::<Option<_>>()?;
        counted.into_iter().filter(|&(_, times)| times > 0.0).min_by(|a, b| b.1.total_cmp(&a.1))
    }

    /// The first turn by which this share of the games that finish are over.
    pub fn over_by(&self, share: f64) -> Figure<usize> {
        self.shortest_game.as_ref().map_err(|why| *why)?;
        self.length.as_ref().map_err(|why| *why)?.quantile(share)
    }

    /// At most `most` bars, of a round width, that cover 99% of the games that finish; and the chance
    /// of finishing later still.
    pub fn histogram(&self, most: usize) -> Figure<(Vec<Bar>, f64)> {
        let turns = self.over_by(0.99)?;
        let length = self.length.as_ref().map_err(|why| *why)?;
        let width = round_step(turns.div_ceil(most));
        let bars: Vec<Bar> = (length.chances.chunks(width).take(turns.div_ceil(width)).enumerate())
            .map(|(index, chances)| Bar {
                first: index * width + 1,
                last: index * width + chances.len(),
                chance: chances.iter().sum(),
                so_far: length.finished_by(index * width + chances.len()),
            })
            .collect();
        let beyond = length.later[bars.last().map_or(0, |bar| bar.last)];
        Ok((bars, beyond))
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
pub fn round_step(least: usize) -> usize {
    let power = 10_usize.pow(least.max(1).ilog10());
    [1, 2, 5].map(|digit| digit * power).into_iter().find(|&step| step >= least).unwrap_or(10 * power)
}

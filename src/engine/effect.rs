//! What a roll and its answer do to one token.

use serde::Serialize;

use crate::game::{Action, Ask, Connection, Game, Overshoot, Square};

/// What kind of thing a roll did to the token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// It walked forward, perhaps to win with an overshoot.
    Moved,
    /// It overshot and did not move.
    Stayed,
    /// It overshot and walked back.
    Bounced,
    /// It needs another roll to enter.
    Waiting,
    /// It was the third roll in a row to earn another.
    Penalty,
    /// Its question was answered wrong, so it went back to where it stood, or never left.
    Returned,
}

/// How a move's question was answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Answer {
    /// Right.
    Right,
    /// Wrong.
    Wrong,
}

/// An action that a move set off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fired {
    /// Where it stands.
    pub square: Square,
    /// What it does.
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Effect {
    pub outcome: Outcome,
    pub tentative: Option<Square>,
    pub landing: Option<Square>,
    pub answer: Option<Answer>,
    /// The landing, unless the answer kept its connection or action from working.
    acts_on: Option<Square>,
    pub end: End,
}

/// Where the token ends. The last two name no square, so that one table entry can serve every square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    On(Square),
    WhereItStood,
    WhereTheTurnBegan,
}

/// One thing that a square does to a token.
#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    Connection(Connection),
    Action(Fired),
}

/// One stretch of a token's way, and the square on which it ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Leg {
    /// Square by square, in either direction.
    Walk(Square),
    /// Along the ladder or the snake.
    Ride(Square),
    /// Straight there.
    Leap(Square),
}

impl Effect {
    /// In a round, a wrong answer ends the turn before any roll.
    pub const NO_TURN: Self = Self::without_landing(Outcome::Returned, End::WhereItStood).answered(Some(Answer::Wrong));

    /// The half of a roll that does not depend on the turn.
    pub fn of(game: &Game, from: Square, roll: usize, is_wrong: bool) -> Self {
        let (rules, finish) = (&game.rules, game.board.finish());
        if from == 0 && !rules.enter_on.is_empty() && !rules.enter_on.contains(&roll) {
            return Self::without_landing(Outcome::Waiting, End::WhereItStood);
        }
        let tentative = from + roll;
        let unmoved = Self { tentative: Some(tentative), ..Self::without_landing(Outcome::Stayed, End::WhereItStood) };
        let (outcome, landing) = match rules.overshoot {
            _ if tentative <= finish => (Outcome::Moved, tentative),
            Overshoot::Stay => return unmoved,
            Overshoot::Bounce => (Outcome::Bounced, 2 * finish - tentative),
            Overshoot::Win => (Outcome::Moved, finish),
        };
        let answer = game.asks_on(landing).then_some(if is_wrong { Answer::Wrong } else { Answer::Right });
        let landed = Self { outcome, landing: Some(landing), answer, end: End::On(landing), ..unmoved };
        match answer.map(|answer| (answer, is_setback(game, landing))) {
            Some((Answer::Right, true)) => landed,
            Some((Answer::Wrong, false)) if rules.ask == Ask::Connections => landed,
            Some((Answer::Wrong, false)) => Self { outcome: Outcome::Returned, end: End::WhereItStood, ..landed },
            _ => {
                let to = links_from(game, landing).last().map_or(landing, |link| link.end(game));
                Self { acts_on: Some(landing), end: End::On(to), ..landed }
            }
        }
    }

    pub const fn answered(self, answer: Option<Answer>) -> Self {
        Self { answer, ..self }
    }

    pub const fn without_landing(outcome: Outcome, end: End) -> Self {
        Self { outcome, tentative: None, landing: None, answer: None, acts_on: None, end }
    }

    /// Whether the token landed, and no answer kept that square's connection or action from working.
    pub fn is_as_usual(self) -> bool {
        self.acts_on.is_some()
    }

    /// The square on which it passed the finish and turned round, if it did.
    pub fn turns_on(self, game: &Game) -> Option<Square> {
        let is_past = self.tentative > Some(game.board.finish()) && game.rules.overshoot == Overshoot::Bounce;
        is_past.then(|| game.board.finish())
    }

    pub fn links(self, game: &Game) -> impl Iterator<Item = Link> + '_ {
        self.acts_on.into_iter().flat_map(|landing| links_from(game, landing))
    }

    pub fn connections(self, game: &Game) -> impl Iterator<Item = Connection> + '_ {
        self.links(game).filter_map(|link| if let Link::Connection(taken) = link { Some(taken) } else { None })
    }

    pub fn actions(self, game: &Game) -> impl Iterator<Item = Fired> + '_ {
        self.links(game).filter_map(|link| if let Link::Action(fired) = link { Some(fired) } else { None })
    }

    /// The token's way to its landing, where any question is asked, and its way on from there. It then goes straight
    /// to its end, if it is not there yet.
    pub fn path(self, game: &Game) -> [Vec<Leg>; 2] {
        let leg = |link: Link| match link {
            Link::Connection(taken) => Some(Leg::Ride(taken.to)),
            Link::Action(Fired { action: Action::Step(_), .. }) => Some(Leg::Walk(link.end(game))),
            Link::Action(Fired { action: Action::Start, .. }) => Some(Leg::Leap(link.end(game))),
            Link::Action(_) => None,
        };
        let there = self.turns_on(game).into_iter().chain(self.landing).map(Leg::Walk);
        [there.collect(), self.links(game).filter_map(leg).collect()]
    }
}

impl Link {
    fn on(game: &Game, square: Square) -> Option<Self> {
        let action = || game.board.action_on(square).map(|action| Self::Action(Fired { square, action }));
        game.board.connection_from(square).map(Self::Connection).or_else(action)
    }

    /// Where it carries the token, if anywhere.
    pub fn target(self, game: &Game) -> Option<Square> {
        match self {
            Self::Connection(taken) => Some(taken.to),
            Self::Action(Fired { square, action }) => action.target(square, game.rules.start),
        }
    }

    fn end(self, game: &Game) -> Square {
        match self {
            Self::Connection(taken) => taken.to,
            Self::Action(fired) => self.target(game).unwrap_or(fired.square),
        }
    }
}

/// A snake's head, or a step that leads back.
pub fn is_setback(game: &Game, square: Square) -> bool {
    game.board.onward(square, game.rules.start).is_some_and(|to| to < square)
}

/// What happens to a token that lands on `landing`, in order, if no answer stops it.
fn links_from(game: &Game, landing: Square) -> impl Iterator<Item = Link> + '_ {
    let next = |last: &Link| Link::on(game, last.target(game).filter(|_| game.rules.chain)?);
    std::iter::successors(Link::on(game, landing), next)
}

//! One move in words, chosen by its events. Its status is its [`MoveWords`] and then its [`TurnWords`].

use serde::Serialize;

use super::{Catalog, message, say};
use crate::engine::{Effect, End, Move, Outcome, Then, connections_taken, effect_shows};
use crate::game::{Connection, ConnectionKind, Event, Faces, Game, RollAgain, Square};

const NO_VALUE: &str = "–";

/// What a roll did to the token: the start of the status, and two cells of the history.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct MoveWords {
    pub status: String,
    pub tentative: String,
    pub connection: String,
    /// The connection cell's value.
    pub kind: &'static str,
}

/// What it did to the turn: the end of the status, and the roll's cell.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct TurnWords {
    pub status: String,
    pub roll: String,
}

/// A cell of the table of moves.
pub struct Cell {
    pub field: &'static str,
    /// The same in every language.
    pub value: String,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// They study a tape, and are told why a rule did not apply.
    Learners,
    /// They play a live game.
    Children,
}

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub game: &'a Game,
    pub catalog: &'a Catalog,
    pub audience: Audience,
}

impl<'a> Narrator<'a> {
    pub fn of_tapes(game: &'a Game, catalog: &'a Catalog) -> Self {
        Self { game, catalog, audience: Audience::Learners }
    }

    /// For the move's number, and then for each cell of a row.
    pub fn headings(&self) -> Vec<String> {
        let counter = if self.game.rules.has_extra_rolls() { "column-move" } else { "column-turn" };
        let outcome = match self.audience {
            Audience::Learners => ["column-tentative", "column-connection", "column-final"],
            Audience::Children => ["column-live-tentative", "column-live-connection", "column-live-final"],
        };
        let ids = [counter, "column-player", "column-from", "column-roll"].into_iter().chain(outcome);
        ids.map(|id| self.catalog.text(id)).collect()
    }

    pub fn row(&self, played: &Move) -> [Cell; 6] {
        let or_blank = |square: Option<Square>| square.map(|square| square.to_string()).unwrap_or_default();
        let (moved, turn) = (self.move_words(played.effect), self.turn_words(played.then, played.faces));
        let value_of = |slot: &str| match slot {
            "actor" => played.actor.clone(),
            "from" => played.from.to_string(),
            "roll" => played.roll.to_string(),
            "faces" => played.faces.to_string(),
            "tentative" => or_blank(played.tentative),
            "landing" => or_blank(played.landing),
            "connection" => moved.kind.to_owned(),
            "to" => played.to.to_string(),
            unknown => format!("{{{unknown}}}"),
        };
        let templates = [
            ("actor", "{actor}"),
            ("from", "{from}"),
            ("roll", &turn.roll),
            ("tentative", &moved.tentative),
            ("connection", &moved.connection),
            ("to", "{to}"),
        ];
        templates.map(|(field, template)| Cell { field, value: value_of(field), text: super::fill(template, value_of) })
    }

    pub fn move_words(&self, effect: Effect) -> MoveWords {
        let taken: Vec<_> = effect.landing.into_iter().flat_map(|at| connections_taken(self.game, at)).collect();
        let (sentences, connection) = match taken[..] {
            [] => {
                let (sentences, why_none) = self.walk(effect);
                (sentences, self.catalog.text(if self.audience == Audience::Learners { why_none } else { "cell-none" }))
            }
            _ => (self.ride(effect, &taken), self.ride_cell(effect, &taken)),
        };
        MoveWords {
            status: sentences.into_iter().map(|id| self.sentence(id)).collect::<Vec<_>>().join(" "),
            tentative: match effect.outcome {
                Outcome::Penalty | Outcome::Waiting => NO_VALUE.to_owned(),
                Outcome::Bounced => self.catalog.template(&message!("cell-bounced")),
                Outcome::Moved | Outcome::Stayed | Outcome::Returned => "{tentative}".to_owned(),
            },
            connection,
            kind: match taken.first().map(|first| first.kind) {
                Some(ConnectionKind::Climb) => "climb",
                Some(ConnectionKind::Slide) => "slide",
                None => "none",
            },
        }
    }

    pub fn turn_words(&self, then: Then, faces: Faces) -> TurnWords {
        let id = match then {
            Then::Wins => "turn-wins",
            Then::Passes => "turn-passes",
            Then::RollsAgain { .. } if self.game.rules.roll_again == RollAgain::Doubles => "turn-again-double",
            Then::RollsAgain { .. } if faces == Faces::One(6) => "turn-again-six",
            Then::RollsAgain { .. } => "turn-again-other",
        };
        let roll = match then {
            Then::RollsAgain { .. } => say!(self.catalog, "cell-rolls-again", roll = self.roll()),
            _ => self.roll(),
        };
        TurnWords { status: self.catalog.template(&message!(id)), roll }
    }

    /// On a tape there is more to point out: its end, and a six that learners expect a bonus for.
    pub fn turn_words_on_tape(&self, played: &Move, is_last: bool) -> TurnWords {
        let plain = self.turn_words(played.then, played.faces);
        let id = match is_last {
            true if !played.shows.contains(&Event::Win) => "turn-tape-ends",
            false if played.shows.contains(&Event::Six) => "turn-no-bonus",
            _ => return plain,
        };
        TurnWords { status: self.catalog.template(&message!(id)), ..plain }
    }

    /// The sentences for a move that takes no connection, and the cell that says why it took none.
    fn walk(&self, effect: Effect) -> (Vec<&'static str>, &'static str) {
        let shows = |event| effect_shows(self.game, effect, event);
        let (sentence, cell) = match effect.outcome {
            Outcome::Penalty => return self.penalty(effect.end),
            Outcome::Waiting if self.game.rules.enter_on.len() <= 4 => ("move-waiting", "cell-none-waiting"),
            Outcome::Waiting => ("move-waiting-other", "cell-none-waiting"),
            Outcome::Stayed => ("move-stay", "cell-none-stay"),
            Outcome::Bounced => ("move-bounce", "cell-none-bounce"),
            _ if shows(Event::Overshoot) => ("move-past-finish", "cell-none-past-finish"),
            _ if shows(Event::Exact) => ("move-exact", "cell-none"),
            _ if shows(Event::Endpoint) && self.audience == Audience::Learners => {
                ("move-endpoint", "cell-none-endpoint")
            }
            _ => ("move-plain", "cell-none"),
        };
        (vec![sentence], cell)
    }

    fn penalty(&self, end: End) -> (Vec<&'static str>, &'static str) {
        let rules = &self.game.rules;
        let cause = match &rules.roll_again {
            RollAgain::Doubles => "move-third-double",
            RollAgain::On(rolls) if rolls.iter().eq(&[6]) => "move-third-six",
            RollAgain::On(_) => "move-third-other",
        };
        let (consequence, cell) = match end {
            End::WhereItStood => ("move-void", "cell-none-void"),
            End::WhereTheTurnBegan => ("move-undone", "cell-none-undone"),
            End::On(_) => ("move-restart", "cell-none-restart"),
        };
        (vec![cause, consequence], cell)
    }

    fn ride(&self, effect: Effect, taken: &[Connection]) -> Vec<&'static str> {
        let shows = |event| effect_shows(self.game, effect, event);
        let [chain, climb, slide] = match effect.outcome {
            Outcome::Bounced => ["move-bounce-chain", "move-bounce-climb", "move-bounce-slide"],
            _ => ["move-chain", "move-climb", "move-slide"],
        };
        let ride = [(Event::Chain, chain), (Event::Climb, climb)].into_iter().find(|&(event, _)| shows(event));
        let unused = taken.last().and_then(|last| self.game.board.connection_from(last.to));
        let unused = unused.filter(|_| shows(Event::NoChain)).map(|unused| match unused.kind {
            ConnectionKind::Climb => "move-unused-ladder",
            ConnectionKind::Slide => "move-unused-snake",
        });
        [ride.map_or(slide, |(_, id)| id)].into_iter().chain(unused).collect()
    }

    fn ride_cell(&self, effect: Effect, taken: &[Connection]) -> String {
        let leg = |connection: &Connection| {
            let id = if connection.kind == ConnectionKind::Climb { "cell-climb" } else { "cell-slide" };
            match taken {
                // With slots for its ends, one template serves every lone ladder, and one every lone snake.
                [_] => say!(self.catalog, id, start = "{landing}", end = "{to}"),
                _ => say!(self.catalog, id, start = connection.from, end = connection.to),
            }
        };
        let legs = self.catalog.series(&taken.iter().map(leg).collect::<Vec<_>>());
        match self.audience {
            Audience::Learners if effect_shows(self.game, effect, Event::NoChain) => {
                say!(self.catalog, "cell-no-chain", connection = legs)
            }
            _ => legs,
        }
    }

    fn sentence(&self, id: &'static str) -> String {
        let rolls = self.catalog.any_of(self.game.rules.enter_on.iter().take(4));
        self.catalog.template(&message!(id, roll = self.roll(), rolls = rolls))
    }

    fn roll(&self) -> String {
        match self.game.rules.dice.per_roll {
            1 => "{roll}".to_owned(),
            _ => self.catalog.template(&message!("roll-of-two-dice")),
        }
    }
}

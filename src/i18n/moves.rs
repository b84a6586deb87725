//! One move in words, chosen by its events. Its status is its [`MoveWords`] and then its [`TurnWords`].

use serde::Serialize;

use super::{Catalog, message, say};
use crate::engine::{Answer, Effect, End, Link, Move, Outcome, Then, effect_shows, is_setback};
use crate::game::{Action, ConnectionKind, Event, Faces, Game, RollAgain, Square};
use crate::text::joined;

const NO_VALUE: &str = "–";

/// What a roll did to the token: the start of the status, and two cells of the history.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct MoveWords {
    pub status: String,
    /// For a move that asks: what is said while the token waits for the answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asking: Option<String>,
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
        let counter = if self.game.has_simple_turns() { "column-turn" } else { "column-move" };
        let outcome = match self.audience {
            Audience::Learners => ["column-tentative", "column-connection", "column-final"],
            Audience::Children => ["column-live-tentative", "column-live-connection", "column-live-final"],
        };
        let ids = [counter, "column-player", "column-from", "column-roll"].into_iter().chain(outcome);
        ids.map(|id| self.catalog.text(id)).collect()
    }

    pub fn row(&self, played: &Move) -> [Cell; 6] {
        let (moved, turn) = (self.move_words(played.effect), self.turn_words_on_tape(played, false));
        let value_of = |slot: &str| if slot == "connection" { moved.kind.to_owned() } else { value_in(played, slot) };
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

    /// All that the player says of a tape's move.
    pub fn status(&self, played: &Move, is_last: bool) -> String {
        let name = |seat| self.catalog.isolated(self.game.players.name(seat));
        let filled = |template: String| {
            super::fill(&template, |slot| match slot {
                "actor" => name(played.seat),
                "next" => name(played.next.unwrap_or_default()),
                _ => value_in(played, slot),
            })
        };
        let skipped = played.skipped.iter().map(|&seat| say!(self.catalog, "turn-skipped", name = name(seat)));
        let (moved, turn) = (self.move_words(played.effect), self.turn_words_on_tape(played, is_last));
        joined([filled(moved.status)].into_iter().chain(skipped).chain([filled(turn.status)]), " ")
    }

    pub fn move_words(&self, effect: Effect) -> MoveWords {
        // In a round the answer comes first, and the rest is told as in a game with no questions.
        if self.game.has_rounds() && effect.answer == Some(Answer::Right) {
            let words = self.move_words(effect.answered(None));
            return MoveWords { status: format!("{} {}", self.sentence("move-right"), words.status), ..words };
        }
        let first = effect.connections(self.game).next();
        let is_eventful = effect.answer.is_some() || effect.actions(self.game).next().is_some();
        let sentences = match first {
            _ if effect == Effect::NO_TURN => vec!["move-wrong-no-turn"],
            _ if is_eventful => self.story(effect),
            Some(_) => self.ride(effect),
            None => self.walk(effect),
        };
        MoveWords {
            status: joined(sentences.iter().map(|id| self.sentence(id)), " "),
            asking: effect.answer.map(|_| self.sentence(sentences[0])),
            tentative: match effect.tentative {
                None => NO_VALUE.to_owned(),
                Some(_) if effect.turns_on(self.game).is_some() => self.catalog.template(&message!("cell-bounced")),
                Some(_) => "{tentative}".to_owned(),
            },
            connection: self.links_cell(effect),
            kind: match first.map(|first| first.kind) {
                Some(ConnectionKind::Climb) => "climb",
                Some(ConnectionKind::Slide) => "slide",
                None => "none",
            },
        }
    }

    pub fn turn_words(&self, then: Then, faces: Faces) -> TurnWords {
        let id = match then {
            Then::Wins => "turn-wins",
            Then::Passes | Then::Misses => "turn-passes",
            Then::RollsAgain { streak: 0 } => "turn-again-square",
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
        let mut plain = self.turn_words(played.then, played.faces);
        // The answer is given with the roll, so it stands with it.
        plain.roll = match played.answer {
            Some(Answer::Right) => say!(self.catalog, "cell-answered-right", roll = plain.roll),
            Some(Answer::Wrong) => say!(self.catalog, "cell-answered-wrong", roll = plain.roll),
            None => plain.roll,
        };
        let id = match is_last {
            true if !played.shows.contains(&Event::Win) => "turn-tape-ends",
            false if played.shows.contains(&Event::Six) && !played.then.rolls_again() => "turn-no-bonus",
            _ => return plain,
        };
        TurnWords { status: self.catalog.template(&message!(id)), ..plain }
    }

    /// The sentences for a move in which the token only walks, or not even that.
    fn walk(&self, effect: Effect) -> Vec<&'static str> {
        let shows = |event| effect_shows(self.game, effect, event);
        vec![match effect.outcome {
            Outcome::Penalty => return self.penalty(effect.end),
            Outcome::Waiting if self.game.rules.enter_on.len() <= 4 => "move-waiting",
            Outcome::Waiting => "move-waiting-other",
            Outcome::Stayed => "move-stay",
            Outcome::Bounced => "move-bounce",
            _ if shows(Event::Overshoot) => "move-past-finish",
            _ if shows(Event::Exact) => "move-exact",
            _ if shows(Event::Endpoint) && self.audience == Audience::Learners => "move-endpoint",
            _ => "move-plain",
        }]
    }

    fn penalty(&self, end: End) -> Vec<&'static str> {
        let cause = match &self.game.rules.roll_again {
            RollAgain::Doubles => "move-third-double",
            RollAgain::On(rolls) if rolls.iter().eq(&[6]) => "move-third-six",
            RollAgain::On(_) => "move-third-other",
        };
        let consequence = match end {
            End::WhereItStood => "move-void",
            End::WhereTheTurnBegan => "move-undone",
            End::On(_) => "move-restart",
        };
        vec![cause, consequence]
    }

    fn ride(&self, effect: Effect) -> Vec<&'static str> {
        let shows = |event| effect_shows(self.game, effect, event);
        let [chain, climb, slide] = match effect.outcome {
            Outcome::Bounced => ["move-bounce-chain", "move-bounce-climb", "move-bounce-slide"],
            _ => ["move-chain", "move-climb", "move-slide"],
        };
        let ride = [(Event::Chain, chain), (Event::Climb, climb)].into_iter().find(|&(event, _)| shows(event));
        [ride.map_or(slide, |(_, id)| id)].into_iter().chain(self.unused(effect)).collect()
    }

    /// A move with a question or an action is told one thing at a time: the landing, the answer, and what followed.
    fn story(&self, effect: Effect) -> Vec<&'static str> {
        let shows = |event| effect_shows(self.game, effect, event);
        let landing = match effect.turns_on(self.game) {
            Some(_) => "move-bounce-lands",
            None if shows(Event::Overshoot) => "move-past-finish-lands",
            None => "move-lands",
        };
        let carriers: Vec<Link> = effect.links(self.game).filter(|link| link.target(self.game).is_some()).collect();
        let answer = effect.answer.map(|answer| match answer {
            Answer::Right if shows(Event::Miss) && carriers.is_empty() => "move-right-keeps",
            Answer::Right if effect.is_as_usual() => "move-right",
            Answer::Right => "move-right-safe",
            Answer::Wrong if effect.is_as_usual() => "move-wrong",
            Answer::Wrong if effect.outcome == Outcome::Returned => "move-wrong-returns",
            Answer::Wrong => "move-wrong-no-climb",
        });
        let carried = match carriers[..] {
            [] => None,
            [only] => Some(self.ids_of(only)[0]),
            _ => Some("move-then-chain"),
        };
        let misses = shows(Event::Miss).then(|| if shows(Event::Right) { "move-then-rest" } else { "move-then-miss" });
        [Some(landing), answer, carried, misses, self.unused(effect)].into_iter().flatten().collect()
    }

    /// Why nothing more happens where the token was carried to.
    fn unused(&self, effect: Effect) -> Option<&'static str> {
        let (board, last) = (&self.game.board, effect.links(self.game).last()?);
        let end = last.target(self.game)?;
        match (last, board.connection_from(end).map(|unused| unused.kind)) {
            (Link::Connection(_), Some(ConnectionKind::Climb)) => Some("move-unused-ladder"),
            (Link::Connection(_), Some(ConnectionKind::Slide)) => Some("move-unused-snake"),
            (_, unused) => (unused.is_some() || board.action_on(end).is_some()).then_some("move-unused-square"),
        }
    }

    /// A link's sentence, and its cell.
    fn ids_of(&self, link: Link) -> [&'static str; 2] {
        match link {
            Link::Connection(taken) if taken.kind == ConnectionKind::Climb => ["move-then-climb", "cell-climb"],
            Link::Connection(_) => ["move-then-slide", "cell-slide"],
            Link::Action(fired) => match fired.action {
                Action::Step(_) if is_setback(self.game, fired.square) => ["move-then-back", "cell-step-back"],
                Action::Step(_) => ["move-then-on", "cell-step-on"],
                Action::Start => ["move-then-start", "cell-step-start"],
                Action::MissTurn => ["move-then-miss", "cell-miss"],
                Action::RollAgain => ["turn-again-square", "cell-extra"],
            },
        }
    }

    fn links_cell(&self, effect: Effect) -> String {
        let links: Vec<Link> = effect.links(self.game).collect();
        let cell = |&link: &Link| match (link, self.ids_of(link)[1]) {
            // With slots for its ends, one template serves every lone ladder, and one every lone snake.
            (Link::Connection(_), id) if links.len() == 1 => say!(self.catalog, id, start = "{landing}", end = "{to}"),
            (Link::Connection(taken), id) => say!(self.catalog, id, start = taken.from, end = taken.to),
            (Link::Action(_), id) => self.catalog.text(id),
        };
        let cells = self.catalog.series(&links.iter().map(cell).collect::<Vec<_>>());
        let outcome = match self.audience {
            Audience::Learners if links.is_empty() => self.catalog.text(self.why_none(effect)[0]),
            Audience::Children if links.is_empty() => self.catalog.text(self.why_none(effect)[1]),
            _ if effect.connections(self.game).next().is_none() => say!(self.catalog, "cell-none-but", actions = cells),
            Audience::Learners if effect_shows(self.game, effect, Event::NoChain) => {
                say!(self.catalog, "cell-no-chain", connection = cells)
            }
            _ => cells,
        };
        // A tape has its answers beside its rolls.
        let is_unexplained = self.audience == Audience::Children && !links.is_empty();
        if is_unexplained && effect.answer == Some(Answer::Wrong) {
            return say!(self.catalog, "cell-after-wrong", outcome = outcome);
        }
        outcome
    }

    /// The cell of a move in which no square acted: for learners, and for children.
    fn why_none(&self, effect: Effect) -> [&'static str; 2] {
        let shows = |event| effect_shows(self.game, effect, event);
        match (effect.outcome, effect.end) {
            (Outcome::Penalty, End::WhereItStood) => ["cell-none-void", "cell-live-void"],
            (Outcome::Penalty, End::WhereTheTurnBegan) => ["cell-none-undone", "cell-live-undone"],
            (Outcome::Penalty, End::On(_)) => ["cell-none-restart", "cell-live-restart"],
            (Outcome::Waiting, _) => ["cell-none-waiting", "cell-live-waiting"],
            (Outcome::Stayed, _) => ["cell-none-stay", "cell-live-stay"],
            _ if effect == Effect::NO_TURN => ["cell-none-no-turn"; 2],
            (Outcome::Returned, _) => ["cell-none-returned"; 2],
            _ if shows(Event::Wrong) => ["cell-none-no-climb"; 2],
            _ if !effect.is_as_usual() => ["cell-none-safe"; 2],
            (Outcome::Bounced, _) => ["cell-none-bounce", "cell-none"],
            _ if shows(Event::Overshoot) => ["cell-none-past-finish", "cell-none"],
            _ if shows(Event::Endpoint) => ["cell-none-endpoint", "cell-none"],
            _ => ["cell-none"; 2],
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

fn value_in(played: &Move, slot: &str) -> String {
    let or_blank = |square: Option<Square>| square.map(|square| square.to_string()).unwrap_or_default();
    match slot {
        "actor" => played.actor.clone(),
        "from" => played.from.to_string(),
        "roll" => played.roll.to_string(),
        "faces" => played.faces.to_string(),
        "tentative" => or_blank(played.tentative),
        "landing" => or_blank(played.landing),
        "to" => played.to.to_string(),
        unknown => format!("{{{unknown}}}"),
    }
}

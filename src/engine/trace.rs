//! A whole tape, played.

use serde::{Serialize, Serializer};

use super::events::move_shows;
use super::step::{Effect, Outcome, Then, connections_taken, step};
use crate::game::{Connection, Event, Faces, Game, Scenario, Seat, Square};

/// One roll and all that came of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Move {
    /// Who rolled.
    pub actor: String,
    /// Where the token stood.
    pub from: Square,
    /// What the dice showed.
    #[serde(serialize_with = "as_list")]
    pub faces: Faces,
    /// The sum of the faces.
    pub roll: usize,
    /// `from + roll`, unless the token was waiting or penalised.
    pub tentative: Option<Square>,
    /// Where the token landed, before any connection.
    pub landing: Option<Square>,
    /// The ladders and snakes that it took, in order.
    pub connections: Vec<Connection>,
    /// Where it ended.
    pub to: Square,
    /// What kind of move this was.
    pub outcome: Outcome,
    /// What a learner can see in it.
    pub shows: Vec<Event>,
    #[serde(skip)]
    pub(crate) seat: Seat,
    #[serde(skip)]
    pub(crate) next: Option<Seat>,
    #[serde(skip)]
    pub(crate) effect: Effect,
    #[serde(skip)]
    pub(crate) then: Then,
}

/// The moves of one tape, and the state after them. It serializes as in `trace --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Trace {
    /// The scenario's id.
    pub id: String,
    /// One for each roll, up to a win.
    pub moves: Vec<Move>,
    /// Each player's name and square, in turn order.
    #[serde(serialize_with = "as_map")]
    pub positions: Vec<(String, Square)>,
    /// Who rolls next; nobody after a win.
    pub next: Option<String>,
    /// Who has won.
    pub winner: Option<String>,
    #[serde(skip)]
    pub(crate) opening: Vec<Square>,
}

pub fn traces(game: &Game) -> Vec<Trace> {
    game.scenarios.iter().map(|scenario| trace(game, scenario)).collect()
}

pub fn trace(game: &Game, scenario: &Scenario) -> Trace {
    let players = &game.players;
    let staged = |seat| scenario.start.get(&seat).map(|place| place.square(game.board.finish()));
    let opening: Vec<Square> = (0..players.count()).map(|seat| staged(seat).unwrap_or(game.rules.start)).collect();

    let mut positions = opening.clone();
    let mut moves = Vec::new();
    let mut next = Some(scenario.first);
    let (mut streak, mut turn_began_on) = (0, 0);
    for faces in scenario.rolls.iter().map(|roll| roll.faces) {
        let Some(seat) = next else { break };
        let from = positions[seat];
        if streak == 0 {
            turn_began_on = from;
        }
        let (effect, then) = step(game, from, streak, faces);
        positions[seat] = effect.end.square(from, turn_began_on);
        (next, streak) = match then {
            Then::Wins => (None, 0),
            Then::RollsAgain { streak } => (Some(seat), streak),
            Then::Passes => (Some((seat + 1) % players.count()), 0),
        };
        let shares = positions[seat] != 0 && positions.iter().filter(|&&square| square == positions[seat]).count() > 1;
        moves.push(Move {
            actor: players.name(seat).to_owned(),
            from,
            faces,
            roll: faces.roll(),
            tentative: effect.tentative,
            landing: effect.landing,
            connections: effect.landing.into_iter().flat_map(|landing| connections_taken(game, landing)).collect(),
            to: positions[seat],
            outcome: effect.outcome,
            shows: move_shows(game, from, faces, (effect, then), shares).iter().collect(),
            seat,
            next,
            effect,
            then,
        });
    }
    Trace {
        id: scenario.id.clone(),
        positions: players.0.iter().cloned().zip(positions).collect(),
        next: next.map(|seat| players.name(seat).to_owned()),
        winner: moves.last().filter(|last| last.then == Then::Wins).map(|last| last.actor.clone()),
        moves,
        opening,
    }
}

fn as_list<S: Serializer>(faces: &Faces, out: S) -> Result<S::Ok, S::Error> {
    faces.to_vec().serialize(out)
}

fn as_map<S: Serializer>(positions: &[(String, Square)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(positions.iter().map(|(name, square)| (name, square)))
}

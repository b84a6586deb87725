//! A whole tape, played.

use serde::{Serialize, Serializer};

use super::effect::{Answer, Effect, Fired, Outcome};
use super::events::move_shows;
use super::step::{Rota, Then, Token, step};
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
    /// How its question was answered, if it asked one.
    pub answer: Option<Answer>,
    /// The ladders and snakes that it took, in order.
    pub connections: Vec<Connection>,
    /// The actions that it set off, in order.
    pub actions: Vec<Fired>,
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
    /// Whose turns are passed over before the next roll.
    #[serde(skip)]
    pub(crate) skipped: Vec<Seat>,
    /// Who then still has a turn to miss.
    #[serde(skip)]
    pub(crate) missing: Vec<Seat>,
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

    let mut tokens: Vec<Token> = opening.iter().copied().map(Token::on).collect();
    let mut rota = Rota::opened_by(scenario.first);
    let mut next = Some(scenario.first);
    let mut moves = Vec::new();
    for &roll in &scenario.rolls {
        let Some(seat) = next else { break };
        let from = tokens[seat].square();
        let (effect, then) = step(game, from, rota.stage(), roll);
        tokens[seat] = tokens[seat].after(&game.rules, effect.end, then);
        let (to, (onward, skipped)) = (tokens[seat].square(), rota.after(game, then, players.count()));
        rota = onward;
        next = (then != Then::Wins).then(|| rota.seat());
        let shares = to != 0 && tokens.iter().filter(|token| token.square() == to).count() > 1;
        moves.push(Move {
            actor: players.name(seat).to_owned(),
            from,
            faces: roll.faces,
            roll: roll.faces.roll(),
            tentative: effect.tentative,
            landing: effect.landing,
            answer: effect.answer,
            connections: effect.connections(game).collect(),
            actions: effect.actions(game).collect(),
            to,
            outcome: effect.outcome,
            shows: move_shows(game, from, roll.faces, (effect, then), shares).iter().collect(),
            seat,
            next,
            skipped,
            missing: (0..players.count()).filter(|&seat| rota.must_miss(seat)).collect(),
            effect,
            then,
        });
    }
    Trace {
        id: scenario.id.clone(),
        positions: players.0.iter().cloned().zip(tokens.into_iter().map(Token::square)).collect(),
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

//! The state machine: one roll of one token, and who rolls after it.

use super::effect::{Answer, Effect, End, Outcome};
use crate::game::{Action, Faces, Game, Roll, Rules, Seat, Square, ThirdInARow};

/// Where a token is. Small, since a search holds many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Token {
    square: u16,
    /// Where it returns to if its turn is undone. That is its own square whenever no roll could do so.
    began: u16,
}

/// What a roll does to the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Then {
    Wins,
    /// After this many rolls in a row that earned another: 0 if a square gave it.
    RollsAgain {
        streak: usize,
    },
    Passes,
    /// It passes, and so does the player's next turn.
    Misses,
}

/// Whose roll it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rota {
    seat: u8,
    stage: u8,
    /// A bit for each seat whose next turn is passed over.
    missing: u8,
}

/// Plays `roll` from `from`, at this [stage](Then::stage) of a turn.
pub fn step(game: &Game, from: Square, stage: usize, roll: Roll) -> (Effect, Then) {
    let (penalty, then) = by_the_dice(game, stage, roll.faces);
    let usual = || penalty.unwrap_or_else(|| Effect::of(game, from, roll.faces.roll(), roll.is_wrong));
    let effect = match begins_with_a_question(game, stage) {
        true if roll.is_wrong => Effect::NO_TURN,
        true => usual().answered(Some(Answer::Right)),
        false => usual(),
    };
    (effect, by_the_board(game, effect).unwrap_or(then))
}

/// Whether a roll at this stage counts only after a right answer.
pub fn begins_with_a_question(game: &Game, stage: usize) -> bool {
    stage == 0 && game.has_rounds()
}

/// The half of a roll that does not depend on the square: a penalty, and who goes on unless the board says otherwise.
pub fn by_the_dice(game: &Game, stage: usize, faces: Faces) -> (Option<Effect>, Then) {
    let (rules, streak) = (&game.rules, stage % streaks(&game.rules));
    if !rules.earns_another(faces) {
        return (None, Then::Passes);
    }
    let end = match (streak, rules.third_in_a_row) {
        (2, ThirdInARow::Void) => End::WhereItStood,
        (2, ThirdInARow::Undo) => End::WhereTheTurnBegan,
        (2, ThirdInARow::Restart) => End::On(rules.start),
        _ => return (None, Then::RollsAgain { streak: (streak + 1).min(streaks(rules) - 1) }),
    };
    (Some(Effect::without_landing(Outcome::Penalty, end)), Then::Passes)
}

/// Who goes on, where that does not depend on the dice.
pub fn by_the_board(game: &Game, effect: Effect) -> Option<Then> {
    match effect.actions(game).last().map(|fired| fired.action) {
        _ if effect.end == End::On(game.board.finish()) => Some(Then::Wins),
        Some(Action::MissTurn) => Some(Then::Misses),
        _ if effect.answer == Some(Answer::Wrong) => Some(Then::Passes),
        Some(Action::RollAgain) => Some(Then::RollsAgain { streak: 0 }),
        _ => None,
    }
}

/// How many lengths of streak the rules can tell apart. A longer one counts as the last of them.
pub fn streaks(rules: &Rules) -> usize {
    match rules.third_in_a_row {
        _ if !rules.has_extra_rolls() => 1,
        ThirdInARow::Play => 2,
        _ => 3,
    }
}

/// How many [stages](Then::stage) of a turn the rules can tell apart.
pub fn stages(game: &Game) -> usize {
    streaks(&game.rules) + usize::from(game.has_rounds())
}

/// Whether a turn can be taken back.
pub fn can_undo(rules: &Rules) -> bool {
    rules.third_in_a_row == ThirdInARow::Undo && rules.has_extra_rolls()
}

impl Then {
    pub fn streak(self) -> usize {
        if let Self::RollsAgain { streak } = self { streak } else { 0 }
    }

    /// All that the next roll must know of its turn. That is its streak, except in rounds: there a roll that a square
    /// gave asks nothing, so it has a stage of its own, after the streaks.
    pub fn stage(self, game: &Game) -> usize {
        if self == (Self::RollsAgain { streak: 0 }) && game.has_rounds() { streaks(&game.rules) } else { self.streak() }
    }

    pub fn rolls_again(self) -> bool {
        matches!(self, Self::RollsAgain { .. })
    }
}

impl Token {
    pub fn on(square: Square) -> Self {
        Self { square: square as u16, began: square as u16 }
    }

    pub fn square(self) -> Square {
        self.square.into()
    }

    pub fn began(self) -> Square {
        self.began.into()
    }

    pub fn after(self, rules: &Rules, end: End, then: Then) -> Self {
        let moved = Self::on(match end {
            End::On(square) => square,
            End::WhereItStood => self.square(),
            End::WhereTheTurnBegan => self.began(),
        });
        if then.streak() > 0 && can_undo(rules) { Self { began: self.began, ..moved } } else { moved }
    }
}

impl Rota {
    pub fn opened_by(first: Seat) -> Self {
        Self { seat: first as u8, ..Self::default() }
    }

    pub fn seat(self) -> Seat {
        self.seat.into()
    }

    pub fn stage(self) -> usize {
        self.stage.into()
    }

    pub fn must_miss(self, seat: Seat) -> bool {
        self.missing >> seat & 1 == 1
    }

    /// Whose roll it is after this one, and whose turns are passed over on the way. A win changes nothing.
    pub fn after(mut self, game: &Game, then: Then, players: usize) -> (Self, Vec<Seat>) {
        let mut skipped = Vec::new();
        self.stage = then.stage(game) as u8;
        self.missing |= u8::from(then == Then::Misses) << self.seat;
        if matches!(then, Then::Passes | Then::Misses) {
            self.seat = (self.seat + 1) % players as u8;
            while self.must_miss(self.seat()) {
                skipped.push(self.seat());
                self.missing ^= 1 << self.seat;
                self.seat = (self.seat + 1) % players as u8;
            }
        }
        (self, skipped)
    }

    /// The same, with the seats counted on from that of the one who rolls, and without the stage.
    pub fn as_seen_by_the_roller(self, players: usize) -> Self {
        let missing = (0..players).map(|ahead| u8::from(self.must_miss((self.seat() + ahead) % players)) << ahead);
        Self { missing: missing.sum(), ..Self::default() }
    }
}

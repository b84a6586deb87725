//! The one place where rules are applied. Traces, the page's move table, the odds and `repair` are all loops over
//! [`step`].

mod effect;
mod events;
mod point;
mod reach;
mod space;
mod step;
mod table;
mod trace;

pub use effect::{Answer, Effect, End, Fired, Leg, Link, Outcome, is_setback};
pub use events::{effect_shows, move_shows};
pub use reach::{Reach, endless_turn};
pub use space::{Space, State, Target, Transition};
pub use step::{Rota, Then, Token, begins_with_a_question, by_the_board, can_undo, stages, step, streaks};
pub use table::{Handover, MoveTable, Pool};
pub use trace::{Move, Trace, trace, traces};

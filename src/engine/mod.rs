//! The one place where rules are applied. Traces, the page's move table and the odds all come from
//! [`step`].

mod events;
mod point;
mod reach;
mod space;
mod step;
mod table;
mod trace;

pub use events::{effect_shows, move_shows};
pub use reach::Reach;
pub use space::{Space, State, Target};
pub use step::{Effect, End, Outcome, Then, connections_taken, step};
pub use table::MoveTable;
pub use trace::{Move, Trace, trace, traces};

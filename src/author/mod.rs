//! Tools for authors: they lay out a board, repair scenarios, and vary them for a class.
//!
//! They take every rule from the engine. Their work is bounded by a count and not by a clock, so they give the same
//! result on every platform.
//!
//! ```
//! use snakes::author::{Length, Order, design, repair};
//! use snakes::{Edit, Loaded};
//!
//! let lesson = Loaded::preset("lesson", &[Edit::set("board.ladders.3", "13")])?.game;
//! let mended = repair(&lesson);
//! assert!(mended.unmended.is_empty());
//!
//! let designed = design(&mended.game, &Order::new(Length::Turns(10.0)), &|_, _| {})?;
//! assert!((designed.mean_turns - 10.0).abs() <= 0.2);
//! # Ok::<(), snakes::Report>(())
//! ```

mod copies;
mod design;
mod repair;

pub(crate) use copies::copies;
pub use design::{Design, Length, Order, adjust, design};
pub use repair::{Repair, add_scenario, repair, repair_after, with_points};

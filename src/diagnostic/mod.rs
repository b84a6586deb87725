//! Problems as data: what is wrong, where, and how to mend it. Only a front end draws them.

mod fix;
mod message;
mod problem;
mod report;
mod source;

pub use fix::{Fix, Shape};
pub use message::{Diagnostic, Level};
pub use problem::{Location, Problem};
pub use report::{Landmark, Report};
pub use source::{Source, Span};

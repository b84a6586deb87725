//! Text in a drawing, where no browser measures or wraps it.

pub mod fit;
pub mod measure;
pub mod wrap;

//! From bytes to JSON that remembers where each value was written, and the readers of its plain values.

pub mod decode;
pub mod fields;
pub mod keys;
pub mod syntax;
pub mod tree;
pub mod values;

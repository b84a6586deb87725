//! What every drawing has in common.

pub const INK: &str = "#33291f";
pub const PAPER: &str = "#fffaf0";
pub const FONTS: &str = "system-ui,Helvetica,Arial,sans-serif";

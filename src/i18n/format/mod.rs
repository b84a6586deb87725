//! How lists and numbers are written, for pages, the editor and the command line alike.

pub mod english;
mod figures;
mod lists;
pub mod marks;
pub mod spanish;

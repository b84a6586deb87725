//! What each reader tells the one decision. It stands apart, since that decision imports the readers.

/// How sure a reader is that a sheet or a text is its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    /// It could be read so, but only if that is asked for.
    Doubtful,
    Likely,
    /// Its headers or its syntax say so.
    Certain,
}

impl Fit {
    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::No }
    }
}

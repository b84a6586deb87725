/// What an author wrote on a square.
#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    pub text: String,
    /// Kept from the players until they ask for it.
    pub answer: Option<String>,
}

impl Words {
    /// In characters, for the text and for the answer.
    pub const LONGEST: usize = 1000;
}

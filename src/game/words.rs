use super::Picture;

/// What an author put on a square, or on a card of the deck.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words {
    /// Empty only beside a picture.
    pub text: String,
    pub picture: Option<Picture>,
    /// Kept from the players until they ask for it, or have answered.
    pub answer: Option<String>,
    /// Other answers that count as right.
    pub also: Vec<String>,
    /// None, or 2 to 6 with the answer among them.
    pub choices: Vec<String>,
}

impl Words {
    /// In characters, for the text and for the answer.
    pub const LONGEST: usize = 1000;

    pub fn shows_something(&self) -> bool {
        !self.text.is_empty() || self.picture.is_some()
    }
}

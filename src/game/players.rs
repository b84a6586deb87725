//! The players, their seats and the labels on their tokens.

use unicode_segmentation::UnicodeSegmentation;

/// A player's place in the turn order, from 0.
pub type Seat = usize;

/// Distinct names, in turn order.
#[derive(Clone, Debug, PartialEq)]
pub struct Players(pub Vec<String>);

pub fn seat_letter(seat: Seat) -> String {
    char::from(b'A' + seat as u8).to_string()
}

impl Default for Players {
    fn default() -> Self {
        Self((0..2).map(seat_letter).collect())
    }
}

impl Players {
    pub const MOST: usize = 8;
    pub const LONGEST_NAME: usize = 40;

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.0[seat]
    }

    /// The player with this name or, failing that, this seat letter.
    pub fn find(&self, written: &str) -> Option<Seat> {
        let written = written.trim();
        let seats = || 0..self.count();
        seats()
            .find(|&seat| self.name(seat) == written)
            .or_else(|| seats().find(|&seat| self.name(seat).to_lowercase() == written.to_lowercase()))
            .or_else(|| seats().find(|&seat| seat_letter(seat).eq_ignore_ascii_case(written)))
    }

    /// How a game file refers to a seat: by its letter where that is unambiguous, because a letter
    /// survives a renaming.
    pub fn reference(&self, seat: Seat) -> String {
        let letter = seat_letter(seat);
        if self.find(&letter) == Some(seat) { letter } else { self.name(seat).to_owned() }
    }

    /// What the tokens show: a name's first letter and, where another name begins the same, one that tells them
    /// apart. `page/live/tokens.js` does the same for names typed into a page.
    pub fn labels(&self) -> Vec<String> {
        let names: Vec<Vec<&str>> = self.0.iter().map(|name| name.graphemes(true).collect()).collect();
        let mut labels: Vec<String> = Vec::new();
        for (seat, name) in names.iter().enumerate() {
            let initial = name[0].to_uppercase();
            let rivals: Vec<_> =
                names.iter().filter(|other| *other != name && other[0].to_uppercase() == initial).collect();
            let later = || (1..name.len()).filter(|&at| !name[at].trim().is_empty());
            let telling = later().filter(|&at| rivals.iter().all(|rival| rival.get(at) != Some(&name[at])));
            let endings = telling.chain(later()).map(|at| name[at].to_owned()).chain([String::new()]);
            let numbers = (seat + 1..).map(|number| number.to_string());
            let mut choices = rivals.is_empty().then(String::new).into_iter().chain(endings).chain(numbers);
            let label = choices.find_map(|ending| Some(format!("{initial}{ending}")).filter(|it| !labels.contains(it)));
            labels.extend(label);
        }
        labels
    }
}

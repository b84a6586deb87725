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

    /// What the tokens show: the names' first letters if those all differ, else the seats' letters.
    pub fn labels(&self) -> Vec<String> {
        let initial = |name: &String| name.chars().take(1).flat_map(char::to_uppercase).collect();
        let initials: Vec<String> = self.0.iter().map(initial).collect();
        let all_differ = (0..self.count()).all(|seat| !initials[..seat].contains(&initials[seat]));
        if all_differ { initials } else { (0..self.count()).map(seat_letter).collect() }
    }
}

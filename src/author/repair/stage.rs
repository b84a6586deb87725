//! How far a tape has got.

use super::spreads::Spread;
use crate::engine::Rota;
use crate::game::{Players, Seat};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stage {
    /// How many of the old rolls are dealt with, and how many events are shown.
    pub played: u32,
    pub shown: u32,
    pub rota: Rota,
    pub tokens: [Spread; Players::MOST],
}

impl Stage {
    pub fn with(mut self, seat: Seat, spread: Spread) -> Self {
        self.tokens[seat] = spread;
        self
    }
}

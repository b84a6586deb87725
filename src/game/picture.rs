//! An author's own pictures.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::Game;

/// A picture that is ready for a page: upright, small, and with no metadata. A copy is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    checksum: u64,
    address: Arc<str>,
    pub width: usize,
    pub height: usize,
    /// It was drawn for a dark ground, and would be lost on white.
    pub is_pale: bool,
}

impl Picture {
    /// In pixels. That prints at 300 dots an inch on a square of 68 mm, which an A3 poster has with four columns.
    pub const LONGEST_SIDE: usize = 800;
    /// Twenty of these make a page that can be mailed.
    pub const MOST_BYTES: usize = 250_000;

    pub fn new(address: &str, width: usize, height: usize) -> Self {
        Self::standing_in(address, fnv(address), width, height)
    }

    /// The picture that has this `checksum`, under another address.
    pub fn standing_in(address: &str, checksum: u64, width: usize, height: usize) -> Self {
        Self { checksum, address: address.into(), width, height, is_pale: false }
    }

    pub fn pale(self, is_pale: bool) -> Self {
        Self { is_pale, ..self }
    }

    /// Of its content, whatever its address.
    pub fn checksum(&self) -> u64 {
        self.checksum
    }

    /// What a game file says for it: as a rule, a `data:` URI.
    pub fn address(&self) -> &str {
        &self.address
    }

    /// Its name in a page, which follows from its content.
    pub fn id(&self) -> String {
        format!("picture-{:016x}", self.checksum)
    }
}

impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.address)
    }
}

/// The 64-bit FNV-1a hash. The ids of cards rest on it.
pub(super) fn fnv(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

impl Game {
    /// Each once, however often it is used.
    pub(crate) fn pictures(&self) -> Vec<&Picture> {
        let used = self.words.values().chain(&self.deck).map(|words| &words.picture).chain([&self.look.logo]);
        BTreeMap::from_iter(used.flatten().map(|picture| (picture.checksum, picture))).into_values().collect()
    }

    /// The same game, with each picture at another address.
    pub(crate) fn readdressed(&self, address: impl Fn(&Picture) -> String) -> Self {
        let mut game = self.clone();
        let of_words = game.words.values_mut().chain(&mut game.deck).map(|words| &mut words.picture);
        for picture in of_words.chain([&mut game.look.logo]).flatten() {
            picture.address = address(picture).into();
        }
        game
    }
}

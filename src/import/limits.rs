//! How much of a sheet is read, and why a file gives no sheet.

use crate::diagnostic::Diagnostic;
use crate::i18n::{Message, message};

pub const WORKBOOK_LIMIT: usize = 8 << 20;
pub const UNPACKED_LIMIT: usize = 16 << 20;
pub const MOST_PARTS: usize = 2000;
pub const MOST_ROWS: u64 = 20_000;
pub const MOST_COLUMNS: u64 = 104;
pub const MOST_CELLS: usize = 100_000;
pub const MOST_BYTES: usize = 1 << 20;

pub enum NoSheet {
    Damaged,
    Empty,
    OtherForm,
    /// With the sentence that states the limit.
    Past(Message),
}

impl NoSheet {
    pub fn of(self, name: &str) -> Diagnostic {
        match self {
            Self::Damaged => Diagnostic::error(message!("problem-sheet-damaged", name = name))
                .advice(message!("problem-sheet-save-again-advice")),
            Self::Empty => Diagnostic::error(message!("problem-sheet-empty", name = name)),
            Self::OtherForm => Diagnostic::error(message!("problem-sheet-other-form", name = name))
                .advice(message!("problem-sheet-forms-advice")),
            Self::Past(limit) => Diagnostic::error(message!("problem-sheet-too-large", name = name)).advice(limit),
        }
    }
}

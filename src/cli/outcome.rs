//! How a command ends.

use super::excerpt::Drawn;
use crate::diagnostic::Diagnostic;
use crate::i18n::Message;

/// The exit status, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    Found = 1,
    Failed = 2,
}

/// A command that fails leaves it to its caller to say why.
pub type Outcome<T = Status> = Result<T, Drawn>;

pub fn refuse<T>(why: Message, advice: Message) -> Outcome<T> {
    Err(Diagnostic::error(why).advice(advice).into())
}

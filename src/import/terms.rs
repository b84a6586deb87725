//! What the words of a sheet can mean, and which of a catalog's lists holds the words for each.

use crate::game::ConnectionKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Header {
    From,
    To,
    Bottom,
    Top,
    Square,
    Text,
    EndText,
    Answer,
    Kind,
    Action,
}

/// Over a column of a question bank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuizHeader {
    Question,
    Choice,
    Right,
    Wrong,
    Also,
    Explanation,
    Picture,
    Kind,
    /// A running number, a time or points.
    Aside,
    /// A board's headers, which have no list here.
    Text,
    Answer,
}

/// Words that are looked for inside a longer text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    ByPlace,
    ByText,
    Typed,
    Unplayable,
    Instructions,
    Language,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ActionWord {
    MissTurn,
    RollAgain,
    Start,
    Back,
    Forward,
    Filler,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    Title,
    Rows,
    Columns,
    Language,
}

/// Something that a table can name, with the message that lists the words for each of its values.
pub trait Term: Copy + PartialEq + 'static {
    const MESSAGES: &[(&str, Self)];
}

impl Term for Header {
    const MESSAGES: &[(&str, Self)] = &[
        ("table-from", Self::From),
        ("table-to", Self::To),
        ("table-bottom", Self::Bottom),
        ("table-top", Self::Top),
        ("table-square", Self::Square),
        ("table-text", Self::Text),
        ("table-end-text", Self::EndText),
        ("table-answer", Self::Answer),
        ("table-kind", Self::Kind),
        ("table-action", Self::Action),
    ];
}

impl Term for QuizHeader {
    const MESSAGES: &[(&str, Self)] = &[
        ("table-question", Self::Question),
        ("table-choice", Self::Choice),
        ("table-right", Self::Right),
        ("table-wrong", Self::Wrong),
        ("table-also", Self::Also),
        ("table-explanation-header", Self::Explanation),
        ("table-picture-header", Self::Picture),
        ("table-question-kind", Self::Kind),
        ("table-aside", Self::Aside),
    ];
}

impl Term for Cue {
    const MESSAGES: &[(&str, Self)] = &[
        ("table-by-place", Self::ByPlace),
        ("table-by-text", Self::ByText),
        ("table-typed", Self::Typed),
        ("table-unplayable", Self::Unplayable),
        ("table-instructions", Self::Instructions),
        ("table-languages", Self::Language),
    ];
}

impl Term for ActionWord {
    const MESSAGES: &[(&str, Self)] = &[
        ("table-miss-turn", Self::MissTurn),
        ("table-roll-again", Self::RollAgain),
        ("table-to-start", Self::Start),
        ("table-back", Self::Back),
        ("table-forward", Self::Forward),
        ("table-step", Self::Filler),
    ];
}

impl Term for ConnectionKind {
    const MESSAGES: &[(&str, Self)] = &[("table-ladder", Self::Climb), ("table-snake", Self::Slide)];
}

impl Term for Setting {
    const MESSAGES: &[(&str, Self)] = &[
        ("table-title", Self::Title),
        ("table-rows", Self::Rows),
        ("table-columns", Self::Columns),
        ("table-language", Self::Language),
    ];
}

impl Header {
    pub fn is_a_square(self) -> bool {
        self <= Self::Square
    }
}

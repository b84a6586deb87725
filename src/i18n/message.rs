//! Something to say, in no language yet.

/// `message!("id", name = value)`.
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::Message { id: $id, values: vec![$((stringify!($name), $crate::i18n::Value::from($value))),*] }
    };
}

/// `say!(catalog, "id", name = value)`.
macro_rules! say {
    ($catalog:expr, $($message:tt)*) => { $catalog.say(&$crate::i18n::message!($($message)*)) };
}

pub(crate) use {message, say};

/// A catalog's id, and a value for each of its variables.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: &'static str,
    pub values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Shown as it is. Squares and rolls are text, so they are the same in every language.
    Text(String),
    /// It takes the language's marks, and can choose a plural.
    Number { value: f64, places: usize },
    /// Another message, said in the same language.
    Message(Message),
    /// `1, 2, 3`, with the language's separator.
    Series(Vec<Value>),
    /// A part of a game: as a page calls it, and as a game file does.
    Named { on_a_page: Box<Value>, in_a_file: Box<Value> },
}

impl Value {
    pub fn named(on_a_page: impl Into<Self>, in_a_file: impl Into<Self>) -> Self {
        Self::Named { on_a_page: Box::new(on_a_page.into()), in_a_file: Box::new(in_a_file.into()) }
    }

    /// For someone who writes the game file, and so knows its parts by their ids and keywords.
    pub fn as_in_a_file(&self) -> Self {
        match self {
            Self::Named { in_a_file, .. } => (**in_a_file).clone(),
            Self::Series(items) => Self::Series(items.iter().map(Self::as_in_a_file).collect()),
            Self::Message(Message { id, values }) => {
                Message { id, values: values.iter().map(|(name, value)| (*name, value.as_in_a_file())).collect() }
                    .into()
            }
            Self::Text(_) | Self::Number { .. } => self.clone(),
        }
    }
}

/// A whole number of things.
#[derive(Clone, Copy)]
pub struct Count(pub usize);

/// A number, and how many decimal places it is shown to.
#[derive(Clone, Copy)]
pub struct Decimal(pub f64, pub usize);

impl Decimal {
    /// A pace: `10`, or `7.5`.
    pub fn seconds(seconds: f64) -> Self {
        Self(seconds, usize::from(seconds.fract() != 0.0))
    }
}

impl From<Count> for Value {
    fn from(Count(count): Count) -> Self {
        Self::Number { value: count as f64, places: 0 }
    }
}

impl From<Decimal> for Value {
    fn from(Decimal(value, places): Decimal) -> Self {
        // A plural follows the digits that are shown.
        Self::Number { value: format!("{value:.places$}").parse().unwrap_or(value), places }
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

macro_rules! shown_as_text {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Value {
            fn from(value: $kind) -> Self {
                Self::Text(value.to_string())
            }
        }
    )*};
}
shown_as_text!(&str, String, &String, usize, i64);

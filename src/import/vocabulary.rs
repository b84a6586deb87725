//! The words that a sheet or a document may use, in every shipped language at once.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;

use super::roles::ColumnRole;
use crate::game::ConnectionKind;
use crate::i18n::{Catalog, LANGUAGES};

/// Something that words can mean, with the message that lists the words for each of its values.
pub trait Term: Copy + PartialEq + 'static {
    const MESSAGES: &[(&str, Self)];
}

/// Declares an enum that is a [`Term`].
macro_rules! terms {
    ($(#[$doc:meta])* $name:ident { $($(#[$own:meta])* $value:ident = $id:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name { $($(#[$own])* $value,)* }

        impl Term for $name {
            const MESSAGES: &[(&str, Self)] = &[$(($id, Self::$value),)*];
        }
    };
}

/// The headers of a board's table.
impl Term for ColumnRole {
    const MESSAGES: &[(&str, Self)] = &[
        ("table-from", Self::From),
        ("table-to", Self::To),
        ("table-bottom", Self::Bottom),
        ("table-top", Self::Top),
        ("table-square", Self::Square),
        ("table-text", Self::Words),
        ("table-end-text", Self::EndWords),
        ("table-answer", Self::Answer),
        ("table-kind", Self::Kind),
        ("table-action", Self::Action),
    ];
}

impl Term for ConnectionKind {
    const MESSAGES: &[(&str, Self)] = &[("table-ladder", Self::Climb), ("table-snake", Self::Slide)];
}

terms! {
    Setting {
        Title = "table-title",
        Rows = "table-rows",
        Columns = "table-columns",
        Language = "table-language",
    }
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

terms! {
    /// Words that are looked for inside a longer text.
    Cue {
        ByPlace = "table-by-place",
        ByText = "table-by-text",
        Typed = "table-typed",
        Unplayable = "table-unplayable",
        Instructions = "table-instructions",
        Language = "table-languages",
    }
}

terms! {
    ActionWord {
        MissTurn = "table-miss-turn",
        RollAgain = "table-roll-again",
        Start = "table-to-start",
        Back = "table-back",
        Forward = "table-forward",
        Filler = "table-step",
    }
}

terms! {
    /// The words by which a document says what a line is.
    Word {
        Question = "table-line-question",
        Answer = "table-line-answer",
        AnswerIs = "table-line-answer-is",
        Explanation = "table-line-explanation",
        /// Names something that a card has no use for, such as its points.
        Aside = "table-line-aside",
        Greeting = "table-line-greeting",
        /// Begins more of a prompt, and so no answer.
        Prompt = "table-line-prompt",
        And = "table-line-and",
    }
}

impl Word {
    /// Whether `text` is this word, whatever signs stand around it.
    pub fn is(self, text: &str) -> bool {
        vocabulary().meanings(text.trim_matches(|c: char| !c.is_alphanumeric()), &[]).contains(&self)
    }

    pub fn begins(self, text: &str) -> bool {
        let ends = text.match_indices(' ').map(|(at, _)| at).chain([text.len()]);
        ends.take(5).any(|end| self.is(&text[..end]))
    }
}

/// For each word, the languages that have it, and the message that it is in there.
#[derive(Default)]
pub struct Vocabulary(BTreeMap<String, Vec<(&'static str, &'static str)>>);

const SEPARATORS: [char; 3] = [',', '،', '、'];
const LONGEST_WORD: usize = 120;

pub fn vocabulary() -> &'static Vocabulary {
    static SHIPPED: OnceLock<Vocabulary> = OnceLock::new();
    SHIPPED.get_or_init(|| {
        let mut vocabulary = Vocabulary::default();
        for language in &LANGUAGES {
            let catalog = Catalog::in_language(language.tag);
            for (id, _) in language.patterns().filter(|(id, _)| id.starts_with("table-")) {
                vocabulary.learn(language.tag, id, &catalog.text(id));
            }
        }
        vocabulary
    })
}

/// The words for true and false, in each language.
pub fn truths() -> &'static [[String; 2]] {
    static TRUTHS: OnceLock<Vec<[String; 2]>> = OnceLock::new();
    let words = |catalog: Catalog| ["table-true", "table-false"].map(|id| catalog.text(id).to_string());
    TRUTHS.get_or_init(|| LANGUAGES.iter().map(|language| words(Catalog::in_language(language.tag))).collect())
}

impl Vocabulary {
    fn learn(&mut self, language: &'static str, id: &'static str, list: &str) {
        for word in list.split(SEPARATORS).map(folded).filter(|word| !word.is_empty()) {
            self.0.entry(word).or_default().push((language, id));
        }
    }

    /// What `word` can mean. Where languages disagree, those that know most of its `neighbours` decide.
    pub fn meanings<T: Term>(&self, word: &str, neighbours: &[&str]) -> Vec<T> {
        let uses = self.uses::<T>(word);
        let knows = |language: &str, word: &str| self.uses::<T>(word).iter().any(|&(own, _)| own == language);
        let is_disputed = uses.iter().any(|(_, meaning)| *meaning != uses[0].1);
        let support = |language| neighbours.iter().filter(|word| is_disputed && knows(language, word)).count();
        let most = uses.iter().map(|&(language, _)| support(language)).max();
        let is_meant =
            |meaning: &T| uses.iter().any(|(language, own)| own == meaning && Some(support(language)) == most);
        T::MESSAGES.iter().map(|&(_, meaning)| meaning).filter(is_meant).collect()
    }

    /// What `word` means, if that is one thing in every language that has it.
    pub fn meaning<T: Term>(&self, word: &str) -> Option<T> {
        match self.meanings(word, &[])[..] {
            [meaning] => Some(meaning),
            _ => None,
        }
    }

    /// Whether some words near the start of `text`, one after the other, mean `term`.
    pub fn mentions<T: Term>(&self, text: &str, term: T) -> bool {
        let text = folded(&crate::text::shortened(text, 300));
        let words: Vec<&str> = text.split(' ').collect();
        let mut runs = (1..=4).flat_map(|length| words.windows(length));
        runs.any(|run| self.meanings(&run.join(" "), &[]).contains(&term))
    }

    /// A header, also one such as `Snake head` or `End square`, with the kind that it names.
    pub fn header(&self, written: &str, neighbours: &[&str]) -> (Vec<ColumnRole>, Option<ConnectionKind>) {
        let whole = self.meanings(written, neighbours);
        if !whole.is_empty() || written.len() > LONGEST_WORD {
            return (whole, None);
        }
        let written = folded(written);
        // A short word may mean something, as in `To square`, or only link the others, as in `Casa de chegada`.
        let without_words_of =
            |letters| self.compound(written.split(' ').filter(|word| word.chars().count() > letters));
        without_words_of(1).or_else(|| without_words_of(2)).map_or((Vec::new(), None), |(end, kind)| (vec![end], kind))
    }

    fn compound<'a>(&self, words: impl Iterator<Item = &'a str>) -> Option<(ColumnRole, Option<ConnectionKind>)> {
        let (mut ends, mut kinds) = (Vec::new(), Vec::new());
        for word in words {
            match (self.meaning::<ColumnRole>(word), self.meaning::<ConnectionKind>(word)) {
                (Some(ColumnRole::Square), _) => {}
                (Some(end), None) if end.is_a_square() => ends.push(end),
                (None, Some(kind)) => kinds.push(kind),
                _ => return None,
            }
        }
        match (&ends[..], &kinds[..]) {
            (&[end], &[kind]) => Some((end, Some(kind))),
            (&[end], _) => Some((end, None)),
            _ => None,
        }
    }

    fn uses<T: Term>(&self, word: &str) -> Vec<(&'static str, T)> {
        let uses = (word.len() <= LONGEST_WORD).then(|| self.0.get(&folded(word))).flatten();
        let meaning = |id: &str| T::MESSAGES.iter().find(|(own, _)| *own == id).map(|&(_, meaning)| meaning);
        uses.into_iter().flatten().filter_map(|&(language, id)| Some((language, meaning(id)?))).collect()
    }
}

/// Without letter case, accents or punctuation. The vowel signs of Indic scripts are no accents, and stay.
pub fn folded(word: &str) -> String {
    let is_accent = |c: &char| matches!(c, '\u{300}'..='\u{36f}' | '\u{640}' | '\u{64b}'..='\u{65f}' | '\u{93c}');
    let is_gap = |c: char| c.is_ascii_punctuation() || matches!(c, '¿' | '¡' | '’') || super::cell::is_invisible(c);
    let letters: String = word.to_lowercase().replace('ß', "ss").nfd().filter(|c| !is_accent(c)).collect();
    letters.split(is_gap).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_and_punctuation_do_not_matter() {
        for (one, other) in [("TÍTULO:", "titulo"), ("إلى", "الى"), ("सीढ़ी", "सीढी"), ("Start_Text", "start text")]
        {
            assert_eq!(folded(one), folded(other));
        }
        assert_ne!(folded("से"), folded("सी"));
    }

    #[test]
    fn a_word_of_two_languages_means_what_its_neighbours_say_or_nothing() {
        let mut words = Vocabulary::default();
        words.learn("one", "table-from", "pie, desde");
        words.learn("one", "table-to", "hasta");
        words.learn("other", "table-to", "pie");
        words.learn("other", "table-from", "fra");
        assert_eq!(words.meanings::<ColumnRole>("pie", &["pie", "hasta"]), [ColumnRole::From]);
        assert_eq!(words.meanings::<ColumnRole>("pie", &["fra", "pie"]), [ColumnRole::To]);
        assert_eq!(words.meanings::<ColumnRole>("pie", &["pie", "x"]), [ColumnRole::From, ColumnRole::To]);
        assert_eq!(words.meaning::<ColumnRole>("pie"), None);
    }

    #[test]
    fn no_language_gives_one_word_two_meanings() {
        fn check<T: Term + std::fmt::Debug>() {
            for word in vocabulary().0.keys() {
                let uses = vocabulary().uses::<T>(word);
                for (language, meaning) in &uses {
                    assert!(uses.iter().all(|(own, other)| own != language || other == meaning), "{word}: {uses:?}");
                }
            }
            for (id, _) in T::MESSAGES {
                let has = |tag| vocabulary().0.values().flatten().any(|&found| found == (tag, *id));
                assert!(LANGUAGES.iter().all(|language| has(language.tag)), "{id}");
            }
        }
        check::<ColumnRole>();
        check::<ConnectionKind>();
        check::<Setting>();
        check::<QuizHeader>();
        check::<Cue>();
        check::<Word>();
        check::<ActionWord>();
    }

    #[test]
    fn a_table_is_understood_in_each_language() {
        let template = "{title};Ours\n{rows};5\n{columns};6\n{language};en-GB\n\
                        {answer};{end-text};{text};{to};{from};{kind}\n;High;Low;14;3;{ladder}\n9;;Half of 18?;;17;\n\
                        {kind};{top};{bottom}\n{snake};27;12\n{text};{square}\nHello;5\n";
        let loaded = |language: &crate::i18n::Language| {
            let catalog = Catalog::in_language(language.tag);
            let first =
                |slot: &str| catalog.text(&format!("table-{slot}")).split(SEPARATORS).next().unwrap().to_uppercase();
            let loaded = crate::Loader::new().read("table", crate::i18n::fill(template, first).as_bytes()).unwrap();
            assert_eq!(loaded.report.warnings(), 0, "{}", language.tag);
            loaded.game
        };
        let english = loaded(crate::i18n::ENGLISH);
        assert_eq!((english.board.connections().count(), english.words.len()), (2, 4));
        LANGUAGES.iter().for_each(|language| assert_eq!(loaded(language), english, "{}", language.tag));
    }
}

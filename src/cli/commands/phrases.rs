use std::path::PathBuf;

use serde_json::Value;

use crate::cli::files::output;
use crate::cli::terminal::Outcome;
use crate::diagnostic::Diagnostic;
use crate::i18n::english::all_of;
use crate::i18n::{LANGUAGES, Language, message, phrase, regional_phrases};
use crate::json;
use crate::text::quoted;

/// Print every sentence of a page, as a map for a game's "phrases"
#[derive(clap::Args)]
#[command(before_help = "Example:\n  snakes phrases --language es")]
pub struct Phrases {
    /// The catalog to print
    #[arg(long, value_name = "TAG", default_value = "en")]
    language: String,
    /// Where to write, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Phrases {
    pub fn run(self) -> Outcome {
        let language = Language::serving(self.language.trim()).ok_or_else(|| {
            let tags = all_of(LANGUAGES.iter().map(|language| language.tag));
            Diagnostic::error(message!("problem-no-such-catalog", tag = quoted(&self.language)))
                .advice(message!("problem-no-such-catalog-advice", tags = tags))
        })?;
        let patterns = language.patterns().map(|(id, pattern)| (id, phrase::written(pattern)));
        let regional = regional_phrases(self.language.trim()).map(|(id, pattern)| (id, pattern.to_owned()));
        output::write_new(&json::tidy(&Value::from_iter(patterns.chain(regional))), &self.output, self.force, ".")
    }
}

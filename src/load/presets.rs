use crate::diagnostic::Diagnostic;
use crate::text::quoted;

/// A game file that ships with the tool.
pub struct Preset {
    pub name: &'static str,
    /// The name of its page, without `.html`.
    pub page_stem: &'static str,
    pub text: &'static str,
}

impl Preset {
    pub const ALL: [Self; 4] = [
        Self { name: "lesson", page_stem: "snakes", text: include_str!("presets/lesson.json") },
        Self { name: "classic", page_stem: "classic", text: include_str!("presets/classic.json") },
        Self { name: "chutes", page_stem: "chutes", text: include_str!("presets/chutes.json") },
        Self { name: "habits", page_stem: "habits", text: include_str!("presets/habits.json") },
    ];

    pub fn find(name: &str) -> Result<Self, Diagnostic> {
        Self::ALL.into_iter().find(|preset| preset.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let names = Self::ALL.map(|preset| preset.name);
            Diagnostic::error(format!("there is no preset {}", quoted(name))).suggest(name, &names, "presets")
        })
    }
}

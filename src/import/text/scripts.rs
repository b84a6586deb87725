//! Raised and lowered text, in the characters that Unicode has for it.

#[derive(Clone, Copy)]
pub enum Script {
    Raised,
    Lowered,
}

impl Script {
    /// Where there are no such characters, a mark says what was meant: `x^(1/q)`.
    pub fn applied_to(self, text: &str) -> String {
        let (plain, moved, mark) = match self {
            Self::Raised => {
                ("0123456789+-−=() abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ", '^')
            }
            Self::Lowered => ("0123456789+-−=() aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", '_'),
        };
        let word = text.trim();
        // The end of 1st or 2ème, and a sign such as ™, say the same on the line.
        let is_an_ending = word.chars().count() > 1 && word.chars().all(char::is_alphabetic);
        if matches!(self, Self::Raised) && is_an_ending || word.chars().all(|c| !c.is_ascii()) && word != "−" {
            return text.to_owned();
        }
        let moved = |c: char| moved.chars().nth(plain.chars().position(|own| own == c)?);
        text.chars().map(moved).collect::<Option<String>>().unwrap_or_else(|| format!("{mark}({word})"))
    }
}

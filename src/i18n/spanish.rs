//! The Spanish words that change with the value that follows them, which a Fluent pattern cannot see into.

/// `6 u 8`, `Ana e Inés`, and `menos del 1 %` for `el menos de 1 %`.
pub fn fitted_to(mut sentence: String, value: &str) -> String {
    let start = value.trim_start_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    let (word, fitted) = match value.split_once(" de ") {
        Some((bound @ ("menos" | "más"), figure)) => ("el", format!("{bound} del {figure}")),
        _ if sounds_like_i(&start) => ("y", format!("e {value}")),
        _ if sounds_like_o(&start) => ("o", format!("u {value}")),
        _ => return sentence,
    };
    let plain = format!(" {word} {value}");
    if let Some(at) = sentence.rfind(&plain) {
        sentence.replace_range(at + 1..at + plain.len(), &fitted);
    }
    sentence
}

/// Not in a diphthong: `agua y hielo`.
fn sounds_like_i(text: &str) -> bool {
    let rest = text.trim_start_matches('h').strip_prefix(['i', 'í']);
    rest.is_some_and(|rest| !rest.starts_with(['a', 'e', 'o', 'u']))
}

/// Of numbers: ocho, ochenta and ochocientos, and once and once mil.
fn sounds_like_o(text: &str) -> bool {
    let digits = text.chars().take_while(char::is_ascii_digit).count();
    text.trim_start_matches('h').starts_with(['o', 'ó', '8']) || text.starts_with("11") && digits % 3 == 2
}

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

#[cfg(test)]
mod tests {
    use crate::i18n::{Catalog, say};

    #[test]
    fn spanish_conjunctions_follow_the_next_sound() {
        let spanish = Catalog::in_language("es-MX");
        let either = [8, 9, 11, 18, 80, 110, 800].map(|last| spanish.any_of([6, last]));
        assert_eq!(either, ["6 u 8", "6 o 9", "6 u 11", "6 o 18", "6 u 80", "6 o 110", "6 u 800"]);
        let both = ["Inés", "Hilda", "hielo", "Olga"].map(|last| spanish.all_of(["Ana", last]));
        assert_eq!(both, ["Ana e Inés", "Ana e Hilda", "Ana y hielo", "Ana y Olga"]);
        assert_eq!(Catalog::in_language("pt").any_of([6, 8]), "6 ou 8");
    }

    #[test]
    fn a_spanish_percentage_takes_its_article() {
        let spanish = Catalog::in_language("es");
        let share = |chance: &str| say!(spanish, "odds-win-share", name = "Ana", chance = chance);
        assert_eq!(share("53 %"), "Ana gana el 53 % de las partidas.");
        let tiny = say!(spanish, "odds-percent-under", percent = "1 %");
        assert_eq!(share(&tiny), "Ana gana menos del 1 % de las partidas.");
    }
}

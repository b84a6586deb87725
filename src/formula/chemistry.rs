//! Spells out `\ce{…}`, in which chemists write formulas and reactions, as ordinary LaTeX.

const ARROWS: [(&str, &str); 4] =
    [("->", r"\rightarrow"), ("<-", r"\leftarrow"), ("<->", r"\leftrightarrow"), ("<=>", r"\rightleftharpoons")];

pub fn spelt_out(latex: &str) -> String {
    let Some((before, rest)) = latex.split_once(r"\ce{") else { return latex.to_owned() };
    let mut depth = 1;
    let is_the_end = |c: char| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth == 0
    };
    let Some((reaction, after)) = rest.split_once(is_the_end) else { return latex.to_owned() };
    let terms: Vec<String> = reaction.split_whitespace().map(term).collect();
    format!("{before}{} {}", terms.join(" "), spelt_out(after))
}

/// An arrow, a plus, or a species such as `2H2O`, `Na+` or `SO4^2-`.
fn term(written: &str) -> String {
    if let Some((_, arrow)) = ARROWS.iter().find(|(typed, _)| *typed == written) {
        return (*arrow).to_owned();
    }
    let (species, charge) =
        written.split_once('^').unwrap_or(written.split_at(written.trim_end_matches(['+', '-']).len()));
    if species.is_empty() {
        return written.to_owned();
    }
    let is_digit = |c: &char| c.is_ascii_digit();
    let letters = Vec::from_iter(species.chars().filter(|c| !"_{}".contains(*c)));
    let mut latex = String::new();
    for run in letters.chunk_by(|one, other| is_digit(one) == is_digit(other)) {
        let text = String::from_iter(run);
        let is_a_coefficient = latex.is_empty() || latex.ends_with(".}") || latex.ends_with("·}");
        latex += &match is_digit(&run[0]) {
            true if is_a_coefficient => text,
            true => format!("_{{{text}}}"),
            false => format!(r"\text{{{text}}}"),
        };
    }
    let (charge, state) = charge.split_at(charge.find('(').unwrap_or(charge.len()));
    latex.extend((!charge.is_empty()).then(|| format!("^{{{charge}}}")));
    latex.extend((!state.is_empty()).then(|| format!(r"\text{{{state}}}")));
    latex
}

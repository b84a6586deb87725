//! Finds the formulas in a text.

pub enum Piece<'a> {
    Words(&'a str),
    /// Such as `7 − 3`, among words that run leftwards. It must run as it does alone, on a choice's button.
    Sum(&'a str),
    Latex {
        /// With its delimiters.
        typed: &'a str,
        latex: &'a str,
        is_block: bool,
    },
}

/// What opens a formula, what closes it, and whether it has a line of its own.
const DELIMITERS: [(&str, &str, bool); 4] =
    [("$$", "$$", true), (r"\[", r"\]", true), (r"\(", r"\)", false), ("$", "$", false)];

pub fn may_hold_latex(text: &str) -> bool {
    text.contains(['$', '\\'])
}

pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let is_mixed = text.contains(|c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}'));
    let words = |range: std::ops::Range<usize>| match &text[range] {
        "" => Vec::new(),
        words if is_mixed => with_sums(words),
        words => vec![Piece::Words(words)],
    };
    let (mut found, mut start) = (Vec::new(), 0);
    for (at, _) in text.match_indices(['$', '\\']) {
        let is_escaped = text[..at].ends_with('\\');
        if at < start || is_escaped {
            continue;
        }
        if text[at..].starts_with(r"\$") {
            found.extend(words(start..at));
            start = at + 1;
        } else if let Some(formula @ Piece::Latex { typed, .. }) = formula_at(text, at) {
            found.extend(words(start..at));
            found.push(formula);
            start = at + typed.len();
        }
    }
    found.extend(words(start..text.len()));
    found
}

fn formula_at(text: &str, at: usize) -> Option<Piece<'_>> {
    let (before, rest) = text.split_at(at);
    let &(open, close, is_block) = DELIMITERS.iter().find(|(open, ..)| rest.starts_with(open))?;
    let inside = &rest[open.len()..];
    let (length, _) = inside.match_indices(close).find(|&(end, _)| close != "$" || !inside[..end].ends_with('\\'))?;
    let (latex, after) = (&inside[..length], &inside[length + close.len()..]);
    let is_a_formula = !latex.trim().is_empty() && (open != "$" || !are_prices(before, latex, after));
    is_a_formula.then(|| Piece::Latex { typed: &rest[..rest.len() - after.len()], latex, is_block })
}

/// Whether two single dollar signs are those of "$5 or $6", "$5-$6" or "5$, 6$".
fn are_prices(before: &str, between: &str, after: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let goes_on_a_number = |c: char| c.is_alphabetic() || matches!(c, '\\' | '^' | '_');
    let ends_a_price = before.ends_with(is_digit) && !between.starts_with(goes_on_a_number);
    between.trim() != between || after.starts_with(is_digit) || ends_a_price
}

fn with_sums(words: &str) -> Vec<Piece<'_>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_sign = |c: char| "+-−–×÷*/=<>^".contains(c);
    let is_outside = |c: char| !is_digit(c) && !is_sign(c) && !" .,()%²³".contains(c);
    let (mut found, mut start) = (Vec::new(), 0);
    for run in words.split(is_outside) {
        let sum = run.trim_start_matches([' ', '.', ',', ')']).trim_end_matches([' ', '.', ',', '(', '=']).trim_end();
        if sum.contains(is_digit) && sum.contains(is_sign) && sum.ends_with(|c| !is_sign(c)) {
            let at = sum.as_ptr().addr() - words.as_ptr().addr();
            found.extend([Piece::Words(&words[start..at]), Piece::Sum(sum)]);
            start = at + sum.len();
        }
    }
    found.push(Piece::Words(&words[start..]));
    found
}

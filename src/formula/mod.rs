//! Formulas in a card's texts. LaTeX becomes MathML, and has a plain form for wherever markup cannot stand.

mod chemistry;
mod mathml;
mod plain;
mod split;

pub use mathml::{DEEPEST, Fault, LONGEST, MOST_COMMANDS};

use std::borrow::Cow;

use maud::{Markup, html};

use mathml::Formula;
use split::{Piece, pieces};

/// Whether a text is shown in any other way than letter by letter.
pub fn needs_markup(text: &str) -> bool {
    pieces(text).iter().any(|piece| !matches!(piece, Piece::Words(words) if *words == text))
}

pub fn markup(text: &str) -> Markup {
    markup_with(text, |words| html! { (words) })
}

/// `words` writes what lies between the formulas. A formula that cannot be read stays as it was typed.
pub fn markup_with(text: &str, words: impl Fn(&str) -> Markup) -> Markup {
    html! {
        @for piece in pieces(text) {
            @match piece {
                Piece::Words(text) => (words(text)),
                Piece::Sum(sum) => span dir="ltr" { (sum) },
                Piece::Latex { typed, latex, is_block } => @match Formula::read(latex) {
                    Ok(formula) => span.formula.block[is_block] dir="ltr" { (formula.markup()) },
                    Err(_) => (words(typed)),
                },
            }
        }
    }
}

/// The text with each formula as a pupil would type it, such as `3/4`, `x^2` or `√2`.
pub fn plain(text: &str) -> Cow<'_, str> {
    if !split::may_hold_latex(text) {
        return text.into();
    }
    let of = |piece| match piece {
        Piece::Words(text) | Piece::Sum(text) => text.to_owned(),
        Piece::Latex { typed, latex, .. } => {
            Formula::read(latex).map_or_else(|_| typed.to_owned(), |formula| plain::of(&formula.parts).text)
        }
    };
    pieces(text).into_iter().map(of).collect::<String>().into()
}

/// Whether the plain form of each formula says all that the formula does, in signs that a keyboard has.
pub fn can_be_typed(text: &str) -> bool {
    read_all(text).all(|(_, read)| read.is_ok_and(|formula| plain::of(&formula.parts).can_be_typed()))
}

/// Each formula that cannot be read, as it was typed.
pub fn faults(text: &str) -> impl Iterator<Item = (&str, Fault)> {
    read_all(text).filter_map(|(typed, read)| Some((typed, read.err()?)))
}

fn read_all(text: &str) -> impl Iterator<Item = (&str, Result<Formula, Fault>)> {
    let pieces = if split::may_hold_latex(text) { pieces(text) } else { Vec::new() };
    pieces.into_iter().filter_map(|piece| match piece {
        Piece::Latex { typed, latex, .. } => Some((typed, Formula::read(latex))),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_formula_has_the_plain_form_that_a_pupil_would_type() {
        for (text, typed) in [
            (r"$\frac{3}{4}$", "3/4"),
            (r"Simplify \(\dfrac{18}{24}\).", "Simplify 18/24."),
            (r"$$2\frac{1}{2}$$", "2 1/2"),
            (r"\[\frac{x+1}{2a}\]", "(x + 1)/(2a)"),
            (r"$\frac{-2x}{3}$", "−2x/3"),
            (r"$\frac{1}{2}x$", "1/2 x"),
            (r"$\frac{\frac{1}{2}}{3}$", "(1/2)/3"),
            (r"$3x^2 - 1$", "3x^2 − 1"),
            (r"$2^{n+1}$", "2^(n+1)"),
            (r"$x^{2y}$", "x^(2y)"),
            (r"$1.5 \times 10^{-3}$", "1.5 × 10^−3"),
            (r"$\sqrt{2}$", "√2"),
            (r"$2\sqrt{x+1}$", "2√(x + 1)"),
            (r"$\sqrt{2x}$", "√(2x)"),
            (r"$\left(\frac{a}{b}\right)^2$", "(a/b)^2"),
            (r"$0{,}75$ or $0,5$", "0,75 or 0,5"),
            (r"$(1, 2)$", "(1, 2)"),
            (r"$1\,000$", "1 000"),
            (r"$90^\circ$", "90°"),
            (r"$50%$ and $25\%$", "50% and 25%"),
            (r"$3\,\text{cm}^2$", "3 cm^2"),
            (r"$\mathrm{H_2O}$", "H₂O"),
            (r"$\ce{2H2 + O2 -> 2H2O}$", "2H₂ + O₂ → 2H₂O"),
            (r"$\ce{Ca(OH)2}$ and $\ce{SO4^2-}$ and $\ce{Na+}$", "Ca(OH)₂ and SO₄^(2−) and Na^+"),
            (r"$\sin x \le 1$", "sin x ≤ 1"),
        ] {
            assert_eq!(plain(text), typed);
            assert!(can_be_typed(text), "{text}");
        }
    }

    #[test]
    fn prices_stay_text() {
        for text in ["$5 or $6", "$5-$6", "5$, 6$ ou 7$", "It is $ 5, not 6 $", "US$5/US$6", "$", "$$", "$$$", r"\(a"] {
            assert_eq!((&*plain(text), needs_markup(text)), (text, false));
        }
        assert_eq!(plain(r"\$5 is $x$ and $6 is $y$"), "$5 is x and $6 is y");
    }

    #[test]
    fn some_answers_cannot_be_typed() {
        for latex in [r"\binom{5}{2}", r"\sqrt[3]{2}", r"\alpha", r"0.\dot{3}", r"\infty", r"\sum_{i=1}^n i", r"\oops"]
        {
            assert!(!can_be_typed(&format!("${latex}$")), "{latex}");
        }
    }

    #[test]
    fn a_formula_gives_no_link_no_markup_and_no_great_size() {
        for latex in [r"\eqref{a}", r"\href{x}{y}", r"\text{<b>}", r"\hspace{9999em}x", r"\label{a}x", r"a<b>c"] {
            let made = markup(&format!("${latex}$")).0;
            assert!(["<a", "<b", "href=", "id=", "9999em\""].iter().all(|part| !made.contains(part)), "{made}");
        }
        let fault = |latex: String| faults(&format!("${latex}$")).next().map(|(_, fault)| fault);
        assert_eq!(fault("x".repeat(LONGEST)), None);
        assert_eq!(fault("x".repeat(LONGEST + 1)), Some(Fault::TooLarge));
        assert_eq!(fault("{".repeat(200)), Some(Fault::TooLarge));
        assert_eq!(fault(r"\hat".repeat(MOST_COMMANDS) + " x"), Some(Fault::TooLarge));
        assert_eq!(fault(r"1+\oops".to_owned()), Some(Fault::At(r"\oops".to_owned())));
    }

    #[test]
    fn a_sum_among_words_that_run_leftwards_runs_as_it_does_alone() {
        assert_eq!(markup("كم يساوي 7 − 3؟").0, "كم يساوي <span dir=\"ltr\">7 − 3</span>؟");
        assert_eq!(markup("احسب (8 - 2) ÷ 3 و 5").0, "احسب <span dir=\"ltr\">(8 - 2) ÷ 3</span> و 5");
        assert!(!needs_markup("7 − 3") && !needs_markup("كم يساوي ٧ − ٣؟") && !needs_markup("عام 1990."));
    }
}

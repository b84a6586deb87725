//! How many digits a figure is shown to.

use crate::i18n::{Catalog, Count, Decimal, Value, say};
use crate::odds::{Figure, Why};

impl Catalog {
    /// A mean, fit to choose a plural.
    pub fn rounded(&self, value: f64) -> Value {
        match value.abs() {
            0.0 => Count(0).into(),
            size if !(0.0005..1e12).contains(&size) => self.scientific(value, 2).into(),
            ..0.1 => Decimal(value, 3).into(),
            ..999.995 => Decimal(value, 2).into(),
            _ => Decimal(value, 0).into(),
        }
    }

    pub fn figure(&self, value: f64) -> String {
        self.show(self.rounded(value))
    }

    /// About five characters, to fit a square.
    pub fn brief_figure(&self, value: f64) -> String {
        match value {
            ..9.995 => self.show(Decimal(value, 2)),
            ..99.95 => self.show(Decimal(value, 1)),
            ..9_999.5 => self.show(Decimal(value, 0)),
            _ => self.scientific(value, 0),
        }
    }

    pub fn figure_or_dash(&self, figure: Figure) -> String {
        match figure {
            Ok(value) => self.figure(value),
            Err(Why::Endless | Why::CanBeTrapped) => say!(self, "odds-infinite"),
            Err(_) => "–".to_owned(),
        }
    }

    /// Isolated, or its sign would change sides in a right-to-left page.
    pub fn signed_figure(&self, figure: Figure) -> String {
        let plus = if figure.is_ok_and(|value| value > 0.0) { "+" } else { "" };
        self.isolated(&format!("{plus}{}", self.figure_or_dash(figure)))
    }

    /// Only what is impossible or certain is shown as 0% or 100%.
    pub fn percent(&self, chance: f64) -> String {
        match chance * 100.0 {
            tiny if 0.0 < tiny && tiny < 0.005 => {
                say!(self, "odds-percent-under", percent = self.percent_to(0.0001, 2))
            }
            99.995..100.0 => say!(self, "odds-percent-over", percent = self.percent_to(0.9999, 2)),
            _ => self.percent_to(chance, 2),
        }
    }

    pub fn percent_to(&self, chance: f64, places: usize) -> String {
        say!(self, "odds-percent", number = Decimal(chance * 100.0, places))
    }

    /// For a round chance: with the decimals that it has, and no more.
    pub fn round_percent(&self, chance: f64) -> String {
        let plain = format!("{:.6}", chance * 100.0);
        self.percent_to(chance, plain.trim_end_matches('0').split_once('.').map_or(0, |(_, fraction)| fraction.len()))
    }

    fn scientific(&self, value: f64, places: usize) -> String {
        let plain = format!("{value:.places$e}");
        let parts = plain.split_once('e').and_then(|(digits, exponent)| Some((digits.parse().ok()?, exponent)));
        parts.map_or(plain.clone(), |(digits, exponent)| format!("{}e{exponent}", self.show(Decimal(digits, places))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_of_any_size_take_the_marks_of_the_language() {
        let phrases =
            [("number-thousand", "1.000"), ("number-long", "1.234.567,89"), ("odds-percent", "{ $number } %")];
        let catalog = Catalog::new("en", &phrases.map(|(id, pattern)| (id.to_owned(), pattern.to_owned())).into());
        let figures = [0.0, 1.234e-7, 0.0126, -39.225, 98_765_432_100.4, 1.5e120].map(|value| catalog.figure(value));
        assert_eq!(figures, ["0", "1,23e-7", "0,013", "-39,23", "98.765.432.100", "1,50e120"]);
        let chances = [0.0, 1e-9, 0.5079, 1.0 - 1e-9, 1.0].map(|chance| catalog.percent(chance));
        assert_eq!(chances, ["0,00 %", "under 0,01 %", "50,79 %", "over 99,99 %", "100,00 %"]);
        assert_eq!([0.0, 0.005, 0.2].map(|chance| catalog.round_percent(chance)), ["0 %", "0,5 %", "20 %"]);
    }
}

//! How a language writes a number, learnt from two samples in its catalog.

#[derive(Debug, PartialEq)]
pub struct Marks {
    decimal: String,
    group: String,
    /// The digits in each group before the last three: 2 in India.
    upper_group: usize,
    groups_a_thousand: bool,
}

impl Default for Marks {
    fn default() -> Self {
        Self { decimal: ".".to_owned(), group: ",".to_owned(), upper_group: 3, groups_a_thousand: true }
    }
}

impl Marks {
    /// From how 1000 and 1234567.89 are written. What a sample does not show is as in English.
    pub fn from_samples(thousand: &str, long: &str) -> Self {
        let between = |before, after| {
            let mark = long.split_once(before)?.1.split_once(after)?.0;
            (mark.chars().count() <= 1).then(|| mark.to_owned())
        };
        let usual = Self::default();
        Self {
            decimal: between('7', '8').filter(|mark| !mark.is_empty()).unwrap_or(usual.decimal),
            group: between('4', '5').unwrap_or(usual.group),
            upper_group: if long.contains("12") && !long.contains("23") { 2 } else { 3 },
            groups_a_thousand: !thousand.contains("1000"),
        }
    }

    /// `plain` is as Rust writes a number.
    pub fn applied_to(&self, plain: &str) -> String {
        let (sign, unsigned) = plain.strip_prefix('-').map_or(("", plain), |rest| ("-", rest));
        let (whole, fraction) = unsigned.split_once('.').map_or((unsigned, None), |(a, b)| (a, Some(b)));
        let is_grouped = whole.len() > 4 || self.groups_a_thousand;
        let mut text = sign.to_owned();
        for (index, digit) in whole.char_indices() {
            let left = whole.len() - index;
            if is_grouped && index > 0 && left >= 3 && (left - 3) % self.upper_group == 0 {
                text += &self.group;
            }
            text.push(digit);
        }
        fraction.into_iter().fold(text, |text, fraction| text + &self.decimal + fraction)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_their_samples() {
        for (thousand, long, expected) in [
            ("1,000", "1,234,567.89", ["-1,002.50", "98,765,432", "999"]),
            ("1000", "1.234.567,89", ["-1002,50", "98.765.432", "999"]),
            ("1 000", "1 234 567,89", ["-1 002,50", "98 765 432", "999"]),
            ("1,000", "12,34,567.89", ["-1,002.50", "9,87,65,432", "999"]),
            ("1000", "1234567,89", ["-1002,50", "98765432", "999"]),
            ("many", "lots", ["-1,002.50", "98,765,432", "999"]),
        ] {
            let marks = Marks::from_samples(thousand, long);
            assert_eq!(["-1002.50", "98765432", "999"].map(|plain| marks.applied_to(plain)), expected, "{long}");
        }
    }
}

//! The decimal mark and the grouping of digits, by language and region.

use unic_langid::LanguageIdentifier;

/// The regions that write numbers otherwise than their language's catalog does, with their `number-thousand` and
/// `number-long` from the Unicode CLDR.
const REGIONS: [(&str, &str, [&str; 2]); 9] = [
    ("ar", "DZ LB LY MA MR TN", ["1.000", "1.234.567,89"]),
    ("de", "AT", ["1\u{a0}000", "1\u{a0}234\u{a0}567,89"]),
    ("de", "CH LI", ["1’000", "1’234’567.89"]),
    ("en", "IN", ["1,000", "12,34,567.89"]),
    ("en", "ZA", ["1\u{a0}000", "1\u{a0}234\u{a0}567,89"]),
    ("es", "419 CU DO GT HN MX NI PA PE PR SV US", ["1,000", "1,234,567.89"]),
    ("es", "CR", ["1\u{a0}000", "1\u{a0}234\u{a0}567,89"]),
    ("fr", "LU MA", ["1.000", "1.234.567,89"]),
    ("pt", "AO CV GW MZ PT ST TL", ["1000", "1\u{a0}234\u{a0}567,89"]),
];

/// The ids and patterns that the tag's region puts over its language's.
pub fn regional_phrases(tag: &str) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
    let locale: LanguageIdentifier = tag.parse().unwrap_or_default();
    let is_among = |regions: &str| locale.region.is_some_and(|region| regions.split(' ').any(|it| region == it));
    let found = REGIONS.into_iter().find(|&(language, regions, _)| locale.language == language && is_among(regions));
    found.into_iter().flat_map(|(.., samples)| ["number-thousand", "number-long"].into_iter().zip(samples))
}

/// A language's decimal mark and grouping, learnt from two samples in its catalog.
#[derive(Clone, Debug, PartialEq)]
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
            let begins_a_group = left >= 3 && (left - 3) % self.upper_group == 0;
            if is_grouped && index > 0 && begins_a_group {
                text += &self.group;
            }
            text.push(digit);
        }
        match fraction {
            Some(fraction) => text + &self.decimal + fraction,
            None => text,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::i18n::{Catalog, Decimal};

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

    #[test]
    fn numbers_follow_the_region_unless_a_phrase_says_otherwise() {
        let shown = |catalog: Catalog| catalog.show(Decimal(123_456.5, 1));
        for (tag, expected) in [
            ("es", "123.456,5"),
            ("es-AR", "123.456,5"),
            ("es-MX", "123,456.5"),
            ("es-latn-mx", "123,456.5"),
            ("es-419", "123,456.5"),
            ("de-CH", "123’456.5"),
            ("fr-CH", "123\u{202f}456,5"),
            ("pt-PT", "123\u{a0}456,5"),
            ("en-IN", "1,23,456.5"),
            ("ar-MA", "123.456,5"),
        ] {
            assert_eq!(shown(Catalog::in_language(tag)), expected, "{tag}");
        }
        let own = BTreeMap::from([("number-long".to_owned(), "1.234.567,89".to_owned())]);
        assert_eq!(shown(Catalog::new("es-MX", &own)), "123.456,5");
    }
}

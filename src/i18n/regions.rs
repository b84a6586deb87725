//! Where a region writes numbers otherwise than its language's catalog does.

use unic_langid::LanguageIdentifier;

/// A language, its regions, and their `number-thousand` and `number-long`, as the Unicode CLDR has them.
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
pub fn phrases(tag: &str) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
    let locale: LanguageIdentifier = tag.parse().unwrap_or_default();
    let is_among = |regions: &str| locale.region.is_some_and(|region| regions.split(' ').any(|it| region == it));
    let found = REGIONS.into_iter().find(|&(language, regions, _)| locale.language == language && is_among(regions));
    found.into_iter().flat_map(|(.., samples)| ["number-thousand", "number-long"].into_iter().zip(samples))
}

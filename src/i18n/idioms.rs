//! Tests of the sentences that a language is easily got wrong in.

use std::collections::BTreeMap;

use super::{Catalog, Count, Decimal, Language, say};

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

#[test]
fn french_elides_before_one_minute_and_says_tu_to_a_child() {
    let french = Catalog::in_language("fr");
    let under = [1, 2].map(|minutes| say!(french, "odds-time-under", minutes = Count(minutes)));
    assert_eq!(under, ["Moins d’une minute", "Moins de 2 minutes"]);
    assert!(!french.text("preset-habits-intro").contains("ez "));
}

#[test]
fn portuguese_counts_none_in_the_plural() {
    let portuguese = Catalog::in_language("pt");
    let (five, ladders, snakes) = (Count(5), Count(1), Count(0));
    let said = say!(portuguese, "board-description", rows = five, columns = five, ladders = ladders, snakes = snakes);
    assert!(said.ends_with("1 escada e 0 cobras"), "{said}");
}

#[test]
fn a_tape_is_a_list_of_rolls_and_never_a_ribbon() {
    for (tag, ribbon) in [("ar", "شريط"), ("hi", "टेप"), ("id", "pita")] {
        let catalog = Catalog::in_language(tag);
        for (id, _) in Language::serving(tag).unwrap().patterns() {
            let text = catalog.template(&super::ENGLISH.message(id)).to_lowercase();
            assert!(!text.contains(ribbon), "{tag}: {id}");
        }
    }
}

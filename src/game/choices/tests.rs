use super::Card;

fn card(choices: &[&str]) -> Card {
    Card { choices: choices.iter().map(|&choice| choice.to_owned()).collect(), ..Card::default() }
}

/// Each of the choices, which are parted by bars, gives these groups as the second of four.
fn check(choices: &str, groups: &[&[usize]]) {
    let gives_others = |choice: &&str| card(&["Cat", choice, "Dog", "Eel"]).choice_groups() != groups;
    assert_eq!(Vec::from_iter(choices.split('|').map(str::trim).filter(gives_others)), [""; 0]);
}

#[test]
fn choices_that_name_others_keep_her_order() {
    check(
        "Both A and B | A & C | (a) and (c) | A, B | A + C | only 1 and 2 | Neither A nor B | I and III only | B only
        | The first two | the first and the third | A and B are both mammals | All of the below | A y B | Solo la A
        | Las dos primeras | A et B | Ni A ni B | Les réponses A et C | Sowohl A als auch B | Weder A noch B | A e B
        | Apenas I e II | A dan B benar | क और ख दोनों | A और B दोनों | أ و ب | (أ) و(ب) معًا | أ وب | ١ و ٢",
        &[&[0], &[1], &[2], &[3]],
    );
    assert_eq!(card(&["Cat", "Dog", "Both of the above", "Eel"]).choice_groups(), [[0], [1], [2], [3]]);
    assert_eq!(Card { shuffle: false, ..card(&["False", "True"]) }.choice_groups(), [[0], [1]]);
}

#[test]
fn all_or_none_comes_last() {
    check(
        "All of the above | NONE OF THE ABOVE. | none of these | Neither | Both | All answers are correct
        | None of these animals | Todas las anteriores | Ninguna de las anteriores | Ninguna es correcta
        | Toutes les réponses ci-dessus | Aucune de ces réponses | Ni l’un ni l’autre | Les deux | Alle oben genannten
        | Keine der Antworten | Nichts davon | Todas as anteriores | Nenhuma das alternativas | Semua jawaban benar
        | Semua salah | Tidak ada yang benar | Bukan salah satu di atas | उपरोक्त सभी | इनमें से कोई नहीं
        | جميع ما سبق | كل ما ذُكر | لا شيء مما سبق",
        &[&[0, 2, 3], &[1]],
    );
    let both = card(&["None of the above", "Cat", "Dog", "All of the above"]);
    assert_eq!(both.choice_groups(), [&[1, 2][..], &[3], &[0]]);
    assert_eq!(card(&["Cat", "Dog", "Both of the above"]).choice_groups(), [&[0, 1][..], &[2]]);
}

#[test]
fn other_choices_are_shuffled() {
    check(
        "Vitamins A and C | A cat and a dog | All mammals | 1.5 | 1,5 | 1/2 | 2 + 3 | (1, 2) | a + b | Two | dos | 2
        | First | True | No | Above the clouds | Only at night | Both a cat and a dog | ? | C",
        &[&[0, 1, 2, 3]],
    );
    assert!(card(&[]).choice_groups().is_empty());
}

#[test]
fn true_comes_before_false() {
    let pairs = "False True|no Yes.|Falso Verdadero|No Sí|Faux Vrai|Falsch Richtig|Nein Ja|Falso Verdadeiro|Não Sim\
        |Salah Benar|ग़लत सही|नहीं हाँ|خطأ صح|لا نعم";
    for pair in pairs.split('|') {
        assert_eq!(card(&Vec::from_iter(pair.split(' '))).choice_groups(), [[1], [0]], "{pair}");
    }
    assert_eq!(card(&["Not given", "False", "True"]).choice_groups(), [[2], [1], [0]]);
}

#[test]
fn letters_as_choices_are_noticed() {
    for choices in [["C", "A", "B"], ["the", "an", "a"], ["Iron", "B.", "Zinc"], ["ب", "ت", "ث"]] {
        assert!(card(&choices).has_letters_as_choices(), "{choices:?}");
    }
    assert!(!card(&["A cat", "Both A and B", "1"]).has_letters_as_choices());
}

//! The order of a card's choices, on screen and on paper. A shuffle must never make a card false.
//!
//! A card need not be in the game's language, so each list of words here holds all the languages at once. Where there is
//! doubt, the author's order is kept.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Card;
use crate::text::ascii_digits;

type Vocabulary = LazyLock<BTreeSet<String>>;

macro_rules! vocabulary {
    ($text:literal) => {
        LazyLock::new(|| words($text).into_iter().collect())
    };
}

static LETTERS: Vocabulary = vocabulary!("a b c d e f أ ب ج د ه क ख ग घ ङ च अ ब स द");
static NUMBERS: Vocabulary = vocabulary!("1 2 3 4 5 6 i ii iii iv v vi");
static PLACES: Vocabulary = vocabulary!(
    "first second third fourth last 1st 2nd 3rd 4th primera primero primeras primeros segunda segundo tercera tercero
    cuarta última último últimas últimos premier première premiers premières deuxième seconde troisième dernier dernière
    derniers dernières erste ersten erstes zweite zweiten dritte dritten letzte letzten primeira primeiro primeiras
    primeiros terceira terceiro pertama ketiga terakhir पहला पहले पहली दूसरा दूसरे दूसरी तीसरा तीसरे अंतिम
    الأول الأولى الأولان الأوليان الثاني الثانية الثالث الثالثة الأخير الأخيرة"
);
static LINKS: Vocabulary =
    vocabulary!("and or nor but y o ni et ou und oder noch auch e nem dan atau maupun और या व तथा एवं و أو ولا");
/// Beside a letter or a number, these show that it stands for a choice.
static POINTERS: Vocabulary = vocabulary!(
    "only just except same option options answer answers choice choices statement statements correct
    solo solamente opción opciones respuesta respuestas correcta correctas correctos
    seulement uniquement seul seule seules seuls réponse réponses choix proposition propositions correcte correctes
    nur sowohl antwort antworten optionen aussage aussagen richtig
    apenas somente só opção opções alternativa alternativas resposta respostas correta corretas
    hanya saja jawaban pilihan benar केवल सिर्फ विकल्प उत्तर सही
    فقط الخيار الخياران الخيارين الخيارات الإجابة الإجابتان الإجابتين الإجابات الأجوبة صحيح صحيحة صحيحان صحيحتان"
);
static ALL: Vocabulary = vocabulary!(
    "all any every everything each todo todos toda todas cualquiera tout tous toutes alle alles tudo qualquer
    semua semuanya सभी सब सारे كل جميع كلها جميعها الكل"
);
static BOTH: Vocabulary = vocabulary!(
    "both either two ambos ambas dos deux beide beides beiden zwei dois duas kedua keduanya dua duanya दोनों दो
    كلا كلاهما كلتا كلتاهما الاثنان"
);
/// Alone, these words of [`BOTH`] are numbers.
static TWO: Vocabulary = vocabulary!("two dos deux zwei dois duas dua kedua दो");
static NONE: Vocabulary = vocabulary!(
    "none neither nothing ninguna ninguno ningún nada aucun aucune rien kein keine keiner keines keins nichts weder
    nenhum nenhuma nda"
);
/// These mean "none" only beside other words of the lists.
static NOT: Vocabulary = vocabulary!("no not ni nem tidak tak bukan salah नहीं لا ليس");
static ABOVE: Vocabulary = vocabulary!(
    "above previous preceding foregoing anterior anteriores arriba dessus précède précédent précédente précédents
    précédentes oben obige obigen genannten genannte vorherigen acima atas diatas sebelumnya उपरोक्त उपर्युक्त ऊपर
    سبق ذكر أعلاه السابقة"
);
static BELOW: Vocabulary = vocabulary!(
    "below following siguientes abajo dessous suivants suivantes unten folgenden abaixo seguintes bawah berikut नीचे
    निम्नलिखित يلي أدناه التالية"
);
static THESE: Vocabulary = vocabulary!(
    "these those them others listed estas estos ellas ellos ces celles ceux elles eux diese dieser diesen davon destas
    destes dessas desses delas deles ini tersebut इनमें इन ये उनमें هذه ذلك منها منهما"
);
static FILLERS: Vocabulary = vocabulary!(
    "the of are is as one three true right wrong false incorrect apply mentioned given
    el la las lo los de son es tanto como tres verdaderas falsas incorrectas
    le les l un une autre des du ce qui ci sont est n ne à fois trois vraies bonnes bonne fausses sauf
    der die das den von sind ist als drei trifft treffen zu stimmt stimmen falsch
    os das do da são é estão está quanto três verdadeiras
    di yang ada satu pun satupun dari betul में से कोई भी एक है हैं के की दिए गए
    ما مما من شيء أي أيا معا هما خاطئة خطأ"
);
static YES: Vocabulary = vocabulary!("yes sí oui ja sim ya हाँ हां نعم");
static TRUE: Vocabulary = vocabulary!(
    "true right correct verdadero verdadera cierto correcto vrai vraie wahr richtig verdadeiro verdadeira certo benar
    betul सही सत्य सच صح صحيح صحيحة صواب"
);
static FALSE: Vocabulary = vocabulary!(
    "false no wrong incorrect falso falsa incorrecto faux fausse non falsch nein errado não salah tidak bukan
    गलत ग़लत असत्य झूठ नहीं خطأ خاطئ خاطئة لا"
);

/// What a choice needs of the order. Those that may move are shown in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    True,
    False,
    Free,
    /// "All of the above".
    All,
    /// "None of the above".
    None,
    /// "Both A and B", which is only true in the author's order.
    NamesOthers,
}

impl Card {
    /// Indices into `choices`. The groups are shown in order, and the choices within each are shuffled.
    pub fn choice_groups(&self) -> Vec<Vec<usize>> {
        let mut indices = Vec::from_iter(0..self.choices.len());
        if !self.shuffle || self.has_choices_that_name_others() {
            return indices.into_iter().map(|index| vec![index]).collect();
        }
        let mut roles = self.roles();
        let has_a_pair = roles.contains(&Role::True) && roles.contains(&Role::False);
        // Among other choices, "yes" and "no" are words like any others.
        let has_yes = self.choices.iter().any(|choice| Choice::new(choice).is_one_word_of(&YES));
        if !has_a_pair || has_yes && roles.contains(&Role::Free) {
            roles.iter_mut().for_each(|role| *role = Role::Free.max(*role));
        }
        indices.sort_by_key(|&index| roles[index]);
        let may_swap = |&one: &usize, &other: &usize| roles[one] == Role::Free && roles[other] == Role::Free;
        indices.chunk_by(may_swap).map(<[usize]>::to_vec).collect()
    }

    /// Whether the choices keep the author's order, whatever `shuffle` says.
    pub fn has_choices_that_name_others(&self) -> bool {
        self.roles().contains(&Role::NamesOthers)
    }

    /// Whether it is such as "Both A and B" or "None of the above".
    pub fn is_about_other_choices(choice: &str) -> bool {
        let choice = Choice::new(choice);
        choice.names_labels() || choice.sums_up()
    }

    /// Whether a label such as A beside a choice could be taken for a choice. Then none is shown.
    pub fn has_letters_as_choices(&self) -> bool {
        self.choices.iter().any(|choice| matches!(&words(choice)[..], [word] if LETTERS.contains(word)))
    }

    fn roles(&self) -> Vec<Role> {
        let count = self.choices.len();
        self.choices.iter().enumerate().map(|(index, choice)| Choice::new(choice).role(index, count)).collect()
    }
}

struct Choice<'a> {
    text: &'a str,
    words: Vec<String>,
}

impl<'a> Choice<'a> {
    fn new(text: &'a str) -> Self {
        // Arabic writes "and" as a part of the next word.
        let parted = |word: String| match word.strip_prefix('و').filter(|rest| is_label(rest)) {
            Some(label) => vec!["و".to_owned(), label.to_owned()],
            None => vec![word],
        };
        Self { text, words: words(text).into_iter().flat_map(parted).collect() }
    }

    fn has(&self, lists: &[&Vocabulary]) -> bool {
        self.words.iter().any(|word| lists.iter().any(|list| list.contains(word)))
    }

    fn is_one_word_of(&self, list: &Vocabulary) -> bool {
        self.words.len() == 1 && self.has(&[list])
    }

    /// Whether it has no word with a subject of its own, as "Vitamins A and C" has.
    fn is_only_about_choices(&self) -> bool {
        let lists = [&LINKS, &POINTERS, &ALL, &BOTH, &NONE, &NOT, &ABOVE, &BELOW, &THESE, &FILLERS];
        self.words.iter().all(|word| is_label(word) || lists.iter().any(|list| list.contains(word)))
    }

    /// It is at `index`, among `count` choices.
    fn role(&self, index: usize, count: usize) -> Role {
        if self.is_one_word_of(&TRUE) || self.is_one_word_of(&YES) {
            return Role::True;
        }
        if self.is_one_word_of(&FALSE) {
            return Role::False;
        }
        if self.names_labels() {
            return Role::NamesOthers;
        }
        if !self.sums_up() {
            return Role::Free;
        }
        // "Both of the above" means the two before it, unless there are no others.
        let means_the_two_before = self.has(&[&BOTH]) && self.has(&[&ABOVE]) && index >= 2 && count > 3;
        if means_the_two_before || self.has(&[&BELOW]) {
            Role::NamesOthers
        } else if self.has(&[&NONE, &NOT]) {
            Role::None
        } else {
            Role::All
        }
    }

    /// "A and B", "only 2", "the first two".
    fn names_labels(&self) -> bool {
        let labels: BTreeSet<&String> = self.words.iter().filter(|word| is_label(word)).collect();
        let points = self.has(&[&POINTERS, &BOTH]);
        if !self.is_only_about_choices() {
            return points && labels.len() > 1 && self.has(&[&LINKS]);
        }
        // Between numbers or small letters, these signs make a value: "1,5" or "a + b".
        let lists_letters = self.text.contains([',', '،', ';', '+', '/'])
            && labels.iter().all(|&label| LETTERS.contains(label))
            && (self.text.contains(',') || !self.text.contains(char::is_lowercase));
        let is_linked = self.has(&[&LINKS, &NOT]) || self.text.contains('&') || lists_letters;
        match labels.len() {
            0 => false,
            1 => points && !self.has(&[&ALL, &NONE]),
            _ => points || is_linked,
        }
    }

    /// "All of the above", "none of these", "neither".
    fn sums_up(&self) -> bool {
        if !self.is_only_about_choices() {
            return self.has(&[&ALL, &NONE]) && self.has(&[&ABOVE, &THESE]);
        }
        let is_a_number = matches!(&self.words[..], [word] if TWO.contains(word));
        let is_a_denial = self.has(&[&NOT]) && self.words.len() > 1;
        is_a_denial || self.has(&[&ALL, &BOTH, &NONE]) && !is_a_number
    }
}

fn is_label(word: &str) -> bool {
    [&LETTERS, &NUMBERS, &PLACES].iter().any(|list| list.contains(word))
}

/// In small letters, and without the accents and Arabic marks that people often leave out.
fn words(text: &str) -> Vec<String> {
    let is_optional = |c: &char| matches!(c, '\u{300}'..='\u{36f}' | '\u{640}' | '\u{64b}'..='\u{65f}');
    let plain: String = ascii_digits(text).to_lowercase().nfd().filter(|c| !is_optional(c)).collect();
    let parts = plain.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c));
    parts.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests;

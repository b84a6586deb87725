//! One pupil's homework: her name, her progress and her result. `course` keeps the same work in a course instead.

use maud::{Markup, html};

use super::quiz;
use super::widgets::button;
use crate::game::Game;
use crate::i18n::prompts::Prompt;
use crate::i18n::{Catalog, say};

pub const PROMPTS: &[Prompt] = &[
    ("questionsLeft", "course-questions-left"),
    ("rightSoFar", "course-right-so-far"),
    ("pupil", "course-pupil"),
    ("rival", "course-rival"),
    ("takeRest", "course-take-rest"),
    ("nextQuestion", "course-next-question"),
    ("alone", "course-alone"),
    ("againstComputer", "course-against-computer"),
    ("ownGrade", "homework-grade"),
    ("needsName", "homework-needs-name"),
    ("resultDamaged", "homework-result-damaged"),
    ("resultOfAnother", "homework-result-of-another"),
    ("resultCopied", "homework-copied"),
    ("copyResult", "homework-copy-yourself"),
];

pub const ATTEMPTS: &[&str] = &[include_str!("grade.js"), include_str!("attempts.js")];
pub const WORK: &[&str] =
    &[include_str!("homework.js"), include_str!("result.js"), include_str!("hand-in.js"), include_str!("sign-in.js")];

/// Whether the game asks any question that can be marked.
pub fn is_graded(game: &Game) -> bool {
    quiz::are_put(game) && game.has_question(|card| card.answer.is_some())
}

/// Those of homework that needs no course.
pub fn scripts() -> Vec<&'static str> {
    [&[include_str!("seat.js"), include_str!("alone.js")], ATTEMPTS, WORK].concat()
}

pub fn sign_in(catalog: &Catalog) -> Markup {
    html! {
        p #unkept role="alert" hidden { (say!(catalog, "homework-unkept")) }
        div #sign-in hidden {
            label {
                (say!(catalog, "homework-name"))
                input #pupil type="text" dir="auto" autocomplete="off" autocapitalize="words" spellcheck="false" enterkeyhint="go";
            }
            p role="alert" {}
            (button("begin", say!(catalog, "homework-begin")))
            small { (say!(catalog, "homework-same-name")) }
            details {
                summary { (say!(catalog, "homework-other-device")) }
                label { (say!(catalog, "homework-brought")) textarea #brought rows="3" dir="ltr" autocomplete="off" {} }
            }
        }
    }
}

pub fn hand_in(catalog: &Catalog) -> Markup {
    let heading = say!(catalog, "homework-hand-in");
    html! {
        details #handing hidden {
            summary { (heading) }
            p { (say!(catalog, "homework-hand-in-help")) }
            p { textarea #hand-in readonly rows="2" dir="ltr" autocomplete="off" aria-label=(heading) {} }
            p.ways {
                (button("copy-result", say!(catalog, "homework-copy")))
                (button("share-result", say!(catalog, "homework-share")))
                a #save-result { (say!(catalog, "homework-save")) }
            }
            p #handed aria-live="polite" {}
        }
    }
}

pub fn sign_out(catalog: &Catalog) -> Markup {
    html! { button #sign-out tabindex="0" hidden { (say!(catalog, "homework-sign-out")) } }
}

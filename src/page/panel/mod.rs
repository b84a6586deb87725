//! The controls and displays beside the board. They are hidden until the player runs, so that a
//! preview has no dead buttons.
//!
//! `data-played` marks what the player rewrites, for `verify`.

use maud::{Markup, html};

use super::lesson::table_head;
use super::widgets::{button, token_frame};
use super::{Host, course, homework, kept, live, practice, quiz, rounds, sound, squares};
use crate::game::Game;
use crate::i18n::moves::{Audience, Narrator};
use crate::i18n::{Catalog, say, scenarios};

pub fn panel(game: &Game, host: Host, catalog: &Catalog) -> Markup {
    html! {
        div #panel hidden data-played {
            // Nothing above Roll may change its size.
            @if game.page.live { p #whose { (token_frame()) b {} } }
            div.controls {
                @if game.page.live { span #dice aria-hidden="true" {} }
                (button("roll", say!(catalog, "button-roll")))
                (button("back", say!(catalog, "button-back")))
                @if game.page.live { (forward(catalog)) }
                (button("reset", say!(catalog, "button-reset")))
            }
            @if live::offers_own_die(game, host) { div #faces hidden role="group" aria-label=(say!(catalog, "option-own-die")) {} }
            @if game.offers_practice() { (practice::fields(game, host == Host::Scorm, catalog)) }
            p #status role="status" {}
            @if host == Host::Scorm { (course::notice(catalog)) }
            @if host.grades(game) { (homework::sign_in(catalog)) }
            @if quiz::are_put(game) { (quiz::sheets(game, rounds::are_ticked(game, host).then(|| rounds::ticks(game, catalog)), catalog)) }
            @if host.grades(game) { button #rest tabindex="0" hidden {} }
            @if host != Host::Anywhere { p #progress hidden {} }
            @if host.grades(game) { (homework::hand_in(catalog)) }
            @if !game.words.is_empty() { (squares::card(catalog)) }
            @if game.asks() {
                div #state { ul #marks aria-label=(say!(catalog, "label-positions")) {} }
            } @else {
                ul #state aria-label=(say!(catalog, "label-positions")) {}
            }
            @if quiz::are_put(game) { (quiz::missed(catalog)) }
            (choices(game, catalog))
            div.source {
                p #source {}
                div.reel { ol #tape tabindex="0" aria-label=(say!(catalog, "label-tape")) {} span #used {} }
            }
            @if game.page.live {
                (tools(game, host, catalog))
            } @else {
                (history_and_link(game, catalog))
            }
        }
    }
}

/// All that a live game needs only now and then.
fn tools(game: &Game, host: Host, catalog: &Catalog) -> Markup {
    html! {
        div #tools {
            (live::seats(catalog))
            (sound::options(game, catalog))
            @if live::offers_own_die(game, host) { (live::option("own-die", say!(catalog, "option-own-die"))) }
            (button("end", say!(catalog, "button-end")))
            @if host.grades(game) { (homework::sign_out(catalog)) }
            (kept::list(game, catalog))
            details #more {
                summary { (say!(catalog, "more-heading")) }
                (history_and_link(game, catalog))
                (live::keep(catalog))
            }
            (button("full-screen", say!(catalog, "button-full-screen")))
        }
    }
}

/// It is only an arrow, so that the row of buttons fits a phone.
fn forward(catalog: &Catalog) -> Markup {
    let name = say!(catalog, "button-forward");
    html! {
        button #forward tabindex="-1" aria-label=(name) title=(name) {
            svg viewBox="0 0 12 12" aria-hidden="true" { path d="M2 6h8M6.5 2.5 10 6 6.5 9.5" {} }
        }
    }
}

fn history_and_link(game: &Game, catalog: &Catalog) -> Markup {
    let audience = if game.scenarios.is_empty() { Audience::Children } else { Audience::Learners };
    html! {
        div.log {
            table #history aria-label=(say!(catalog, "label-history")) {
                (table_head(&Narrator { game, catalog, audience })) tbody {}
            }
            small.hint { (say!(catalog, "history-hint")) }
        }
        p.sharing {
            (button("link", say!(catalog, "button-link")))
            input #address readonly hidden dir="ltr" aria-labelledby="link";
            // The status says the same, but may be out of sight from here.
            small aria-hidden="true" {}
        }
    }
}

fn choices(game: &Game, catalog: &Catalog) -> Markup {
    let choice = |id: &str, name: &str, setup: &str| {
        html! { button tabindex="0" data-scenario=(id) { b dir="auto" { (name) } " " small { (setup) } } }
    };
    html! {
        div.choices role="group" aria-label=(say!(catalog, "label-choices")) hidden[game.scenarios.is_empty()] {
            @if game.page.live { (choice("live", &say!(catalog, "live-name"), &say!(catalog, "live-setup"))) }
            @for scenario in &game.scenarios {
                (choice(&scenario.id, &scenario.name, &scenarios::setup(game, scenario, catalog)))
            }
        }
    }
}

/// What the player copies. Making SVG elements afresh would need their namespace's address.
pub fn templates(game: &Game, host: Host, catalog: &Catalog) -> Markup {
    html! {
        template #die { span.die { svg viewBox="0 0 12 12" aria-hidden="true" { path {} } span {} } }
        template #player { li { (token_frame()) bdi {} " " b {} " " @if game.asks() { span.score {} " " } small {} } }
        @if rounds::are_ticked(game, host) { (rounds::tick()) }
        @if live::can_miss_a_turn(game) { (live::pause()) }
        @if game.page.live { (live::spare_tokens(&game.players)) (live::templates(catalog)) (kept::offer()) }
    }
}

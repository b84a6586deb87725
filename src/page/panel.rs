//! The controls and displays beside the board. They are hidden until the player runs, so that a
//! preview has no dead buttons.

use maud::{Markup, html};

use super::transcript::table_head;
use crate::art;
use crate::game::{Game, Players, seat_letter};
use crate::wording::{practice, prompts, scenarios};

pub fn panel(game: &Game) -> Markup {
    html! {
        div #panel hidden {
            // Roll comes first, so that nothing above it can change size. Safari focuses a clicked
            // button only if it has a tabindex.
            div.controls {
                @if game.page.live { span #dice aria-hidden="true" {} }
                button #roll type="button" tabindex="0" { "Roll" }
                button #back type="button" tabindex="0" { "Back" }
                button #reset type="button" tabindex="0" { "Reset" }
            }
            p #status role="status" {}
            @if game.offers_practice() { (practice_fields()) }
            ul #state aria-label="Positions" {}
            div.source {
                p #source {}
                div.reel { ol #tape tabindex="0" aria-label="Tape" {} span #used {} }
            }
            div.log {
                small.hint { (prompts::HISTORY_HINT) }
                table #history aria-label="History" { (table_head(game)) tbody {} }
            }
            (choices(game))
            @if game.page.live { (seats()) (keep()) }
        }
    }
}

fn choices(game: &Game) -> Markup {
    let choice = |id: &str, name: &str, setup: &str| {
        html! { button type="button" data-scenario=(id) { b { (name) } " " small { (setup) } } }
    };
    let is_the_only_one = game.scenarios.len() + usize::from(game.page.live) == 1;
    html! {
        div.choices role="group" aria-label="What to play" hidden[is_the_only_one && game.page.live] {
            @if game.page.live { (choice("live", scenarios::LIVE_NAME, scenarios::LIVE_SETUP)) }
            @for scenario in &game.scenarios { (choice(&scenario.id, &scenario.name, &scenarios::setup(game, scenario))) }
        }
    }
}

fn practice_fields() -> Markup {
    html! {
        div #exercise {
            label { input #practice type="checkbox"; " " (practice::OFFER) }
            p #answer hidden {
                b #question {}
                " "
                label { (practice::QUESTION) " " input #guess type="text" inputmode="numeric" autocomplete="off" aria-describedby="question"; }
                " "
                span #score data-right="0" data-total="0" {}
            }
        }
    }
}

fn seats() -> Markup {
    html! {
        details #seats {
            summary { "Players" }
            p {
                label {
                    "Number of players "
                    select #count autocomplete="off" { @for count in 1..=Players::MOST { option { (count) } } }
                }
                " "
                small { (prompts::NEW_COUNT) }
            }
            @for number in 1..=Players::MOST {
                p.seat {
                    input type="text" maxlength=(Players::LONGEST_NAME) aria-label={ "Name of player " (number) };
                    label { input type="checkbox" aria-label={ "Computer rolls for player " (number) }; " Computer rolls" }
                }
            }
        }
    }
}

fn keep() -> Markup {
    html! {
        details #keep {
            summary { "Keep this game as a scenario" }
            p { small { (prompts::KEEP) } }
            textarea #kept readonly rows="4" aria-label="This game as a scenario" {}
        }
    }
}

/// What the player copies. Making SVG elements afresh would need their namespace's address.
pub fn templates(game: &Game) -> Markup {
    html! {
        template #die { span.die { svg viewBox="0 0 12 12" aria-hidden="true" { path {} } span {} } }
        template #player { li { svg viewBox="-27 -27 54 54" aria-hidden="true" {} bdi {} " " b {} " " small {} } }
        @if game.page.live {
            template #spare { svg { @for seat in 0..Players::MOST { g { (art::token(seat, &seat_letter(seat))) } } } }
        }
    }
}

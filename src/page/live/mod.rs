//! A live game: its players, their tokens, and the game as a scenario.

mod data;

pub use data::{LiveData, table};

use maud::{Markup, html};

use super::Host;
use super::widgets::{button, token_frame};
use crate::draw;
use crate::game::{Action, Game, Players};
use crate::i18n::{Catalog, say};

pub fn seats(catalog: &Catalog) -> Markup {
    html! {
        details #seats {
            summary { (say!(catalog, "players-heading")) }
            p {
                label {
                    (say!(catalog, "players-count")) " "
                    select #count autocomplete="off" { @for count in 1..=Players::MOST { option { (count) } } }
                }
            }
            @for (number, name) in (1usize..).zip(catalog.default_names()) {
                p.seat {
                    button tabindex="0" aria-expanded="false" aria-label=(say!(catalog, "players-figure", number = number)) { (token_frame()) }
                    input type="text" dir="auto" autocomplete="off" placeholder=(name) maxlength=(Players::LONGEST_NAME)
                        aria-label=(say!(catalog, "players-name", number = number));
                    label {
                        input type="checkbox" aria-label=(say!(catalog, "players-computer-label", number = number));
                        " " (say!(catalog, "players-computer"))
                    }
                }
            }
            div #figures hidden {}
            (button("seated", say!(catalog, "players-ready")))
        }
    }
}

pub fn keep(catalog: &Catalog) -> Markup {
    html! {
        details #keep {
            summary { (say!(catalog, "keep-heading")) }
            p { (say!(catalog, "keep-help")) }
            textarea #kept readonly rows="4" dir="ltr" aria-label=(say!(catalog, "keep-label")) {}
        }
    }
}

/// A checkbox that looks like a switch.
pub fn option(id: &str, text: String) -> Markup {
    html! { label.option { input id=(id) type="checkbox"; " " (text) } }
}

/// What the player copies for the podium, for a climb, and for choosing a figure.
pub fn templates(catalog: &Catalog) -> Markup {
    html! {
        template #step { li { (token_frame()) bdi {} " " span { b {} " " small {} " " } } }
        template #star { svg { path d="M0-9 3-3 9-3 4 2 6 8 0 4-6 8-4 2-9-3-3-3z" fill="#ffc72c" stroke="#7a5537" opacity="0" {} } }
        template #figure-choice { button tabindex="0" { (token_frame()) } }
        template #figure-drawings {
            svg {
                (draw::figures(catalog))
                g data-figure="" {
                    title { (say!(catalog, "figure-letter")) }
                    text y=".35em" fill="currentcolor" font-size="22" font-weight="700" text-anchor="middle" { (say!(catalog, "figure-letter-sign")) }
                }
            }
        }
    }
}

/// A token for every seat, with the labels of the game's own players.
pub fn spare_tokens(players: &Players) -> Markup {
    let labels = players.labels();
    html! {
        template #spare {
            svg {
                @for seat in 0..Players::MOST {
                    g data-name=[players.0.get(seat)] { (draw::token(seat, labels.get(seat).map_or("", String::as_str))) }
                }
            }
        }
    }
}

/// In homework she would choose her own rolls.
pub fn offers_own_die(game: &Game, host: Host) -> bool {
    game.page.live && host == Host::Anywhere
}

pub fn can_miss_a_turn(game: &Game) -> bool {
    game.board.actions.values().any(|&action| action == Action::MissTurn)
}

/// The badge on the token of a player who must miss a turn.
pub fn pause() -> Markup {
    html! {
        template #pause {
            svg {
                g.pause transform="translate(15 -15)" {
                    circle r="14" fill="#a94900" stroke="#fff" stroke-width="3" {}
                    path d="M-4-6v12M4-6v12" stroke="#fff" stroke-width="4.5" {}
                }
            }
        }
    }
}

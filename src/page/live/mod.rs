//! A live game: its players, their tokens, and the game as a scenario.

mod data;

pub use data::{LiveData, table};

use maud::{Markup, html};

use super::widgets::token_frame;
use crate::draw;
use crate::game::{Action, Game, Players};
use crate::i18n::{Catalog, say};

pub fn seats(catalog: &Catalog) -> Markup {
    html! {
        details #seats open {
            summary { (say!(catalog, "players-heading")) }
            p {
                label {
                    (say!(catalog, "players-count")) " "
                    select #count autocomplete="off" { @for count in 1..=Players::MOST { option { (count) } } }
                }
            }
            @for (number, name) in (1usize..).zip(catalog.default_names()) {
                p.seat {
                    (token_frame())
                    input type="text" dir="auto" autocomplete="off" placeholder=(name) maxlength=(Players::LONGEST_NAME)
                        aria-label=(say!(catalog, "players-name", number = number));
                    label {
                        input type="checkbox" aria-label=(say!(catalog, "players-computer-label", number = number));
                        " " (say!(catalog, "players-computer"))
                    }
                }
            }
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

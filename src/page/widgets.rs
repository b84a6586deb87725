//! Small parts that recur in the controls.

use maud::{Markup, html};

/// Without a `tabindex`, Safari does not focus a button on a click.
pub fn button(id: &str, text: String) -> Markup {
    html! { button id=(id) tabindex="0" { (text) } }
}

/// The player copies a token into it.
pub fn token_frame() -> Markup {
    html! { svg.token viewBox="-27 -27 54 54" aria-hidden="true" {} }
}

//! The editor: `api` answers its requests, and `ui` is what runs in the browser.

mod api;
#[cfg(all(target_arch = "wasm32", feature = "editor-wasm"))]
mod wasm;

#[doc(hidden)]
pub use api::answer;

//! What the editor in the browser asks of the library: one request in, one reply out.
//!
//! Nothing is kept between requests. The editor holds the tidy game file and sends it with each, so it can undo by
//! sending an older one, and abandon the engine at any moment.

mod actions;
mod apply;
mod board;
mod card_form;
mod change;
mod deck;
mod files;
mod layout;
mod length;
mod lessons;
mod open;
mod outcome;
mod pictures;
mod request;
mod settings;
mod shelf;
mod source;
mod teacher;
mod understood;
mod view;
mod vocabulary;

/// Answers a request in JSON, which may come with a file. The reply is JSON too, and may come with one.
///
/// The two sides are built together, so their messages may change in any release.
#[doc(hidden)]
pub fn answer(request: &[u8], file: &[u8]) -> (String, Vec<u8>) {
    let (reply, file) = request::answer(request, file)
        .unwrap_or_else(|refusal| (serde_json::json!({ "refusal": refusal }), Vec::new()));
    (reply.to_string(), file)
}

//! The editor: `output/editor.html` in a real browser, or the file that `SNAKES_EDITOR` names.

mod desk;
mod drawing;
mod forms;
mod importing;
mod lessons;
mod looks;
mod nothing_lost;
mod pictures;
mod previewing;
mod questions;
mod replies;
mod results;
mod same_bytes;
mod setting;
mod starting;
mod teaching;

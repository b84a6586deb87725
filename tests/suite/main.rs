//! One test program, because each one takes long to link with a browser driver.

mod browser;
mod commands;
mod docs;
mod engine;
mod exports;
mod harness;
mod known_answers;
mod loading;
mod messages;
mod mutations;
mod nothing_lost;
mod odds;
mod pages;
mod reading_back;

//! One test program, because each one takes long to link with a browser driver.

mod authoring;
mod boards;
mod browser;
mod cards;
mod catalogs;
mod commands;
mod docs;
mod drawing;
mod editor;
mod engine;
mod exports;
mod harness;
mod known_answers;
mod languages;
mod layers;
mod learning_file;
mod library;
mod loading;
mod messages;
mod mutations;
mod odds;
mod pages;
mod pictures;

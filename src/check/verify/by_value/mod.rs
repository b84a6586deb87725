//! A page of another build has other words and looks, so only its values can be held against its game.

mod data;
mod drawing;
mod figures;
mod odds;
mod plain;
mod tables;

use super::{Fault, Kind, of_kind, rebuilt};
use crate::diagnostic::Report;
use crate::game::Game;
use crate::gamefile::Document;
use crate::odds::{Odds, Progress};
use crate::page::Host;

pub fn faults(document: &Document, game: &Game, progress: Progress) -> Result<Vec<Fault>, Report> {
    let mut without_odds = game.clone();
    without_odds.page.odds = false;
    let play = rebuilt(&without_odds, Host::Anywhere, progress)?.json("play");
    let mut faults = of_kind(Kind::Data, data::faults(&document.json("play"), &play));
    faults.extend(of_kind(Kind::Table, tables::faults(document, game)));
    faults.extend(of_kind(Kind::Drawing, drawing::faults(document, game)));
    faults.extend(of_kind(Kind::Drawing, plain::faults(document, game)));
    if game.page.odds {
        faults.extend(odds::faults(document, game, &Odds::of(game, progress)));
    }
    Ok(faults)
}

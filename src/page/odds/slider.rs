//! The slider under the heat map, and a frame for each of its stops. `slider.js` only shows them.

use std::collections::BTreeSet;

use maud::{Markup, html};
use serde::Serialize;

use crate::draw::HeatScale;
use crate::game::{Game, Square};
use crate::i18n::{Catalog, message, say};
use crate::json;
use crate::odds::{Figure, Odds, Whereabouts};
use crate::page::embed::json_block;

const MOST_STOPS: usize = 250;
/// Squares times stops.
const MOST_CELLS: usize = 200_000;
/// The letter of the first look. All from here on are not digits.
const FIRST_LETTER: u8 = b'?';
/// In letters, so that a line holds them even as escapes.
const PIECE: usize = 120;

#[derive(Serialize)]
struct Frames {
    /// A square's fill, its ink, and its figure.
    looks: Vec<(&'static str, &'static str, String)>,
    /// In pieces, for each square from 0 and with a space after it: the letter of its look at each stop. A letter
    /// that repeats is followed by how often it stands.
    squares: Vec<String>,
    finished: Vec<String>,
    likeliest: Vec<Option<Likeliest>>,
    says: String,
    /// For a likeliest square that stands alone, and for one that has an equal.
    names: [String; 2],
    off: String,
}

/// A square short of the finish, its chance, and which of the `names` fits it.
#[derive(Serialize)]
struct Likeliest(Square, String, usize);

pub fn slider(game: &Game, odds: &Odds, catalog: &Catalog) -> Figure<Markup> {
    let finish = game.board.finish();
    let whereabouts = Whereabouts::follow(game, odds, MOST_STOPS.min(MOST_CELLS / finish))?;
    let scale = HeatScale::of_chances(finish);
    let frames = Frames::new(game, &whereabouts.stops, &scale, catalog);
    let Whereabouts { step, stops } = whereabouts;
    Ok(html! {
        div.moment.key {
            (scale.legend(|chance| catalog.round_percent(chance), &say!(catalog, "odds-heat-more")))
            p { small { (say!(catalog, "odds-slider-caption")) } }
        }
        label hidden data-played="hidden" {
            (say!(catalog, "odds-slider"))
            input #turn type="range" min="0" max=(step * (stops.len() - 1)) step=(step) value="0" autocomplete="off"
                data-played="value aria-valuetext";
        }
        div.moment {
            p #reached data-played {}
            button { (say!(catalog, "odds-slider-whole-game")) }
        }
        (json_block("frames", json::value(&frames)))
    })
}

impl Frames {
    fn new(game: &Game, stops: &[Vec<f64>], scale: &HeatScale, catalog: &Catalog) -> Self {
        let (finish, figures) = (game.board.finish(), HeatScale::has_room_for_figures(&game.board));
        let look = |square: usize, chance: f64| {
            // Square 0 is not on the map, so its figure goes in a sentence.
            let figure = if figures || square == 0 { rounded(chance) } else { 0 };
            let shown = if figure > 0 { f64::from(figure) / 1000.0 } else { chance };
            (figure, (chance > 0.0).then(|| scale.shade(shown)))
        };
        let by_square: Vec<Vec<_>> =
            (0..=finish).map(|square| stops.iter().map(|stop| look(square, stop[square])).collect()).collect();
        let looks = Vec::from_iter(by_square.iter().flatten().copied().collect::<BTreeSet<_>>());
        let letter = |look| char::from(FIRST_LETTER + looks.partition_point(|other| other < look) as u8);
        let letters: Vec<char> = by_square.iter().flat_map(|row| folded(row.iter().map(letter).collect())).collect();
        let drawn = |&(figure, shade): &(u16, Option<usize>)| {
            let (fill, ink) = HeatScale::colours(shade);
            (fill, ink, if figure > 0 { catalog.round_percent(f64::from(figure) / 1000.0) } else { String::new() })
        };
        Self {
            looks: looks.iter().map(drawn).collect(),
            squares: letters.chunks(PIECE).map(String::from_iter).collect(),
            finished: stops.iter().map(|stop| catalog.percent(stop[finish])).collect(),
            likeliest: stops.iter().map(|stop| likeliest(&stop[..finish], catalog)).collect(),
            names: [message!("odds-slider-likeliest"), message!("odds-slider-likeliest-tied")]
                .map(|sentence| catalog.template(&sentence)),
            says: catalog.template(&message!("odds-slider-finished")),
            off: catalog.template(&message!("odds-slider-off-board")),
        }
    }
}

fn likeliest(chances: &[f64], catalog: &Catalog) -> Option<Likeliest> {
    let most = chances[1..].iter().copied().fold(0.0, f64::max);
    // Equal chances may have been summed in different orders.
    let mut squares = (1..chances.len()).filter(|&square| chances[square] > most * (1.0 - 1e-9));
    Some(Likeliest(squares.next()?, catalog.percent(most), usize::from(squares.next().is_some())))
}

/// In thousandths: whole percents, and tenths below one. That makes at most 110 figures.
fn rounded(chance: f64) -> u16 {
    match chance {
        ..0.0095 => (chance * 1000.0).round() as u16,
        ..1.0 => 10 * ((chance * 100.0).round() as u16).min(99),
        _ => 1000,
    }
}

fn folded(letters: Vec<char>) -> Vec<char> {
    let run = |run: &[char]| if run.len() > 2 { format!("{}{}", run[0], run.len()) } else { String::from_iter(run) };
    letters.chunk_by(|a, b| a == b).map(run).collect::<String>().chars().chain([' ']).collect()
}

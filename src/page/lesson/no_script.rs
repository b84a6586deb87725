//! The scenarios, played with no script.
//!
//! Each position is a radio button, and each control is a label for the position that it leads to. The style shows
//! the chosen position's controls and sentence, and puts the tokens in their places. A keyboard steps through the
//! radio buttons with its arrows, and a screen reader reads each one's sentence.

use maud::{Markup, html};

use crate::draw::{Labels, Layout, PIPS, Point, settled_labels};
use crate::engine::{Move, Trace};
use crate::game::{Game, Scenario, Square};
use crate::i18n::moves::Narrator;
use crate::i18n::{Catalog, Count, fill, say, scenarios};

pub struct NoScript<'a> {
    game: &'a Game,
    catalog: &'a Catalog,
    stops: Vec<Stop<'a>>,
}

impl<'a> NoScript<'a> {
    pub fn new(game: &'a Game, traces: &'a [Trace], catalog: &'a Catalog) -> Self {
        Self { game, catalog, stops: stops(game, traces) }
    }

    /// They must come before the board and the controls, and have the same parent.
    pub fn radio_buttons(&self) -> Markup {
        html! {
            @for (index, stop) in self.stops.iter().enumerate() {
                @let name = if stop.is_opening() { format!("for{index} say{index}") } else { format!("say{index}") };
                input id={ "at" (index) } type="radio" name="at" aria-labelledby=(name) checked[index == 0];
            }
        }
    }

    pub fn controls(&self) -> Markup {
        let Self { game, catalog, .. } = *self;
        html! {
            @if !self.stops.is_empty() {
                div #plain {
                    p.controls {
                        @for (index, stop) in self.stops.iter().enumerate().filter(|(_, stop)| !stop.is_spent) {
                            span id={ "on" (index) } { (self.die_and_steps(stop)) }
                        }
                        (control("reset", 0, say!(catalog, "button-reset")))
                    }
                    div.said {
                        @for (index, stop) in self.stops.iter().enumerate() {
                            span id={ "say" (index) } { (sentence(game, stop, catalog)) }
                        }
                    }
                    p.choices {
                        @for (index, Stop { scenario, .. }) in self.stops.iter().enumerate().filter(|at| at.1.is_opening()) {
                            label id={ "for" (index) } for={ "at" (index) } data-plain-scenario=(scenario.id) {
                                b dir="auto" { (scenario.name) } " " small { (scenarios::setup(game, scenario, catalog)) }
                            }
                        }
                    }
                    p.keys { (say!(catalog, "plain-keys")) }
                }
            }
            p.preview {
                (say!(catalog, "page-without-script"))
                @if game.page.live { " " (say!(catalog, "plain-real-die", dice = Count(game.rules.dice.per_roll))) }
            }
        }
    }

    pub fn style(&self) -> String {
        style_of(self.game, &self.stops)
    }

    fn die_and_steps(&self, stop: &Stop) -> Markup {
        let faces = stop.played().map(|played| played.faces.to_vec());
        html! {
            @for at in 0..self.game.rules.dice.per_roll { (die(faces.as_ref().map(|faces| faces[at]))) }
            (control("roll", stop.roll, say!(self.catalog, "button-roll")))
            (control("back", stop.back, say!(self.catalog, "button-back")))
        }
    }
}

fn control(name: &str, stop: usize, text: String) -> Markup {
    html! { label for={ "at" (stop) } data-plain=(name) { (text) } }
}

fn die(face: Option<usize>) -> Markup {
    html! {
        b.die {
            @match face.map(|face| (face, PIPS.get(face.wrapping_sub(1)))) {
                Some((_, Some(pips))) => svg viewBox="0 0 12 12" { path d=(pips) {} },
                Some((face, None)) => (face),
                None => "?",
            }
        }
    }
}

/// Of all the scenarios together. Each costs some 500 bytes.
const MOST_MOVES: usize = 100;

/// A position that a scenario passes through, and where each control leads from it.
struct Stop<'a> {
    scenario: &'a Scenario,
    trace: &'a Trace,
    /// How many moves have been played.
    step: usize,
    /// Roll was pressed with no move left. It differs from the stop before only in its sentence.
    is_spent: bool,
    positions: Vec<Square>,
    /// The indices of the stops that Roll and Back lead to.
    roll: usize,
    back: usize,
}

impl Stop<'_> {
    fn played(&self) -> Option<&Move> {
        self.trace.moves.get(self.step.checked_sub(1)?)
    }

    fn is_opening(&self) -> bool {
        self.step == 0 && !self.is_spent
    }
}

fn stops<'a>(game: &'a Game, traces: &'a [Trace]) -> Vec<Stop<'a>> {
    let longest = longest(traces);
    let mut stops = Vec::new();
    for (scenario, trace) in game.scenarios.iter().zip(traces) {
        let (first, moves) = (stops.len(), trace.moves.len().min(longest));
        let mut positions = trace.opening.clone();
        for presses in 0..=moves + 1 {
            let step = presses.min(moves);
            if let Some(played) = trace.moves[..step].last() {
                positions[played.seat] = played.to;
            }
            let (roll, back) = (first + step + 1, first + step.saturating_sub(1));
            let positions = positions.clone();
            stops.push(Stop { scenario, trace, step, is_spent: presses > moves, positions, roll, back });
        }
    }
    stops
}

/// The most moves of any one scenario. Only the longest are cut, so that each can be tried.
fn longest(traces: &[Trace]) -> usize {
    let total = |most: usize| traces.iter().map(|trace| trace.moves.len().min(most)).sum::<usize>();
    (1..=MOST_MOVES).rfind(|&most| total(most) <= MOST_MOVES).unwrap_or(1)
}

/// What is said at a position: the same as the player's status there.
fn sentence(game: &Game, stop: &Stop, catalog: &Catalog) -> String {
    let is_at_the_end = stop.step == stop.trace.moves.len();
    match (stop.is_spent, stop.played(), &stop.trace.winner) {
        (false, Some(played), _) => Narrator::of_tapes(game, catalog).status(played, is_at_the_end),
        (false, None, _) => {
            let first = catalog.isolated(game.players.name(stop.scenario.first));
            fill(&scenarios::opening(stop.scenario, catalog), |_| first.clone())
        }
        (true, ..) if !is_at_the_end => say!(catalog, "plain-cut", move = stop.step),
        (true, _, Some(winner)) => say!(catalog, "status-already-won", winner = catalog.isolated(winner)),
        (true, _, None) => say!(catalog, "status-tape-spent"),
    }
}

/// What each radio button shows when it is the chosen one. `no-script.css` has the rest.
fn style_of(game: &Game, stops: &[Stop]) -> String {
    if stops.is_empty() {
        return String::new();
    }
    let layout = Layout::for_page(game);
    let labels = settled_labels(game, &layout);
    let mut style = String::new();
    for seat in 1..=game.players.count() {
        style += &format!("body:not(.playing) #tokens>:nth-child({seat}){{transform:matrix(var(--t{seat}))}}\n");
    }
    let (mut shown, mut lit) = (Vec::new(), Vec::new());
    let mut scenario = 0;
    for (index, stop) in stops.iter().enumerate() {
        let when = format!("#at{index}:checked~*");
        if stop.is_opening() {
            scenario = index;
            style += &format!("#for{index}{{--chosen:var(--in{index})}}\n");
        }
        style += &format!("{when}{{--in{scenario}:4px;{}}}\n", places(&layout, &labels, stop).join(";"));
        shown.push(format!("{when} #on{},{when} #say{index}", index - usize::from(stop.is_spent)));
        let taken = stop.played().into_iter().flat_map(|played| &played.connections);
        lit.extend(taken.map(|taken| format!("{when} [data-connection='{}-{}']", taken.from, taken.to)));
    }
    for (selectors, look) in [(shown, "display:contents"), (lit, "--lit:.75")] {
        if !selectors.is_empty() {
            style += &format!("{}{{{look}}}\n", selectors.join(",\n"));
        }
    }
    style
}

/// A matrix for each token.
fn places(layout: &Layout, labels: &Labels, stop: &Stop) -> Vec<String> {
    let matrix = |seat| {
        let (Point { x, y }, scale) = layout.place(labels, seat, &stop.positions);
        format!("--t{}:{scale},0,0,{scale},{x},{y}", seat + 1)
    };
    (0..stop.positions.len()).map(matrix).collect()
}
